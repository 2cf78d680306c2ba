"""A request, and then the same but for one thing that changes its reply: the test of a cache keyed on too little."""

from collections.abc import Iterable, Iterator

from fourteen import CardRules, DiceGame, FourteenError
from fourteen.engine import Rules, state_of
from fourteen_kit.core import replies
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Scope
from fourteen_kit.generators.dice_games import SHOWING, Plan, follow
from fourteen_kit.generators.refit import Replay
from fourteen_kit.generators.steering import Draft, Steering, unreachable

Change = tuple[str, Rules, Message]  # what is changed, and the request's rules and fields after that

_TIMES = 3  # for each change


def twins(scope: Scope, drafts: Iterable[Draft | None], rng: Steering) -> Iterator[Draft]:
    """Each draft lends its fields to the next one at its table."""
    latest: dict[tuple[Rules, str], Message] = {}
    for draft in filter(None, drafts):
        if "stock" in draft.fields and rng.chance(0.4):  # later moves would name the cards that are changed
            draft = draft._replace(fields={**draft.fields, "moves": draft.fields["moves"][:2]})
        lender, latest[draft.rules, draft.op] = latest.get((draft.rules, draft.op), {}), draft.fields
        first = _answered(draft.rules, draft.op, draft.fields)
        for change, rules, fields in _changes(scope, draft, lender, rng) if first else ():
            if rng.reached[draft.op, change] < _TIMES and (second := _answered(rules, draft.op, fields)):
                assert first and first.answer and second.answer
                if second.answer.reply != first.answer.reply:
                    rng.reached[draft.op, change] += 1
                    yield from (first, second)


def _changes(scope: Scope, draft: Draft, lender: Message, rng: Steering) -> Iterator[Change]:
    rules, fields = draft.rules, draft.fields
    if scope.switches:
        name = rng.pick(list(scope.switches))
        other = scope.rules(rules.players, {name: rng.pick(scope.switches[name])})
        if getattr(other, "deck", None) == getattr(rules, "deck", None):  # or a whole stock would be a short one
            yield "options", other, fields
    if draft.op == "hand":
        yield "players", scope.rules(rng.pick(scope.sizes)), fields
    for field in fields:
        if field in ("stock", "hands"):  # another deal's would repeat cards
            yield field, rules, {**fields, field: _exchanged(fields, field, rng)}
        elif field != "moves" and lender.get(field, fields[field]) != fields[field]:
            yield field, rules, {**fields, field: lender[field]}
    if fields.get("moves") and rng.reached[draft.op, "moves"] < _TIMES:
        yield "moves", rules, _another_way(draft, rng)


def _exchanged(fields: Message, field: str, rng: Steering) -> list[object]:
    if field == "stock":
        return rng.mixed(fields[field])
    hands = [list(hand) for hand in fields[field]]
    hands[0][0], hands[-1][0] = hands[-1][0], hands[0][0]
    return [*hands]


def _another_way(draft: Draft, rng: Steering) -> Message:
    """A longer game from the same setup, which an implementation must not take for the last one going on."""
    replay = Replay(draft.rules, draft.fields)
    while len(replay.moves) <= len(draft.fields["moves"]) and not (game := replay.game).result:
        if isinstance(game, DiceGame):
            replay.play({state_of(game).seat: follow(game, rng, Plan(*SHOWING[0], 0, 0.0))})
        else:
            replay.play({seat: str(rng.pick(actions)) for seat, actions in game.legal.items()})
    return replay.draft().fields


def _answered(rules: Rules, op: str, fields: Message) -> Draft | None:
    """Unless the request is one that the protocol never sends, or has a wrong move."""
    try:
        answer = replies.answer(rules, {"op": op, **fields})
    except FourteenError:
        return None
    never = op == "hand" and isinstance(rules, CardRules) and unreachable(rules, fields)
    return None if answer.refused_by or never else Draft(rules, op, fields, answer)
