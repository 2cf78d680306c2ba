"""A request of the protocol, all but its id. It always names its rule set, table size and options."""

from collections.abc import Sequence
from random import Random
from typing import Required, TypedDict

from fourteen import CardRules
from fourteen.engine import CardSettings, Hand, Rules, Source, Value, book_of, settings_of, why_unreachable
from fourteen_table.voice import phrases
from fourteen_words import as_given

Move = dict[str, str]  # by seat, its action

# Which of the other fields it has depends on `op` and on the game: see spec/schema/protocol.schema.json.
Request = TypedDict(
    "Request",
    {
        "op": Required[str], "ruleset": Required[str], "players": Required[int], "options": Required[dict[str, Value]],
        "winner": int | None, "cutter": int, "card": str,
        "seat": int, "cards": list[str], "melds": list[list[str]], "aside": list[str], "source": Source, "from": int,
        "bao": bool, "piao": list[int], "last": bool, "declared": list[int],
        "hands": list[list[str]], "stock": list[str], "target": int, "scores": list[int], "moves": list[Move],
        "dealer_seat": int,  # who deals once it is sent. Until then, the other fields have the dealer at seat 0
    },
    total=False,
)  # fmt: skip


def new_request(rules: Rules, op: str) -> Request:
    """Under these rules, with no other field yet. It names only the options that differ from their defaults."""
    built_in = book_of(rules).built_in
    options = {
        name: rules.options[name] for name, each in built_in.options.items() if rules.options[name] != each.default
    }
    return {"op": op, "ruleset": built_in.name, "players": rules.players, "options": options}


def moved_to(rules: Rules, request: Request) -> Request:
    """The same position under other rules."""
    if request["op"] == "hand" and isinstance(rules, CardRules):
        return hand_request(rules, hand_of(request))
    return {**request, **new_request(rules, request["op"])}


def hand_request(rules: CardRules, hand: Hand) -> Request:
    """It has `card`, `last` and `declared` only where the rules read them, so other adapters never meet those."""
    settings = settings_of(rules)
    request: Request = {
        **new_request(rules, "hand"),
        "seat": hand.seat,
        "cards": list(hand.cards),
        "melds": list(map(list, hand.melds)),
        "aside": list(hand.aside),
        "source": hand.source,
        "from": hand.shown_by,
        "bao": hand.declared,
        "piao": sorted(hand.piao),
    }
    if reads(settings, "odd-colour") and hand.source != "deal":
        request["card"] = hand.winning_card
    if reads(settings, "last-card"):
        request["last"] = hand.last
    if settings.declared_loser_fan:
        request["declared"] = sorted(hand.declarers | {hand.seat} if hand.declared else hand.declarers - {hand.seat})
    return request


def reads(settings: CardSettings, predicate: str) -> bool:
    return any(predicate in pattern["when"] for pattern in settings.patterns.values())


def hand_of(request: Request) -> Hand:
    return Hand(
        seat=request["seat"],
        cards=tuple(request["cards"]),
        melds=tuple(map(tuple, request["melds"])),
        aside=tuple(request["aside"]),
        source=request["source"],
        shown_by=request["from"],
        declared=request["bao"],
        piao=frozenset(request["piao"]),
        card=request.get("card") or "",
        last=request.get("last", False),
        declarers=frozenset(request.get("declared", ())),
    )


def spelt(verb: str, args: Sequence[object], rng: Random) -> str:
    """An action, with its cards or dice in any order."""
    words = list(map(str, args))
    if len(words) > 1:
        rng.shuffle(words)
    return " ".join((verb, *words))


def unreachable(rules: Rules, request: Request) -> str | None:
    """Why play could not lead to this hand. The protocol promises never to ask about such a one."""
    if request["op"] != "hand" or not isinstance(rules, CardRules):
        return None
    found = why_unreachable(settings_of(rules), hand_of(request))
    return as_given(phrases()[f"unreachable-{found.cause}"]) + f" [{found.rule}]" if found else None
