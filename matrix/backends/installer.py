"""Installs an environment's packages with uv, for either backend."""

import contextlib
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from matrix.backends.fitting import fit
from matrix.backends.install_failures import install_failure
from matrix.backends.uv_command import run_uv
from matrix.errors import MachineFault
from matrix.plan.environment import Environment
from matrix.targets.local_sources import local_stamps, source_files
from matrix.targets.requirements import COMPANIONS, local_path, name_of

_ON_TORCH_INDEX = {"torch", *COMPANIONS}
_KEPT_OUT_BY_DATE = re.compile(r"`([\w.-]+)` was filtered by `exclude-newer`")

Attempt = Callable[[str, list[str]], str]
"""Takes a Python version and what follows `uv pip install`. Gives uv's log if that fails, and else nothing."""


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
    day = [f"as of {environment.as_of}"] if environment.as_of else []
    loose = [f"near {name}" for name in environment.loose]
    return [*install_arguments(environment, torch_index), *environment.left_out, *stamps, *day, *loose]


def install(environment: Environment, torch_index: str, cache: Path, attempt: Attempt) -> None:
    """Prefers the first of its Pythons. Raises CannotRunHere or MachineFault."""
    try:
        fitted = fit(environment, cache)
    except MachineFault as problem:
        raise install_failure(environment, str(problem)) from problem
    with _with_copied_sources(fitted.environment) as settled:
        while True:
            arguments = [*install_arguments(settled, torch_index), *fitted.date_options()]
            log = attempt(settled.pythons[0], arguments)
            if not log:
                return
            if not fitted.lift_date(_KEPT_OUT_BY_DATE.findall(log)):
                raise install_failure(fitted.environment, log)


def install_in_venv(venv: Path, python: Path, arguments: list[str], left_out: tuple[str, ...], cache: Path) -> str:
    """Gives uv's log if it fails, and else nothing."""
    result = run_uv("venv", "--no-project", "--allow-existing", "--python", python, venv, cache=cache)
    if result.returncode == 0:
        options = ["--python", str(venv), "--link-mode", "hardlink", "--excludes", "/dev/stdin"]
        result = run_uv("pip", "install", *options, *arguments, cache=cache, stdin="\n".join(left_out))
    return f"{result.stderr}\n" if result.returncode else ""


@contextlib.contextmanager
def _with_copied_sources(environment: Environment) -> Iterator[Environment]:
    """A build writes into its folder, and uv would not build the same folder again after an edit."""
    with contextlib.ExitStack() as copies:
        requirements = []
        for requirement in environment.requirements:
            folder = local_path(requirement)
            if folder and folder.is_dir():
                copy = Path(copies.enter_context(tempfile.TemporaryDirectory(prefix="tmx-")), "source")
                _copy_source(folder, copy)
                requirement = re.sub(r"file://[^\s#]+", copy.as_uri(), requirement)
            requirements.append(requirement)
        yield replace(environment, requirements=tuple(requirements))


def _copy_source(folder: Path, copy: Path) -> None:
    copy.mkdir()
    for file in source_files(folder):
        destination = copy / file.relative_to(folder)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, destination)
    if (folder / ".git").exists():  # its version may come from a tag
        (copy / ".git").symlink_to(folder / ".git")
