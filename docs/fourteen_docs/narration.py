"""Moves, and what follows them, as sentences."""

from collections.abc import Mapping

from fourteen import CardGame, CardRules, Step
from fourteen.engine import Game, settings_of
from fourteen_docs import faces, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import tag, text


def move(book: Edition, actions: Mapping[str, str], *, quiet: bool = False) -> list[str]:
    """A sentence for each action. A `quiet` telling leaves out the passes beside a claim."""
    spoken = {seat: action for seat, action in actions.items() if not quiet or action != "pass"} or actions
    return [_action(book, seat, action) for seat, action in spoken.items()]


def _action(book: Edition, seat: str, action: str) -> str:
    verb, *args = action.split() or [""]
    key = f"do/{verb}-{args[0]}" if verb == "petarde" and args else f"do/{verb}"
    if not args and f"{key}-bare" in words.phrases():
        key += "-bare"
    if key not in words.phrases():
        return book.say("do/other", who=book.seat(seat), what=text(action))
    return book.say(key, who=book.seat(seat), what=_things(book, args))


def _things(book: Edition, args: list[str] | tuple[str, ...]) -> str:
    if isinstance(book.rules, CardRules):
        rules = book.rules
        names = [faces.label(rules, card) for card in args]
        if book.lang == "fr":  # a long card goes by its pips alone
            names = [name.split()[0] for name in names]
        return " ".join(
            tag("b", text(name), "red" if faces.suit_colour(rules, card) == "red" else "")
            for card, name in zip(args, names, strict=True)
        )
    return tag("b", text(" ".join(args)))


def consequences(book: Edition, game: Game) -> list[str]:
    """What the rules did by themselves since the last move."""
    told = [step for step in game.steps if f"then/{step.event}" in words.phrases()]
    said: list[str] = []
    for before, step in zip([None, *told], told, strict=False):
        if before and (before.event, step.event, before.seat) == ("aside", "draw", step.seat):
            parts = {"what": _things(book, before.args), "drawn": _things(book, step.args)}
            said[-1] = book.say("steals", who=book.seat(step.seat), **parts)
        else:
            said.append(_step(book, game, step, last=step is told[-1]))
    return said


def _step(book: Edition, game: Game, step: Step, *, last: bool) -> str:
    key = f"then/{step.event}"
    if step.event == "stage":
        return book.say(key, what=book.name(f"stage/{step.args[0]}", step.args[0]))
    if step.event == "pays":
        payee, stakes = step.args
        paid = book.say("unit/stakes", n=stakes)
        return book.say(key, who=book.seat(step.seat), to=book.seat_number(payee), what=paid)
    if step.event == "turn-ends" and step.rule == "etouffee/compulsory":
        key = "then/declined"
    if isinstance(game, CardGame) and step.event == "flip":
        waiting = last and game.offer
        if not waiting and step.args[0] not in settings_of(game.rules).deck.special:
            key += "-dead"
    count = {"n": step.args[0]} if step.event in ("save", "score") else {}
    return book.say(key, who=book.seat(step.seat), what=_things(book, step.args), **count)


def choices(book: Edition, game: Game) -> str:
    """Who is to act, and the kinds of action that they have."""
    said = []
    for seat, actions in game.legal.items():
        verbs = [book.say(f"verb/{verb}") for verb in dict.fromkeys(action.verb for action in actions)]
        said.append(book.say("may", who=book.seat(seat), what=words.listed(book.lang, verbs)))
    return words.sentences(book.lang, said)
