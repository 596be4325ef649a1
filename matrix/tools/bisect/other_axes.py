"""Lays out a search over a package's releases, or Python's, with torch held."""

import re
from dataclasses import replace

from matrix.backends.index import all_versions
from matrix.catalog.releases import known_release
from matrix.errors import BadInput
from matrix.lab.progress import Progress
from matrix.plan.package_options import PYTHON, parse_axes, parse_with
from matrix.plan.planner import Planner
from matrix.request import Selection
from matrix.results.record import version_order
from matrix.targets.case import Case
from matrix.targets.requirements import name_of

_MOST_VERSIONS = 200


def package_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", text.strip()):
        raise BadInput(
            f"--over takes the name of a package, or python; not {text!r}. --with 'NAME>=X' narrows it."
        )
    return name_of(text.strip())


def along_another_axis(
    name: str, planner: Planner, case: Case, progress: Progress
) -> tuple[Selection, list[str]]:
    """The selection that has a column for each version, and those versions."""
    selection = planner.selection
    plan = planner.for_this_machine([case])
    if len(plan.cells) != 1 or name in parse_axes(selection.vary):
        raise BadInput(
            f"--over {name} holds all else, so it takes one release, build and device. Name one: --torch 2.0"
        )
    (held,) = plan.environments.values()
    if held.given:
        raise BadInput(
            "An --interpreter or --image is used as it is, so nothing in it can be searched. Use --torch."
        )
    if plan.cells[0].skip:
        raise BadInput(f"{held.id} cannot run here: {plan.cells[0].skip}.")
    if name == PYTHON:
        if selection.python:
            raise BadInput("--over python and --python both choose the Python. Leave one out.")
        release = known_release(held.torch or "0")
        versions = sorted(release.pythons if release else held.pythons, key=version_order)
        return _with_axis(selection, name, versions), versions

    python = held.pythons[0]
    progress.note(f"Listing the releases of {name} that have a wheel for Python {python}.")
    limits = [item for item in map(parse_with, selection.requirements) if name_of(item) == name]
    versions = all_versions(name, limits, python, _MOST_VERSIONS)
    if len(versions) < 2:
        raise BadInput(
            f"bisect needs two releases of {name} with a wheel for Python {python}; the index has {len(versions)}."
        )
    if len(versions) == _MOST_VERSIONS:
        progress.note(
            f"Only the newest {_MOST_VERSIONS} are searched. For older ones, add --with '{name}<{versions[0]}'."
        )
    if PYTHON not in parse_axes(selection.vary):
        selection = replace(selection, python=python)
    exact = [
        version + ".0" * (2 - version.count(".")) for version in versions
    ]  # to --vary, 1.9 is any 1.9.x
    return _with_axis(selection, name, exact), versions


def _with_axis(selection: Selection, name: str, versions: list[str]) -> Selection:
    return replace(selection, vary=[*selection.vary, f"{name}={','.join(versions)}"])
