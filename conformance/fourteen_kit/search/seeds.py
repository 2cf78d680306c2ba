"""The requests of the examples, from which a search starts. They reach every rule, however rare."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache

from fourteen import FourteenError
from fourteen.engine import Rulebook, Rules, book_of
from fourteen_kit.core.request import Request
from fourteen_kit.examples import files
from fourteen_kit.examples.assuming import as_written
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.examples.files import Example


def example_requests(rules: Rules, about: Collection[str] = ()) -> Iterator[Request]:
    """Those of this rule set, each at its own table. The examples that cite a rule of `about` come first."""
    book = book_of(rules)
    yield from requests_of(_house_examples(book), book, about)
    yield from requests_of(_built_in_examples(book.built_in.name), book.built_in, about)


def example_requests_with(rules: Rules, option: str) -> Iterator[Request]:
    """Those of the examples that switch this option, or cite its rule."""
    book = book_of(rules).built_in
    rule = book.options[option].rule
    examples = _built_in_examples(book.name)
    chosen = (each for each in examples if option in each.written.get("options", ()) or rule in each.written["rules"])
    return requests_of(chosen, book)


def requests_of(examples: Iterable[Example], book: Rulebook, about: Collection[str] = ()) -> Iterator[Request]:
    """An example is played only when it is reached, and only once. One that fails under `book` is left out."""
    for example in sorted(examples, key=lambda example: not any(rule in about for rule in example.written["rules"])):
        if request := _request(example, book):
            yield request


@cache
def _built_in_examples(name: str) -> list[Example]:
    return [example for example in files.built_in() if example.ruleset == name]


_house_examples = lru_cache(maxsize=32)(files.of_rulebook)


@lru_cache(maxsize=4096)
def _request(example: Example, book: Rulebook) -> Request | None:
    try:
        return as_case(example, as_written(example, book)).request
    except (ContradictedError, FourteenError):
        return None
