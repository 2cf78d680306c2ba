"""What a schema cannot catch in a pattern: a reference to the wrong rule, or something that this table lacks."""

from typing import Any

from fourteen._cards.groups import SOURCES
from fourteen._files.mistakes import Mistake, refuse
from fourteen._rules.card_names import kinds_lists
from fourteen._rules.values import Values


def check_patterns(values: Values) -> None:
    earlier: list[str] = []
    for rule, pattern in values.patterns.items():
        when = pattern.get("when") or values.reject(
            rule, "a pattern needs `when`; add one, such as `when: {source: flip}`"
        )
        if "meets" in when and when["meets"] not in earlier:
            fix = f"choose from: {', '.join(earlier)}" if earlier else "write out what it asks, in place of `meets`"
            values.reject(rule, f"{when['meets']} is not a pattern that comes before this one; {fix}")
        sizes = when.get("sets-held", {}).get("sizes", [])
        if when.get("source", "deal") not in SOURCES or not isinstance(sizes, list):
            values.reject(rule, "`when` names a value of the wrong sort")
        if type(pattern.get("fan", 0)) is not int:
            values.reject(rule, "`fan` names a value that is not a number")
        if pattern.get("limit"):
            _check_limit(values, rule)
        _check_against_deck(values, rule, when)
        earlier.append(rule)


def _check_limit(values: Values, rule: str) -> None:
    """The fix depends on who left share_cap out, or took it away."""
    book, problem = values.book, "`limit` pays the share_cap"
    if "share_cap" in book.hidden_options:
        where = book.where(rule, "pattern")
        fix = "give that option another name and a rule with a new id, and add `share_cap: 500` under `options:`"
        refuse(Mistake(where, f"{rule}: {problem}, which an option of the house rules hides", fix, rule))
    sizes = sorted({*values["table_sizes"], *values.get("smaller_tables", ())})
    caps = {size: book.house_options(size).get("share_cap") for size in sizes}
    uncapped = [size for size in sizes if caps[size] is None]
    if 0 < len(uncapped) < len(sizes):
        fix = f"give it a number under `by_players:`, as in `{uncapped[0]}: {{share_cap: 500}}`"
        values.reject(rule, f"{problem}, and there is none for {uncapped[0]} players; {fix}")
    if values.for_engine().get("share_cap") is not None:
        return
    if not uncapped:
        fix = f"give share_cap a number, or leave it at {caps[sizes[-1]]}"
        values.reject(rule, f"{problem}, so that cannot be switched to null; {fix}")
    if "share_cap" in book.house_options(sizes[-1]):
        fix = "write a number, such as `share_cap: 500`"
        refuse(
            Mistake(book.where_value("share_cap", players=sizes[-1]), f"{rule}: {problem}, which is null", fix, rule)
        )
    values.reject(rule, f"{problem}, and there is none; add `share_cap: 500` under `options:`")


def _check_against_deck(values: Values, rule: str, when: dict[str, Any]) -> None:
    if "colour-points" in when and not {"counted_colour", "card_points"} <= values.keys():
        problem = f"`colour-points` needs a game that counts the points of one colour, and {values.book.built_in.name}"
        values.reject(rule, f"{problem} does not; remove this rule, or extend doushisi-poker56")
    for kind in (kind for kinds in kinds_lists(when) for kind in kinds):
        if kind not in values["kinds"]:
            values.reject(rule, f"this deck has no kind {kind[:20]!r}; choose from: {', '.join(values['kinds'])}")
