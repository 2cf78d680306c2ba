"""A scoring pattern in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from fourteen._files.strict_yaml import spelling
from fourteen._rules.wording import EFFECTS, Speaker, phrases


def statement(say: Speaker) -> str:
    pattern = say.values[say.rule]
    only_scores = pattern.get("fan") and not any(pattern.get(effect) for effect in EFFECTS[1:])
    clauses = []
    for predicate, wanted in _predicates(pattern["when"]):
        if not (counted := _counted(say, predicate, wanted)):
            clauses.append(_clause(say, predicate, wanted))
        elif not only_scores:  # where "for each" says it already
            clauses.append(say("if/some", what=counted))
    if not clauses:
        return say("pattern/always", effects=effects(say))
    return say("pattern/if", effects=effects(say), conditions=say("and-if").join(clauses))


def effects(say: Speaker) -> str:
    """What the pattern does to a hand, as in "scores 3 番 and needs no points"."""
    pattern = say.values[say.rule]
    if pattern.get("forbids"):
        return say("effect/forbids")
    parts = []
    if fan := pattern.get("fan"):
        counted = [what for each in _predicates(pattern["when"]) if (what := _counted(say, *each))]
        key = "effect/fan-each" if counted else "effect/fan"
        parts.append(say(key, fan=fan, what=say("times-each").join(counted)))
    parts += [say(f"effect/{each}", cap=say.values.get("share_cap")) for each in EFFECTS[1:] if pattern.get(each)]
    if parts:
        return say("also").join(parts)
    return say("effect/no-waiver" if "waives_points" in pattern and "min_points" in say.values else "effect/no-fan")


def _predicates(when: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for predicate, wanted in when.items():
        yield from _predicates(wanted) if predicate == "meets" else [(predicate, wanted)]


def _counted(say: Speaker, predicate: str, wanted: Any) -> str:
    """What a predicate counts, if it can hold more than once."""
    if wanted is False or predicate not in ("kinds-held", "melds-of", "fourth-held", "laid-aside"):
        return ""
    table = wanted if isinstance(wanted, Mapping) else {"size": wanted}
    what = say(f"each/melds-of/{table['size']}" if predicate == "melds-of" else f"each/{predicate}", n=wanted)
    return say("each/of-kinds", what=what, kinds=say.listed(table["kinds"], "or")) if "kinds" in table else what


def _clause(say: Speaker, predicate: str, wanted: Any) -> str:
    if predicate == "only-kinds":
        return say("if/only-kinds", kinds=say.listed(wanted, "or"))
    if predicate == "sets-held":
        return say("if/sets-held", n=wanted["at-least"], sizes=say.show(wanted["sizes"] or 0))
    if predicate == "colour-points":
        how = "exactly" if "exactly" in wanted else "at-least"
        return say(f"if/colour-points/{how}", cards=say(f"cards/{wanted['colour']}"), n=wanted[how])
    key = f"if/{predicate}/{spelling(wanted)}"
    return say(key) if key in phrases() else f"{predicate}: {spelling(wanted)}"  # one that the spec has just gained
