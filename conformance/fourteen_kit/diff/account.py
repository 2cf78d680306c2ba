"""A witness as a person reads it: the position, and each side's answer."""

from collections import Counter
from typing import Any

from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.contrast import contrast
from fourteen_kit.check.position import position
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, canonical_action, choices
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import SCORE_PARTS, Message
from fourteen_kit.core.request import Request
from fourteen_kit.diff.pair import Pair, Seating
from fourteen_kit.search.separate import parting, reply_of


def described(pair: Pair, witness: Request) -> dict[str, Any]:
    """The request, both replies, and the position and the difference as a person reads them."""
    op, cases, answers = witness["op"], [], []
    for side in (pair.old, pair.new):
        rules = Seating(witness["players"], witness["options"]).under(side)
        request: Request = {**witness, "ruleset": side.tables.built_in}
        if rules and (reply := reply_of(rules, request)):
            cases.append(Case.of(rules, request))
            answers.append({"id": 1, **reply})
        else:
            answers.append(ReferenceAdapter([side.tables]).reply({"id": 1, **request}))
    old, new = answers
    found = parting(op, old, new) if len(cases) == 2 else None
    error = Difference("error", None, None, 0 if op == "play" else None)
    failures = [Failure(case, new, found or error) for case in cases]
    # What the sides agree on is the position. The rest, such as the lines of a score, belongs to their answers.
    lines = [position(failure) for failure in failures]
    shared = {label: text for label, text in lines[0].items() if lines[-1].get(label) == text}
    if found and found.field == "target" and witness["target"] is None:
        said = [f"the game starts with a target of {target}" for target in (found.expected, found.actual)]
    elif found:
        said = _deals(old, new) if op == "deal" else _contrast(*failures)
        for index, own in enumerate(lines):
            rest = {name: text for name, text in own.items() if name not in shared}
            if found.field in SCORE_PARTS and found.field in rest:
                said[index] += f" = {rest.pop(found.field)}"
            lead = [] if found.field == "hands" and rest else [said[index]]  # the rest shows those hands in full
            said[index] = "; ".join(lead + [f"{name}: {text}" for name, text in rest.items()]).replace("+ -", "- ")
    else:
        said = [f"error: {each['error']}" if "error" in each else "plays it" for each in (old, new)]
    return {
        "position": shared,
        "difference": {"field": found.field if found else "error", "old": said[0], "new": said[1]},
        "request": {"id": 1, **witness, "ruleset": pair.new.tables.built_in},
        "unreplayable": _why_unreplayable(pair, witness),
        "old": old,
        "new": new,
    }


def _why_unreplayable(pair: Pair, witness: Request) -> str | None:
    if witness.get("target", 0) is None:
        return "the protocol gives each game its target, and so cannot ask an adapter for the first"
    if own := sorted(witness["options"].keys() - pair.new.book.built_in.options.keys()):
        return f"the protocol cannot switch {' or '.join(own)}, which only these house rules have"
    return None


def _deals(old: Message, new: Message) -> list[str]:
    said = []
    for deal, other in ((old, new), (new, old)):
        more: list[str] = list(Counter(deal["deck"]) - Counter(other["deck"]))
        sizes = ", ".join(map(str, deal["hands"]))
        text = f"hands of {sizes}, a stock of {deal['stock']}, a deck of {len(deal['deck'])}"
        if more:
            text += f" that has more of: {' '.join(more[:12])}"
        said.append(f"{text} …" if len(more) > 12 else text)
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
