"""The outcome of a check. Its fields are those of `--json`; see spec/schema/report.schema.json."""

from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from typing import Any, Literal

from fourteen_kit.protocol.messages import Message

Verdict = Literal["conforms", "differs", "incomplete"]
EXIT_STATUS = {"conforms": 0, "differs": 1, "incomplete": 2}


@dataclass
class Finding:
    """One mistake, shown by the smallest case found."""

    ruleset: str
    rule: str
    basis: str
    source: str
    text: str
    why: str
    rival: str
    option: str | None  # the one that belongs to the rule
    behaves_as: str | None  # a change to the spec that would give the adapter's replies
    suspects: list[dict[str, str]]
    case: str
    cases: int
    examples: list[str]
    laws: list[str]
    position: dict[str, str]
    difference: dict[str, Any]
    request: Message
    expected: Message
    actual: Message


@dataclass
class Problem:
    """A reason why the check could not be completed."""

    message: str
    case: str | None = None
    request: Message | None = None
    stderr: list[str] = field(default_factory=list)


@dataclass
class Checked:
    """What was done for one rule set."""

    ruleset: str
    extends: str | None
    features: list[str]
    players: list[int]
    options: dict[str, Any]  # those that differ from the defaults at every table
    by_players: dict[str, dict[str, Any]]
    fixed: dict[str, Any]
    switched: dict[str, list[Any]]
    cases: dict[str, int]
    coverage: dict[str, Any]


@dataclass
class Report:
    seed: int
    effort: str
    kit: str = field(default_factory=lambda: version("fourteen"))
    adapter: dict[str, Any] = field(default_factory=dict)
    rulesets: list[Checked] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    superseded: list[dict[str, str]] = field(default_factory=list)
    not_checked: list[dict[str, str]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def cases(self) -> dict[str, int]:
        return {key: sum(each.cases[key] for each in self.rulesets) for key in ("run", "failed", "unsupported")}

    @property
    def verdict(self) -> Verdict:
        return "incomplete" if self.problems else "differs" if self.findings else "conforms"

    def as_json(self) -> Message:
        return {"verdict": self.verdict, "cases": self.cases, **asdict(self)}
