"""Lays out the releases to search, searches them, and names the known changes that it finds."""

import contextlib
import re
from dataclasses import replace
from pathlib import Path

from matrix.backends.index import all_versions
from matrix.catalog.changes import PYTHON
from matrix.catalog.releases import known_release
from matrix.engine import known_changes
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.investigation import Investigation
from matrix.engine.known_changes import NamedChange
from matrix.errors import BadInput, Interrupted
from matrix.lab.lab import Lab
from matrix.lab.recorder import command_line
from matrix.plan.cells import Plan
from matrix.plan.environment import Environment, short_hash
from matrix.plan.package_options import parse_axes, parse_with
from matrix.request import BisectOptions, Criterion, Selection
from matrix.results.journal import Journal
from matrix.results.record import version_order
from matrix.targets.case import Case
from matrix.targets.requirements import name_of
from matrix.tools.bisect.bisector import Bisector
from matrix.tools.bisect.probing import Prober
from matrix.tools.bisect.result import Axis, Bisection, Transition
from matrix.tools.bisect.search import PROBES_FOR_ONE_CHANGE

_MOST_VERSIONS = 200


def bisect(investigation: Investigation, options: BisectOptions) -> Bisection:
    over = _package_name(options.over)
    if over == "torch":
        plan, axis = _plan_over_torch(investigation, options)
        environments = _oldest_first(plan)
    else:
        plan, axis = _plan_over(over, investigation)
        environments = list(plan.environments.values())
    if not plan.needed_environments():
        raise BadInput(f"None of these releases can run here: {plan.cells[-1].skip}.")
    investigation.progress.note(*plan.notes)

    lab = investigation.lab
    (case,) = plan.cases.values()
    journal = _journal(investigation.machine.cache.root, case, options.by)
    prober = Prober(plan, options.by, axis, lab, journal)
    found = Bisector(environments, prober).bisect(try_all=options.try_all)
    found.case = case.name
    words = list(options.words)
    if plan.options.steps and "--steps" not in " ".join(words):
        words[:0] = plan.options.limit_words  # a faster machine would choose others
    found.command = command_line("bisect", words, lab.redactor)
    found.conditions = investigation.conditions_used(with_branches=False)
    if not found.interrupted:
        _complete(found, investigation)
    if not found.interrupted:
        journal.discard()
    return found


def _package_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", text.strip()):
        raise BadInput(
            f"--over takes the name of a package, or python; not {text!r}. "
            "--with 'NAME>=X' narrows it."
        )
    return name_of(text.strip())


def _plan_over_torch(investigation: Investigation, options: BisectOptions) -> tuple[Plan, Axis]:
    if investigation.selection.like:
        raise BadInput(
            "--like names one environment, and bisect searches many. "
            "Use it with `run`, or with --over."
        )
    investigation = investigation.with_defaults(torch="all")
    most_downloads = None if options.try_all else PROBES_FOR_ONE_CHANGE
    case = investigation.only_case()
    return investigation.plan([case], every_patch=True, most_downloads=most_downloads), Axis()


def _oldest_first(plan: Plan) -> list[Environment]:
    environments = sorted(plan.environments.values(), key=lambda each: version_order(each.torch))
    releases = [environment.torch for environment in environments if not environment.given]
    if len(environments) < 2:
        raise BadInput(
            "bisect needs at least two releases. Give a range, such as --torch '>=1.8,<2'."
        )
    if len(plan.cells) > len(environments) or len(set(releases)) < len(releases):
        raise BadInput(
            "bisect takes one build of each release, on one device. "
            "Narrow --cuda, --vary and --device."
        )
    return environments


def _plan_over(name: str, investigation: Investigation) -> tuple[Plan, Axis]:
    """A column for each release of that package, or of Python, with torch held."""
    investigation = investigation.with_defaults(torch="latest")
    case = investigation.only_case()
    selection = investigation.planner.selection  # this one has the profile's options too
    held = _held_environment(name, investigation.draft(), selection)
    if name == PYTHON:
        versions = _python_versions(held, selection)
        exact = versions
    else:
        python = held.pythons[0]
        note = investigation.progress.note
        note(f"Listing the releases of {name} that have a wheel for Python {python}.")
        versions = _package_versions(name, python, selection)
        if len(versions) == _MOST_VERSIONS:
            note(
                f"Only the newest {_MOST_VERSIONS} are searched. "
                f"For older ones, add --with '{name}<{versions[0]}'."
            )
        if PYTHON not in parse_axes(selection.vary):
            selection = replace(selection, python=python)
        # To --vary, 1.9 means any 1.9.x.
        exact = [version + ".0" * (2 - version.count(".")) for version in versions]
    selection = replace(selection, vary=[*selection.vary, f"{name}={','.join(exact)}"])
    plan = investigation.select(selection).plan([case], every_patch=True, most_downloads=1)
    return plan, Axis(name, dict(zip(plan.environments, versions, strict=False)))


def _held_environment(name: str, plan: Plan, selection: Selection) -> Environment:
    if len(plan.cells) != 1 or name in parse_axes(selection.vary):
        raise BadInput(
            f"--over {name} holds all else, so it takes one release, build and device. "
            "Name one: --torch 2.0"
        )
    (held,) = plan.environments.values()
    if held.given:
        raise BadInput(
            "An --interpreter or --image is used as it is, so nothing in it can be searched. "
            "Use --torch."
        )
    if plan.cells[0].skip:
        raise BadInput(f"{held.id} cannot run here: {plan.cells[0].skip}.")
    return held


def _python_versions(held: Environment, selection: Selection) -> list[str]:
    if selection.python:
        raise BadInput("--over python and --python both choose the Python. Leave one out.")
    release = known_release(held.torch or "0")
    pythons = release.pythons if release else held.pythons
    return sorted(pythons, key=version_order)


def _package_versions(name: str, python: str, selection: Selection) -> list[str]:
    limits = [item for item in map(parse_with, selection.requirements) if name_of(item) == name]
    versions = all_versions(name, limits, python, _MOST_VERSIONS)
    if len(versions) < 2:
        raise BadInput(
            f"bisect needs two releases of {name} with a wheel for Python {python}; "
            f"the index has {len(versions)}."
        )
    return versions


def _journal(cache: Path, case: Case, by: Criterion) -> Journal:
    """The journal lets an interrupted search go on. A search that ends discards it."""
    folder = cache / "searches"
    with contextlib.suppress(OSError):  # then the search just cannot be resumed
        folder.mkdir(parents=True, exist_ok=True)
    name = short_hash(case.target.entry, by, length=16)
    return Journal(folder / f"{name}.jsonl", resume=True)


def _complete(found: Bisection, investigation: Investigation) -> None:
    """Adds known changes and unreached branches. Ctrl-C during their runs loses no answer."""
    try:
        for transition in found.transitions:
            transition.changes = _changes_behind(transition, found.by, investigation.lab)
        found.conditions = investigation.conditions_used()
    except Interrupted:
        found.interrupted = True


def _changes_behind(transition: Transition, by: Criterion, lab: Lab) -> list[NamedChange]:
    """Uses only what the transition is about. A warning says nothing of why the code fails."""
    before, after = transition.before, transition.after
    if transition.blame == "surroundings" or not (before.torch and after.torch):
        return []
    if transition.axis.name != "torch":
        return known_changes.behind_a_package(transition.axis.name, before, after)
    if before.seen.signature != after.seen.signature:
        return known_changes.behind_endings(lab, before, after)
    if by == "warning":
        return known_changes.behind_warnings(before, after)
    candidates = known_changes.changes_between(before.torch, after.torch)
    if by == "memory" or not any(change.symptoms for change in candidates):
        return []
    # What is printed, or how long that takes, does not tell which operation has changed.
    comparison = transition.comparison or compare_sides(lab, before.side, after.side)
    return comparison.time.changes if by == "time" else comparison.changes
