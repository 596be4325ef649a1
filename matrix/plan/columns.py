"""Resolves releases and `--cuda` to the environments that are the matrix's columns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.recipes import recipe_for
from matrix.catalog.releases import CPU, Build, Release
from matrix.catalog.specs import ALL
from matrix.errors import BadInput
from matrix.plan.environment import BackendName, Environment, short_hash
from matrix.plan.versions import Pick


@dataclass(frozen=True)
class Column:
    environment: Environment
    release: Release | None = None
    """With `build`, what the catalog knows of the environment. None for a given interpreter or image."""
    build: Build | None = None
    obstacle: str | None = None
    """Why it does not exist."""
    reported: Mapping[str, str] = field(default_factory=dict)
    """The packages of the bug report that it is to be like, with their versions."""


def release_columns(
    picks: Sequence[Pick], cuda: Sequence[str], gpus: Sequence[Gpu], backend: BackendName
) -> list[Column]:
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


def _build_names(pick: Pick, cuda: Sequence[str], gpus: Sequence[Gpu]) -> list[str]:
    release = pick.release
    if pick.build:
        return [pick.build]
    if cuda:
        every = [build.name for build in release.builds]
        return [name for item in cuda for name in (every if item == ALL else [item])]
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


def image_column(reference: str) -> Column:
    if not re.fullmatch(r"\w[\w.:/@-]*", reference):
        raise BadInput(f"{reference!r} is not the name of an image. Write one like pytorch/pytorch:TAG.")
    # The registry's name stays out of the id, which is a heading.
    name = f"{reference.rpartition('/')[2][:40]}-{short_hash(reference, length=4)}"
    return Column(Environment(id=name, backend="docker", torch=None, given=reference, options=("--image", reference)))
