// Reads requests and writes replies. It needs no change. 读请求、写回复。本文件不必修改。

import { createInterface } from "node:readline";
import type { Operations } from "./protocol.js";

console.log = console.info = console.debug = console.error; // your engine's logs stay out of the replies

export async function serve(operations: Operations): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    let id: number | null = null;
    let reply: string;
    try {
      const request = JSON.parse(line.trim());
      id = request.id;
      reply = JSON.stringify({ id, ...(await operations[request.op as keyof Operations](request)) });
    } catch (error) {
      console.error(error);
      reply = JSON.stringify({ id, error: String(error) }); // one case fails, and the check goes on
    }
    process.stdout.write(reply + "\n");
  }
}
