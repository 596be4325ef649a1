"""Runs a cell again, instrumented. Its status is already known, and stays as it is."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.signatures import IN_PLACE, has_in_place_error, signature
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab
from matrix.plan.cells import Plan, PlannedCell
from matrix.results.explanation import Explanation
from matrix.results.record import Cell
from matrix.tools.explain.advice import advise

_SLOWDOWN = 10
"""An instrumented run may take this many times as long as the plain one did, whatever the cell's limit."""
SavedTensor = tuple[int, str, str]
"""The line and the operation that saved it, and its shape."""


def tracer(look_for: Literal["error", "silent"], follow: Sequence[SavedTensor] = ()) -> Instrument:
    """Looks for the cause of autograd's in-place error, or for writes that it misses. Locates those to `follow`."""
    eager = {"TORCHDYNAMO_DISABLE": "1"}  # compiled code would hide its operations
    return Instrument("explain", {"look_for": look_for, "follow": follow}, eager)


class Watch:
    def __init__(self, lab: Lab, plan: Plan, planned: PlannedCell, plain: Cell) -> None:
        target = plan.target_for(replace(planned, variant=plain.variant))
        self._target = target.under(timeout=max(target.conditions.seconds, _SLOWDOWN * (plain.seconds or 0)))
        self._environment = plan.environments[planned.environment]
        self._device = planned.where
        self._plain = plain
        self._lab = lab

    def explain(self) -> Explanation:
        """Explains the in-place error that the plain run ended in, or else looks for silent writes."""
        explanation = self._cause_of_error() if has_in_place_error(self._plain) else self._silent_writes()
        explanation.torch = self._plain.torch or ""
        for finding in explanation.findings:
            finding.advice = advise(finding, explanation.torch)
        return explanation

    def _cause_of_error(self) -> Explanation:
        explanation = self._run(tracer("error"))
        if not explanation.findings and not explanation.notes:
            explanation.notes.append("It cannot tell: the error came from no backward call that it could watch.")
        return explanation

    def _silent_writes(self) -> Explanation:
        found = self._run(tracer("silent"))
        if any(IN_PLACE in note for note in found.notes):  # the script caught the error
            caught = self._run(tracer("error"))
            caught.notes = found.notes + caught.notes
            return caught
        changed = [(each.saved.line, each.saved.operation, each.tensor) for each in found.findings if each.saved]
        if not changed:
            return found
        located = self._run(tracer("silent", follow=changed))
        explanation = located if located.findings else found
        explanation.notes = list(dict.fromkeys(found.notes + located.notes))
        if not all(finding.writes for finding in explanation.findings):
            explanation.notes.append("It cannot tell which line changed the values: a second run did not show it.")
        return explanation

    def _run(self, instrument: Instrument) -> Explanation:
        """What a run that ends differently has seen may be another story, and is not used."""
        fresh = not self._target.entry.status_from_a_fork  # as the plain run was
        try:
            seen = self._lab.observe(self._target, self._environment, self._device, [instrument], fresh=fresh)
        except (MachineFault, CannotRunHere) as problem:
            return self._cannot_tell(f"the instrumented run was lost. {problem}")
        row = seen.row(self._plain.variant)
        if row.obstacle or row.lack:
            return self._cannot_tell(f"it could not be run again by itself. {row.obstacle or ''}".strip())
        if signature(row) != signature(self._plain):
            return self._cannot_tell(f"the instrumented run ended differently, with {signature(row) or 'no error'}.")
        found = json.loads(seen.files.get("explanation.json", b"{}"))
        explanation = Explanation.model_validate(self._lab.redactor.value(found))
        if len(seen.torch_processes) > 1 and not explanation.findings:
            return self._cannot_tell("the command runs torch in several processes, and it has the word of only one.")
        return explanation

    def _cannot_tell(self, why: str) -> Explanation:
        return Explanation(notes=[self._lab.redactor.text(f"It cannot tell: {why}")])
