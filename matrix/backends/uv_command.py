"""Runs uv with the user's index settings, and asks it what an index offers."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from uv import find_uv_bin

from matrix.backends.commands import last_words, run_helper
from matrix.backends.index_settings import index_settings
from matrix.backends.isolation import clean_variables
from matrix.errors import MachineFault

INSTALL_SECONDS = 3600
NO_SOLUTION = "No solution found"


def run_uv(
    *arguments: str | Path,
    cache: Path | None = None,
    seconds: float = INSTALL_SECONDS,
    stdin: str = "",
    defaults: Mapping[str, str] | None = None,
    overrides: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[str]:
    settings = index_settings()
    command = [find_uv_bin(), "--no-config", "--no-python-downloads", "--color", "never", "--no-progress"]
    command += ["--cache-dir", str(cache)] if cache else ["--no-cache"]
    # uv has no variable for this one.
    flags = ["--no-index"] if settings.pop("UV_NO_INDEX", None) and arguments[0] == "pip" else []
    variables = {**(defaults or {}), **clean_variables(), **settings, **(overrides or {})}
    return run_helper([*command, *arguments, *flags], seconds=seconds, variables=variables, stdin=stdin)


def wheel_versions(
    requirements: Iterable[str],
    python: str,
    *options: str,
    cache: Path | None = None,
    is_patient: bool = True,
) -> list[str] | None:
    """For each package, the newest version with a wheel for that Python. None unless they all have one.

    It reads only the index's lists of files, and raises MachineFault if it cannot.
    """
    is_elsewhere = sys.platform != "linux" and "--python-platform" not in options
    result = run_uv(
        *("pip", "compile", "-", "--no-deps", "--no-header", "--no-annotate", "--only-binary", ":all:"),
        *("--python", sys.executable, "--python-version", python, *options),
        *(["--python-platform", "linux"] if is_elsewhere else []),
        stdin="\n".join(requirements),
        cache=cache,
        seconds=300 if is_patient else 30,
        defaults=None if is_patient else {"UV_HTTP_RETRIES": "0", "UV_HTTP_TIMEOUT": "10"},
    )
    if result.returncode == 0:
        return [line.partition("==")[2].split()[0] for line in result.stdout.splitlines() if "==" in line]
    if NO_SOLUTION not in result.stderr or "network was disabled" in result.stderr:
        raise MachineFault(last_words(result.stderr))
    return None


def newest_version(requirement: str, python: str) -> str | None:
    """Gives up quickly on an index that does not answer."""
    found = wheel_versions([requirement], python, is_patient=False)
    return found[0].partition("+")[0] if found else None


def all_versions(name: str, limits: Sequence[str], python: str, most: int) -> list[str]:
    """The `most` newest releases that have a wheel for that Python and are within the limits. Oldest first."""
    versions: list[str] = []
    with tempfile.TemporaryDirectory(prefix="tmx-") as cache:  # so that the index is asked only once
        while len(versions) < most:
            older = f"{name}<{versions[0]}" if versions else name
            found = wheel_versions([*limits, older], python, "--prerelease", "disallow", cache=Path(cache))
            if not found:
                break
            versions.insert(0, found[0].partition("+")[0])
    return versions
