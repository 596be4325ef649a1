"""Finds the branches of a training that a shortened run never reached."""

import ast
import difflib
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from typing import NamedTuple

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_TRAIN_NOTHING = (ast.Raise, ast.Pass, ast.Global, ast.Nonlocal, *_DEFINITIONS)


class Unreached(NamedTuple):
    line: int
    """The first line of a stretch of statements that never ran."""
    condition_line: int | None
    """The line of the `if` that leads there, if the stretch is one of its branches."""


def unreached_lines(text: str, ran: AbstractSet[int], trained: AbstractSet[int]) -> list[Unreached]:
    """`trained` are the lines that ran from the first backward on.

    What only comes before those is the set-up, and a longer run would not go there again.
    """
    tree = ast.parse(text)
    found: list[Unreached] = []
    for scope in ast.walk(tree):
        if isinstance(scope, (ast.Module, ast.FunctionDef, ast.AsyncFunctionDef)):
            start = _start_of_the_training(scope.body, trained)
            stretches = _stretches(scope.body, ran, None) if start else []
            found += [stretch for stretch in stretches if stretch.line >= start]
    return sorted(found)


def line_before_the_edit(line: int, edited: str, original: str) -> int:
    """A line that the edit has changed or added counts as the place of that change."""
    matcher = difflib.SequenceMatcher(None, edited.split("\n"), original.split("\n"), False)
    for kind, start, end, original_start, _ in matcher.get_opcodes():
        if start < line <= end:
            return original_start + (line - start if kind == "equal" else 1)
    return line


def _start_of_the_training(body: Sequence[ast.stmt], trained: AbstractSet[int]) -> int:
    """Returns the first line of these statements that is in the training, or else 0."""
    for statement in body:
        if isinstance(statement, _DEFINITIONS) or trained.isdisjoint(_lines(statement)):
            continue
        if isinstance(statement, _LOOPS) or statement.lineno in trained:
            return statement.lineno
        starts = (_start_of_the_training(block, trained) for block in _blocks(statement))
        return next(filter(None, starts), statement.lineno)
    return 0


def _stretches(
    body: Sequence[ast.stmt], ran: AbstractSet[int], condition_line: int | None
) -> Iterator[Unreached]:
    is_in_a_stretch = False
    for statement in filter(_may_train, body):
        if ran.isdisjoint(_lines(statement)):
            if not is_in_a_stretch:
                yield Unreached(statement.lineno, condition_line)
            is_in_a_stretch = True
            continue
        is_in_a_stretch, condition_line = False, None
        own_condition = statement.lineno if isinstance(statement, ast.If) else None
        for block in _blocks(statement):
            yield from _stretches(block, ran, own_condition)


def _may_train(statement: ast.stmt) -> bool:
    is_a_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    is_an_annotation = isinstance(statement, ast.AnnAssign) and statement.value is None
    return not (is_a_docstring or is_an_annotation or isinstance(statement, _TRAIN_NOTHING))


def _blocks(statement: ast.stmt) -> list[list[ast.stmt]]:
    """An `except` is left out, since no number of steps leads there."""
    if isinstance(statement, ast.Match):
        return [case.body for case in statement.cases]
    return [getattr(statement, name, []) for name in ("body", "orelse", "finalbody")]


def _lines(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
