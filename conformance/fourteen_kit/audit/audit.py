"""Audits files. Findings are handed on as they are made, and only counts are kept."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from fourteen import FourteenError
from fourteen_kit.audit.lines import UnreadableFileError, lines, parse
from fourteen_kit.audit.records import Reader
from fourteen_kit.audit.replay import replay
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.core.tables import Tables

STDIN = "-"


class NotAudited(NamedTuple):
    """What could not be audited."""

    file: str
    line: int | None
    message: str


class Audit:
    def __init__(self, files: Sequence[str], chosen: Sequence[Tables], lang: str) -> None:
        for file in files:
            if file != STDIN and Path(file).is_dir():
                raise FourteenError(f"cannot read {file}: it is a folder")
            if file != STDIN and not Path(file).exists():
                raise FourteenError(f"cannot read {file}: no such file")
        self.files = files
        self.lang = lang
        self.reader = Reader(chosen)
        self.counts = dict.fromkeys(("games", "unfinished", "findings", "problems"), 0)
        self.bases = dict.fromkeys(("stated", "derived", "ruling", "house"), 0)

    @property
    def verdict(self) -> str:
        if self.counts["problems"]:
            return "incomplete"
        return "differs" if self.counts["findings"] else "conforms"

    def run(self, progress: Callable[[str], None] = lambda file: None) -> Iterator[Message | NotAudited]:
        for file in self.files:
            for found in self._file(file, progress):
                self.counts["problems" if isinstance(found, NotAudited) else "findings"] += 1
                yield found

    def _file(self, file: str, progress: Callable[[str], None]) -> Iterator[Message | NotAudited]:
        name = "<stdin>" if file == STDIN else file
        number = 0
        try:
            with nullcontext(sys.stdin.buffer) if file == STDIN else Path(file).open("rb") as source:
                for number, line in lines(source):
                    progress(name)
                    try:
                        if finding := self._record(parse(line)):
                            yield {"file": name, "line": number, **finding}
                    except (MalformedError, FourteenError) as error:
                        yield NotAudited(name, number, str(error))
        except (UnreadableFileError, OSError) as error:
            yield NotAudited(name, None, getattr(error, "strerror", None) or str(error))
        else:
            if not number:
                yield NotAudited(name, None, "there is no record in it")

    def _record(self, fields: Message) -> Message | None:
        record = self.reader.read(fields)
        foul, finished = replay(record)
        self.counts["games"] += 1
        if not foul:
            self.counts["unfinished"] += not finished
            return None
        rule = record.rules.rules[foul.rule]
        self.bases[rule.basis] += 1
        return {
            "id": fields["id"] if type(fields.get("id")) in (int, str) else None,
            "ruleset": record.rules.name,
            "kind": foul.kind,
            "message": foul.message,
            "rule": rule.id,
            "basis": rule.basis,
            "text": rule.text(self.lang),
            **foul.details,
        }
