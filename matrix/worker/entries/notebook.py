"""Runs the script that was made of a notebook's cells, as Jupyter would run those."""

from __future__ import annotations

import ast
import builtins
import inspect
import sys
from pathlib import Path
from typing import Any

from ..events import Events
from .magics import Shell
from .script import become_main, end_with

_TOP_LEVEL_AWAIT = getattr(ast, "PyCF_ALLOW_TOP_LEVEL_AWAIT", 0)  # from Python 3.8


def run_notebook(job: dict[str, Any], events: Events) -> None:
    source = Path(job["script"]).read_text("utf-8")
    namespace = become_main(job, events)
    sys.path.insert(0, "")  # imports follow %cd
    shell = Shell(namespace, events, is_sandbox=job["is_sandbox"])
    vars(builtins).update(get_ipython=lambda: shell, display=_display, __IPYTHON__=True)
    try:
        code = compile(source, job["script"], "exec", _TOP_LEVEL_AWAIT, dont_inherit=True)
        waiting = eval(code, namespace)
        if inspect.iscoroutine(waiting):
            import asyncio

            asyncio.run(waiting)
    except BaseException as error:  # in Jupyter, SystemExit is an error like any other
        if shell.shortfall and isinstance(error, (ImportError, FileNotFoundError)):
            events.note(obstacle=shell.shortfall)
        if not _TOP_LEVEL_AWAIT and isinstance(error, SyntaxError) and "'await' outside" in str(error):
            events.note(obstacle="Python 3.7 cannot run `await` at the top level. Choose another with --python.")
        end_with(error, job, events)


def _display(*values: object, **_: object) -> None:
    print(*values)
