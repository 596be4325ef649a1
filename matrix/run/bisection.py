"""Drives the search: runs the releases it asks for, confirms each boundary, and controls for the surroundings."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace

from matrix.analysis.differences import comparable_output, warnings_of
from matrix.analysis.search import Change, changes, next_probe
from matrix.backends.machine import Machine
from matrix.plan.cells import Plan
from matrix.plan.environment import Environment
from matrix.results.bisection import Bisection, Criterion, Probe, Transition
from matrix.results.record import Cell
from matrix.run.progress import Progress
from matrix.run.scheduler import RunOptions, run_plan

_MOST_COSTLY_MISSES = 6


@dataclass
class Bisector:
    plan: Plan
    """One row, on one device, in each of `environments`."""
    environments: Sequence[Environment]
    by: Criterion
    machine: Machine
    options: RunOptions
    progress: Progress
    _probes: dict[int, Probe] = field(default_factory=dict)
    _obstacles: dict[int, str] = field(default_factory=dict)

    def bisect(self, *, try_all: bool) -> Bisection:
        planned_skips = {cell.environment: cell.skip for cell in self.plan.cells}
        count = len(self.environments)
        self._obstacles = {i: skip for i in range(count) if (skip := planned_skips[self.environments[i].id])}
        if try_all:
            self._try([index for index in range(count) if index not in self._obstacles])
        confirmed: set[int] = set()
        while True:
            is_complete = self._search()
            sides = {index for change in changes(self._seen()) for index in (change.before, change.after)}
            if sides <= confirmed:
                return self._result(gave_up=not is_complete)
            self._try(sorted(sides - confirmed))
            confirmed |= sides

    def _search(self) -> bool:
        """False if it gives up, rather than download release after release for nothing."""
        while True:
            untried = (i for i in range(len(self.environments)) if i not in self._seen())
            cached = {index for index in untried if self.machine.download_size(self.environments[index]) == 0}
            if (index := next_probe(len(self.environments), self._seen(), cached)) is None:
                return True
            missed = [self._probes[i].cell for i in self._obstacles if i in self._probes]
            costly = [cell for cell in missed if cell.status == "error" or cell.started]
            fails_alike = len(costly) == len(self._probes) >= 2 and len({cell.reason for cell in costly}) == 1
            if fails_alike or len(costly) >= _MOST_COSTLY_MISSES:
                return False
            self._try([index])

    def _try(self, indexes: list[int]) -> None:
        for index, probe in zip(indexes, self._run([self.environments[i] for i in indexes]), strict=True):
            earlier = self._probes.setdefault(index, probe)
            if obstacle := self._obstacle(probe):
                self._obstacles[index], self._probes[index] = obstacle, probe
            elif self._outcome(earlier) != self._outcome(probe):
                self._obstacles[index] = f"its {self.by} differed when it was run again"

    def _run(self, environments: list[Environment]) -> list[Probe]:
        cell = next(cell for cell in self.plan.cells if not cell.skip)
        plan = replace(
            self.plan,
            environments={environment.id: environment for environment in environments},
            cells=tuple(replace(cell, environment=environment.id) for environment in environments),
        )
        results = run_plan(plan, self.machine, replace(self.options, check_output=self.by == "output"), self.progress)
        probes = []
        for record in results.environments:
            # Of a pytest file's rows, the first that does not pass speaks for the file.
            cells = [cell for cell in results.cells if cell.environment == record.id]
            speaker = min(cells, key=lambda cell: (cell.status != "error", not cell.ran, cell.status == "pass"))
            probes.append(Probe(cell=speaker, cells=cells, environment=record))
        return probes

    def _obstacle(self, probe: Probe) -> str | None:
        if not probe.cell.ran or probe.cell.label == "missing-module":
            return probe.cell.reason
        if any(cell.flaky for cell in probe.cells):
            return "it is flaky there"
        is_noisy = self.by == "output" and any(cell.repeatable is False for cell in probe.cells)
        return "its output is unrepeatable" if is_noisy else None

    def _mark(self, cell: Cell) -> Hashable:
        """None for a plain pass, and for a test that did not run."""
        detail = {"outcome": None, "output": comparable_output(cell), "warning": frozenset(warnings_of(cell))}[self.by]
        return (cell.variant, cell.status, cell.signature, detail) if cell.ran and (cell.signature or detail) else None

    def _outcome(self, probe: Probe) -> frozenset[Hashable]:
        return frozenset(filter(None, map(self._mark, probe.cells)))

    def _facing(self, probe: Probe, other: Probe) -> Probe:
        """Shows the first test that differs between the two."""
        changed = self._outcome(probe) ^ self._outcome(other)
        tests = sorted(cell.variant for cell in (*probe.cells, *other.cells) if self._mark(cell) in changed)
        shown = next((cell for cell in probe.cells if cell.variant == tests[0] and cell.ran), probe.cell)
        return probe.model_copy(update={"cell": shown})

    def _seen(self) -> dict[int, Hashable | None]:
        outcomes: dict[int, Hashable | None] = {i: self._outcome(probe) for i, probe in self._probes.items()}
        return outcomes | dict.fromkeys(self._obstacles)

    def _transition(self, change: Change) -> Transition:
        before, after = self._probes[change.before], self._probes[change.after]
        between = self._names(range(change.before + 1, change.after))
        transition = Transition(before=self._facing(before, after), after=self._facing(after, before), untested=between)
        if before.surroundings == after.surroundings:
            return transition
        transition.blame = "unknown"
        for index, own, other in ((change.after, after, before), (change.before, before, after)):
            if held := _with_surroundings(self.environments[index], other):
                (control,) = self._run([held])
                if not self._obstacle(control):
                    verdicts = {self._outcome(own): "torch", self._outcome(other): "surroundings"}
                    blame = verdicts.get(self._outcome(control), "unknown")
                    return transition.model_copy(update={"control": control, "blame": blame})
        return transition

    def _names(self, indexes: Sequence[int]) -> list[str]:
        probes, environments = self._probes, self.environments
        return [probes[i].name if i in probes else environments[i].torch or environments[i].id for i in indexes]

    def _result(self, *, gave_up: bool) -> Bisection:
        seen, blocked = self._seen(), sorted(self._obstacles)
        return Bisection(
            by=self.by,
            transitions=[self._transition(change) for change in changes(seen)],
            tested=[self._probes[index] for index in sorted(seen) if seen[index] is not None],
            untestable=dict(zip(self._names(blocked), (self._obstacles[index] for index in blocked), strict=True)),
            tried=list(dict.fromkeys(self._names(list(self._probes)))),
            untried=self._names([index for index in range(len(self.environments)) if index not in seen]),
            gave_up=gave_up,
        )


def _with_surroundings(environment: Environment, other: Probe) -> Environment | None:
    python, numpy = other.surroundings["Python"], other.surroundings["NumPy"]
    if environment.given or python not in environment.pythons:
        return None
    return replace(
        environment,
        id=f"{environment.id}-py{python}-numpy{numpy}",
        pythons=(python,),
        requirements=(*environment.requirements, *([f"numpy=={numpy}"] if numpy else [])),
    )
