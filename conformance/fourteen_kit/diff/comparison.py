"""Compares rule sets, and gathers the result as the document that `--json` prints."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from fourteen import FourteenError, SpecError
from fourteen_kit.diff import wording
from fourteen_kit.diff.account import described
from fourteen_kit.diff.edits import ABSENT, Edit, edits, leaves
from fourteen_kit.diff.effect import effects
from fourteen_kit.diff.pair import Pair
from fourteen_kit.diff.search import Search
from fourteen_kit.diff.sides import Pairing, Side
from fourteen_kit.diff.warnings import warnings
from fourteen_kit.examples.assuming import as_written
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.examples.files import Example
from fourteen_kit.examples.reseating import players_of, seated

Document = dict[str, Any]
_LISTS = ("rules", "warnings", "examples", "witnesses", "unwitnessed", "effect")


@dataclass(frozen=True)
class Comparison:
    seed: int
    games: int = 0  # for the effect; none asks for no effect
    tick: Callable[[str], None] = lambda _: None

    def run(self, pairings: list[Pairing]) -> Document:
        document: Document = {"changed": False, "rulesets": [], **{name: [] for name in _LISTS}}
        for old, new in pairings:
            name = next(side.book.name for side in (new, old) if side)
            alone: Document = {"behaviour": "added" if new else "removed"}
            found = self._compare(Pair(old, new)) if old and new else alone
            sides = {"old": old and _identity(old), "new": new and _identity(new)}
            document["rulesets"].append({"ruleset": name, **sides, "behaviour": found["behaviour"]})
            document["changed"] |= found["behaviour"] != "same"
            for part in _LISTS:
                document[part] += [{"ruleset": name, **item} for item in found.get(part, ())]
        return document

    def _compare(self, pair: Pair) -> Document:
        if len({side.book.built_in.header["engine"] for side in (pair.old, pair.new)}) > 1:
            raise FourteenError(f"cannot compare {pair.old.book.name} with {pair.new.book.name}: dice are not cards")
        made = edits(pair)
        outcome = Search(pair, self.seed, self.tick).run(made)
        witnesses: dict[str, Document] = {}
        for causes, witness in outcome.witnesses:
            shown = witnesses.setdefault(repr(sorted(witness.items())), {"changes": [], **described(pair, witness)})
            shown["changes"] += [{"rule": edit.rule, **value} for edit in causes for value in _values(edit)]
        behaviour = "changed" if witnesses else "undecided" if outcome.differs else "same"
        rules = list(_rules(pair, made))
        return {
            "behaviour": behaviour,
            "rules": rules,
            "warnings": warnings(pair, made, rules, behaviour),
            "examples": list(_failing(pair)),
            "witnesses": list(witnesses.values()),
            "unwitnessed": [{"rule": edit.rule, **value} for edit in outcome.unwitnessed for value in _values(edit)],
            "effect": list(effects(pair, self.games, self.seed, self.tick)) if self.games else [],
        }


def _identity(side: Side) -> Document:
    return {"name": side.book.name, "built_in": side.tables.built_in, "version": side.version}


def _values(edit: Edit) -> Iterator[Document]:
    """A side that lacks the value has no key."""
    for name, old, new in leaves(edit.name, edit.old, edit.new):
        sides = {label: value for label, value in (("old", old), ("new", new)) if value is not ABSENT}
        yield {"name": name, **sides, **({"players": list(edit.players)} if edit.players else {})}


def _rules(pair: Pair, made: list[Edit]) -> Iterator[Document]:
    old, new = pair.old.book, pair.new.book
    if old.name == new.name and (title := wording.rewordings(old.header, new.header)):
        yield {"rule": "title", "status": "edited", "values": [], "wording": title, "notes": []}
    for rule in {**new.entries, **old.entries}:
        before, after = old.entries.get(rule, {}), new.entries.get(rule, {})
        found = {
            "values": [value for edit in made if edit.rule == rule for value in _values(edit)],
            "wording": wording.rewordings(before, after),
            "notes": wording.notes(before, after) if before and after else [],
        }
        if any(found.values()):
            yield {"rule": rule, "status": "edited" if before and after else "added" if after else "removed", **found}


def _failing(pair: Pair) -> Iterator[Document]:
    """The examples of NEW that fail, less those that failed before. Each variant has examples of its own."""
    former = {example.id: example for example in pair.old.examples}
    for example in () if pair.variants else pair.new.examples:
        reason = _failure(pair.new, example)
        if reason and not (example.id in former and _failure(pair.old, former[example.id])):
            yield {"example": example.id, "rules": list(example.written["rules"]), "reason": reason}


def _failure(side: Side, example: Example) -> str | None:
    try:
        example = seated(example, side.book, side.tables.sizes)
        players = players_of(example, side.book)
        as_case(example, as_written(example, side.book, players, {**example.options, **side.tables.settled(players)}))
    except (ContradictedError, SpecError) as error:
        return str(error).replace(f"{side.book.path}: ", "")
    return None
