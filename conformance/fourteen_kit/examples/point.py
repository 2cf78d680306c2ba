"""Whether an example that holds at another table still shows there what it was written to show."""

from collections.abc import Hashable, Iterator

from fourteen import CardGame, CardRules
from fourteen.engine import DEALER, Rulebook, book_of, settings_of, state_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import exercised, position_rules
from fourteen_kit.examples.cases import holding
from fourteen_kit.examples.files import Example
from fourteen_kit.examples.layouts import Layout
from fourteen_kit.examples.script import seat_and_action

Shown = tuple[Example, Case]

# The engine cites none of these as a game goes on, or cites them wherever the seats are.
_OF_THE_SIZE = {
    "table/players",
    "table/fewer-players",
    "table/limit",
    "dealer/cutter",
    "dealer/cut",
    "dealer/count-from",
}
_OF_NEIGHBOURS = {"chi/source", "claim/tie", "claim/turn", "flip/next", "table/order"}


def is_about_its_table(example: Example) -> bool:
    """A cut is counted round the table, so at another it could come out the same only by chance."""
    return not _OF_THE_SIZE.isdisjoint(example.written["rules"]) or "cutter" in example.written.get("dealer", ())


def survives(before: Shown, after: Shown, layout: Layout, named: set[int]) -> bool:
    (example, written), (moved, case) = before, after
    cited = set(example.written["rules"])
    places = {seat: layout.index(seat) for seat in sorted(named)}
    if any("small-hand" in rule for rule in cited) and _has_small_hand(written) != _has_small_hand(case):
        return False
    if written.op == "hand" and (written.request["seat"] == DEALER) != (case.request["seat"] == DEALER):
        return False
    if any(ours & cited - theirs for ours, theirs in zip(_at_work(written), _at_work(case), strict=True)):
        return False
    if list(_refusals(example, written)) != list(_refusals(moved, case)):
        return False
    closely = not cited.isdisjoint(_OF_NEIGHBOURS)
    if list(_offers(written, list(places), closely)) != list(_offers(case, list(places.values()), closely)):
        return False
    return _tells_as_much(before, after, book_of(written.rules))


def _has_small_hand(case: Case) -> bool:
    return isinstance(case.rules, CardRules) and settings_of(case.rules).small_hand_seat in range(case.rules.players)


def _at_work(case: Case) -> tuple[set[str], set[str]]:
    """The rules that have a say, and those that change the score."""
    rules = {rule for rule, where in exercised(case) if where != "example"}
    last = case.answer.games[-1] if case.answer.games else None
    scores = last.winners.values() if isinstance(last, CardGame) else filter(None, [case.answer.score])
    return rules.union(*map(position_rules, case.answer.games)), {line.rule for each in scores for line in each.lines}


def _refusals(example: Example, case: Case) -> Iterator[str | None]:
    """The rule behind each thing that the example says cannot be done."""
    yield case.answer.refused_by
    if case.answer.score and not case.answer.score.win:
        yield case.answer.score.rule
    for action in example.written["expect"].get("may_not", ()):
        yield case.answer.games[-1].refusal(*seat_and_action(action))


def _offers(case: Case, seats: list[int], closely: bool) -> Iterator[Hashable]:
    """Where each card came from that is claimed, or that is on offer at the end."""
    moves = case.request.get("moves", [])
    for index, game in enumerate(case.answer.games):
        state, move = state_of(game), moves[index] if index < len(moves) else {}
        claimants = {int(seat) for seat, action in move.items() if action != "pass"}
        if state.phase == "window" and isinstance(game, CardGame) and (claimants or not move):
            concerned = [seat for seat in seats if seat in (claimants or state.legal) or (closely and not move)]
            distances = [(seat - state.seat) % game.rules.players for seat in concerned]
            yield state_of(game).source, *(min(distance, 2 if closely else 1) for distance in distances)


def _tells_as_much(before: Shown, after: Shown, book: Rulebook) -> bool:
    """Of the rules it cites and the options it sets, it must still refute each other reading that it refuted."""
    (example, written), (moved, case) = before, after
    for name, option in book.options.items():
        if name in example.options or option.rule in example.written["rules"]:
            for value in {option.default, *option.named_values} - {written.rules.options[name]}:
                options = {**example.options, name: value}
                fits_both = holding(moved, book, case.rules.players, options)
                if fits_both and not holding(example, book, written.rules.players, options):
                    return False
    return True
