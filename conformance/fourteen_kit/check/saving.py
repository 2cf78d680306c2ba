"""Writes findings as ordinary examples."""

import re
from collections.abc import Iterable
from typing import Any

import yaml

from fourteen_kit.check.report import Finding
from fourteen_kit.check.requests import as_kept
from fourteen_kit.core.dealer_seat import turn_reply_back
from fourteen_kit.core.messages import Message

_HEADER = """\
# Saved by `fourteen check --save`. Run them again with `fourteen check --examples THIS-FILE --case ID`.
# The reference computed these expectations: work each one out from its rule before adding it to the spec.
"""


def as_examples(findings: Iterable[Finding]) -> str:
    examples = [_example(finding) for finding in findings]
    return _HEADER + yaml.dump(
        {"examples": examples}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _example(finding: Finding) -> Message:
    request: Message = dict(as_kept(finding.request))
    dealer_seat = request.pop("dealer_seat", 0)
    op = request["op"]
    situation = {
        field: value for field, value in request.items() if field not in ("op", "ruleset", "players", "options")
    }
    if "hands" in situation:
        situation["hands"] = {seat: " ".join(hand) for seat, hand in enumerate(situation["hands"])}
    if op == "hand":
        situation["melds"] = [" ".join(meld) for meld in situation["melds"]]
    for field in situation.keys() & {"cards", "aside", "stock"}:
        situation[field] = " ".join(situation[field])
    return {
        "id": saved_id(finding).partition("/")[2],
        "ruleset": saved_id(finding).partition("/")[0],
        "about": finding.text,
        "rules": [finding.rule],
        "players": request["players"],
        "options": request["options"],
        **({"dealer_seat": dealer_seat} if dealer_seat else {}),
        op: situation,
        "expect": _expectation(op, turn_reply_back(finding.expected, finding.request)),
    }


def saved_id(finding: Finding) -> str:
    """A finding's case keeps its id, unless an example of the spec or a law has it already."""
    if re.search("/(generated|finding)/", finding.case):
        return finding.case
    return f"{finding.ruleset}/finding/{finding.rule}"


def _expectation(op: str, reply: Message) -> Message:
    if op != "play":
        return {field: value for field, value in reply.items() if field not in ("id", "deck")}
    state = dict(reply["states"][-1])
    if "hands" in state:
        state["hands"] = {seat: " ".join(hand) for seat, hand in enumerate(state["hands"])}
    return {**({"refused": True} if "refused" in reply else {}), **state}
