"""Drives the search: runs the releases it asks for, confirms each boundary, and runs a control."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from matrix.catalog.changes import PYTHON
from matrix.engine.ending import Ending
from matrix.errors import Interrupted
from matrix.plan.environment import Environment
from matrix.results.record import Cell
from matrix.targets.requirements import name_of, parsed
from matrix.tools.bisect.probing import CONFIRMATION, CONTROL, SEARCH, Prober
from matrix.tools.bisect.result import Bisection, Blame, Control, Measurement, Transition
from matrix.tools.bisect.search import Boundary, boundaries, next_probe

_MOST_COSTLY_MISSES = 6
_MOST_UNMEASURABLE = 2


class Bisector:
    """It knows each release by its index in `environments`."""

    def __init__(self, environments: Sequence[Environment], prober: Prober) -> None:
        self._environments = environments
        self._prober = prober
        self._axis = prober.axis
        self._endings: dict[int, Ending[Cell]] = {}
        self._obstacles: dict[int, str] = {}
        """Why a release cannot be tested."""
        self._confirmed: set[int] = set()
        self._controls: dict[Boundary, Control] = {}
        self._has_changed: dict[tuple[int, int], bool] = {}
        """For each pair of releases that have been neighbours among the tested ones."""
        self._unmeasurable = 0
        self._gave_up = False
        for index, environment in enumerate(environments):
            if reason := prober.why_it_cannot_run(environment):
                self._obstacles[index] = reason

    def bisect(self, *, try_all: bool) -> Bisection:
        """If it is interrupted, it returns what it has found so far."""
        try:
            self._read_journal()  # of an earlier search that was interrupted
            if try_all:
                self._try(self._untried(), SEARCH)
            self._search()
            while unconfirmed := self._sides_of_boundaries() - self._confirmed:
                self._try(sorted(unconfirmed), CONFIRMATION)
                self._confirmed |= unconfirmed
                self._search()  # a side that has proved flaky opens its boundary again
            for boundary in self._boundaries():
                self._run_control(boundary)
        except Interrupted:
            self._read_journal()  # of several that were running together, some may have finished
            if not self._prober.is_measured:  # a measurement would take more runs
                self._compare_neighbours()
            return self._result(interrupted=True)
        return self._result(interrupted=False)

    def _read_journal(self) -> None:
        for index in self._untried():
            if ending := self._prober.recall(self._environments[index], SEARCH):
                self._note(index, ending)

    def _search(self) -> None:
        while True:
            self._compare_neighbours()
            cached = {
                index
                for index in self._untried()
                if self._prober.is_cached(self._environments[index])
            }
            index = next_probe(len(self._environments), self._outcomes(), cached)
            self._gave_up = index is not None and self._is_hopeless()
            if index is None or self._gave_up:
                return
            self._try([index], SEARCH)

    def _compare_neighbours(self) -> None:
        """If it cannot tell whether two releases differ, it gives up the one it tried later."""
        while pair := self._uncompared_neighbours():
            before, after = (self._endings[index] for index in pair)
            has_changed = self._prober.has_changed(before, after)
            if has_changed is not None:
                self._has_changed[pair] = has_changed
                continue
            tried_later = max(pair, key=list(self._endings).index)
            measurement = self._prober.measurement(before, after)
            self._obstacles[tried_later] = measurement.text if measurement else ""
            self._unmeasurable += 1

    def _uncompared_neighbours(self) -> tuple[int, int] | None:
        pairs = pairwise(self._tested())
        return next((pair for pair in pairs if pair not in self._has_changed), None)

    def _is_hopeless(self) -> bool:
        """It is better to stop than to download release after release for nothing."""
        if self._unmeasurable >= _MOST_UNMEASURABLE and not self._has_changed:
            return True
        missed = [each.seen for index, each in self._endings.items() if index in self._obstacles]
        costly = [cell for cell in missed if cell.status == "error" or cell.started]
        all_were_missed = len(costly) == len(self._endings) >= 2
        have_one_reason = len({cell.reason for cell in costly}) == 1
        return (all_were_missed and have_one_reason) or len(costly) >= _MOST_COSTLY_MISSES

    def _try(self, indexes: list[int], round_name: str) -> None:
        endings = self._prober.run([self._environments[index] for index in indexes], round_name)
        for index, ending in zip(indexes, endings, strict=True):
            self._note(index, ending)

    def _note(self, index: int, ending: Ending[Cell]) -> None:
        earlier = self._endings.setdefault(index, ending)
        if obstacle := self._prober.obstacle(ending):
            self._obstacles[index] = obstacle
            self._endings[index] = ending
        elif self._prober.differing_rows(earlier, ending):
            self._obstacles[index] = f"its {self._prober.by} differed when it was run again"

    def _run_control(self, boundary: Boundary) -> None:
        """If Python or a package changes at the same step, runs one side with the other side's."""
        before, after = boundary.before, boundary.after
        changed = self._axis.changed_surroundings(self._endings[before], self._endings[after])
        if not changed:
            return
        for own, other in [(after, before), (before, after)]:
            if ending := self._run_with(own, self._surroundings(other)):
                blame = self._blame(ending, own, other)
                causes = self._causes_among(changed, own, other) if blame == "surroundings" else []
                self._controls[boundary] = Control(ending, blame, causes)
                return

    def _causes_among(self, changed: list[str], own: int, other: int) -> list[str]:
        """Tells Python from the packages, by taking only the other side's packages."""
        packages = [name for name in changed if name != PYTHON]
        if not packages or packages == changed:
            return changed
        surroundings = self._surroundings(other) | {PYTHON: self._surroundings(own)[PYTHON]}
        ending = self._run_with(own, surroundings)
        blame = self._blame(ending, own, other) if ending else "unknown"
        return {"torch": [PYTHON], "surroundings": packages, "unknown": changed}[blame]

    def _run_with(self, index: int, surroundings: dict[str, str | None]) -> Ending[Cell] | None:
        """None if there is no such environment, or if it gives no outcome to rely on."""
        environment = _with_surroundings(self._environments[index], surroundings)
        if environment is None:
            return None
        (ending,) = self._prober.run([environment], CONTROL)
        if self._prober.obstacle(ending):
            return None
        return ending.with_name(self._name(index))

    def _blame(self, control: Ending[Cell], own: int, other: int) -> Blame:
        """The control has the torch of `own`, and the surroundings of `other`."""
        before, after = (self._endings[index] for index in sorted([own, other]))
        differs_from = {
            min(own, other): self._prober.has_changed(before, control),
            max(own, other): self._prober.has_changed(control, after),
        }
        if differs_from[own] is False and differs_from[other]:
            return "torch"
        if differs_from[own] and differs_from[other] is False:
            return "surroundings"
        return "unknown"

    def _surroundings(self, index: int) -> dict[str, str | None]:
        return self._axis.surroundings(self._endings[index])

    def _tested(self) -> list[int]:
        return sorted(self._endings.keys() - self._obstacles.keys())

    def _untried(self) -> list[int]:
        tried = self._endings.keys() | self._obstacles.keys()
        return [index for index in range(len(self._environments)) if index not in tried]

    def _outcomes(self) -> dict[int, Hashable | None]:
        """For the search, a release's outcome is the number of changes up to that release."""
        counts: dict[int, int] = {}
        previous = None
        for index in self._tested():
            if previous is None:
                counts[index] = 0
            elif (previous, index) in self._has_changed:
                counts[index] = counts[previous] + self._has_changed[previous, index]
            else:  # it was interrupted before this one had been measured
                continue
            previous = index
        return {**counts, **dict.fromkeys(self._obstacles)}

    def _boundaries(self) -> list[Boundary]:
        return boundaries(self._outcomes())

    def _sides_of_boundaries(self) -> set[int]:
        return {index for each in self._boundaries() for index in (each.before, each.after)}

    def _result(self, *, interrupted: bool) -> Bisection:
        return Bisection(
            by=self._prober.by,
            over=self._axis.name,
            transitions=[self._transition(boundary) for boundary in self._boundaries()],
            tested=[self._endings[index] for index in self._tested()],
            untestable={self._name(index): why for index, why in sorted(self._obstacles.items())},
            tried=list(dict.fromkeys(self._names(self._endings))),
            untried=self._names(self._untried()),
            measurements=self._measurements(),
            gave_up=self._gave_up,
            interrupted=interrupted,
        )

    def _measurements(self) -> dict[tuple[str, str], Measurement]:
        measurements = {}
        for before, after in self._has_changed:
            if made := self._prober.measurement(self._endings[before], self._endings[after]):
                measurements[self._name(before), self._name(after)] = made
        return measurements

    def _transition(self, boundary: Boundary) -> Transition:
        before, after = self._endings[boundary.before], self._endings[boundary.after]
        return Transition(
            axis=self._axis,
            before=self._prober.about_the_difference(before, after),
            after=self._prober.about_the_difference(after, before),
            untested=self._names(range(boundary.before + 1, boundary.after)),
            confirmed=self._confirmed >= {boundary.before, boundary.after},
            measurement=self._prober.measurement(before, after),
            control=self._controls.get(boundary),
        )

    def _names(self, indexes: Iterable[int]) -> list[str]:
        return [self._name(index) for index in indexes]

    def _name(self, index: int) -> str:
        if index in self._endings:
            return self._endings[index].side.name
        return self._axis.version_in(self._environments[index])


def _with_surroundings(
    environment: Environment, surroundings: dict[str, str | None]
) -> Environment | None:
    if environment.given:
        return None
    python = surroundings.get(PYTHON) or environment.pythons[0]
    if python not in environment.pythons:
        return None
    versions = {name: each for name, each in surroundings.items() if each and name != PYTHON}
    # A requirement with extras stays beside its pin, so that the extras are still installed.
    kept = [
        item
        for item in environment.requirements
        if name_of(item) not in versions or parsed(item).extras
    ]
    pins = [f"{name}=={version}" for name, version in versions.items()]
    return replace(
        environment,
        id=f"{environment.id}-py{python}-numpy{versions.get('numpy')}",
        pythons=(python,),
        requirements=(*kept, *pins),
        loose=tuple(name for name in environment.loose if name not in versions),
        ceilings=(),
    )
