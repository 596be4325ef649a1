"""Which files are handed to pytest, and what pytest reads besides them.

Only pytest can say which tests a file has. The question here is whether its author would type
`pytest` or `python`. Many a bug.py has a function called test, and many a test_bug.py calls its
own tests.
"""

import ast
import enum
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from matrix.targets.tree import exists

_SETTINGS = (
    "pytest.toml",
    ".pytest.toml",
    "pytest.ini",
    ".pytest.ini",
    "pyproject.toml",
    "tox.ini",
    "setup.cfg",
)
READ_BY_PYTEST = (*_SETTINGS, "setup.py", "conftest.py", "__init__.py")
_MAKES_NAMES = re.compile(r"import \*|globals\(\)|locals\(\)|setattr\(|\bexec\(")
_RUNS_ITS_TESTS = re.compile(r"\b(?:unittest\.main|pytest\.main|run_tests|TextTestRunner)\(")
_ONLY_MENTION_THEIR_ARGUMENTS = ("super", "setattr", "isinstance")
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class ScriptOrTests(enum.Enum):
    PYTHON = enum.auto()
    PYTEST = enum.auto()
    EITHER = enum.auto()
    """Use pytest if that collects anything, and python otherwise."""
    PYTHON_DESPITE_TESTS = enum.auto()


def runner_for(name: str, text: str) -> ScriptOrTests:
    """Chooses how to run a file. `name` is its name without the ending."""
    is_named_as_tests = name.startswith("test_") or name.endswith("_test")
    try:
        file = _TestFileFacts(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # Its syntax may be too new for the harness's Python.
        has_tests = re.search(r"\bdef test", text) and (is_named_as_tests or "pytest" in text)
        return ScriptOrTests.PYTEST if has_tests else ScriptOrTests.PYTHON
    if file.tests and file.imports_pytest:
        return ScriptOrTests.PYTEST
    if is_named_as_tests or file.imports_pytest:
        return _for_a_likely_test_file(file)
    return _for_a_likely_script(file)


def read_by_pytest(folder: Path) -> list[Path]:
    """Returns the settings, conftest.py files and packages in this folder and those above it."""
    paths = (each / name for each in (folder, *folder.parents) for name in READ_BY_PYTEST)
    return [path for path in paths if exists(path) and path.is_file()]


class _TestFileFacts:
    """The facts about a file on which the choice of a runner depends."""

    def __init__(self, text: str) -> None:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
        statements = list(_top_level(module.body))
        definitions = [node for node in statements if isinstance(node, _Definition)]
        called = _called_names(module)

        self.tests = [node for node in definitions if _looks_like_a_test(node)]
        self.idle_tests = [test for test in self.tests if test.name not in called]
        """The tests that `python FILE` would not run, unless the file `runs_its_tests`."""
        self.runs_its_tests = bool(_RUNS_ITS_TESTS.search(text))
        self.imports_pytest = "pytest" in _imported_modules(module)
        self.has_main_block = any(
            isinstance(node, ast.If) and "__main__" in ast.dump(node.test) for node in statements
        )
        defined = {node.name for node in definitions}
        self.does_work = any(_does_work(node, defined) for node in statements)

        idle_names = defined | {name for name in _bound(statements) if "test" in name.lower()}
        self.may_hide_tests = bool(idle_names - called or _MAKES_NAMES.search(text))
        """Whether it has something unused that pytest may collect under some settings."""


def _for_a_likely_test_file(file: _TestFileFacts) -> ScriptOrTests:
    is_a_program = file.has_main_block and not file.runs_its_tests
    if is_a_program and not any(map(_needs_no_arguments, file.idle_tests)):
        if file.idle_tests:  # An evaluation script has such functions.
            return ScriptOrTests.PYTHON_DESPITE_TESTS
        if file.tests:
            return ScriptOrTests.PYTHON
    if file.idle_tests:
        return ScriptOrTests.PYTEST
    if file.may_hide_tests and not file.tests:
        return ScriptOrTests.EITHER
    return ScriptOrTests.PYTHON


def _for_a_likely_script(file: _TestFileFacts) -> ScriptOrTests:
    if not file.idle_tests or file.runs_its_tests:
        return ScriptOrTests.PYTHON
    if file.has_main_block:
        return ScriptOrTests.PYTHON_DESPITE_TESTS
    are_plainly_tests = all(
        _needs_no_arguments(test) and test.name != "test" for test in file.idle_tests
    )
    if are_plainly_tests or not file.does_work:
        return ScriptOrTests.EITHER
    return ScriptOrTests.PYTHON_DESPITE_TESTS


def _top_level(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Yields the statements, including those under an `if`, a `try`, a `with` or a loop."""
    for statement in statements:
        yield statement
        if isinstance(statement, _Definition):
            continue
        for child in ast.iter_child_nodes(statement):
            if isinstance(child, ast.stmt):
                yield from _top_level([child])
            elif isinstance(child, ast.ExceptHandler | ast.match_case):
                yield from _top_level(child.body)


def _called_names(module: ast.Module) -> set[str]:
    """Returns the names that are called, or handed on to be called.

    `super(A, self)`, `class B(A)` and `test_a.slow = True` run nothing, and so do not count.
    """
    loaded = set()
    only_mentioned: list[ast.AST] = []
    for node in ast.walk(module):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            loaded.add(node)
        elif isinstance(node, ast.Attribute):
            only_mentioned.append(node.value)
        elif isinstance(node, ast.ClassDef):
            only_mentioned += node.bases
        elif isinstance(node, ast.Call):
            function = getattr(node.func, "id", "")
            if function in _ONLY_MENTION_THEIR_ARGUMENTS:
                only_mentioned += node.args
    return {node.id for node in loaded.difference(only_mentioned)}


def _looks_like_a_test(node: _Definition) -> bool:
    if not isinstance(node, ast.ClassDef):
        return node.name.startswith("test")
    methods = [inner.name for inner in _top_level(node.body) if isinstance(inner, _Definition)]
    has_test_method = any(name.startswith("test") or name == "runTest" for name in methods)
    return has_test_method and (node.name.startswith("Test") or bool(node.bases))


def _bound(statements: list[ast.stmt]) -> set[str]:
    """Returns the names that are imported from a module, or assigned."""
    names: set[str] = set()
    for statement in statements:
        if isinstance(statement, ast.ImportFrom):
            names.update(alias.asname or alias.name for alias in statement.names)
        elif isinstance(statement, ast.Assign):
            names.update(target.id for target in statement.targets if isinstance(target, ast.Name))
    return names


def _imported_modules(module: ast.Module) -> set[str]:
    names = []
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return {name.partition(".")[0] for name in names}


def _does_work(statement: ast.stmt, own_names: set[str]) -> bool:
    if isinstance(statement, ast.Assign):
        return any(
            isinstance(node, ast.Name) and node.id in own_names
            for node in ast.walk(statement.value)
        )
    is_call = isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Constant)
    return is_call or isinstance(statement, ast.For | ast.While | ast.Assert | ast.Raise)


def _needs_no_arguments(test: _Definition) -> bool:
    if isinstance(test, ast.ClassDef):
        # A model with a test_step is no test.
        return not any("Module" in ast.dump(base) for base in test.bases)
    return len(test.args.args) == len(test.args.defaults)
