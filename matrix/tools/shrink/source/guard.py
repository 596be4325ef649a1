"""Keeps a reduction from changing what a script writes to a file, or what its check is about.

Without `path = path + ".bak"`, a later `open(path, "w")` would overwrite another file. And without
the lines that compute its operands, an `assert` fails for another reason.
"""

import ast
import re
from collections.abc import Iterator

from matrix.tools.shrink.script import Origin
from matrix.tools.shrink.source.syntax import (
    calls_of,
    expressions_of,
    names_read,
    nodes_of,
    origins_of,
    parameters_in,
    statements_in,
)

_WRITES = re.compile(
    r"shutil\.copy\w*|.*\.(save\w*|imsave|imwrite|write_(text|bytes)|to_(csv|json|pickle)|export)"
)
_WRITING_MODE = re.compile(r"[rbt]*[wax+][rbt+]*")

_Fingerprints = dict[tuple[Origin, ...], frozenset[str]]
"""For the origins of each guarded statement, the text of all that it depends on."""


class Guard:
    """A guarded statement may go. While it stays, so must all that it depends on by name."""

    def __init__(self, tree: ast.Module, checked_at: Origin | None) -> None:
        """`checked_at` is the failing line. It is guarded if it is an `assert` or a `raise`."""
        self._checked_at = checked_at
        self._original = self._fingerprints(tree)

    def allows(self, tree: ast.Module) -> bool:
        return self._fingerprints(tree).items() <= self._original.items()

    def _fingerprints(self, tree: ast.Module) -> _Fingerprints:
        fingerprints = {}
        changed = {each: _names_changed_by(each) for each in statements_in(tree)}
        for statement in statements_in(tree):
            guarded = list(_destinations(statement))
            if guarded:
                # A file that is opened and then not written would be left empty.
                guarded += _uses_of_its_names(statement, tree)
            is_a_check = isinstance(statement, ast.Assert | ast.Raise)
            if is_a_check and self._checked_at in origins_of(statement):
                guarded += expressions_of(statement)
            if guarded:
                guarded += _conditions(statement, tree)
                fingerprints[origins_of(statement)] = _depended_on(guarded, changed)
        return fingerprints


def _destinations(statement: ast.stmt) -> Iterator[ast.AST]:
    """Yields the parts of a statement that say which file it writes."""
    for call in calls_of(statement):
        name = ast.unparse(call.func)
        arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
        opens_to_write = name.endswith("open") and any(map(_is_a_writing_mode, arguments))
        if name == "torch.save":
            yield ast.Tuple(arguments[1:], ast.Load())
        elif opens_to_write or _WRITES.fullmatch(name):
            yield call


def _is_a_writing_mode(node: ast.expr) -> bool:
    if not isinstance(node, ast.Constant) or not isinstance(node.value, str):
        return False
    return bool(_WRITING_MODE.fullmatch(node.value))


def _uses_of_its_names(statement: ast.stmt, tree: ast.Module) -> list[ast.AST]:
    """Returns the expressions that use the `file` of `with open(...) as file`."""
    if not isinstance(statement, ast.With | ast.Assign):
        return []
    names = _names_changed_by(statement)
    expressions = [node for each in statements_in(tree) for node in expressions_of(each)]
    return [expression for expression in expressions if _names_in(expression) & names]


def _conditions(statement: ast.stmt, tree: ast.Module) -> list[ast.expr]:
    """Returns the test of each `if` around a statement, apart from `__name__ == "__main__"`."""
    branches = [each for each in statements_in(tree) if isinstance(each, ast.If)]
    around = [each for each in branches if each is not statement and statement in ast.walk(each)]
    return [each.test for each in around if "__name__" not in ast.unparse(each.test)]


def _depended_on(nodes: list[ast.AST], changed: dict[ast.stmt, set[str]]) -> frozenset[str]:
    """Returns as text the nodes, each statement that changes a name which they read, and so on."""
    left = dict(changed)
    functions = {
        each: parameters_in(each.args) for each in left if isinstance(each, ast.FunctionDef)
    }
    found = list(nodes)
    for node in found:  # The list grows as the loop goes on.
        read = _names_in(node)
        # The value of a parameter comes from the calls of its function.
        called = [each for each, parameters in functions.items() if read & parameters]
        names = read | {each.name for each in called if each in left}
        for statement in [each for each, own in left.items() if not own.isdisjoint(names)]:
            del left[statement]
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                found += expressions_of(statement)
            elif statement.name in read:
                # To read a function's parameter is not to depend on its whole body.
                found.append(statement)
    return frozenset(map(ast.dump, found))


def _names_changed_by(statement: ast.stmt) -> set[str]:
    """Returns the names that a statement sets, or calls for their effect, as `net.train()` does."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        names = _names_in(statement.value.func)
        if ast.unparse(statement.value.func).endswith((".backward", ".step")):
            names |= {"grad", "parameters"}
        return names
    names = set()
    for node in nodes_of(statement):
        if isinstance(getattr(node, "ctx", None), ast.Store):
            names |= _names_in(node)
    return names


def _names_in(node: ast.AST) -> set[str]:
    """Returns variables and attributes alike, apart from two that would link everything."""
    attributes = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
    return (names_read(node) | attributes) - {"self", "torch"}
