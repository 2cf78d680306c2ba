"""Looks for a witness to each edit, within a budget of work that is the same on every machine."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from fourteen.engine import Value, values_of
from fourteen_kit.diff import positions
from fourteen_kit.diff.behaviour import SEATING
from fourteen_kit.diff.disagreement import Trial
from fourteen_kit.diff.edits import DOMAIN, Edit
from fourteen_kit.diff.pair import Pair, Setting
from fourteen_kit.diff.positions import Position
from fourteen_kit.diff.witness import Witness, shrunk
from fourteen_kit.generators.steering import Steering

BUDGET = 100_000  # units of `Trial.work` for one rule set, shared by its edits
_LEAST = 4_000  # for each edit, however many there are
_ENCORE = 4_000  # after a first witness, to come upon a plainer one
_SHRUNK = 3


@dataclass
class Outcome:
    witnesses: list[tuple[list[Edit], Witness]] = field(default_factory=list)
    unwitnessed: list[Edit] = field(default_factory=list)  # these may change behaviour; any others provably do not
    differs: bool = False  # whether the values in force differ at some table


class Search:
    def __init__(self, pair: Pair, seed: int, tick: Callable[[str], None] = lambda _: None) -> None:
        self.pair = pair
        self.seed = seed
        self.tick = tick
        self.left = BUDGET

    def run(self, edits: list[Edit]) -> Outcome:
        outcome, whole = Outcome(), Trial(self.pair, None)
        live = [setting for setting in self.pair.settings() if whole.table(setting)]
        outcome.differs = bool(live)
        entangled = []
        for index, edit in enumerate(edits):
            trial = Trial(self.pair, edit)
            tables = [setting for setting in live if trial.table(setting)] if edit.path[:1] != (DOMAIN,) else []
            witness = self._lone(self._lone_settings(edit))
            if witness := witness or (self._find(trial, tables, len(edits) - index) if tables else None):
                outcome.witnesses.append(([edit], witness))
            elif tables:
                outcome.unwitnessed.append(edit)
            elif trial.entangled:
                entangled.append(edit)
        # Some edits make sense, or have an effect, only together.
        if live and (entangled or (not outcome.witnesses and len(edits) != 1)):
            if witness := self._find(whole, live, 1):
                outcome.witnesses.append((entangled or outcome.unwitnessed or edits, witness))
                outcome.unwitnessed = outcome.unwitnessed if entangled else []
            else:
                outcome.unwitnessed += entangled
        if not outcome.witnesses and (witness := self._lone(self.pair.settings())):  # one side cannot seat it
            outcome.witnesses, outcome.unwitnessed = [(edits, witness)], []
        return outcome

    @cached_property
    def _examples(self) -> list[tuple[Position, tuple[str, ...]]]:
        return positions.of_examples(self.pair)

    def _find(self, trial: Trial, live: list[Setting], sharers: int) -> Witness | None:
        edit, pair = trial.edit, self.pair
        rng = Steering(f"{self.seed}/{edit and (edit.rule, edit.name)}")
        examples = sorted(self._examples, key=lambda example: not edit or edit.rule not in example[1])
        plain = [setting for setting in live if not setting.switched]
        stream: Iterable[Position | None] = positions.setups(pair, edit, plain or live[:3])
        if pair.shares_cards:
            stream = chain(stream, (each for each, _ in examples), positions.generated(pair, edit, live, rng))
        trial.work = 0
        found = self._first_few(trial, stream, max(_LEAST, self.left // sharers), _SHRUNK if sharers < 8 else 1)
        self.left -= trial.work
        return found

    def _first_few(self, trial: Trial, stream: Iterable[Position | None], budget: int, keep: int) -> Witness | None:
        hits, unplayable = [], list[Witness]()
        for position in stream:
            self.tick(self.pair.new.book.name)
            trial.work += 3
            if trial.work > budget:
                break
            if not position:
                continue
            setting, (rules, op, fields, answer) = position
            witness = Witness(setting, op, fields)
            if found := trial.disagreement(setting, witness.asked, {rules: answer.reply} if answer else {}):
                if found.state is not None:
                    moves = fields["moves"][: found.state + (found.field == "refused")]
                    witness = Witness(setting, op, {**fields, "moves": moves})
                hits.append((witness, rules, found))
                budget = min(budget, trial.work + (_ENCORE * 8 if setting.switched else _ENCORE) * keep // _SHRUNK)
                if op in ("deal", "dealer") or len(hits) > 20 * keep:
                    break
            elif not hits and not unplayable:
                setup = Witness(setting, op, {**fields, "moves": []}) if op == "play" else witness
                unplayable += [setup] * trial.sets_apart(setting, setup.asked)
        best = sorted(hits, key=lambda hit: hit[0].size)[:keep]
        return min([shrunk(trial, *hit) for hit in best] or unplayable, key=lambda each: each.size, default=None)

    def _lone(self, settings: Iterable[Setting]) -> Witness | None:
        """The first of these tables that only one side has."""
        for setting in settings:
            old, new = setting.under(self.pair.old), setting.under(self.pair.new)
            if (rules := old or new) and not (old and new):
                _, op, fields, _ = positions.first_position(rules)
                if "target" in fields:
                    fields["target"] = values_of(rules)["first_target"]
                return Witness(setting, op, fields)
        return None

    def _lone_settings(self, edit: Edit) -> Iterator[Setting]:
        old, new = self.pair.old, self.pair.new
        if edit.name in SEATING or (not edit.path and _sets_seating(edit)):
            sizes = sorted({*old.tables.sizes} ^ {*new.tables.sizes}, reverse=edit.name == "most_players")
            yield from (Setting(size, {}) for size in sizes)
        elif edit.path[:1] == (DOMAIN,):
            options = [side.book.options[edit.path[1]] for side in (old, new)]
            values: list[Value] = [value for each in options for value in (*each.values, *(each.bounds or ()))]
            yield from (Setting(size, {edit.path[1]: value}) for size in self.pair.sizes[:1] for value in values)


def _sets_seating(edit: Edit) -> bool:
    return any(isinstance(side, dict) and side.keys() & set(SEATING) for side in (edit.old, edit.new))
