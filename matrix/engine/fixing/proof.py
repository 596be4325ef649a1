"""Gives a patch its verdict, whoever wrote it: first on the failing release, then on the others."""

from collections.abc import Sequence
from typing import NamedTuple

from matrix.engine.advice import describe_fault
from matrix.engine.comparison.witness import Testimony
from matrix.engine.ending import Side
from matrix.engine.fixing import wording
from matrix.engine.fixing.reference import Reference, can_copy_saved_tensors
from matrix.engine.fixing.result import Evidence, Fix, FixVerdict
from matrix.engine.fixing.trials import Trial, Trials
from matrix.errors import CannotRunHere, MachineFault
from matrix.results.explanation import Finding
from matrix.targets.patch import Patch


class _Check(NamedTuple):
    """What one further release says about a patch."""

    sentence: str
    """It follows the name of the release."""
    verdict: FixVerdict | None = None
    """None if the release says nothing about the patch."""
    torch: str = ""


class Proof:
    def __init__(self, trials: Trials, broken: Trial, reference: Reference | None) -> None:
        self._trials = trials
        self._broken = broken
        self._reference = reference

    def judge(self, patch: Patch, faults: Sequence[Finding], obstacles: Sequence[str]) -> Fix:
        """`obstacles` say why there is no reference that can prove it, if there is none."""
        side = self._broken.side
        self._trials.step(side, "running the patched code plainly")
        run = self._trials.run(side, patch, fresh=True)
        fix = Fix("unknown", "", patch)
        if run.ran_to_its_end or run.has_timed_out:
            fix.verdict, fix.headline = self._judge_the_training(fix, run, faults, obstacles)
            if run.passes and not fix.left:
                _OtherReleases(self._trials, self._broken, self._reference, fix).check(run, faults)
        elif run.obstacle:
            fix.headline = f"the patched code gives no result on {run.torch}: {run.problem}"
        else:
            self._note_the_failure(fix, run)
        return fix

    def _note_the_failure(self, fix: Fix, run: Trial) -> None:
        fix.verdict = "fails"
        fix.headline = f"on {run.torch} the patched code {run.outcome}"
        if run.has_autograd_error:
            fix.left = self._trials.explain(run).findings
        elif self._reference and self._reference.run.failures == run.failures:
            fix.notes.append(
                "The reference ends with that error too, so the patch did not cause it. "
                "Autograd's error came first, and hid it."
            )

    def _judge_the_training(
        self, fix: Fix, run: Trial, faults: Sequence[Finding], obstacles: Sequence[str]
    ) -> tuple[FixVerdict, str]:
        reference = self._reference
        if run.passes:
            fix.checks.append(f"A plain run passes on {run.torch}.")
        can_prove = reference is not None and reference.basis != "kept graphs"
        doubts = [] if can_prove else list(obstacles)
        is_settled = False
        if reference:
            evidence = self._compare(fix, reference, run)
            if reference.has_crashed:
                evidence.deviations = []  # all that comes after its end would be one
                doubts.append(_about_the_crash(reference, run))
            else:
                doubts += _doubts_about(reference, evidence, faults)
            if evidence.deviations and can_prove:
                return "differs", (
                    "the patched code runs, and trains otherwise than the original means to."
                )
            is_settled = evidence.is_exact and reference.side == run.side
        if run.ran_to_its_end and not is_settled:
            silent = self._trials.explain(run)
            if any(finding.silent for finding in silent.findings):
                fix.left = silent.findings
                return "differs", (
                    f"on {run.torch} the patched code runs, and a silent write alters a gradient."
                )
            doubts += silent.notes
            if not silent.notes:
                fix.checks.append(f"On {run.torch} it makes no silent write.")
        if run.has_timed_out:
            doubts.append(
                "The plain run went past --timeout. Give the code a shorter run, or raise the "
                "limit."
            )
        elif not run.passes:
            return "fails", f"on {run.torch} the patched code {run.outcome}"
        fix.notes += dict.fromkeys(doubts)
        if doubts or reference is None:
            return "unknown", "the patch cannot be proved."
        return "proved", (
            f"on {run.torch} the patched code passes, and trains on the gradients that the "
            "original means."
        )

    def _compare(self, fix: Fix, reference: Reference, run: Trial) -> Evidence:
        self._trials.step(reference.side, "comparing with the reference")
        compare = reference.prove if run.ran_to_its_end else reference.compare
        evidence = compare(run.patch, is_lenient=_needs_help(reference, run))
        fix.evidence = evidence
        fix.checks += [wording.about_the_reference(reference, run.torch), *wording.extent(evidence)]
        fix.notes += wording.remarks(evidence)
        return evidence


def _needs_help(reference: Reference, run: Trial) -> bool:
    """The reference's newer release may refuse writes that the failing one allows."""
    return reference.side != run.side and reference.basis == "copies"


def _about_the_crash(reference: Reference, run: Trial) -> str:
    crash = f"ends with {reference.run.problem}, on {reference.run.torch}."
    is_lenient = _needs_help(reference, run)
    if run.ran_to_its_end and reference.crashes_after_training_alike(
        run.patch, is_lenient=is_lenient
    ):
        return f"The training ends alike. After it, the reference {crash}"
    return f"The reference itself {crash}"


def _doubts_about(reference: Reference, evidence: Evidence, faults: Sequence[Finding]) -> list[str]:
    doubts = list(evidence.doubts)
    if evidence.ending.failures and not reference.bound:
        failure = next(iter(evidence.ending.failures.values()))
        doubts.append(f"Beside the reference, it ends with {failure}.")
    last_fault = max((fault.backwards for fault in faults), default=0)
    if not evidence.gradients:
        doubts.append("The run has no gradient to compare, so it proves nothing.")
    elif reference.bound and evidence.backwards <= last_fault:
        doubts.append("The comparison stopped before the fault. Raise --max-steps or --max-disk.")
    return doubts


class _OtherReleases:
    """Checks a patch on each release that was named, and on the last good one.

    A patch is not proved if it is wrong on a release that the user has named.
    """

    def __init__(
        self, trials: Trials, broken: Trial, reference: Reference | None, fix: Fix
    ) -> None:
        self._trials = trials
        self._broken = broken
        self._reference = reference
        self._fix = fix

    def check(self, run: Trial, faults: Sequence[Finding]) -> None:
        """`run` is the patched code's, on the failing release."""
        fix = self._fix
        if fix.verdict == "proved":
            self._check_the_failing_release(run)
        sides = [side for side in self._trials.named if side != run.side]
        last_good = self._last_good(faults)
        if last_good and last_good not in sides:
            sides.append(last_good)
        for side in sides:
            check = self._check_on(side, run.patch)
            name = f"{side.name}, where the original passes" if side == last_good else side.name
            fix.checks.append(f"On {name}, {check.sentence}")
            self._weigh(side, check)
        if fix.verdict != "proved":
            fix.verified_on = []

    def _check_the_failing_release(self, run: Trial) -> None:
        """The proof ran on another release, if the failing one cannot give a reference."""
        fix = self._fix
        assert self._reference
        proof = self._reference.run
        fix.verified_on = list(dict.fromkeys([run.torch, proof.torch]))
        if proof.side == run.side:
            return
        check = self._against_the_proofs_release(run)
        fix.checks.append(f"On {run.torch}, {check.sentence}")
        if check.verdict != "proved":
            fix.verdict = "unknown"
            fix.headline = (
                f"the patch is right on {proof.torch}, but that cannot be shown for {run.torch}."
            )

    def _last_good(self, faults: Sequence[Finding]) -> Side | None:
        if self._broken.passes:
            return None
        for run in self._trials.passing_runs(self._broken, faults):
            return run.side
        self._fix.checks.append(
            "The original passes on no older release that it tried. Name one with --torch."
        )
        return None

    def _weigh(self, side: Side, check: _Check) -> None:
        fix = self._fix
        decides = side in self._trials.named and fix.verdict == "proved"
        if check.verdict == "proved":
            if check.torch not in fix.verified_on:
                fix.verified_on.append(check.torch)
        elif check.verdict and decides:
            fix.verdict = check.verdict
            fix.headline = (
                f"the patch is right on {self._broken.torch}. But on {side.name}, {check.sentence}"
            )
        elif check.verdict in ("fails", "differs"):
            fix.caveat = f"{fix.caveat} It is not right on {side.name}.".strip()
        elif decides:
            fix.caveat = f"{fix.caveat} It was not compared on {side.name}.".strip()

    def _check_on(self, side: Side, patch: Patch) -> _Check:
        self._trials.step(side, "running the patched code")
        try:
            return self._check_the_run(self._trials.run(side, patch, fresh=True))
        except (MachineFault, CannotRunHere) as problem:
            return _Check(f"it could not be run: {self._trials.describe(problem)}")

    def _check_the_run(self, run: Trial) -> _Check:
        if run.obstacle:
            return _Check(f"it could not be run: {run.problem}")
        if not run.passes:
            original = self._trials.run(run.side, self._broken.patch)
            if not run.has_autograd_error and original.failures == run.failures:
                return _Check(f"it ends with {run.problem}, as the original does.")
            return _Check(f"it {run.outcome}", "fails")
        silent = self._trials.explain(run)
        if silent.findings:
            fault = describe_fault(silent.findings[0])
            return _Check(f"a silent write is left: {fault}", "differs")
        if silent.notes:
            return _Check(" ".join(["it passes.", *silent.notes]))
        if self._fix.verdict != "proved":
            return _Check("it passes, with no silent write.")
        return self._check_the_numbers(run)

    def _check_the_numbers(self, run: Trial) -> _Check:
        """Compares with the original on that release, if it can compute what it means there."""
        reference = self._reference
        assert reference
        if run.side == reference.side:
            return _Check("it passes, with no silent write.", "proved", run.torch)
        needs_copies = reference.basis == "copies" and can_copy_saved_tensors(run.torch)
        if not needs_copies and not self._original_is_sound_on(run.side):
            return self._against_the_proofs_release(run)
        original = reference.setup(self._broken.patch, run.side, is_lenient=needs_copies)
        patched = reference.setup(run.patch, run.side, is_lenient=False)
        testimony = reference.compare_freely(original, patched, is_same_code=False)
        return _check_of(testimony, "the original", run.torch, if_it_differs="differs")

    def _original_is_sound_on(self, side: Side) -> bool:
        original = self._trials.run(side, self._broken.patch)
        if not original.passes:
            return False
        silent = self._trials.explain(original)
        return not silent.findings and not silent.notes

    def _against_the_proofs_release(self, run: Trial) -> _Check:
        """A difference may come from the releases and not from the patch, so it proves nothing."""
        reference = self._reference
        assert reference
        proved = reference.setup(run.patch, reference.side, is_lenient=reference.basis == "copies")
        here = reference.setup(run.patch, run.side, is_lenient=False)
        testimony = reference.compare_freely(proved, here, is_same_code=True)
        return _check_of(testimony, f"on {reference.run.torch}", run.torch, if_it_differs="unknown")


def _check_of(
    testimony: Testimony, standard: str, torch: str, *, if_it_differs: FixVerdict
) -> _Check:
    if testimony.differences:
        summary = testimony.differences[0].summary
        return _Check(f"it trains otherwise than {standard}. {summary}", if_it_differs)
    if testimony.doubts or not testimony.steps:
        sentences = ["it passes, but its numbers could not be compared.", *testimony.doubts[:1]]
        return _Check(" ".join(sentences))
    how = "bit for bit" if testimony.is_exact else "to rounding"
    sentence = f"it passes with no silent write, and ends as {standard}, {how}."
    return _Check(sentence, "proved", torch)
