"""Keeps a reduction from changing where the code writes, and what its own checks are about."""

import ast
import re
from collections.abc import Iterator

from matrix.tools.shrink.script import Origin
from matrix.tools.shrink.source.syntax import expressions_of, origins_of, statements_in

_WRITES = re.compile(
    r"shutil\.copy\w*|.*\.(save\w*|imsave|imwrite|write_(text|bytes)|to_(csv|json|pickle)|export)"
)
_WRITING_MODE = re.compile(r"[rbt]*[wax+][rbt+]*")
Fingerprints = dict[tuple[Origin, ...], frozenset[str]]


class Guard:
    """A guarded statement may go. While it stays, so does all that it depends on, as far as names tell."""

    def __init__(self, tree: ast.Module, checked_at: Origin | None) -> None:
        """`checked_at` is the line that fails, if it is to be guarded where it is an `assert` or a `raise`."""
        self._checked_at = checked_at
        self._original = self._fingerprints(tree)

    def allows(self, tree: ast.Module) -> bool:
        return self._fingerprints(tree).items() <= self._original.items()

    def _fingerprints(self, tree: ast.Module) -> Fingerprints:
        fingerprints = {}
        for statement in statements_in(tree):
            guarded = list(_destinations(statement))
            if guarded:  # a file that is opened and then not written would be left empty
                guarded += _uses_of_its_names(statement, tree)
            if isinstance(statement, ast.Assert | ast.Raise) and self._checked_at in origins_of(
                statement
            ):
                guarded += expressions_of(statement)
            if guarded:
                fingerprints[origins_of(statement)] = _depended_on(
                    [*guarded, *_conditions(statement, tree)], tree
                )
        return fingerprints


def _destinations(statement: ast.stmt) -> Iterator[ast.AST]:
    for expression in expressions_of(statement):
        for call in (node for node in ast.walk(expression) if isinstance(node, ast.Call)):
            name = ast.unparse(call.func)
            given = [*call.args, *(keyword.value for keyword in call.keywords)]
            modes = [
                each.value
                for each in given
                if isinstance(each, ast.Constant) and isinstance(each.value, str)
            ]
            if name == "torch.save":
                yield ast.Tuple(given[1:], ast.Load())
            elif _WRITES.fullmatch(name) or (
                name.endswith("open") and any(map(_WRITING_MODE.fullmatch, modes))
            ):
                yield call


def _uses_of_its_names(statement: ast.stmt, tree: ast.Module) -> list[ast.AST]:
    if not isinstance(statement, ast.With | ast.Assign):
        return []
    names = _touches(statement)
    expressions = [
        expression for each in statements_in(tree) for expression in expressions_of(each)
    ]
    return [expression for expression in expressions if _names_in(expression) & names]


def _conditions(statement: ast.stmt, tree: ast.Module) -> list[ast.expr]:
    branches = [
        each for each in statements_in(tree) if isinstance(each, ast.If) and each is not statement
    ]
    tests = [each.test for each in branches if statement in statements_in(each)]
    return [test for test in tests if "__name__" not in ast.unparse(test)]


def _depended_on(nodes: list[ast.AST], tree: ast.Module) -> frozenset[str]:
    """As text: those nodes, and each statement that sets or changes a name that they read, and so on."""
    left = statements_in(tree)
    found = list(nodes)
    for node in found:
        names = _names_in(node)
        names |= {
            each.name
            for each in left
            if isinstance(each, ast.FunctionDef) and names & _parameters(each)
        }
        for statement in [each for each in left if _touches(each) & names]:
            left.remove(statement)
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                found += expressions_of(statement)
            elif statement.name in _names_in(
                node
            ):  # and not just the function whose parameter it reads
                found.append(statement)
    return frozenset(map(ast.dump, found))


def _names_in(node: ast.AST) -> set[str]:
    names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    return (names | {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}) - {
        "self",
        "torch",
    }


def _parameters(function: ast.FunctionDef) -> set[str]:
    return {each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)}


def _touches(statement: ast.stmt) -> set[str]:
    """The names that it sets, and those in a call that is made for its effect, as `loss.backward()` is."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        is_a_step = ast.unparse(statement.value.func).endswith((".backward", ".step"))
        return _names_in(statement.value.func) | ({"grad", "parameters"} if is_a_step else set())
    nodes = [node for expression in expressions_of(statement) for node in ast.walk(expression)]
    return {
        name
        for node in nodes
        if isinstance(getattr(node, "ctx", None), ast.Store)
        for name in _names_in(node)
    }
