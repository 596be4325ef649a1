"""From a request to the lines at fault."""

from matrix.lab.lab import Lab, OpenLab
from matrix.lab.progress import Progress
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule
from matrix.plan.cells import Plan
from matrix.request import DEFAULT_JOBS, Selection, Targets
from matrix.results.record import Cell
from matrix.tools.answer import Answer
from matrix.tools.explain.choice import as_reported, one_environment_each
from matrix.tools.explain.explainer import Explainer
from matrix.tools.explain.text import explanation_json, explanation_text, is_answered
from matrix.tools.planning import cases_for, planner_for, require_a_target, this_machine
from matrix.tools.wheels import with_fitting_wheels


def explain(
    targets: Targets, selection: Selection, progress: Progress, open_lab: OpenLab = Lab
) -> Answer:
    machine = this_machine()
    planner = planner_for(selection, machine, progress, targets.project)
    require_a_target(targets, planner, "explain")
    cases = cases_for(targets, planner)
    if not targets.variants:
        cases = [as_reported(case) for case in cases]

    def make_plan(cpu_wheels: bool) -> Plan:
        plan = planner.for_this_machine(cases, cpu_wheels=cpu_wheels).with_options(targets)
        return (
            plan
            if selection.names_environments or plan.like
            else one_environment_each(plan, machine)
        )

    plan = with_fitting_wheels(make_plan, machine, progress)
    progress.note(*plan.notes)
    with open_lab(machine, progress) as lab:
        recorder = CellRecorder(plan, lab)
        Explainer(lab, recorder, every_cell=True).run(Schedule(DEFAULT_JOBS))
    cells = recorder.results().cells
    suites = {name for name, case in plan.cases.items() if case.target.entry.is_suite}
    if any(cell.ran and cell.case in suites for cell in cells):
        progress.note(
            "In a suite, only autograd's errors are explained. To look for silent writes, name a file or test."
        )
        cells = [
            cell
            for cell in cells
            if cell.case not in suites or cell.explanation or cell.status == "error"
        ]
        if not cells:
            return Answer(
                "No test ended in autograd's in-place error or a sibling of it, so none was watched.",
                1,
                explanation_json([]),
            )
    return Answer(explanation_text(cells), _exit_code(cells), explanation_json(cells))


def _exit_code(cells: list[Cell]) -> int:
    ran = [cell for cell in cells if cell.ran]
    if not all(map(is_answered, ran)):
        return 1
    return 3 if not ran or any(cell.status == "error" for cell in cells) else 0
