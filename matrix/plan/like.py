"""Finds the bug report that a plan imitates, and the real build nearest to its environment."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

from matrix.catalog.releases import CPU, Release, build_name
from matrix.errors import BadInput
from matrix.files import read_text
from matrix.issues.environment.reported import Reported
from matrix.plan.columns import SelectedRelease
from matrix.request import Selection
from matrix.targets.case import Case

_NVIDIAS_IMAGES = "nvcr.io/nvidia/pytorch:"
"""Their torch is no release, so only the image itself is like the report."""


@dataclass(frozen=True)
class NearestBuild:
    pick: SelectedRelease
    python: str | None
    notes: list[str]


def report_for(cases: Sequence[Case], selection: Selection) -> Reported | None:
    """Returns the report that --like names.

    If no option chooses an environment, it returns that of the issue which is run.
    """
    if selection.like:
        return _read_like(selection.like)
    if selection.names_environments or len(cases) != 1 or cases[0].issue is None:
        return None
    reported = _read(cases[0].issue.text)
    return reported if reported.known_bad else None


def why_not_as_reported(cases: Sequence[Case]) -> list[str]:
    """Returns notes that say why issues run on the profile's releases, and not as reported."""
    issues = [case.issue for case in cases if case.issue]
    if not issues:
        return []
    if len(cases) > 1:
        return [
            "An issue gets its reported environment only when it is run alone. "
            "These get the profile's releases."
        ]
    understood = _read(issues[0].text).understood
    return [
        *understood,
        "The issue names no torch that fails, so the profile's releases are used. See --torch.",
    ]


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
    build = None
    if reported.is_cpu_build:
        build = CPU
    elif reported.cuda:
        build = build_name(reported.cuda)
    if reported.cuda and not release.build(build_name(reported.cuda)):
        build = min(release.builds, key=lambda other: _gap(other.cuda, reported.cuda)).name
        notes += [
            f"torch {release.version} has no build for CUDA {reported.cuda}; "
            f"the nearest is {build}."
        ]
    python = None
    if reported.python:
        python = min(release.pythons, key=lambda other: _gap(other, reported.python))
    if python and any(_gap(python, reported.python)):
        notes += [
            f"torch {release.version} cannot be run on Python {reported.python}; "
            f"the nearest is {python}."
        ]
    return NearestBuild(SelectedRelease(release, build), python, notes)


def _read(text: str) -> Reported:
    # Its many patterns are slow to compile.
    from matrix.issues.environment.reading import read_report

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


def _gap(first: str | None, second: str | None) -> list[int]:
    return _distance(Version(first or "0").release, Version(second or "0").release)[:2]


def _distance(found: tuple[int, ...], wanted: tuple[int, ...]) -> list[int]:
    if found[0] != wanted[0]:  # Across majors, 11.8 is nearer to 12.1 than 11.1 is.
        return [abs(found[0] - wanted[0]), found[1] if found > wanted else -found[1]]
    return [abs(a - b) for a, b in zip(found, wanted, strict=False)]
