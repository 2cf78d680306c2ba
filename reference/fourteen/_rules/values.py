"""The numbers and tables in force, each with the rule that sets it. This is all that an engine sees."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

from fourteen._files import schemas
from fourteen._files.mistakes import Mistake, refuse, unknown_name
from fourteen._files.strict_yaml import Block
from fourteen._rules.option import Value
from fourteen._rules.released import released_names
from fourteen._rules.rulebook import Entry, Rulebook
from fourteen_words import labelled, say

S = TypeVar("S")

# Where two values clash, the mistake lies with the one that was written last.
_DECK = ("kinds", "copies", "suits", "jokers")
_WEIGHED_AGAINST = {
    "dealer_cards": ("other_cards", "small_hand_cards", *_DECK, "table_sizes", "smaller_tables"),
    "special_cards": _DECK,
    "card_values": ("kinds",),
    "card_points": ("red_pips", "kinds"),
    "jokers": ("special_cards",),
    "lowest_target": ("highest_target",),
    "fewest_kept": ("most_kept",),
    "fewest_players": ("most_players",),
}
_FIXES = {
    "dealer_cards": say("deal fewer cards, seat fewer players, or add copies to the deck"),
    "special_cards": say("name only cards of the deck in special_cards"),
    "card_values": say("write the whole table, since it replaces the inherited one"),
    "card_points": say("write the whole table, since it replaces the inherited one"),
    "jokers": say("add JOKER to special_cards, or set the option jokers to 0"),
    "lowest_target": say("lower lowest_target, or raise highest_target"),
    "fewest_kept": say("lower fewest_kept, or raise most_kept"),
    "fewest_players": say("lower fewest_players, or raise most_players"),
}


class Values(dict[str, Any]):
    def __init__(self, book: Rulebook, options: Mapping[str, Value]) -> None:
        super().__init__()
        self.book = book
        self.rule: dict[str, str] = {}
        ranks: dict[str, tuple[int, bool]] = {}
        # Among equals house rules come last, so that a new one can take over a value.
        for entry in sorted(book.entries.values(), key=lambda entry: entry["basis"] == "house"):
            for choice, values in _set_by(book, entry, options):
                for name, value in values.items():
                    rank = book.precedence.get((entry["id"], choice, name), (0, False))
                    if rank >= ranks.get(name, rank):
                        self[name], self.rule[name], ranks[name] = value, entry["id"], rank
        for name in book.own_options:
            self[name], self.rule[name] = options[name], book.options[name].rule
        # The spec's values whose names the house rules have taken. The engine and the spec's rules still see these.
        self.hidden: dict[str, Any] = {}
        for rule, entry in book.built_in.entries.items() if book.own_options else ():
            for name in book.own_options.intersection(entry.get("set", ())):
                self.hidden[name] = self._follow(entry["set"][name], rule)
        tables = {name: value for name, value in self.items() if isinstance(value, dict)}
        self.update({name: self._follow(table, self.rule[name]) for name, table in tables.items()})
        self.patterns: dict[str, Any] = {
            rule: self._follow(entry["pattern"], rule) for rule, entry in book.entries.items() if "pattern" in entry
        }

    def __missing__(self, name: str) -> NoReturn:
        where = self.book.where_value("stages") if name.partition(".")[0] in self.get("stages", ()) else ""
        problem = say("no rule sets the value {name}, which these rules need", name=name)
        is_value = "." in name or name in schemas.schema("rules")["$defs"]["values"]["properties"]
        fix = (
            say("add `set: {{{name}: ...}}` to a rule", name=name)
            if is_value
            else say("give a rule an `option:` named {name}", name=name)
        )
        refuse(Mistake(where or self.book.where_file(), problem, fix, name))

    def into(self, settings: type[S], **derived: Any) -> S:
        """An engine's settings. Each field that is not derived takes the value of the same name."""
        given = self.for_engine()
        named = {
            field.name: given[field.name] if field.name in given else self.__missing__(field.name)
            for field in fields(settings)  # type: ignore[arg-type]
            if field.name not in derived and (field.name in given or field.default is MISSING)
        }
        return settings(**named, **derived)

    def for_engine(self) -> dict[str, Any]:
        return {name: value for name, value in self.items() if name not in self.book.own_options} | self.hidden

    def hidden_for(self, rule: str) -> dict[str, Any]:
        """The values that this rule sees in place of the house's own."""
        return {} if self.book.entries[rule]["basis"] == "house" else self.hidden

    def idle(self, settings: type) -> set[str]:
        """The names that the engine would play the same without: it does not read them, or it assumes their value."""
        defaults = {field.name: field.default for field in fields(settings)}
        # The engine also reads some of these, and each stage's, without a field.
        released = released_names(self.book.built_in.header["engine"])
        unread = {name for name in self if name not in defaults and name not in released and "." not in name}
        return unread | {name for name, value in self.for_engine().items() if defaults.get(name, MISSING) == value}

    def require(self, *names: str) -> None:
        for name in names:
            if name not in self:
                self.__missing__(name)

    def reject(self, name: str, problem: str) -> NoReturn:
        """Stops at a value, or at the pattern of a rule, that makes no sense. A fix may follow a semicolon."""
        rule = self.rule.get(name, name)
        problem, _, fix = problem.partition("; ")
        if name in self:
            where = self.book.where_value(name, *_WEIGHED_AGAINST.get(name, ()))
        else:
            where = self.book.where(rule, "pattern")
        refuse(Mistake(where, labelled(rule, problem), fix or _FIXES.get(name, say("correct it, or remove it")), rule))

    def _follow(self, value: Any, rule: str) -> Any:
        """Replaces each `{value: name}` with the value of that name."""
        if not isinstance(value, dict):
            return value
        if value.keys() != {"value"}:
            return {key: self._follow(item, rule) if isinstance(item, dict) else item for key, item in value.items()}
        if value["value"] not in self:
            where = value.where() if isinstance(value, Block) else self.book.where(rule)
            refuse(unknown_name(where, say("value"), value["value"], self, rule))
        return self.hidden_for(rule).get(value["value"], self[value["value"]])


def _set_by(book: Rulebook, entry: Entry, options: Mapping[str, Value]) -> Iterator[tuple[str | None, Any]]:
    """The value of a rule's option, what that choice sets, and what the rule itself sets."""
    if "option" in entry:
        option = book.options[entry["option"]["name"]]
        chosen = options[option.name]
        yield "", {option.name: chosen}
        yield option.case_name(chosen), option.case(chosen).get("set", {})
    yield None, entry.get("set", {})


@lru_cache(maxsize=32)  # every table of a rulebook asks for them
def default_values(book: Rulebook) -> Values:
    return Values(book, {name: option.default for name, option in book.options.items()})
