"""Refuses house rules that the engine could not play or explain, although they fit the schema."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from fourteen._files import schemas
from fourteen._files.mistakes import Mistake
from fourteen._files.strict_yaml import spelling
from fourteen._rules.option import Option
from fourteen._rules.rulebook import Entry, Rulebook
from fourteen_words import either, say

# The rules that an engine cites once a value is set. A game that lacks them cannot borrow the value alone.
_CITES = {
    "small_hand_seat": ("small-hand/seat", "small-hand/draw", "small-hand/turn", "small-hand/claims"),
    "small_hand_cards": ("small-hand/seat",),
    "small_hand_turn": ("small-hand/turn",),
    "special_cards": ("special/steal", "special/at-once", "special/order", "special/flipped", "special/no-group"),
    "min_points": ("points/minimum", "points/dealer-minimum", "points/inclusive", "points/count"),
    "dealer_min_points": ("points/dealer-minimum",),
    "card_points": ("points/count",),
    "set_floor": ("points/set-floor",),
    "aside_points": ("points/aside",),
    "identical_sevens": ("group/identical-sevens",),
    "piao_times": ("piao/doubles", "piao/both"),
    "piao": ("piao/both",),
    "next_dealer": ("dealer/after-void",),
    "cutters": ("dealer/cutter", "dealer/cut", "dealer/count-from"),
}


def unsupported(book: Rulebook, built_ins: Iterable[Rulebook]) -> Iterator[Mistake]:
    """`built_ins` show which values each engine knows."""
    own = {rule: entry for rule, entry in book.entries.items() if entry["basis"] == "house"}
    if not own:
        return
    engine = book.header["engine"]
    same_engine = [other for other in built_ins if other.header["engine"] == engine]
    known = {name for other in same_engine for entry in other.entries.values() for name in _names(entry)}
    stages = {stage for entry in book.entries.values() for part in _sets(entry) for stage in part.get("stages", ())}
    for rule, entry in own.items():
        if "pattern" in entry and engine != "cards":
            yield Mistake(
                book.where(rule, "pattern"), say("dice have no scoring patterns"), say("remove the pattern"), rule
            )
        option = book.options.get(entry.get("option", {}).get("name"))
        for name in _names(entry):
            if name in book.own_options:
                continue
            where = book.where_value(name)
            if missing := [cited for cited in _CITES.get(name, ()) if cited not in book.entries and name in known]:
                problem = say("{name} needs rules that {other} does not have", name=name, other=book.built_in.name)
                having = [other.name for other in same_engine if other.entries.keys() >= {*missing}]
                yield Mistake(where, problem, say("remove it, or extend {having}", having=either(having)), rule)
            elif name not in known and name.partition(".")[0] not in stages:
                stage, _, key = name.partition(".")
                fix = say("remove it")
                if stages and key in ("dice", "goal", "exact", "one_off", "miss"):
                    fix += say(
                        ", or add {stage} to `stages`, set its dice, goal, exact and miss, and lead to it", stage=stage
                    )
                yield Mistake(
                    where, say("{name} means nothing in {other}", name=name, other=book.built_in.name), fix, rule
                )
        is_borrowed = option and option.name not in (*book.built_in.options, *book.own_options)
        if option and is_borrowed and (wrong := _unsuitable_choices(option, same_engine)):
            problem = say(
                "the engine reads {name}, which cannot be {wrong}", name=option.name, wrong=spelling(wrong[0])
            )
            yield Mistake(book.where(rule, "option"), problem, say("narrow the option's choices, or rename it"), rule)


def cited_rules(values: Mapping[str, Any]) -> set[str]:
    """The rules that the engine cites for these values, though they may set nothing themselves."""
    stages = {f"{stage}/compulsory" for stage in values.get("stages", ())}
    return stages | {rule for name in _CITES.keys() & values.keys() for rule in _CITES[name]}


def _sets(entry: Entry) -> list[dict[str, Any]]:
    return [part.get("set", {}) for part in (entry, *entry.get("option", {}).get("values", {}).values())]


def _names(entry: Entry) -> list[str]:
    option = [entry["option"]["name"]] if "option" in entry else []
    return list(dict.fromkeys([*option, *(name for part in _sets(entry) for name in part)]))


def _unsuitable_choices(option: Option, same_engine: list[Rulebook]) -> list[Any]:
    """A new option may take the name of a value, but then each of its choices must suit that value."""
    low, high = option.bounds or (0, -1)
    choices = [*option.named_values, *range(low, high + 1)]
    if model := next((other.options[option.name] for other in same_engine if option.name in other.options), None):
        return [choice for choice in choices if not model.allows(choice)]
    if option.name in schemas.schema("rules")["$defs"]["values"]["properties"]:
        return [choice for choice in choices if schemas.problem({option.name: choice}, "rules", "values")]
    return []
