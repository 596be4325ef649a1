"""Where a reduction of the source may start, the smallest first."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeGuard

from matrix.targets.target import Target
from matrix.tools.shrink.script import Origin
from matrix.tools.shrink.source.guard import Guard
from matrix.tools.shrink.source.merging import Merger
from matrix.tools.shrink.source.syntax import (
    blocks_in,
    expressions_of,
    in_place_of,
    names_bound,
    names_read,
    origins_of,
    statements_in,
)

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_LEFT_OUT = re.compile(
    r"get_ipython\(\)\..*|shutil\.move|(shutil\.)?rmtree|.*\.(unlink|rmdir)|subprocess\.\w+"
    r"|os\.(remove(dirs)?|renames?|replace|system|popen|kill(pg)?)"
)
"""Without the lines that made its arguments safe, such a call could destroy the user's files."""


class Seed(NamedTuple):
    tree: ast.Module
    guard: Guard


def seeds(
    target: Target, frames: Sequence[Origin], test: str, *, keeps_checks: bool
) -> Iterator[Seed]:
    """`frames` are the target's own in the traceback, outermost first. Raises SyntaxError."""
    checked_at = frames[-1] if frames and keeps_checks else None
    files = target.staged(in_sandbox=False).files
    paths = [(target.home / file).resolve() for file, _ in frames]
    if frames and paths[-1] in files:
        tree = _harmless(Merger(target, paths[-1]).merged())
        guard = Guard(tree, checked_at)
        yield from (Seed(part, guard) for part in _around_the_failure(tree, frames[-1]))
    script = next((path for path in (target.entry.script, *paths) if path in files), None)
    if script is not None:
        tree = _whole(target, script, test)
        guard = Guard(tree, checked_at)
        roots = [
            each
            for each in tree.body
            if not isinstance(each, _DEFINITIONS) or {*origins_of(each)} & {*frames}
        ]
        yield Seed(ast.Module(_needed_by(roots, tree.body), []), guard)
        yield Seed(tree, guard)


def _around_the_failure(tree: ast.Module, raised_at: Origin) -> Iterator[ast.Module]:
    """The statement by itself, or just the names that it looks up."""
    for statement in statements_in(tree):
        if raised_at in origins_of(statement) and not isinstance(statement, ast.Raise | ast.Assert):
            lookups = [ast.Expr(node) for node in ast.walk(statement) if _is_dotted_name(node)]
            for root in [*(in_place_of(statement, lookup) for lookup in lookups), statement]:
                others = [each for each in tree.body if each is not statement]
                yield ast.Module(_needed_by([root], [*others, root]), [])


def _is_dotted_name(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and bool(
        re.fullmatch(r"(?!self\.)[\w.]+", ast.unparse(node))
    )


def _whole(target: Target, script: Path, test: str) -> ast.Module:
    tree = _harmless(Merger(target, script).merged())
    if test:
        tree.body += _call_of(test)
    elif target.entry.arguments:
        futures = sum(
            isinstance(each, ast.ImportFrom) and each.module == "__future__" for each in tree.body
        )
        tree.body[futures:futures] = ast.parse(
            f"import sys\nsys.argv[1:] = {list(target.entry.arguments)}"
        ).body
    return tree


def _call_of(test: str) -> list[ast.stmt]:
    """From `tests/test_net.py::TestNet::test_trains`. One that takes fixtures will not run."""
    names = [name for name in test.partition("[")[0].split("::") if name.isidentifier()]
    return ast.parse(".".join(f"{name}()" for name in names)).body


def _needed_by(roots: Sequence[ast.stmt], statements: Sequence[ast.stmt]) -> list[ast.stmt]:
    """By names alone. An import of `*` or of a feature may be needed by anything."""
    kept = set(roots) | {each for each in statements if names_bound(each) & {"*", "annotations"}}
    pending = list(kept)
    for statement in pending:
        read = names_read(statement)
        definitions = [each for each in statements if each not in kept and names_bound(each) & read]
        kept.update(definitions)
        pending += definitions
    return [each for each in statements if each in kept]


def _harmless(tree: ast.Module) -> ast.Module:
    for owner, field in blocks_in(tree):
        block = getattr(owner, field)
        setattr(
            owner,
            field,
            [ast.Pass() if _is_left_out(statement) else statement for statement in block],
        )
    return tree


def _is_left_out(statement: ast.stmt) -> bool:
    calls = [
        node
        for expression in expressions_of(statement)
        for node in ast.walk(expression)
        if isinstance(node, ast.Call)
    ]
    return any(_LEFT_OUT.fullmatch(ast.unparse(call.func)) for call in calls)
