"""Checks one rule set: its wording, its values, its examples, and a few games."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import islice

from fourteen import CardRules, SpecError
from fourteen.engine import (
    Catalog,
    Mistake,
    Rulebook,
    Rules,
    Values,
    extend,
    resolve,
    table_sizes,
    unplayable,
    unsupported,
)
from fourteen_kit.examples import files
from fourteen_kit.examples.files import Example
from fourteen_kit.lint import cards, dice, examples, options, patterns, texts, trial, unplayed
from fourteen_kit.lint.findings import Checked, Findings


def check_ruleset(book: Rulebook, spec: Catalog, given: list[Example], findings: Findings, *, whole: bool) -> None:
    """Unless `whole`, only the examples are checked."""
    checked = Checked(book.name, book.path)
    findings.rulesets.append(checked)
    paths = tuple(f"{file.path}:" for file in book.files)
    misread = [mistake for mistake in findings.misread if mistake.where.startswith(paths)]
    shown = [*files.of_rulebook(book), *given]
    found = [*examples.miswritten(book, shown)]
    senseless = list(_senseless(book, spec)) if whole else []
    if whole:
        findings.doubtful += options.taken_names(book)
        found += [*texts.check(book), *senseless, *examples.lacking(book, shown, checked)]
    # A rule that has lost a part to the schema would be blamed again for lacking it.
    damaged = {mistake.subject for mistake in misread if mistake.subject}
    fresh = (each for each in found if not damaged & {each.subject, each.subject.rpartition(".")[0]})
    findings.senseless += map(book.placed_in_house_file, fresh)
    tables = _tables(book, spec)
    if not tables or (damaged and not book.extended):
        checked.notes.append("its examples and games wait until the problems in its rules are mended")
        return
    findings.senseless += examples.failing(book, shown, checked, superseding=not misread and not senseless)
    if whole and not senseless:
        findings.doubtful += options.without_effect(book, tables)
        findings.doubtful += unplayed.check(book, tables)
        if card_tables := [rules for rules in tables if isinstance(rules, CardRules)]:
            findings.doubtful += patterns.overpaying(card_tables)
        if any(example.book in (None, book) for example in shown):  # house rules need no examples
            findings.doubtful += options.unshown_values(book, shown)
        findings.senseless += [mistake for rules in tables for mistake in trial.play(rules, checked)]


def _tables(book: Rulebook, spec: Catalog) -> list[Rules]:
    """Each size of table that may play differently. None, if the rules cannot be played."""
    if any(unsupported(book, spec.rulebooks())):
        return []
    try:
        usual = resolve(book, None, {})
        sizes = table_sizes(usual) if isinstance(usual, CardRules) else [usual.players, *book.by_players]
        return [resolve(book, size, {}) for size in table_sizes(usual) if size in sizes]
    except SpecError:
        return []


def _senseless(book: Rulebook, spec: Catalog) -> Iterator[Mistake]:
    """The engines stop at the first value that they cannot take, so the rule with it is set aside to reach the next."""
    mistakes = list(unplayable(book, spec))
    yield from mistakes
    defaults = {name: option.default for name, option in book.options.items()}
    if not any(unsupported(book, spec.rulebooks())):
        with suppress(SpecError):  # which is among the mistakes above
            values = Values(book, {**defaults, **book.house_options(0)})
            yield from (cards if book.header["engine"] == "cards" else dice).check(values)
    tables = _tables(book, spec)
    if card_tables := [rules for rules in tables if isinstance(rules, CardRules)]:
        yield from patterns.never_met(card_tables)
    for rules in card_tables:
        yield from cards.out_of_reach(rules)
    # Smaller tables may have less to score, and would only say the same with another figure.
    yield from islice((mistake for rules in reversed(card_tables) for mistake in patterns.fan_out_of_reach(rules)), 1)
    if not tables and (rest := _without(book, mistakes)):
        yield from _senseless(rest, spec)


def _without(book: Rulebook, mistakes: list[Mistake]) -> Rulebook | None:
    file = copy(book.files[-1])
    places = [mistake.where.rpartition(":") for mistake in mistakes]
    lines = [int(line) for path, _, line in places if path == str(file.path)]
    rules = file.get("rules", [])
    faulty = {max((rule.line for rule in rules if rule.line <= line), default=0) for line in lines} - {0}
    if not faulty or not book.extended or not book.parent:
        return None
    file["rules"] = [rule for rule in rules if rule.line not in faulty]
    return extend(book.parent, file, house=True, report=lambda _: None)
