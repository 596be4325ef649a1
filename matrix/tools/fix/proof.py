"""Gives a patch its verdict, whoever wrote it."""

from collections.abc import Sequence

from matrix.results.explanation import Finding
from matrix.targets.patch import Patch
from matrix.tools.fix import wording
from matrix.tools.fix.other_releases import OtherReleases
from matrix.tools.fix.reference import Reference
from matrix.tools.fix.releases import Releases
from matrix.tools.fix.result import Evidence, Fix, Verdict
from matrix.tools.fix.trials import Run, Trials


class Proof:
    def __init__(
        self, trials: Trials, releases: Releases, broken: Run, reference: Reference | None
    ) -> None:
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
                OtherReleases(self._trials, self._releases, self._broken, self._reference).check(
                    fix, run, faults
                )
        return fix

    def _note_failure(self, fix: Fix, run: Run) -> None:
        fix.verdict, fix.headline = (
            "fails",
            f"on {run.torch} the patched code ends with {run.failure}.",
        )
        if run.refused_row is not None:
            fix.left = self._trials.explain(run).findings
        elif self._reference and self._reference.run.ending.failures == run.ending.failures:
            fix.notes.append(
                "The reference comes to that error too, so it has waited behind autograd's."
            )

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
            fix.checks += [wording.reference(reference, run.torch), *wording.extent(evidence)]
            fix.notes += wording.remarks(evidence)
            if reference.has_crashed:
                evidence.deviations = []  # all that comes after its end would be one
                doubts.append(_about_the_crash(reference, run))
            else:
                doubts += _doubts_about(reference, evidence, faults)
            if evidence.deviations and can_prove:
                return (
                    "differs",
                    "the patched code runs, and trains otherwise than the original means to.",
                )
            is_settled = evidence.is_exact and reference.run.side == run.side
        if run.ran_to_its_end and not is_settled:
            silent = self._trials.explain(run)
            if any(finding.silent for finding in silent.findings):
                fix.left = silent.findings
                return (
                    "differs",
                    f"on {run.torch} the patched code runs, and a silent write alters a gradient.",
                )
            doubts += silent.notes
            fix.checks += [] if silent.notes else [f"On {run.torch} it makes no silent write."]
        if run.ending.has_timed_out:
            doubts.append(
                "The plain run went past --timeout. Give the code a shorter run, or raise the limit."
            )
        elif not run.passes:
            return "fails", f"on {run.torch} the patched code ends with {run.failure}."
        fix.notes += dict.fromkeys(doubts)
        if doubts or reference is None:
            return "unknown", "the patch cannot be proved."
        return (
            "proved",
            f"on {run.torch} the patched code passes, and trains on the gradients that the original means.",
        )

    def _compared(self, reference: Reference, run: Run) -> Evidence:
        self._trials.lab.progress.step(
            reference.run.side.environment.id, "comparing with the reference"
        )
        compare = reference.prove if run.ran_to_its_end else reference.compare
        return compare(run.patch, is_lenient=_needs_help(reference, run))


def _needs_help(reference: Reference, run: Run) -> bool:
    """A newer release may refuse writes that the failing one has no need to."""
    return reference.run.side != run.side and reference.basis == "copies"


def _about_the_crash(reference: Reference, run: Run) -> str:
    crash = f"ends with {reference.run.failure}, on {reference.run.torch}."
    if run.ran_to_its_end and reference.crashes_after_training_alike(
        run.patch, is_lenient=_needs_help(reference, run)
    ):
        return f"The training ends alike. After it, the reference {crash}"
    return f"The reference itself {crash}"


def _doubts_about(reference: Reference, evidence: Evidence, faults: Sequence[Finding]) -> list[str]:
    doubts = list(evidence.doubts)
    if evidence.ending and evidence.ending.failures and not reference.bound:
        doubts.append(
            f"Beside the reference, it ends with {next(iter(evidence.ending.failures.values()))}."
        )
    if not evidence.gradients:
        doubts.append("The run has no gradient to compare, so it proves nothing.")
    elif reference.bound and evidence.backwards <= max(
        (fault.backwards for fault in faults), default=0
    ):
        doubts.append("The comparison stopped before the fault. Raise --max-steps or --max-disk.")
    return doubts
