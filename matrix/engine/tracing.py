"""Runs a target again under the tracer, to find the lines behind an error or a silent write.

The status is already known from a plain run, and a traced run never changes it.
"""

import re
import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from matrix.engine.advice import advise
from matrix.engine.ending import AnyEnding, Side, ending_of_cells
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.signatures import IN_PLACE, has_in_place_error, shows_an_autograd_error, signature
from matrix.lab.instrument import UNCOMPILED, Instrument
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.observation import Observation
from matrix.plan.cells import PlannedCell
from matrix.results.explanation import Explanation, Finding
from matrix.results.record import Cell

_SLOWDOWN = 10
"""A traced run may take this many times as long as the plain run did, whatever the limit is."""
_SavedTensor = tuple[int, str, str]
"""The line and the operation that saved a tensor, and its shape."""
_Failure = tuple[str | None, ...]
"""Cells with the same one share an explanation."""


class _ProcessReport(Explanation):
    sources: dict[str, str] = Field(default_factory=dict)
    compiles: bool = False


def tracing_instrument(
    look_for: Literal["error", "silent"],
    follow: Sequence[_SavedTensor] = (),
    *,
    is_compiled: bool = False,
) -> Instrument:
    """It looks for the cause of autograd's error, or for writes that autograd does not notice.

    For the tensors in `follow`, it also finds the line that writes to them.
    """
    variables = {} if is_compiled else UNCOMPILED
    options = {"look_for": look_for, "follow": follow, "is_compiled": is_compiled}
    return Instrument("explain", options, variables, in_children=True)


class Tracer:
    """Explains the row that one plain run is about."""

    def __init__(self, lab: Lab, plain: AnyEnding, *, fresh: bool = False) -> None:
        self.sources: dict[str, bytes] = {}
        """The installed files that the findings name, by their path in site-packages."""
        self.compiles = False
        """Whether the code has called torch.compile."""
        target = plain.side.target
        seconds = max(target.conditions.seconds, _SLOWDOWN * (plain.seen.seconds or 0))
        self._side = plain.side.with_target(target.under(timeout=seconds))
        self._plain = plain
        self._lab = lab
        self._fresh = fresh

    def explain(self) -> Explanation:
        """Explains the plain run's error of autograd's, or else looks for silent writes."""
        if shows_an_autograd_error(self._plain.seen):
            explanation = self._cause_of_error()
        else:
            explanation = self._silent_writes()
        explanation.torch = self._plain.torch
        for finding in explanation.findings:
            finding.advice = advise(finding, explanation.torch)
        return explanation

    def _cause_of_error(self) -> Explanation:
        explanation = self._run(tracing_instrument("error"))
        if not explanation.findings and self.compiles:
            explanation = self._run(tracing_instrument("error", is_compiled=True))
        if not explanation.findings and not explanation.notes:
            note = "It cannot tell: the error came from no call that it could watch."
            explanation.notes.append(note)
        return explanation

    def _silent_writes(self) -> Explanation:
        uncompiled = self._find_and_locate_writes(is_compiled=False)
        if uncompiled.findings or not self.compiles:
            return uncompiled
        return self._find_and_locate_writes(is_compiled=True)

    def _find_and_locate_writes(self, *, is_compiled: bool) -> Explanation:
        """A first run finds the tensors that changed, and a second finds the lines that did it."""
        found = self._run(tracing_instrument("silent", is_compiled=is_compiled))
        if any(IN_PLACE in note for note in found.notes):  # the script caught the error
            caught = self._run(tracing_instrument("error", is_compiled=is_compiled))
            caught.notes = found.notes + caught.notes
            return caught
        changed = [
            (finding.saved.line, finding.saved.operation, finding.tensor)
            for finding in found.findings
            if finding.saved
        ]
        if not changed:
            return found
        located = self._run(tracing_instrument("silent", changed, is_compiled=is_compiled))
        explanation = located if located.findings else found
        explanation.notes = list(dict.fromkeys(found.notes + located.notes))
        if not all(finding.writes for finding in explanation.findings):
            note = "It cannot tell which line changed the values: a second run did not show it."
            explanation.notes.append(note)
        return explanation

    def _run(self, instrument: Instrument) -> Explanation:
        """A run that ends unlike the plain one may have met another fault, so it is not used."""
        try:
            seen = self._side.observe(self._lab, [instrument], fresh=self._fresh)
        except (MachineFault, CannotRunHere) as problem:
            return self._cannot_tell(f"the instrumented run was lost. {problem}")
        reports = self._read_reports(seen)
        row = seen.row(self._plain.row)
        if row.obstacle or row.lack:
            why = f"it could not be run again by itself. {row.obstacle or ''}"
            return self._cannot_tell(why.strip())
        if signature(row) != signature(self._plain.seen):
            how = signature(row) or "no error"
            return self._cannot_tell(f"the instrumented run ended differently, with {how}.")
        redacted = self._lab.redactor.value(_merged(reports).model_dump())
        return Explanation.model_validate(redacted)

    def _read_reports(self, seen: Observation) -> list[_ProcessReport]:
        reports = []
        for name in sorted(seen.files):
            report = _ProcessReport.model_validate_json(seen.files[name])
            self.compiles |= report.compiles
            for path, data in report.sources.items():
                if data:
                    self.sources[path] = bytes.fromhex(data)
            reports.append(report)
        return reports

    def _cannot_tell(self, why: str) -> Explanation:
        return Explanation(notes=[self._lab.redactor.text(f"It cannot tell: {why}")])


def _merged(reports: Sequence[Explanation]) -> Explanation:
    """Processes that run the same code have the same faults, so each is listed once."""
    findings: dict[object, Finding] = {}
    for report in reports:
        for finding in report.findings:
            written_at = frozenset(site.key for site in finding.writes)
            saved_at = finding.saved.key if finding.saved else None
            findings.setdefault(written_at or (saved_at, finding.tensor), finding)
    return Explanation(
        findings=list(findings.values()),
        notes=list(dict.fromkeys(note for report in reports for note in report.notes)),
        saw_backward=any(report.saw_backward for report in reports),
    )


class Explainer:
    """Runs a plan and traces its cells. Cells that fail alike share one explanation."""

    def __init__(self, lab: Lab, recorder: CellRecorder, *, every_cell: bool) -> None:
        """By default it traces each distinct in-place failure once.

        With `every_cell`, it traces each cell that autograd ended or that ran to its end.
        """
        self._lab = lab
        self._recorder = recorder
        self._plan = recorder.plan
        self._every_cell = every_cell
        self._claimed: set[_Failure] = set()
        self._lock = threading.Lock()

    def run(self, schedule: Schedule) -> None:
        run_cells(self._lab, self._recorder, replace(schedule, after_batch=self._explain))
        self._explain(list(self._recorder.cells))  # those that were resumed
        self._lab.release()
        self.share_explanations()

    def share_explanations(self) -> None:
        explanations = self._explanations()
        for planned in self._recorder.cells:
            self._hand_out(explanations, planned)

    def _explain(self, planned_cells: list[PlannedCell]) -> None:
        for planned in planned_cells:
            for cell in filter(self._is_wanted, self._recorder.cells[planned]):
                failure = self._failure(cell)
                if self._claim(failure):
                    self._hand_out({failure: self._trace(planned, cell)}, planned)

    def _trace(self, planned: PlannedCell, cell: Cell) -> Explanation:
        self._lab.progress.step(planned.environment, f"explaining {cell.case} {cell.variant}")
        side = Side.of(self._plan, replace(planned, variant=cell.variant), planned.environment)
        fresh = not side.target.entry.status_from_a_fork  # as the plain run was
        return Tracer(self._lab, ending_of_cells(side, [cell]), fresh=fresh).explain()

    def _hand_out(self, explanations: dict[_Failure, Explanation], planned: PlannedCell) -> None:
        cells = self._recorder.cells[planned]
        waiting = [cell for cell in cells if self._is_wanted(cell) and not cell.explanation]
        for cell in waiting:
            cell.explanation = explanations.get(self._failure(cell))
        if any(cell.explanation for cell in waiting):
            self._recorder.keep(planned, cells)

    def _claim(self, failure: _Failure) -> bool:
        """True for the one thread that is to trace this failure."""
        with self._lock:
            is_new = failure not in self._claimed and failure not in self._explanations()
            self._claimed.add(failure)
        return is_new

    def _explanations(self) -> dict[_Failure, Explanation]:
        finished = list(self._recorder.cells.values())  # a copy, since other threads add to it
        return {
            self._failure(cell): cell.explanation
            for cells in finished
            for cell in cells
            if cell.explanation
        }

    def _is_wanted(self, cell: Cell) -> bool:
        if not self._every_cell:
            return cell.status == "fail" and has_in_place_error(cell)
        if cell.status == "fail":
            return shows_an_autograd_error(cell)
        # Each passing test of a suite would cost a pytest session of its own.
        is_in_a_suite = self._plan.cases[cell.case].target.entry.is_suite
        return cell.status in ("pass", "wrong") and not is_in_a_suite

    def _failure(self, cell: Cell) -> _Failure:
        if self._every_cell:
            return cell.key
        traceback = cell.error.traceback if cell.error else ""
        own_frames = re.findall(r'File "([^<"][^"]*", line \d+)', traceback)
        failure = (cell.case, cell.variant, cell.signature, *own_frames)
        # A script that checks torch's version may reach the error in another way on each release.
        source = self._plan.cases[cell.case].target.source
        if re.search(rb"__version__|\bhasattr\(torch,", source):
            return (*failure, cell.torch)
        return failure
