// An adapter to copy. Check it with:  fourteen check -- node skeleton.js
//
// As it stands it answers one operation, `deal`, for one game. Make `deal` ask your engine. Then fill in
// the next function, and add its name to `features`: the kit sends only what is declared.
// It runs as CommonJS or as an ES module, and an operation may be async.

const rulesets = { "doushisi-poker52": { features: ["deal"] } }; // or quatorze, doushisi-long, doushisi-poker56

const operations = {
  hello: () => ({ protocol: 1, name: "my-engine", version: "0.1", rulesets }),

  deal(request) {
    const ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    const deck = ranks.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
    const hands = [8, 7, 7, 5].slice(0, request.players);
    return { hands, stock: hands.reduce((left, size) => left - size, deck.length), deck };
  },

  hand(request) {
    // From cards, melds, aside, seat, source, from, bao and piao, return { win: true or false }.
    // Declare "points", "fan" and "payments" too, once a winning hand reports them.
    return { unsupported: "hand is not written yet" };
  },

  play(request) {
    // Set the game up, and return { states: [...] }: one at the start and one after each of request.moves.
    // At an illegal move, stop and add `refused`: its index.
    return { unsupported: "play is not written yet" };
  },

  dealer(request) {
    // From winner, cutter and card, return { dealer: a seat, or null if that cutter may not cut }.
    return { unsupported: "dealer is not written yet" };
  },
};

console.log = console.info = console.debug = console.error; // your engine's logs stay out of the replies

import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    let request, reply;
    try {
      request = JSON.parse(line);
      reply = await operations[request.op](request);
    } catch (error) {
      reply = { error: String(error) }; // one case fails, and the check goes on
    }
    process.stdout.write(JSON.stringify({ id: request?.id ?? null, ...reply }) + "\n");
  }
});
