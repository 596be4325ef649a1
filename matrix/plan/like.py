"""Picks the real build that is nearest to a bug report's environment."""

from collections.abc import Sequence
from dataclasses import dataclass

from packaging.version import Version

from matrix.catalog.releases import CPU, Release, build_name
from matrix.plan.reports import Reported
from matrix.plan.versions import Pick


@dataclass(frozen=True)
class Likeness:
    pick: Pick
    python: str | None
    notes: list[str]


def nearest_to(reported: Reported, releases: Sequence[Release]) -> Likeness:
    assert reported.torch
    said = {"torch": reported.torch, "CUDA": reported.cuda, "Python": reported.python, "GPU": reported.gpu}
    said |= reported.packages
    notes = ["The report says: " + ", ".join(f"{name} {value}" for name, value in said.items() if value) + "."]
    if reported.other_torches:
        notes += [f"It also names torch {', '.join(reported.other_torches)}; {reported.torch} was taken."]
    if reported.is_said_to_work:
        notes += ["It says that this version works, and names none that fails."]
    wanted = Version(reported.torch).release
    # With no patch given, the newest is the nearest.
    release = min(reversed(releases), key=lambda other: _distance(other.version.release, wanted))
    if release.version.release[: len(wanted)] != wanted:
        notes += [f"There is no torch {reported.torch} to run; the nearest is {release.version}."]
    build = CPU if reported.is_cpu_build else build_name(reported.cuda) if reported.cuda else None
    if reported.cuda and not release.build(build_name(reported.cuda)):
        build = min(release.builds, key=lambda other: _gap(other.cuda, reported.cuda)).name
        notes += [f"torch {release.version} has no build for CUDA {reported.cuda}; the nearest is {build}."]
    python = reported.python and min(release.pythons, key=lambda other: _gap(other, reported.python))
    if python and any(_gap(python, reported.python)):
        notes += [f"torch {release.version} cannot be run on Python {reported.python}; the nearest is {python}."]
    return Likeness(Pick(release, build), python, notes)


def _gap(first: str | None, second: str | None) -> list[int]:
    return _distance(Version(first or "0").release, Version(second or "0").release)[:2]


def _distance(found: tuple[int, ...], wanted: tuple[int, ...]) -> list[int]:
    if found[0] != wanted[0]:  # 11.8 is nearer to 12.1 than 11.1 is
        return [abs(found[0] - wanted[0]), found[1] if found > wanted else -found[1]]
    return [abs(a - b) for a, b in zip(found, wanted, strict=False)]
