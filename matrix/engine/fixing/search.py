"""Mends one fault after another.

An edit stays if its fault is gone, and if the training is still that of the reference.
"""

import re
from collections import Counter
from collections.abc import Sequence

from matrix.engine.fixing.edits.candidates import Candidates
from matrix.engine.fixing.edits.code import Edit
from matrix.engine.fixing.reference import Reference, ReferenceFinder
from matrix.engine.fixing.result import Evidence, Mend
from matrix.engine.fixing.trials import Trial, Trials
from matrix.results.explanation import Finding, SourceLine
from matrix.targets.patch import Location, Patch

_MOST_EDITS = 30


class EditSearch:
    def __init__(
        self,
        trials: Trials,
        references: ReferenceFinder,
        reference: Reference | None,
        broken: Trial,
        findings: Sequence[Finding],
    ) -> None:
        self.run = broken
        """The run with all the edits so far."""
        self.findings = findings
        """The faults that are left."""
        self.mends: list[Mend] = []
        self._tried = 0
        """How many edits it has tried for the first of those faults."""
        self._trials = trials
        self._references = references
        self._reference = reference

    def mend_all(self) -> None:
        while self.findings and len(self.mends) < _MOST_EDITS:
            if not self._mend_the_first():
                return
            if self.findings and self.mends[-1].changes_training:
                # Further edits must keep the new training.
                self._reference = self._references.find(self.run, self.findings)

    def why_stuck(self) -> str:
        if len(self.mends) >= _MOST_EDITS:
            return f"It stopped after {_MOST_EDITS} edits. Apply these, and run it again."
        writes = self.findings[0].writes
        if writes and writes[0].kind in ("hidden", "buffer"):
            return (
                "torch itself makes this write, inside the call, and no edit of your code that it "
                "knows avoids it."
            )
        if not self._tried:
            return "It knows no edit for that line, or cannot edit its file."
        edits = "one edit there. That" if self._tried == 1 else f"{self._tried} edits there. Each"
        return f"It tried {edits} left the fault, failed, or changed the training."

    def _mend_the_first(self) -> bool:
        side, patch = self.run.side, self.run.patch

        def text_of(line: SourceLine) -> str | None:
            file = patch.current(_location_of(line, patch))
            return file.code if file else None

        self._tried = 0
        for edit in Candidates(text_of).for_the_first(self.findings):
            self._tried += 1
            self._trials.step(side, f"trying: {edit.what}")
            run = self._trials.run(side, _with_edit(patch, edit))
            left = self._faults_left(run, edit)
            if left is not None:
                self.mends.append(Mend(self.findings[0], edit.what, edit.changes_training))
                self.run = run
                self.findings = left
                return True
        return False

    def _faults_left(self, run: Trial, edit: Edit) -> Sequence[Finding] | None:
        """None if the edit is no good."""
        reference = self._reference
        can_be_traced = run.has_autograd_error or run.ran_to_its_end
        if not can_be_traced and not self._gets_as_far_as_it_can(run):
            return None
        if run.ran_to_its_end and reference and reference.is_equalled_by(run):
            return []
        left = self._trials.explain(run).findings if can_be_traced else []
        if run.has_autograd_error and not left:
            return None
        if not _first_has_gone(self.findings, left):
            return None
        if reference is None:
            return left
        is_lenient = bool(left) or reference.side != run.side
        if run.ran_to_its_end and not left:
            evidence = reference.prove(run.patch, is_lenient=is_lenient)
        else:
            evidence = reference.compare(run.patch, is_lenient=is_lenient)
        return left if _is_sound(evidence, edit, self.findings[0]) else None

    def _gets_as_far_as_it_can(self, run: Trial) -> bool:
        """The run may be too long, or have another kind of error that the reference has too."""
        if run.has_timed_out:
            return True
        if self._reference is None or run.obstacle:
            return False
        return run.failures == self._reference.run.failures


def _with_edit(patch: Patch, edit: Edit) -> Patch:
    location = _location_of(edit.file, patch)
    file = patch.current(location)
    assert file
    return patch.plus(location, file.with_code(edit.code))


def _location_of(line: SourceLine, patch: Patch) -> Location:
    if line.package:
        return Location(line.short_file, f"{line.package} {line.version}".strip())
    return patch.files.named(line.file)


def _is_sound(evidence: Evidence, edit: Edit, fault: Finding) -> bool:
    if edit.cuts_history:
        # Such an edit must leave the first iteration as it was, and no weight untrained.
        return all(
            each.backwards >= fault.backwards and not each.is_one_sided
            for each in evidence.deviations
        )
    return not evidence.deviations or bool(edit.changes_training)


def _first_has_gone(before: Sequence[Finding], after: Sequence[Finding]) -> bool:
    """A write that has only become silent has not gone."""
    fault = _identity(before[0])
    return Counter(map(_identity, after))[fault] < Counter(map(_identity, before))[fault]


def _identity(finding: Finding) -> tuple[object, ...]:
    """An edit moves lines and may add a copy to one, so a line is known by its text without it."""
    lines = []
    for site in filter(None, (finding.saved, *finding.writes)):
        text = re.sub(r"\.clone\(\)|\.detach\(\)|[()]", "", site.source)
        lines.append((text, site.operation, site.module))
    fault = (finding.error, finding.tensor, finding.operand, finding.backwards)
    return (*fault, *dict.fromkeys(lines))
