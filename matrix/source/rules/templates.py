"""Fills in a rule's template, such as `torch.linalg.solve(A, input)`, with a match's own code."""

import ast
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from matrix.source.rules.patterns import Value, Variables
from matrix.source.rules.syntax import (
    ParsedFile,
    Part,
    Span,
    dotted_parts,
    has_effects,
    is_atom,
    stands_free,
)


class Template(NamedTuple):
    file: ParsedFile
    root: ast.AST
    names: list[ast.Name]
    """From left to right."""


@cache
def parsed(text: str) -> Template:
    file = ParsedFile(text)
    root: ast.AST = file.tree.body[0] if text else file.tree
    if isinstance(root, ast.Expr):
        root = root.value
    names = [node for node in file.nodes if isinstance(node, ast.Name)]
    return Template(file, root, sorted(names, key=file.span))


def variables_in(text: str) -> list[str]:
    return [name.id for name in parsed(text).names]


def keeps_the_order(text: str, variables: Variables) -> bool:
    """Whether the template evaluates each argument that has effects once, and in the same order."""
    effects = {name: value for name, value in variables.items() if _has_effects(value)}
    in_the_call = sorted(effects, key=lambda name: _position(effects[name]))
    return [name for name in variables_in(text) if name in effects] == in_the_call


def filled(
    text: str,
    file: ParsedFile,
    variables: Variables,
    defaults: Mapping[str, str],
    spell: Callable[[str], str],
) -> list[Part]:
    """`spell` says how the file writes a full name, such as `numpy.nan`."""
    template = parsed(text)
    parts: list[Part] = []
    position = 0
    for name in template.names:
        node: ast.AST = name
        if name.id in variables or name.id in defaults:
            value = variables.get(name.id)
            if isinstance(value, list):
                node = template.file.parents[name]  # with its stars
                new = list(_listed(value, file))
            elif value is None:
                new = [defaults[name.id]]
            else:
                new = _placed(value, file, is_free=stands_free(name, template.file.parents[name]))
        else:
            while isinstance(template.file.parents[node], ast.Attribute):
                node = template.file.parents[node]
            new = [spell(".".join(dotted_parts(node)))]
        span = template.file.span(node)
        between = text[position : span.start]
        parts += [between if new else between.removesuffix(", "), *new]
        position = span.end
    return [*parts, text[position:]]


def _placed(value: ast.expr, file: ParsedFile, *, is_free: bool) -> list[Part]:
    span = file.span(value)
    is_a_bare_tuple = isinstance(value, ast.Tuple) and not file.source(value).startswith("(")
    is_whole = is_atom(value) and "\n" not in file.source(value)
    binds_loosely = is_a_bare_tuple or isinstance(value, ast.NamedExpr | ast.Yield)
    if is_whole or (is_free and not binds_loosely):
        return [span]
    return ["(", span, ")"]


def _listed(values: list[ast.expr] | list[ast.keyword], file: ParsedFile) -> Iterator[Part]:
    for index, value in enumerate(values):
        if index:
            yield ", "
        yield Span(*file.span(value))


def _has_effects(value: Value) -> bool:
    return any(map(has_effects, value)) if isinstance(value, list) else has_effects(value)


def _position(value: Value) -> tuple[int, int]:
    first = value[0] if isinstance(value, list) else value
    return first.lineno, first.col_offset
