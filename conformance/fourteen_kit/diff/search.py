"""Finds a witness to each edit: a small request that shows it. Its `options` name only what has to be switched."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest
from random import Random
from typing import cast

from fourteen import CardRules
from fourteen.engine import Rules, settings_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import Request, moved_to, new_request
from fourteen_kit.diff.behaviour import behaviour
from fourteen_kit.diff.edits import DOMAIN, Edit
from fourteen_kit.diff.pair import Pair, Seating
from fourteen_kit.diff.plan import SETUPS, Look, looks, seatings_at_stake
from fourteen_kit.diff.versions import Versions
from fourteen_kit.search.neighbours import fitted
from fourteen_kit.search.seeds import requests_of
from fourteen_kit.search.separate import separate
from fourteen_kit.search.shrink import shrink

BUDGET = 80_000  # in the units of `separate`, for one rule set, shared by its edits
_LEAST = 3_000  # for each edit, however many there are
_CONSIDERED = 40  # requests that show an edit
_SHRUNK = 3  # of those, the smallest
_MANY = 8  # edits
_FEW = 3  # switches. The examples of more would bury those of the edit


@dataclass
class Outcome:
    witnesses: list[tuple[list[Edit], Request]] = field(default_factory=list)
    unwitnessed: list[Edit] = field(default_factory=list)  # these may change behaviour; any others provably do not
    differs: bool = False  # whether the values in force differ at some table


class Search:
    def __init__(self, pair: Pair, seed: int, tick: Callable[[str], None] = lambda _: None) -> None:
        self.pair = pair
        self.seed = seed
        self.tick = tick
        self.left = BUDGET

    def run(self, edits: list[Edit]) -> Outcome:
        live = [seating for seating in self.pair.seatings() if self._versions(None, seating)]
        outcome, entangled, missed = Outcome(differs=bool(live)), [], {}
        for index, edit in enumerate(edits):
            tables = self._tables(edit, live)
            in_force = [seating for seating, versions in tables if versions.steps]
            witness = self._seated_by_one(seatings_at_stake(self.pair, edit))
            if witness := witness or (self._find(edit, in_force, len(edits) - index) if in_force else None):
                outcome.witnesses.append(([edit], witness))
            elif in_force:
                missed[edit] = in_force
            elif any(not versions.made and not versions.undone for _, versions in tables):
                entangled.append(edit)
        # Among many edits each gets a small share, so a hard one has a second try with some of what is left.
        for edit, in_force in missed.items():
            if len(edits) >= _MANY and (witness := self._find(edit, in_force, 2 + len(missed))):
                outcome.witnesses.append(([edit], witness))
            else:
                outcome.unwitnessed.append(edit)
        # Some edits make sense, or have an effect, only together.
        if live and (entangled or (not outcome.witnesses and len(edits) != 1)):
            if witness := self._find(None, live, 1):
                outcome.witnesses.append((entangled or outcome.unwitnessed or edits, witness))
                outcome.unwitnessed = outcome.unwitnessed if entangled else []
            else:
                outcome.unwitnessed += entangled
        if not outcome.witnesses and (witness := self._seated_by_one(self.pair.seatings())):
            outcome.witnesses, outcome.unwitnessed = [(edits, witness)], []
        return outcome

    def _tables(self, edit: Edit, live: list[Seating]) -> list[tuple[Seating, Versions]]:
        """Those that switch an option are built only if the edit is in force at no other."""
        tables: list[tuple[Seating, Versions]] = []
        for seating in live:
            if seating.switched and any(not each.switched and versions.steps for each, versions in tables):
                break
            if versions := self._versions(edit, seating):
                tables.append((seating, versions))
        return tables

    def _versions(self, edit: Edit | None, seating: Seating) -> Versions | None:
        """No edit stands for all together. None where the sides play alike, or the edit does not apply."""
        old, new = seating.under(self.pair.old), seating.under(self.pair.new)
        if not old or not new or behaviour(old) == behaviour(new):
            return None
        if not edit:
            return Versions(old, new, new, None)
        if edit.path[:1] == (DOMAIN,) or (edit.players and seating.players not in edit.players):
            return None
        return Versions(old, new, edit.grafted(old, new), edit.grafted(new, old))

    def _find(self, edit: Edit | None, live: list[Seating], sharers: int) -> Request | None:
        """`live` holds the tables at which the edit is in force."""
        rng = Random(f"{self.seed}/{edit and (edit.rule, edit.name)}")
        budget, spent = max(_LEAST, self.left // sharers), 0
        for look in looks(self.pair, edit, live, budget, rng):
            self.tick(self.pair.new.book.name)
            if shown := sorted(islice(self._showing(edit, look, rng), _CONSIDERED), key=_size):
                self.left -= spent + look.budget
                best = shown[: _SHRUNK if sharers < _MANY else 1]
                return min((self._shrunk(edit, look.seating, request) for request in best), key=_size)
            if look.ops != SETUPS:  # there are few of those, so they cost next to nothing
                spent += look.budget
            if spent >= budget:
                break
        self.left -= spent
        return self._played_by_one(edit, live[0])

    def _showing(self, edit: Edit | None, look: Look, rng: Random) -> Iterator[Request]:
        """Requests that the edit alone makes a difference to, and for which it is what parts the two sides."""
        versions = self._versions(edit, look.seating)
        if not versions:
            return
        if versions.difference(opening := _opening(versions.old)):
            yield opening
            return
        steps = versions.steps
        for before, after in steps:
            seeds = (fitted(versions.new, seed) for seed in self._seeds(edit, look.seating) if seed["op"] in look.ops)
            found = separate(before, after, seeds, rng, look.budget // len(steps), ops=look.ops)
            yield from filter(versions.difference, found)

    def _seeds(self, edit: Edit | None, seating: Seating) -> Iterator[Request]:
        """The examples of each side in turn. Those about the edit, or about what is switched, come first."""
        old, new = self.pair.old, self.pair.new
        about = [option.rule for name, option in new.book.options.items() if name in seating.switched]
        if edit:
            about = [*about, edit.rule] if len(about) <= _FEW else [edit.rule]
        sides = [old] if old.examples == new.examples else [old, new]
        requests = [requests_of(side.examples, side.book, about) for side in sides]
        return filter(None, chain.from_iterable(zip_longest(*requests)))

    def _shrunk(self, edit: Edit | None, seating: Seating, request: Request) -> Request:
        tables: dict[Rules, tuple[Seating, Versions]] = {}

        def seated(seatings: Iterable[Seating]) -> Iterator[Rules]:
            for each in seatings:
                if versions := self._versions(edit, each):
                    rules = max((versions.old, versions.new), key=lambda side: len(moved_to(side, request)))
                    tables[rules] = each, versions
                    yield rules

        def whole(case: Case) -> Request:
            """A hand is shrunk under the side that reads more of it. It keeps the fields that only the other reads."""
            return {**request, **case.request}

        # One pass sheds most switches. The shrinker would seat a table for each of them at every step.
        for name in list(seating.switched):
            fewer = seating.without(name)
            if (versions := self._versions(edit, fewer)) and versions.shows(request):
                seating = fewer
        (rules,) = seated([seating])
        smallest = shrink(
            Case.of(rules, moved_to(rules, request)),
            lambda case: tables[case.rules][1].shows(whole(case)),
            lambda rules: seated(tables[rules][0].plainer(self.pair.sizes)),
        )
        return tables[smallest.rules][0].asking(whole(smallest))

    def _played_by_one(self, edit: Edit | None, seating: Seating) -> Request | None:
        """A position that only one side can be put in. That is a witness of last resort."""
        versions = self._versions(edit, seating)
        for seed in self._seeds(edit, seating):
            start: Request = {**seed, "moves": []} if "moves" in seed else seed
            if versions and (self.pair.shares_cards or seed["op"] in SETUPS) and versions.only_one_plays(start):
                return seating.asking(start)
        return None

    def _seated_by_one(self, seatings: Iterable[Seating]) -> Request | None:
        """The opening at the first of these tables that only one side has."""
        for seating in seatings:
            old, new = seating.under(self.pair.old), seating.under(self.pair.new)
            if (rules := old or new) and not (old and new):
                opening = _opening(rules)
                if not isinstance(rules, CardRules):
                    opening["target"] = settings_of(rules).first_target
                return seating.asking(opening)
        return None


def _opening(rules: Rules) -> Request:
    """A dice game with no target given starts on the first target of its rules, which nothing else can show."""
    if isinstance(rules, CardRules):
        return new_request(rules, "deal")
    return cast(Request, {**new_request(rules, "play"), "target": None, "scores": [0] * rules.players, "moves": []})


def _size(request: Request) -> tuple[int, ...]:
    clutter = len(request.get("stock", ())) + len(request.get("piao", ()))
    clutter += len(request.get("melds", ())) + len(request.get("aside", ()))
    return len(request["options"]), "moves" in request, len(request.get("moves", ())), request["players"], clutter
