"""Starts code in each Python that a target starts, as `mp.spawn`, `torchrun` and a shell do.

A forked child needs none of this, because it inherits its parent's subscribers.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import json
import sys
from pathlib import Path
from typing import Any, Callable

from ..project_paths import prepend

# Every Python imports this as it starts. It must do no harm in one that is not ours, however old.
_SITE_CUSTOMIZE = """
import sys
if sys.version_info >= (3, 7):
    sys.path.insert(0, {root!r})
    from {this_module} import enter_child
    from {module} import {function}
    del sys.path[0]
    {function}(enter_child({job_file!r}))
"""


def call_in_every_python(function: Callable[[Any], None], job: dict[str, Any]) -> Path:
    """Have each new Python call `function(job)`. Return the folder that is put on PYTHONPATH."""
    folder = _helpers_folder(job)
    folder.mkdir()
    code = _SITE_CUSTOMIZE.format(
        root=str(Path(__file__).parents[2]),
        this_module=__name__,
        module=function.__module__,
        function=function.__name__,
        job_file=job["file"],
    )
    (folder / "sitecustomize.py").write_text(code)
    prepend("PYTHONPATH", str(folder))
    return folder


def enter_child(job_file: str) -> Any:
    """Run the environment's own sitecustomize, which ours hides, and return the job."""
    job = json.loads(Path(job_file).read_text())
    other_folders = [folder for folder in sys.path if folder != str(_helpers_folder(job))]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", other_folders)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))
    return job


def _helpers_folder(job: dict[str, Any]) -> Path:
    return Path(job["file"]).with_name("helpers")
