"""The one maker of wrong moves. An implementation that lists the right actions must still refuse all others."""

from collections.abc import Hashable, Iterator
from random import Random

from fourteen import Action, CardGame
from fourteen.engine import CHANCE, Game, attempts, judge, settings_of, speakers, state_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.facts import Facts, facts
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import spelt
from fourteen_kit.generate.near_misses import Try, every_verb, miswritten
from fourteen_kit.generate.novelty import Novelty

_LOOKS = 3  # at each situation, as the cards or dice of one game may not allow every mistake


class WrongMoves:
    """Branches off games, wherever a sort of wrong move has not yet been sent in such a situation."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.sent = Novelty()

    def forbidden(self, game: Playthrough) -> Iterator[Case]:
        """What a seat has the cards for, and may not do."""
        for index, position in enumerate(game.games):
            if not isinstance(position, CardGame) or position.result:
                continue
            state, settings = state_of(position), settings_of(position.rules)
            for seat in speakers(settings, state):
                listed = [action[:2] for action in state.legal.get(seat, ())]
                for verb, cards in attempts(settings, state, seat):
                    if (verb, cards) not in listed:
                        sort = verb, len(cards), judge(settings, state, seat, verb, cards)[1]
                        if sort[2] != "group/complete":  # nearly every seat, at every moment
                            yield from self._branch(
                                game, index, seat, Try("", verb, cards), sort, facts(position, seat), 3
                            )

    def misplaced(self, game: Playthrough) -> Iterator[Case]:
        """Every verb from every seat at every moment."""
        for index, position in enumerate(game.games):
            state, players = state_of(position), game.rules.players
            listed = frozenset(action.verb for actions in state.legal.values() for action in actions)
            for seat in self._seats(state.seat, players):
                seen = facts(position, seat)
                place = min((seat - state.seat) % players, 3)
                if not self._looks((place, listed), seen):
                    continue
                for each in every_verb(position, seat, self.rng):
                    sort = each.name, state.phase, place
                    # A verb that someone has here is nearly right, and is worth more situations.
                    if each.verb in listed or (seat == state.seat and not isinstance(position, CardGame)):
                        yield from self._branch(
                            game,
                            index,
                            seat,
                            each,
                            (sort, each.verb in listed),
                            seen[:3] if seat == state.seat else seen[:2],
                            0,
                        )
                    else:
                        yield from self._branch(
                            game, index, seat, each, sort, seen[:1] if seat == state.seat else (), 0
                        )

    def miswritten(self, game: Playthrough) -> Iterator[Case]:
        """Each legal action with one thing wrong."""
        for index, position in enumerate(game.games):
            for seat, actions in state_of(position).legal.items():
                seen = facts(position, seat)
                if self._looks(frozenset((action.verb, len(action.args)) for action in actions), seen):
                    for each in miswritten(position, seat, self.rng):
                        yield from self._branch(game, index, seat, each, each.name, seen[:2], 0)

    def listed_only_by(self, other: Case, case: Case) -> Iterator[Case]:
        """At the end of a game, the actions that other rules would allow there."""
        if case.op != "play" or case.answer.refused_by or len(other.answer.games) != len(case.answer.games):
            return
        game = Playthrough(case.rules, case.request).follow(case.request["moves"])
        for seat, actions in other.answer.games[-1].legal.items():
            for verb, args, rule in actions:
                if verb != "pass" and verb not in CHANCE and game.game.legal:
                    sort = verb, rule, repr(case.request["options"])
                    yield from self._branch(game, len(game.moves), seat, Try("", verb, args), sort, (), 0)

    def _seats(self, present: int, players: int) -> list[int]:
        """At a large table, the neighbours and one more stand for all."""
        return sorted({(present + after) % players for after in (0, 1, 2, 3, -1)})

    def _looks(self, sort: Hashable, seen: Facts) -> bool:
        return any(self.sent.meet(("look", look, sort), seen[:3]) for look in range(_LOOKS))

    def _branch(
        self, game: Playthrough, index: int, seat: int, wrong: Try, sort: Hashable, seen: Facts, paired: int
    ) -> Iterator[Case]:
        if not self.sent.is_new(sort, seen, paired):
            return
        position, action = game.games[index], spelt(wrong.verb, wrong.args, self.rng)
        if not position.refusal(seat, action) and action not in CHANCE:  # a throw must come with its outcome
            return
        self.sent.meet(sort, seen, paired)
        for others in self._others(position, seat, wrong.verb):
            branch = game.back_to(index)
            move: list[tuple[int, Action | str]] = [*others.items(), (seat, action)]
            self.rng.shuffle(move)
            branch.play(dict(move))
            yield Case.played(branch)

    def _others(self, position: Game, seat: int, verb: str) -> Iterator[dict[int, Action]]:
        """What the seats that are asked do meanwhile. In a window each must answer, perhaps with a better claim."""
        state, rng = state_of(position), self.rng
        asked = {other: actions for other, actions in state.legal.items() if other != seat}
        if state.phase == "window":
            yield {other: rng.choice(own) if rng.random() < 0.4 else own[-1] for other, own in asked.items()}
            return
        yield {}
        plain = {other: own[-1] for other, own in asked.items() if own[-1].verb not in CHANCE}
        if plain and self.sent.meet("beside a right move", ((state.phase, verb),)):
            yield plain
