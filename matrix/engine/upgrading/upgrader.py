"""The loop: apply the rules, run on the new release, mend what fails, and compare with the old."""

import ast
import functools
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from matrix.catalog.changes import PYTHON, TORCH, all_changes
from matrix.engine.advice import describe_fault
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.comparison.result import CompareResult
from matrix.engine.comparison.text import differences_in_words, extent
from matrix.engine.ending import Side
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.known_changes import suspects_for
from matrix.engine.upgrading.asking import missing_names, run_with_probes
from matrix.engine.upgrading.drafts import (
    EDITED,
    Choices,
    Draft,
    DraftEdit,
    Drafter,
    RunFacts,
    versions_on,
)
from matrix.engine.upgrading.in_place import InPlaceFaults, in_the_original
from matrix.engine.upgrading.origin import OriginSearch
from matrix.engine.upgrading.requirements import with_new_requirements
from matrix.engine.upgrading.result import LeftOver, MadeEdit, Upgrade
from matrix.judge.limits import steps_in_words
from matrix.judge.signatures import own_frames
from matrix.source.rules.probing import can_be_marked
from matrix.targets.patch import Location, Patch
from matrix.targets.requirements import name_of

_MOST_ROUNDS = 40
_MOST_BACKED_OUT = 4
"""Each try costs a whole comparison."""
_ALL_CLEAR = ("same", "rounding", "random")
_LOOKED_UP = ("torch", "torchvision", "numpy", "scipy", "PIL", "yaml", "skimage")

FindOrigin = Callable[[Drafter, Callable[[], Trial]], tuple[OriginSearch, Trial | None]]
"""Is given the drafter and a way to run the original on the new side. Finds the old side's run."""


class Upgrader:
    """Fills in `found` as it goes, so that an interruption loses nothing."""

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
        self._trials = trials
        self._lab = trials.lab
        self._original = original
        self._new = new
        self._options = replace(options, only_training=True)
        self._found = found
        self._only_errors = only_errors
        found.target = new.environment.torch or self._versions_on(new)[TORCH]
        self._drafter = Drafter(original, versions_on(found.target), RunFacts())
        if only_errors:
            self._drafter.choices.only = set()
        self._in_place = InPlaceFaults(trials, self._drafter, options, folder)
        self._patches: dict[str, Patch] = {}
        """One for each text, since runs are remembered by their patch."""
        self._runs: dict[Patch, Trial] = {}
        self._lines: dict[Patch, dict[str, set[int]]] = {}
        """For each patch that was probed, the lines that ran."""
        self._draft = self._next_draft()

    def upgrade(self, find_origin: FindOrigin) -> None:
        found = self._found
        search, old = find_origin(self._drafter, functools.partial(self._run, self._original))
        found.checks += search.sentences
        nearest = old or (search.failed[-1] if search.failed else None)
        if old:
            found.source = old.torch
        if nearest:
            self._drafter.old = self._versions_on(nearest.side)
        if old and old.side != self._new:
            run_with_probes(self._lab, old.side, self._drafter, is_new=False)
        run = self._mend_until_it_runs(is_known_to_end=old is not None)
        if not run.passes:
            self._note_the_failure(run, search)
        elif old is None:
            found.headline = (
                f"patched, it runs on {self._describe(run)}. But the original runs on no release "
                "that it tried, so there is nothing to compare with."
            )
        else:
            self._prove(old, run)
        self._finish()

    # Getting it to run.

    def _mend_until_it_runs(self, *, is_known_to_end: bool) -> Trial:
        for _ in range(_MOST_ROUNDS):
            patch = self._next_draft().patch
            if patch not in self._lines:
                if not is_known_to_end:
                    self._run(patch)  # Only a plain run gives an endless training its limits.
                self._probe_the_draft()
                continue
            run = self._run(patch)
            if run.passes or run.obstacle:
                break
            has_mended = run.has_autograd_error and self._in_place.mend(run)
            if not has_mended and not self._try_another_edit(run):
                break
        return self._run(self._next_draft().patch)

    def _probe_the_draft(self) -> None:
        lines = run_with_probes(self._lab, self._new, self._drafter, is_new=True)
        self._lines[self._draft.patch] = lines
        self._publish()

    def _try_another_edit(self, failed: Trial) -> bool:
        """Returns whether the error has led to another draft."""
        choices = self._drafter.choices
        suspects = {change.id for change in suspects_for(failed)}
        suspects |= self._matching_at(failed)
        steps = [choices.only, choices.last_resorts, choices.despite_guards]
        for allowed in steps:
            if allowed is not None:
                allowed |= suspects
            if self._next_draft().patch is not failed.patch:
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
            for each in self._draft.edits
            if (each.location, each.new_line) in lines
        ]
        return list(dict.fromkeys(change.id for change in changes if not change.after[0].raises))

    def _fails_less_without(self, change: str, failed: Trial) -> bool:
        backed_out = self._drafter.choices.backed_out
        backed_out[change] = f"With its edit, the code {failed.outcome}"
        if self._run(self._next_draft().patch).failures != failed.failures:
            return True
        del backed_out[change]
        self._next_draft()
        return False

    def _note_the_failure(self, run: Trial, search: OriginSearch) -> None:
        found = self._found
        code = "the patched code" if run.patch.diff() else "the code"
        found.headline = f"on {self._describe(run)}, {code} {run.outcome}"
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
            if not any(
                (each.file, each.line) == (location.name, line) for each in self._draft.left
            ):
                found.left.append(LeftOver(location.name, line, change, why))

    # Proving it.

    def _prove(self, old: Trial, run: Trial) -> None:
        found = self._found
        found.checks.append(f"A plain run of the patched code passes on {run.torch}.")
        if old.side == run.side and not run.patch.diff():
            found.verdict = "nothing"
            found.headline = f"it passes on {self._describe(run)}, and no rule has an edit for it."
            return
        reference, doubts = self._reference(old, run)
        compare = functools.partial(self._compare, reference)
        compared = compare(run.patch)
        if compared.verdict == "differs" or (compared.verdict == "unknown" and compared.printed):
            compared = self._mend_the_difference(compare, compared)
        found.losses = compared.losses
        found.checks += extent(compared)
        if compared.verdict not in _ALL_CLEAR:
            found.differences = differences_in_words(compared)
        found.steps = compared.free_runs.steps if compared.free_runs else compared.iterations
        both = f"this ran on {self._describe(old)}. Patched, it runs on {self._describe(run)}"
        if not self._draft.patch.diff():
            both = both.replace("Patched", "Unchanged")
        found.notes += doubts
        if compared.verdict == "differs":
            found.verdict = "differs"
            found.headline = f"{both}, but it does not compute the same."
        elif compared.verdict == "unknown" or doubts:
            found.headline = f"{both}, but it cannot tell whether it computes the same."
        elif found.steps:
            found.verdict = "proved"
            steps = steps_in_words(found.steps, run.seen.counts_backward).replace("optimizer ", "")
            same = (
                "the same"
                if reference.target.digest == old.side.target.digest
                else "as the code means"
            )
            found.headline = f"{both}, and it trains {same} over {steps}."
        else:
            found.verdict = "proved"
            found.headline = (
                f"{both}. It trains nothing, and what it prints and writes is the same."
            )

    def _reference(self, old: Trial, run: Trial) -> tuple[Side, list[str]]:
        """Returns the old side to compare with, and the doubts about it."""
        side = replace(old.side, name=old.torch)
        if not self._in_place.edits:
            return side, []
        self._trials.step(side, "looking for silent writes")
        silent = self._in_place.silent_writes_in(old)
        if not silent:
            return side, []
        self._found.checks.append(
            f"On {old.torch} the original itself trained on wrong gradients: "
            f"{describe_fault(silent[0])} So the reference is the original with that fault mended."
        )
        doubts = self._in_place.prove_the_meaning(run, self._found)
        return side.with_target(self._drafter.base.applied_to(side.target)), doubts

    def _mend_the_difference(
        self, compare: Callable[[Patch], CompareResult], differing: CompareResult
    ) -> CompareResult:
        """Tries the edits that were held back, and then backs others out. Keeps only a success."""
        drafter = self._drafter
        before = drafter.choices

        def is_cleared_by(choices: Choices) -> CompareResult | None:
            drafter.choices = choices
            patch = self._next_draft().patch
            compared = compare(patch) if self._run(patch).passes else None
            return compared if compared and compared.verdict in _ALL_CLEAR else None

        for choices in self._other_choices(before, differing):
            if cleared := is_cleared_by(choices):
                if self._draft.patch not in self._lines:
                    self._probe_the_draft()
                return cleared
            drafter.choices = before
        self._next_draft()
        return differing

    def _other_choices(self, choices: Choices, differing: CompareResult) -> list[Choices]:
        held_back = self._drafter.held_back()
        silent = [each.id for each in all_changes() if each.id in held_back and each.is_silent]
        silent.sort(key=lambda each: each not in {change.id for change in differing.changes})
        groups = [{each} for each in silent[:_MOST_BACKED_OUT]]
        if len(silent) > 1:
            groups.append(set(silent))
        others = []
        for group in groups:
            only = None if choices.only is None else choices.only | group
            others.append(replace(choices, only=only, last_resorts=choices.last_resorts | group))
        optional = [edit.match.change for edit in self._draft.edits if self._has_run(edit)]
        ids = dict.fromkeys(change.id for change in optional if not change.after[0].raises)
        why = "With its edit, the code computes something else."
        for each in list(ids)[:_MOST_BACKED_OUT]:
            others.append(replace(choices, backed_out=choices.backed_out | {each: why}))
        return others

    def _compare(self, reference: Side, patch: Patch) -> CompareResult:
        other = replace(self._new, name=self._found.target or "").with_target(
            patch.applied_to(self._new.target)
        )
        compared = compare_sides(
            self._lab, reference, other, replace(self._options, across_releases=True)
        )
        if compared.bound and compared.verdict == "unknown":
            self._trials.investigation.lower_the_steps(
                compared.iterations - 1, f"It reached {compared.bound}."
            )
        return compared

    # The answer.

    def _finish(self) -> None:
        found = self._found
        draft = self._draft
        found.left += self._in_place.left
        if self._only_errors:
            return
        lines = self._lines.get(draft.patch, {})
        found.left += self._in_place.twins(lines, draft.patch)
        found.left += self._missing_names(draft)
        found.patch, found.requirements = with_new_requirements(draft, self._versions_on(self._new))
        if found.verdict == "proved" and not found.diff:
            found.verdict = "nothing"

    def _missing_names(self, draft: Draft) -> Iterator[LeftOver]:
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

    def _next_draft(self) -> Draft:
        draft = self._drafter.draft()
        if self._in_place.patch:
            self._patches.setdefault(self._in_place.patch.diff(), self._in_place.patch)
        patch = self._patches.setdefault(draft.patch.diff(), draft.patch)
        self._draft = replace(draft, patch=patch)
        self._publish()
        return self._draft

    def _publish(self) -> None:
        draft = self._draft
        self._found.patch = draft.patch
        self._found.edits = list(self._in_place.edits)
        for edit in draft.edits:
            made = MadeEdit(edit.location.name, edit.line, edit.match.change, self._has_run(edit))
            self._found.edits.append(made)
        self._found.left = list(draft.left)

    def _has_run(self, edit: DraftEdit) -> bool:
        assert self._drafter.facts
        if can_be_marked(self._drafter.files[edit.location], edit.match):
            return bool(self._drafter.facts.on_the_new[edit.location, (EDITED, *edit.match.key)])
        lines = self._lines.get(self._draft.patch, {}).get(edit.location.name, set())
        if isinstance(edit.match.node, ast.alias) or edit.match.rule.decorator:
            # The edit may have left no line. The statement has run if the one after it has.
            matched = self._drafter.files[edit.location]
            statement = next(
                each
                for each in matched.file.ancestors(edit.match.node)
                if isinstance(each, ast.stmt)
            )
            if matched.file.parents[statement] is matched.file.tree:
                return bool(lines)
        return edit.new_line in lines

    def _run(self, patch: Patch) -> Trial:
        patch = self._patches.setdefault(patch.diff(), patch)
        if patch not in self._runs:
            self._trials.step(
                self._new, "running the patched code" if patch.changes else "running it unchanged"
            )
            self._runs[patch] = self._trials.run(self._new, patch, fresh=True)
        return self._runs[patch]

    def _versions_on(self, side: Side) -> dict[str, str]:
        worker = self._lab.worker_for(side.target, side.environment, side.device.gpu)
        session = self._lab.session(worker)
        packages = {
            name_of(name): version.partition("+")[0]
            for name, version in session.record.packages.items()
        }
        return packages | {TORCH: session.record.torch or "0", PYTHON: session.python}

    def _describe(self, run: Trial) -> str:
        versions = self._versions_on(run.side)
        numpy = f"NumPy {versions['numpy']} and " if "numpy" in versions else ""
        return f"torch {run.torch} with {numpy}Python {versions[PYTHON]}"


def _lines_of_the_error(failed: Trial) -> list[tuple[Location, int]]:
    """The user's own lines in the traceback, outermost first, as the patch has numbered them."""
    error = failed.rows[next(iter(failed.failures))].error
    frames = own_frames(error.traceback) if error else []
    places = [(failed.patch.files.named(file), line) for file, line in frames]
    # A frame of Cython's has a relative path too.
    return [place for place in places if failed.patch.current(place[0])]
