"""Finds a Python on the machine, or fetches one."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from matrix.backends.commands import last_words, run_helper
from matrix.backends.index import index_settings, run_uv
from matrix.backends.interface import Say
from matrix.errors import MachineFault

# A Python that was built without ctypes or zlib cannot import torch.
_IDENTIFY = """
import ctypes, os, sys, sysconfig, zlib
assert sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
base = getattr(sys, "_base_executable", sys.executable)
print("%d.%d" % sys.version_info[:2], os.path.realpath(base))
"""


def nearest_at_hand(versions: Sequence[str], store: Path) -> tuple[str, ...]:
    """Returns the versions, with the first that this machine has moved to the front."""
    at_hand = next((version for version in versions if _find(version, store)), versions[0])
    return tuple(dict.fromkeys([at_hand, *versions]))


def provide_python(version: str, store: Path, channel: str, say: Say) -> Path:
    """Returns a Python of that version. If the machine has none, it is fetched into `store`."""
    if found := _find(version, store):
        return found
    say(f"fetching Python {version}")
    prefix = store / version
    fetch_from_conda([f"python={version}"], prefix, channel)
    (prefix / "ready").touch()
    return prefix / "bin" / "python"


def fetch_from_conda(specs: Sequence[str], prefix: Path, channel: str, *options: str) -> None:
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    # A process of its own can be given a time limit, and frees its memory when it ends.
    command = [sys.executable, "-P", str(Path(__file__).with_name("conda_fetch.py")), *options]
    variables = os.environ | index_settings()
    result = run_helper([*command, channel, prefix, *specs], seconds=900, variables=variables)
    if result.returncode:
        shutil.rmtree(prefix, ignore_errors=True)
        raise MachineFault(
            f"Could not fetch {specs[0]} from {channel}: {last_words(result.stderr)}. "
            "Check the network, or set conda_channel to a mirror."
        )


def _find(version: str, store: Path) -> Path | None:
    for candidate in _candidates(version, store):
        answer = run_helper([candidate, "-I", "-c", _IDENTIFY], seconds=30).stdout.strip()
        if answer.startswith(f"{version} "):
            return Path(answer.partition(" ")[2])
    return None


def _candidates(version: str, store: Path) -> Iterator[Path]:
    if (store / version / "ready").exists():
        yield store / version / "bin" / "python"
    # uv searches the PATH and its own Pythons. Those of pyenv that are not active are in neither.
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    folders = [
        *os.get_exec_path(),
        Path(sys.base_prefix, "bin"),
        *sorted(pyenv.glob(f"versions/{version}.*/bin")),
    ]
    search_path = {"PATH": os.pathsep.join(map(str, folders))}
    listing = run_uv(
        "python", "list", "--only-installed", "--output-format=json", version, overrides=search_path
    )
    for python in json.loads(listing.stdout or "[]"):
        yield Path(python["path"])
