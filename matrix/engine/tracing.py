"""Runs a target again, instrumented. Its status is already known, and stays as it is."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from matrix.engine.advice import advise
from matrix.engine.ending import Plain, Side
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.signatures import IN_PLACE, shows_an_autograd_error, signature
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab
from matrix.observation import Observation
from matrix.results.explanation import Explanation, Finding

_SLOWDOWN = 10
"""An instrumented run may take this many times as long as the plain one did, whatever the cell's limit."""
SavedTensor = tuple[int, str, str]
"""The line and the operation that saved it, and its shape."""
LookFor = Literal["error", "silent"]


def tracer(
    look_for: LookFor, follow: Sequence[SavedTensor] = (), *, is_compiled: bool = False
) -> Instrument:
    """Looks for the cause of autograd's error, or for writes that it misses. Locates those to `follow`."""
    variables = (
        {} if is_compiled else {"TORCHDYNAMO_DISABLE": "1"}
    )  # compiled code hides its operations
    options = {"look_for": look_for, "follow": follow, "is_compiled": is_compiled}
    return Instrument("explain", options, variables, in_children=True)


class _Report(Explanation):
    """Of one process."""

    sources: dict[str, str] = Field(default_factory=dict)
    compiles: bool = False


class Watch:
    def __init__(self, lab: Lab, side: Side, plain: Plain, *, fresh: bool) -> None:
        self.sources: dict[str, bytes] = {}
        """The installed files that its findings name, by their path in site-packages."""
        self.compiles = False
        """Whether the code has called torch.compile."""
        seconds = max(side.target.conditions.seconds, _SLOWDOWN * (plain.seen.seconds or 0))
        self._target = side.target.under(timeout=seconds)
        self._side = side
        self._plain = plain
        self._lab = lab
        self._fresh = fresh

    def explain(self) -> Explanation:
        """Explains the error of autograd's that the plain run ended in, or else looks for silent writes."""
        explanation = (
            self._cause_of_error()
            if shows_an_autograd_error(self._plain.seen)
            else self._silent_writes()
        )
        explanation.torch = self._plain.torch
        for finding in explanation.findings:
            finding.advice = advise(finding, explanation.torch)
        return explanation

    def _cause_of_error(self) -> Explanation:
        explanation = self._run(tracer("error"))
        if not explanation.findings and self.compiles:
            explanation = self._run(tracer("error", is_compiled=True))
        if not explanation.findings and not explanation.notes:
            explanation.notes.append(
                "It cannot tell: the error came from no call that it could watch."
            )
        return explanation

    def _silent_writes(self) -> Explanation:
        uncompiled = self._silent_writes_of_one_kind(is_compiled=False)
        if uncompiled.findings or not self.compiles:
            return uncompiled
        return self._silent_writes_of_one_kind(is_compiled=True)

    def _silent_writes_of_one_kind(self, *, is_compiled: bool) -> Explanation:
        found = self._run(tracer("silent", is_compiled=is_compiled))
        if any(IN_PLACE in note for note in found.notes):  # the script caught the error
            caught = self._run(tracer("error", is_compiled=is_compiled))
            caught.notes = found.notes + caught.notes
            return caught
        changed = [
            (each.saved.line, each.saved.operation, each.tensor)
            for each in found.findings
            if each.saved
        ]
        if not changed:
            return found
        located = self._run(tracer("silent", follow=changed, is_compiled=is_compiled))
        explanation = located if located.findings else found
        explanation.notes = list(dict.fromkeys(found.notes + located.notes))
        if not all(finding.writes for finding in explanation.findings):
            explanation.notes.append(
                "It cannot tell which line changed the values: a second run did not show it."
            )
        return explanation

    def _run(self, instrument: Instrument) -> Explanation:
        """What a run that ends differently has seen may be another story, and is not used."""
        side = self._side
        try:
            seen = self._lab.observe(
                self._target, side.environment, side.device, [instrument], fresh=self._fresh
            )
        except (MachineFault, CannotRunHere) as problem:
            return self._cannot_tell(f"the instrumented run was lost. {problem}")
        reports = self._reports(seen)
        row = seen.row(self._plain.row)
        if row.obstacle or row.lack:
            return self._cannot_tell(
                f"it could not be run again by itself. {row.obstacle or ''}".strip()
            )
        if signature(row) != signature(self._plain.seen):
            return self._cannot_tell(
                f"the instrumented run ended differently, with {signature(row) or 'no error'}."
            )
        return Explanation.model_validate(self._lab.redactor.value(_merged(reports).model_dump()))

    def _reports(self, seen: Observation) -> list[_Report]:
        reports = [_Report.model_validate_json(seen.files[name]) for name in sorted(seen.files)]
        for report in reports:
            self.compiles |= report.compiles
            self.sources |= {
                name: bytes.fromhex(data) for name, data in report.sources.items() if data
            }
        return reports

    def _cannot_tell(self, why: str) -> Explanation:
        return Explanation(notes=[self._lab.redactor.text(f"It cannot tell: {why}")])


def _merged(reports: Sequence[Explanation]) -> Explanation:
    """Processes that run the same code have the same faults."""
    findings: dict[object, Finding] = {}
    for finding in (each for report in reports for each in report.findings):
        lines = frozenset((site.file, site.line) for site in finding.writes)
        findings.setdefault(lines or (finding.saved and finding.saved.key, finding.tensor), finding)
    notes = dict.fromkeys(note for report in reports for note in report.notes)
    saw_backward = any(report.saw_backward for report in reports)
    return Explanation(
        findings=list(findings.values()), notes=list(notes), saw_backward=saw_backward
    )
