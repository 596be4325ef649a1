"""Runs the target plainly, as `run` does, and tells whether that shows what was reported."""

from matrix.judge.reported import shows_reported_error
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.plan.cells import Plan
from matrix.request import DEFAULT_JOBS
from matrix.results.record import Cell, version_order
from matrix.targets.case import Case


def telling_cell(lab: Lab, plan: Plan, case: Case) -> Cell:
    """Of several releases or tests, the newest that shows the problem, or else the newest that fails, or that ran."""
    recorder = CellRecorder(plan, lab)
    run_cells(lab, recorder, Schedule(DEFAULT_JOBS))

    def merit(cell: Cell) -> tuple[object, ...]:
        return (shows_the_problem(cell, case), fails(cell), cell.ran, version_order(cell.torch))

    return max(recorder.results().cells, key=merit)


def fails(cell: Cell) -> bool:
    return cell.ran and cell.status != "pass"


def shows_the_problem(cell: Cell, case: Case) -> bool:
    """Where no error was reported, any failure is it, but for one that comes from a lack in its surroundings."""
    if not fails(cell):
        return False
    if case.issue and case.issue.error:
        return shows_reported_error(case.issue.error, cell)
    return not lacks_something(cell)


def lacks_something(cell: Cell) -> bool:
    """An excerpt's undefined name, a file, or a package. Then the run says nothing about the reported problem."""
    is_torchs = "'torch" in (cell.signature or "")
    is_an_excerpt = cell.error is not None and cell.error.type == "NameError"
    return (
        is_an_excerpt
        or cell.label == "missing-file"
        or (cell.label == "missing-module" and not is_torchs)
    )
