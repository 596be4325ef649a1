"""Runs each case plainly, and then under the tracer."""

from dataclasses import dataclass, field, replace

from matrix.engine.conditions import ConditionsUsed
from matrix.engine.investigation import Investigation
from matrix.engine.tracing import Explainer
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule
from matrix.request import DEFAULT_JOBS
from matrix.results.explanation import Finding
from matrix.results.record import Cell
from matrix.targets.case import Case, reported_variant


@dataclass(frozen=True)
class ExplainResult:
    cells: list[Cell]
    """Empty for a suite in which no test had an error to explain."""
    conditions: ConditionsUsed = field(default_factory=ConditionsUsed)

    @property
    def findings(self) -> list[Finding]:
        explanations = [cell.explanation for cell in self.cells if cell.explanation]
        return [finding for explanation in explanations for finding in explanation.findings]

    @property
    def exit_code(self) -> int:
        ran = [cell for cell in self.cells if cell.ran]
        if not self.cells or not all(map(_is_answered, ran)):
            return 1
        if not ran or any(cell.status == "error" for cell in self.cells):
            return 3
        return 0


def explain(investigation: Investigation) -> ExplainResult:
    cases = investigation.named_cases()
    if not investigation.targets.variants:
        cases = [_as_reported(case) for case in cases]
    plan = investigation.plan_or_pick(cases)
    investigation.progress.note(*plan.notes)
    recorder = CellRecorder(plan, investigation.lab)
    Explainer(investigation.lab, recorder, every_cell=True).run(Schedule(DEFAULT_JOBS))
    cells = recorder.results().cells

    suites = {case.name for case in cases if case.target.entry.is_suite}
    if any(cell.ran and cell.case in suites for cell in cells):
        investigation.progress.note(
            "In a suite, only autograd's errors are explained. "
            "To look for silent writes, name a file or test."
        )
        cells = [
            cell
            for cell in cells
            if cell.case not in suites or cell.explanation or cell.status == "error"
        ]
    return ExplainResult(cells, investigation.conditions_used())


def _as_reported(case: Case) -> Case:
    variant = reported_variant(case.variants) or case.variants[0]
    return replace(case, variants=(variant,))


def _is_answered(cell: Cell) -> bool:
    """False where there was something to find out, and the tracer could not."""
    explanation = cell.explanation
    if explanation is None:
        return True
    if explanation.findings:
        return all(finding.writes for finding in explanation.findings)
    return cell.status != "fail" and (explanation.saw_backward or not explanation.notes)
