"""Mends one fault after another. An edit stays if its fault is gone and the training is still the reference's."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from matrix.results.explanation import Finding, SourceLine
from matrix.targets.patch import Location, Patch
from matrix.tools.fix.edits.candidates import Candidates
from matrix.tools.fix.edits.code import Edit
from matrix.tools.fix.reference import Reference
from matrix.tools.fix.references import References
from matrix.tools.fix.result import Evidence, Mend
from matrix.tools.fix.trials import Run, Trials

MOST_EDITS = 30


@dataclass
class SoFar:
    run: Run
    findings: Sequence[Finding]
    """Those that are left."""
    mends: list[Mend] = field(default_factory=list)
    tried: int = 0
    """Edits, for the first of those findings."""


class EditSearch:
    def __init__(self, trials: Trials, references: References, reference: Reference | None) -> None:
        self._trials = trials
        self._references = references
        self._reference = reference

    def mend(self, broken: Run, findings: Sequence[Finding]) -> SoFar:
        state = SoFar(broken, findings)
        while state.findings and len(state.mends) < MOST_EDITS and self._mend_one(state):
            if (
                state.findings and state.mends[-1].changes_training
            ):  # further edits must keep the new training
                self._reference = self._references.for_run(state.run, state.findings)
        return state

    def _mend_one(self, state: SoFar) -> bool:
        patch = state.run.patch

        def text_of(line: SourceLine) -> str | None:
            file = patch.current(_location_of(line, patch))
            return file.code if file else None

        state.tried = 0
        for edit in Candidates(text_of).for_the_first(state.findings):
            state.tried += 1
            self._trials.lab.progress.step(state.run.side.environment.id, f"trying: {edit.what}")
            run = self._trials.run(state.run.side, _with(patch, edit))
            left = self._faults_left(run, edit, state.findings)
            if left is not None:
                state.mends.append(Mend(state.findings[0], edit.what, edit.changes_training))
                state.run, state.findings = run, left
                return True
        return False

    def _faults_left(
        self, run: Run, edit: Edit, before: Sequence[Finding]
    ) -> Sequence[Finding] | None:
        """None if the edit is no good."""
        is_refused = run.refused_row is not None
        if not (is_refused or run.ran_to_its_end or self._gets_as_far_as_it_can(run)):
            return None
        reference = self._reference
        if (
            run.ran_to_its_end
            and reference
            and reference.run.side == run.side
            and reference.prove(run.patch).is_exact
        ):
            return []
        after = self._trials.explain(run).findings if is_refused or run.ran_to_its_end else []
        if (is_refused and not after) or not _has_gone(before, after):
            return None
        if reference is None:
            return after
        is_lenient = bool(after) or reference.run.side != run.side
        compare = reference.prove if run.ran_to_its_end and not after else reference.compare
        evidence = compare(run.patch, is_lenient=is_lenient)
        return after if _is_sound(evidence, edit, before[0]) else None

    def _gets_as_far_as_it_can(self, run: Run) -> bool:
        """The run may be too long, or have an error of another kind that the reference comes to as well."""
        reference = self._reference
        has_the_same_end = (
            reference is not None and run.ending.failures == reference.run.ending.failures
        )
        return run.ending.has_timed_out or (has_the_same_end and not run.ending.obstacle)


def _with(patch: Patch, edit: Edit) -> Patch:
    location = _location_of(edit.file, patch)
    file = patch.current(location)
    assert file
    return patch.plus(location, file.with_code(edit.code))


def _is_sound(evidence: Evidence, edit: Edit, fault: Finding) -> bool:
    if edit.cuts_history:  # which must leave the first iteration as it was, and no weight untrained
        return all(
            each.backwards >= fault.backwards and not each.is_one_sided
            for each in evidence.deviations
        )
    return not evidence.deviations or bool(edit.changes_training)


def _has_gone(before: Sequence[Finding], after: Sequence[Finding]) -> bool:
    """A write that has only become silent has not."""
    fault = _identity(before[0])
    return Counter(map(_identity, after))[fault] < Counter(map(_identity, before))[fault]


def _identity(finding: Finding) -> tuple[object, ...]:
    """An edit moves lines, and may add a copy to one, so they go by their text without that."""
    sites = [site for site in (finding.saved, *finding.writes) if site]
    texts = [
        (re.sub(r"\.clone\(\)|\.detach\(\)|[()]", "", site.source), site.operation, site.module)
        for site in sites
    ]
    return (
        finding.error,
        finding.tensor,
        finding.operand,
        finding.backwards,
        *dict.fromkeys(texts),
    )


def _location_of(line: SourceLine, patch: Patch) -> Location:
    if line.package:
        return Location(line.short_file, f"{line.package} {line.version}".strip())
    return patch.files.named(line.file)
