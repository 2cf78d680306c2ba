"""Where in a card game an adapter has got to, judged from one of its states, which may be malformed."""

from fourteen import CardGame
from fourteen.engine import CardState, state_of
from fourteen_kit.core.compare import choices
from fourteen_kit.core.messages import Message


def took_card(game: CardGame, seat: int, theirs: Message) -> bool:
    """Whether the adapter gave the card to this seat: it has won, or is to discard."""
    legal = theirs.get("legal")
    return winner_of(theirs) == seat or (
        isinstance(legal, dict) and list(legal) == [str(seat)] and seat not in game.legal
    )


def winner_of(theirs: Message) -> object:
    return theirs["result"].get("winner") if isinstance(theirs.get("result"), dict) else "nobody yet"


def verbs_of(theirs: Message) -> set[str]:
    try:
        return {action.partition(" ")[0] for _, action in choices(theirs)}
    except (LookupError, TypeError, AttributeError):  # the game is over for them, or a later field is malformed
        return set()


def timeline(game: CardGame) -> list[CardState]:
    return [state_of(game), *state_of(game).passed_over]


def same_decision(state: CardState, theirs: Message) -> bool:
    try:
        hands = [sorted(hand) for hand in theirs["hands"]]
    except (LookupError, TypeError):
        return False
    if not (verbs := verbs_of(theirs)):
        return False
    phases = {"turn"} if "discard" in verbs else {"choice"} if verbs & {"draw", "flip"} else {"opening", "window"}
    phases |= set() if verbs & {"pass", "draw", "flip"} else {"turn"}
    asked = state.phase == "window" or str(state.seat) in theirs["legal"]
    return (
        state.phase in phases
        and asked
        and theirs.get("stock") == len(state.stock)
        and hands == list(map(sorted, state.hands))
    )


def passes_to(game: CardGame, theirs: Message) -> bool:
    """Whether the adapter is where the game would be had everyone passed."""
    while state_of(game).phase in ("opening", "window"):
        game = game.apply(dict.fromkeys(game.legal, "pass"))
        if any(same_decision(state, theirs) for state in timeline(game)):
            return True
        if game.result:
            return winner_of(theirs) is None
    return False
