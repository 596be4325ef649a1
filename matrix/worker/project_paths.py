"""Makes a project's code importable, as an editable install would."""

from __future__ import annotations

import os
import site
import sys
from typing import Any


def add_project_paths(job: dict[str, Any]) -> None:
    """Puts the project after the standard library, and before any installed copy of it.

    Child processes get its folders through PYTHONPATH.
    """
    roots = job["import_roots"]
    if not roots:
        return
    installed = {*getattr(site, "getsitepackages", list)(), site.USER_SITE}
    positions = [index for index, folder in enumerate(sys.path) if folder in installed]
    position = min(positions, default=len(sys.path))
    sys.path[position:position] = roots
    prepend("PYTHONPATH", *roots)
    prepend("PATH", *job["program_folders"])


def prepend(variable: str, *folders: str) -> None:
    """Puts the folders at the front of a variable such as PATH."""
    os.environ[variable] = os.pathsep.join(filter(None, [*folders, os.environ.get(variable)]))
