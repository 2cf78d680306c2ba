"""Hypothesis strategies for tables, hands and games. What is a pair, what is legal and what can arise, the engine says.

In each list of choices the simplest comes first, since Hypothesis shrinks towards it.
"""

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from hypothesis import assume, reject
from hypothesis import strategies as st

from fourteen import Action, CardRules, DiceGame, DiceRules, SpecError
from fourteen.engine import (
    CHANCE,
    SOURCES,
    Card,
    Cards,
    Hand,
    Rules,
    Value,
    partners,
    settings_of,
    state_of,
    why_unreachable,
)
from fourteen_kit.core.case import Case
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, hand_request, new_request
from fourteen_kit.core.scope import Scope

T = TypeVar("T")

_CARD_MOVES = [0, 1, 2, 6, 12, 12, 20, 20]
_DICE_MOVES = [0, 1, 2, 4, 12, 20, 30, 30]
_OPTIONS_SWITCHED = [0, 1, 2, 2, 3, 3]
_STOCK_SIZES = [2, 8, 16, None, None, None]  # None for all the cards that are left
_MELD_SIZES = [None, None, None, 2, 3, 4]  # None for a pair that is concealed
_WINNING_VERBS = ("hu", "petarde")
_SELDOM = st.sampled_from([False, False, False, False, True])


@st.composite
def tables(draw: st.DrawFn, scope: Scope) -> Rules:
    """A table size, and a mix of up to three options."""
    players = _pick(draw, scope.sizes[:5])
    switched: dict[str, Value] = {}
    for _ in range(min(len(scope.switches), _pick(draw, _OPTIONS_SWITCHED))):
        name = _pick(draw, [name for name in scope.switches if name not in switched])
        switched[name] = _pick(draw, scope.switches[name])
    try:
        return scope.rules(players, switched)
    except SpecError:  # these options do not go together
        reject()


@st.composite
def cases(draw: st.DrawFn, scope: Scope, rules: Rules) -> Case:
    """A hand or a game, whichever the adapter answers."""
    op = _pick(draw, [op for op in ("hand", "play") if op in scope.operations])
    if op == "hand" and isinstance(rules, CardRules):
        return Case.of(rules, hand_request(rules, draw(hands(rules))))
    return Case.played(draw(games(rules, short_stock=scope.short_stock)))


@st.composite
def hands(draw: st.DrawFn, rules: CardRules) -> Hand:
    """A hand that play could reach, group by group. Most are complete."""
    settings, seats, pile = settings_of(rules), range(rules.players), list(rules.deck)
    seat = _pick(draw, seats)
    cards, melds = _take_pair(draw, rules, pile), []
    for _ in range(settings.groups(seat) - 1):
        size = _pick(draw, _MELD_SIZES)
        if size is None:
            cards += _take_pair(draw, rules, pile)
        elif size == 2:
            melds.append(_take_pair(draw, rules, pile))
        else:
            melds.append(_take_set(draw, rules, pile, size))
    if draw(_SELDOM):
        cards = (*cards[:-1], _take(draw, pile, settings.deck.ordinary))
    specials = [card for card in pile if card in settings.deck.special]
    aside = tuple(_take(draw, pile, specials) for _ in range(draw(st.integers(0, min(2, len(specials))))))
    piao = draw(_piao(rules))
    circumstances = product(SOURCES, seats, (False, True))
    candidates = [Hand(seat, cards, tuple(melds), aside, source, by, bao, piao) for source, by, bao in circumstances]
    reachable = [hand for hand in candidates if not why_unreachable(settings, hand)]
    assume(reachable)
    declarers = draw(st.frozensets(st.sampled_from(seats))) if settings.bao and settings.declared_loser_fan else ()
    hand = _pick(draw, reachable)
    with_declarers = hand._replace(declarers=frozenset(declarers))
    return hand if why_unreachable(settings, with_declarers) else with_declarers


@st.composite
def games(draw: st.DrawFn, rules: Rules, *, short_stock: bool) -> Playthrough:
    """A setup, and moves that the engine lists. A win that is on offer is seldom passed up."""
    if isinstance(rules, DiceRules):
        game, lengths = Playthrough(rules, draw(_dice_setups(rules))), _DICE_MOVES
    else:
        game, lengths = Playthrough(rules, draw(_deals(rules, short_stock=short_stock))), _CARD_MOVES
    for _ in range(_pick(draw, lengths)):
        if game.game.result:
            break
        move = {}
        for seat, actions in game.game.legal.items():
            action = _winning(actions)
            if not action or draw(_SELDOM):
                action = _pick(draw, actions)
            move[seat] = " ".join([str(action), *(_pick(draw, each) for each in _outcomes(game, action))])
        game.play(move)
    return game


def play_to_the_end(game: Playthrough, limit: int) -> None:
    """Each seat wins when it can, or else takes its first action. Every die shows its lowest face."""
    while game.game.legal and not game.refused_by and len(game.moves) < limit:
        move = {}
        for seat, actions in game.game.legal.items():
            action = _winning(actions) or actions[0]
            move[seat] = " ".join([str(action), *(each[0] for each in _outcomes(game, action))])
        game.play(move)


@st.composite
def reordered(draw: st.DrawFn, request: Request) -> Request:
    """The same request, with all that has no order in another one."""
    changed = request.copy()
    if "piao" in request:
        changed["piao"] = request["piao"][::-1]
    if "declared" in request:
        changed["declared"] = request["declared"][::-1]
    if "cards" in request:
        *held, winning_card = request["cards"]
        changed["cards"] = [*draw(st.permutations(held)), winning_card]
        changed["melds"] = [draw(st.permutations(meld)) for meld in draw(st.permutations(request["melds"]))]
        changed["aside"] = request["aside"][::-1]
    if "hands" in request:
        changed["hands"] = [draw(st.permutations(hand)) for hand in request["hands"]]
    if "moves" in request:
        changed["moves"] = [{seat: _backwards(move[seat]) for seat in reversed(move)} for move in request["moves"]]
    return changed


@st.composite
def _deals(draw: st.DrawFn, rules: CardRules, *, short_stock: bool) -> Request:
    """Random deals are almost never won, so one seat is dealt pairs, and the card it lacks is near the top."""
    pile, favoured = list(rules.deck), _pick(draw, range(rules.players))
    pairs = [card for _ in range(settings_of(rules).groups(favoured)) for card in _take_pair(draw, rules, pile)]
    held, awaited = pairs[: rules.hand_sizes[favoured]], pairs[rules.hand_sizes[favoured] :]
    pile = draw(st.permutations(pile))
    dealt = [
        held if seat == favoured else [pile.pop() for _ in range(size)] for seat, size in enumerate(rules.hand_sizes)
    ]
    for card in awaited:
        pile.insert(draw(st.integers(0, 3)), card)
    stock = pile[: _pick(draw, _STOCK_SIZES)] if short_stock else pile
    return {**new_request(rules, "play"), "hands": dealt, "stock": stock, "piao": sorted(draw(_piao(rules)))}


@st.composite
def _dice_setups(draw: st.DrawFn, rules: DiceRules) -> Request:
    """Everyone is a point or two short of winning."""
    settings = settings_of(rules)
    scores = [max(0, settings.points_to_win - _pick(draw, [1, 1, 2])) for _ in range(rules.players)]
    return {**new_request(rules, "play"), "target": _pick(draw, settings.targets), "scores": scores}


def _pick(draw: st.DrawFn, choices: Sequence[T]) -> T:
    """As `sampled_from`, without the cost of a new strategy for each list."""
    return choices[draw(st.integers(0, len(choices) - 1))]


def _piao(rules: CardRules) -> st.SearchStrategy[frozenset[int]]:
    if not settings_of(rules).piao_times:
        return st.just(frozenset())
    return st.frozensets(st.integers(0, rules.players - 1))


def _take(draw: st.DrawFn, pile: list[Card], wanted: Sequence[Card]) -> Card:
    left = [card for card in wanted if card in pile]
    assume(left)
    card = _pick(draw, left)
    pile.remove(card)
    return card


def _take_pair(draw: st.DrawFn, rules: CardRules, pile: list[Card]) -> Cards:
    settings = settings_of(rules)
    first = _take(draw, pile, settings.deck.ordinary)
    return first, _take(draw, pile, partners(settings, first))


def _take_set(draw: st.DrawFn, rules: CardRules, pile: list[Card], size: int) -> Cards:
    deck = settings_of(rules).deck
    first = _take(draw, pile, deck.ordinary)
    alike = [card for card in deck.alike[first] if card in deck.ordinary]
    return first, *(_take(draw, pile, alike) for _ in range(size - 1))


def _winning(actions: Sequence[Action]) -> Action | None:
    return next((action for action in actions if action.verb in _WINNING_VERBS), None)


def _outcomes(game: Playthrough, action: Action) -> list[Sequence[str]]:
    """For each word that chance adds to an action, what it may be."""
    position = game.game
    if not isinstance(position, DiceGame) or action.verb not in CHANCE:
        return []
    if action.verb == "petarde":
        return [("hit", "miss")]
    return [settings_of(position.rules).face_names] * state_of(position).dice_left


def _backwards(action: str) -> str:
    verb, *words = action.split()
    return " ".join([verb, *reversed(words)])
