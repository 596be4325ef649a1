"""Gives a process a copy of the target's files, runs it there, and reports what happened."""

from __future__ import annotations

import base64
import json
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import Any

from . import launch, mounts
from .channel import Channel, send_kept_files
from .confinement.guard import Confinement, enter
from .entries.command import read_shell_status
from .entries.pytest_rows import observe_tests
from .events import read_events
from .relocation import Relocator
from .staging import Bytecode, Store, remove_folder
from .supervisor import Keeper, Supervisor
from .tallies import keep_a_failure_over_the_stop, training_facts

_FRESH = """import sys
modules_at_start = set(sys.modules)
sys.path[0] = sys.argv[1]
from {}.launch import run_fresh
run_fresh(sys.argv[2], modules_at_start)"""


class Cells:
    def __init__(self, root: Path, channel: Channel) -> None:
        self._root = root
        self._channel = channel
        # Importing torch adds some variables, which a fresh script must not inherit.
        self._variables = dict(os.environ)
        self.store = Store(root / "store")
        self._mount_trials = mounts.MountTrials(root)
        self.confinement = Confinement(self._mount_trials, channel)
        self.keeper = Keeper(self._become_script, channel)

    def observe(self, request: dict[str, Any]) -> dict[str, Any]:
        to_be_mounted = request["tree"]["mounted"]
        request = self._without_what_cannot_be_mounted(request)

        def run_process(**changes: Any) -> dict[str, Any]:
            observation = None
            while observation is None:
                observation = self._run_process({**request, **changes})
            return observation

        with self.confinement.observing(request):
            if request["runner"] == "pytest":
                observation = observe_tests(request, run_process)
            else:
                observation = run_process()
        not_mounted = [path for path in to_be_mounted if path not in request["tree"]["mounted"]]
        inputs = self.confinement.inputs.for_the_harness()
        return dict(observation, inputs=inputs, not_mounted=not_mounted)

    def _without_what_cannot_be_mounted(self, request: dict[str, Any]) -> dict[str, Any]:
        """Count such folders as left out, so that a run which needs one is noticed."""
        tree = request["tree"]
        available = mounts.available(request, self._mount_trials)
        left_out = dict(tree["left_out"])
        for path, outline in tree["mounted"].items():
            if path not in available:
                left_out[path] = outline
        return dict(request, tree=dict(tree, mounted=available, left_out=left_out))

    def _run_process(self, request: dict[str, Any]) -> dict[str, Any] | None:
        """Return None if it must start again, as when it needs a private copy of another folder."""
        tree = request["tree"]
        scratch = Path(tempfile.mkdtemp(prefix="", dir=self._root))
        try:
            job = _job(request, scratch)
            placeholders = self.store.lay_out(tree, job["top"])
            bytecode = None
            if job["bytecode"]:
                bytecode = Bytecode(job["bytecode"], tree["files"], job["top"])
                bytecode.restore()
            job["mounts"] = mounts.lay_out(tree["mounted"], job)
            with self.confinement.guarding(job) as guard:
                Path(job["file"]).write_text(json.dumps(job))
                observation = Supervisor(job, self.keeper, self._channel, guard).run()
            observation.update(read_events(Path(job["events"])), **training_facts(job))
            if not guard.conclude(observation):
                return None
            # Once pytest has run all that it collected, each test has its own list instead.
            if "collected" not in observation or observation.get("running"):
                observation.setdefault("reached", []).extend(placeholders.take())
            files = {
                file.name: base64.b64encode(file.read_bytes()).decode()
                for file in Path(job["output"]).iterdir()
            }
            if bytecode:
                bytecode.save(observation)
            if job["keep"]:
                observation["too_large_to_keep"] = send_kept_files(job, tree, self._channel)
        finally:
            remove_folder(scratch)
        _separate_shutdown(observation)
        keep_a_failure_over_the_stop(observation)
        if observation.get("exit_code") == 0 or not observation.get("error"):
            # The script's own excepthook or exit handler has had the last word.
            observation.pop("error", None)
        if job["runner"] == "command":
            read_shell_status(observation)
        return dict(Relocator(job).value(observation), files=files)

    def _become_script(self, job_file: str, guard: int) -> None:
        """This runs in the keeper's child, and never returns."""
        job = json.loads(Path(job_file).read_text())
        mounts.mount(job["mounts"])
        os.chdir(job["cwd"])
        forks = job["fork"] and not _has_a_module_that_is_loaded(job)
        enter(job["confinement"], guard)
        if forks:
            os.environ.update(job["variables"])
            tempfile.tempdir = None
            launch.run_forked(job)
        command = [sys.executable, "-c", _FRESH.format(__package__), str(self._root), job_file]
        os.execve(sys.executable, command, {**self._variables, **job["variables"]})


def _job(request: dict[str, Any], scratch: Path) -> dict[str, Any]:
    """Return the request as the script's process needs it, with the paths of its own copy."""
    job = {key: value for key, value in request.items() if key != "tree"}
    job["left_out"] = request["tree"]["left_out"]
    job["mounted"] = list(request["tree"]["mounted"])
    # The names are short: multiprocessing puts sockets in TMPDIR, whose paths may have 107 bytes.
    for key, name in (("top", "w"), ("temporary", "t"), ("output", "o"), ("tallies", "s")):
        job[key] = str(scratch / name)
        (scratch / name).mkdir()
    for name in ("events", "clock", "file"):
        job[name] = str(scratch / name)
        (scratch / name).touch()
    job["script"] = job["top"] + request["script"]
    job["cwd"] = job["top"] + request["cwd"]
    for key in ("import_roots", "program_folders"):
        job[key] = [job["top"] + folder for folder in request[key]]
    job["prefix"] = sys.prefix
    job["scratch"] = str(scratch)
    job["worker"] = str(scratch.parent)
    job["variables"] = dict(request["variables"], TMPDIR=job["temporary"], PWD=job["cwd"])
    return job


def _has_a_module_that_is_loaded(job: dict[str, Any]) -> bool:
    """Whether a fork would get the worker's module in the place of one of the target's own."""
    folders = [folder for folder in map(Path, job["import_roots"]) if folder.is_dir()]
    folders.append(Path(job["script"]).parent)
    return any(_hides_a_loaded_module(path) for folder in folders for path in folder.iterdir())


def _hides_a_loaded_module(path: Path) -> bool:
    if path.stem not in sys.modules:
        return False
    return path.suffix == ".py" or (not path.is_symlink() and (path / "__init__.py").exists())


def _separate_shutdown(observation: dict[str, Any]) -> None:
    """Tell how the script ended from what befell its process afterwards."""
    if "ended_with" not in observation:
        return
    if observation.get("timed_out") or observation.get("signal") == signal.SIGALRM:
        observation.update(
            timed_out=False, signal=None, exit_code=observation["ended_with"], hung_at_exit=True
        )
    elif observation.get("signal"):
        observation["died_at_exit"] = True
