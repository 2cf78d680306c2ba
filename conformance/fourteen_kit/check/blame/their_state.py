"""Where in a card game an adapter has got to, judged from one of its states, which may be malformed."""

from fourteen import CardGame
from fourteen.engine import CardState, state_of
from fourteen_kit.core.compare import choices
from fourteen_kit.core.messages import Message


def took_card(game: CardGame, seat: int, theirs: Message) -> bool:
    """Whether the adapter gave the card to this seat: it has won, or is to discard."""
    if winner_of(theirs) == seat:
        return True
    legal = theirs.get("legal")
    return isinstance(legal, dict) and list(legal) == [str(seat)] and seat not in game.legal


def winner_of(theirs: Message) -> object:
    return theirs["result"].get("winner") if isinstance(theirs.get("result"), dict) else "nobody yet"


def verbs_of(theirs: Message) -> set[str]:
    try:
        return {action.partition(" ")[0] for _, action in choices(theirs)}
    except (LookupError, TypeError, AttributeError):  # the game is over for them, or a later field is malformed
        return set()


def moments(game: CardGame) -> list[CardState]:
    """The position, and those on the way to it at which nobody had a choice."""
    return [state_of(game), *state_of(game).passed_over]


def same_decision(state: CardState, theirs: Message) -> bool:
    try:
        hands = [sorted(hand) for hand in theirs["hands"]]
    except (LookupError, TypeError):
        return False
    if not (verbs := verbs_of(theirs)):
        return False
    is_asked = state.phase == "window" or str(state.seat) in theirs["legal"]
    same_cards = theirs.get("stock") == len(state.stock) and hands == list(map(sorted, state.hands))
    return state.phase in _phases_with(verbs) and is_asked and same_cards


def _phases_with(verbs: set[str]) -> set[str]:
    if "discard" in verbs:
        return {"turn"}
    if verbs & {"draw", "flip"}:
        return {"choice"}
    return {"opening", "window"} if "pass" in verbs else {"opening", "window", "turn"}


def passes_to(game: CardGame, theirs: Message) -> bool:
    """Whether the adapter is where the game would be had everyone passed."""
    while game.legal and not any(game.refusal(seat, "pass") for seat in game.legal):
        game = game.apply(dict.fromkeys(game.legal, "pass"))
        if any(same_decision(state, theirs) for state in moments(game)):
            return True
        if game.result:
            return winner_of(theirs) is None
    return False
