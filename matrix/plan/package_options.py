"""What the command line says about packages other than torch."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from packaging.version import InvalidVersion, Version

from matrix.catalog.changes import PYTHON
from matrix.errors import BadInput
from matrix.plan.environment import RELEASE
from matrix.request import Selection
from matrix.targets.case import Case
from matrix.targets.requirement_files import read_requirements
from matrix.targets.requirements import (
    as_local,
    checked,
    local_path,
    name_of,
    torch_ranges,
    without_torch,
)
from matrix.targets.target import NearbyProject
from matrix.targets.uv_sources import with_sources_of_folders


@dataclass(frozen=True)
class PackageOptions:
    named: tuple[str, ...] = ()
    """The requirements that --with gives."""
    files: tuple[Path, ...] = ()
    listed: tuple[str, ...] = ()
    """The requirements in the files that -r gives."""
    torch: tuple[str, ...] = ()
    """The ranges of torch in those files, which only `--torch declared` uses."""
    as_of: str | None = None
    notes: tuple[str, ...] = ()


def read_package_options(selection: Selection) -> PackageOptions:
    listed: list[str] = []
    notes: list[str] = []
    for file in selection.requirement_files:
        found = read_requirements(file)
        if found.unreadable:
            raise BadInput(found.unreadable[0])
        listed += found.requirements
        notes += found.notes
    return PackageOptions(
        named=_named(selection.requirements),
        files=tuple(selection.requirement_files),
        listed=tuple(without_torch(with_sources_of_folders(listed))),
        torch=torch_ranges(listed),
        as_of=_parse_day(selection.as_of),
        notes=tuple(dict.fromkeys(notes)),
    )


def _named(texts: list[str]) -> tuple[str, ...]:
    """Parses --with. A typed requirement overrules a folder's source for the same package."""
    typed = list(map(parse_with, texts))
    names = set(map(name_of, typed))
    added = [item for item in with_sources_of_folders(typed) if name_of(item) not in names]
    return (*typed, *added)


def parse_with(text: str) -> str:
    requirement = as_local(text, [Path()]) or checked(text, "--with")
    if name_of(requirement) == "torch":
        raise BadInput(
            f"--with {text} would replace the torch under test. Choose torch with --torch."
        )
    return requirement


def parse_python(text: str | None) -> str | None:
    if text is None:
        return None
    match = re.fullmatch(r"(?:python|py)?(3\.\d+)(?:\.\d+)?", text.strip().lower())
    if not match:
        raise BadInput(
            f"--python takes a version such as 3.9, not {text!r}. For a path, use --interpreter."
        )
    return match[1]


def parse_axes(texts: list[str]) -> dict[str, list[str]]:
    """Parses --vary into the versions of each package that it names."""
    axes: dict[str, list[str]] = {}
    for text in texts:
        match = re.fullmatch(r"\s*(\w[\w.-]*)\s*==?([^<>=!~]*[^<>=!~,\s])[,\s]*", text)
        if not match:
            raise BadInput(
                f"--vary takes a package and its versions, as numpy=1.26,2.2; not {text!r}."
            )
        name = name_of(match[1])
        if name == "torch":
            raise BadInput(
                "--vary is for other packages. Choose the releases of torch with --torch."
            )
        items = re.split(r"[,\s]+", match[2].strip(", \t"))
        versions = [_parse_version(name, item) for item in items]
        axes[name] = list(dict.fromkeys([*axes.get(name, []), *versions]))
    return axes


def _parse_version(name: str, text: str) -> str:
    if name == PYTHON:
        if not (match := re.fullmatch(r"(3\.\d+)(?:\.\d+)?", text)):
            raise BadInput(f"--vary python takes versions such as 3.9, not {text!r}.")
        return match[1]
    try:
        return str(Version(text.removesuffix(".*").removesuffix(".x")))
    except InvalidVersion:
        raise BadInput(
            f"--vary {name}: {text!r} is not a version. Write one like 1.26 or 1.26.4."
        ) from None


def _parse_day(text: str | None) -> str | None:
    if text is None:
        return None
    if text.strip().lower() == RELEASE:
        return RELEASE
    try:
        return date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise BadInput(
            f"--as-of takes a day such as 2021-06-30, or release; not {text!r}."
        ) from None


def check_for_other_copies(
    cases: Sequence[Case], package_options: PackageOptions, axes: Collection[str]
) -> list[str]:
    """Refuses to install the project under test from the index.

    Returns a note for each such package of a project that a script merely lies in.
    """
    from_the_index = {name_of(item) for item in package_options.named if not local_path(item)}
    from_the_index.update(axes)
    notes = []
    for case in cases:
        package = case.target.project.package if case.target.project else None
        if package in from_the_index:
            raise BadInput(
                f"{package} is the project under test, and always comes from its working tree. "
                "Leave it out."
            )
        if case.target.nearby:
            notes += _notes_on(case.target.nearby, from_the_index)
    return list(dict.fromkeys(notes))


def _notes_on(nearby: NearbyProject, from_the_index: set[str]) -> list[str]:
    modules = sorted(module for module in nearby.modules if name_of(module) in from_the_index)
    return [
        f"{name} comes from the index, not from the checkout. For that, use {nearby.option}"
        for name in modules
    ]
