"""`python -m fourteen_kit.diff.pin` pins the built-in rule sets of a checkout as released."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from fourteen import CardRules, FourteenError
from fourteen.engine import Catalog, schemas
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import seat
from fourteen_kit.core.text import plain
from fourteen_kit.diff import pins
from fourteen_kit.diff.pins import Pin
from fourteen_kit.diff.sides import Side
from fourteen_kit.examples import files
from fourteen_kit.examples.assuming import as_written
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.generate.card_games import card_game
from fourteen_kit.generate.dice_games import dice_game
from fourteen_kit.generate.hands import hand_case

FOLDER = schemas.SPEC.parent / "conformance" / "pins"


def built_ins(spec: Path) -> dict[str, Side]:
    catalog, examples = Catalog(spec), files.of_folder(spec)
    return {name: Side.of(catalog.rulebook(name), examples) for name in catalog.names()}


def pin(spec: Path, folder: Path) -> list[str]:
    """Writes the pins that differ, and returns their names. It writes nothing if a released rule set is breached."""
    sides, old = built_ins(spec), pins.read(folder)
    if not sides:
        raise FourteenError(f"{spec} holds no rule sets")
    if breaches := list(pins.breaches(old, sides)):
        raise FourteenError("\n".join(["nothing was pinned", *breaches]))
    new = {name: {**pins.record(side), "cases": _cases(side, old.get(name))} for name, side in sides.items()}
    changed = [name for name in new if new[name] != old.get(name)]
    folder.mkdir(parents=True, exist_ok=True)
    for name in changed:
        draft = folder / f".{name}.tmp"
        draft.write_text(_text(new[name]), encoding="utf-8", newline="\n")
        draft.replace(folder / f"{name}.json")
    return changed


def _cases(side: Side, old: Pin | None) -> list[Message]:
    """The frozen requests stay. Others are drawn only at first, or when a new version cannot be put in some of them."""
    frozen = {case["id"]: case["request"] for case in old["cases"]} if old else {}
    requests = {name: request for name, request in frozen.items() if pins.answer(side, request)}
    if not frozen or len(requests) < len(frozen):
        requests |= {case.id: case.request for case in _fresh(side) if case.id not in requests}
    return [{"id": name, "request": asked, "reply": pins.answer(side, asked)} for name, asked in requests.items()]


def _fresh(side: Side) -> Iterator[Case]:
    """Few examples that cite every rule between them, and some livelier positions at each of the first sizes."""
    book, examples = side.book, list(side.examples)
    wanted = {rule for example in examples for rule in example.written["rules"]}
    while wanted:
        best = max(examples, key=lambda example: len(wanted.intersection(example.written["rules"])))
        wanted -= set(best.written["rules"])
        try:
            yield as_case(best, as_written(best, book))
        except ContradictedError as error:
            raise FourteenError(f"nothing was pinned, since the example {best.id} fails: {error}") from None
    rng = Random(book.name)
    for size in side.tables.sizes[:3]:
        rules = seat(book, size, {})
        if isinstance(rules, CardRules):
            drawn = [Case.played(card_game(rules, rng)), *(hand_case(rules, rng) for _ in range(5))]
        else:
            drawn = [Case.played(dice_game(rules, rng))]
        for number, case in enumerate(filter(None, drawn), 1):
            yield replace(case, id=f"{book.name}/drawn/{size}-players/{number}")


def _text(pin: Pin) -> str:
    """One id, value or case a line, so that a review shows what moved."""
    parts = []
    for part, content in pin.items():
        if isinstance(content, dict):
            body = "{\n" + ",\n".join(f"  {_json(key)}: {_json(item)}" for key, item in content.items()) + "\n}"
        elif isinstance(content, list):
            body = "[\n" + ",\n".join(f"  {_json(item)}" for item in content) + "\n]"
        else:
            body = _json(content)
        parts.append(f"{_json(part)}: {body}")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def main() -> int:
    parser = ArgumentParser(prog="python -m fourteen_kit.diff.pin", description=pin.__doc__)
    parser.add_argument("--spec", type=Path, default=schemas.SPEC, metavar="FOLDER")
    parser.add_argument("--pins", type=Path, default=FOLDER, metavar="FOLDER")
    asked = parser.parse_args()
    try:
        if asked.pins == FOLDER and not FOLDER.parent.is_dir():
            raise FourteenError("the pins are kept in a checkout of Fourteen; run this there")
        changed = pin(asked.spec, asked.pins)
    except (FourteenError, OSError) as error:
        print(*map(plain, str(error).splitlines()), sep="\n  ", file=sys.stderr)
        return 2
    print(f"Pinned {', '.join(changed)} in {asked.pins}" if changed else "The pins are up to date")
    return 0


if __name__ == "__main__":
    sys.exit(main())
