"""Finds the fault, gets a patch for it, and has that judged."""

from collections.abc import Sequence
from pathlib import Path

from matrix.engine.comparison.lock_step import Rules
from matrix.judge.signatures import shows_an_autograd_error
from matrix.lab.lab import Lab
from matrix.results.explanation import Explanation, Finding
from matrix.targets.patch import Files, Patch
from matrix.tools.fix.given import Given
from matrix.tools.fix.known import add_known_changes
from matrix.tools.fix.proof import Proof
from matrix.tools.fix.references import References
from matrix.tools.fix.releases import Releases
from matrix.tools.fix.result import Fix
from matrix.tools.fix.search import MOST_EDITS, EditSearch, SoFar
from matrix.tools.fix.trials import Run, Trials


class Fixer:
    def __init__(
        self, lab: Lab, releases: Releases, files: Files, rules: Rules, folder: Path
    ) -> None:
        self._trials = Trials(lab)
        self._releases = releases
        self._references = References(self._trials, releases, rules, folder)
        self._unpatched = Patch(files)

    def check(self, given: Given) -> Fix:
        broken, explanation = self._first_with_a_fault()
        patch = given.patch(self._unpatched.files)
        reference = (
            None
            if broken.ending.obstacle
            else self._references.for_run(broken, explanation.findings)
        )
        obstacles = (
            [f"The original gives no result: {broken.failure}"] if broken.ending.obstacle else []
        )
        proof = Proof(self._trials, self._releases, broken, reference)
        fix = self._noted(
            proof.judge(patch, explanation.findings, obstacles or self._references.obstacles)
        )
        add_known_changes(fix, broken, explanation.findings, self._trials, self._releases)
        return fix

    def mend(self) -> Fix:
        broken, explanation = self._first_with_a_fault()
        fix = self._mended(broken, explanation)
        add_known_changes(fix, broken, explanation.findings, self._trials, self._releases)
        return fix

    def _mended(self, broken: Run, explanation: Explanation) -> Fix:
        findings = explanation.findings
        if not findings:
            return self._without_a_fault(broken, explanation)
        reference = self._references.for_run(broken, findings)
        obstacles = list(self._references.obstacles)
        if (
            broken.passes
            and reference
            and reference.run.side == broken.side
            and reference.prove(broken.patch).is_exact
        ):
            return Fix(
                "nothing",
                f"on {broken.torch} a silent write alters no gradient that is used.",
                left=findings,
            )
        state = EditSearch(self._trials, self._references, reference).mend(broken, findings)
        if not state.mends:
            return Fix(
                "unknown",
                "it found no patch.",
                left=findings,
                notes=[_why_stuck(state), *explanation.notes],
            )
        faults = [mend.finding for mend in state.mends]
        fix = Proof(self._trials, self._releases, broken, reference).judge(
            state.run.patch, faults, obstacles
        )
        fix.mends = state.mends
        if state.findings and fix.verdict != "proved":
            fix.left = list(state.findings)
            fix.notes.append(_why_stuck(state))
        return self._noted(fix)

    def _first_with_a_fault(self) -> tuple[Run, Explanation]:
        """Among the environments that were named. With none, the one that says the least against a false all-clear."""
        outcomes = []
        for side in self._releases.named:
            self._trials.lab.progress.step(side.environment.id, "running the original")
            run = self._without_other_failures(self._trials.run(side, self._unpatched, fresh=True))
            is_worth_a_look = run.refused_row is not None or run.ran_to_its_end
            self._trials.lab.progress.step(side.environment.id, "looking for the fault")
            explanation = self._trials.explain(run) if is_worth_a_look else Explanation()
            if explanation.findings:
                return run, explanation
            outcomes.append((run, explanation))
        return min(outcomes, key=lambda outcome: (outcome[0].passes, not outcome[1].notes))

    def _without_other_failures(self, run: Run) -> Run:
        if run.refused_row is None:
            return run
        rows = run.ending.rows
        others = {
            row: how
            for row, how in run.ending.failures.items()
            if not shows_an_autograd_error(rows[row])
        }
        self._trials.failing_anyway = others
        return Run(run.side, run.patch, self._trials.without_those_failing_anyway(run.ending))

    def _without_a_fault(self, run: Run, explanation: Explanation) -> Fix:
        if run.ending.obstacle:
            return Fix("unknown", f"the code gives no result on {run.torch}: {run.failure}")
        if not run.passes and run.refused_row is None:
            note = "`fix` mends autograd's errors and silent writes. `bisect` finds the release behind any failure."
            return Fix("unknown", f"on {run.torch} the code ends with {run.failure}.", notes=[note])
        if not run.passes or explanation.notes:
            return Fix(
                "unknown",
                f"it cannot tell where the fault is on {run.torch}, if any.",
                notes=explanation.notes,
            )
        seen = "makes no silent write" if explanation.saw_backward else "never goes backward"
        names = ", ".join(side.name for side in self._releases.named)
        return Fix("nothing", f"on {names} the code passes, and {seen}.")

    def _noted(self, fix: Fix) -> Fix:
        if names := list(self._trials.failing_anyway):
            fix.notes.append(
                f"Left aside, since they fail for other reasons with no patch too: {', '.join(names)}."
            )
        return fix


def _why_stuck(state: SoFar) -> str:
    if len(state.mends) >= MOST_EDITS:
        return f"It stopped after {MOST_EDITS} edits. Apply these, and run it again."
    if _is_torchs_own(state.findings):
        return "torch itself makes this write, inside the call, and no edit of your code that it knows avoids it."
    if not state.tried:
        return "It knows no edit for that line, or cannot edit its file."
    edits = f"{state.tried} edits there. Each" if state.tried > 1 else "one edit there. That"
    return f"It tried {edits} left the fault, failed, or changed the training."


def _is_torchs_own(findings: Sequence[Finding]) -> bool:
    return any(write.kind in ("hidden", "buffer") for write in findings[0].writes[:1])
