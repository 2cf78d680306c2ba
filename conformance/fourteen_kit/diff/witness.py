"""A position on which two rule sets disagree: and how it is made smaller."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from fourteen import CardRules
from fourteen.engine import Rules, Value
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import new_request
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Options, seat
from fourteen_kit.diff.disagreement import Trial, reply
from fourteen_kit.diff.pair import Pair, Setting
from fourteen_kit.diff.sides import Side
from fourteen_kit.generators.steering import unreachable
from fourteen_kit.search.shrink import shrink

_ENVELOPE = ("op", "ruleset", "players", "options")


@dataclass(frozen=True)
class Witness:
    setting: Setting
    op: str
    fields: Message

    @property
    def asked(self) -> Message:
        return {**self.fields, "op": self.op}

    @property
    def size(self) -> tuple[int, ...]:
        fields, (players, switched) = self.fields, self.setting
        clutter = sum(len(fields.get(name, ())) for name in ("stock", "melds", "aside", "piao"))
        return len(switched), "moves" in fields, len(fields.get("moves", ())), players, clutter

    def request(self, side: Side) -> Message:
        """Only the switched options are named, so that each side plays its own value of the others."""
        players, switched = self.setting
        table = {"ruleset": side.tables.built_in, "players": players, "options": dict(switched)}
        return {"id": 1, "op": self.op, **table, **self.fields}


def shrunk(trial: Trial, witness: Witness, rules: Rules, found: Difference) -> Witness:
    """`rules` are those under which the position was made, and its moves are legal."""
    pair = trial.pair
    scope = _BothSides(pair, pair.old if rules is witness.setting.under(pair.old) else pair.new)
    settings = scope.settings
    settings[rules] = witness.setting

    def retry(case: Case) -> Failure | None:
        again = trial.disagreement(settings[case.rules], case.request, {case.rules: case.answer.reply})
        return again and Failure(case, {}, again)

    smallest = shrink(
        scope, Failure(Case.of(rules, {**new_request(rules, witness.op), **witness.fields}), {}, found), retry
    ).case
    fields = {name: value for name, value in smallest.request.items() if name not in _ENVELOPE}
    witness = Witness(settings[smallest.rules], witness.op, fields)
    for name in witness.setting.switched:  # the shrinker may have spent its budget, or see no gain in a default
        switched = {other: value for other, value in witness.setting.switched.items() if other != name}
        if trial.disagreement(plainer := witness.setting._replace(switched=switched), witness.asked, {}):
            witness = Witness(plainer, witness.op, fields)
    smaller = _at_smaller_tables(scope, witness) if witness.op == "hand" else ()
    return next((each for each in smaller if trial.disagreement(each.setting, each.asked, {})), witness)


def _at_smaller_tables(scope: Scope, witness: Witness) -> Iterator[Witness]:
    (players, switched), fields = witness.setting, witness.fields
    seat = min(fields["seat"], 1)
    piao = [seat] if fields["seat"] in fields["piao"] else []
    piao += [1 - seat] if len(fields["piao"]) > len(piao) else []
    for size, shower in product([size for size in scope.sizes if size < players], (seat, 1 - seat)):
        rules, moved = scope.rules(size, switched), {**fields, "seat": seat, "from": shower, "piao": piao}
        if isinstance(rules, CardRules) and reply(rules, {**moved, "op": "hand"}) and not unreachable(rules, moved):
            yield Witness(Setting(size, switched), "hand", moved)


class _BothSides(Scope):
    """Lets the shrinker choose among the tables of a pair, and remembers which it chose."""

    def __init__(self, pair: Pair, side: Side) -> None:
        super().__init__(side.tables, everything(side.tables))
        self.sizes = pair.sizes
        self.settings: dict[Rules, Setting] = {}

    def rules(self, players: int, switched: Options | None = None) -> Rules:
        rules = seat(self.book, players, {**self.tables.settings, **(switched or {})})
        self.settings[rules] = Setting(players, switched or {})
        return rules

    def switched(self, rules: Rules) -> dict[str, Value]:
        return dict(self.settings[rules].switched)

    def obstacle(self, case: Case) -> str | None:
        return None
