"""A Python on this machine as a place to run in: one that we built, or one that the user names."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from packaging.version import InvalidVersion, Version

from matrix.backends.commands import clean_variables, last_words, run_helper
from matrix.backends.interface import Access
from matrix.catalog.releases import build_name, known_release
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.plan.columns import Column
from matrix.plan.environment import Environment, short_hash

_GRACE_SECONDS = 2
_TUNABLES = "GLIBC_TUNABLES"
HUGE_PAGES = "glibc.malloc.hugetlb=1"
"""Each cell touches its tensors' memory anew. In small pages, that takes a quarter of a run."""

# This reads torch's version file, since importing torch takes seconds.
_READ_TORCH_VERSION = """
import sys
del sys.path[0]
if sys.version_info < (3, 7):
    sys.exit("it is Python %d.%d, and 3.7 is the oldest that works" % sys.version_info[:2])
import importlib.util, os, runpy
spec = importlib.util.find_spec("torch")
print("\\npython")
if spec and spec.origin:
    try:
        facts = runpy.run_path(os.path.join(os.path.dirname(spec.origin), "version.py"))
        print(facts["__version__"], facts.get("cuda") or "")
    except Exception:
        pass
"""


@dataclass
class HostProcess:
    process: "subprocess.Popen[bytes]"
    log: IO[bytes]

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        view = memoryview(data)
        while view:
            view = view[self.process.stdin.write(view) :]

    def output(self) -> Iterator[bytes]:
        assert self.process.stdout
        with self.process.stdout as stdout:
            while data := stdout.read(1 << 16):
                yield data

    def describe_exit(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_GRACE_SECONDS)
        self.log.seek(max(self.log.seek(0, os.SEEK_END) - 2000, 0))
        code = self.process.returncode or 0
        ending = signal.strsignal(-code) if code < 0 else f"exit code {code}"
        return last_words(f"{ending}. {self.log.read().decode(errors='replace')}")


@dataclass
class HostPlace:
    python: Path
    variables: dict[str, str]
    image: str | None = None
    is_sandbox: bool = False
    note: str | None = None

    @contextlib.contextmanager
    def start(self, arguments: Sequence[str], access: Access) -> Iterator[HostProcess]:
        scratch = tempfile.TemporaryDirectory(prefix="tmx-", ignore_cleanup_errors=True)
        with scratch as folder, tempfile.TemporaryFile() as log:
            # In a session of its own, it outlives a killed harness just long enough to clean up.
            process = subprocess.Popen(
                [self.python, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                bufsize=0,
                cwd=folder,
                env=_with_huge_pages(self._variables(access)),
                start_new_session=True,
            )
            try:
                yield HostProcess(process, log)
            finally:
                assert process.stdin
                process.stdin.close()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(_GRACE_SECONDS)
                if process.returncode != 0:
                    _kill_session(process.pid)
                    process.wait()

    def shell(self, command: Sequence[str], access: Access) -> int:
        command = command or [os.environ.get("SHELL", "/bin/sh")]
        try:
            process = subprocess.Popen(command, env=self._variables(access))
        except OSError as problem:
            raise BadInput(f"Cannot run {command[0]}: {problem.strerror}.") from problem
        # Ctrl-C reaches the command from the terminal; the rest is passed on.
        for number in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda received, _: process.send_signal(received))
        code = process.wait()
        return code if code >= 0 else 128 - code

    def is_damaged(self) -> bool:
        return False

    def discard(self) -> None:
        """Does nothing, since the user's own Python is not ours to remove."""

    def reject(self, reason: str) -> bool:
        self.discard()
        return False

    def _variables(self, access: Access) -> dict[str, str]:
        variables = clean_variables()
        variables["PATH"] = f"{self.python.parent}{os.pathsep}{variables.get('PATH', os.defpath)}"
        if (self.python.parents[1] / "pyvenv.cfg").exists():
            variables["VIRTUAL_ENV"] = str(self.python.parents[1])
        remedies = dict(self.variables)
        if _TUNABLES in remedies.keys() & variables.keys():
            remedies[_TUNABLES] = f"{variables[_TUNABLES]}:{remedies[_TUNABLES]}"
        return variables | remedies | {"CUDA_VISIBLE_DEVICES": access.gpu_id or ""}


def interpreter_column(argument: str) -> Column:
    """Describes the Python that --interpreter names, and the torch that it has."""
    python = _locate(argument)
    command = [str(python), "-c", _READ_TORCH_VERSION]
    result = run_helper(command, seconds=60, variables=clean_variables())
    _, answered, answer = result.stdout.rpartition("\npython\n")
    if not answered:
        last_line = result.stderr.strip().rpartition("\n")[2]
        cause = last_words(last_line) or "it did not answer as Python does"
        raise BadInput(f"--interpreter {argument} cannot be used: {cause}.")
    version, _, cuda = answer.strip().partition(" ")
    try:
        torch, build = Version(version).public, build_name(cuda)
    except InvalidVersion:
        torch, build = None, ""
    name = re.sub(r"[^\w.]+", "-", python.parents[1].name).strip("-.") or "python"
    environment = Environment(
        id=f"{name}-{short_hash(str(python))}",
        backend="local",
        torch=torch,
        build=build,
        given=str(python),
        options=("--interpreter", str(python)),
    )
    release = known_release(torch) if torch else None
    if not release:
        return Column(environment, None, None)
    return Column(environment, release, release.build(build))


def _with_huge_pages(variables: dict[str, str]) -> dict[str, str]:
    """Turns huge pages on for the worker and its forks.

    The worker restores the variable for the processes that it starts.
    """
    own = variables.get(_TUNABLES, "")
    tunables = f"{HUGE_PAGES}:{own}".rstrip(":")  # the last wins, so the user's own come last
    return variables | {_TUNABLES: tunables, "TORCHMATRIX_OWN_TUNABLES": own}


def _kill_session(session: int) -> None:
    """Kills the processes that a dead or hung worker could not end itself."""
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.getsid(int(entry.name)) == session:
                os.kill(int(entry.name), signal.SIGKILL)


def _locate(argument: str) -> Path:
    # Links are not followed: a venv's python is a link to one that lacks the venv's packages.
    path = user_path(shutil.which(argument) or argument).absolute()
    if path.is_dir():
        path = path / "bin" / "python"
    if not path.is_file() or not os.access(path, os.X_OK):
        raise BadInput(
            f"--interpreter {argument} is not a program. Give the path of a python, or of its venv."
        )
    return path.parent.resolve() / path.name
