"""The first steps of every tool: this machine, the cases, and a planner for them."""

from dataclasses import replace

from matrix.backends.machine import Machine
from matrix.lab.progress import Progress
from matrix.plan.planner import Planner
from matrix.request import Selection, Targets
from matrix.settings import load_settings
from matrix.targets.case import Case
from matrix.targets.load import load_cases


def this_machine() -> Machine:
    return Machine(load_settings())


def planner_for(selection: Selection, machine: Machine, progress: Progress) -> Planner:
    return Planner(selection, machine.settings.profiles, machine, progress.note)


def cases_for(targets: Targets, planner: Planner) -> list[Case]:
    """With none named, the profile's, or else the bundled ones."""
    return load_cases(replace(targets, names=targets.names or planner.profile.cases))
