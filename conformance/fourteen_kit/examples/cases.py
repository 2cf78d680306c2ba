"""An example becomes a case once the reference has met what it says."""

from typing import cast

from fourteen import SetupError, SpecError
from fourteen.engine import Rulebook, Rules, book_of, validate
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request, moved_to, new_request, unreachable
from fourteen_kit.core.tables import Options, seat
from fourteen_kit.examples.expectations import unmet
from fourteen_kit.examples.files import Example
from fourteen_kit.examples.notation import respell
from fourteen_kit.examples.script import perform
from fourteen_words import say

_MISFITS = (LookupError, TypeError, ValueError, AttributeError, StopIteration)


class ContradictedError(Exception):
    """The rules do not do what an example says."""


def as_case(example: Example, rules: Rules) -> Case:
    try:
        return _as_case(example, rules)
    except (ContradictedError, SetupError) as error:
        reason = str(error)
    except _MISFITS:
        reason = say("it names a seat or a field that this game does not have")
    if example.file.is_validated:
        raise ContradictedError(reason)
    validate(example.file, "examples")  # which also reads a quoted number, and the like
    return as_case(example, rules)


def holding(example: Example, book: Rulebook, players: int | None, options: Options) -> Case | None:
    """The case, if the example holds at this table. It does not ask why not, which is slow."""
    try:
        return _as_case(example, seat(book, players, options))
    except (ContradictedError, SetupError, SpecError, *_MISFITS):
        return None


def spelt_out(example: Example, rules: Rules) -> Message:
    """In the notation of the protocol, and with the seats that a hand leaves to their defaults."""
    written = respell(example.written, rules)
    if hand := written.get("hand"):
        hand.setdefault("from", hand.setdefault("seat", 1))
    return written


def _as_case(example: Example, rules: Rules) -> Case:
    op, written = example.op, spelt_out(example, rules)
    if op not in replies.features(rules):
        raise ContradictedError(say("{name} has no operation {op}", name=rules.name, op=op))
    if op == "play":
        game, unplayed = perform(rules, written[op])
        if game.refused_by and (unplayed or not written["expect"].get("refused")):
            move = " + ".join(f"{actor} {action}" for actor, action in game.moves[-1].items())
            raise ContradictedError(
                say("{refused_by} refuses the move `{move}`", refused_by=game.refused_by, move=move)
            )
        request, answer = game.request, replies.played(game)
    else:
        request = cast(Request, {**new_request(rules, op), **(_hand(written[op]) if op == "hand" else written[op])})
        answer = replies.answer(rules, request)
        request = moved_to(rules, request)  # with just the fields that these rules read
    if reason := unreachable(rules, request):
        raise ContradictedError(say("play cannot lead to this hand: {reason}", reason=reason))
    if reason := unmet(written["expect"], op, answer.reply):
        raise ContradictedError(reason)
    return Case(
        example.id, rules, request, answer, tuple(rule for rule in written["rules"] if rule in book_of(rules).entries)
    )


def _hand(written: Message) -> Message:
    return {
        "seat": written["seat"],
        "cards": written["cards"].split(),
        "melds": [meld.split() for meld in written.get("melds", [])],
        "aside": written.get("aside", "").split(),
        "source": written.get("source", "flip"),
        "from": written["from"],
        "bao": written.get("bao", False),
        "piao": written.get("piao", []),
        **{field: written[field] for field in ("card", "last", "declared") if field in written},
    }
