"""Makes requests for one table: any at all, or those on which two guesses disagree."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from fourteen import CardRules, DiceRules, SetupError
from fourteen.engine import Rules
from fourteen_kit.core import replies
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import new_request
from fourteen_kit.generators.aims import any_game
from fourteen_kit.generators.steering import Draft, Steering, unreachable
from fourteen_kit.identify import dice, wins
from fourteen_kit.identify.evidence import Evidence

K = TypeVar("K")


class Questioner:
    """`readings` are the rules under which a hand must make sense. The first is the present guess."""

    def __init__(self, evidence: Evidence, rng: Steering, ask: Callable[[Message], Message]) -> None:
        self.evidence = evidence
        self.scope = evidence.scope
        self.rng = rng
        self._ask = ask

    def send(self, rules: Rules, op: str, fields: Message, *, scoring: bool = False) -> Message:
        request = {**new_request(rules, op), **fields}
        self.evidence.record(request, reply := self._ask(request), scoring=scoring)
        if fields.get("moves") and "states" not in reply:  # it may have choked on a move that only our guess allows
            self.send(rules, op, fields | {"moves": fields["moves"][: len(fields["moves"]) // 2]}, scoring=scoring)
        return reply

    def browse(self, readings: Sequence[Rules], count: int, *, scoring: bool) -> None:
        for _ in range(count):
            if (draft := self._draft(readings[0], scoring)) and _fair(draft, readings):
                self.send(readings[0], draft.op, draft.fields, scoring=scoring)

    def split(self, readings: Sequence[Rules], rivals: Mapping[K, Rules], tries: int, *, scoring: bool) -> Iterator[K]:
        """Sends a request against each rival for which one can be found, and yields that rival."""
        rules, left = readings[0], dict(rivals)
        for tried in range(tries):
            if not left or (len(left) < len(rivals) and tried > tries // 10):
                break  # what has been learnt may make the rest needless
            # Each reading aims at its own limits, and reaches situations that the other lacks.
            author = self.rng.pick([*left.values()]) if self.rng.chance(0.5) else rules
            if not (draft := self._draft(author, scoring)) or not (ours := _expected(rules, draft)):
                continue
            for rival, other in list(left.items()):
                theirs = _expected(other, draft)
                found = theirs and difference(draft.op, ours, theirs, self.scope.features)
                if found and _fair(draft, [other, *readings]):
                    # A game stops where the two part, so that its moves are legal under both.
                    cut = {"moves": draft.fields["moves"][: found.state]} if draft.op == "play" else {}
                    self.send(rules, draft.op, draft.fields | cut, scoring=scoring)
                    del left[rival]
                    yield rival

    def _draft(self, rules: Rules, scoring: bool) -> Draft | None:
        if isinstance(rules, DiceRules):
            saving = self.rng.chance(0.3)
            return dice.saving_game(rules, self.rng) if saving else any_game(self.scope, rules, self.rng, 25)
        if not scoring:
            return any_game(self.scope, rules, self.rng, 12)
        return (wins.win if "hand" in self.scope.operations else wins.staged_win)(rules, self.rng)


def _fair(draft: Draft, readings: Sequence[Rules]) -> bool:
    """Whether the protocol lets it be sent, whichever of these readings the adapter follows."""
    return draft.op != "hand" or all(
        isinstance(rules, CardRules) and _expected(rules, draft) and not unreachable(rules, draft.fields)
        for rules in readings
    )


def _expected(rules: Rules, draft: Draft) -> Message | None:
    try:
        known = draft.answer if rules is draft.rules else None
        return (known or replies.answer(rules, {"op": draft.op, **draft.fields})).reply
    except SetupError:
        return None
