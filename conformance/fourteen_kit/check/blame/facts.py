"""What is true of a position, in the terms in which a report can say what some failures share."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from fourteen import CardGame, CardRules, DiceGame
from fourteen.engine import DEALER, DISCARDS, CardSettings, Hand, is_seven, settings_of, spelling, state_of
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import position_rules
from fourteen_kit.core.request import Move, hand_of
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.scoring import score_rules
from fourteen_words import say


class Fact(NamedTuple):
    name: str
    value: int | str = True


_WORDS: dict[tuple[str, int | str], str] = {
    ("other dealer", True): say("when a seat other than 0 deals"),
    ("dealer", True): say("for the dealer"),
    ("dealer", False): say("for a seat other than the dealer's"),
    ("small hand", True): say("for the 小家"),
    ("last seat", True): say("for the seat before the dealer"),
    ("declared", True): say("after 报"),
    ("declared", False): say("without 报"),
    ("piao", True): say("with 漂"),
    ("aside", True): say("with a card laid aside"),
    ("melds", True): say("with a meld on the table"),
    ("melds", False): say("with no meld on the table"),
    ("meld of", 3): say("with a three on the table"),
    ("meld of", 4): say("with a four on the table"),
    ("sevens", True): say("with a seven in the hand"),
    ("discard", True): say("on a discard"),
    ("own flip", True): say("on the seat's own flip"),
    ("own flip", False): say("on another seat's flip"),
    ("source", "deal"): say("before the first discard"),
    ("source", "draw"): say("after a draw"),
    ("source", "first-discard"): say("on the first discard"),
    ("source", "first-flip"): say("on the first flip"),
    ("empty stock", True): say("once the stock is empty"),
    ("may", "hu"): say("when the seat could win"),
    ("may", "gang"): say("when the seat could make a 杠"),
    ("after", "chi"): say("after a 吃"),
    ("after", "peng"): say("after a 碰"),
    ("after", "gang"): say("after a 杠"),
    ("after", "tou"): say("after a three has been stolen"),
    ("after", "petarde"): say("after a pétarde"),
    ("after", "reroll"): say("after a reroll"),
    ("after", "stay"): say("after a seat has stayed"),
    ("stage", "main"): say("in the main stage"),
    ("stage", "etouffee"): say("in the étouffée"),
    ("stage", "double"): say("in the double étouffée"),
    ("saved throws", True): say("with a saved throw"),
    ("like die left", True): say("when a die like a kept one is left"),
    ("skipping", True): say("while a seat is to be skipped"),
    ("other target", True): say("once the target has changed"),
    ("negative score", True): say("with a score below zero"),
}


def in_words(fact: Fact) -> str | None:
    """To follow "only". Some facts serve only to tell causes apart."""
    return say("with {setting}", setting=fact.value) if fact.name == "option" else _WORDS.get(fact)


def facts_at(scope: Scope, symptom: Symptom) -> frozenset[Fact]:
    seats = [int(seat) for seat, _ in symptom.actions if seat.isdecimal() and int(seat) < symptom.case.rules.players]
    return facts_of(scope, symptom.case, symptom.difference.state, next(iter(seats), None))


def facts_of(scope: Scope, case: Case, index: int | None, seat: int | None = None) -> frozenset[Fact]:
    """Of a hand, or of one state of a game as a seat has it: by default the winner, or the one to act."""
    facts = [
        Fact("op", case.op),
        Fact("players", case.rules.players),
        Fact("other dealer", bool(case.request.get("dealer_seat"))),
    ]
    facts += [Fact("option", f"{name}={spelling(value)}") for name, value in scope.switched(case.rules).items()]
    if case.answer.score and isinstance(case.rules, CardRules):
        hand = hand_of(case.request)
        facts += _of_hand(settings_of(case.rules), hand)
        facts += [Fact("rule", rule) for rule in score_rules(case.rules, hand, case.answer.score)]
        facts.append(Fact("wins", case.answer.score.win))
    elif index is not None:
        game = case.answer.games[index]
        facts += _of_moves(case.request["moves"][:index])
        facts += _at_dice(game) if isinstance(game, DiceGame) else _at_cards(game, seat)
        facts += [Fact("rule", rule) for rule in position_rules(game)]
    return frozenset(map(_shared, facts))


@cache
def _shared(fact: Fact) -> Fact:
    """One object for each fact, as a run may keep millions."""
    return fact


def _of_moves(moves: Sequence[Move]) -> Iterator[Fact]:
    for verb in {action.partition(" ")[0] for move in moves for action in move.values()}:
        yield Fact("after", verb)
    for action in moves[-1].values() if moves else ():
        verb, *items = action.split()
        yield Fact("just after", verb)
        if verb == "keep":
            (throw,) = moves[-2].values()
            yield Fact("like die left", any(throw.split().count(die) > items.count(die) for die in items))


def _of_hand(settings: CardSettings, hand: Hand) -> Iterator[Fact]:
    yield Fact("dealer", hand.seat == DEALER)
    yield Fact("small hand", hand.seat == settings.small_hand_seat)
    yield Fact("declared", hand.declared)
    yield Fact("piao", bool(hand.piao))
    yield Fact("aside", bool(hand.aside))
    yield Fact("melds", bool(hand.melds))
    yield from (Fact("meld of", len(meld)) for meld in hand.melds)
    yield Fact("sevens", any(is_seven(settings, card) for card in hand.cards if card in settings.deck.value))
    yield Fact("source", hand.source)
    yield Fact("discard", hand.source in DISCARDS)
    if hand.source.endswith("flip"):
        yield Fact("own flip", hand.seat == hand.shown_by)


def _at_cards(game: CardGame, seat: int | None) -> Iterator[Fact]:
    state = state_of(game)
    if seat is None:
        seat = game.result.winner if game.result and game.result.winner is not None else state.seat
    yield from _of_hand(settings_of(game.rules), state.hand(seat))
    yield Fact("phase", state.phase)
    yield Fact("wins", bool(game.winners))
    yield Fact("empty stock", not state.stock)
    yield Fact("short stock", len(state.stock) <= 2)
    yield Fact("last seat", seat == len(state.hands) - 1)
    yield from (Fact("may", action.verb) for action in state.legal.get(seat, ()))


def _at_dice(game: DiceGame) -> Iterator[Fact]:
    state = state_of(game)
    yield from (Fact("may", action.verb) for action in state.legal.get(state.seat, ()))
    yield Fact("stage", state.stage.name)
    yield Fact("phase", state.phase)
    yield Fact("saved throws", bool(state.saved[state.seat].throws))
    yield Fact("skipping", bool(state.skipping))
    yield Fact("other target", state.target != settings_of(game.rules).first_target)
    yield Fact("negative score", min(state.scores) < 0)
