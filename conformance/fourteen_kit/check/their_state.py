"""Where in a card game an adapter has got to, judged from one of its states, which may be malformed."""

from collections.abc import Iterator
from typing import NamedTuple

from fourteen import CardGame
from fourteen.engine import CardState, state_of
from fourteen_kit.core import replies
from fourteen_kit.core.compare import Choice, choices
from fourteen_kit.core.messages import Message


class Dispute(NamedTuple):
    """The actions that only one side lists."""

    at: CardState  # the decision, which may be one that the rules pass over
    extra: list[Choice]
    missing: list[Choice]


def dispute(game: CardGame, theirs: Message) -> Dispute:
    """As `first_dispute`, but it tells the two rounds of an opening apart, and knows what a forced win hides."""
    at, extra, missing = first_dispute(game, theirs)
    if at is not state_of(game) and at.phase == "opening":
        later = (each for each in _after_passes(game) if each.legal and has_the_cards(state_of(each), theirs))
        if any(choices(theirs) == choices(replies.state(each)) for each in later):
            ours = sorted(choices(replies.state(game)))
            return Dispute(state_of(game), [], [each for each in ours if each[1] != "pass"])
        if at.round == "steals" and verbs_of(theirs).isdisjoint(("tou", "gang")):
            at = next((each for each in moments(game) if each.round != "steals" and same_decision(each, theirs)), at)
    wins = [(who, action) for who, action in extra + missing if action == "hu"]
    sides = (replies.state(game).get("legal", {}), theirs["legal"] if verbs_of(theirs) else {})
    forced = {who for who, _ in wins if any(side.get(who) == ["hu"] for side in sides)}
    extra, missing = ([each for each in side if each in wins or each[0] not in forced] for side in (extra, missing))
    return Dispute(at, extra, missing)


def first_dispute(game: CardGame, theirs: Message) -> Dispute:
    """The adapter may be at a decision that the rules pass over, or past one at which they stop."""
    state = state_of(game)
    ours = choices(replies.state(game)) if not game.result else set()
    if here := next((each for each in moments(game) if same_decision(each, theirs)), None):
        ours = ours if here is state else set()
        extra, missing = sorted(choices(theirs) - ours), sorted(ours - choices(theirs))
    else:
        extra, missing = [], sorted(ours) if passes_to(game, theirs) else []
    if any(action != "pass" for _, action in extra + missing):
        extra = [(who, action) for who, action in extra if action != "pass"]
        missing = [(who, action) for who, action in missing if action != "pass"]
    return Dispute(here or state, extra, missing)


def is_stuck(theirs: object) -> bool:
    """Whether nobody may act, although there is no result."""
    if not isinstance(theirs, dict) or theirs.get("result") is not None:
        return False
    return isinstance(theirs.get("legal"), dict) and not any(theirs["legal"].values())


def has_the_cards(state: CardState, theirs: Message) -> bool:
    try:
        hands = [sorted(hand) for hand in theirs["hands"]]
    except (LookupError, TypeError):
        return False
    return theirs.get("stock") == len(state.stock) and hands == list(map(sorted, state.hands))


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
    if not (verbs := verbs_of(theirs)):
        return False
    is_asked = state.phase == "window" or str(state.seat) in theirs["legal"]
    return state.phase in _phases_with(verbs) and is_asked and has_the_cards(state, theirs)


def _phases_with(verbs: set[str]) -> set[str]:
    if "discard" in verbs:
        return {"turn"}
    if verbs & {"draw", "flip"}:
        return {"choice"}
    return {"opening", "window"} if "pass" in verbs else {"opening", "window", "turn"}


def passes_to(game: CardGame, theirs: Message) -> bool:
    """Whether the adapter is where the game would be had everyone passed."""
    for later in _after_passes(game):
        if any(same_decision(state, theirs) for state in moments(later)):
            return True
        if later.result:
            return winner_of(theirs) is None
    return False


def _after_passes(game: CardGame) -> Iterator[CardGame]:
    while game.legal and not any(game.refusal(seat, "pass") for seat in game.legal):
        game = game.apply(dict.fromkeys(game.legal, "pass"))
        yield game
