"""Tells the code that explains from the code that decides. The protocol carries no rule id, step or message."""

import re

import libcst as cst
import libcst.matchers as m

_RULE_ID = re.compile(r"[a-z{}.-]+/[a-z{}.-]+")
_EXPLAINING_CALL = m.Call(func=m.Attribute(attr=m.Name("note") | m.Name("reject")))
_TYPE_ALIAS = m.Assign(targets=[m.AssignTarget(m.Name(m.MatchRegex(r"[A-Z]([a-z]\w*)?")))])
_CACHE_SIZE = m.Call(func=m.Name("lru_cache"))


def decides_nothing(lineage: list[cst.CSTNode]) -> bool:
    """Whether the first node lies in a type alias, an assertion or the size of a cache."""
    return any(m.matches(each, _TYPE_ALIAS | m.Assert() | _CACHE_SIZE) for each in lineage)


def only_explains(lineage: list[cst.CSTNode], replacement: cst.CSTNode) -> bool:
    """Whether the first node is a rule id or a docstring, or lies in a note of a step or in an error."""
    node = lineage[0]
    if isinstance(node, cst.SimpleString) and (_RULE_ID.fullmatch(node.raw_value) or isinstance(lineage[1], cst.Expr)):
        return True
    if (
        m.matches(node, m.Call())
        and m.matches(replacement, m.Call())
        and _changed_argument_is_a_rule(node, replacement)
    ):
        return True
    return any(isinstance(each, cst.Raise) or m.matches(each, _EXPLAINING_CALL) for each in lineage)


def _changed_argument_is_a_rule(call: cst.CSTNode, replacement: cst.CSTNode) -> bool:
    old, new = (cst.ensure_type(each, cst.Call).args for each in (call, replacement))
    changed = [
        before.value for before, after in zip(old, new, strict=False) if not before.value.deep_equals(after.value)
    ]
    return (
        len(old) == len(new)
        and len(changed) == 1
        and isinstance(changed[0], cst.SimpleString)
        and bool(_RULE_ID.fullmatch(changed[0].raw_value))
    )
