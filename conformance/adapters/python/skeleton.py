"""An adapter to copy. Check it with:  fourteen check -- python3 skeleton.py

As it stands it answers one operation, `deal`, for one game. Make `deal` ask your engine. Then fill in
the next function, and add its name to "features": the kit sends only what is declared.
"""

import json
import sys
from typing import Any

Message = dict[str, Any]
RULESETS = {"doushisi-poker52": {"features": ["deal"]}}  # or quatorze, doushisi-long, doushisi-poker56


def hello(request: Message) -> Message:
    return {"protocol": 1, "name": "my-engine", "version": "0.1", "rulesets": RULESETS}


def deal(request: Message) -> Message:
    ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    deck = [rank + suit for rank in ranks for suit in "SHDC"]
    hands = [8, 7, 7, 5][: request["players"]]
    return {"hands": hands, "stock": len(deck) - sum(hands), "deck": deck}


def hand(request: Message) -> Message:
    # From cards, melds, aside, seat, source, from, bao and piao, return {"win": True or False}.
    # Declare "points", "fan" and "payments" too, once a winning hand reports them.
    return {"unsupported": "hand is not written yet"}


def play(request: Message) -> Message:
    # Set the game up, and return {"states": [...]}: one at the start and one after each of request["moves"].
    # At an illegal move, stop and add "refused": its index.
    return {"unsupported": "play is not written yet"}


def dealer(request: Message) -> Message:
    # From winner, cutter and card, return {"dealer": a seat, or None if that cutter may not cut}.
    return {"unsupported": "dealer is not written yet"}


OPERATIONS = {"hello": hello, "deal": deal, "hand": hand, "play": play, "dealer": dealer}

if __name__ == "__main__":
    replies, sys.stdout = sys.stdout, sys.stderr  # whatever your engine prints stays out of the replies
    for line in filter(bytes.strip, sys.stdin.buffer):
        request = {}
        try:
            request = json.loads(line)
            reply = OPERATIONS[request["op"]](request)
        except Exception as error:  # one case fails, and the check goes on
            reply = {"error": repr(error)}
        print(json.dumps({"id": request.get("id"), **reply}), file=replies, flush=True)
