"""The trees from which a reduction of the source may start, the smallest first."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeGuard

from matrix.targets.target import Target
from matrix.tools.shrink.script import Origin
from matrix.tools.shrink.source.guard import Guard
from matrix.tools.shrink.source.merging import merged
from matrix.tools.shrink.source.syntax import (
    blocks_in,
    calls_of,
    in_place_of,
    is_future_import,
    names_bound,
    names_read,
    origins_of,
    statements_in,
)

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_DESTRUCTIVE = re.compile(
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
    """Yields the failing statement alone, the script without unused definitions, and all of it.

    `frames` are the target's own lines in the traceback, outermost first. `test` is the id of the
    failing test, if there is one. Raises SyntaxError.
    """
    checked_at = frames[-1] if frames and keeps_checks else None
    files = target.staged(in_sandbox=False).files
    paths = [(target.home / file).resolve() for file, _ in frames]
    if frames and paths[-1] in files:
        tree = _harmless(merged(target, paths[-1]))
        guard = Guard(tree, checked_at)
        for part in _around_the_failure(tree, frames[-1]):
            yield Seed(part, guard)

    scripts = [path for path in (target.entry.script, *paths) if path in files]
    if scripts:
        tree = _whole(target, scripts[0], test)
        guard = Guard(tree, checked_at)
        yield Seed(_without_unused_definitions(tree, frames), guard)
        yield Seed(tree, guard)


def _around_the_failure(tree: ast.Module, raised_at: Origin) -> Iterator[ast.Module]:
    """Yields each dotted name that the failing statement looks up, and then that statement."""
    for statement in statements_in(tree):
        if raised_at not in origins_of(statement) or isinstance(statement, ast.Raise | ast.Assert):
            continue
        names = [node for node in ast.walk(statement) if _is_dotted_name(node)]
        lookups = [in_place_of(statement, ast.Expr(name)) for name in names]
        others = [each for each in tree.body if each is not statement]
        for root in [*lookups, statement]:
            yield _needed_by([root], [*others, root])


def _is_dotted_name(node: ast.AST) -> TypeGuard[ast.Attribute]:
    if not isinstance(node, ast.Attribute):
        return False
    return bool(re.fullmatch(r"(?!self\.)[\w.]+", ast.unparse(node)))


def _whole(target: Target, script: Path, test: str) -> ast.Module:
    """Returns all the code, with a call of the test, or else with the script's arguments."""
    tree = _harmless(merged(target, script))
    if test:
        tree.body += _call_of(test)
    elif target.entry.arguments:
        setup = ast.parse(f"import sys\nsys.argv[1:] = {list(target.entry.arguments)}")
        start = sum(map(is_future_import, tree.body))
        tree.body[start:start] = setup.body
    return tree


def _call_of(test: str) -> list[ast.stmt]:
    """Turns `test_net.py::TestNet::test_trains` into `TestNet().test_trains()`.

    A test that takes fixtures will not run in this way.
    """
    without_parameters = test.partition("[")[0]
    calls = [f"{name}()" for name in without_parameters.split("::") if name.isidentifier()]
    return ast.parse(".".join(calls)).body


def _without_unused_definitions(tree: ast.Module, frames: Sequence[Origin]) -> ast.Module:
    roots = []
    for statement in tree.body:
        is_in_the_traceback = any(origin in frames for origin in origins_of(statement))
        if is_in_the_traceback or not isinstance(statement, _DEFINITIONS):
            roots.append(statement)
    return _needed_by(roots, tree.body)


def _needed_by(roots: Sequence[ast.stmt], statements: Sequence[ast.stmt]) -> ast.Module:
    """Keeps the roots, the statements that bind a name which they read, and so on."""
    # Anything may need an import of `*`, or one of a feature.
    kept = set(roots) | {each for each in statements if names_bound(each) & {"*", "annotations"}}
    pending = list(kept)
    while pending:
        read = names_read(pending.pop())
        definitions = [each for each in statements if each not in kept and names_bound(each) & read]
        kept.update(definitions)
        pending += definitions
    return ast.Module([each for each in statements if each in kept], [])


def _harmless(tree: ast.Module) -> ast.Module:
    """Replaces each statement that could destroy files with `pass`."""
    for owner, field in blocks_in(tree):
        block = getattr(owner, field)
        for index, statement in enumerate(block):
            if any(_DESTRUCTIVE.fullmatch(ast.unparse(call.func)) for call in calls_of(statement)):
                block[index] = ast.Pass()
    return tree
