"""What house rules say that the engine does not play, and what they have dropped."""

from collections.abc import Iterator
from typing import Any

from fourteen._rules.conditions import value_of
from fourteen._rules.fitting import Text, table_of, watched, wording
from fourteen._rules.needs import is_idle_pattern
from fourteen._rules.rulebook import Rulebook
from fourteen._rules.ruleset import Rule, RuleSet
from fourteen._rules.support import cited_rules
from fourteen._rules.wording import in_language, phrases, quoted_in, run_on


def unread_options(book: Rulebook) -> list[str]:
    """The house's own options that set no value, and that no value or pattern refers to."""
    parts = [entry.get(key) for entry in book.entries.values() for key in ("set", "pattern", "option")]
    referred_to = set(_references(parts))
    return [
        name
        for name in sorted(book.own_options - referred_to)
        if not any(case.get("set") for case in book.options[name].cases.values())
    ]


def _references(node: Any) -> Iterator[Any]:
    if isinstance(node, dict) and isinstance(node.get("value"), str):
        yield node["value"]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _references(child)


def only_words(rules: RuleSet, rule: str) -> list[Rulebook]:
    """The house rules that give this rule its text here, and change nothing that it is about."""
    houses = {part.house: None for part in rules._wording(rule).parts if isinstance(part, Text)}
    return [house for house in houses if house and not _changes_play(type(rules), house, rule)]


def _changes_play(kind: type[RuleSet], house: Rulebook, rule: str) -> bool:
    written, unread = house.written[rule], unread_options(house)
    assert house.parent
    option = written.get("option", {})
    if option and option["name"] not in (*house.parent.options, *unread):
        return True
    if any(case.get("set") for case in option.get("values", {}).values()):
        return True
    for players in (None, *house.by_players):
        before, after = (table_of(kind, book, players, {}) for book in (house.parent, house))
        if not before or not after:
            return True
        is_new = rule not in house.parent.entries
        if is_new and rule in cited_rules(after._values):
            return True
        names = (watched(after, rule) | quoted_in(written.get("text", {}))) - {*unread}
        if is_new and is_idle_pattern(after, rule):
            names -= {rule}
        if any(value_of(name, before._known) != value_of(name, after._known) for name in names):
            return True
    return False


def caveat(rules: RuleSet, rule: str, lang: str) -> str:
    """For a rule that the engine does not enforce, says so, and what it plays in its place. Otherwise empty."""
    book = rules._book
    if book.entries[rule]["basis"] != "house":
        return ""
    skip = only_words(rules, rule)
    if not skip and book.entries[rule].get("option", {}).get("name") not in unread_options(book):
        return ""
    mark = in_language(phrases()["unenforced"], lang)
    played = wording(rules, rule, skip)
    text = rules.rules[rule]._render(played, lang)
    if text in (rules.rules[rule].text(lang), in_language(phrases()["off"], lang)):
        return mark
    return run_on([mark, in_language(phrases()["unenforced/played"], lang).format(text=text)], lang)


def dropped(rules: RuleSet) -> list[Rule]:
    """The rules that house rules omit, each as it last stood."""
    found: dict[str, Rule] = {}
    for house in reversed(rules._book.houses):
        omitted = house.files[-1].get("omit", ())
        if omitted and house.parent and (before := table_of(type(rules), house.parent, rules.players, {})):
            found |= {rule: before.rules[rule] for rule in omitted if rule in before.rules}
        found = {rule: was for rule, was in found.items() if rule not in rules.rules or rule not in house.written}
    return list(found.values())
