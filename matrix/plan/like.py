"""Finds the bug report that a plan is to be like, and the real build that is nearest to its environment."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

from matrix.catalog.releases import CPU, Release, build_name
from matrix.errors import BadInput
from matrix.files import read_text
from matrix.issues.environment.reported import Reported
from matrix.plan.columns import Pick
from matrix.request import Selection
from matrix.targets.case import Case

_NVIDIAS_IMAGES = "nvcr.io/nvidia/pytorch:"
"""Their torch is no release, so only the image itself is like the report."""


@dataclass(frozen=True)
class NearestBuild:
    pick: Pick
    python: str | None
    notes: list[str]


def report_for(cases: Sequence[Case], selection: Selection) -> Reported | None:
    """The one that --like names or, where nothing chooses an environment, that of the issue which is run."""
    if selection.like:
        return _read_like(selection.like)
    if selection.names_environments or len(cases) != 1 or cases[0].issue is None:
        return None
    reported = _read(cases[0].issue.text)
    return reported if reported.known_bad else None


def why_not_as_reported(cases: Sequence[Case]) -> list[str]:
    """For issues that run on the profile's releases."""
    issues = [case.issue for case in cases if case.issue]
    if not issues:
        return []
    if len(cases) > 1:
        return [
            "An issue gets its reported environment only when it is run alone. These get the profile's releases."
        ]
    understood = _read(issues[0].text).understood
    return [
        *understood,
        "The issue names no torch that fails, so the profile's releases are used. See --torch.",
    ]


def _read(text: str) -> Reported:
    from matrix.issues.environment.reading import (
        read_report,  # its many patterns are slow to compile
    )

    return read_report(text)


def _read_like(path: Path) -> Reported:
    reported = _read(read_text(path))
    if reported.torch or (reported.image or "").startswith(_NVIDIAS_IMAGES):
        return reported
    advice = (
        "Ask for the output of `python -m torch.utils.collect_env`, or choose one with --torch."
    )
    if reported.image:
        advice += f" If its image has torch, use --image {reported.image}"
    raise BadInput(" ".join([f"{path} names no torch version.", *reported.doubts, advice]))


def nearest_to(reported: Reported, releases: Sequence[Release]) -> NearestBuild:
    assert reported.torch
    notes = []
    if reported.image and "pytorch" in reported.image:
        notes += [f"To run in its image instead, use --image {reported.image}"]
    wanted = Version(reported.torch).release
    # With no patch given, the newest is the nearest.
    release = min(reversed(releases), key=lambda other: _distance(other.version.release, wanted))
    if release.version.release[: len(wanted)] != wanted:
        notes += [f"There is no torch {reported.torch} to run; the nearest is {release.version}."]
    build = CPU if reported.is_cpu_build else build_name(reported.cuda) if reported.cuda else None
    if reported.cuda and not release.build(build_name(reported.cuda)):
        build = min(release.builds, key=lambda other: _gap(other.cuda, reported.cuda)).name
        notes += [
            f"torch {release.version} has no build for CUDA {reported.cuda}; the nearest is {build}."
        ]
    python = reported.python and min(
        release.pythons, key=lambda other: _gap(other, reported.python)
    )
    if python and any(_gap(python, reported.python)):
        notes += [
            f"torch {release.version} cannot be run on Python {reported.python}; the nearest is {python}."
        ]
    return NearestBuild(Pick(release, build), python, notes)


def _gap(first: str | None, second: str | None) -> list[int]:
    return _distance(Version(first or "0").release, Version(second or "0").release)[:2]


def _distance(found: tuple[int, ...], wanted: tuple[int, ...]) -> list[int]:
    if found[0] != wanted[0]:  # 11.8 is nearer to 12.1 than 11.1 is
        return [abs(found[0] - wanted[0]), found[1] if found > wanted else -found[1]]
    return [abs(a - b) for a, b in zip(found, wanted, strict=False)]
