"""What is in doubt, and which table is nearest, in words."""

from fourteen.engine import Option, Value, spelling, strict_yaml
from fourteen_kit.core.tables import Options
from fourteen_kit.core.text import counted, spans
from fourteen_kit.identify.conclusion import Conclusion, Refuted, Undecided
from fourteen_kit.identify.edits import Edit, written

_MOST_LISTED = 6  # differences from a table


def nearest(conclusion: Conclusion) -> list[str]:
    if not (near := conclusion.nearest):
        return []
    listed = [setting(*each) for each in near.differences]
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED - 1 :] = [f"{len(listed) - _MOST_LISTED + 1} more"]
    verdict = f"which differs by playing {_joined(listed, 'and')}" if listed else "with no difference found"
    unseen = f"; {counted(len(near.unseen), 'setting')} of its own could not be seen" if near.unseen else ""
    return [f"{near.table}, {verdict}{unseen}"]


def refutations(conclusion: Conclusion) -> list[str]:
    return [_refutation(each) for each in conclusion.refuted]


def _refutation(refuted: Refuted) -> str:
    unknown = refuted.unknown
    assumed, rival = (strict_yaml.flow(written(unknown, value)) for value in (refuted.assumed, refuted.rival))
    counts = f"of the replies, {refuted.ours} fit only {assumed}, and {refuted.theirs} only {rival}"
    return f"{_name(unknown)}: {counts}; {assumed} is assumed"


def doubts(conclusion: Conclusion) -> list[str]:
    """A pattern that is assumed to be as usual is only named, as there may be dozens."""
    lines: list[str] = []
    usual: dict[str, list[str]] = {}
    for each in conclusion.undecided:
        if isinstance(edit := each.unknown, Edit) and edit.part == "pattern" and each.assumed == edit.default:
            usual.setdefault(edit.key, []).append(edit.rule)
        else:
            lines.append(f"{_name(each.unknown)} {_doubt(each)}")
    for change in conclusion.equivalents:
        assumed = {name: conclusion.options[name] for name in change}
        lines.append(f"{_together(change)} plays like {_together(assumed)}, which is assumed")
    return lines + [f"`{key}` of {_joined(rules, 'and')}; no change is assumed" for key, rules in usual.items()]


def _name(unknown: Option) -> str:
    if not isinstance(unknown, Edit):
        return unknown.name
    return f"`{unknown.key}` of {unknown.rule}" if unknown.part == "pattern" else unknown.key


def setting(unknown: Option, value: Value) -> str:
    if isinstance(unknown, Edit) and unknown.part == "pattern":
        return f"{unknown.rule} with {unknown.key}: {strict_yaml.flow(written(unknown, value))}"
    return f"{_name(unknown)}={strict_yaml.flow(written(unknown, value))}"


def _together(options: Options) -> str:
    return " with ".join(f"{name}={spelling(value)}" for name, value in options.items())


def _doubt(undecided: Undecided) -> str:
    named, numbers = undecided.alike
    values = [strict_yaml.flow(written(undecided.unknown, value)) for value in named]
    values += [f"any number from {numbers[0]} to {numbers[-1]}"] if len(numbers) > 2 else map(str, numbers)
    where = f" with {spans(undecided.players)} players" if undecided.players else ""
    assumed = strict_yaml.flow(written(undecided.unknown, undecided.assumed))
    return f"could be {_joined(values, 'or')}{where}; {assumed} is assumed"


def _joined(items: list[str], word: str) -> str:
    return f" {word} ".join(filter(None, (", ".join(items[:-1]), items[-1])))
