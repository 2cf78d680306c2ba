"""What an option needs of the other options, if it is to have any effect."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fourteen.engine import Rules, Value, settings_of


class Need(NamedTuple):
    holds: Callable[[Any], object]  # of the settings
    without: str  # what the table is like if it does not
    waker: tuple[str, Value]  # an option, and a value of it that meets the need


_BAO = Need(lambda it: it.bao, "there is no 报", ("bao", True))
_TOU = Need(lambda it: it.tou_three, "no three can be stolen", ("tou_three", True))
_GANG = Need(lambda it: it.gang != "none", "there is no 杠", ("gang", "direct"))
_DISCARD = Need(lambda it: it.hu_on_discard, "nobody wins on a discard", ("hu_on_discard", True))
_CAP = Need(lambda it: it.fan_cap is not None, "the 番 have no cap", ("fan_cap", 2))
_SPECIAL = Need(lambda it: it.deck.special.intersection(it.deck.cards), "the deck has no special card", ("jokers", 4))
_EARLY_FOUR = Need(lambda it: it.gang == "direct" or it.tou_three, "no four can be laid so early", ("gang", "direct"))
_EARLY_DRAW = Need(
    lambda it: _SPECIAL.holds(it) or it.tou_three or it.opening_gang, "the dealer has nothing to steal", _TOU.waker
)
_DECLARED_THREE = Need(
    lambda it: it.tou_three or it.bao_when == "any-turn", "a seat that has declared has no three", _TOU.waker
)
_WINNER_DEALS = Need(
    lambda it: it.dealer_succession != "rotate", "the deal goes round whoever wins", ("dealer_succession", "winner")
)
_KEEPING = Need(lambda it: it.rescue_throws != "single", "each later stage is one throw", ("rescue_throws", "keep"))
_PAIR_MISSES = Need(lambda it: it.one_off_pair != "counts", "such a pair counts already", ("one_off_pair", "miss"))

NEEDS = {
    **dict.fromkeys(("bao_when", "bao_ready", "bao_dead_wait", "bao_discard", "declared_loser_fan"), (_BAO,)),
    "bao_melds": (_BAO, _GANG, _DECLARED_THREE),
    "tou_from_four": (_TOU,),
    **dict.fromkeys(("gang_on_stolen", "gang_after_tou"), (_TOU, _GANG)),
    **dict.fromkeys(("add_to_three", "gang_replacements_from"), (_GANG,)),
    "opening_gang": (_GANG, _EARLY_FOUR),
    "rob_gang": (_GANG, _DISCARD),
    "discarder_pays": (_DISCARD,),
    "over_cap": (_CAP,),
    **dict.fromkeys(("special_order", "flipped_special"), (_SPECIAL,)),
    "hu_after_steal": (_EARLY_DRAW,),
    "after_void": (_WINNER_DEALS,),
    **dict.fromkeys(("convaincante_in_rescue", "saved_in_rescue"), (_KEEPING,)),
    "double_on_pair": (_KEEPING, _PAIR_MISSES),
}


def unmet_needs(rules: Rules, option: str) -> list[Need]:
    return [need for need in NEEDS.get(option, ()) if not need.holds(settings_of(rules))]
