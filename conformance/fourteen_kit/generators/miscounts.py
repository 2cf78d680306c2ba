"""Wrong moves right beside the one that a game makes: its cards miscounted, or a false claim made along with it."""

from collections.abc import Hashable, Iterator

from fourteen import CardGame
from fourteen.engine import settings_of, state_of
from fourteen_kit.generators.illegal_moves import refused
from fourteen_kit.generators.steering import Draft, Steering

Attempt = tuple[Hashable, int, str]  # its sort, a seat and an action

_TIMES = {"bao": 3}  # of a sort, if more than once: a late 报 tempts only a hand that happens to be ready


def miscounts(draft: Draft, rng: Steering) -> Iterator[Draft]:
    assert draft.answer
    before: Hashable = None
    for index, (game, move) in enumerate(zip(draft.answer.games, draft.fields["moves"], strict=False)):
        assert isinstance(game, CardGame)
        state = state_of(game)
        for key, action in move.items() if not game.result else ():
            if action == "pass":
                continue
            verb, *cards = action.split()
            for sort, seat, wrong in _beside(game, int(key), verb, cards, before):
                sort = sort, state.phase, state.source if game.offer else state.began
                if rng.reached[sort] < _TIMES.get(wrong, 1) and (rule := game.refusal(seat, wrong)):
                    rng.reached[sort] += 1
                    yield refused(draft, index, {**move, str(seat): wrong}, rule)
            before = verb, len(cards)


def _beside(game: CardGame, seat: int, verb: str, cards: list[str], before: Hashable) -> Iterator[Attempt]:
    players, offer = game.rules.players, [game.offer] if game.offer else []
    if verb == "discard":
        yield from (((bare, before), seat, bare) for bare in ("hu", "bao"))
        yield from ((("laid", before), seat, f"discard {meld[0]}") for meld in game.melds[seat][-1:])
    elif offer and seat in game.legal:
        for rival in ((seat + after) % players for after in range(1, players)):
            yield (verb, "hu", rival > seat, rival in game.legal), rival, "hu"
    if verb in ("peng", "gang", "tou"):
        alike = settings_of(game.rules).deck.alike[(offer + cards)[0]] if offer + cards else ()
        held = [card for card in game.hands[seat] if card in alike]
        for other in ("gang", "peng" if offer else "tou"):
            for count in range(len(held) + 1):
                for shown in {0, len(offer)}:
                    sort = verb, len(cards), other, count, shown, len(held)
                    yield sort, seat, " ".join([other, *held[:count], *offer[:shown]])
