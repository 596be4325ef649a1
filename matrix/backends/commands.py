"""Runs helper programs so that they end in time, on Ctrl-C, and with the harness."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from matrix import cancellation
from matrix.errors import MachineFault

# PR_SET_PDEATHSIG survives exec. Setting it in preexec_fn is not safe in a process with threads.
_DIE_WITH_PARENT = """
import ctypes, os, sys
if sys.platform == "linux":
    ctypes.CDLL(None).prctl(1, 9)
if os.getppid() == int(sys.argv[1]):
    os.execvp(sys.argv[2], sys.argv[2:])
"""

_PYTHON_VARIABLE_PREFIXES = (
    "PYTHON",
    "PIP_",
    "UV_",
    "CONDA_",
    "VIRTUAL_ENV",
    "PYTEST_",
    "SETUPTOOLS_",
    "__PYVENV",
    "_OLD_VIRTUAL",
)


def run_helper(
    command: Sequence[str | Path],
    *,
    seconds: float,
    variables: Mapping[str, str] | None = None,
    stdin: str = "",
) -> subprocess.CompletedProcess[str]:
    """Runs the command, and captures its output. Raises MachineFault after `seconds`."""
    tethered = [sys.executable, "-I", "-S", "-c", _DIE_WITH_PARENT, str(os.getpid()), *command]
    deadline = time.monotonic() + seconds
    pipe = subprocess.PIPE
    with subprocess.Popen(
        tethered,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        env=variables,
        errors="replace",
        start_new_session=True,
    ) as process:
        try:
            unsent: str | None = stdin
            while time.monotonic() < deadline:
                cancellation.check()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    stdout, stderr = process.communicate(unsent, timeout=cancellation.POLL_SECONDS)
                    return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)
                unsent = None
            raise MachineFault(f"{Path(command[0]).name} did not finish within {seconds:.0f} s")
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)


def last_words(text: str, limit: int = 600) -> str:
    """Puts a program's output on one line, without its middle if it is too long."""
    words = " ".join(text.split())
    return words if len(words) <= limit else f"{words[: limit // 2]} ... {words[-limit // 2 :]}"


def clean_variables() -> dict[str, str]:
    """Returns our variables, without those that would steer another Python or its installer."""
    variables = {}
    for name, value in os.environ.items():
        if not name.startswith(_PYTHON_VARIABLE_PREFIXES):
            variables[name] = value
    active = [os.environ[name] for name in ("VIRTUAL_ENV", "CONDA_PREFIX") if os.environ.get(name)]
    if sys.prefix != sys.base_prefix:
        active.append(sys.prefix)

    def is_of_our_python(folder: str) -> bool:
        return "site-packages" in folder or any(map(Path(folder).is_relative_to, active))

    for name in variables.keys() & {"PATH", "LD_LIBRARY_PATH"}:
        folders = variables[name].split(os.pathsep)
        variables[name] = os.pathsep.join(each for each in folders if not is_of_our_python(each))
    return variables
