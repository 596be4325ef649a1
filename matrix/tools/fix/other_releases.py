"""Checks a patch on the releases that its proof did not run on: each that was named, and the last good one."""

from collections.abc import Sequence
from typing import NamedTuple

from matrix.engine.comparison.witness import Testimony
from matrix.engine.ending import Side
from matrix.errors import CannotRunHere, MachineFault
from matrix.results.explanation import Finding
from matrix.tools.fix import wording
from matrix.tools.fix.reference import Reference
from matrix.tools.fix.releases import Releases, can_copy_saved_tensors
from matrix.tools.fix.result import Fix, Verdict
from matrix.tools.fix.trials import Run, Trials


class _Outcome(NamedTuple):
    sentence: str
    """It follows the name of the release."""
    verdict: Verdict | None = None
    """None if the release says nothing about the patch."""
    torch: str = ""


class OtherReleases:
    def __init__(
        self, trials: Trials, releases: Releases, broken: Run, reference: Reference | None
    ) -> None:
        self._trials = trials
        self._releases = releases
        self._broken = broken
        self._reference = reference

    def check(self, fix: Fix, run: Run, faults: Sequence[Finding]) -> None:
        """A patch is not proved if it is wrong on a release that the user has named."""
        if fix.verdict == "proved":
            self._check_the_failing_release(fix, run)
        sides = [side for side in self._releases.named if side != run.side]
        last_good = None
        if not self._broken.passes:
            last_good = next(self._releases.that_pass(self._trials, self._broken, faults), None)
            if last_good is None:
                fix.checks.append(
                    "The original passes on no older release that it tried. Name one with --torch."
                )
            elif last_good.side not in sides:
                sides.append(last_good.side)
        for side in sides:
            outcome = self._outcome_on(side, fix)
            name = (
                f"{side.name}, where the original passes"
                if last_good and side == last_good.side
                else side.name
            )
            fix.checks.append(f"On {name}, {outcome.sentence}")
            self._take(fix, side, outcome)
        if fix.verdict != "proved":
            fix.verified_on = []

    def _check_the_failing_release(self, fix: Fix, run: Run) -> None:
        assert self._reference
        proof = self._reference.run
        fix.verified_on = list(dict.fromkeys([run.torch, proof.torch]))
        if proof.side != run.side:
            outcome = self._against_the_proofs_release(run)
            fix.checks.append(f"On {run.torch}, {outcome.sentence}")
            if outcome.verdict != "proved":
                fix.verdict = "unknown"
                fix.headline = f"the patch is right on {proof.torch}, but that cannot be shown for {run.torch}."

    def _take(self, fix: Fix, side: Side, outcome: _Outcome) -> None:
        is_named = side in self._releases.named
        if outcome.verdict == "proved":
            fix.verified_on += [] if outcome.torch in fix.verified_on else [outcome.torch]
        elif outcome.verdict and is_named and fix.verdict == "proved":
            fix.verdict = outcome.verdict
            fix.headline = f"the patch is right on {self._broken.torch}. But on {side.name}, {outcome.sentence}"
        elif outcome.verdict in ("fails", "differs"):
            fix.caveat = f"{fix.caveat} It is not right on {side.name}.".strip()
        elif is_named and fix.verdict == "proved":
            fix.caveat = f"{fix.caveat} It was not compared on {side.name}.".strip()

    def _outcome_on(self, side: Side, fix: Fix) -> _Outcome:
        assert fix.patch
        self._trials.lab.progress.step(side.environment.id, "running the patched code")
        try:
            run = self._trials.run(side, fix.patch, fresh=True)
            return self._outcome_of(run, with_numbers=fix.verdict == "proved")
        except (MachineFault, CannotRunHere) as problem:
            return _Outcome(f"it could not be run: {self._trials.lab.redactor.text(str(problem))}")

    def _outcome_of(self, run: Run, *, with_numbers: bool) -> _Outcome:
        if run.ending.obstacle:
            return _Outcome(f"it could not be run: {run.failure}")
        if not run.passes:
            original = self._trials.run(run.side, self._broken.patch)
            if run.refused_row is None and original.ending.failures == run.ending.failures:
                return _Outcome(f"it ends with {run.failure}, as the original does.")
            return _Outcome(f"it ends with {run.failure}.", "fails")
        silent = self._trials.explain(run)
        if silent.findings:
            return _Outcome(
                f"a silent write is left: {wording.fault(silent.findings[0])}", "differs"
            )
        if silent.notes:
            return _Outcome(" ".join(["it passes.", *silent.notes]))
        return (
            self._by_numbers(run) if with_numbers else _Outcome("it passes, with no silent write.")
        )

    def _by_numbers(self, run: Run) -> _Outcome:
        """Against the original on that release, if that can be made to compute what it means there."""
        reference = self._reference
        assert reference
        if run.side == reference.run.side:
            return _Outcome("it passes, with no silent write.", "proved", run.torch)
        needs_copies = reference.basis == "copies" and can_copy_saved_tensors(run.torch)
        if not needs_copies and not self._is_sound(self._trials.run(run.side, self._broken.patch)):
            return self._against_the_proofs_release(run)
        original = reference.setup(self._broken.patch, run.side, is_lenient=needs_copies)
        patched = reference.setup(run.patch, run.side, is_lenient=False)
        testimony = reference.compare_freely(original, patched, is_same_code=False)
        return _outcome(testimony, "the original", run.torch, "differs")

    def _is_sound(self, original: Run) -> bool:
        if not original.passes:
            return False
        silent = self._trials.explain(original)
        return not silent.findings and not silent.notes

    def _against_the_proofs_release(self, run: Run) -> _Outcome:
        """A difference may then be the releases' and not the patch's, so it proves nothing either way."""
        reference = self._reference
        assert reference
        proved = reference.setup(
            run.patch, reference.run.side, is_lenient=reference.basis == "copies"
        )
        here = reference.setup(run.patch, run.side, is_lenient=False)
        testimony = reference.compare_freely(proved, here, is_same_code=True)
        return _outcome(testimony, f"on {reference.run.torch}", run.torch, "unknown")


def _outcome(testimony: Testimony, standard: str, torch: str, if_it_differs: Verdict) -> _Outcome:
    if testimony.differences:
        return _Outcome(
            f"it trains otherwise than {standard}. {testimony.differences[0].summary}",
            if_it_differs,
        )
    if testimony.doubts or not testimony.steps:
        return _Outcome(
            " ".join(["it passes, but its numbers could not be compared.", *testimony.doubts[:1]])
        )
    how = "bit for bit" if testimony.is_exact else "to rounding"
    return _Outcome(
        f"it passes with no silent write, and ends as {standard}, {how}.", "proved", torch
    )
