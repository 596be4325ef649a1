"""Gives a patch its verdict, whoever wrote it."""

from collections.abc import Sequence

from matrix.errors import CannotRunHere, MachineFault
from matrix.results.explanation import Finding
from matrix.tools.fix import wording
from matrix.tools.fix.patch import Patch
from matrix.tools.fix.reference import Reference
from matrix.tools.fix.releases import Releases
from matrix.tools.fix.result import Evidence, Fix, Verdict
from matrix.tools.fix.trials import Run, Trials
from matrix.tools.sides import Side


class Proof:
    def __init__(self, trials: Trials, releases: Releases, broken: Run, reference: Reference | None) -> None:
        self._trials = trials
        self._releases = releases
        self._broken = broken
        self._reference = reference

    def judge(self, patch: Patch, faults: Sequence[Finding], obstacles: Sequence[str]) -> Fix:
        """`obstacles` say why there is no reference that can prove, if there is none."""
        side = self._broken.side
        self._trials.lab.progress.step(side.environment.id, "running the patched code plainly")
        run = self._trials.run(side, patch, fresh=True)
        fix = Fix("unknown", "", patch)
        if run.ending.obstacle and not run.ending.has_timed_out:
            fix.headline = f"the patched code gives no result on {run.torch}: {run.failure}"
        elif not run.ran_to_its_end and not run.ending.has_timed_out:
            self._note_failure(fix, run)
        else:
            fix.verdict, fix.headline = self._of_the_training(fix, run, faults, obstacles)
            if run.passes and not fix.left:
                self._check_other_releases(fix, run, faults)
        return fix

    def _note_failure(self, fix: Fix, run: Run) -> None:
        fix.verdict, fix.headline = "fails", f"on {run.torch} the patched code ends with {run.failure}."
        if run.refused_row is not None:
            fix.left = self._trials.explain(run).findings
        elif self._reference and self._reference.run.ending.failures == run.ending.failures:
            fix.notes.append("The reference comes to that error too, so it has waited behind autograd's.")

    def _of_the_training(
        self, fix: Fix, run: Run, faults: Sequence[Finding], obstacles: Sequence[str]
    ) -> tuple[Verdict, str]:
        reference = self._reference
        if run.passes:
            fix.checks.append(f"A plain run passes on {run.torch}.")
        can_prove = reference is not None and reference.basis != "kept graphs"
        doubts = [] if can_prove else list(obstacles)
        is_settled = False
        if reference:
            evidence = fix.evidence = self._compared(reference, run)
            fix.checks += [wording.reference(reference, run.torch), wording.extent(evidence)]
            if _ends_early(reference):
                evidence.deviations = []  # all that comes after its end would be one
            doubts += _doubts_about(reference, evidence, faults)
            if evidence.deviations and can_prove:
                return "differs", "the patched code runs, and trains otherwise than the original means to."
            is_settled = evidence.is_exact and reference.run.side == run.side
        if run.ran_to_its_end and not is_settled:
            silent = self._trials.explain(run)
            if any(finding.silent for finding in silent.findings):
                fix.left = silent.findings
                return "differs", f"on {run.torch} the patched code runs, and a silent write alters a gradient."
            doubts += silent.notes
            fix.checks += [] if silent.notes else [f"On {run.torch} it makes no silent write."]
        if run.ending.has_timed_out:
            doubts.append("The plain run went past --timeout. Give the code a shorter run, or raise the limit.")
        elif not run.passes:
            return "fails", f"on {run.torch} the patched code ends with {run.failure}."
        fix.notes += dict.fromkeys(doubts)
        if doubts or reference is None:
            return "unknown", "the patch cannot be proved."
        fix.verified_on = list(dict.fromkeys([run.torch, reference.run.torch]))
        return "proved", f"on {run.torch} the patched code passes, and trains on the gradients that the original means."

    def _compared(self, reference: Reference, run: Run) -> Evidence:
        """A newer release may refuse writes that the failing one has no need to."""
        self._trials.lab.progress.step(reference.run.side.environment.id, "comparing with the reference")
        return reference.compare(run.patch, is_lenient=reference.run.side != run.side and reference.basis == "copies")

    def _check_other_releases(self, fix: Fix, run: Run, faults: Sequence[Finding]) -> None:
        """Each that was named, and the last good one."""
        sides = [side for side in self._releases.named if side != run.side]
        last_good = None
        if not self._broken.passes:
            last_good = next(self._releases.that_pass(self._trials, self._broken, faults), None)
            if last_good is None:
                fix.checks.append("The original passes on no older release that it tried. Name one with --torch.")
            elif last_good.side not in sides:
                sides.append(last_good.side)
        for side in sides:
            name = f"{side.name}, where the original passes" if last_good and side == last_good.side else side.name
            fix.checks.append(f"On {name}, {self._outcome_on(side, fix)}")

    def _outcome_on(self, side: Side, fix: Fix) -> str:
        assert fix.patch
        self._trials.lab.progress.step(side.environment.id, "running the patched code")
        try:
            run = self._trials.run(side, fix.patch, fresh=True)
        except (MachineFault, CannotRunHere) as problem:
            return f"it could not be run: {self._trials.lab.redactor.text(str(problem))}"
        if run.ending.obstacle:
            return f"it could not be run: {run.failure}"
        silent = self._trials.explain(run) if run.passes else None
        if silent and not silent.findings:
            if fix.verdict == "proved" and not silent.notes and run.torch not in fix.verified_on:
                fix.verified_on.append(run.torch)
            return " ".join(["it passes.", *silent.notes]) if silent.notes else "it passes, with no silent write."
        outcome = (
            f"a silent write is left: {wording.fault(silent.findings[0])}" if silent else f"it ends with {run.failure}."
        )
        fix.caveat = f"{fix.caveat} It is not right on {run.torch}.".strip()
        fix.verified_on = [each for each in fix.verified_on if each != run.torch]
        return outcome


def _ends_early(reference: Reference) -> bool:
    return not reference.run.passes and not reference.bound


def _doubts_about(reference: Reference, evidence: Evidence, faults: Sequence[Finding]) -> list[str]:
    if _ends_early(reference):
        return [f"The reference itself ends with {reference.run.failure}, on {reference.run.torch}."]
    doubts = list(evidence.doubts)
    if evidence.ending and evidence.ending.failures and not reference.bound:
        doubts.append(f"Beside the reference, it ends with {next(iter(evidence.ending.failures.values()))}.")
    if not evidence.gradients:
        doubts.append("The run has no gradient to compare, so it proves nothing.")
    elif reference.bound and evidence.backwards <= max((fault.backwards for fault in faults), default=0):
        doubts.append("The comparison stopped before the fault. Raise --max-steps or --max-disk.")
    return doubts
