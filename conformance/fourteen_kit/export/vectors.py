"""Writes the specs, the schemas and the cases. The bytes depend only on the kit, the rules and the selection."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fourteen import SpecError
from fourteen.engine import book_of, schemas
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import exercised
from fourteen_kit.core.digest import spec_digest
from fourteen_kit.core.messages import VERSION, Message
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.export.folder import Folder
from fourteen_kit.export.resolved import FORMAT, resolved


def export(path: Path, chosen: Sequence[Tables], selection: Selection, progress: Callable[[str], None]) -> Message:
    """Returns the index that it wrote."""
    stems = _stems(chosen)
    shipped = {f"schemas/{file.name}": file for file in sorted((schemas.SPEC / "schema").glob("*.json"))}
    rulesets: list[Message] = [
        {"name": tables.book.name, "spec": f"specs/{stem}.json", "cases": f"cases/{stem}.jsonl"}
        for tables, stem in zip(chosen, stems, strict=True)
    ]
    with Folder(path, [*shipped, *(entry[part] for entry in rulesets for part in ("spec", "cases"))]) as folder:
        for name, file in shipped.items():
            folder.write(name, [file.read_text(encoding="utf-8")])
        for tables, entry in zip(chosen, rulesets, strict=True):
            folder.write(entry["spec"], [_document(resolved(tables.book, tables.settings))])
            suite = Suite(_EveryValue(tables, everything(tables)), selection)
            folder.write(entry["cases"], _lines(suite, entry, progress))
        index = {
            "format": FORMAT,
            "kit": version("fourteen"),
            "spec_digest": spec_digest(),
            "protocol": VERSION,
            "seed": selection.seed,
            "effort": selection.effort,
            "rulesets": rulesets,
            "sha256": folder.digests,
        }
        folder.commit(_document(index))
    return index


class _EveryValue(Scope):
    """An example may use any value of an option, so long as a request can name the option."""

    def obstacle(self, case: Case) -> str | None:
        nameable = self.switched(case.rules).keys() <= self.book.built_in.options.keys()
        return None if nameable else "an option of the house rules, which a request cannot carry"


def _lines(suite: Suite, entry: Message, progress: Callable[[str], None]) -> Iterator[str]:
    """One for each case. They are counted into `entry`."""
    entry |= {"examples": 0, "generated": 0}
    generated = f"{suite.scope.name}/generated/"
    for number, case in enumerate(suite, 1):
        progress(suite.scope.name)
        entry["generated" if case.id.startswith(generated) else "examples"] += 1
        reached = {rule for rule, _ in exercised(case)}
        vector = {
            "id": case.id,
            "rules": list(case.cites) or [rule for rule in book_of(case.rules).entries if rule in reached],
            "request": {"id": number, **case.request},
            "expected": {"id": number, **case.answer.reply},
        }
        yield json.dumps(vector, separators=(",", ":")) + "\n"
    if suite.broken:
        raise SpecError(f"nothing was written, since an example does not hold: {suite.broken[0].reason}")
    entry["superseded"] = [excluded.example for excluded in suite.superseded]
    entry["left_out"] = suite.unsent.total()
    entry["too_large"] = suite.scope.withheld


def _stems(chosen: Sequence[Tables]) -> list[str]:
    """A file name for each rule set. House rules may call themselves anything, `../x` included."""
    stems = [re.sub(r"[^\w-]+", "-", tables.book.name).strip("-")[:60] or "house" for tables in chosen]
    folded = [stem.casefold() for stem in stems]
    for tables, stem in zip(chosen, folded, strict=True):
        if folded.count(stem) > 1:
            raise SpecError(f"two rule sets are called {tables.book.name}; give one of them another `name:`")
    return stems


def _document(data: dict[str, Any]) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
