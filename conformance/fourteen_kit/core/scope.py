"""What is checked of one rule set: the rules that the user chose, as far as the adapter declares them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from fourteen import SpecError
from fourteen.engine import Rules, Value, no_such_option, spelling, unknown
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import OPERATIONS, SCORE_PARTS, Message
from fourteen_kit.core.payouts import overpays
from fourteen_kit.core.tables import Options, Tables, seat
from fourteen_kit.core.text import spans
from fourteen_words import listed, noted, say

UNDECLARED_VALUE = say("an option value that is not declared")
_MOST_LISTED = 6  # options in one note
_MOST_TRIED = 20  # numbers of a declared range. Of a wider one, only some are tried


class Declaration(NamedTuple):
    """What an adapter says that it can do, for one rule set."""

    features: list[str]
    players: list[int] | None
    fixed: Options
    options: Mapping[str, list[Any] | range]
    short_stock: bool
    any_dealer: bool = False


def everything(tables: Tables) -> Declaration:
    """The declaration of an adapter that can do it all."""
    options = {name: option.values for name, option in tables.book.built_in.options.items()}
    return Declaration([*OPERATIONS, *SCORE_PARTS], None, {}, options, True)


class Scope:
    def __init__(self, tables: Tables, declared: Declaration) -> None:
        """Raises SpecError if the adapter fixes an option that does not exist."""
        self.tables = tables
        self.book = tables.book
        self.name = tables.book.name
        self.not_checked: list[str] = []
        self.withheld = 0  # cases that would pay too much
        for name, value in declared.fixed.items():
            self.book.check_option(name, value)
        self.declared = declared
        self.fixed = declared.fixed
        self.short_stock = declared.short_stock
        self.sizes = [size for size in tables.sizes if declared.players is None or size in declared.players]
        offered = replies.features(seat(self.book, None, tables.settings))
        self.features = [feature for feature in offered if feature in declared.features]
        self.undeclared = [feature for feature in offered if feature not in self.features]
        self.operations = [op for op in OPERATIONS if op in self.features and self.sizes]
        self.any_dealer = declared.any_dealer and "hand" in offered  # dice have no dealer
        self.ranges = self._ranges(declared)
        self.switches = self._switches(declared)
        self._note_gaps(declared, offered)

    def pinned(self, players: int) -> dict[str, Value]:
        """The options that hold in every case at this table. The user's word outranks the adapter's."""
        return {**self.fixed, **self.tables.settled(players)}

    def rules(self, players: int, switched: Options | None = None) -> Rules:
        return seat(self.book, players, {**(switched or {}), **self.pinned(players)})

    def switched(self, rules: Rules) -> dict[str, Value]:
        """The options that a case asks the adapter to switch."""
        pinned, options = self.pinned(rules.players), self.book.options
        return {
            name: value
            for name, value in rules.options.items()
            if name not in pinned and value != options[name].default
        }

    def plainer(self, rules: Rules) -> Iterator[Rules]:
        """The same table with no option switched, with one option fewer, and with fewer players."""
        switched = self.switched(rules)
        if len(switched) > 1:
            yield self.rules(rules.players)
        for name in switched:
            yield self.rules(rules.players, {other: value for other, value in switched.items() if other != name})
        below = [size for size in self.sizes if size < rules.players]
        steps = [below[-(1 << power)] for power in reversed(range(len(below).bit_length()))]  # for a large table
        yield from (self.rules(size, switched) for size in dict.fromkeys([*below[:3], *steps]))

    def undeclared_values(self, rules: Rules) -> set[tuple[str, Value]]:
        return {
            (name, value)
            for name, value in self.switched(rules).items()
            if value not in self.switches.get(name, ()) and value not in self.ranges.get(name, ())
        }

    def obstacle(self, case: Case) -> str | None:
        """Why this adapter cannot be sent the case."""
        if case.op not in self.features:
            return say("an operation that is not declared")
        if case.rules.players not in self.sizes:
            return say("a table size that is not declared")
        if self.undeclared_values(case.rules):
            return UNDECLARED_VALUE
        if "dealer_seat" in case.request and not self.any_dealer:
            return say("a dealer_seat, although any_dealer is not declared")
        return say("a short stock") if case.has_short_stock and not self.short_stock else None

    def withholds(self, reply: Message) -> bool:
        """Whether the request that calls for this reply is kept back. Whatever sends a request asks this first."""
        if is_too_large := overpays(reply):
            self.withheld += 1
        return is_too_large

    def _ranges(self, declared: Declaration) -> dict[str, range]:
        """The declared ranges, cut down to the numbers that their options may have."""
        ranges = {}
        for name, numbers in declared.options.items():
            option = self.book.built_in.options.get(name)
            if isinstance(numbers, range) and option and option.bounds and name in self.book.options:
                ranges[name] = range(max(numbers.start, option.bounds[0]), min(numbers.stop, option.bounds[1] + 1))
        return ranges

    def _tried(self, name: str, declared: range) -> list[int]:
        """Every number of a short range. Of a wide one, its ends and the numbers that the spec finds worth trying."""
        numbers = self.ranges.get(name)
        if not numbers:
            return [declared.start]  # for the note on why the option cannot have it
        if len(numbers) <= _MOST_TRIED:
            return list(numbers)
        return sorted({numbers[0], numbers[-1], *(each for each in self.book.options[name].probe if each in numbers)})

    def _switches(self, declared: Declaration) -> dict[str, list[Value]]:
        switches: dict[str, list[Value]] = {}
        for name, values in declared.options.items():
            for value in self._tried(name, values) if isinstance(values, range) else values:
                try:
                    self.book.built_in.check_option(name, value)
                    self.book.check_option(name, value)
                except SpecError as error:
                    self.not_checked.append(say("a declared option: {fault}", fault=self._objection(name, error)))
                    continue
                free = any(name not in self.pinned(size) for size in self.sizes)
                if free and value != self.book.options[name].default and value not in switches.get(name, ()):
                    switches.setdefault(name, []).append(value)
        return switches

    def _objection(self, name: str, error: SpecError) -> str:
        """Without the rule set's name, which stands beside the note."""
        is_unknown = str(error).startswith(f"{self.name}: ")
        return no_such_option(name, [self.book]) if is_unknown else str(error)

    def _note_gaps(self, declared: Declaration, offered: list[str]) -> None:
        notes = self.not_checked
        known = (*OPERATIONS, *SCORE_PARTS)
        notes += [unknown(say("feature"), feature, known) for feature in declared.features if feature not in known]
        if self.undeclared:
            notes.append(say("features that are not declared: {undeclared}", undeclared=listed(self.undeclared)))
        if unseated := [size for size in self.tables.sizes if size not in self.sizes]:
            notes.append(say("table sizes that are not declared: {unseated}", unseated=spans(unseated)))
        if not self.short_stock and "deal" in offered:
            notes.append(say("setups with a short stock"))
        for name, numbers in self.ranges.items():
            if len(numbers) > _MOST_TRIED and name in self.switches:
                tried = listed(map(spelling, self.switches[name]))
                notes.append(
                    say(
                        "most of the declared range of {name}, from which cases are generated for {tried}",
                        name=name,
                        tried=tried,
                    )
                )
        partly, unswitched = [], []
        for name, option in self.book.built_in.options.items():
            if any(name not in self.pinned(size) for size in self.sizes):
                values = [
                    value
                    for value in option.named_values
                    if value not in (option.default, *self.switches.get(name, ()))
                ]
                if name not in self.switches:
                    unswitched.append(name)
                elif values:
                    partly.append(noted(name, listed(map(spelling, values))))
        if options := [*partly, *unswitched]:
            shown = max(_MOST_LISTED, len(partly))  # a value that was left out of a declared option is easily missed
            named = listed(options)
            if len(options) > shown + 1:
                named = say(
                    "{some} and {count} more, which `fourteen rules {ruleset}` lists",
                    some=listed(options[:shown]),
                    count=len(options) - shown,
                    ruleset=self.tables.built_in,
                )
            notes.append(say("other values of the options {options}", options=named))
        self.not_checked = list(dict.fromkeys(notes))
