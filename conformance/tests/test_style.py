"""The house style, where no linter knows it."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEXT_OR_LIST = (ast.JoinedStr, ast.List, ast.Tuple, ast.ListComp)


def is_text_or_list(node):
    return isinstance(node, TEXT_OR_LIST) or (isinstance(node, ast.Constant) and isinstance(node.value, str | bytes))


def is_boolean(node):
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in ("bool", "any", "all", "isinstance")
    return isinstance(node, ast.Compare | ast.BoolOp) or (
        isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    )


def multiplied_by_a_boolean(source):
    products = [node for node in ast.walk(ast.parse(source)) if isinstance(getattr(node, "op", None), ast.Mult)]
    return [
        node.lineno
        for node in products
        if isinstance(node, ast.BinOp)
        if (is_text_or_list(node.left) and is_boolean(node.right))
        or (is_boolean(node.left) and is_text_or_list(node.right))
    ]


def test_if_is_written_as_if():
    assert multiplied_by_a_boolean('plural = "s" * (count != 1)') == [1]
    files = [path for top in ("reference", "conformance", "docs", "benchmarks") for path in (ROOT / top).rglob("*.py")]
    assert len(files) > 100
    assert [f"{path}:{line}" for path in files for line in multiplied_by_a_boolean(path.read_text("utf-8"))] == []
