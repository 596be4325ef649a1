"""Compares the patched code with the original on its release, and mends a silent difference."""

from dataclasses import replace

from matrix.catalog.changes import all_changes
from matrix.engine.advice import describe_fault
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.comparison.result import PASSES, CompareResult
from matrix.engine.comparison.text import differences_in_words, extent
from matrix.engine.fixing.trials import Trial
from matrix.engine.upgrading.attempts import Attempts, describe_side
from matrix.engine.upgrading.drafts import Choices
from matrix.judge.limits import steps_in_words

_MOST_TRIED = 4
"""Of the edits that were held back, and of those to back out. Each costs a whole comparison."""
_ALL_CLEAR = ("same", "rounding", "random")


class Prover:
    def __init__(self, attempts: Attempts, options: LockStepOptions, old: Trial) -> None:
        """`old` is a run of the original that has passed."""
        self._attempts = attempts
        self._trials = attempts.trials
        self._found = attempts.found
        self._options = replace(options, only_training=True, across_releases=True)
        self._old = old
        self._reference = replace(old.side, name=old.torch)
        self._is_mended = False
        """Whether the reference is what the original means, and not the original itself."""

    def prove(self, run: Trial) -> None:
        """`run` is that of the present draft, and has passed."""
        found = self._found
        code = "patched code" if run.patch.diff() else "code"
        found.checks.append(f"A plain run of the {code} passes on {run.torch}.")
        if self._old.side == run.side and not run.patch.diff():
            side = describe_side(self._trials.lab, run)
            found.verdict = "nothing"
            found.headline = f"it passes on {side}, and no rule has an edit for it."
            return
        doubts = self._mend_the_reference(run)
        compared = self._compare()
        if compared.verdict == "differs" or (compared.verdict == "unknown" and compared.printed):
            compared = self._mend_the_difference(compared)
        found.losses = compared.losses
        found.steps = compared.free_runs.steps if compared.free_runs else compared.iterations
        found.checks += extent(compared)
        found.notes += doubts
        if compared.verdict in _ALL_CLEAR:
            found.notes += [f"Its random numbers differ. {each.text}" for each in compared.changes]
        else:
            found.differences = differences_in_words(compared)
        self._conclude(run, compared, [*doubts, *compared.doubts])

    def _conclude(self, run: Trial, compared: CompareResult, doubts: list[str]) -> None:
        found, lab = self._found, self._trials.lab
        state = "Patched" if self._attempts.draft.patch.diff() else "Unchanged"
        both = f"this ran on {describe_side(lab, self._old)}. "
        both += f"{state}, it runs on {describe_side(lab, run)}"
        if compared.verdict == "differs":
            found.verdict = "differs"
            found.headline = f"{both}, but it does not compute the same."
        elif compared.verdict == "unknown" or doubts:
            unsure = f"{both}, but it cannot tell whether it computes the same."
            found.headline = " ".join([unsure, *doubts[:1]])
        elif found.steps:
            steps = steps_in_words(found.steps, run.seen.counts_backward).replace("optimizer ", "")
            same = "as the code means" if self._is_mended else "the same"
            found.verdict = "proved"
            found.headline = f"{both}, and it trains {same} over {steps}."
        else:
            found.verdict = "proved"
            found.headline = (
                f"{both}. It trains nothing, and what it prints and writes is the same."
            )

    def _mend_the_reference(self, run: Trial) -> list[str]:
        """Does so only if the old release trained on wrong gradients. Returns the doubts."""
        in_place, old = self._attempts.in_place, self._old
        if not in_place.edits:
            return []
        self._trials.step(old.side, "looking for silent writes")
        silent = in_place.silent_writes_in(old)
        if not silent:
            return []
        self._found.checks.append(
            f"On {old.torch} the original itself trained on wrong gradients: "
            f"{describe_fault(silent[0])} So the reference is the original with that fault mended."
        )
        mended = in_place.mended_original(old.torch).applied_to(old.side.target)
        self._reference = self._reference.with_target(mended)
        self._is_mended = True
        return in_place.prove_the_meaning(run, self._attempts.choices, self._found)

    def _compare(self) -> CompareResult:
        new = replace(self._attempts.new, name=self._found.target or "")
        new = new.with_target(self._attempts.draft.patch.applied_to(new.target))
        compared = compare_sides(self._trials.lab, self._reference, new, self._options)
        if compared.bound and compared.verdict == "unknown":
            why = f"It reached {compared.bound}."
            self._trials.investigation.lower_the_steps(compared.iterations - 1, why)
        if self._is_mended and _only_the_reference_fails(compared):
            why = f"With its fault mended, the original no longer runs on {self._old.torch}."
            return CompareResult(reference=compared.reference, other=compared.other, doubts=[why])
        return compared

    def _mend_the_difference(self, differing: CompareResult) -> CompareResult:
        """Tries the edits that were held back, and then backs others out. Keeps only a success."""
        attempts = self._attempts
        before = attempts.choices
        for choices in self._other_choices(differing):
            if not attempts.run(attempts.choose(choices)).passes:
                continue
            compared = self._compare()
            if compared.verdict in _ALL_CLEAR:
                if not attempts.is_probed:
                    attempts.probe()
                return compared
        attempts.choose(before)
        return differing

    def _other_choices(self, differing: CompareResult) -> list[Choices]:
        attempts = self._attempts
        choices = attempts.choices
        held_back = attempts.drafter.held_back(choices)
        named = {change.id for change in differing.changes}
        silent = [each.id for each in all_changes() if each.id in held_back]
        silent.sort(key=lambda each: each not in named)
        groups = [[each] for each in silent[:_MOST_TRIED]]
        if len(silent) > 1:
            groups.append(silent)
        others = [choices.allowing(group).with_last_resorts(group) for group in groups]

        edited = [edit.match.change for edit in attempts.draft.edits if attempts.has_run(edit)]
        optional = dict.fromkeys(change.id for change in edited if not change.after[0].raises)
        why = "With its edit, the code computes something else."
        return others + [choices.without(each, why) for each in list(optional)[:_MOST_TRIED]]


def _only_the_reference_fails(compared: CompareResult) -> bool:
    return any(each.what == "ending" and each.other == PASSES for each in compared.differences)
