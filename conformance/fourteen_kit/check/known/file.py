"""The known-failures file. See spec/schema/known-failures.schema.json."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

from fourteen import SpecError
from fourteen.engine import Block, saved_text, schemas, strict_yaml, unknown
from fourteen_kit.check.blame.suspects import ERROR
from fourteen_kit.core.messages import OPERATIONS, MalformedError, Message, decode, too_deep
from fourteen_kit.core.tables import Tables

FORMAT = 1
_HEADER = [
    "# Differences that `fourteen check --known-failures THIS-FILE` accepts.",
    "# Give each entry its reason, and delete those that you mean to fix.",
]
_RECORD_HEADER = "# Written by the kit: exactly what failed, so that no new mistake can pass for an accepted one."


class Symptom(NamedTuple):
    shows: str
    at: str  # a rule that is at work where it shows


@dataclass(eq=False)
class Entry:
    ruleset: str
    rule: str | None
    case: str | None
    reason: str
    witness: Message
    symptoms: list[Symptom] = field(default_factory=list)
    new: bool = False  # its witness has yet to give it a symptom
    where: str = ""

    @property
    def name(self) -> str:
        return str(self.rule or self.case)


@dataclass
class RecordedRun:
    """What failed in the run that wrote the file."""

    suite: str  # a digest of all that decides the cases, but for these two
    seed: int
    effort: str
    failed: dict[str, str]  # by entry, the fingerprints of its differences


@dataclass
class Known:
    entries: list[Entry] = field(default_factory=list)
    records: dict[str, RecordedRun] = field(default_factory=dict)  # by rule set
    comments: list[str] = field(default_factory=list)
    is_draft: bool = False  # the records are being written, so what they lack need not be new


def read(path: Path, chosen: Iterable[Tables]) -> Known:
    file = strict_yaml.read(path)
    if type(file.get("format")) is int and file["format"] > FORMAT:
        raise SpecError(f"{file.where('format')}: this kit reads format {FORMAT}; upgrade it for {file['format']}")
    if problem := schemas.problem(file, "known-failures"):
        hint = ". Copy the request from a finding's replay line" * (problem.path[-1:] == ("witness",))
        raise SpecError(f"{file.where(*problem.path)}: {problem}{hint}")
    books = {tables.book.name: tables.book for tables in chosen}
    entries: dict[tuple[str, str], Entry] = {}
    for written in file["accepted"] or ():
        entry = _entry(written)
        book = books.get(entry.ruleset)
        if book and entry.rule and entry.rule not in (*book.entries, ERROR):
            raise SpecError(f"{written.where('rule')}: {unknown('rule', entry.rule, book.entries)}")
        if book and entry.witness["ruleset"] != book.built_in.name:
            raise SpecError(f"{written.where('witness')}: the witness is not a request for {book.built_in.name}")
        if (first := entries.setdefault((entry.ruleset, entry.name), entry)) is not entry:
            raise SpecError(f"{entry.where}: {entry.name} is accepted already, at {first.where}")
    lines = saved_text.read(path).splitlines()
    return Known(
        list(entries.values()),
        {name: RecordedRun(**record) for name, record in file.get("recorded", {}).items()},
        [line.strip() for line in lines if line.lstrip().startswith("#") and line not in (*_HEADER, _RECORD_HEADER)],
    )


def _entry(written: Block) -> Entry:
    if ("rule" in written) == ("case" in written):
        raise SpecError(f"{written.where()}: an entry needs either `rule` or `case`")
    if not written["reason"].strip():
        raise SpecError(f"{written.where('reason')}: say why this difference is accepted")
    symptoms = [Symptom(**each) for each in written.get("symptoms", ())]
    rule, case, witness = written.get("rule"), written.get("case"), _witness(written)
    return Entry(written["ruleset"], rule, case, written["reason"], witness, symptoms, not symptoms, written.where())


def _witness(written: Block) -> Message:
    text = written["witness"]
    try:
        request = {**(decode((text if isinstance(text, str) else json.dumps(text)).encode())), "id": 1}
        if too_deep(request) or request.get("op") not in OPERATIONS:
            raise MalformedError(f"it must be a request for one of {', '.join(OPERATIONS)}")
        if problem := schemas.problem(request, "protocol", f"{request['op']}_request"):
            raise MalformedError(str(problem))
    except MalformedError as error:
        raise SpecError(f"{written.where('witness')}: witness: {error}") from None
    return request


def text(known: Known) -> str:
    lines = [*_HEADER, *known.comments, f"format: {FORMAT}", "accepted:" if known.entries else "accepted: []"]
    for entry in known.entries:
        lines += [
            f"  - ruleset: {_scalar(entry.ruleset)}",
            f"    {'rule' if entry.rule else 'case'}: {_scalar(entry.name)}",
            f"    reason: {_scalar(entry.reason)}",
            f"    witness: {_scalar(json.dumps(entry.witness, separators=(',', ':')))}",
            *["    symptoms:"] * bool(entry.symptoms),
            *(f"      - {{shows: {_scalar(shows)}, at: {_scalar(at)}}}" for shows, at in entry.symptoms),
            "",
        ]
    if known.records:
        records = json.dumps({name: vars(record) for name, record in known.records.items()}, indent=2)
        lines += [_RECORD_HEADER, f"recorded: {records}"]
    return "\n".join(lines).rstrip() + "\n"


def _scalar(words: str) -> str:
    """On one line, and quoted unless it is plainly text."""
    style = None if words.isprintable() and strict_yaml.scalar(words) == words else '"'
    return yaml.safe_dump([words], default_flow_style=True, default_style=style, allow_unicode=True, width=1e9)[1:-2]
