"""The loop: apply the rules, run on the new release, mend what fails, and have that proved."""

import functools
from collections.abc import Callable, Iterator
from pathlib import Path

from matrix.catalog.changes import TORCH
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.ending import Side
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.known_changes import suspects_for
from matrix.engine.upgrading.asking import missing_names, run_with_probes
from matrix.engine.upgrading.attempts import Attempts, describe_side, installed_on
from matrix.engine.upgrading.drafts import Choices, Drafter, RunFacts, versions_on
from matrix.engine.upgrading.in_place import InPlaceFaults, in_the_original
from matrix.engine.upgrading.origin import OriginSearch
from matrix.engine.upgrading.proof import Prover
from matrix.engine.upgrading.requirements import with_new_requirements
from matrix.engine.upgrading.result import LeftOver, Upgrade
from matrix.engine.upgrading.surveyed import left_by_the_survey
from matrix.judge.signatures import own_frames
from matrix.targets.patch import Location, Patch

_MOST_ROUNDS = 40
_LOOKED_UP = ("torch", "torchvision", "numpy", "scipy", "PIL", "yaml", "skimage")

FindOrigin = Callable[[Drafter, Callable[[], Trial]], tuple[OriginSearch, Trial | None]]
"""Is given the drafter and a way to run the original on the new side. Finds the old side's run."""


class Upgrader:
    """Fills in `found` as it goes."""

    def __init__(
        self,
        trials: Trials,
        original: Patch,
        new: Side,
        options: LockStepOptions,
        folder: Path,
        found: Upgrade,
        *,
        only_errors: bool = False,
    ) -> None:
        """With `only_errors` it mends just what fails or differs, and leaves the requirements."""
        self._lab = trials.lab
        self._original = original
        self._new = new
        self._options = options
        self._found = found
        self._only_errors = only_errors
        found.target = new.environment.torch or installed_on(self._lab, new)[TORCH]
        self._drafter = Drafter(original, versions_on(found.target), RunFacts())
        self._in_place = InPlaceFaults(trials, self._drafter, options, folder)
        choices = Choices(only=frozenset() if only_errors else None)
        self._attempts = Attempts(trials, new, self._drafter, self._in_place, found, choices)

    def upgrade(self, find_origin: FindOrigin) -> None:
        found = self._found
        run_the_original = functools.partial(self._attempts.run, self._original)
        search, old = find_origin(self._drafter, run_the_original)
        found.checks += search.sentences
        nearest = old or (search.failed[-1] if search.failed else None)
        if old:
            found.source = old.torch
        if nearest:
            self._drafter.old = installed_on(self._lab, nearest.side)
        if old and old.side != self._new:
            run_with_probes(self._lab, old.side, self._drafter, None)
        run = self._mend_until_it_runs(is_known_to_end=old is not None)
        if not run.passes:
            self._note_the_failure(run, search)
        elif old is None:
            state = "patched" if run.patch.diff() else "unchanged"
            found.headline = (
                f"{state}, it runs on {describe_side(self._lab, run)}. But the original runs on "
                "no older release that it tried, so there is nothing to compare with."
            )
        else:
            Prover(self._attempts, self._options, old).prove(run)
        self._finish()

    def _mend_until_it_runs(self, *, is_known_to_end: bool) -> Trial:
        attempts = self._attempts
        for _ in range(_MOST_ROUNDS):
            patch = attempts.choose(attempts.choices)
            if not attempts.is_probed:
                if not is_known_to_end:
                    attempts.run(patch)  # Only a plain run gives an endless training its limits.
                attempts.probe()
                continue
            run = attempts.run(patch)
            if run.passes or run.obstacle:
                break
            has_mended = run.has_autograd_error and self._in_place.mend(run)
            if not has_mended and not self._try_another_edit(run):
                break
        return attempts.run(attempts.choose(attempts.choices))

    def _try_another_edit(self, failed: Trial) -> bool:
        """Returns whether the error has led to another draft."""
        attempts = self._attempts
        suspects = {change.id for change in suspects_for(failed)}
        suspects |= self._matching_at(failed)
        for bolder in (Choices.allowing, Choices.with_last_resorts, Choices.past_the_guards):
            if attempts.choose(bolder(attempts.choices, suspects)) is not failed.patch:
                return True
        return any(self._fails_less_without(change, failed) for change in self._edited_at(failed))

    def _matching_at(self, failed: Trial) -> set[str]:
        """One import may fail for several changes, and an error names only the first."""
        drafter = self._drafter
        changes = set()
        for location, line in _lines_of_the_error(failed)[-1:]:
            line = in_the_original(failed.patch, location, line)
            for match in drafter.files[location].matches if location in drafter.files else ():
                if not match.needs_a_run and drafter.line_of(location, match.line) == line:
                    changes.add(match.change.id)
        return changes

    def _edited_at(self, failed: Trial) -> list[str]:
        """The changes with an edit on a line of the traceback that the code could do without."""
        lines = _lines_of_the_error(failed)
        changes = [
            each.match.change
            for each in self._attempts.draft.edits
            if (each.location, each.new_line) in lines
        ]
        return list(dict.fromkeys(change.id for change in changes if not change.after[0].raises))

    def _fails_less_without(self, change: str, failed: Trial) -> bool:
        attempts = self._attempts
        before = attempts.choices
        patch = attempts.choose(before.without(change, f"With its edit, the code {failed.outcome}"))
        if attempts.run(patch).failures != failed.failures:
            return True
        attempts.choose(before)
        return False

    def _note_the_failure(self, run: Trial, search: OriginSearch) -> None:
        found = self._found
        code = "the patched code" if run.patch.diff() else "the code"
        found.headline = f"on {describe_side(self._lab, run)}, {code} {run.outcome}"
        if run.obstacle:
            return
        found.verdict = "fails"
        frames = _lines_of_the_error(run)
        same = [
            each
            for each in search.failed
            if each.failures == run.failures and each.side != run.side
        ]
        suspects = suspects_for(run)
        if same and not suspects:
            found.notes.append(
                f"The original ends so on {same[0].torch} too, so no release did that."
            )
        if frames and not run.has_autograd_error:
            location, line = frames[-1]
            line = in_the_original(run.patch, location, line)
            change = suspects[-1] if suspects else None
            why = f"It fails here. {change.remedy if change else 'No rule knows this error.'}"
            if (location.name, line) not in {(each.file, each.line) for each in found.left}:
                found.left.append(LeftOver(location.name, line, change, why))

    def _finish(self) -> None:
        found = self._found
        draft = self._attempts.draft
        found.left += self._in_place.left
        if self._only_errors:
            return
        found.left += self._in_place.twins(self._attempts.lines_that_ran, draft.patch)
        found.left += self._missing_names()
        listed = {(each.file, each.line) for each in found.left}
        surveyed = left_by_the_survey(self._drafter, found.target) if found.target else ()
        found.left += [each for each in surveyed if (each.file, each.line) not in listed]
        found.patch, found.requirements = with_new_requirements(
            draft, installed_on(self._lab, self._new)
        )
        if found.verdict == "proved" and not found.diff:
            found.verdict = "nothing"

    def _missing_names(self) -> Iterator[LeftOver]:
        """Lists what the new side lacks, and the catalogue does not know of."""
        uses = []
        for location, matched in self._drafter.files.items():
            known = {match.line for match in matched.matches if not match.needs_a_run}
            for node, name in matched.used_names.items():
                line = node.lineno  # type: ignore[attr-defined]
                if (
                    name.partition(".")[0] in _LOOKED_UP
                    and line not in known
                    and not self._drafter.rules.longest_name_in(name)
                    and not matched.is_guarded(node)
                ):
                    uses.append((location, line, name))
        missing = missing_names(self._lab, self._new, {name for *_, name in uses})
        for location, line, name in uses:
            if name in missing:
                why = f"The new side has no `{name}`, and no rule knows it."
                yield LeftOver(location.name, self._drafter.line_of(location, line), None, why)


def _lines_of_the_error(failed: Trial) -> list[tuple[Location, int]]:
    """The user's own lines in the traceback, outermost first, as the patch has numbered them."""
    error = failed.rows[next(iter(failed.failures))].error
    frames = own_frames(error.traceback) if error else []
    places = [(failed.patch.files.named(file), line) for file, line in frames]
    # A frame of Cython's has a relative path too.
    return [place for place in places if failed.patch.current(place[0])]
