"""Puts probes around the values that rules ask about, so that a run can tell what they are.

`a / b` becomes `probe(7, 0, a) / probe(7, 1, b)`, which computes the same. No line moves.
"""

import ast
from collections.abc import Iterator, Mapping
from typing import TypedDict

from matrix.source.rules.matching import Match, MatchedFile
from matrix.source.rules.syntax import Part, Splice
from matrix.source.rules.templates import variables_in

_PROBE = "_torchmatrix_probe"
"""The worker's `probes` instrument makes this a built-in."""


class ProbeSite(TypedDict):
    """What the worker needs to judge one match."""

    values: list[str]
    """The variable of each probe, in the order in which they run. `*name` adds to a list."""
    defaults: dict[str, str]
    seen: str
    matters: str
    helpers: str
    """The functions of the rule's entry, which its conditions may call."""


def probes_for(
    matched: MatchedFile, numbers: Mapping[Match, int]
) -> tuple[list[Splice], dict[int, ProbeSite]]:
    """Returns the edits that put the probes in, and the sites by their numbers."""
    file = matched.file
    splices = []
    sites = {}
    for match, number in numbers.items():
        if any(map(_is_compiled, file.ancestors(match.node))):
            continue
        values = sorted(_values_of(match), key=lambda each: file.span(each[1]))
        if not values:
            continue
        lists = {name: "[]" for name, value in match.variables.items() if isinstance(value, list)}
        sites[number] = ProbeSite(
            values=[name for name, _ in values],
            defaults=match.defaults | lists,
            seen=match.seen or "True",
            matters=match.rule.matters or "True",
            helpers=match.change.helpers,
        )
        earlier: list[Part] = []
        for index, (_, node) in enumerate(values):
            is_starred = isinstance(node, ast.Starred)
            span = file.span(node.value if isinstance(node, ast.Starred) else node)
            value: list[Part] = ["[*(", span, ")]"] if is_starred else ["(", span, ")"]
            if isinstance(getattr(node, "ctx", None), ast.Store):
                # The target of `a /= b` cannot be wrapped, so it is read once more, before `b`.
                earlier = [f"{_PROBE}({number}, {index}, {ast.unparse(node)})"]
                continue
            if earlier:
                value = ["(", *earlier, ", ", *value, ")[1]"]
            splices.append(Splice(span, [f"{_PROBE}({number}, {index}, ", *value, ")"]))
    return splices, sites


def can_be_marked(matched: MatchedFile, match: Match) -> bool:
    """Whether a probe can tell if the match's edit runs. That is finer than its line."""
    node = match.node
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    # The edit of a name may take in what follows it, and a decorator's leaves nothing.
    is_whole = not match.name or not isinstance(matched.file.parents[node], ast.Attribute)
    is_plain = is_read and is_whole and not match.rule.decorator
    return (
        isinstance(node, ast.expr)
        and is_plain
        and not any(map(_is_compiled, matched.file.ancestors(node)))
    )


def mark_for(matched: MatchedFile, match: Match, number: int) -> tuple[Splice, ProbeSite]:
    span = matched.file.span(match.node)
    site = ProbeSite(values=["value"], defaults={}, seen="True", matters="True", helpers="")
    return Splice(span, [f"{_PROBE}({number}, 0, ", span, ")"]), site


def _values_of(match: Match) -> Iterator[tuple[str, ast.expr]]:
    """A rule that asks about no value still has to know that its place has run."""
    asked = {*variables_in(match.seen), *variables_in(match.rule.matters)}
    if isinstance(match.node, ast.Call) and asked.isdisjoint(match.variables):
        yield "callee", match.node.func
        return
    for name in asked & match.variables.keys():
        value = match.variables[name]
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, ast.Starred):
                yield f"**{name}", each
            elif isinstance(each, ast.expr):
                yield (f"*{name}" if isinstance(value, list) else name), each


def _is_compiled(node: ast.AST) -> bool:
    """TorchScript and Numba read a function's source, and know no probe."""
    decorators = map(ast.unparse, getattr(node, "decorator_list", ()))
    return any("jit" in each or "script" in each for each in decorators)
