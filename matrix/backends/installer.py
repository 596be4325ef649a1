"""Installs an environment's packages with uv, for either backend."""

import contextlib
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from matrix.backends.fitting import Fitted, fit
from matrix.backends.index import build_index, run_uv
from matrix.backends.install_failures import Uninstallable, build_tools_failure, install_failure
from matrix.catalog.recipes import companion_range
from matrix.catalog.releases import is_nightly
from matrix.errors import CannotRunHere, MachineFault
from matrix.plan.environment import Environment, short_hash
from matrix.targets.requirements import (
    COMPANIONS,
    applies,
    local_path,
    name_of,
    parsed,
    with_local_path,
)
from matrix.targets.sources import why_unfollowed
from matrix.targets.uv_sources import sources_followed_for
from matrix.targets.working_tree import local_stamps, source_files

DRY_RUN = "--dry-run"
_ON_TORCH_INDEX = {"torch", *COMPANIONS}
_KEPT_OUT_BY_DATE = re.compile(r"`([\w.-]+)` was filtered by `exclude-newer`")
_WOULD_INSTALL = re.compile(r"(?m)^ \+ ([\w.-]+)==")

_FROM_THE_ENVIRONMENT = ("torch", "numpy")


class InstallResult(NamedTuple):
    succeeded: bool
    log: str


Attempt = Callable[[str, list[str]], InstallResult]
"""Tries one install, given a Python version and the arguments of `uv pip install`."""


def install(
    environment: Environment,
    torch_index: str,
    cache: Path,
    attempt: Attempt,
    *,
    dry_run: bool = False,
) -> None:
    """Installs with the first Python that has the wheels. Raises CannotRunHere or MachineFault."""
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
    result = run_uv(
        "venv", "--no-project", "--allow-existing", "--python", python, venv, cache=cache
    )
    if result.returncode == 0:
        options = ["--python", str(venv), "--link-mode", "hardlink", "--excludes", "/dev/stdin"]
        result = run_uv(
            "pip", "install", *options, *arguments, cache=cache, stdin="\n".join(left_out)
        )
    return InstallResult(result.returncode == 0, result.stderr)


def install_arguments(environment: Environment, torch_index: str) -> list[str]:
    """Returns the arguments of `uv pip install`."""
    arguments = ["--only-binary", "torch", *environment.pins, *environment.requirements]
    if not environment.default_build:
        # Take only torch's own pages. PyTorch's whole index would hide most versions of NumPy and
        # setuptools.
        version = environment.torch or ""
        index = build_index(torch_index, version, environment.build)
        packages = {"torch", *map(name_of, environment.requirements)} & _ON_TORCH_INDEX
        if is_nightly(version) and environment.cuda:
            packages.add("triton")  # a nightly needs the build of one commit, which PyPI lacks
        for package in sorted(packages):
            arguments += ["--find-links", f"{index}/{package}/"]
    return arguments


def requested_contents(environment: Environment, torch_index: str) -> list[str]:
    """Lists all that decides what gets installed. Both backends make their cache keys of it."""
    contents = [*install_arguments(environment, torch_index), *environment.left_out]
    contents += local_stamps(environment.requirements)
    if environment.as_of:
        contents.append(f"as of {environment.as_of}")
    if environment.written:
        contents.append(f"written {environment.written}")
    contents += [f"near {name}" for name in environment.loose]
    contents += [f"with {name}" for name in sorted(environment.needed)]
    contents += [f"if any {ceiling}" for ceiling in environment.ceilings]
    if not environment.default_build:
        # An entry whose key lacks these may hold PyPI's build of them, which does not import.
        contents += [f"{name} of this build" for name in possible_companions(environment)]
    return contents


def possible_companions(environment: Environment) -> list[str]:
    """Returns those of torchvision and torchaudio that another requirement may bring in."""
    names = set(map(name_of, environment.requirements))
    if names <= set(COMPANIONS):
        return []
    return [name for name in COMPANIONS if name not in names]


def build_tools(requirements: Sequence[str], python: str, platform: str, store: Path) -> Path:
    """Installs a project's build requirements, and returns the folder to import them from.

    `platform` is as an environment describes it, such as `x86_64 glibc 2.36`.
    """
    requirements = _without_unused_addresses(requirements, python)
    why = next(filter(None, map(why_unfollowed, requirements)), None)
    if why:
        raise CannotRunHere(f"It is built with a package that cannot be had: {why}.")
    contents = [*sorted(requirements), *local_stamps(requirements)]
    folder = store / f"tools-{short_hash(contents, python, platform, length=12)}"
    if folder.exists():
        return folder
    store.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=store))
    options = ["--target", str(draft), "--python", sys.executable, "--python-version", python]
    options += ["--python-platform", f"{platform.split()[0]}-manylinux_2_28"]
    options += ["--excludes", "/dev/stdin"]
    try:
        with _copied_sources(requirements) as copies:
            arguments = [*options, *_source_options(copies), *copies]
            result = run_uv("pip", "install", *arguments, stdin="\n".join(_FROM_THE_ENVIRONMENT))
        # Another run may have just installed the same.
        if result.returncode == 0 and not folder.exists():
            draft.rename(folder)
    except OSError:
        if not folder.exists():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    if folder.exists():
        return folder
    raise build_tools_failure(python, result.stderr)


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
    """Installs, giving up each loose requirement that stands in the way. Returns uv's log."""
    while True:
        try:
            log = _run_with_dates(fitted, torch_index, attempt, *options)
            break
        except Uninstallable as problem:
            if not fitted.lift_date(problem.unbuilt) and not fitted.give_way(problem):
                raise
    for name in fitted.floors.keys() & set(_WOULD_INSTALL.findall(log)):
        raise fitted.floors[name]
    return log


def _run_with_dates(fitted: Fitted, torch_index: str, attempt: Attempt, *options: str) -> str:
    """Installs, lifting the date limit for each package that it keeps out."""
    environment = fitted.environment
    python = environment.pythons[0]
    wanted = _without_unused_addresses(environment.requirements, python)
    with _copied_sources(wanted) as requirements:
        arguments = install_arguments(replace(environment, requirements=requirements), torch_index)
        arguments += [*_source_options(requirements), *options]
        while True:
            outcome = attempt(python, [*arguments, *fitted.date_options()])
            if outcome.succeeded:
                return outcome.log
            if not fitted.lift_date(_KEPT_OUT_BY_DATE.findall(outcome.log)):
                raise install_failure(environment, outcome.log)


@contextlib.contextmanager
def _copied_sources(requirements: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """Yields the requirements with a copy in the place of each local folder.

    A build writes into its folder, and uv would not build the same folder again after an edit.
    """
    with contextlib.ExitStack() as cleanup:
        copies: dict[Path, Path] = {}  # uv refuses two addresses for one package
        rewritten = []
        for requirement in requirements:
            folder = local_path(requirement)
            if folder and folder.is_dir():
                if folder not in copies:
                    parent = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="tmx-"))
                    copies[folder] = Path(parent, "source")
                    _copy_source(folder, copies[folder])
                requirement = with_local_path(requirement, copies[folder])
            rewritten.append(requirement)
        yield tuple(rewritten)


def _source_options(requirements: Sequence[str]) -> list[str]:
    """Keeps uv from following a copy's own [tool.uv.sources], whose relative paths lead nowhere."""
    folders = filter(None, map(local_path, requirements))
    names = {name for folder in folders for name in sources_followed_for(folder)}
    return [f"--no-sources-package={name}" for name in sorted(names)]


def _copy_source(folder: Path, copy: Path) -> None:
    copy.mkdir()
    for file in source_files(folder):
        destination = copy / file.relative_to(folder)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, destination)
    if (folder / ".git").exists():  # its version may come from a tag
        (copy / ".git").symlink_to(folder / ".git")


def _without_unused_addresses(requirements: Iterable[str], python: str) -> list[str]:
    """uv would read the address even of a requirement that its marker rules out."""
    return [item for item in requirements if not parsed(item).url or applies(item, python)]
