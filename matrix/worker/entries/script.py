"""Runs a script as `python script.py` would, or tests as `python -m pytest` would."""

from __future__ import annotations

import builtins
import importlib.machinery
import os
import sys
import traceback
import types
from pathlib import Path
from typing import Any, NoReturn

from ..events import Events
from ..exceptions import describe_exception, drop_our_frames


def run_script(job: dict[str, Any], events: Events) -> None:
    path = job["script"]
    source = Path(path).read_bytes()
    namespace = become_main(job, events)
    namespace.update(
        __file__=path,
        __loader__=importlib.machinery.SourceFileLoader("__main__", path),
        __cached__=None,
    )
    try:
        exec(compile(source, path, "exec", dont_inherit=True), namespace)
    except SystemExit:
        raise
    except BaseException as error:
        end_with(error, job, events)


def become_main(job: dict[str, Any], events: Events) -> dict[str, Any]:
    """Sets the process up as Python does for a script, and returns the namespace of `__main__`."""
    module = types.ModuleType("__main__")
    vars(module).update(__builtins__=builtins, __annotations__={})
    sys.modules["__main__"] = module
    sys.argv = [os.path.relpath(job["script"]), *job["arguments"]]
    sys.path.insert(0, str(Path(job["script"]).parent))
    events.follow_warnings()
    # The script can recurse as deeply as it could without us.
    our_frames = len(list(traceback.walk_stack(sys._getframe())))
    sys.setrecursionlimit(sys.getrecursionlimit() + our_frames)
    return vars(module)


def end_with(error: BaseException, job: dict[str, Any], events: Events) -> NoReturn:
    """Does what Python does with an exception that nothing has caught."""
    drop_our_frames(error)
    if events.is_own_process():
        events.free_a_descriptor()
        events.note(**describe_exception(error, job["top"]))
    sys.excepthook(type(error), error, error.__traceback__)
    raise SystemExit(1) from None


def run_pytest(job: dict[str, Any], events: Events) -> None:
    import importlib.util  # only here, since a script could use it without importing it

    if importlib.util.find_spec("pytest") is None:
        events.note(obstacle="pytest is not installed in this interpreter or image.")
        return
    import pytest

    from .pytest_plugin import FilePlugin, RowPlugin

    sys.path.insert(0, str(Path.cwd()))
    # With no path, the project's own `testpaths` count.
    paths = [] if job["script"] == job["cwd"] else [os.path.relpath(job["script"])]
    sys.argv = ["pytest", *job["arguments"], *paths]
    plugins: list[object] = [RowPlugin(job, events)]
    options = []
    if job["is_suite"]:
        plugins.append(FilePlugin(job, events))
        options.append("--continue-on-collection-errors")
    sys.exit(int(pytest.main([*options, *sys.argv[1:]], plugins=plugins)))
