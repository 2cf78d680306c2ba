"""Where an option shows. The engine says: it is the field in which the replies under two of its values differ."""

from functools import lru_cache
from itertools import chain
from random import Random

from fourteen import SpecError
from fourteen.engine import Option, Rulebook, Value
from fourteen_kit.core import replies
from fourteen_kit.core.tables import seat
from fourteen_kit.search.seeds import example_requests
from fourteen_kit.search.separate import separate

_BUDGET = 150


@lru_cache(maxsize=256)
def fields_changed(book: Rulebook, name: str) -> frozenset[str]:
    """The fields of a `deal` or a `hand` reply that an option changes. Empty if it may take a game to see it."""
    option = book.options[name]
    values = [value for value in option.values if value != option.default]
    if option.bounds:  # some numbers are beyond any hand's reach
        return next(filter(None, (_fields(book, option, value) for value in values)), frozenset())
    fields = [_fields(book, option, value) for value in values]
    return frozenset().union(*fields) if all(fields) else frozenset()


def _fields(book: Rulebook, option: Option, value: Value) -> frozenset[str]:
    """It starts from an example of the option's rule, which switches whatever else would hide the option."""
    seeds = example_requests(seat(book.built_in, None, {}), [option.rule])
    example = next(seeds)
    try:
        usual, other = (seat(book, None, example["options"] | {option.name: each}) for each in (option.default, value))
    except SpecError:
        return frozenset()
    found = separate(usual, other, chain([example], seeds), Random(0), _BUDGET, ops=("deal", "hand"))
    if not (request := next(found, None)):
        return frozenset()
    ours, theirs = (replies.answer(rules, request).reply for rules in (usual, other))
    return frozenset(field for field in ours.keys() & theirs.keys() if ours[field] != theirs[field])
