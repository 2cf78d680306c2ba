"""The outcome of a check. Its fields are those of `--json`; see spec/schema/report.schema.json."""

import re
from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from typing import Any, Literal

from fourteen_kit.core.digest import spec_digest
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Scope

Verdict = Literal["conforms", "differs", "incomplete"]
EXIT_STATUS = {"conforms": 0, "differs": 1, "incomplete": 2}


def category(basis: str) -> str:
    return "published" if basis in ("stated", "derived") else basis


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
    rerun: str = ""  # the command that runs its case alone
    partly_as: str | None = None  # an option that gives its failures, but needs other changes to give every reply
    only: list[str] = field(default_factory=list)  # what all its failures share, and passing cases often lack
    stuck: int = 0  # games in which the adapter then had no legal move and no result
    sent: Message | None = None  # the request with other passes, if the adapter needs those to get that far

    @property
    def category(self) -> str:
        return category(self.basis)

    @property
    def is_an_option(self) -> bool:
        return bool(re.fullmatch(r"(\w+=\S+( |$))+", self.behaves_as or ""))


@dataclass
class KnownFailure:
    """What became of an entry of the known-failures file."""

    ruleset: str
    rule: str | None
    case: str | None
    reason: str
    status: str  # accepted; stale, if its witness passes; unverified, if that could not be sent
    cases: int
    witness: Message
    where: str


@dataclass
class Problem:
    """A reason why the check could not be completed."""

    message: str
    case: str | None = None
    request: Message | None = None
    stderr: list[str] = field(default_factory=list)


@dataclass
class RulesetSummary:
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
    operations: dict[str, dict[str, int]] = field(default_factory=dict)
    digest: str = ""
    stuck: int = 0
    stuck_at: Message | None = None  # the shortest such request


@dataclass
class Report:
    seed: int
    effort: str
    kit: str = field(default_factory=lambda: version("fourteen"))
    spec: str = field(default_factory=spec_digest)
    hypothesis: str | None = None  # its version, if a law was tested: with the seed, it decides the laws' cases
    shard: str | None = None
    only: list[str] = field(default_factory=list)
    adapter: dict[str, Any] = field(default_factory=dict)
    rulesets: list[RulesetSummary] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    superseded: list[dict[str, str]] = field(default_factory=list)
    not_checked: list[dict[str, str]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    known_failures: list[KnownFailure] = field(default_factory=list)
    suggestion: str | None = None  # a command that may explain the findings

    def __post_init__(self) -> None:
        self.scopes: dict[str, Scope] = {}  # for the forms that draw cards or list rules; no part of the JSON
        self.met: set[str] = set()  # those of `only` that named a case

    @property
    def cases(self) -> dict[str, int]:
        keys = ("run", "failed", "unsupported", "accepted")
        return {key: sum(each.cases.get(key, 0) for each in self.rulesets) for key in keys}

    @property
    def compared(self) -> dict[str, Any]:
        """How much the verdict rests on. It is `whole` if no case, rule, feature or size of table was left out."""
        cases, rules, of_rules = (sum(each.coverage[key] for each in self.rulesets) for key in ("cases", "rules", "of"))
        of_cases = self.cases["run"] + self.cases["unsupported"]
        is_declared = all(not scope.undeclared and scope.sizes == scope.tables.sizes for scope in self.scopes.values())
        whole = 0 < cases == of_cases and rules == of_rules and is_declared
        return {"cases": cases, "of_cases": of_cases, "rules": rules, "of_rules": of_rules, "whole": whole}

    @property
    def verdict(self) -> Verdict:
        if self.problems:
            return "incomplete"
        stale = any(known.status == "stale" for known in self.known_failures)
        return "differs" if self.findings or stale else "conforms"

    def as_json(self) -> Message:
        findings = [{**asdict(finding), "category": finding.category} for finding in self.findings]
        return {
            "verdict": self.verdict,
            "cases": self.cases,
            "compared": self.compared,
            **asdict(self),
            "findings": findings,
        }
