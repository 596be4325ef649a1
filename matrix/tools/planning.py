"""The first steps of every tool: this machine, the cases, and a planner for them."""

from dataclasses import replace
from pathlib import Path

from matrix.backends.machine import Machine
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.lab.progress import Progress
from matrix.plan.planner import Planner
from matrix.request import Selection, Targets
from matrix.settings import load_settings, profiles_in
from matrix.targets.case import Case, reported_variant
from matrix.targets.load import load_cases
from matrix.tools.consent import NO_ENGINE, get_consent


def this_machine() -> Machine:
    return Machine(load_settings())


def planner_for(
    selection: Selection, machine: Machine, progress: Progress, project: Path | None = None
) -> Planner:
    profiles = machine.settings.profiles
    if project and project.is_dir() and not project.samefile("."):
        profiles = profiles | profiles_in(project)
    return Planner(selection, profiles, machine, progress)


def cases_for(targets: Targets, planner: Planner) -> list[Case]:
    """For a tool that runs them. It asks first if an issue's code would run outside a container."""
    cases = cases_to_plan(targets, planner)
    if planner.lacks_a_container(cases):
        get_consent(cases, NO_ENGINE, planner.user)
    return cases


def cases_to_plan(targets: Targets, planner: Planner) -> list[Case]:
    """With none named, the profile's, or else the project's tests, or else the bundled ones."""
    profile = planner.profile
    if not targets.names and not targets.command:
        targets = replace(targets, names=profile.cases, command=profile.command)
    project = targets.project or profile.project
    targets = replace(
        targets,
        project=user_path(str(project)) if project else None,
        extras=targets.extras or list(profile.extra),
        isolate=targets.isolate or profile.isolate,
        bundled=profile.bundled,
    )
    return load_cases(targets)


def require_a_target(targets: Targets, planner: Planner, tool: str) -> None:
    """For a tool that has no use for the bundled cases as a default."""
    profile = planner.profile
    if not any(
        (
            targets.names,
            targets.project,
            targets.command,
            profile.cases,
            profile.project,
            profile.command,
        )
    ):
        raise BadInput(f"{tool} needs something to run: a case, a path, --project or --command.")


def one_row(cases: list[Case], tool: str) -> Case:
    if len(cases) != 1:
        raise BadInput(
            f"{tool} takes one case, and that folder holds {len(cases)}. Name one of them."
        )
    (case,) = cases
    reported = reported_variant(case.variants)
    if len(case.variants) > 1 and not reported:
        raise BadInput(
            f"{tool} takes one variant. Choose with --variant: {', '.join(v.name for v in case.variants)}."
        )
    return replace(case, variants=(reported,)) if reported else case
