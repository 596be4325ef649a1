"""Fetches what a project is built with, apart from any environment.

A build may need a newer setuptools than its torch can live with, and the tools must not be there for the tests.
"""

import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from matrix.backends.install_failures import build_tools_failure
from matrix.backends.source_copies import copied_sources, source_options
from matrix.backends.uv_command import run_uv
from matrix.errors import CannotRunHere
from matrix.plan.environment import short_hash
from matrix.targets.local_sources import local_stamps
from matrix.targets.requirements import applies, parsed
from matrix.targets.sources import why_unfollowed

_FROM_THE_ENVIRONMENT = ("torch", "numpy")


def build_tools(requirements: Sequence[str], python: str, platform: str, store: Path) -> Path:
    """A folder to import them from. `platform` is as an environment describes it: `x86_64 glibc 2.36`."""
    requirements = [item for item in requirements if not parsed(item).url or applies(item, python)]
    if why := next(filter(None, map(why_unfollowed, requirements)), None):
        raise CannotRunHere(f"It is built with a package that cannot be had: {why}.")
    contents = [*sorted(requirements), *local_stamps(requirements)]
    folder = store / f"tools-{short_hash(contents, python, platform, length=12)}"
    if folder.exists():
        return folder
    store.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=store))
    options = ["--target", str(draft), "--python", sys.executable, "--python-version", python]
    options += ["--python-platform", f"{platform.split()[0]}-manylinux_2_28", "--excludes", "/dev/stdin"]
    try:
        with copied_sources(requirements) as copies:
            arguments = [*options, *source_options(copies), *copies]
            result = run_uv("pip", "install", *arguments, stdin="\n".join(_FROM_THE_ENVIRONMENT))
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
