"""Runs a file as `python -m pytest FILE` would."""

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

    from .pytest_plugin import RowPlugin

    sys.path.insert(0, str(Path.cwd()))
    sys.argv = ["pytest", *job["arguments"], os.path.relpath(job["script"])]
    sys.exit(int(pytest.main(sys.argv[1:], plugins=[RowPlugin(job, events)])))
