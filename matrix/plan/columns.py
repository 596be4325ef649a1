"""Resolves --torch and --cuda to the environments that are the matrix's columns."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.recipes import recipe_for
from matrix.catalog.releases import (
    ALL,
    CPU,
    DECLARED,
    LATEST,
    NIGHTLY,
    Build,
    Release,
    Wanted,
    known_releases,
)
from matrix.errors import BadInput
from matrix.plan.environment import BackendName, Environment, short_hash

Newest = Callable[[], Sequence[Release]]
"""Asks the index for its newest release and all that the catalog lacks, oldest first."""


@dataclass(frozen=True)
class SelectedRelease:
    """A release that was selected, with its build if that was named too."""

    release: Release
    build: str | None = None


@dataclass(frozen=True)
class Column:
    environment: Environment
    release: Release | None = None
    """None for a given interpreter or image, which the catalog does not know. So is `build`."""
    build: Build | None = None
    obstacle: str | None = None
    """Why this environment cannot exist."""
    reported: Mapping[str, str] = field(default_factory=dict)
    """The packages of the bug report that it imitates, with their versions."""


def with_declared(
    wanted: Sequence[Wanted], ranges: Sequence[str], *, has_project: bool
) -> list[Wanted]:
    """Puts the `ranges` in the place of `declared`."""
    others = [item for item in wanted if item.text != DECLARED]
    if len(others) == len(wanted):
        return others
    if not ranges:
        way_out = "List torch in the project's requirements" if has_project else "Add --project"
        raise BadInput(
            "--torch declared needs a project or script that lists torch among its requirements, "
            f"and none was found. {way_out}, or name the releases."
        )
    declared = [
        Wanted(text or "torch", SpecifierSet(text), is_range=True, with_lowest=True)
        for text in ranges
    ]
    return [*others, *declared]


def pick_releases(
    wanted: Sequence[Wanted], newest: Newest, *, every_patch: bool = False
) -> list[SelectedRelease]:
    """Returns the releases that --torch selects, oldest first."""
    picks = []
    for item in wanted:
        picks += [
            SelectedRelease(release, item.build) for release in _matching(item, newest, every_patch)
        ]
    return sorted(dict.fromkeys(picks), key=lambda pick: pick.release.version)


def release_columns(
    picks: Sequence[SelectedRelease], cuda: Sequence[str], gpus: Sequence[Gpu], backend: BackendName
) -> list[Column]:
    """Returns a column for each build to run. Raises BadInput if none of them exists."""
    named = {(pick.release, pick.build) for pick in picks if pick.build}
    columns = {}
    for pick in picks:
        for name in _build_names(pick, cuda, gpus):
            column = _column(pick.release, name, backend, is_named=(pick.release, name) in named)
            columns[column.environment.id] = column
    obstacles = [column.obstacle for column in columns.values()]
    if obstacles and all(obstacles):
        raise BadInput(f"{obstacles[-1]}.")
    return list(columns.values())


def nightly_columns(
    item: Wanted,
    cuda: Sequence[str],
    gpus: Sequence[Gpu],
    backend: BackendName,
    newest_night: Callable[[str], str],
) -> list[Column]:
    """PyPI has no nightlies, so one always has a named build: as for the newest release, or CPU."""
    like = known_releases()[-1]
    names = [CPU]
    if item.build or cuda or gpus:
        names = _build_names(SelectedRelease(like, item.build), cuda, gpus)
    columns = []
    for name in names:
        version = newest_night(name) if item.text == NIGHTLY else item.text
        columns.append(
            _column(Release(Version(version), like.pythons), name, backend, is_named=True)
        )
    return columns


def image_column(reference: str) -> Column:
    if not re.fullmatch(r"\w[\w.:/@-]*", reference):
        raise BadInput(
            f"{reference!r} is not the name of an image. Write one like pytorch/pytorch:TAG."
        )
    # The registry's name stays out of the id, which is a heading.
    name = f"{reference.rpartition('/')[2][:40]}-{short_hash(reference, length=4)}"
    options = ("--image", reference)
    return Column(Environment(name, "docker", torch=None, given=reference, options=options))


def _matching(item: Wanted, newest: Newest, every_patch: bool) -> list[Release]:
    if item.text == LATEST:
        return [newest()[-1]]
    if item.is_nightly:
        raise BadInput(f"A release is needed here, and {item.text} is not one.")
    releases = list(known_releases())
    if _may_reach_past(item, releases):
        last_known = releases[-1].version
        releases += [release for release in newest() if release.version > last_known]
    matching = [release for release in releases if release.version in item.versions]
    if not matching:
        raise BadInput(_no_such_release(item, releases))
    if item.text == ALL or (item.is_range and every_patch):
        return matching
    newest_patches = list({release.version.release[:2]: release for release in matching}.values())
    if item.with_lowest:
        return [matching[0], *newest_patches]
    return newest_patches


def _may_reach_past(item: Wanted, known: list[Release]) -> bool:
    """Whether the answer can depend on the index, which is not asked otherwise."""
    last = known[-1].version
    beyond = [
        f"{last.major}.{last.minor}.{last.micro + 1}",
        f"{last.major}.{last.minor + 1}.0",
        "999",
    ]
    bounds = [Version(clause.version.removesuffix(".*")) for clause in item.versions]
    return any(each in item.versions for each in beyond) or any(bound > last for bound in bounds)


def _no_such_release(item: Wanted, releases: list[Release]) -> str:
    span = f"Releases run from {releases[0].version} to {releases[-1].version}."
    if item.is_range:
        return f"No torch release matches {item.text!r}. {span}"
    given = (*Version(item.text).release, 0)[:3]
    # 1.1 and 2.1 are what 1.10 and 2.10 become in YAML and TOML.
    same_digits = [release for release in releases if str(release.version).startswith(item.text)]

    def distance(release: Release) -> list[int]:
        return [abs(a - b) for a, b in zip(release.version.release, given, strict=False)]

    nearest = min(same_digits or releases, key=distance)
    return f"There is no torch {item.text} to run. Did you mean {nearest.version}? {span}"


def _build_names(pick: SelectedRelease, cuda: Sequence[str], gpus: Sequence[Gpu]) -> list[str]:
    release = pick.release
    if pick.build:
        return [pick.build]
    if cuda:
        names = []
        for item in cuda:
            if item == ALL:
                names += [build.name for build in release.builds]
            else:
                names.append(item)
        return names
    nearest = [builds[0].name for gpu in gpus if (builds := runnable_builds(release, gpu))]
    return nearest or [release.default_build.name]


def _column(release: Release, name: str, backend: BackendName, *, is_named: bool) -> Column:
    version = str(release.version)
    build = release.build(name) if name else release.default_build
    label = f"{version}+{name}" if name else version
    preferred = recipe_for(version).python
    environment = Environment(
        id=label if backend == "local" else f"{label}-{backend}",
        backend=backend,
        torch=version,
        build=name,
        default_build=bool(build and build.default),
        pythons=tuple(sorted(release.pythons, key=lambda python: python != preferred)),
        official_image=build.image if build else None,
        options=("--torch", label, "--backend", backend),
        is_named_build=is_named,
    )
    if build is None:
        builds = ", ".join([*(build.name for build in release.builds), CPU])
        return Column(environment, obstacle=f"torch {version} has no {name} build; it has {builds}")
    return Column(environment, release, build)
