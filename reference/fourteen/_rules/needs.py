"""Why a rule is off at a table, and which options would turn it on."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from fourteen._rules.conditions import meets, value_of
from fourteen._rules.facts import OPTIONS_BEHIND
from fourteen._rules.option import Option, Value
from fourteen._rules.wording import phrases, quoted_in

if TYPE_CHECKING:
    from fourteen._rules.ruleset import RuleSet

_BONUS = "bonus"  # what every pattern needs: some effect


def unmet(rules: "RuleSet", rule: str) -> list[str]:
    """What a built-in rule needs and this table lacks."""
    entry, spec = rules._book.entries[rule], rules._book.built_in.entries.get(rule, {})
    if "pattern" in entry and is_idle_pattern(rules, rule) and "pattern" in spec:
        return [_BONUS]
    if entry.get("pattern", {}).get("when") != spec.get("pattern", {}).get("when"):  # it is about another hand
        return []
    return [name for name, wanted in spec.get("needs", {}).items() if not meets(name, wanted, rules._scope(rule))]


def is_idle_pattern(rules: "RuleSet", rule: str) -> bool:
    """It has no effect, and no other pattern builds on it."""
    built_on = (pattern["when"].get("meets") for pattern in rules._values.patterns.values())
    return list(value_of(rule, rules._known) or ()) == ["when"] and rule not in built_on


def what_is_lacking(rules: "RuleSet", rule: str) -> Mapping[str, str]:
    """What a rule that is off says: the sentence of the choice that turned it off, or a phrase."""
    for name in unmet(rules, rule):
        if option := _option(rules, name):
            case = option.case(rules.options[name])
        else:
            case = rules._book.built_in.entries[rule].get("held", {}).get(name, {})
        if "text" in case:
            return dict(case["text"])
        if f"no/{name}" in phrases() and (name == _BONUS or not value_of(name, rules._scope(rule))):
            return phrases()[f"no/{name}"]
    return phrases()["off"]


def waking(rules: "RuleSet", rule: str) -> dict[str, Value]:
    """Options that supply what the rule lacks, as far as options can."""
    entry, found = rules._book.entries[rule], {}
    for name in unmet(rules, rule):
        behind = [entry.get("option", {}).get("name", "")] if name == _BONUS else OPTIONS_BEHIND.get(name, [name])
        if option := next(filter(None, (_option(rules, each) for each in behind)), None):
            wanted = entry["needs"][name] if option.name == name else {"not": rules.options[option.name]}
            fitting = [it for it in _likeliest(rules, option) if meets(option.name, wanted, {option.name: it})]
            if fitting:
                found[option.name] = fitting[0]
    return found


def options_turning(rules: "RuleSet", rule: str) -> set[str]:
    """The options that turn a rule on or off, or that fill in one of its lists."""
    entry = rules._book.entries[rule]
    names = {*entry.get("needs", ()), *entry.get("assumes", ()), *quoted_in(entry.get("text", {}))}
    return {each for name in names for each in OPTIONS_BEHIND.get(name, [name]) if _option(rules, each)}


def _option(rules: "RuleSet", name: str) -> Option | None:
    return None if name in rules._book.own_options else rules._book.options.get(name)


def _likeliest(rules: "RuleSet", option: Option) -> list[Value]:
    """An option's values, with those of its rule's rival first."""
    ways = (way for way in rules._book.entries[option.rule].get("declare", ()) if isinstance(way, Mapping))
    return [*(way["options"][option.name] for way in ways if option.name in way.get("options", ())), *option.values]
