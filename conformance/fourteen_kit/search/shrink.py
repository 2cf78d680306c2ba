"""Makes a failing case smaller by trying simpler ones, within a budget of tries."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from fourteen import CardGame, DiceGame, FourteenError
from fourteen.engine import Rules, state_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, moved_to, unreachable
from fourteen_kit.search.neighbours import fitted

BUDGET = 250  # calls of `still_fails`
_TRIES = 3000  # candidates, most of which the reference turns down unsent

PlainerTables = Callable[[Rules], Iterable[Rules]]


def shrink(
    case: Case,
    still_fails: Callable[[Case], Difference | None],
    plainer_tables: PlainerTables,
    obstacle: Callable[[Case], str | None] = lambda _: None,
) -> Case:
    """The last case that failed. `still_fails` says where a case shows the same mistake, if it does.

    `plainer_tables` gives the rules with one option fewer switched, and with fewer players. A case with an `obstacle`
    is not tried.
    """
    found = still_fails(case)
    seen = {(case.rules, repr(case.request))}
    tries = 0
    while found:
        candidates, found = _simpler(case, found, plainer_tables), None
        for rules, request in candidates:
            tries += 1 + len(request.get("moves", ())) // 40  # a long game costs more to replay
            if len(seen) > BUDGET or tries > _TRIES:
                return case
            simpler = repaired(case, rules, request)
            if not simpler or not _is_smaller(simpler, case) or obstacle(simpler):
                continue
            if (key := (rules, repr(simpler.request))) not in seen:
                seen.add(key)
                if found := still_fails(simpler):
                    case = simpler
                    break
    return case


def _is_smaller(case: Case, other: Case) -> bool:
    one_switch_fewer = case.rules is not other.rules and case.rules.players == other.rules.players
    return one_switch_fewer or _size(case.request) < _size(other.request)


def _size(request: Request) -> tuple[int, ...]:
    moves, stock = request.get("moves", []), request.get("stock", [])
    claims = sum(action != "pass" for move in moves for action in move.values())
    clutter = len(request.get("piao", ())) + len(request.get("aside", ())) + len(request.get("melds", ()))
    clutter += request.get("bao", False) + request.get("last", False) + len(request.get("declared", ()))
    scores = sum(map(abs, request.get("scores", ())))
    return len(moves), request["players"], len(stock), claims, clutter, scores, request.get("source") != "flip"


def _simpler(case: Case, found: Difference, plainer_tables: PlainerTables) -> Iterator[tuple[Rules, Request]]:
    rules, request = case.rules, case.request
    if found.state is not None:
        yield rules, {**request, "moves": request["moves"][: found.moves]}
    yield from ((table, request) for table in plainer_tables(rules) if table.players == rules.players)
    if piao := request.get("piao"):
        for fewer in (piao[:0], piao[1:], piao[:-1]):
            yield rules, {**request, "piao": fewer}
    if case.op == "hand":
        yield from ((rules, plainer) for plainer in _plainer_hands(request))
    if case.op == "play":
        moves = request["moves"]
        for count in (0, len(moves) // 2, len(moves) - 1):
            yield rules, {**request, "moves": moves[:count]}
        for table in plainer_tables(rules) if "scores" in request else ():  # early: a large table makes a long game
            yield from ((table, each) for each in _without_seats(case, table.players))
        yield from ((rules, shorter) for _, shorter in later_starts(case))
        yield from ((rules, shorter) for shorter in _shortcuts(case))
    if case.op in ("hand", "play"):
        smaller = [table for table in plainer_tables(rules) if table.players < rules.players]
        yield from ((table, fitted(table, request)) for table in smaller)
    if "scores" in request:
        yield rules, {**request, "scores": [0] * rules.players}


def _without_seats(case: Case, players: int) -> Iterator[Request]:
    """A dice game at a smaller table, with the turns of a run of seats left out."""
    request, gone = case.request, case.rules.players - players
    for first in dict.fromkeys((players, 1, 0, players // 2) if gone else ()):
        kept = [seat for seat in range(case.rules.players) if not first <= seat < first + gone]
        seats = {str(seat): str(place) for place, seat in enumerate(kept)}
        moves = [{seats[seat]: move[seat] for seat in move if seat in seats} for move in request["moves"]]
        yield {**request, "scores": [request["scores"][seat] for seat in kept], "moves": list(filter(None, moves))}


def _plainer_hands(request: Request) -> Iterator[Request]:
    yield {**request, "bao": False}
    yield {**request, "last": False}
    yield {**request, "declared": []}
    yield {**request, "aside": []}
    yield {**request, "aside": request["aside"][1:]}
    yield {**request, "source": "flip", "from": request["seat"]}
    melds = request["melds"]
    for index, meld in enumerate(melds):
        if len(meld) == 2:
            yield {**request, "melds": melds[:index] + melds[index + 1 :], "cards": meld + request["cards"]}


def later_starts(case: Case) -> Iterator[tuple[int, Request]]:
    """Setups that begin where the game had got to, the latest first, each with the number of the moves left out."""
    request = case.request
    moves, players = request["moves"], case.rules.players
    for index, game in reversed(list(enumerate(case.answer.games))):
        if isinstance(game, DiceGame) and index and state_of(game).is_turn_start and not game.result:
            first = state_of(game).seat
            turned = [
                {str((int(seat) - first) % players): action for seat, action in move.items()} for move in moves[index:]
            ]
            scores = [*game.scores[first:], *game.scores[:first]]
            yield index, {**request, "target": game.target, "scores": scores, "moves": turned}
        elif isinstance(game, CardGame) and not any(game.melds) and not game.result:
            # The dealer gets a card to discard, and the card on offer goes back on the stock.
            hands, offer = [list(hand) for hand in game.hands], [game.offer] if game.offer else []
            if state_of(game).phase != "window":
                yield index, {**request, "hands": hands, "stock": list(game.stock), "moves": moves[index:]}
            elif game.dead:
                lead, *idle = game.dead[: (state_of(game).seat - 1) % players + 1]
                hands[0].append(lead)
                rest = [{"0": f"discard {lead}"}, *moves[index:]]
                yield index, {**request, "hands": hands, "stock": [*idle, *offer, *game.stock], "moves": rest}


def _shortcuts(case: Case) -> Iterator[Request]:
    """Leaves out runs of cards from the stock, runs of moves with the cards that they used, and single claims."""
    request = case.request
    moves, stock, games = request["moves"], request.get("stock", []), case.answer.games
    used = [len(stock) - len(game.stock) if isinstance(game, CardGame) else 0 for game in games]
    for keep in (used[-1], used[-1] + 1, used[-1] + 2) if stock else ():
        yield {**request, "stock": stock[:keep]}
    for start, end in _runs(len(games) - 1):
        rest = moves[:start] + moves[end:]
        yield {**request, "moves": rest}
        for shift in (0, 1) if stock else ():
            yield {
                **request,
                "moves": rest,
                "stock": stock[: max(0, used[start] - shift)] + stock[max(0, used[end] - shift) :],
            }
    for start, end in _runs(len(stock)):
        yield {**request, "stock": stock[:start] + stock[end:]}
    for index, move in enumerate(moves):
        for seat in move if len(move) > 1 else ():
            yield {**request, "moves": [*moves[:index], {**move, seat: "pass"}, *moves[index + 1 :]]}
    for index in range(len(moves) - 3 if "scores" in request else 0):
        # Two dice kept one by one may as well be kept together.
        (seat, first), (_, _), (_, second) = (
            next(iter(move.items()), ("", "")) for move in moves[index + 1 : index + 4]
        )
        throw = moves[index].get(seat, "").split()
        if first.startswith("keep") and second.startswith("keep") and len(throw) > 2:
            kept = first.split()[1:] + second.split()[1:]
            merged = [{seat: " ".join(["roll", *kept, *throw[1 + len(kept) :]])}, {seat: " ".join(["keep", *kept])}]
            yield {**request, "moves": moves[:index] + merged + moves[index + 4 :]}


def _runs(length: int) -> Iterator[tuple[int, int]]:
    for size in (*range(length, 8, -max(1, length // 6)), *range(min(length, 8), 0, -1)):
        yield from ((start, start + size) for start in range(0, length - size + 1, 1 + size // 9))


def repaired(original: Case, rules: Rules, candidate: Request) -> Case | None:
    """The candidate as a case that the protocol allows, if it can be made one."""
    request = moved_to(rules, candidate)
    if "dealer_seat" in original.request:
        request["dealer_seat"] = min(original.request["dealer_seat"], rules.players - 1)
    try:
        if original.op != "play":
            answer = replies.answer(rules, request)
        elif game := _refitted(rules, request, ends_wrongly=bool(original.answer.refused_by)):
            request, answer = game.request, replies.played(game)
        else:
            return None
    except FourteenError:
        return None
    return None if unreachable(rules, request) else replace(original, rules=rules, request=request, answer=answer)


def _refitted(rules: Rules, request: Request, *, ends_wrongly: bool) -> Playthrough | None:
    """Only a last move that was refused before may be refused now, and no pass is added to make way for it."""
    moves = request["moves"]
    game = Playthrough(rules, request).refit(moves[:-1] if ends_wrongly else moves)
    if game.refused_by:
        return None
    if ends_wrongly and moves:
        claims = {int(seat): action for seat, action in moves[-1].items() if action != "pass"}
        if claims or game.game.legal:
            game.claim(claims)
    return game
