"""What cannot be told apart, in words."""

from fourteen.engine import spelling
from fourteen_kit.core.tables import Options
from fourteen_kit.core.text import spans
from fourteen_kit.identify.conclusion import Conclusion, Undecided


def doubts(conclusion: Conclusion) -> list[str]:
    lines = [f"{each.option} {_doubt(each)}" for each in conclusion.undecided]
    for change in conclusion.equivalents:
        assumed = {name: conclusion.options[name] for name in change}
        lines.append(f"{_together(change)} plays like {_together(assumed)}, which is assumed")
    return lines


def _together(options: Options) -> str:
    return " with ".join(f"{name}={spelling(value)}" for name, value in options.items())


def _doubt(undecided: Undecided) -> str:
    named, numbers = undecided.alike
    values = [spelling(value) for value in named]
    values += [f"any number from {numbers[0]} to {numbers[-1]}"] if len(numbers) > 2 else map(str, numbers)
    where = f" with {spans(undecided.players)} players" if undecided.players else ""
    choices = " or ".join(filter(None, (", ".join(values[:-1]), values[-1])))
    return f"could be {choices}{where}; {spelling(undecided.assumed)} is assumed"
