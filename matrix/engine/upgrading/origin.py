"""Finds a release on which the original runs, with the packages of its time."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace

from packaging.version import Version

from matrix.catalog.changes import PYTHON, TORCH, Change
from matrix.catalog.recipes import recipe_for
from matrix.catalog.releases import known_release
from matrix.engine.ending import Side
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.investigation import Investigation
from matrix.engine.known_changes import suspects_for
from matrix.engine.upgrading.age import Age
from matrix.errors import CannotRunHere, MachineFault
from matrix.plan.environment import RELEASE
from matrix.targets.imports import top_level_imports
from matrix.targets.patch import Patch
from matrix.targets.requirements import name_of, versions_of

_MOST_TRIED = 4
_ERRORS_OF_A_MISFIT = ("ImportError", "AttributeError")
_LAST_WITH_OLD_PYTHONS = "1.13.1"
"""Old versions of the other packages have wheels only for the Pythons that this still runs on."""


class OriginSearch:
    def __init__(
        self,
        investigation: Investigation,
        trials: Trials,
        original: Patch,
        ceilings: dict[str, Change],
        newest: str,
    ) -> None:
        """`ceilings` are the changes that the code predates. No release past `newest` is tried."""
        self.failed: list[Trial] = []
        """The runs of the original that did not pass."""
        self.sentences: list[str] = []
        self._investigation = investigation
        self._trials = trials
        self._original = original
        self._ceilings = dict(ceilings)
        self._releases = [
            each for each in investigation.releases if Version(each) <= Version(newest)
        ]
        self._tried: list[Side] = []
        self._dates_by_history = bool(original.files.target.dependencies.written)

    def on(self, side: Side, why: str) -> Trial | None:
        """Returns the run if the original passes there."""
        self._tried.append(side)
        self._trials.step(side, "running the original")
        try:
            run = self._trials.run(side, self._original, fresh=True)
        except (MachineFault, CannotRunHere) as problem:
            self.sentences.append(
                f"{side.name} could not be used: {self._trials.describe(problem)}"
            )
            return None
        outcome = "passes." if run.passes else run.outcome
        self.sentences.append(f"On {run.torch}, {why}, the original {outcome}")
        if not run.passes:
            self.failed.append(run)
        return run if run.passes else None

    def search(self, age: Age | None, run_on_the_new: Callable[[], Trial]) -> Trial | None:
        """Starts where the project says, and lets each failure say where to look next."""
        if age is None and not self._ceilings:
            run = run_on_the_new()
            if run.passes:
                return run
            return self.after_the_failure(run)
        return self._try_the_candidates(age)

    def after_the_failure(self, failed: Trial) -> Trial | None:
        """Looks only where the code and that run's error point to."""
        self.failed.append(failed)
        self._tried.append(failed.side)
        return self._try_the_candidates(None)

    def _try_the_candidates(self, age: Age | None) -> Trial | None:
        for release, why in self._candidates(age):
            for side in self.sides_on(release):
                is_new = all(side.environment != each.environment for each in self._tried)
                if is_new and (passed := self.on(side, why)):
                    return passed
            if len(self._tried) >= _MOST_TRIED:
                break
        return None

    def sides_on(self, spec: str) -> list[Side]:
        """A project's history dates its packages. Other code gets those of the release's time."""
        investigation = self._investigation
        target = self._original.files.target
        selection = replace(investigation.selection, python=self._python_for(spec))
        others = top_level_imports(target.own_code) - {TORCH} - sys.stdlib_module_names
        release = known_release(spec) if spec not in self._releases[-1:] else None
        if release and others and not self._dates_by_history and not selection.as_of:
            # Only a day takes the place of the one from the project's history.
            day = release.date if target.dependencies.written else None
            selection = replace(selection, as_of=day or RELEASE)
        return investigation.select(selection).sides_on([spec], list(self._pins()))[-1:]

    def _candidates(self, age: Age | None) -> Iterator[tuple[str, str]]:
        if age:
            release = min(age.release, self._releases[-1], key=Version)
            yield release, f"which it tried since {age.why}"
        elif self._ceilings:
            yield self._below_the_ceilings(), "the last release that has all that its code uses"
        for run in self.failed:  # it grows as the candidates fail
            suspects = suspects_for(run)
            if run.obstacle or any(change.is_older_than_all for change in suspects):
                return
            for change in reversed(suspects):
                known = self._ceilings.get(change.package, change)
                self._ceilings[change.package] = min(
                    known, change, key=lambda each: Version(each.release)
                )
                yield (
                    min(self._below_the_ceilings(), run.torch, key=Version),
                    f"from before `{change.id}`",
                )
            if not suspects:
                yield from self._around(run)

    def _around(self, failed: Trial) -> Iterator[tuple[str, str]]:
        """No known change explains the failure, so the release may be too new or too old."""
        is_everywhere = sum(each.failures == failed.failures for each in self.failed) > 1
        if is_everywhere:
            return
        error = failed.rows[failed.row].error
        if self._dates_by_history and error and error.type in _ERRORS_OF_A_MISFIT:
            # The packages of one day may not fit each other, where some lack a wheel.
            self._dates_by_history = False
            yield failed.torch, "with the packages of that release's time"
        if failed.verdicts[failed.row].label != "missing-api":
            yield self._releases[0], "the oldest release"
        later = [each for each in self._releases if Version(each) > Version(failed.torch)]
        if later:
            release = min(self._below_the_ceilings(), later[len(later) // 4], key=Version)
            yield release, "a later release"

    def _below_the_ceilings(self) -> str:
        releases = self._releases
        for change in self._ceilings.values():
            if change.package == TORCH:
                releases = [each for each in releases if not change.is_in(each)]
                continue
            last = change.before.torch or "1"
            if change.package != "torchvision" and Version(last).major < 2:
                last = _LAST_WITH_OLD_PYTHONS
            releases = [each for each in releases if Version(each) <= Version(last)]
        return (releases or self._releases[:1])[-1]

    def _pins(self) -> Iterator[str]:
        """Where the project's own pin or its date would not keep a package old enough."""
        needs = self._original.files.target.dependencies
        named = [
            *needs.requirements,
            *needs.of_project,
            *self._investigation.selection.requirements,
        ]
        for package, change in self._ceilings.items():
            own = [versions_of(each) for each in named if name_of(each) == package]
            is_held = self._dates_by_history or any("9999" not in versions for versions in own)
            if package not in (TORCH, PYTHON, "torchvision") and not is_held:
                yield f"{package}<{change.release}"
            # SciPy had its image functions only beside Pillow, which the code need not import.
            yield from (each for each in change.requires if each not in map(name_of, named))

    def _python_for(self, spec: str) -> str | None:
        change, release = self._ceilings.get(PYTHON), known_release(spec)
        if not change or not release or not change.is_in(recipe_for(spec).python):
            return None
        return next((each for each in reversed(release.pythons) if not change.is_in(each)), None)
