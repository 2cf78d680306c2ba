"""Holds the reference's reply against what an example says of it."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from fourteen.engine import strict_yaml
from fourteen_kit.core.compare import canonical_action
from fourteen_kit.core.messages import Message
from fourteen_kit.examples.script import seat_and_action
from fourteen_words import say

Claim = tuple[str, Any, Any]  # what is compared, what the example says, what the rules give


def unmet(expect: Message, op: str, reply: Message) -> str | None:
    """The first expectation that the reply does not meet, in words."""
    for field, wanted, found in _play_claims(expect, reply) if op == "play" else _claims(expect, reply):
        if json.dumps(wanted, sort_keys=True) != json.dumps(found, sort_keys=True):
            return say(
                "{field}: the example says {wanted}, and these rules give {found}",
                field=field,
                wanted=strict_yaml.flow(wanted),
                found=strict_yaml.flow(found),
            )
    return None


def _claims(expect: Message, reply: Message) -> Iterator[Claim]:
    for field, wanted in expect.items():
        if field == "copies":
            yield field, wanted, {card: reply["deck"].count(card) for card in wanted}
        else:
            yield field, wanted, reply.get(field)


def _play_claims(expect: Message, reply: Message) -> Iterator[Claim]:
    yield "refused", expect.get("refused", False), "refused" in reply
    state = reply["states"][-1]
    if expect.keys() - {"refused"}:
        yield say("the game is over"), "result" in expect, "result" in state
    legal = _canonical(state.get("legal", {}))
    for field, wanted in expect.items():
        if field == "result":
            yield from _claims(wanted, state["result"])
        elif field == "asked":
            yield field, sorted(wanted), sorted(map(int, legal))
        elif field == "legal":
            yield field, _canonical(wanted), legal
        elif field in ("may", "may_not"):
            for seat, action in map(seat_and_action, wanted):
                yield (
                    say("seat {seat} may {action}", seat=seat, action=action),
                    field == "may",
                    canonical_action(action) in legal.get(str(seat), []),
                )
        elif field in ("hands", "holds"):
            for owner, cards in wanted.items():
                hand = Counter(state["hands"][int(owner)])
                found = hand if field == "hands" or Counter(cards.split()) - hand else Counter(cards.split())
                yield say("seat {owner} holds", owner=owner), sorted(cards.split()), sorted(found.elements())
        elif field != "refused":
            yield field, wanted, state.get(field)


def _canonical(legal: dict[str, list[str]]) -> dict[str, list[str]]:
    return {seat: sorted(set(map(canonical_action, actions))) for seat, actions in legal.items()}
