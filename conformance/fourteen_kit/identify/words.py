"""What is in doubt, and which table is nearest, in words."""

from fourteen.engine import Option, Value, spelling, strict_yaml
from fourteen_kit.core.tables import Options
from fourteen_kit.core.text import spans
from fourteen_kit.identify.conclusion import Conclusion, Refuted, Undecided
from fourteen_kit.identify.edits import Edit, written
from fourteen_words import joined, listed, say, say_count, statements

_MOST_LISTED = 6  # differences from a table
_AND, _OR = say(" and "), say(" or ")


def nearest(conclusion: Conclusion) -> list[str]:
    if not (near := conclusion.nearest):
        return []
    changes = [setting(*each) for each in near.differences]
    if len(changes) > _MOST_LISTED:
        changes[_MOST_LISTED - 1 :] = [say("{count} more", count=len(changes) - _MOST_LISTED + 1)]
    parts = [say("{table}, with no difference found", table=near.table)]
    if changes:
        parts = [say("{table}, which differs by playing {changes}", table=near.table, changes=_joined(changes, _AND))]
    if count := len(near.unseen):
        parts.append(
            say_count(
                "{count:,} setting of its own could not be seen",
                "{count:,} settings of its own could not be seen",
                count,
            )
        )
    return [statements(parts)]


def refutations(conclusion: Conclusion) -> list[str]:
    return [_refutation(each) for each in conclusion.refuted]


def _refutation(refuted: Refuted) -> str:
    return say(
        "{name}: of the replies, {ours} fit only {assumed}, and {theirs} only {rival}; {assumed} is assumed",
        name=_name(refuted.unknown),
        ours=refuted.ours,
        assumed=_value(refuted.unknown, refuted.assumed),
        theirs=refuted.theirs,
        rival=_value(refuted.unknown, refuted.rival),
    )


def doubts(conclusion: Conclusion) -> list[str]:
    """A pattern that is assumed to be as usual is only named, as there may be dozens."""
    lines: list[str] = []
    usual: dict[str, list[str]] = {}
    for each in conclusion.undecided:
        if isinstance(edit := each.unknown, Edit) and edit.part == "pattern" and each.assumed == edit.default:
            usual.setdefault(edit.key, []).append(edit.rule)
        else:
            lines.append(_doubt(each))
    for change in conclusion.equivalents:
        assumed = _together({name: conclusion.options[name] for name in change})
        lines.append(say("{change} plays like {assumed}, which is assumed", change=_together(change), assumed=assumed))
    for key, rules in usual.items():
        lines.append(say("`{key}` of {rules}; no change is assumed", key=key, rules=_joined(rules, _AND)))
    return lines


def _name(unknown: Option) -> str:
    if not isinstance(unknown, Edit):
        return unknown.name
    return say("`{key}` of {rule}", key=unknown.key, rule=unknown.rule) if unknown.part == "pattern" else unknown.key


def _value(unknown: Option, value: Value) -> str:
    return strict_yaml.flow(written(unknown, value))


def setting(unknown: Option, value: Value) -> str:
    if isinstance(unknown, Edit) and unknown.part == "pattern":
        return say("{rule} with {key}: {value}", rule=unknown.rule, key=unknown.key, value=_value(unknown, value))
    return f"{_name(unknown)}={_value(unknown, value)}"


def _together(options: Options) -> str:
    return joined(say(" with "), (f"{name}={spelling(value)}" for name, value in options.items()))


def _doubt(undecided: Undecided) -> str:
    unknown, (named, numbers) = undecided.unknown, undecided.alike
    values = [_value(unknown, value) for value in named]
    if len(numbers) > 2:
        values.append(say("any number from {first} to {last}", first=numbers[0], last=numbers[-1]))
    else:
        values += map(str, numbers)
    doubt = say("{name} could be {values}", name=_name(unknown), values=_joined(values, _OR))
    if undecided.players:
        doubt = say("{doubt} with {sizes} players", doubt=doubt, sizes=spans(undecided.players))
    return say("{doubt}; {assumed} is assumed", doubt=doubt, assumed=_value(unknown, undecided.assumed))


def _joined(items: list[str], word: str) -> str:
    return joined(word, filter(None, (listed(items[:-1]), items[-1])))
