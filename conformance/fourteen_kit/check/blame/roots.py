"""Looks behind a symptom for a plainer one with the same cause."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from fourteen import CardGame, CardRules
from fourteen.engine import CardSettings, CardState, Hand, Rules, is_complete, settings_of, state_of, without
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.check.their_state import dispute
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.request import Request, hand_request, new_request
from fourteen_kit.search.shrink import later_starts, repaired

_HANDS = 30  # asked about, for one symptom
_STEPS = 4
_MORE_STOCK = 6


def plainest(symptom: Symptom, follow_ups: FollowUps) -> Symptom:
    symptom = _in_a_hand(symptom, follow_ups) or _in_the_deal(symptom, follow_ups) or symptom
    for _ in range(_STEPS):
        symptom = follow_ups.shrunk(symptom)
        if not (root := _in_a_hand(symptom, follow_ups) or _in_a_plainer_position(symptom, follow_ups)):
            break
        symptom = root
    return symptom


def _in_the_deal(symptom: Symptom, follow_ups: FollowUps) -> Symptom | None:
    """An adapter with another deck or deal cannot take our cards."""
    case = symptom.case
    if symptom.difference.field != "error" or not isinstance(case.rules, CardRules) or case.op == "deal":
        return None
    found = follow_ups.ask_near(case, new_request(case.rules, "deal"))
    return next((each for each in found.symptoms if each.difference.field != "error"), None) if found else None


def _in_a_hand(symptom: Symptom, follow_ups: FollowUps) -> Symptom | None:
    """A game may fail only because a hand is misjudged, and asking about that hand alone tells."""
    for hand in islice(hands_judged(symptom), _HANDS):
        assert isinstance(symptom.case.rules, CardRules)
        found = follow_ups.ask_near(symptom.case, hand_request(symptom.case.rules, hand))
        for root in found.symptoms if found else ():
            if _would_lead_to(root, symptom):
                return root
    return None


def _would_lead_to(of_hand: Symptom, of_game: Symptom) -> bool:
    (field, _, actual, _), game = of_game.difference, of_game.game
    if field not in SCORE_PARTS:
        return of_hand.difference.field == "win" and of_hand.difference.actual == of_game.shows.startswith(
            ("adds", "accepts")
        )
    if isinstance(game, CardGame) and len(game.winners) != 1:  # the payments come of several hands
        return True
    return (of_hand.difference.field, of_hand.difference.actual) == (field, actual)


def _in_a_plainer_position(symptom: Symptom, follow_ups: FollowUps) -> Symptom | None:
    """An option, or what went before, may disguise a mistake. Without it, the same moment fails in another way."""
    case = symptom.case
    before = follow_ups.ask(case)
    already = {each.shows for each in before.symptoms} if before else set()
    for rules, request in _plainer_positions(symptom, follow_ups):
        plainer = repaired(case, rules, request)
        found = follow_ups.ask(plainer) if plainer else None
        for root in found.symptoms if plainer and found else ():
            state, moves = root.difference.state, len(root.case.request.get("moves", ()))
            is_at_the_end = state is None or state >= moves - (symptom.difference.field == "refused")
            if is_at_the_end and root.shows not in already and root.difference.field != "error":
                return root
    return None


def _plainer_positions(symptom: Symptom, follow_ups: FollowUps) -> Iterator[tuple[Rules, Request]]:
    case, game = symptom.case, symptom.game
    rules, request = case.rules, case.request
    if case.op not in ("hand", "play"):
        return
    yield from ((table, request) for table in follow_ups.scope.plainer(rules) if table.players == rules.players)
    if isinstance(game, CardGame) and game.result and game.result.winner is None:
        yield from ((rules, longer) for longer in longer_stocks(case))
    elif game and not isinstance(game, CardGame):
        played = len(request["moves"]) - (symptom.difference.field == "refused")
        yield from islice(((rules, start) for index, start in later_starts(case) if index < played), 1)


def longer_stocks(case: Case) -> list[Request]:
    """The same game, with more cards at either end of the stock."""
    assert isinstance(case.rules, CardRules)
    request, deck = case.request, settings_of(case.rules).deck
    used = Counter(card for cards in (*request["hands"], request["stock"]) for card in cards)
    spare = [card for card in (deck.copies - used).elements() if card not in deck.special][:_MORE_STOCK]
    return [{**request, "stock": stock} for stock in (request["stock"] + spare, spare + request["stock"]) if spare]


def hands_judged(symptom: Symptom) -> Iterator[Hand]:
    """The hands on which a wrong score, win, 报 or discard after 报 turns."""
    game = symptom.game
    if not isinstance(game, CardGame):
        return
    settings, state = settings_of(game.rules), state_of(game)
    if symptom.difference.field in SCORE_PARTS:
        yield from map(state.hand, game.winners)
        for seat in range(settings.players) if not game.winners else ():
            yield from (each for each in _awaited(settings, state.hand(seat)) if is_complete(settings, each))
        return
    actions = symptom.actions
    if symptom.difference.field == "refused" and symptom.difference.state is not None:
        actions = list(symptom.case.request["moves"][symptom.difference.state].items())
    elif actions:
        state = dispute(game, symptom.theirs).at
    for seat, verb in dict.fromkeys(
        (int(seat), action.partition(" ")[0]) for seat, action in actions if seat.isdecimal()
    ):
        if seat < settings.players:
            yield from _behind(settings, state, seat, verb)


def _behind(settings: CardSettings, state: CardState, seat: int, verb: str) -> Iterator[Hand]:
    hand = state.hand(seat)
    if verb == "hu" and len(hand.cards) % 2 == 0:
        yield hand
    if verb == "bao" or (verb == "discard" and hand.declared):
        yield from _awaited(settings, hand._replace(declared=False))


def _awaited(settings: CardSettings, hand: Hand) -> Iterator[Hand]:
    """The hands that a seat could wait for, after any discard that is due: first those that are complete."""
    if settings.deck.special.intersection(hand.cards):  # the hand ended before they were replaced
        return
    if len(hand.cards) % 2:
        waiting_hands = [hand.cards]
    else:
        waiting_hands = [without(hand.cards, (card,)) for card in dict.fromkeys(hand.cards)]
    flipped = hand._replace(source="flip", shown_by=(hand.seat - 1) % settings.players, card="", last=False)
    hands = [
        flipped._replace(cards=(*waiting, card))
        for waiting in waiting_hands
        for card in settings.deck.ordinary
        if hand._replace(cards=waiting).held.count(card) < settings.deck.copies[card]
    ]
    yield from sorted(hands, key=lambda each: not is_complete(settings, each))
