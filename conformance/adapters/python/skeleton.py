"""Connects your engine to `fourteen check`. 把你的引擎接到 `fourteen check` 上。"""

from __future__ import annotations

import io
import json
import sys
import traceback
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import protocol

# Declare each operation as you write it. The other rule sets are quatorze, doushisi-long and doushisi-poker56.
# 每写好一种操作，就加进 features。其他规则集有 quatorze、doushisi-long 和 doushisi-poker56。
RULESETS: dict[str, protocol.Declaration] = {"doushisi-poker52": {"features": ["deal"]}}


def hello(request: protocol.HelloRequest) -> protocol.HelloReply:
    return {"protocol": 1, "name": "my-engine", "version": "0.1", "rulesets": RULESETS}


def deal(request: protocol.DealRequest) -> protocol.DealReply:
    # Replace this with your engine's deck and deal.
    # 把这里换成你的引擎的整副牌和发牌张数。
    ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    deck = [rank + suit for rank in ranks for suit in "SHDC"]
    hands = [8, 7, 7, 5][: request["players"]]
    return {"hands": hands, "stock": len(deck) - sum(hands), "deck": deck}


def hand(request: protocol.HandRequest) -> protocol.HandReply | protocol.UnsupportedReply:
    # TODO hand: say whether the cards win. Declare "points", "fan" and "payments" once you report them.
    # 判断这手牌能不能胡。能给出点数、番数、输赢之后，再声明 "points"、"fan"、"payments"。
    return {"unsupported": "hand is not written yet"}


def play(request: protocol.PlayRequest) -> protocol.PlayReply | protocol.UnsupportedReply:
    # TODO play: start a new game, and give its state at the start and after each move.
    # At a move that is not legal, stop and give its index as `refused`.
    # 新开一局，给出开始时和每走一步之后的状态。遇到不合法的一步就停下，把它的下标写入 `refused`。
    return {"unsupported": "play is not written yet"}


def dealer(request: protocol.DealerRequest) -> protocol.DealerReply | protocol.UnsupportedReply:
    # TODO dealer: say who deals next, or None if the cutter may not cut.
    # 给出下一局的庄家；该座位无权校牌时为 None。
    return {"unsupported": "dealer is not written yet"}


# The rest needs no change. 以下内容不必修改。
def serve() -> None:
    operations: dict[str, Any] = {"hello": hello, "deal": deal, "hand": hand, "play": play, "dealer": dealer}
    replies = sys.stdout  # whatever your engine prints stays out of them
    sys.stdout = sys.stderr = io.TextIOWrapper(sys.stderr.buffer, "utf-8", "backslashreplace", line_buffering=True)
    for line in filter(bytes.strip, sys.stdin.buffer):
        request_id = None
        try:
            request = json.loads(line)
            request_id = request["id"]
            reply = json.dumps({"id": request_id, **operations[request["op"]](request)})
        except Exception as error:  # one case fails, and the check goes on
            traceback.print_exc()
            reply = json.dumps({"id": request_id, "error": repr(error)})
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    serve()
