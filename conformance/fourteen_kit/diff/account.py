"""A witness as a person reads it: the position, and each side's answer."""

from collections import Counter
from typing import Any

from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.position import contrast, position
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, canonical_action, choices
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import SCORE_PARTS, Message
from fourteen_kit.diff.disagreement import between, reply
from fourteen_kit.diff.pair import Pair
from fourteen_kit.diff.witness import Witness


def described(pair: Pair, witness: Witness) -> dict[str, Any]:
    """The request, both replies, and the position and the difference as a person reads them."""
    sides = pair.old, pair.new
    tables = [witness.setting.under(side) for side in sides]
    answers = [reply(rules, witness.asked) for rules in tables]
    old, new = (
        {"id": 1, **answer} if answer else ReferenceAdapter([side.tables]).reply(witness.request(side))
        for side, answer in zip(sides, answers, strict=True)
    )
    found = between(witness.op, old, new) if all(answers) else None
    failures = [
        Failure(
            Case("", rules, witness.request(side), replies.answer(rules, witness.asked)),
            new,
            found or Difference("error", None, None, 0 if witness.op == "play" else None),
        )
        for side, rules, answer in zip(sides, tables, answers, strict=True)
        if rules and answer
    ]
    # What the sides agree on is the position. The rest, such as the lines of a score, belongs to their answers.
    lines = [position(failure) for failure in failures]
    shared = {label: text for label, text in lines[0].items() if lines[-1].get(label) == text}
    if found:
        said = _deals(old, new) if witness.op == "deal" else _contrast(*failures)
        for index, own in enumerate(lines):
            rest = {name: text for name, text in own.items() if name not in shared}
            said[index] += f" = {rest.pop(found.field)}" if found.field in SCORE_PARTS and found.field in rest else ""
            lead = [] if found.field == "hands" and rest else [said[index]]  # the rest shows those hands in full
            said[index] = "; ".join(lead + [f"{name}: {text}" for name, text in rest.items()]).replace("+ -", "- ")
    else:
        said = [f"error: {each['error']}" if "error" in each else "plays it" for each in (old, new)]
    return {
        "position": shared,
        "difference": {"field": found.field if found else "error", "old": said[0], "new": said[1]},
        "request": witness.request(pair.new),
        "old": old,
        "new": new,
    }


def _deals(old: Message, new: Message) -> list[str]:
    said = []
    for deal, other in ((old, new), (new, old)):
        more: list[str] = list(Counter(deal["deck"]) - Counter(other["deck"]))
        said.append(
            f"hands of {', '.join(map(str, deal['hands']))}, a stock of {deal['stock']}, a deck of {len(deal['deck'])}"
            + f" that has more of: {' '.join(more[:12])}{' …' * (len(more) > 12)}" * bool(more)
        )
    return said


def _contrast(failure: Failure, other: Failure) -> list[str]:
    field, old, new, _ = failure.difference
    if field == "legal":
        return [_choice(old, new), _choice(new, old)]
    if field == "win":
        scores = filter(None, (each.case.answer.score for each in (failure, other)))
        return ["wins" if score.win else f"does not win, by {score.rule}" for score in scores]
    both = contrast(failure)
    return [both["expected"], both["actual"]]


def _choice(legal: dict[str, list[str]], other: dict[str, list[str]]) -> str:
    """Only what one side allows and the other does not, which a list of every legal action would bury."""
    ours, theirs = choices({"legal": legal}), choices({"legal": other})
    parts = [
        f"seat {seat} may {verb}{', '.join(lone)}"
        for verb, side, common in (("", legal, theirs), ("not ", other, ours))
        for seat, actions in side.items()
        if (lone := [action for action in actions if (seat, canonical_action(action)) not in common])
        and not (verb and ours - theirs)
    ]
    return "; ".join(parts)
