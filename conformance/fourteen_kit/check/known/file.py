"""The known-failures file. See spec/schema/known-failures.schema.json."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent

import yaml

from fourteen import SpecError
from fourteen.engine import BUNDLED, Block, respelt, saved_text, schemas, strict_yaml, unknown
from fourteen_kit.check.known.signs import Sign
from fourteen_kit.check.requests import read_request
from fourteen_kit.check.suite import aim_of, within
from fourteen_kit.check.suspects import ERROR
from fourteen_kit.core.case import Case
from fourteen_kit.core.dealer_seat import as_sent
from fourteen_kit.core.messages import MalformedError
from fourteen_kit.core.request import Request
from fourteen_kit.core.tables import Tables
from fourteen_kit.released import archive
from fourteen_words import labelled, say

FORMAT = 1
MARK = "v2"  # starts each `suite` that is written now. Release 0.1.0 wrote a bare digest, and can still read these
_HEADER = [
    "# Differences that `fourteen check --known-failures THIS-FILE` accepts.",
    "# Give each entry its reason, and delete those that you mean to fix.",
]
_RECORD_HEADER = "# Written by the kit: exactly what failed, so that no new mistake can pass for an accepted one."


@dataclass(eq=False)
class Entry:
    ruleset: str
    rule: str | None
    case: str | None
    reason: str
    witness: Request
    symptoms: list[Sign] = field(default_factory=list)
    needs_symptom: bool = False  # its witness has yet to give it one
    where: str = ""

    @property
    def name(self) -> str:
        return str(self.rule or self.case)

    @property
    def is_pinned_to_witness(self) -> bool:
        """Whether it is for one generated case, whose id may name another request in the next version."""
        return bool(re.search("/generated/seed-[0-9]+/[^/]+/[0-9]+/[0-9]+/?$", self.case or ""))

    def covers(self, case: Case) -> bool:
        if not self.case or case.request == self.witness:
            return True
        return not self.is_pinned_to_witness and within(case.id, self.case)


@dataclass(frozen=True)
class RecordedRun:
    """What failed in the run that wrote the file."""

    suite: str  # a digest of all that decides the cases, but for these two
    seed: int
    effort: str
    failed: dict[str, str]  # by entry, the fingerprints of its differences


NOTHING_RECORDED = RecordedRun(MARK, 0, "", {})  # it says only that the entries are not the release's


@dataclass
class KnownFailures:
    entries: list[Entry] = field(default_factory=list)
    recorded: dict[str, RecordedRun] = field(default_factory=dict)  # by rule set
    comments: list[str] = field(default_factory=list)
    released: set[str] = field(default_factory=set)  # the rule sets whose entries release 0.1.0 wrote
    is_draft: bool = False  # the runs are being recorded, so what they lack need not be new

    def entries_of(self, ruleset: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.ruleset == ruleset]


def read(path: Path, chosen: Iterable[Tables]) -> KnownFailures:
    file = strict_yaml.read(path)
    if type(file.get("format")) is int and file["format"] > FORMAT:
        raise SpecError(
            labelled(
                file.where("format"),
                say("this kit reads format {format}; upgrade it for {other}", format=FORMAT, other=file["format"]),
            )
        )
    if problem := schemas.problem(file, "known-failures"):
        hint = say(". Copy the request from a finding's replay line") if problem.path[-1:] == ("witness",) else ""
        raise SpecError(labelled(file.where(*problem.path), problem) + hint)
    books = {tables.book.name: tables.book for tables in chosen}
    names = [*books, *(name for name in (*BUNDLED.names(), *BUNDLED.tables) if respelt(name, books) not in books)]
    entries: dict[tuple[str, str], Entry] = {}
    for written in file["accepted"] or ():
        entry = _entry(written, names)
        book = books.get(entry.ruleset)
        if book and entry.rule and entry.rule not in (*book.entries, ERROR):
            raise SpecError(labelled(written.where("rule"), unknown(say("rule"), entry.rule, book.entries)))
        if book and entry.witness["ruleset"] != book.built_in.name:
            raise SpecError(
                labelled(
                    written.where("witness"), say("the witness is not a request for {name}", name=book.built_in.name)
                )
            )
        if (first := entries.setdefault((entry.ruleset, entry.name), entry)) is not entry:
            raise SpecError(
                labelled(entry.where, say("{name} is accepted already, at {where}", name=entry.name, where=first.where))
            )
    lines = saved_text.read(path).splitlines()
    comments = [line for line in lines if line.lstrip().startswith("#") and line not in (*_HEADER, _RECORD_HEADER)]
    recorded = {respelt(name, names): RecordedRun(**run) for name, run in file.get("recorded", {}).items()}
    released = {entry.ruleset for entry in entries.values() if _is_released(entry, recorded.get(entry.ruleset))}
    return KnownFailures(list(entries.values()), recorded, [line.strip() for line in comments], released)


def _is_released(entry: Entry, recorded: RecordedRun | None) -> bool:
    if recorded:
        return not recorded.suite.startswith(MARK)
    # Release 0.1.0 recorded no run of chosen cases or of very many failures, but it always wrote symptoms.
    return bool(entry.symptoms) or aim_of(entry.case or "") in archive.AIMS


def _entry(written: Block, names: list[str]) -> Entry:
    if ("rule" in written) == ("case" in written):
        raise SpecError(labelled(written.where(), say("an entry needs either `rule` or `case`")))
    if not written["reason"].strip():
        raise SpecError(labelled(written.where("reason"), say("say why this difference is accepted")))
    symptoms = [Sign(**each) for each in written.get("symptoms", ())]
    ruleset, slash, within_it = written.get("case", "").partition("/")
    return Entry(
        ruleset=respelt(written["ruleset"], names),
        rule=written.get("rule"),
        case=respelt(ruleset, names) + slash + within_it or None,
        reason=written["reason"],
        witness=_witness(written),
        symptoms=symptoms,
        needs_symptom=not symptoms,
        where=written.where(),
    )


def _witness(written: Block) -> Request:
    witness = written["witness"]
    try:
        request = read_request(witness if isinstance(witness, str) else json.dumps(witness))
    except MalformedError as error:
        raise SpecError(labelled(f"{written.where('witness')}: witness", error)) from None
    return {**request, "ruleset": respelt(request["ruleset"], BUNDLED.names())}


def text(known: KnownFailures) -> str:
    lines = [*_HEADER, *known.comments, f"format: {FORMAT}", "accepted:" if known.entries else "accepted: []"]
    for entry in known.entries:
        witness = json.dumps({"id": 1, **as_sent(entry.witness)}, separators=(",", ":"))
        lines += [
            f"  - ruleset: {_scalar(entry.ruleset)}",
            f"    {'rule' if entry.rule else 'case'}: {_scalar(entry.name)}",
            f"    reason: {_scalar(entry.reason)}",
            f"    witness: {_scalar(witness)}",
        ]
        if entry.symptoms:
            lines.append("    symptoms:")
            lines += [f"      - {{shows: {_scalar(shows)}, at: {_scalar(at)}}}" for shows, at in entry.symptoms]
        lines.append("")
    if known.recorded:
        runs = json.dumps({name: vars(run) for name, run in known.recorded.items()}, indent=2)
        lines += [_RECORD_HEADER, "recorded:", indent(runs, "  ")]  # in YAML, the closing brace must be indented too
    return "\n".join(lines).rstrip() + "\n"


def _scalar(words: str) -> str:
    """On one line, and quoted unless it is plainly text."""
    style = None if words.isprintable() and strict_yaml.scalar(words) == words else '"'
    return yaml.safe_dump([words], default_flow_style=True, default_style=style, allow_unicode=True, width=1e9)[1:-2]
