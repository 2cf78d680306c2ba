"""All that is wrong with one reply, in parts so small that each has one cause."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from fourteen import CardGame, DiceGame
from fourteen.engine import Game, state_of
from fourteen_kit.check.mismatches import Mismatch, mismatches
from fourteen_kit.check.realigning import Ask, Realigner
from fourteen_kit.check.suspects import DIRECT, LIKELY, POSSIBLE, granting, suspects
from fourteen_kit.check.their_state import dispute, is_stuck, took_card, verbs_of, winner_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Choice, Difference, choices, difference
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import SCORE_PARTS, MalformedError, Message
from fourteen_kit.core.request import Move, Request

STUCK = "stuck"
_OF_THE_MOVE = ("loses cards", "keeps cards")  # with the right stock, so no draw is at fault


@dataclass(eq=False)
class Symptom:
    mismatch: Mismatch  # of which it is a part
    shows: str  # known failures hold these words
    actions: list[Choice] = field(default_factory=list)  # those that only one side lists
    is_first: bool = True  # of its reply
    sent: Request | None = None  # if the adapter had to be sent other passes to get there

    @property
    def case(self) -> Case:
        return self.mismatch.failure.case

    @property
    def difference(self) -> Difference:
        return self.mismatch.failure.difference

    @property
    def game(self) -> Game | None:
        """The position at which it shows, if it does in a game."""
        state = self.difference.state
        return None if state is None else self.case.answer.games[state]

    @property
    def theirs(self) -> Message:
        """The adapter's state at that position, or its whole reply."""
        actual, state = self.mismatch.failure.actual, self.difference.state
        return actual if state is None else actual["states"][state]

    @property
    def moves_sent(self) -> list[Move]:
        """Those that brought the adapter to that position."""
        moves = (self.sent or self.case.request)["moves"]
        return moves[: len(moves) - len(self.case.request["moves"]) + (self.difference.state or 0)]

    @cached_property
    def suspects(self) -> dict[str, float]:
        case, actual, found = self.mismatch.failure
        if isinstance(self.game, DiceGame) and self.shows.startswith(("adds", "lacks")):
            found = found._replace(field="legal" if self.game.legal and verbs_of(self.theirs) else "over")
        weights = suspects(replace(case, cites=()), actual, found, self.actions)
        before = case.answer.games[found.state - 1] if found.state else None
        if isinstance(before, DiceGame):  # the protocol does not show the goal that a stage is played for
            weights.setdefault(state_of(before).stage.rule, POSSIBLE)
        if self.shows in _OF_THE_MOVE and found.state:
            move = case.request["moves"][found.state - 1]
            made = {seat: action for seat, action in move.items() if action != "pass"}
            steps = {rule: min(weight, LIKELY) for rule, weight in weights.items()} if made else weights
            weights = steps | dict.fromkeys(granting(case.answer.games[found.state - 1], made.items()), DIRECT)
        return dict(sorted(weights.items(), key=lambda item: -item[1]))

    @property
    def size(self) -> tuple[int, ...]:
        """Smaller ones make better reports: alone, under default options, after few moves, and in an example."""
        case, state = self.case, self.difference.state
        steps = len(case.answer.score.lines) if case.answer.score else state or 0
        shared_id = "/law/" in case.id  # it cannot be run again alone
        stock = len(case.request.get("stock", ()))
        return not self.is_first, len(case.request["options"]), steps, not case.cites, stock, shared_id


@dataclass
class Comparison:
    case: Case
    reply: Message  # of a realigned game, the first state that answers to each of ours, or else an empty one
    symptoms: list[Symptom] = field(default_factory=list)
    states_compared: int | None = None  # given only if the rest could not be
    stuck_at: Request | None = None  # after whose moves the adapter is stuck, perhaps beyond those states
    malformed: MalformedError | None = None  # beyond the first difference

    @property
    def agrees(self) -> bool:
        return self.reply is self.case.answer.reply

    def add(self, mismatch: Mismatch, sent: Request | None) -> None:
        is_first, latest = not self.symptoms, next(reversed(self.symptoms), None)
        if (
            latest
            and isinstance(latest.game, DiceGame)
            and latest.difference.state == mismatch.failure.difference.state
        ):
            return  # a stage that ends otherwise shows in several fields at once
        self.symptoms += [Symptom(mismatch, *part, is_first, sent) for part in _parts(mismatch)]


def compare(first: Failure, features: Collection[str], ask: Ask | None) -> Comparison:
    """Goes on past each difference for as long as it can. `ask` lets it send the game again with other passes."""
    case = first.case
    found = Comparison(case, first.actual, stuck_at=_stuck_at(case.request, first.actual))
    realigner = Realigner(case, first.actual, ask) if ask and first.difference.state is not None else None
    failure, sent = first, None
    try:
        while True:
            for mismatch in mismatches(failure, features):
                found.states_compared = mismatch.states_before
                found.add(mismatch, sent)
            field, _, _, state = mismatch.failure.difference
            if found.states_compared is None or not realigner or state is None or field == "refused":
                return found
            if not (again := realigner.beyond(state)):
                return found
            found.stuck_at = found.stuck_at or _stuck_at(again.sent, again.reply)
            skipped: list[Message] = [{}] * (again.state - state - 1)
            states = found.reply["states"][: state + 1] + skipped + again.reply["states"][max(again.state, state + 1) :]
            found.reply = {**again.reply, "states": states}
            if not (later := difference(case.op, case.answer.reply, again.reply, features)):
                found.states_compared = None
                return found
            failure, sent = Failure(case, again.reply, later), again.sent
    except MalformedError as error:
        found.malformed = None if sent else error
        found.states_compared = mismatch.failure.difference.state or 0
        return found


def _stuck_at(request: Request, reply: Message) -> Request | None:
    states = reply.get("states")
    return request if request["op"] == "play" and isinstance(states, list) and any(map(is_stuck, states)) else None


def _parts(mismatch: Mismatch) -> Iterator[tuple[str, list[Choice]]]:
    case, actual, found = mismatch.failure
    if not mismatch.shows:
        return
    if found.state is None or found.field in SCORE_PARTS:
        yield mismatch.shows, []
        return
    game, theirs = case.answer.games[found.state], actual["states"][found.state]
    if found.field == "refused":
        move = case.request["moves"][found.state]
        yield f"accepts {_forbidden_verb(game, move)}" if found.expected else "refuses a legal move", []
        return
    if is_stuck(theirs):
        yield STUCK, []
        return
    extra, missing = _disputed(game, theirs, found)
    by_verb = defaultdict(list)
    for word, actions in (("adds", extra), ("lacks", missing)):
        for seat, action in actions:
            by_verb[f"{word} {action.partition(' ')[0][:20]}"].append((seat, action))
    yield from by_verb.items()
    if not by_verb:
        yield _at_dice(game, theirs, mismatch) if isinstance(game, DiceGame) else _at_cards(game, theirs, found), []


def _forbidden_verb(game: Game, move: dict[str, str]) -> str:
    verbs = (action.partition(" ")[0] for seat, action in move.items() if game.refusal(int(seat), action))
    return next(verbs, "silence")


def _disputed(game: Game, theirs: Message, found: Difference) -> tuple[list[Choice], list[Choice]]:
    if isinstance(game, CardGame):
        if found.field in ("winner", "winners") or _has_other_claimant(game, theirs):
            return [], []
        return dispute(game, theirs)[1:]
    if found.field != "legal" or ("reroll" in verbs_of(theirs)) != (state_of(game).phase == "reroll"):
        return [], []
    ours, listed = choices(replies.state(game)), choices(theirs)
    return (sorted(listed - ours), sorted(ours - listed)) if ours & listed else ([], [])


def _has_other_claimant(game: CardGame, theirs: Message) -> bool:
    return any(step.event == "outclaimed" and took_card(game, step.seat, theirs) for step in game.steps)


def _at_dice(game: DiceGame, theirs: Message, mismatch: Mismatch) -> str:
    """A decision that only one side asks for says more than the scores, which may follow from it."""
    field = mismatch.failure.difference.field
    ours, listed = verbs_of(replies.state(game)), verbs_of(theirs)
    for verb in ("reroll", "keep"):
        if verb in ours ^ listed:
            return f"lacks {verb}" if verb in ours else f"adds {verb}"
    if field == "scores":
        return mismatch.shows
    if field == "over":
        return "plays on" if game.result else "ends the game"
    if "target" in ours ^ listed:
        return "names no target" if "target" in ours else "names a target"
    if field == "winner":
        return "another winner"
    if listed and set(game.legal) != set(map(_seat, theirs["legal"])):
        return "another seat acts"
    return "another target" if field == "target" else "another decision"


def _seat(key: str) -> object:
    return int(key) if key.isdecimal() else key


def _at_cards(game: CardGame, theirs: Message, found: Difference) -> str:
    if found.field in ("winner", "winners") or _has_other_claimant(game, theirs):
        return "another claim is met"
    if found.field == "over":
        return "plays on" if game.result else "void too soon" if winner_of(theirs) is None else "ends the game"
    if found.field != "hands":
        return "another stock" if found.field == "stock" else "another decision"
    state = state_of(game)
    ours, held = Counter(card for hand in state.hands for card in hand), Counter(c for h in found.actual for c in h)
    if theirs.get("stock") != len(state.stock):
        return "draws another number"
    if ours.total() != held.total():
        return "loses cards" if ours.total() > held.total() else "keeps cards"
    return "holds other cards"
