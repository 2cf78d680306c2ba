"""What the author of an edit may have overlooked."""

from collections.abc import Iterator
from typing import Any

from fourteen.engine import Rules, book_of, spelling
from fourteen_kit.core.tables import seat
from fourteen_kit.core.text import summed_up
from fourteen_kit.diff import pins
from fourteen_kit.diff.edits import DOMAIN, Edit
from fourteen_kit.diff.pair import Pair
from fourteen_kit.examples.assuming import is_set_aside

Document = dict[str, Any]


def warnings(pair: Pair, made: list[Edit], rules: list[Document], behaviour: str) -> list[Document]:
    return [*_departures(pair, made), *_of_words_and_versions(pair, rules, behaviour), *_set_aside(pair)]


def _departures(pair: Pair, made: list[Edit]) -> Iterator[Document]:
    """A rule that the published text states, and whose value is no longer the one stated."""
    old, new = pair.old.book, pair.new.book
    before = seat(old, None, {})
    for rule in dict.fromkeys(edit.rule for edit in made if not pair.variants and _is_in_play(edit, before)):
        if before.rules[rule].basis != "stated":
            continue
        message = f"is stated by the published text ({before.rules[rule].source}), and this departs from it"
        if new.extended or pair.new.tables.settings or rule not in new.entries:
            yield {"rule": rule, "message": message}
        elif new.entries[rule]["basis"] == "stated":
            yield {"rule": rule, "message": f"{message}; unless it mends a misreading, make its basis `ruling`"}


def _is_in_play(edit: Edit, before: Rules) -> bool:
    """Whether it changes how the rule was played, and not just what else could be chosen."""
    if edit.rule not in before.rules or edit.path[:1] == (DOMAIN,) or edit.path == ("option",):
        return False
    if edit.path[:1] == ("option",):
        return edit.path[2] == spelling(before.options[book_of(before).entries[edit.rule]["option"]["name"]])
    return True


def _set_aside(pair: Pair) -> Iterator[Document]:
    before = {example.id for example in pair.old.examples if is_set_aside(example, pair.old.book)}
    now = [each for each in pair.new.examples if each.id not in before and is_set_aside(each, pair.new.book)]
    if now:
        listed = summed_up([example.written["id"] for example in now])
        yield {"rule": "examples", "message": f"a check leaves out those that assume the old value: {listed}"}


def _of_words_and_versions(pair: Pair, rules: list[Document], behaviour: str) -> Iterator[Document]:
    for rule in rules:
        for each in rule["wording"]:
            if each["unchanged"]:
                changed, left = " and ".join(each["new"]), " and ".join(each["unchanged"])
                message = f"the {each['part']} changed only in {changed}; check that it still agrees with {left}"
                yield {"rule": rule["rule"], "message": message}
    old, new = pair.old, pair.new
    if not pair.shares_cards:
        yield {"rule": "deck/cards", "message": "the two have no card in common, so no hand can be put to both"}
    if not pair.sizes:
        yield {
            "rule": "table/players",
            "message": "the two seat no table of the same size, so no hand can be put to both",
        }
    if pair.variants or old.book.extended or new.book.extended:
        return
    is_unraised = behaviour != "same" and new.version <= old.version and not new.tables.settings
    if is_unraised and not pins.only_adds(old, new):
        yield {"rule": "version", "message": f"is {new.version}; raise it above {old.version} to release this"}
    for example in sorted({each.id for each in old.examples} - {each.id for each in new.examples}):
        yield {"rule": "examples", "message": f"{example} was removed"}
