"""One whole turn or hand for a newcomer. Computer players play it, so it follows the rules whatever they become."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from fourteen import Action, CardGame, DiceGame, DiceRules, computer_action
from fourteen.engine import Game, Rules, settings_of, state_of
from fourteen_docs import narration, positions, words, worked
from fourteen_docs.edition import Edition
from fourteen_docs.markup import tag

_SEEDS, _MOST_MOVES = 1500, 9


class Story(NamedTuple):
    games: list[Game]
    moves: list[dict[str, str]]


def told(book: Edition) -> str:
    games, moves = _best(book.rules)
    if isinstance(games[0], CardGame):
        return tag("div", worked.frames(book, games, moves), "stepper", data_search_exclude="")
    return strip(book, games, moves)


def strip(book: Edition, games: Sequence[Game], moves: Sequence[Mapping[str, str]]) -> str:
    """A turn at dice, one throw to a picture."""
    rows = []
    said: list[str] = []
    for (before, game), move in zip(pairwise(games), moves, strict=True):
        assert isinstance(before, DiceGame) and isinstance(game, DiceGame)
        said += narration.move(book, move) + narration.consequences(book, game)
        if not any(action.verb == "keep" for action in game.legal.get(0, ())):  # a throw shares its keep's picture
            picture = positions.dice_table(book, before, move["0"], game)
            rows.append(tag("li", tag("p", words.sentences(book.lang, said)) + picture))
            said = []
    return tag("ol", rows, "strip", data_search_exclude="")


@cache
def _best(rules: Rules) -> Story:
    """The first story that shows all that it should, or else the one that shows most."""
    best = Story([], [])
    most: list[bool] = []
    for seed in range(_SEEDS):
        story = _turn(rules.start(seed), seed) if isinstance(rules, DiceRules) else _hand(rules.start(seed), seed)
        merits = _merits(story)
        if merits > most:
            best, most = story, merits
        if all(merits):
            break
    return best


def _merits(story: Story) -> list[bool]:
    """What makes a good story, the weightiest first."""
    verbs = {action.split()[0] for move in story.moves for action in move.values()}
    events = {step.event for game in story.games for step in game.steps}
    last = story.games[-1]
    if isinstance(last, DiceGame):
        both_keeps = {len(move["0"].split()) for move in story.moves if move["0"].startswith("keep")} >= {2, 3}
        return [last.scores[0] > 0, "stage" in events, "convaincante" not in events, both_keeps]
    plain = "bao" not in verbs and "outclaimed" not in events
    return [bool(last.result and last.result.score), "chi" in verbs, "peng" in verbs, "flip" in events, plain]


def _turn(game: Game, seed: int) -> Story:
    story, rng = Story([game], []), Random(seed)
    while isinstance(game, DiceGame) and len(story.moves) < 40:
        verbs = {action.verb for action in game.legal[0]}
        if "roll" in verbs:  # the throw is made here, so that it can be told
            faces = settings_of(game.rules).face_names
            action = " ".join(["roll", *sorted(rng.choice(faces) for _ in range(state_of(game).dice_left))])
        else:
            action = str(computer_action(game, 0, rng))
        game = game.apply(action)
        story.games.append(game)
        story.moves.append({"0": action})
        if game.result or any(step.event in ("turn-ends", "name-target") for step in game.steps):
            break
    return story


def _hand(game: Game, seed: int) -> Story:
    story, rng = Story([game], []), Random(seed)
    while not game.result and len(story.moves) < _MOST_MOVES:
        move: dict[int, Action | str] = {seat: computer_action(game, seat, rng) for seat in game.legal}
        game = game.apply(move)
        story.games.append(game)
        story.moves.append({str(seat): str(action) for seat, action in move.items()})
    return story
