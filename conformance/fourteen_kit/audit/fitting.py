"""Finds the rules that a sample of games is consistent with: options, changes to patterns, or a named table."""

from typing import NamedTuple

from fourteen_kit.audit.sample import Sample, SampleFitting, changes
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.alike import alike
from fourteen_kit.identify.edits import Edit
from fourteen_kit.identify.unknowns import Guess
from fourteen_kit.identify.words import setting
from fourteen_words import listed

_ROUNDS = 4


class Fitted(NamedTuple):
    change: Guess  # to the rules that the games were audited under
    table: str | None
    beyond: Guess  # what differs from the table, or else the whole change
    words: str


AS_AUDITED = Fitted({}, None, {}, "")


def fit(sample: Sample, so_far: Fitted, news: list[int]) -> Fitted:
    """`news` are the games that have come to speak against the rules found so far."""
    tables, start = _named_tables(sample), sample.declared | so_far.change
    guess = _without_needless(sample, _climbed(sample, start, news, list(tables.values())), sample.declared)
    choices: list[tuple[Guess, str | None]] = [(guess, None)]
    for name, table in tables.items() if guess != sample.declared else ():
        for rival in (table, table | changes(guess, sample.declared)):
            if sample.playable(rival) and sample.cost(rival, sample.cost(guess)) <= sample.cost(guess):
                choices.append((_without_needless(sample, rival, table), name))
                break

    def length(guess: Guess, table: str | None) -> int:
        return len(changes(guess, tables[table])) + 1 if table else len(changes(guess, sample.declared))

    guess, table_name = min(choices, key=lambda choice: (sample.cost(choice[0]), length(*choice)))
    if so_far.change and sample.cost(guess) >= sample.cost(start):
        return so_far
    origin = tables[table_name] if table_name else sample.declared
    guess = _with_nearest_numbers(sample, guess, origin)
    beyond = changes(guess, origin)
    words = [*filter(None, [table_name]), *(setting(sample.unknowns[name], value) for name, value in beyond.items())]
    return Fitted(changes(guess, sample.declared), table_name, beyond, listed(words))


def _named_tables(sample: Sample) -> dict[str, Guess]:
    """Those that seat these games. They are no help to someone who has given house rules."""
    if sample.scope.book.extended:
        return {}
    sizes, free = {record.rules.players for record in sample.records}, {each.name for each in sample.free}
    return {
        name: sample.declared | {key: value for key, value in sample.unknowns.of_table(table).items() if key in free}
        for name, table in sample.unknowns.tables.items()
        if sizes <= set(Tables(table).sizes)
    }


def _climbed(sample: Sample, guess: Guess, news: list[int], tables: list[Guess]) -> Guess:
    fitting = SampleFitting(sample)
    for table in tables:
        if sample.playable(table) and sample.cost(table, sample.cost(guess) // 2) < sample.cost(guess) / 2:
            guess = table
    guess = fitting.improved(guess, sample.free, news)
    for _ in range(_ROUNDS):
        before = guess
        guess = fitting.improved(guess, sample.free)
        if guess == before and fitting.failures(guess):
            guess = fitting.improved_jointly(guess, sample.free, [])
        if guess == before:
            break
    return guess


def _without_needless(sample: Sample, guess: Guess, origin: Guess) -> Guess:
    """Some edit will explain almost any one wrong score, so an edit needs two games to speak for it."""
    for name in reversed(changes(guess, origin)):
        rival = guess | {name: origin[name]}
        limit = sample.cost(guess) + (1 if isinstance(sample.unknowns[name], Edit) else 0)
        if sample.playable(rival) and sample.cost(rival, limit) <= limit:
            guess = rival
    return guess


def _with_nearest_numbers(sample: Sample, guess: Guess, origin: Guess) -> Guess:
    """A log shows only that a minimum is at most some number. Of those that fit, the nearest to the usual one."""
    for name in changes(guess, origin):
        if type(guess[name]) is int and type(usual := origin[name]) is int:
            numbers = alike(sample, guess, sample.unknowns[name]).numbers
            nearest = guess | {name: min(max(usual, numbers[0]), numbers[-1])}
            if sample.cost(nearest) <= sample.cost(guess):
                guess = nearest
    return guess


def unsettled(sample: Sample, fitted: Fitted) -> list[str]:
    """The options of which some other value suits the sample as well."""
    guess = sample.declared | fitted.change
    cost, found = sample.cost(guess), []
    for option in sample.free:
        if not isinstance(option, Edit):
            now = guess[option.name]
            near = [now - 1, now + 1] if type(now) is int else option.probe[-1:]
            values = (each for each in (*option.named_values, *near) if each != now and option.allows(each))
            rivals = (guess | {option.name: value} for value in values)
            if any(sample.playable(rival) and sample.cost(rival, cost) <= cost for rival in rivals):
                found.append(option.name)
    return found
