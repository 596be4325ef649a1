"""Reaches into each Python that a target starts, such as the processes of `mp.spawn` or `torchrun`."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import json
import sys
from pathlib import Path
from typing import Any, Callable

from .instruments import start_instruments_with_torch
from .project_paths import prepend

Job = Any
# Every Python imports this as it starts. It must also do no harm in one that is not ours, of any age.
_SITE_CUSTOMIZE = """
import sys
if sys.version_info >= (3, 7):
    sys.path.insert(0, {root!r})
    from {this_module} import enter
    from {module} import {function}
    del sys.path[0]
    {function}(enter({job_file!r}))
"""


def call_in_every_python(function: Callable[[Job], None], job: Job) -> Path:
    """Gives the folder that it has put on PYTHONPATH."""
    helpers = _helpers(job)
    helpers.mkdir()
    names = {"this_module": __name__, "module": function.__module__, "function": function.__name__}
    hook = _SITE_CUSTOMIZE.format(
        root=str(Path(__file__).parents[1]), job_file=job["file"], **names
    )
    (helpers / "sitecustomize.py").write_text(hook)
    prepend("PYTHONPATH", str(helpers))
    return helpers


def enter(job_file: str) -> Job:
    """Runs the environment's own sitecustomize, which ours hides."""
    job = json.loads(Path(job_file).read_text())
    others = [folder for folder in sys.path if folder != str(_helpers(job))]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))
    return job


def instrument_children(job: Job) -> None:
    if any(instrument["in_children"] for instrument in job["instruments"]):
        call_in_every_python(start_in_a_child, job)


def start_in_a_child(job: Job) -> None:
    wanted = [instrument for instrument in job["instruments"] if instrument["in_children"]]
    if sys.prefix == job["prefix"]:
        start_instruments_with_torch(dict(job, instruments=wanted))


def _helpers(job: Job) -> Path:
    return Path(job["file"]).with_name("helpers")
