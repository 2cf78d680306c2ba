"""The named table that the replies speak least against."""

from fourteen.engine import Rulebook
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.conclusion import Conclusion, Nearest
from fourteen_kit.identify.unknowns import Unknowns


def nearest(unknowns: Unknowns, conclusion: Conclusion) -> Nearest | None:
    """Of equals, the one that takes least on trust, and then the one that has the same table sizes."""

    def remoteness(near: Nearest) -> tuple[int, int, int]:
        sizes = Tables(unknowns.tables[near.table]).sizes
        return len(near.differences), len(near.unseen), len({*conclusion.studied} - {*sizes})

    compared = [_compared(unknowns, conclusion, name, table) for name, table in unknowns.tables.items()]
    return min(compared, key=remoteness, default=None)


def _compared(unknowns: Unknowns, conclusion: Conclusion, name: str, table: Rulebook) -> Nearest:
    near, found = Nearest(name, [], []), conclusion.options | conclusion.edits
    for key, value in unknowns.of_table(table).items():
        if value != found[key]:
            is_open = any(each.unknown.name == key and each.alike.allows(value) for each in conclusion.undecided)
            (near.unseen if is_open else near.differences).append((unknowns[key], value))
    return near
