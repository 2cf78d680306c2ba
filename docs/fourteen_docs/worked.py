"""The spec's examples, played by the engine into frames that a reader steps through."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from fourteen import CardGame, DiceGame, SpecError
from fourteen.engine import Game, rulebook, spelling
from fourteen_docs import captions, narration, positions, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import code, tag
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import hand_of
from fourteen_kit.core.tables import seat
from fourteen_kit.examples import files
from fourteen_kit.examples.cases import ContradictedError, as_case


class Worked(NamedTuple):
    id: str
    cites: list[str]
    summary: str
    frames: list[str]


@cache
def _cases(name: str) -> list[tuple[files.Example, Case | None]]:
    """An example that an edit of the rules has contradicted has no case. It is shown as such, never dropped."""
    found: list[tuple[files.Example, Case | None]] = []
    for example in files.built_in():
        if example.ruleset == name:
            try:
                found.append((example, as_case(example, seat(rulebook(name), example.players, example.options))))
            except (ContradictedError, SpecError):
                found.append((example, None))
    return found


def examples(book: Edition) -> list[Worked]:
    told = []
    for example, case in _cases(book.rules.name):
        shown = _tell(book.of(case.rules), case) if case else []
        summary = captions.of(example.written["about"], book.lang) if case else book.say("superseded")
        options = [code(f"{name}: {spelling(value)}") for name, value in example.options.items()]
        told.append(Worked(example.written["id"], example.written["rules"], " ".join([summary, *options]), shown))
    return told


def frames(book: Edition, games: Sequence[Game], moves: Sequence[Mapping[str, str]]) -> list[str]:
    """The start, then a frame for each move that was played."""
    shown = []
    for index, game in enumerate(games):
        move = moves[index - 1] if index else {}
        said = narration.move(book, move, quiet=True) if index else [book.say("start")]
        said += narration.consequences(book, game)
        before = games[max(index - 1, 0)]
        if isinstance(game, DiceGame) and isinstance(before, DiceGame):
            picture = positions.dice_table(book, before, next(iter(move.values()), ""), game)
        else:
            assert isinstance(game, CardGame)
            picture = positions.card_table(book, game) + positions.settlement(book, game)
        shown.append(_frame(book, said, picture, narration.choices(book, game)))
    return shown


def _frame(book: Edition, said: list[str], picture: str, then: str = "") -> str:
    caption = tag("p", words.sentences(book.lang, said), "caption")
    return tag("div", caption + picture + (tag("p", then, "then") if then else ""), "frame")


def _tell(book: Edition, case: Case) -> list[str]:
    if case.op == "play":
        return _play(book, case)
    asked, reply = case.request, case.answer.reply
    if case.op == "deal":
        sizes = words.listed(book.lang, [str(size) for size in reply["hands"]])
        said = book.say("dealt", players=asked["players"], what=sizes, stock=reply["stock"])
        backs = (tag("span", str(size), "back") for size in [*reply["hands"], reply["stock"]])
        return [_frame(book, [said], tag("div", tag("div", backs, "row"), "felt"))]
    if case.op == "dealer":
        return _dealer(book, case)
    score = case.answer.score
    assert score
    who = book.seat(asked["seat"])
    situation = [book.say(f"source/{asked['source']}", who=who, shower=book.seat(asked["from"], "seat-of"))]
    if asked["bao"]:
        situation.append(book.say("has-declared"))
    if asked.get("last"):
        situation.append(book.say("was-last"))
    losers = [each for each in asked.get("declared", ()) if each != asked["seat"]]
    situation += [book.say("had-declared", who=book.seat(each)) for each in losers]
    situation += [book.say("has-piao", who=book.seat(each)) for each in asked["piao"]]
    verdict = [book.say("points-held", n=score.points) if score.points is not None else ""]
    verdict += [book.say("wins-for", who=who, n=score.fan) if score.win else book.say("no-win")]
    picture = positions.hand(book, hand_of(asked)) + positions.reckoning(book, score)
    reason = f"{book.rule(score.rule)} {book.link(score.rule)}"
    return [_frame(book, situation + verdict, picture, reason)]


def _play(book: Edition, case: Case) -> list[str]:
    games, moves, refused_by = case.answer.games, case.request["moves"], case.answer.refused_by
    shown = frames(book, games, moves)
    if not refused_by:
        return shown
    said = [*narration.move(book, moves[-1], quiet=True), tag("strong", book.say("refused"), "refused")]
    game = games[-1]
    picture = (
        positions.card_table(book, game) if isinstance(game, CardGame) else positions.dice_table(book, game, "", game)
    )
    shown.append(_frame(book, said, picture, f"{book.rule(refused_by)} {book.link(refused_by)}"))
    return shown


def _dealer(book: Edition, case: Case) -> list[str]:
    asked, dealer = case.request, case.answer.reply["dealer"]
    said = [book.say("players-are", n=asked["players"])]
    said += [book.say("then/void") if asked["winner"] is None else book.say("then/win", who=book.seat(asked["winner"]))]
    picture = ""
    if asked.get("card"):
        said += narration.move(book, {str(asked["cutter"]): f"cut {asked['card']}"})
        picture = tag("div", book.cards([asked["card"]]), "felt")
    said += [book.say("refused") if dealer is None else book.say("deals-next", who=book.seat(dealer))]
    return [_frame(book, said, picture)]
