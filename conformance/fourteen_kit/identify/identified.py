"""The answer for one rule set, and the check that confirms it."""

from dataclasses import dataclass
from typing import Any

from fourteen_kit.check.report import Report
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Declaration
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.conclusion import Conclusion
from fourteen_kit.identify.transcript import Guess


@dataclass
class Identified:
    tables: Tables
    conclusion: Conclusion
    declared: Declaration
    report: Report

    @property
    def name(self) -> str:
        return self.tables.book.name

    @property
    def sizes(self) -> list[int]:
        return [size for size in self.tables.sizes if self.declared.players is None or size in self.declared.players]

    @property
    def options(self) -> Guess:
        """Those that differ from the defaults."""
        known = self.tables.book.options
        return {name: value for name, value in self.conclusion.options.items() if value != known[name].default}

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
        checked = self.report.as_json()
        return {
            "options": self.options,
            "by_players": {str(size): options for size, options in sorted(self.conclusion.by_players.items())},
            "explained": self.explained,
            "indistinguishable": [
                {
                    "option": each.option,
                    "values": each.alike.named,
                    "range": [each.alike.numbers[0], each.alike.numbers[-1]] if each.alike.numbers else None,
                    "assumed": each.assumed,
                    "players": each.players or self.conclusion.studied,
                }
                for each in self.conclusion.undecided
            ],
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
