"""Drives the search: runs the releases it asks for, confirms each boundary, and controls for the surroundings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from matrix.errors import Interrupted
from matrix.plan.environment import Environment
from matrix.plan.package_options import PYTHON
from matrix.targets.requirements import name_of, parsed
from matrix.tools.bisect.measuring import MEASURED
from matrix.tools.bisect.probing import Prober
from matrix.tools.bisect.result import Bisection, Blame, Measurement, Probe, Transition, differing
from matrix.tools.bisect.search import Boundary, Seen, boundaries, next_probe

_MOST_COSTLY_MISSES = 6
_MOST_UNMEASURABLE = 2
_SEARCH, _CONFIRMATION, _CONTROL = "search", "confirmation", "control"


class Bisector:
    """It knows a release by its index in `environments`."""

    def __init__(
        self, environments: Sequence[Environment], impossible: dict[int, str], prober: Prober
    ) -> None:
        """`impossible` has the reason for each release that is known not to run here."""
        self._environments = environments
        self._prober = prober
        self._obstacles = dict(impossible)
        self._probes: dict[int, Probe] = {}
        self._confirmed: set[int] = set()
        self._controls: dict[Boundary, tuple[Probe, Blame, list[str]]] = {}
        self._changes: dict[tuple[int, int], bool] = {}
        """For pairs of releases that have been neighbours among the tested."""
        self._unmeasurable = 0
        self._gave_up = False

    def bisect(self, *, try_all: bool) -> Bisection:
        """If it is interrupted, what it has found so far."""
        try:
            self._read_journal()  # of an earlier search that was interrupted
            if try_all:
                self._try(self._untried(), _SEARCH)
            self._search()
            while unconfirmed := self._sides() - self._confirmed:
                self._try(sorted(unconfirmed), _CONFIRMATION)
                self._confirmed |= unconfirmed
                self._search()  # a side that has proved flaky opens its boundary again
            for boundary in boundaries(self._seen()):
                self._control(boundary)
        except Interrupted:
            self._read_journal()  # of several that were running together, some may have finished
            if self._prober.by not in MEASURED:  # which would take more runs
                self._compare_neighbours()
            return self._result(interrupted=True)
        return self._result(interrupted=False)

    def _read_journal(self) -> None:
        for index in self._untried():
            if probe := self._prober.recall(self._environments[index], _SEARCH):
                self._note(index, probe)

    def _search(self) -> None:
        while True:
            self._compare_neighbours()
            cached = {
                index
                for index in self._untried()
                if self._prober.is_cached(self._environments[index])
            }
            index = next_probe(len(self._environments), self._seen(), cached)
            self._gave_up = index is not None and self._is_hopeless()
            if index is None or self._gave_up:
                return
            self._try([index], _SEARCH)

    def _compare_neighbours(self) -> None:
        """If it cannot tell whether two differ, the one that was tried later is given up."""
        while pairs := [pair for pair in pairwise(self._tested()) if pair not in self._changes]:
            before, after = (self._probes[index] for index in pairs[0])
            has_changed = self._prober.has_changed(before, after)
            if has_changed is None:
                later = max(pairs[0], key=list(self._probes).index)
                measurement = self._prober.measurement(before, after)
                self._obstacles[later] = measurement.text if measurement else ""
                self._unmeasurable += 1
            else:
                self._changes[pairs[0]] = has_changed

    def _is_hopeless(self) -> bool:
        """It is better to stop than to download release after release for nothing."""
        if self._unmeasurable >= _MOST_UNMEASURABLE and not self._changes:
            return True
        missed = [probe.cell for index, probe in self._probes.items() if index in self._obstacles]
        costly = [cell for cell in missed if cell.status == "error" or cell.started]
        all_were_missed = len(costly) == len(self._probes) >= 2
        have_one_reason = len({cell.reason for cell in costly}) == 1
        return (all_were_missed and have_one_reason) or len(costly) >= _MOST_COSTLY_MISSES

    def _try(self, indexes: list[int], round_name: str) -> None:
        probes = self._prober.run([self._environments[index] for index in indexes], round_name)
        for index, probe in zip(indexes, probes, strict=True):
            self._note(index, probe)

    def _note(self, index: int, probe: Probe) -> None:
        earlier = self._probes.setdefault(index, probe)
        if obstacle := self._prober.obstacle(probe):
            self._obstacles[index] = obstacle
            self._probes[index] = probe
        elif self._prober.differing_rows(earlier, probe):
            self._obstacles[index] = f"its {self._prober.by} differed when it was run again"

    def _control(self, boundary: Boundary) -> None:
        """Where Python or a package changes at the same step, runs one side with the other side's."""
        changed = differing(self._probes[boundary.before], self._probes[boundary.after])
        if not changed:
            return
        for own, other in [(boundary.after, boundary.before), (boundary.before, boundary.after)]:
            if control := self._run_with(own, self._probes[other].surroundings):
                blame = self._blame(control, own, other)
                causes = self._narrowed(changed, own, other) if blame == "surroundings" else []
                self._controls[boundary] = (control, blame, causes)
                return

    def _narrowed(self, changed: list[str], own: int, other: int) -> list[str]:
        """Tells Python from the packages, by taking only the other side's packages."""
        packages = [name for name in changed if name != PYTHON]
        if not packages or packages == changed:
            return changed
        surroundings = self._probes[other].surroundings | {
            PYTHON: self._probes[own].surroundings[PYTHON]
        }
        control = self._run_with(own, surroundings)
        blame = self._blame(control, own, other) if control else "unknown"
        return {"torch": [PYTHON], "surroundings": packages, "unknown": changed}[blame]

    def _run_with(self, index: int, surroundings: dict[str, str | None]) -> Probe | None:
        """None if that cannot be had, or gives no outcome to rely on."""
        environment = _with_surroundings(self._environments[index], surroundings)
        if environment is None:
            return None
        (control,) = self._prober.run([environment], _CONTROL)
        return (
            None
            if self._prober.obstacle(control)
            else control.model_copy(update={"name": self._name(index)})
        )

    def _blame(self, control: Probe, own: int, other: int) -> Blame:
        """The control has the torch of `own`, and the surroundings of `other`."""
        before, after = (self._probes[index] for index in sorted([own, other]))
        steps = [
            self._prober.has_changed(before, control),
            self._prober.has_changed(control, after),
        ]
        from_own, from_other = steps if own < other else reversed(steps)
        if from_own is False and from_other:
            return "torch"
        return "surroundings" if from_own and from_other is False else "unknown"

    def _tested(self) -> list[int]:
        return sorted(self._probes.keys() - self._obstacles.keys())

    def _seen(self) -> Seen:
        """An outcome is the number of changes up to that release."""
        outcomes: dict[int, int] = {}
        previous = None
        for index in self._tested():
            if previous is None:
                outcomes[index] = 0
            elif (previous, index) in self._changes:
                outcomes[index] = outcomes[previous] + self._changes[previous, index]
            else:  # it was interrupted before this one had been measured
                continue
            previous = index
        return {**outcomes, **dict.fromkeys(self._obstacles)}

    def _untried(self) -> list[int]:
        tried = self._probes.keys() | self._obstacles.keys()
        return [index for index in range(len(self._environments)) if index not in tried]

    def _sides(self) -> set[int]:
        return {
            index
            for boundary in boundaries(self._seen())
            for index in (boundary.before, boundary.after)
        }

    def _result(self, *, interrupted: bool) -> Bisection:
        return Bisection(
            by=self._prober.by,
            over=self._prober.axis.name,
            transitions=[self._transition(boundary) for boundary in boundaries(self._seen())],
            tested=[
                probe
                for index, probe in sorted(self._probes.items())
                if index not in self._obstacles
            ],
            untestable={
                self._name(index): reason for index, reason in sorted(self._obstacles.items())
            },
            tried=list(dict.fromkeys(self._names(self._probes))),
            untried=self._names(self._untried()),
            measurements=self._measurements(),
            gave_up=self._gave_up,
            interrupted=interrupted,
        )

    def _measurements(self) -> dict[tuple[str, str], Measurement]:
        pairs = [(self._probes[before], self._probes[after]) for before, after in self._changes]
        made = {
            (before.name, after.name): self._prober.measurement(before, after)
            for before, after in pairs
        }
        return {names: measurement for names, measurement in made.items() if measurement}

    def _transition(self, boundary: Boundary) -> Transition:
        before, after = self._probes[boundary.before], self._probes[boundary.after]
        without_control: Blame = "unknown" if differing(before, after) else "torch"
        control, blame, causes = self._controls.get(boundary, (None, without_control, []))
        return Transition(
            before=self._prober.facing(before, after),
            after=self._prober.facing(after, before),
            untested=self._names(range(boundary.before + 1, boundary.after)),
            confirmed=self._confirmed >= {boundary.before, boundary.after},
            measurement=self._prober.measurement(before, after),
            control=control,
            blame=blame,
            causes=causes,
        )

    def _names(self, indexes: Iterable[int]) -> list[str]:
        return [self._name(index) for index in indexes]

    def _name(self, index: int) -> str:
        if index in self._probes:
            return self._probes[index].name
        return self._prober.axis.version_in(self._environments[index])


def _with_surroundings(
    environment: Environment, surroundings: dict[str, str | None]
) -> Environment | None:
    if environment.given:
        return None
    python = surroundings.get(PYTHON) or environment.pythons[0]
    if python not in environment.pythons:
        return None
    versions = {
        name: version for name, version in surroundings.items() if version and name != PYTHON
    }
    # One with extras stays, for their sake.
    kept = [
        item
        for item in environment.requirements
        if name_of(item) not in versions or parsed(item).extras
    ]
    return replace(
        environment,
        id=f"{environment.id}-py{python}-numpy{versions.get('numpy')}",
        pythons=(python,),
        requirements=(*kept, *(f"{name}=={version}" for name, version in versions.items())),
        loose=tuple(name for name in environment.loose if name not in versions),
    )
