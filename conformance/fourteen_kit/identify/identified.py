"""The answer for one rule set, and the check that confirms it."""

from dataclasses import dataclass
from typing import Any

from fourteen.engine import Option, Rulebook, Value
from fourteen_kit.check.report import Report
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Declaration
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.conclusion import Conclusion
from fourteen_kit.identify.edits import Edit, written
from fourteen_kit.identify.unknowns import Guess


@dataclass
class Identified:
    tables: Tables
    conclusion: Conclusion
    declared: Declaration
    report: Report
    book: Rulebook  # with the rules that were found to differ

    @property
    def name(self) -> str:
        return self.tables.book.name

    @property
    def sizes(self) -> list[int]:
        declared = self.tables.sizes if self.declared.players is None else self.declared.players
        return [size for size in self.tables.sizes if size in declared and size not in self.conclusion.unseated]

    @property
    def options(self) -> Guess:
        """Those that differ from the defaults, and that no reply refutes."""
        usual = self.tables.book.options
        return {
            name: value for name, value in self._known(self.conclusion.options).items() if value != usual[name].default
        }

    @property
    def by_players(self) -> dict[int, Guess]:
        exceptions = sorted(self.conclusion.by_players.items())
        return {size: known for size, options in exceptions if (known := self._known(options))}

    @property
    def rules(self) -> list[Message]:
        """Those that differ, without their texts and without any value that the replies refute."""
        edits = [each.unknown for each in self.conclusion.refuted if isinstance(each.unknown, Edit)]
        refuted = {(edit.rule, edit.key) for edit in edits}
        return [
            {"id": rule["id"], part: known}
            for rule in self.conclusion.rules
            for part in ("pattern", "set")
            if (known := {key: value for key, value in rule.get(part, {}).items() if (rule["id"], key) not in refuted})
            if part == "set" or rule["id"] in self.tables.book.entries or known.keys() != {"when"}
        ]

    def _known(self, options: Guess) -> Guess:
        return {name: value for name, value in options.items() if self.conclusion.is_known(name)}

    @property
    def explained(self) -> bool:
        return self.report.verdict == "conforms"

    @property
    def contradicted(self) -> dict[str, Any]:
        """What hello declares under `fixed`, and the replies rule out."""
        conclusion = self.conclusion
        return {
            name: value
            for name, value in self.declared.fixed.items()
            if name not in self.tables.settings and (name, value) not in conclusion.options.items()
        }

    def as_json(self) -> Message:
        checked, conclusion = self.report.as_json(), self.conclusion
        undecided = [
            {
                **_named(each.unknown),
                "values": [written(each.unknown, value) for value in each.alike.named],
                "range": [each.alike.numbers[0], each.alike.numbers[-1]] if each.alike.numbers else None,
                "assumed": written(each.unknown, each.assumed),
                "players": each.players or conclusion.studied,
            }
            for each in conclusion.undecided
        ]
        near = conclusion.nearest
        return {
            "options": self.options,
            "by_players": {str(size): options for size, options in self.by_players.items()},
            "rules": self.rules,
            "explained": self.explained,
            "nearest": near
            and {"table": near.table, "differences": _listed(near.differences), "unseen": _listed(near.unseen)},
            "not_known": [
                {
                    **_named(each.unknown),
                    "assumed": {"value": written(each.unknown, each.assumed), "replies": each.ours},
                    "rival": {"value": written(each.unknown, each.rival), "replies": each.theirs},
                }
                for each in conclusion.refuted
            ],
            "indistinguishable": [each for each in undecided if "option" in each],
            "indistinguishable_rules": [each for each in undecided if "rule" in each],
            "equivalent": self.conclusion.equivalents,
            "players": self.conclusion.studied,
            "cases": checked["cases"],
            "findings": checked["findings"],
            "not_checked": self.not_checked,
        }

    @property
    def not_checked(self) -> list[str]:
        """Other values of the options are no gap here: they were tried, and are not played."""
        return [each["what"] for each in self.report.not_checked if not each["what"].startswith("other values of")]


def _named(unknown: Option) -> Message:
    return {"rule": unknown.rule, "key": unknown.key} if isinstance(unknown, Edit) else {"option": unknown.name}


def _listed(values: list[tuple[Option, Value]]) -> list[Message]:
    return [{**_named(unknown), "value": written(unknown, value)} for unknown, value in values]
