"""An adapter for `deal` that is broken in the way that its argument names."""

import json
import os
import subprocess
import sys
import time

how = sys.argv[1]
out = sys.stdout.buffer
DECK = [rank + suit for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"] for suit in "SHDC"]


def answer(request):
    if request["op"] == "hello":
        rulesets = {} if how == "declares-nothing" else {"doushisi-poker52": {"features": ["deal"]}}
        return {"protocol": {"wrong-version": 2, "true-version": True}.get(how, 1), "rulesets": rulesets}
    hands = [8, 7, 7, 5][: request["players"]]
    reply = {"hands": hands, "stock": 52 - sum(hands), "deck": DECK}
    if how == "missing-field":
        del reply["stock"]
    if how == "deep-field":
        reply["stock"], reply["more"] = 0, json.loads("[" * 200 + "]" * 200)
    changes = {"true": True, "string": "25", "floats": float(52 - sum(hands))}
    return reply | ({"stock": changes[how]} if how in changes else {})


def fail(request):
    """Whatever goes wrong after hello, in place of a reply."""
    if how == "crashes" or (how == "crashes-on-three" and request["players"] == 3):
        sys.exit(3)
    if how == "crashes-in-mid-line":
        out.write(b'{"id": ')
        sys.exit(3)
    if how == "crashes-with-a-child":
        os._exit(3)
    if how.startswith("hangs"):
        with open("hanging", "w"):  # noqa: PTH123
            time.sleep(60)
    while how in ("endless-line", "endless-blank-lines"):
        out.write((b"x" if how == "endless-line" else b"\n") * 65536)
    junk = {"logs": b"INFO dealing\n", "deep-nesting": b"[" * 200_000 + b"\n", "invalid-utf8": b'{"a": "\xff"}\n'}
    out.write(junk.get(how, b""))


pids = [os.getpid(), *([subprocess.Popen(["sleep", "60"]).pid] if how.endswith("with-a-child") else [])]
with open("pids", "a") as file:  # noqa: PTH123
    print(*pids, file=file)
print("first words\n" + "chatter\n" * 20 + "last words \x1b[2J", file=sys.stderr, flush=True)
if how == "exits":
    sys.exit(0)
if how == "never-reads":
    time.sleep(60)
for line in sys.stdin.buffer:
    request = json.loads(line)
    if request["op"] != "hello":
        fail(request)
    if how == "floods-stderr":
        sys.stderr.write("noise\n" * 300_000)
    reply = {"id": request["id"] + (how == "wrong-id"), **answer(request)}
    text = json.dumps(reply, indent=2 if how == "pretty" else None).encode()
    if how == "bom":
        text = b"\xef\xbb\xbf" + text
    out.write(text + {"crlf": b"\r\n", "no-newline": b""}.get(how, b"\n"))
    if how != "never-flushes":
        out.flush()
