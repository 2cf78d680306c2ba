"""Asks whether a game would be right for other facts: another source, another discarder, no 漂, and so on."""

from collections.abc import Iterator

from fourteen import CardGame, CardRules, Score
from fourteen.engine import SOURCES, CardSettings, Hand, allowed_actions, score_hand, settings_of, state_of
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.check.their_state import dispute, has_the_cards, verbs_of
from fourteen_kit.core.compare import choices
from fourteen_kit.core.messages import SCORE_PARTS

_FIRST = ("first-discard", "first-flip")


def mistaken_facts(symptom: Symptom) -> dict[str, str]:
    """By rule, each fact that would give the adapter's answer if it were otherwise."""
    if _fits_another_flipper(symptom):
        return {"flip/next": "flipper"}
    hand, rules = _hand(symptom), symptom.case.rules
    if not hand or not isinstance(rules, CardRules):
        return {}
    settings = settings_of(rules)
    if settings.deck.special.intersection(hand.cards):  # its opening is still to come
        return {}
    return {
        rule: fact
        for fact, rule, other in _with_other_facts(settings, hand, symptom)
        if other != hand and _is_their_answer(score_hand(settings, other), symptom)
    }


def _fits_another_flipper(symptom: Symptom) -> bool:
    game = symptom.game
    if not isinstance(game, CardGame) or not symptom.actions or not verbs_of(symptom.theirs):
        return False
    settings, at = settings_of(game.rules), dispute(game, symptom.theirs).at
    listed = {each for each in choices(symptom.theirs) if each[1] != "pass"}
    seats = range(settings.players)
    for flipper in seats if at.phase == "window" and not at.is_discard and has_the_cards(at, symptom.theirs) else ():
        other = at.copy()
        other.seat = flipper
        legal = {str(seat): list(map(str, allowed_actions(settings, other, seat))) for seat in seats}
        if listed == choices({"legal": legal}):
            return True
    return False


def _hand(symptom: Symptom) -> Hand | None:
    game = symptom.game
    if not isinstance(game, CardGame):
        return None
    if symptom.difference.field in SCORE_PARTS:
        return state_of(game).hand(next(iter(game.winners))) if game.winners else None
    for seat, action in symptom.actions:
        if action == "hu" and seat.isdecimal() and int(seat) < game.rules.players:
            return dispute(game, symptom.theirs).at.hand(int(seat))
    return None


def _is_their_answer(score: Score, symptom: Symptom) -> bool:
    field, _, actual, _ = symptom.difference
    if field in SCORE_PARTS:
        return score.win and (list(score.payments) if field == "payments" else getattr(score, field)) == actual
    return score.win == (symptom.shows == "adds hu")


def _with_other_facts(settings: CardSettings, hand: Hand, symptom: Symptom) -> Iterator[tuple[str, str, Hand]]:
    is_paid = symptom.difference.field == "payments"
    for source in SOURCES:
        first = next((each for each in (hand.source, source) if each in _FIRST), None)
        for shown_by in range(settings.players) if is_paid else [hand.shown_by]:
            rule = "pay/discarder" if is_paid else f"source/{first or 'kinds'}"
            yield "source", rule, hand._replace(source=source, shown_by=shown_by)
    yield "piao", "piao/doubles", hand._replace(piao=frozenset())
    yield "declared", "fan/bao", hand._replace(declared=not hand.declared)
    laid_aside = "points/aside" if settings.aside_points else "fan/joker"
    for aside in (hand.aside[1:], hand.aside[:-1], ()):
        yield "aside", laid_aside, hand._replace(aside=aside)
    for index, meld in enumerate(hand.melds):
        for cards in (meld[:-1], meld[1:], ()):  # a meld may have been stored short of a card, or not at all
            melds = (*hand.melds[:index], *([cards] if cards else []), *hand.melds[index + 1 :])
            yield "melds", _laid_by(symptom, hand, meld), hand._replace(melds=melds)


def _laid_by(symptom: Symptom, hand: Hand, meld: tuple[str, ...]) -> str:
    games, moves = symptom.case.answer.games, symptom.case.request["moves"]
    for before, move, after in zip(games, moves, games[1:], strict=False):
        assert isinstance(before, CardGame) and isinstance(after, CardGame)
        if meld in after.melds[hand.seat] and meld not in before.melds[hand.seat]:
            verb, *cards = move[str(hand.seat)].split()
            return next(
                each.rule for each in before.legal[hand.seat] if (each.verb, len(each.args)) == (verb, len(cards))
            )
    return "group/meld"
