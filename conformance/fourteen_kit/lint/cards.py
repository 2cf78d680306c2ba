"""Card rules that the engine can play, and that still make no sense."""

from collections import Counter
from collections.abc import Iterator

from fourteen import CardRules
from fourteen.engine import DEALER, Mistake, Values, book_of, settings_of, unknown_name
from fourteen_kit.lint.richest import most_points

# Every meld stands for two cards, so these are the only draws that keep the count.
_DRAWS = {"peng_draws": 1, "tou_draws": 1, "direct_gang_draws": 2, "added_gang_draws": 1}


def check(values: Values) -> Iterator[Mistake]:
    where = values.book.where_value
    for name, needed in _DRAWS.items():
        if values[name] != needed:
            problem = f"with {name}: {values[name]}, a hand that lays this meld can no longer make whole groups"
            yield Mistake(where(name), problem, f"write {needed}, which keeps the count")
    if values["chi_least_cards"] < 2:
        problem = "a player could eat with their last card, and have none to discard"
        yield Mistake(where("chi_least_cards"), problem, "write at least 3")
    sizes = [*values["table_sizes"], *values.get("smaller_tables", ())]
    if values.get("small_hand_seat", 0) >= max(sizes) and "small_hand_seat" in _own(values):
        problem = f"no table has a seat {values['small_hand_seat']}"
        yield Mistake(where("small_hand_seat"), problem, f"seats count from 0, so write at most {max(sizes) - 1}")
    for name in _own(values) & {"card_values", "red_pips", "card_points", "wholly_red", "names"}:
        for kind in values[name] if isinstance(values[name], dict | list) else ():
            if kind not in values["kinds"] and "kinds" not in _own(values):
                yield unknown_name(where(name), "kind of card", kind, values["kinds"])
    yield from _partnerless(values)


def _own(values: Values) -> set[str]:
    """The values that are this file's concern. House rules may well leave an inherited one idle."""
    entries = values.book.entries
    return {name for name, rule in values.rule.items() if entries[rule]["basis"] == "house" or not values.book.extended}


def _partnerless(values: Values) -> Iterator[Mistake]:
    special, total, worth = values.get("special_cards", ()), values["pair_sum"], values["card_values"]
    kinds = [kind for kind in values["kinds"] for suit in values.get("suits", [""]) if kind + suit not in special]
    if any(kind not in worth for kind in kinds):
        return
    held = Counter(worth[kind] for kind in kinds * values["copies"])
    # A card is not its own partner.
    lonely = [kind for kind in dict.fromkeys(kinds) if not (held - Counter([worth[kind]]))[total - worth[kind]]]
    if lonely:
        where = values.book.where_value("pair_sum", "card_values", "special_cards", "kinds", "copies")
        listed = ", ".join(f"{kind} (it needs a value of {total - worth[kind]})" for kind in lonely)
        problem = f"a card has no partner that makes {total} with it: {listed}"
        yield Mistake(where, problem, "change pair_sum or card_values, or take the card out of `kinds`")


def out_of_reach(rules: CardRules) -> Iterator[Mistake]:
    settings = settings_of(rules)
    for name, seats in (("dealer_min_points", [DEALER]), ("min_points", range(1, rules.players))):
        needed = settings.minimum(seats[0])
        most = most_points(settings, max(map(settings.groups, seats)), enough=needed) if needed else None
        if most is not None and 0 <= most < needed:
            where = book_of(rules).where_value(name, "points", "card_points", "red_pips", players=rules.players)
            problem = f"no hand reaches {name} = {needed}: the richest has {most} points"
            yield Mistake(where, problem, f"lower {name} to {most} or less, and far less for it to be met in play")
