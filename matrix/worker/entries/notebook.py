"""Runs the script that was made of a notebook, one cell after another as Jupyter would."""

from __future__ import annotations
import __future__

import ast
import builtins
import inspect
import re
import sys
from pathlib import Path
from typing import Any, Iterator

from ..events import Events
from .magics import Shell
from .script import become_main, end_with

_CELL_START = re.compile(r"(?m)^(?=# %% Cell \d+$)")
_TOP_LEVEL_AWAIT = getattr(ast, "PyCF_ALLOW_TOP_LEVEL_AWAIT", 0)  # from Python 3.8


def run_notebook(job: dict[str, Any], events: Events) -> None:
    source = Path(job["script"]).read_text("utf-8")
    namespace = become_main(job, events)
    sys.path.insert(0, "")  # imports follow %cd
    shell = Shell(namespace, events, is_sandbox=job["is_sandbox"])
    vars(builtins).update(get_ipython=lambda: shell, display=_display, __IPYTHON__=True)
    kernel = _Kernel(job["script"], namespace)
    try:
        for cell in _cells(source):
            kernel.run(cell)
    except BaseException as error:  # in Jupyter, SystemExit is an error like any other
        if shell.shortfall and isinstance(error, (ImportError, FileNotFoundError)):
            events.note(obstacle=shell.shortfall)
        if (
            not _TOP_LEVEL_AWAIT
            and isinstance(error, SyntaxError)
            and "'await' outside" in str(error)
        ):
            events.note(
                obstacle="Python 3.7 cannot run `await` at the top level. Choose another with --python."
            )
        end_with(error, job, events)


def _cells(source: str) -> Iterator[str]:
    """Each starts with as many blank lines as keep its line numbers."""
    lines_before = 0
    for cell in _CELL_START.split(source):
        yield "\n" * lines_before + cell
        lines_before += cell.count("\n")


class _Kernel:
    def __init__(self, file: str, namespace: dict[str, Any]) -> None:
        self._file = file
        self._namespace = namespace
        self._flags = _TOP_LEVEL_AWAIT
        self._loop: Any = None

    def run(self, cell: str) -> None:
        """The value of its last line becomes `_`."""
        module = compile(
            cell, self._file, "exec", self._flags | ast.PyCF_ONLY_AST, dont_inherit=True
        )
        assert isinstance(module, ast.Module)
        last = module.body[-1] if module.body else None
        if isinstance(last, ast.Expr):
            module.body.pop()
        self._evaluate(module, "exec")
        if isinstance(last, ast.Expr):
            value = self._evaluate(ast.Expression(last.value), "eval")
            if value is not None:
                vars(builtins)["_"] = value

    def _evaluate(self, tree: Any, mode: str) -> Any:
        code = compile(tree, self._file, mode, self._flags, dont_inherit=True)
        self._flags |= (
            code.co_flags & __future__.annotations.compiler_flag
        )  # it holds for later cells too
        value = eval(code, self._namespace)
        if not code.co_flags & inspect.CO_COROUTINE:
            return value
        import asyncio

        self._loop = self._loop or asyncio.new_event_loop()
        return self._loop.run_until_complete(value)


def _display(*values: object, **_: object) -> None:
    print(*values)
