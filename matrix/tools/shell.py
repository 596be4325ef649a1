"""`shell`: a shell or a command in one environment."""

from pathlib import Path

from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.lab.lab import Lab, WorkerKey
from matrix.lab.progress import Progress
from matrix.lab.session import Session
from matrix.plan.cells import Plan
from matrix.request import Selection, Targets
from matrix.targets.case import Case
from matrix.targets.entries import Entry
from matrix.targets.load import load_cases
from matrix.targets.target import Target
from matrix.targets.tree import Tree
from matrix.tools.answer import Answer
from matrix.tools.planning import planner_for, this_machine
from matrix.tools.wheels import with_fitting_wheels


def open_shell(
    selection: Selection, project: Path | None, command: tuple[str, ...], progress: Progress
) -> Answer:
    machine = this_machine()
    planner = planner_for(selection, machine, progress, project)
    case = Case("shell", Target(Entry(Path(), Path()), Tree()))
    if project:
        (case,) = load_cases(Targets(project=project))

    def make_plan(cpu_wheels: bool) -> Plan:
        plan = planner.for_this_machine([case], cpu_wheels=cpu_wheels)
        if len(plan.environments) != 1:
            count = len(plan.environments)
            raise BadInput(
                f"A shell opens one environment, and {count} are selected. Name one: --torch 1.10"
            )
        return plan

    plan = with_fitting_wheels(make_plan, machine, progress)
    (environment,) = plan.environments.values()
    if not plan.needed_environments():
        raise MachineFault(f"Cannot open {environment.id}: {plan.cells[0].skip}.")
    gpu = next((cell.gpu for cell in plan.cells if cell.gpu and not cell.skip), None)
    with Lab(machine, progress) as lab:
        try:
            session = _open(
                lab, WorkerKey(environment, gpu, network=True, project=case.target.project)
            )
        except CannotRunHere as problem:
            raise MachineFault(str(problem)) from problem
        session.end_worker()
        progress.end()
        return Answer(exit_code=session.place.shell(command, session.access))


def _open(lab: Lab, key: WorkerKey) -> Session:
    try:
        return lab.session(key, import_torch=True)
    except CannotRunHere as problem:
        if key.project is None:
            raise
        lab.progress.note(str(problem))  # a build that fails is a good reason to want a shell
        return lab.session(key._replace(project=None), import_torch=True)
