"""Makes a failure smaller by asking the adapter about simpler cases, within a budget of requests."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace

from fourteen import CardGame, DiceGame, FourteenError
from fourteen.engine import Rules, state_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import moved_to, unreachable
from fourteen_kit.core.scope import Scope

BUDGET = 250  # requests for each finding
_TRIES = 3000  # candidates for each finding, most of which the reference turns down unsent

Candidate = tuple[Rules, Message]


def shrink(scope: Scope, failure: Failure, retry: Callable[[Case], Failure | None]) -> Failure:
    """`retry` sends a case, and returns its failure if that shows the same mistake."""
    seen = {json.dumps(failure.case.request)}
    tries = 0
    progress = True
    while progress:
        progress = False
        for rules, fields in _simpler(scope, failure):
            tries += 1 + len(fields.get("moves", ())) // 40  # a long game costs more to replay
            if len(seen) > BUDGET or tries > _TRIES:
                return failure
            case = _repaired(failure.case, rules, fields)
            if not case or _size(case) >= _size(failure.case) or scope.obstacle(case):
                continue
            if (text := json.dumps(case.request)) not in seen:
                seen.add(text)
                if smaller := retry(case):
                    failure, progress = smaller, True
                    break
    return failure


def _size(case: Case) -> tuple[int, ...]:
    asked = case.request
    clutter = sum(len(asked.get(field, ())) for field in ("piao", "aside", "melds")) + asked.get("bao", False)
    claims = sum(action != "pass" for move in asked.get("moves", ()) for action in move.values())
    scores = sum(map(abs, asked.get("scores", ())))
    moves, stock = len(asked.get("moves", ())), len(asked.get("stock", ()))
    return len(asked["options"]), moves, asked["players"], stock, claims, clutter, scores, asked.get("source") != "flip"


def _simpler(scope: Scope, failure: Failure) -> Iterator[Candidate]:
    case, state = failure.case, failure.difference.state
    rules, asked = case.rules, case.request
    if state is not None:
        yield rules, {**asked, "moves": asked["moves"][: state + (failure.difference.field == "refused")]}
    switched = scope.switched(rules)
    for name in switched:
        yield scope.rules(rules.players, {other: value for other, value in switched.items() if other != name}), asked
    if asked.get("piao"):
        yield from (
            (rules, {**asked, "piao": piao}) for piao in (asked["piao"][:0], asked["piao"][1:], asked["piao"][:-1])
        )
    if case.op == "hand":
        yield from ((rules, {**asked, **change}) for change in _plainer_hands(asked))
    if case.op != "play":
        return
    moves = asked["moves"]
    yield from ((rules, {**asked, "moves": moves[:count]}) for count in (0, len(moves) // 2, len(moves) - 1))
    yield from ((rules, {**asked, **change}) for change in _later_starts(case))
    yield from ((rules, {**asked, **change}) for change in _shortcuts(case))
    for players in scope.sizes[:5]:
        if players < rules.players:
            fewer: Message = {field: asked[field][:players] for field in ("hands", "scores") if field in asked}
            yield scope.rules(players, switched), {**asked, **fewer}
    if "scores" in asked:
        yield rules, {**asked, "scores": [0] * rules.players}


def _plainer_hands(asked: Message) -> Iterator[Message]:
    yield from ({"bao": False}, {"aside": []}, {"aside": asked["aside"][1:]}, {"source": "flip", "from": asked["seat"]})
    for index, meld in enumerate(asked["melds"]):
        if len(meld) == 2:
            yield {"melds": asked["melds"][:index] + asked["melds"][index + 1 :], "cards": meld + asked["cards"]}


def _later_starts(case: Case) -> Iterator[Message]:
    """Setups that begin where the game had got to, the latest first."""
    moves, players = case.request["moves"], case.rules.players
    for index, game in reversed(list(enumerate(case.answer.games))):
        if isinstance(game, DiceGame) and index and not state_of(game).throws and not game.result:
            first = state_of(game).seat
            turned = [
                {str((int(seat) - first) % players): action for seat, action in move.items()} for move in moves[index:]
            ]
            yield {"target": game.target, "scores": [*game.scores[first:], *game.scores[:first]], "moves": turned}
        elif isinstance(game, CardGame) and not any(game.melds) and not game.result:
            # The dealer gets a card to discard, and the card on offer goes back on the stock.
            hands, offer = [list(hand) for hand in game.hands], [game.offer] if game.offer else []
            if state_of(game).phase != "window":
                yield {"hands": hands, "stock": list(game.stock), "moves": moves[index:]}
            elif game.dead:
                lead, *idle = game.dead[: (state_of(game).seat - 1) % players + 1]
                stock = [*idle, *offer, *game.stock]
                yield {
                    "hands": [[*hands[0], lead], *hands[1:]],
                    "stock": stock,
                    "moves": [{"0": f"discard {lead}"}, *moves[index:]],
                }


def _shortcuts(case: Case) -> Iterator[Message]:
    """Leaves out runs of cards from the stock, runs of moves with the cards that they used, and single claims."""
    moves, stock, games = case.request["moves"], case.request.get("stock", []), case.answer.games
    used = [len(stock) - len(game.stock) if isinstance(game, CardGame) else 0 for game in games]
    for keep in (used[-1], used[-1] + 1, used[-1] + 2) if stock else ():
        yield {"stock": stock[:keep]}
    for start, end in _runs(len(games) - 1):
        rest = moves[:start] + moves[end:]
        yield {"moves": rest}
        for shift in (0, 1) if stock else ():
            yield {"moves": rest, "stock": stock[: max(0, used[start] - shift)] + stock[max(0, used[end] - shift) :]}
    yield from ({"stock": stock[:start] + stock[end:]} for start, end in _runs(len(stock)))
    for index, move in enumerate(moves):
        for seat in move if len(move) > 1 else ():
            yield {"moves": [*moves[:index], {**move, seat: "pass"}, *moves[index + 1 :]]}
    for index in range(len(moves) - 3 if "scores" in case.request else 0):
        # Two dice kept one by one may as well be kept together.
        (seat, first), (_, _), (_, second) = (
            next(iter(move.items()), ("", "")) for move in moves[index + 1 : index + 4]
        )
        throw = moves[index].get(seat, "").split()
        if first.startswith("keep") and second.startswith("keep") and len(throw) > 2:
            kept = first.split()[1:] + second.split()[1:]
            merged = [{seat: " ".join(["roll", *kept, *throw[1 + len(kept) :]])}, {seat: " ".join(["keep", *kept])}]
            yield {"moves": moves[:index] + merged + moves[index + 4 :]}


def _runs(length: int) -> Iterator[tuple[int, int]]:
    for size in (*range(length, 8, -max(1, length // 6)), *range(min(length, 8), 0, -1)):
        yield from ((start, start + size) for start in range(0, length - size + 1, 1 + size // 9))


def _repaired(original: Case, rules: Rules, fields: Message) -> Case | None:
    """The candidate as a case that the protocol allows, if it can be made one."""
    request = moved_to(rules, fields)
    try:
        if original.op == "play":
            return _replayed(replace(original, rules=rules, request=request))
        answer = replies.answer(rules, request)
    except FourteenError:
        return None
    if unreachable(rules, request):
        return None
    return replace(original, rules=rules, request=request, answer=answer)


def _replayed(case: Case) -> Case | None:
    """Drops and adds passes until the moves fit. Only a last move that was refused before may be refused now."""
    replay, written = Playthrough(case.rules, case.request), case.request["moves"]
    for number, move in enumerate(written, 1):
        claims = {int(seat): action for seat, action in move.items() if action != "pass"}
        wrong = number == len(written) and case.answer.refused_by
        while not wrong and replay.may_pass and any(replay.game.refusal(*claim) for claim in claims.items()):
            replay.claim({})
        if (claims or replay.may_pass or (wrong and replay.game.legal)) and not replay.claim(claims) and not wrong:
            return None
    return replace(case, request=replay.request, answer=replies.played(replay))
