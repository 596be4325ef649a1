"""Runs a file or a folder as `python -m pytest FILE` would."""

from __future__ import annotations

import importlib.util
import os
import sys
from pathlib import Path
from typing import Any

from ..events import Events


def run_pytest(job: dict[str, Any], events: Events) -> None:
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
