"""Gives one cell a folder of its own, runs it there, and reports what happened."""

from __future__ import annotations

import json
import os
import shutil
import signal
import sys
import tempfile
from pathlib import Path
from typing import Any

from . import script
from .channel import Channel
from .events import read_events
from .keeper import Keeper
from .supervisor import supervise

_FRESH = "import sys; sys.path[0] = sys.argv[1]; from {}.script import run_fresh; run_fresh(sys.argv[2])"


def become_script(job_file: str, root: Path, variables: dict[str, str]) -> None:
    """`variables` are the ones that the worker started with."""
    job = json.loads(Path(job_file).read_text())
    os.chdir(job["folder"])
    if job["fork"] and not any(map(_hides_a_loaded_module, Path().iterdir())):
        os.environ.update(job["variables"])
        tempfile.tempdir = None
        script.run_forked(job)
    command = [sys.executable, "-c", _FRESH.format(__package__), str(root), job_file]
    os.execve(sys.executable, command, dict(variables, **job["variables"]))


def _hides_a_loaded_module(path: Path) -> bool:
    return path.stem in sys.modules and (path.suffix == ".py" or (path / "__init__.py").exists())


def run_cell(request: dict[str, Any], root: Path, keeper: Keeper, channel: Channel) -> dict[str, Any]:
    scratch = Path(tempfile.mkdtemp(prefix="", dir=root))
    # Short names, because multiprocessing puts sockets in TMPDIR, and their paths may have 107 bytes.
    top, temporary, job_file = scratch / "w", scratch / "t", scratch / "job"
    folder = top / request["cwd"]
    variables = dict(request["variables"], TMPDIR=str(temporary), PWD=str(folder))
    job = dict(request, top=str(top), folder=str(folder), events=str(scratch / "events"), variables=variables)
    try:
        shutil.copytree(root / request["files"], top)
        temporary.mkdir()
        job_file.write_text(json.dumps(job))
        observation = supervise(str(job_file), keeper, channel, request["timeout"], request["memory"])
        observation.update(read_events(scratch / "events"))
        if observation.get("signal") == signal.SIGALRM and "left_with" in observation:
            observation.update(signal=None, exit_code=observation["left_with"])
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    places = {f"{path}/": "../" * up for up, path in enumerate([folder, *folder.parents]) if root in path.parents}
    places.update({str(folder): ".", str(temporary): "<tmp>", str(scratch): "<cell>", str(root): "<worker>"})
    places.update({prefix + "/lib/": "<env>/lib/" for prefix in (sys.base_prefix, sys.prefix)})
    return dict(_relocated(observation, places))


def _relocated(value: Any, places: dict[str, str]) -> Any:
    """Without the paths that differ from run to run, equal runs give equal text."""
    if isinstance(value, dict):
        return {key: _relocated(item, places) for key, item in value.items()}
    if isinstance(value, list):
        return [_relocated(item, places) for item in value]
    if isinstance(value, str):
        for path in sorted(places, key=len, reverse=True):
            value = value.replace(path, places[path])
        return value.encode("utf-8", "backslashreplace").decode()
    return value
