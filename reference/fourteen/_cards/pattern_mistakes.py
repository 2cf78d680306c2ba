"""What a schema cannot catch in a pattern: a reference to the wrong rule, or something that this table lacks."""

from typing import Any

from fourteen._cards.groups import SOURCES
from fourteen._files.mistakes import Mistake, refuse
from fourteen._rules.card_names import kinds_lists
from fourteen._rules.values import Values
from fourteen_words import labelled, listed, say


def check_patterns(values: Values) -> None:
    earlier: list[str] = []
    for rule, pattern in values.patterns.items():
        when = pattern.get("when") or values.reject(
            rule, say("a pattern needs `when`; add one, such as `when: {{source: flip}}`")
        )
        if "meets" in when and when["meets"] not in earlier:
            fix = (
                say("choose from: {earlier}", earlier=listed(earlier))
                if earlier
                else say("write out what it asks, in place of `meets`")
            )
            values.reject(
                rule, say("{meets} is not a pattern that comes before this one; {fix}", meets=when["meets"], fix=fix)
            )
        sizes = when.get("sets-held", {}).get("sizes", [])
        if when.get("source", "deal") not in SOURCES or not isinstance(sizes, list):
            values.reject(rule, say("`when` names a value of the wrong sort"))
        if type(pattern.get("fan", 0)) is not int:
            values.reject(rule, say("`fan` names a value that is not a number"))
        if pattern.get("limit"):
            _check_limit(values, rule)
        _check_against_deck(values, rule, when)
        earlier.append(rule)


def _check_limit(values: Values, rule: str) -> None:
    """The fix depends on who left share_cap out, or took it away."""
    book, problem = values.book, say("`limit` pays the share_cap")
    if "share_cap" in book.hidden_options:
        where = book.where(rule, "pattern")
        fix = say("give that option another name and a rule with a new id, and add `share_cap: 500` under `options:`")
        refuse(
            Mistake(
                where,
                labelled(rule, say("{problem}, which an option of the house rules hides", problem=problem)),
                fix,
                rule,
            )
        )
    sizes = sorted({*values["table_sizes"], *values.get("smaller_tables", ())})
    caps = {size: book.house_options(size).get("share_cap") for size in sizes}
    uncapped = [size for size in sizes if caps[size] is None]
    if 0 < len(uncapped) < len(sizes):
        fix = say("give it a number under `by_players:`, as in `{uncapped}: {{share_cap: 500}}`", uncapped=uncapped[0])
        values.reject(
            rule,
            say(
                "{problem}, and there is none for {uncapped} players; {fix}",
                problem=problem,
                uncapped=uncapped[0],
                fix=fix,
            ),
        )
    if values.for_engine().get("share_cap") is not None:
        return
    if not uncapped:
        fix = say("give share_cap a number, or leave it at {caps}", caps=caps[sizes[-1]])
        values.reject(rule, say("{problem}, so that cannot be switched to null; {fix}", problem=problem, fix=fix))
    if "share_cap" in book.house_options(sizes[-1]):
        fix = say("write a number, such as `share_cap: 500`")
        refuse(
            Mistake(
                book.where_value("share_cap", players=sizes[-1]),
                labelled(rule, say("{problem}, which is null", problem=problem)),
                fix,
                rule,
            )
        )
    values.reject(rule, say("{problem}, and there is none; add `share_cap: 500` under `options:`", problem=problem))


def _check_against_deck(values: Values, rule: str, when: dict[str, Any]) -> None:
    if "colour-points" in when and not {"counted_colour", "card_points"} <= values.keys():
        problem = say(
            "`colour-points` needs a game that counts the points of one colour, and {name} does not; "
            "remove this rule, or extend doushisi-poker56",
            name=values.book.built_in.name,
        )
        values.reject(rule, problem)
    for kind in (kind for kinds in kinds_lists(when) for kind in kinds):
        if kind not in values["kinds"]:
            values.reject(
                rule,
                say(
                    "this deck has no kind {kind!r}; choose from: {kinds}",
                    kind=kind[:20],
                    kinds=listed(values["kinds"]),
                ),
            )
