"""Which files are handed to pytest, and what pytest reads besides them.

Only pytest can say which tests a file has. The question here is whether its author would type `pytest` or `python`:
many a bug.py has a function called test, and many a test_bug.py just calls its own.
"""

import ast
import enum
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from matrix.targets.reader import exists

_SETTINGS = ("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")
_MAKES_NAMES = re.compile(r"import \*|globals\(\)|locals\(\)|setattr\(|\bexec\(")
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class Runner(enum.Enum):
    PYTHON = enum.auto()
    PYTEST = enum.auto()
    EITHER = enum.auto()
    """pytest if that collects anything, and else python."""
    PYTHON_DESPITE_TESTS = enum.auto()


def runner_for(name: str, text: str) -> Runner:
    """`name` is the file's, without its ending."""
    is_named_so = name.startswith("test_") or name.endswith("_test")
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # it may be too new for our own Python
        has_tests = re.search(r"\bdef test", text) and (is_named_so or "pytest" in text)
        return Runner.PYTEST if has_tests else Runner.PYTHON

    statements = list(_top_level(module.body))
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    tests = [node for node in statements if isinstance(node, _Definition) and _looks_like_a_test(node)]
    uncalled = [test for test in tests if test.name not in used]
    imports_pytest = "pytest" in _imported_modules(module)
    if (tests and imports_pytest) or (uncalled and is_named_so):
        return Runner.PYTEST
    if is_named_so or imports_pytest:
        may_have_tests = _MAKES_NAMES.search(text) or any(map(_may_be_a_test, _bound_names(statements) - used))
        derives = any(isinstance(node, ast.ClassDef) and node.bases and node.name not in used for node in statements)
        return Runner.EITHER if may_have_tests or derives else Runner.PYTHON
    if not uncalled or re.search(r"\b(?:unittest\.main|run_tests|TextTestRunner)\(", text):
        return Runner.PYTHON
    only_defines = not any(map(_does_work, statements))
    has_main = "__name__" in used and "__main__" in text
    if only_defines or (not has_main and all(map(_needs_no_arguments, uncalled))):
        return Runner.EITHER
    return Runner.PYTHON_DESPITE_TESTS


def read_by_pytest(folder: Path) -> list[Path]:
    """The settings, conftest.py files and packages in this folder and those above it."""
    names = (*_SETTINGS, "setup.py", "conftest.py", "__init__.py")
    paths = (each / name for each in (folder, *folder.parents) for name in names)
    return [path for path in paths if exists(path) and path.is_file()]


def _top_level(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Also those under an `if`, a `try`, a `with` or a loop."""
    for statement in statements:
        yield statement
        if not isinstance(statement, _Definition):
            for child in ast.iter_child_nodes(statement):
                if isinstance(child, ast.stmt):
                    yield from _top_level([child])
                elif isinstance(child, ast.ExceptHandler | ast.match_case):
                    yield from _top_level(child.body)


def _looks_like_a_test(node: _Definition) -> bool:
    if not isinstance(node, ast.ClassDef):
        return node.name.startswith("test")
    methods = [inner.name for inner in _top_level(node.body) if isinstance(inner, _Definition)]
    has_test_method = any(name.startswith("test") or name == "runTest" for name in methods)
    return has_test_method and (node.name.startswith("Test") or bool(node.bases))


def _may_be_a_test(name: str) -> bool:
    return "test" in name.lower() and name not in ("pytest", "unittest", "doctest")


def _bound_names(statements: list[ast.stmt]) -> set[str]:
    names: set[str] = set()
    for statement in statements:
        if isinstance(statement, ast.ImportFrom):
            names.update(alias.asname or alias.name for alias in statement.names)
        elif isinstance(statement, ast.Assign):
            names.update(target.id for target in statement.targets if isinstance(target, ast.Name))
        elif isinstance(statement, _Definition):
            names.add(statement.name)
    return names


def _imported_modules(module: ast.Module) -> set[str]:
    names = []
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return {name.partition(".")[0] for name in names}


def _does_work(statement: ast.stmt) -> bool:
    is_call = isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Constant)
    return is_call or isinstance(statement, ast.For | ast.While | ast.Assert | ast.Raise)


def _needs_no_arguments(test: _Definition) -> bool:
    return isinstance(test, ast.ClassDef) or len(test.args.args) == len(test.args.defaults)
