"""Installs an environment's packages with uv."""

import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from uv import find_uv_bin

from matrix.backends.commands import last_words, run_helper
from matrix.backends.index_settings import index_settings
from matrix.backends.isolation import clean_variables
from matrix.catalog.releases import CPU
from matrix.errors import CannotRunHere, MachineFault
from matrix.plan.environment import Environment
from matrix.targets.dependencies import local_stamps, name_of

INSTALL_SECONDS = 3600
_ON_TORCH_INDEX = {"torch", "torchvision", "torchaudio"}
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


def install_arguments(environment: Environment, torch_index: str) -> list[str]:
    """What follows `uv pip install`."""
    arguments = ["--only-binary", "torch", *environment.pins, *environment.requirements]
    if not environment.default_build:
        # Only torch's own pages: as a whole index, PyTorch's would hide most versions of NumPy and setuptools.
        for package in sorted({"torch", *map(name_of, environment.requirements)} & _ON_TORCH_INDEX):
            arguments += ["--find-links", f"{torch_index.rstrip('/')}/{environment.build}/{package}/"]
    return arguments


def requested_contents(environment: Environment, torch_index: str) -> list[str]:
    """All that decides what gets installed. Both backends make their cache keys of it."""
    stamps = local_stamps(environment.requirements)
    return [*install_arguments(environment, torch_index), *environment.left_out, *stamps]


def install(environment: Environment, python: Path, venv: Path, cache: Path, torch_index: str) -> None:
    result = run_uv("venv", "--no-project", "--python", python, venv, cache=cache)
    if result.returncode == 0:
        options = ["--python", str(venv), "--link-mode", "hardlink", "--excludes", "/dev/stdin"]
        options += install_arguments(environment, torch_index)
        result = run_uv("pip", "install", *options, cache=cache, stdin="\n".join(environment.left_out))
    if result.returncode:
        raise install_failure(environment, result.stderr)


def install_failure(environment: Environment, log: str) -> Exception:
    """Tells what cannot be installed on any day from what went wrong today."""
    cause = last_words(re.split(r"(?m)^error:", log, maxsplit=1)[-1])
    name = f"torch {environment.torch}"
    if NO_SOLUTION in cause and "matching platform tag" in cause and "`torch`" in cause:
        return CannotRunHere(f"{name} has no wheel for this platform. uv: {cause}")
    # A conflict between versions is the dependency's doing; an index that lacks what torch needs is not.
    lacks_torch = re.search(r"no version of torch=|Because torch was not found|network was disabled", cause)
    blamed = [item for item in environment.requirements if name_of(item) in cause]
    if NO_SOLUTION in cause and blamed and not lacks_torch:
        return CannotRunHere(f"No version of {name_of(blamed[0])} fits {name}. uv: {cause}")
    if "No space left" in cause or "quota exceeded" in cause:
        return MachineFault(f"The disk filled up while installing {name}. Free some, or lower cache_budget.")
    advice = "Check the network and the index settings."
    if environment.build == CPU:
        advice += " CPU builds come from torch_index; the setting cpu_wheels = false takes PyPI's build."
    return MachineFault(f"Could not install {name}. {advice} uv: {cause}")


def newest_version(requirement: str, python: str) -> str | None:
    """The newest torch wheel for that Python that the index offers. Reads only the index's list of files."""
    result = run_uv(
        *("pip", "compile", "-", "--no-deps", "--no-header", "--no-annotate", "--only-binary", ":all:"),
        *("--python", sys.executable, "--python-version", python),
        stdin=requirement,
        seconds=30,
        defaults={"UV_HTTP_RETRIES": "0", "UV_HTTP_TIMEOUT": "10"},
    )
    if result.returncode and (NO_SOLUTION not in result.stderr or "network was disabled" in result.stderr):
        raise MachineFault(last_words(result.stderr))
    return result.stdout.strip().partition("==")[2].partition("+")[0] or None
