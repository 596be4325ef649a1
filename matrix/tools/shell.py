"""`shell`: a shell or a command in one environment."""

from collections.abc import Sequence
from pathlib import Path

from matrix.engine.investigation import Investigation
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.lab.lab import Lab, WorkerKey
from matrix.lab.session import Session
from matrix.request import Answer, Targets
from matrix.targets.case import Case
from matrix.targets.entries import Entry
from matrix.targets.load import load_cases
from matrix.targets.target import Target
from matrix.targets.tree import Tree


def open_shell(investigation: Investigation, command: Sequence[str]) -> Answer:
    case = Case("shell", Target(Entry(Path(), Path()), Tree()))
    if project := investigation.targets.project:
        (case,) = load_cases(Targets(project=project))
    count = len(investigation.draft([case]).environments)
    if count != 1:
        raise BadInput(
            f"A shell opens one environment, and {count} are selected. Name one: --torch 1.10"
        )
    plan = investigation.plan([case])
    (environment,) = plan.environments.values()
    if not plan.needed_environments():
        raise MachineFault(f"Cannot open {environment.id}: {plan.cells[0].skip}.")
    gpu = next((cell.gpu for cell in plan.cells if cell.gpu and not cell.skip), None)
    key = WorkerKey(environment, gpu, network=True, project=case.target.project)
    try:
        session = _open(investigation.lab, key)
    except CannotRunHere as problem:
        raise MachineFault(str(problem)) from problem
    session.end_worker()
    investigation.progress.end()
    return Answer(exit_code=session.place.shell(tuple(command), session.access))


def _open(lab: Lab, key: WorkerKey) -> Session:
    try:
        return lab.session(key, import_torch=True)
    except CannotRunHere as problem:
        if key.project is None:
            raise
        lab.progress.note(str(problem))  # a build that fails is a good reason to want a shell
        return lab.session(key._replace(project=None), import_torch=True)
