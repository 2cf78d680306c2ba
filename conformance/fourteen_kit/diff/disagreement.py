"""Whether the two sides answer a request differently, and whether one edit is the cause."""

from typing import NamedTuple

from fourteen import FourteenError
from fourteen.engine import Rules
from fourteen_kit.core import replies
from fourteen_kit.core.compare import Difference, choices, difference
from fourteen_kit.core.messages import SCORE_PARTS, Message
from fourteen_kit.diff.behaviour import behaviour
from fourteen_kit.diff.edits import Edit
from fourteen_kit.diff.pair import Pair, Setting


def reply(rules: Rules | None, asked: Message) -> Message | None:
    """None if these rules cannot be put in the position: it has a card that their deck lacks, say."""
    if not rules or asked["op"] not in replies.features(rules):
        return None
    try:
        return replies.answer(rules, asked).reply
    except (FourteenError, LookupError):
        return None


def between(op: str, old: Message, new: Message) -> Difference | None:
    """The first difference. A part of the score that only one side has comes after any other."""
    if old == new:
        return None
    ends = [side["states"][-1].get("result", {}) if op == "play" else side for side in (old, new)]
    won = all("fan" in end for end in ends)
    lone = [part for part in SCORE_PARTS if won and (part in ends[0]) != (part in ends[1])]
    if found := difference(op, old, new, [part for part in SCORE_PARTS if part not in lone]):
        return found
    state = len(old["states"]) - 1 if op == "play" else None
    return Difference(lone[0], ends[0].get(lone[0]), ends[1].get(lone[0]), state) if lone else None


class Table(NamedTuple):
    """One setting under both sides and, if there are several edits, with only this one made or undone."""

    old: Rules
    new: Rules
    made: Rules | None
    undone: Rules | None


class Trial:
    """Puts requests to both sides. With an edit, only a disagreement that the edit accounts for counts."""

    def __init__(self, pair: Pair, edit: Edit | None) -> None:
        self.pair = pair
        self.edit = edit
        self.work = 0  # states computed, a measure of time that is the same on every machine
        self.entangled = False  # whether the edit was seen to make no sense without others
        self._answered = False  # whether both sides answered the last request
        self._tables: dict[str, Table | None] = {}

    def table(self, setting: Setting) -> Table | None:
        """None where the edit provably changes nothing, or a side has no such table."""
        if (key := repr(setting)) not in self._tables:
            self._tables[key] = self._seat(setting)
        return self._tables[key]

    def _seat(self, setting: Setting) -> Table | None:
        self.work += 40
        old, new, edit = setting.under(self.pair.old), setting.under(self.pair.new), self.edit
        if not old or not new or behaviour(old) == behaviour(new):
            return None
        if not edit:
            return Table(old, new, None, None)
        if edit.players and setting.players not in edit.players:
            return None
        made, undone = edit.grafted(old, new), edit.grafted(new, old)
        self.entangled |= not made and not undone
        made = made if made and behaviour(made) != behaviour(old) else None
        undone = undone if undone and behaviour(undone) != behaviour(new) else None
        return Table(old, new, made, undone) if made or undone else None

    def disagreement(self, setting: Setting, asked: Message, known: dict[Rules, Message]) -> Difference | None:
        """`known` holds replies that need not be worked out again."""
        if not (table := self.table(setting)):
            return None

        def ask(rules: Rules | None) -> Message | None:
            answer = known.get(rules) or reply(rules, asked) if rules else None
            self.work += 2 + len(answer.get("states", ())) if answer else 1
            return answer

        old, new = ask(table.old), ask(table.new)
        self._answered = bool(old and new)
        if not old or not new or not (found := between(asked["op"], old, new)):
            return None
        if not self.edit:
            return found
        for before, after in ((old, ask(table.made)), (ask(table.undone), new)):
            if before and after and asked["op"] == "deal":  # its fields do not follow from one another
                if any(between("deal", {part: before[part]}, {part: after[part]}) for part in old):
                    return found
            elif before and after and _explains(between(asked["op"], before, after), found):
                return found
        return None

    def sets_apart(self, setting: Setting, asked: Message) -> bool:
        """Whether the edit lets only one side be put in the position. That is a witness of last resort."""
        if not (table := self._tables.get(repr(setting))) or self._answered:
            return False
        old, new = (reply(rules, asked) is None for rules in table[:2])
        made, undone = (rules and reply(rules, asked) is None for rules in table[2:])
        return old != new and (not self.edit or made == new or undone == old)


def _explains(alone: Difference | None, together: Difference) -> bool:
    if not alone or (alone.field, alone.state) != (together.field, together.state):
        return False
    if alone.field != "legal":
        return True
    moved = [choices({"legal": each.expected}) ^ choices({"legal": each.actual}) for each in (alone, together)]
    return bool(moved[0] & moved[1])
