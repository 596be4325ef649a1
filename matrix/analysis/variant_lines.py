"""How one variant differs from another, read from the tests on `variant` in the script that holds both."""

import ast
import warnings
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

Sign = Literal["+", "-", " "]


def variant_lines(source: str, reported: str, variant: str) -> dict[int, Sign]:
    """By line number: + for what only `variant` runs, - for what only `reported` runs, a space for a deciding test."""
    nodes = _tests(source)
    signs: dict[int, Sign] = {}
    never: set[int] = set()
    for node in nodes:
        if isinstance(node, ast.Compare) and _holds(node, reported) != _holds(node, variant):
            signs |= dict.fromkeys(_lines([node]), " ")
        if isinstance(node, ast.If) and _holds(node.test, reported) != _holds(node.test, variant):
            signs |= dict.fromkeys(_lines([node]), " ")
        elif isinstance(node, ast.If) and _holds(node.test, variant) is False and not node.orelse:
            never |= _lines([node])
    before, after = _not_run(nodes, reported), _not_run(nodes, variant)
    signs |= dict.fromkeys(before - after, "+")
    signs |= dict.fromkeys(after - before, "-")
    return {line: signs[line] for line in sorted(signs.keys() - never - (before & after))}


@lru_cache(maxsize=1)
def _tests(source: str) -> list[ast.If | ast.Compare]:
    try:
        with warnings.catch_warnings(action="ignore"):  # a script's bad escapes are not this process's to print
            return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.If | ast.Compare)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _not_run(nodes: list[ast.If | ast.Compare], variant: str) -> set[int]:
    lines: set[int] = set()
    for node in nodes:
        if isinstance(node, ast.If) and (holds := _holds(node.test, variant)) is not None:
            lines |= _lines(node.orelse if holds else node.body)
    return lines


def _lines(nodes: Sequence[ast.stmt | ast.expr]) -> set[int]:
    return set(range(nodes[0].lineno, (nodes[-1].end_lineno or nodes[-1].lineno) + 1)) if nodes else set()


def _holds(test: ast.expr, variant: str) -> bool | None:
    """None unless it is a plain test such as `args.variant == "fix"` or `variant in ("a", "b")`."""
    match test:
        case ast.Compare(ast.Name("variant") | ast.Attribute(attr="variant"), [operator], [other]):
            names = other.elts if isinstance(other, ast.Tuple | ast.List | ast.Set) else [other]
            values = [name.value for name in names if isinstance(name, ast.Constant)]
            expected = (ast.Eq, ast.NotEq) if names == [other] else (ast.In, ast.NotIn)
            if len(values) == len(names) and isinstance(operator, expected):
                return (variant in values) == isinstance(operator, ast.Eq | ast.In)
    return None
