"""The laws. Each has a strategy for the cases to send, and a judge that looks only at the replies to them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from hypothesis import assume
from hypothesis import strategies as st

from fourteen import CardRules
from fourteen.engine import DEALER, Card, Rules, settings_of, values_of
from fourteen_kit.check.laws.reading import in_order
from fourteen_kit.check.laws.strategies import cases, games, play_to_the_end, reordered, tables
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import canonical_action
from fourteen_kit.core.messages import Message, outcome
from fourteen_kit.core.scope import Scope

_LONGEST_GAME = 300  # moves


class LawBrokenError(AssertionError):
    pass


class Trial(NamedTuple):
    """The cases that test a law once, in the order in which they are sent."""

    cases: Sequence[Case]
    swapped: Mapping[Card, Card] = {}  # the cards of the first case that have another name in the last


class Law(NamedTuple):
    trials: Callable[[Scope], st.SearchStrategy[Trial]]
    judge: Callable[[Trial, Sequence[Message]], None]  # given replies from `read_reply`; raises LawBrokenError


def applicable(rules: Rules, features: list[str]) -> dict[str, Law]:
    """The laws that can be tested of an implementation with these features, by name."""
    laws = {}
    if "play" in features and isinstance(rules, CardRules):
        laws["cards-are-conserved"] = Law(_a_game, _cards_are_conserved)
        laws["hand-sizes-follow-the-count"] = Law(_a_game, _hand_sizes_follow_the_count)
    if "play" in features:
        laws["a-game-ends"] = Law(_a_whole_game, _a_game_ends)
    if "play" in features or "hand" in features:
        if "payments" in features:
            laws["payments-sum-to-zero"] = Law(_a_win, _payments_sum_to_zero)
        laws["replies-do-not-depend-on-history"] = Law(_asked_again, _first_and_last_agree)
        laws["order-does-not-matter"] = Law(_in_two_orders, _first_and_last_agree)
        if _suit_swaps(rules):
            laws["suits-of-one-colour-are-alike"] = Law(_with_suits_swapped, _first_and_last_agree)
    return laws


@st.composite
def _a_game(draw: st.DrawFn, scope: Scope) -> Trial:
    return Trial([Case.played(draw(games(draw(tables(scope)), short_stock=scope.short_stock)))])


@st.composite
def _a_whole_game(draw: st.DrawFn, scope: Scope) -> Trial:
    game = draw(games(draw(tables(scope)), short_stock=scope.short_stock))
    play_to_the_end(game, _LONGEST_GAME)
    return Trial([Case.played(game)])


@st.composite
def _a_win(draw: st.DrawFn, scope: Scope) -> Trial:
    case = draw(cases(scope, draw(tables(scope))))
    assume(any(_payments(case.answer.reply)))
    return Trial([case])


@st.composite
def _asked_again(draw: st.DrawFn, scope: Scope) -> Trial:
    rules = draw(tables(scope))
    case, another = draw(cases(scope, rules)), draw(cases(scope, rules))
    return Trial([case, another, case])


@st.composite
def _in_two_orders(draw: st.DrawFn, scope: Scope) -> Trial:
    case = draw(cases(scope, draw(tables(scope))))
    return Trial([case, Case.of(case.rules, draw(reordered(case.request)))])


@st.composite
def _with_suits_swapped(draw: st.DrawFn, scope: Scope) -> Trial:
    case = draw(cases(scope, draw(tables(scope))))
    swaps = _suit_swaps(case.rules)
    assume(swaps)
    swap = draw(st.sampled_from(swaps))
    return Trial([case, Case.of(case.rules, _renamed(case.request, swap))], swap)


def _cards_are_conserved(trial: Trial, replies: Sequence[Message]) -> None:
    """A card enters a hand only from the stock, and leaves it only by an action that names it."""
    request, states = trial.cases[0].request, _unfinished(replies[0])
    dealt, stock = Counter(card for hand in request["hands"] for card in hand), Counter(request["stock"])
    for state in states:
        held = Counter(card for hand in state["hands"] for card in hand)
        _require(not held - dealt - stock, "a hand holds a card from nowhere")
    for move, (before, after) in zip(request["moves"], pairwise(states), strict=False):
        gained = 0
        for seat, hands in enumerate(zip(before["hands"], after["hands"], strict=False)):
            old, new = map(Counter[str], hands)
            _require(not old - new - Counter(move.get(str(seat), "").split()), "a card left a hand unnamed")
            _require(not new - old - stock, "a hand gained a card that was never in the stock")
            gained += (new - old).total()
        _require(gained <= before["stock"] - after["stock"], "the hands gained more cards than the stock lost")


def _hand_sizes_follow_the_count(trial: Trial, replies: Sequence[Message]) -> None:
    """Whoever is to discard holds an even number of cards, the others an odd one. No hand outgrows its groups."""
    request, discarded, last_move = trial.cases[0].request, False, Message()
    for state, move in zip(_unfinished(replies[0]), [*request["moves"], Message()], strict=False):
        for seat, (hand, dealt) in enumerate(zip(state["hands"], request["hands"], strict=False)):
            verbs = {action.partition(" ")[0] for action in state["legal"].get(str(seat), ())}
            is_to_discard = "discard" in verbs or (seat == DEALER and not discarded)
            # A seat that must win has no discard, and one whose 杠 may be robbed has not drawn yet.
            is_exempt = verbs == {"hu"} or (not verbs and last_move.get(str(seat), "").startswith("gang"))
            _require(is_exempt or (len(hand) % 2 == 0) == is_to_discard, "a hand is off the count")
            _require(0 < len(hand) <= len(dealt) + len(dealt) % 2, "a hand is empty, or larger than its groups")
        last_move = move
        discarded = discarded or any(action.startswith("discard") for action in move.values())


def _payments_sum_to_zero(trial: Trial, replies: Sequence[Message]) -> None:
    _require(sum(_payments(replies[0])) == 0, "the payments do not sum to zero")


def _a_game_ends(trial: Trial, replies: Sequence[Message]) -> None:
    """Played by actions that it lists itself, a game never gets stuck, and does not go on for ever."""
    moves = trial.cases[0].request["moves"]
    for index, state in enumerate(replies[0]["states"]):
        if "result" in state:
            return
        _require(state["legal"], "the game is not over, and nobody may act")
        if index == len(moves):
            _require(index < _LONGEST_GAME, f"the game has not ended after {_LONGEST_GAME} moves")
        elif not _is_listed(moves[index], state["legal"]):
            return  # it plays by other rules from here on, which is for the comparison to report
        else:
            _require(replies[0]["refused"] != index, "an action that was listed is refused")


def _first_and_last_agree(trial: Trial, replies: Sequence[Message]) -> None:
    first = _renamed(replies[0], trial.swapped) if trial.swapped else replies[0]
    _require(in_order(first) == in_order(replies[-1]), "requests that mean the same got different replies")


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise LawBrokenError(complaint)


def _unfinished(reply: Message) -> list[Message]:
    return [state for state in reply["states"] if "result" not in state]


def _payments(reply: Message) -> list[int]:
    return list(outcome(reply).get("payments", ()))


def _is_listed(move: Mapping[str, str], legal: Mapping[str, list[str]]) -> bool:
    """An action of chance is listed without its outcome."""
    return move.keys() == legal.keys() and all(
        canonical_action(action) in map(canonical_action, legal[seat]) or action.split()[0] in legal[seat]
        for seat, action in move.items()
    )


def _suit_swaps(rules: Rules) -> list[dict[Card, Card]]:
    """One for each two suits of a colour, unless house rules make a card special in only one of them."""
    if not isinstance(rules, CardRules):
        return []
    values, special, swaps = values_of(rules), settings_of(rules).deck.special, []
    colours = values.get("suits", {})
    for one, other in combinations(colours, 2):
        swap = {kind + old: kind + new for kind in values["kinds"] for old, new in ((one, other), (other, one))}
        if colours[one] == colours[other] and {swap.get(card, card) for card in special} == special:
            swaps.append(swap)
    return swaps


def _renamed(value: Any, swap: Mapping[Card, Card]) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(item, swap) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, swap) for item in value]
    if isinstance(value, str):
        return " ".join(swap.get(word, word) for word in value.split())
    return value
