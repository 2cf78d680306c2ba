"""The values of a card game, each as a phrase."""

from collections.abc import Callable, Mapping
from typing import Any

from fourteen._rules.wording import Speaker, phrases


def turn(say: Speaker, name: str, listed: list[str]) -> str:
    """The moves that the turn lists and that the options leave in the game."""
    values, first = say.values, name == "turn.opening"
    exists = {
        "hu": first or values.get("hu_on_draw", True),
        "gang-four": values["gang"] == "direct",
        "gang-one": values["gang"] != "none",
        "tou": values["tou_three"],
    }
    moves = [move for move in exists if move in listed and exists[move]]
    if values["bao"] and values.get("bao_when") == "any-turn" and not first:
        moves.append("bao")
    return say("turn/may", moves=_each("move", "or")(say, moves)) if moves else say("turn/only-discard")


def _each(group: str, last: str) -> Callable[[Speaker, list[Any]], str]:
    """For a list whose items each have a phrase."""
    return lambda say, items: say.listed((say(f"{group}/{item}") for item in dict.fromkeys(items)), last)


def _claims(say: Speaker, claims: list[str]) -> str:
    played = [claim for claim in claims if claim != "gang" or say.values["gang"] != "none"]
    return say("then").join(say(f"claim/{claim}") for claim in played)


def _chi_sources(say: Speaker, sources: list[str]) -> str:
    parts = [say("eat/own")] if "own-flip" in sources else []
    for whose in ("previous", "other"):
        if how := [say(f"eat/{how}") for how in ("discard", "flip") if f"{whose}-{how}" in sources]:
            parts.append(say(f"eat/{whose}", cards=say.listed(how, "or")))
    return say.listed(parts, "and")


def _share(say: Speaker, share: Mapping[str, int]) -> str:
    times, plus = share.get("times", 1), share.get("plus", 0)
    if plus:
        return say("share/both" if times > 1 else "share/plus", times=times, plus=say.count("stakes", plus))
    return say({1: "share/flat", 2: "share/doubles"}.get(times, "share/times"), times=times)


def _colour(say: Speaker, colour: str) -> str:
    suits = [suit for suit, its in say.values.get("suits", {}).items() if its == colour]
    named = say.listed((say(f"suit/{suit}") if f"suit/{suit}" in phrases() else suit for suit in suits), "and")
    return say("cards/of-suits", cards=say(f"cards/{colour}"), suits=named) if suits else say(f"cards/{colour}")


def _colours(say: Speaker, suits: Mapping[str, str]) -> str:
    return say.listed((_colour(say, colour) for colour in dict.fromkeys(suits.values())), "and")


def _named(say: Speaker, cards: Any) -> str:
    names = say.values.get("names") or {}
    return say.listed((say("named", name=names[it], card=it) if it in names else say.show(it) for it in cards), "and")


def _worth(say: Speaker, table: Mapping[str, int]) -> str:
    """The kinds of each worth together, and last those that are worth their own number."""
    odd = {kind: worth for kind, worth in table.items() if kind != str(worth)} or table
    parts = [
        say("worth/some", n=worth, kinds=say.listed((kind for kind in odd if odd[kind] == worth), "and"))
        for worth in sorted(set(odd.values()))
    ]
    return say("worth/between").join([*parts, *([say("worth/own")] if len(odd) < len(table) else [])])


WORDS: dict[str, Callable[[Speaker, Any], str]] = {
    **dict.fromkeys(("card_values", "card_points", "red_pips"), _worth),
    **dict.fromkeys(("names", "special_cards"), _named),
    "suits": _colours,
    "counted_colour": _colour,
    "chi_sources": _chi_sources,
    "claim_order": _claims,
    "share": _share,
    "cutters": _each("cutter", "or"),
    "melds.laid": _each("meld", "or"),
    "gang.ways": _each("move", "or"),
    "sources.winning": _each("source", "or"),
    "pay.steps": _each("step", "comma"),
    "dihu": lambda say, source: say(f"source/{source}"),
    "small_hand_seat": lambda say, seat: say.count("nth", seat + 1),
    "special.card": lambda say, cards: say("special/joker" if cards == ["JOKER"] else "special/other"),
    "opening.second": lambda say, bao: say("opening/declaring" if bao else "opening/winning"),
}
