"""Where an unknown shows. The engine says: it is the field in which the replies under two of its values differ."""

from functools import lru_cache
from itertools import chain, islice
from random import Random

from fourteen import SpecError
from fourteen.engine import Option, Rulebook, Value
from fourteen_kit.core import replies
from fourteen_kit.core.tables import seat
from fourteen_kit.identify.edits import Edit
from fourteen_kit.identify.seeds import examples_about, pattern_hands
from fourteen_kit.search.separate import separate

_BUDGET = 80
_OF_PATTERNS = {"fan": ("fan", "payments"), "when": ("fan", "payments"), "limit": ("payments",)}


def fields_changed(book: Rulebook, unknown: Option) -> frozenset[str]:
    """The fields of a reply that it changes. Empty if it may take a game to see it."""
    if not isinstance(unknown, Edit):
        return _of_option(book, unknown.name)
    return frozenset(_OF_PATTERNS.get(unknown.key, ("win",)) if unknown.part == "pattern" else ())


def shown_by(book: Rulebook, unknown: Option) -> str:
    """The operation that shows it most cheaply."""
    fields = fields_changed(book, unknown)
    return "deal" if "deck" in fields else "dealer" if "dealer" in fields else "hand" if fields else "play"


@lru_cache(maxsize=256)
def _of_option(book: Rulebook, name: str) -> frozenset[str]:
    option, found = book.options[name], frozenset[str]()
    for value in option.values if book.header["engine"] == "cards" else ():
        if value != option.default:
            fields = _fields(book, option, value)
            if bool(fields) == bool(option.bounds):  # one number is enough, as some are beyond any hand's reach
                return fields
            found |= fields
    return found


def _fields(book: Rulebook, option: Option, value: Value) -> frozenset[str]:
    """It starts from an example of the option, which switches whatever else would hide it."""
    seeds = examples_about(book, option, value)
    seeds = [seed for seed in seeds if seed["op"] != "play"] or seeds[:1]
    switched = {name: each for seed in seeds[:1] for name, each in seed["options"].items() if name in book.options}
    try:
        usual, other = (seat(book, None, switched | {option.name: each}) for each in (option.default, value))
    except SpecError:
        return frozenset()
    rng = Random(0)
    aimed = islice(pattern_hands([other], option.rule, rng), 10)
    found = separate(usual, other, chain(seeds, aimed), rng, _BUDGET, ops=("deal", "hand"))
    request = next(chain(found, separate(usual, other, [], rng, 10 * _BUDGET, ops=("dealer",))), None)
    if not request:
        return frozenset()
    ours, theirs = (replies.answer(rules, request).reply for rules in (usual, other))
    return frozenset(field for field in ours.keys() & theirs.keys() if ours[field] != theirs[field])
