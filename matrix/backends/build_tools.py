"""Fetches what a project is built with, apart from any environment.

A build may need a newer setuptools than its torch can live with, and the tools must not be there for the tests.
"""

import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from matrix.backends.install_failures import build_tools_failure
from matrix.backends.uv_command import run_uv
from matrix.plan.environment import short_hash

_FROM_THE_ENVIRONMENT = ("torch", "numpy")


def build_tools(requirements: Sequence[str], python: str, platform: str, store: Path) -> Path:
    """A folder to import them from. `platform` is as an environment describes it: `x86_64 glibc 2.36`."""
    folder = store / f"tools-{short_hash(sorted(requirements), python, platform, length=12)}"
    if folder.exists():
        return folder
    store.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=store))
    options = ["--target", str(draft), "--python", sys.executable, "--python-version", python]
    options += ["--python-platform", f"{platform.split()[0]}-manylinux_2_28", "--excludes", "/dev/stdin"]
    try:
        result = run_uv("pip", "install", *options, *requirements, stdin="\n".join(_FROM_THE_ENVIRONMENT))
        if result.returncode == 0 and not folder.exists():  # else another run has just done the same
            draft.rename(folder)
    except OSError:
        if not folder.exists():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    if folder.exists():
        return folder
    raise build_tools_failure(python, result.stderr)
