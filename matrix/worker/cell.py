"""Runs one cell in a process and a folder of its own, and reports what happened."""

from __future__ import annotations

import contextlib
import json
import os
import select
import shutil
import sys
import tempfile
import time
import traceback
from pathlib import Path
from typing import Any, NoReturn

from . import processes, script
from .capture import Capture
from .channel import Channel, HarnessGone

_POLL_SECONDS = 0.005
_FRESH = "import sys; sys.path[0] = sys.argv[1]; from {}.script import run_fresh; run_fresh(sys.argv[2])"


def run_cell(request: dict[str, Any], root: Path, variables: dict[str, str], channel: Channel) -> dict[str, Any]:
    folder = Path(tempfile.mkdtemp(prefix="", dir=root))
    try:
        shutil.copytree(root / request["files"], folder / "w")
        (folder / "t").mkdir()
        job = dict(request, folder=str(folder / "w" / request["cwd"]), events=str(folder / "events"))
        job["variables"] = dict(request["variables"], TMPDIR=str(folder / "t"), PWD=job["folder"])
        observation = _supervise(job, root, variables, channel)
        observation.update(_read_events(Path(job["events"])))
        places = {job["folder"] + "/": "", job["folder"]: ".", str(folder / "t"): "<tmp>"}
        places.update({prefix + "/lib/": "<env>/lib/" for prefix in (sys.base_prefix, sys.prefix)})
        return dict(_relocated(observation, places))
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _supervise(job: dict[str, Any], root: Path, variables: dict[str, str], channel: Channel) -> dict[str, Any]:
    (stdout, stdout_end), (stderr, stderr_end), (keeper, keeper_end) = os.pipe(), os.pipe(), os.pipe()
    captures = {stdout: Capture(), stderr: Capture()}
    started, oom_kills = time.monotonic(), processes.oom_kills()
    sys.stdout.flush()
    sys.stderr.flush()
    if os.fork() == 0:
        channel.close()
        for ours in (stdout, stderr, keeper):
            os.close(ours)
        _keep(job, root, variables, stdout_end, stderr_end, keeper_end)
    for theirs in (stdout_end, stderr_end, keeper_end):
        os.close(theirs)
    try:
        pid = int(os.read(keeper, 32))
        status = _wait(pid, keeper, captures, channel, started + job["timeout"])
        seconds = time.monotonic() - started
        processes.kill_descendants()
        for pipe, capture in captures.items():
            for data in iter(lambda pipe=pipe: os.read(pipe, 1 << 16), b""):  # type: ignore[misc]
                capture.add(data)
    finally:
        processes.kill_descendants()
        for ours in (stdout, stderr, keeper):
            os.close(ours)
    return {
        "timed_out": status is None,
        "exit_code": os.WEXITSTATUS(status) if status is not None and os.WIFEXITED(status) else None,
        "signal": os.WTERMSIG(status) if status is not None and os.WIFSIGNALED(status) else None,
        "oom_kill": processes.oom_kills() > oom_kills,
        "stdout": captures[stdout].text(),
        "stderr": captures[stderr].text(),
        "seconds": round(seconds, 3),
    }


def _keep(
    job: dict[str, Any], root: Path, variables: dict[str, str], stdout: int, stderr: int, keeper: int
) -> NoReturn:
    """Stands between worker and script, so that a script that kills its parent does no harm.

    It never reaps the script: the worker adopts that, and so learns how it ended either way.
    """
    try:
        os.setpgid(0, 0)
        announced, announced_end = os.pipe()
        pid = os.fork()
        if pid == 0:
            os.close(announced_end)
            os.read(announced, 1)
            os.dup2(stdout, 1)
            os.dup2(stderr, 2)
            for descriptor in (stdout, stderr, keeper, announced):
                os.close(descriptor)
            _become_script(job, root, variables)
        os.write(keeper, str(pid).encode())
        os.close(announced_end)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _become_script(job: dict[str, Any], root: Path, variables: dict[str, str]) -> None:
    processes.volunteer_for_oom_kill()
    os.chdir(job["folder"])
    if job["launch"] == "fork":
        os.environ.update(job["variables"])
        tempfile.tempdir = None
        script.run_forked(job)
    command = [sys.executable, "-c", _FRESH.format(__package__), str(root), json.dumps(job)]
    os.execve(sys.executable, command, dict(variables, **job["variables"]))


def _wait(pid: int, keeper: int, captures: dict[int, Capture], channel: Channel, deadline: float) -> int | None:
    """The script's wait status, or None if it ran out of time."""
    watched = [channel.fileno(), keeper, *captures]
    while time.monotonic() < deadline:
        patience = min(deadline - time.monotonic(), 60) if keeper in watched else _POLL_SECONDS
        for ready in select.select(watched, [], [], max(patience, 0))[0]:
            if ready == channel.fileno():  # the harness sends nothing during a cell, so this is its end
                raise HarnessGone
            data = os.read(ready, 1 << 16)
            if data:
                captures[ready].add(data)
            else:
                watched.remove(ready)
        with contextlib.suppress(ChildProcessError):  # still the keeper's child
            ended, status = os.waitpid(pid, os.WNOHANG)
            if ended:
                return status
    return None


def _read_events(path: Path) -> dict[str, Any]:
    facts: dict[str, Any] = {"warnings": []}
    lines = path.read_text().splitlines() if path.exists() else []
    for line in lines:
        with contextlib.suppress(ValueError):  # a crash can cut the last line short
            name, value = json.loads(line)
            if name != "warning":
                facts[name] = value
            elif value not in facts["warnings"]:
                facts["warnings"].append(value)
    return facts


def _relocated(value: Any, places: dict[str, str]) -> Any:
    """Without the paths that differ from run to run, equal runs give equal text."""
    if isinstance(value, dict):
        return {key: _relocated(item, places) for key, item in value.items()}
    if isinstance(value, list):
        return [_relocated(item, places) for item in value]
    if isinstance(value, str):
        for path in sorted(places, key=len, reverse=True):
            value = value.replace(path, places[path])
    return value
