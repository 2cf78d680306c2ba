"""The one maker of wrong moves. An implementation that lists the right actions must still refuse all others."""

from collections.abc import Callable, Hashable, Iterator
from random import Random
from typing import NamedTuple

from fourteen import Action, CardGame
from fourteen.engine import CHANCE, Game, attempts, judge, settings_of, speakers, state_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.facts import Facts, facts
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import spelt
from fourteen_kit.generate.near_misses import Try, every_verb, fourth_cards, miswritten
from fourteen_kit.generate.novelty import Novelty

_LOOKS = 3  # at each situation, as the cards or dice of one game may not allow every mistake


class _Wrong(NamedTuple):
    seat: int
    action: Try
    facts: Facts  # it is sent again wherever one of these is new for an action of its name
    paired: int = 0  # or a pair of the first few
    rule: str = ""  # that forbids it, if that is known


class WrongMoves:
    """Branches off games, wherever a sort of wrong move has not yet been sent in such a situation."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.sent = Novelty()

    def forbidden(self, game: Playthrough) -> Iterator[Case]:
        """What a seat has the cards for, and may not do."""
        return self._branches(game, self._forbidden)

    def forbidden_by(self, game: Playthrough, rule: str) -> Iterator[Case]:
        """Those of them that one rule forbids."""

        def wrongs(position: Game) -> Iterator[_Wrong]:
            return (each._replace(facts=each.facts[:1]) for each in self._forbidden(position) if each.rule == rule)

        return self._branches(game, wrongs)

    def misplaced(self, game: Playthrough) -> Iterator[Case]:
        """Every verb from every seat at every moment."""
        return self._branches(game, self._misplaced)

    def miswritten(self, game: Playthrough) -> Iterator[Case]:
        """Each legal action with one thing wrong."""
        return self._branches(game, self._miswritten)

    def allowed_elsewhere(self, case: Case, elsewhere: Case) -> Iterator[Case]:
        """At the end of a game, the actions that other rules allow there."""
        if case.op != "play" or case.answer.refused_by or len(elsewhere.answer.games) != len(case.answer.games):
            return
        game = Playthrough(case.rules, case.request).follow(case.request["moves"])
        for seat, actions in elsewhere.answer.games[-1].legal.items():
            for verb, args, rule in actions:
                if verb != "pass" and verb not in CHANCE:
                    wrong = _Wrong(seat, Try((verb, rule), verb, args), (repr(case.request["options"]),))
                    yield from self._branch(game, len(game.moves), wrong)

    def _forbidden(self, position: Game) -> Iterator[_Wrong]:
        if not isinstance(position, CardGame) or position.result:
            return
        state, settings = state_of(position), settings_of(position.rules)
        for seat in speakers(settings, state):
            yield from (_Wrong(seat, each, facts(position, seat)[:2]) for each in fourth_cards(position, seat))
            listed = [action[:2] for action in state.legal.get(seat, ())]
            for verb, cards in attempts(settings, state, seat):
                if (verb, cards) in listed:
                    continue
                _, rule = judge(settings, state, seat, verb, cards)
                if rule != "group/complete":  # a seat that cannot win is left to `misplaced`, as most cannot
                    yield _Wrong(seat, Try((verb, len(cards), rule), verb, cards), facts(position, seat), 3, rule)
            if listed and state.phase in ("opening", "window") and (rule := position.refusal(seat, "pass") or ""):
                yield _Wrong(seat, Try(("pass", 0, rule), "pass", ()), facts(position, seat), 3, rule)

    def _misplaced(self, position: Game) -> Iterator[_Wrong]:
        state, players = state_of(position), position.rules.players
        listed = frozenset(action.verb for actions in state.legal.values() for action in actions)
        # At a large table, the next two seats and the one before stand for all.
        for place, after in enumerate((0, 1, 2, players - 1)[:players]):
            seat = (state.seat + after) % players
            seen = facts(position, seat)
            if not self._is_worth_a_look((place, listed), seen):
                continue
            for action in every_verb(position, seat, self.rng):
                is_listed = action.verb in listed  # then it is nearly right, and worth more situations
                depth = (1 if seat == state.seat else 0) + (2 if is_listed else 0)
                action = action._replace(name=(action.name, state.phase, place, is_listed))
                at_own_dice = seat == state.seat and not isinstance(position, CardGame)
                yield _Wrong(seat, action, (seen[:3],) if at_own_dice else seen[:depth])

    def _miswritten(self, position: Game) -> Iterator[_Wrong]:
        for seat, actions in state_of(position).legal.items():
            seen = facts(position, seat)
            if self._is_worth_a_look(frozenset((action.verb, len(action.args)) for action in actions), seen):
                depth = 2 if isinstance(position, CardGame) else 3
                yield from (_Wrong(seat, action, seen[:depth]) for action in miswritten(position, seat, self.rng))

    def _is_worth_a_look(self, sort: Hashable, seen: Facts) -> bool:
        return any(self.sent.meet(("look", look, sort), (seen[:3],)) for look in range(_LOOKS))

    def _branches(self, game: Playthrough, wrongs: Callable[[Game], Iterator[_Wrong]]) -> Iterator[Case]:
        for index, position in enumerate(game.games):
            for wrong in wrongs(position):
                yield from self._branch(game, index, wrong)

    def _branch(self, game: Playthrough, index: int, wrong: _Wrong) -> Iterator[Case]:
        seat, (name, verb, args), seen, paired, _ = wrong
        if not self.sent.is_new(name, seen, paired):
            return
        position, action = game.games[index], spelt(verb, args, self.rng)
        if not position.refusal(seat, action) and action not in CHANCE:  # a throw must come with its outcome
            return
        self.sent.meet(name, seen, paired)
        for others in self._meanwhile(position, seat, verb):
            move: list[tuple[int, Action | str]] = [*others.items(), (seat, action)]
            self.rng.shuffle(move)
            branch = game.back_to(index)
            branch.play(dict(move))
            yield Case.played(branch)

    def _meanwhile(self, position: Game, seat: int, verb: str) -> Iterator[dict[int, Action]]:
        """What the seats that are asked do. In a window each must answer, perhaps with a better claim."""
        state, rng = state_of(position), self.rng
        asked = {other: actions for other, actions in state.legal.items() if other != seat}
        if state.phase == "window":
            yield {other: rng.choice(own) if rng.random() < 0.4 else own[-1] for other, own in asked.items()}
            return
        yield {}
        right = {other: own[-1] for other, own in asked.items() if own[-1].verb not in CHANCE}
        if right and self.sent.meet("beside a right move", ((state.phase, verb),)):
            yield right
