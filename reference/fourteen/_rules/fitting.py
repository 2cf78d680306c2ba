"""Chooses what a rule says at one table: the latest text that fits the values, or else the values in plain words.

A text fits only where each value of its rule is quoted in it, or is as the text assumes. A built-in text lists what it
assumes. A house text assumes the values that its own file has.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fourteen._errors import SpecError
from fourteen._rules import needs
from fourteen._rules.conditions import Scope, meets, value_of
from fourteen._rules.option import Value
from fourteen._rules.rulebook import Entry, Rulebook
from fourteen._rules.wording import EFFECTS, quoted_in

if TYPE_CHECKING:
    from fourteen._rules.ruleset import RuleSet


class Text(NamedTuple):
    words: Mapping[str, str]
    assumes: Mapping[str, Any]
    house: Rulebook | None = None  # the house rules that wrote it


class Wording(NamedTuple):
    parts: list[Text | list[str]]  # texts, and the names of values to state in plain words
    how: Literal["written", "otherwise", "restated", "off"]


def wording(rules: "RuleSet", rule: str, skip: Collection[Rulebook] = ()) -> Wording:
    """`skip` are house rules whose texts are to be passed over."""
    scope, own = rules._scope(rule), own_values(rules, rule)
    houses = [house for house in rules._book.houses if house not in skip]
    spec = rules._book.built_in.entries.get(rule, {})
    leads = [*_house_texts(rules, rule, houses, of_choice=False)]
    choices = [*_house_texts(rules, rule, houses, of_choice=True)]
    if "text" in (case := _case(rules, spec)):
        choices.append(Text(case["text"], case.get("assumes", {})))
    choice = next((text for text in choices if _holds(text, scope)), None)
    unmet = needs.unmet(rules, rule)
    if spec and not unmet and (choice or not choices):
        leads.append(Text(spec.get("text", {}), spec.get("assumes", {})))
        leads += [Text(spec["otherwise"], {})] if "otherwise" in spec else []
    elif not spec and not leads and choice:  # its choices say it all
        leads.append(Text({}, {}, choice.house))
    for lead in leads:
        texts = [lead, choice] if choice else [lead]
        said = _spoken_of(rules, rule, texts)
        if _holds(lead, scope) and not any(_is_half_said(name, said, scope) for name in own):
            silent = [name for name in own if not _is_touched(name, said) and not _is_said_elsewhere(rules, rule, name)]
            if silent or lead.house is not leads[0].house or choice is not next(iter(choices), None):
                return Wording([*texts, silent], "restated")
            return Wording([*texts], "otherwise" if lead.words is spec.get("otherwise") else "written")
    kept = [choice] if choice and choice.house else []
    if unmet:
        own = [name for name in own if name not in _own(rules, spec) and not _is_said_elsewhere(rules, rule, name)]
    if rules._state(rule, own, "en") or (kept and not unmet):
        return Wording([own, *kept], "restated")
    return Wording([Text(needs.what_is_lacking(rules, rule), {})], "off")


def own_values(rules: "RuleSet", rule: str) -> list[str]:
    """The names of what a rule sets at this table. Its pattern goes by the rule's id."""
    return _own(rules, rules._book.entries[rule])


def _own(rules: "RuleSet", entry: Entry) -> list[str]:
    pattern = [entry["id"]] if "pattern" in entry else []
    return list(dict.fromkeys([*entry.get("set", ()), *_case(rules, entry).get("set", ()), *pattern]))


def _case(rules: "RuleSet", entry: Entry) -> Entry:
    """What an entry, or a file's part of one, has for the choice that this table made."""
    option = entry.get("option", {})
    if option.get("name") not in rules.options:
        return {}
    key = rules._book.options[option["name"]].case_name(rules.options[option["name"]])
    return option.get("values", {}).get(key) or {}


def watched(rules: "RuleSet", rule: str) -> set[str]:
    """All that a text of this rule might restate."""
    entry, spec = rules._book.entries[rule], rules._book.built_in.entries.get(rule, {})
    names = {*own_values(rules, rule), *entry.get("reads", ()), *spec.get("needs", ()), *spec.get("assumes", ())}
    names |= {f"plays.{name.partition('.')[0]}" for name in entry.get("set", ()) if "." in name}
    names |= {entry["option"]["name"]} - rules._book.own_options if "option" in entry else set()
    return _full_names(rules, rule, names | quoted_in(spec.get("text", {})))


def _house_texts(rules: "RuleSet", rule: str, houses: list[Rulebook], *, of_choice: bool) -> Iterator[Text]:
    """The latest first, each with what it takes for granted."""
    for house in houses:
        written: Entry = house.written.get(rule) or {}
        case = _case(rules, written)
        part = case if of_choice else written
        if "text" not in part:
            continue
        quoted = _full_names(rules, rule, quoted_in(part["text"]))
        # The author allowed for each choice that has a sentence, and for each option that the text quotes.
        free = quoted | ({written["option"]["name"]} if "text" in case else set())
        assumes = {}
        if then := table_of(type(rules), house, rules.players, {k: v for k, v in rules.options.items() if k in free}):
            sets = {**written.get("set", {}), **case.get("set", {})}
            overruled = {name: sets[name] for name in sets if then._values.rule.get(name, rule) != rule}
            names = watched(then, rule) if rule in then._book.entries else ()
            assumes = dict(_unquoted(names, quoted, {**then._scope(rule), **overruled}))
        assumes |= part.get("needs", {})
        yield Text(part["text"], {**assumes, **part.get("assumes", {})}, house)
        if "otherwise" in part:
            yield Text(part["otherwise"], assumes, house)


def table_of(kind: Any, book: Rulebook, players: int | None, options: Mapping[str, Value]) -> "RuleSet | None":
    """A file's own table, of this class, with those of the options that it allows. None if it cannot stand alone."""
    allowed = [(name, it) for name, it in options.items() if name in book.options and book.options[name].allows(it)]
    return _table(kind, book, players if players in book.by_players else None, tuple(allowed))


@lru_cache(maxsize=64)
def _table(kind: Any, book: Rulebook, players: int | None, options: tuple[tuple[str, Value], ...]) -> "RuleSet | None":
    try:
        sizes = kind(book, None, dict(options))._table_sizes if book.by_players and players is None else ()
        ordinary = next((size for size in sizes if size not in book.by_players), players)
        rules: RuleSet = kind(book, ordinary, dict(options))
    except SpecError:
        return None
    return rules


def _unquoted(names: Collection[str], quoted: set[str], scope: Scope) -> Iterator[tuple[str, Any]]:
    for name in names:
        value = value_of(name, scope)
        if _is_within(name, quoted):
            continue
        if isinstance(value, Mapping) and _is_touched(name, quoted):
            yield from _unquoted([f"{name}.{key}" for key in value], quoted, scope)
        else:
            yield name, value


def _spoken_of(rules: "RuleSet", rule: str, texts: list[Text]) -> set[str]:
    return _full_names(rules, rule, {name for text in texts for name in (*quoted_in(text.words), *text.assumes)})


def _full_names(rules: "RuleSet", rule: str, names: set[str]) -> set[str]:
    """Spells out the short names for a rule's own values and the parts of its pattern."""
    short = {"rule": own_values(rules, rule)}
    if "pattern" in rules._book.entries[rule]:
        short |= {key: [f"{rule}.{key}"] for key in ("when", *EFFECTS)}
        short["effects"] = [f"{rule}.{key}" for key in EFFECTS]
    return {full for name in names for full in short.get(name, [name])}


def _is_within(name: str, said: set[str]) -> bool:
    return any(f"{name}.".startswith(f"{each}.") for each in said)


def _is_touched(name: str, said: set[str]) -> bool:
    return any(f"{each}.".startswith(f"{name}.") for each in said)


def _is_half_said(name: str, said: set[str], scope: Scope) -> bool:
    """Whether the text speaks of a table, and not of some key that has an effect."""
    table = value_of(name, scope)
    if not isinstance(table, Mapping) or not _is_touched(name, said):
        return False
    return not all(_is_within(f"{name}.{key}", said) for key in table)


def _is_said_elsewhere(rules: "RuleSet", rule: str, name: str) -> bool:
    """A value that is set from another rule is still told by the built-in rule that has it."""
    return any(name in _own(rules, entry) for other, entry in rules._book.built_in.entries.items() if other != rule)


def _holds(text: Text, scope: Scope) -> bool:
    if any(value_of(name, scope) == [] for name in quoted_in(text.words)):  # it would leave a hole in the sentence
        return False
    return all(meets(name, wanted, scope) for name, wanted in text.assumes.items())
