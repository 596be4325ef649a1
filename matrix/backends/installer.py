"""Installs an environment's packages with uv, for either backend."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from matrix.backends.fitting import Fitted, fit
from matrix.backends.install_failures import install_failure
from matrix.backends.source_copies import copied_sources, source_options
from matrix.backends.uv_command import run_uv
from matrix.catalog.recipes import companion_range
from matrix.errors import MachineFault
from matrix.plan.environment import Environment
from matrix.targets.local_sources import local_stamps
from matrix.targets.requirements import COMPANIONS, applies, name_of, parsed

DRY_RUN = "--dry-run"
_ON_TORCH_INDEX = {"torch", *COMPANIONS}
_KEPT_OUT_BY_DATE = re.compile(r"`([\w.-]+)` was filtered by `exclude-newer`")
_WOULD_INSTALL = re.compile(r"(?m)^ \+ ([\w.-]+)==")


class InstallResult(NamedTuple):
    succeeded: bool
    log: str


Attempt = Callable[[str, list[str]], InstallResult]
"""Takes a Python version and what follows `uv pip install`."""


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
    contents = [*install_arguments(environment, torch_index), *environment.left_out]
    contents += local_stamps(environment.requirements)
    if environment.as_of:
        contents.append(f"as of {environment.as_of}")
    contents += [f"near {name}" for name in environment.loose]
    if not environment.default_build:
        # An entry whose key lacks these may hold PyPI's build of them, which does not import.
        contents += [f"{name} of this build" for name in possible_companions(environment)]
    return contents


def possible_companions(environment: Environment) -> list[str]:
    """Those of torchvision and torchaudio that no requirement names, and that one may bring in."""
    names = set(map(name_of, environment.requirements))
    if names <= set(COMPANIONS):
        return []
    return [name for name in COMPANIONS if name not in names]


def install(
    environment: Environment, torch_index: str, cache: Path, attempt: Attempt, *, dry_run: bool = False
) -> None:
    """Prefers the first of its Pythons. Raises CannotRunHere or MachineFault."""
    try:
        fitted = fit(environment, cache)
    except MachineFault as problem:
        raise install_failure(environment, str(problem)) from problem
    if dry_run or possible_companions(fitted.environment):
        _resolve(fitted, torch_index, attempt)
    if not dry_run:
        _run(fitted, torch_index, attempt)


def install_in_venv(
    venv: Path, python: Path, arguments: list[str], left_out: tuple[str, ...], cache: Path
) -> InstallResult:
    result = run_uv("venv", "--no-project", "--allow-existing", "--python", python, venv, cache=cache)
    if result.returncode == 0:
        options = ["--python", str(venv), "--link-mode", "hardlink", "--excludes", "/dev/stdin"]
        result = run_uv("pip", "install", *options, *arguments, cache=cache, stdin="\n".join(left_out))
    return InstallResult(result.returncode == 0, result.stderr)


def _resolve(fitted: Fitted, torch_index: str, attempt: Attempt) -> None:
    """Adds a requirement for each companion that another package brings in, as timm does.

    Left to uv, it would be PyPI's build, and perhaps one for a much later torch.
    """
    while True:
        environment = fitted.environment
        assert environment.torch
        resolved = _WOULD_INSTALL.findall(_run(fitted, torch_index, attempt, DRY_RUN))
        brought_in = [name for name in possible_companions(environment) if name in resolved]
        if not brought_in:
            return
        added = [companion_range(name, environment.torch) or name for name in brought_in]
        fitted.environment = replace(environment, requirements=(*environment.requirements, *added))


def _run(fitted: Fitted, torch_index: str, attempt: Attempt, *options: str) -> str:
    """Gives uv's log."""
    environment = fitted.environment
    # uv reads the address even of a requirement that its marker rules out.
    python = environment.pythons[0]
    wanted = [item for item in environment.requirements if not parsed(item).url or applies(item, python)]
    with copied_sources(wanted) as requirements:
        arguments = install_arguments(replace(environment, requirements=requirements), torch_index)
        arguments += [*source_options(requirements), *options]
        while True:
            outcome = attempt(python, [*arguments, *fitted.date_options()])
            if outcome.succeeded:
                return outcome.log
            if not fitted.lift_date(_KEPT_OUT_BY_DATE.findall(outcome.log)):
                raise install_failure(environment, outcome.log)
