"""Runs the row on some releases, and says what counts as its outcome there."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from matrix.analysis.differences import comparable_output, warnings_of
from matrix.lab.lab import Lab
from matrix.lab.recorder import Recorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.plan.cells import Plan
from matrix.plan.environment import Environment
from matrix.request import DEFAULT_JOBS, Criterion
from matrix.results.journal import Journal
from matrix.results.record import Cell, Results
from matrix.tools.bisect.result import Probe


class Prober:
    def __init__(self, plan: Plan, by: Criterion, lab: Lab, journal: Journal) -> None:
        """`plan` has one row, on one device."""
        self.by = by
        self._plan = plan
        self._lab = lab
        self._journal = journal

    def run(self, environments: Sequence[Environment], round_name: str) -> list[Probe]:
        """What an interrupted search has already run in a round of that name is not run again."""
        recorder = self._recorder(environments, round_name)
        run_cells(self._lab, recorder, Schedule(DEFAULT_JOBS, check_output=self.by == "output"))
        return _probes(recorder.results())

    def recall(self, environment: Environment, round_name: str) -> Probe | None:
        """From the journal alone."""
        recorder = self._recorder([environment], round_name)
        return _probes(recorder.results())[0] if recorder.recall(recorder.plan.cells[0]) else None

    def is_cached(self, environment: Environment) -> bool:
        return self._lab.machine.download_size(environment) == 0

    def obstacle(self, probe: Probe) -> str | None:
        """Why its outcome cannot be relied on."""
        if not probe.cell.ran or probe.cell.label == "missing-module":
            return probe.cell.reason
        if any(cell.flaky for cell in probe.cells):
            return "it is flaky there"
        if self.by == "output" and any(cell.repeatable is False for cell in probe.cells):
            return "its output is unrepeatable"
        return None

    def outcome(self, probe: Probe) -> frozenset[Hashable]:
        """Equal for two releases that behave alike."""
        marks = [self._mark(cell) for cell in probe.cells]
        return frozenset(mark for mark in marks if mark is not None)

    def facing(self, probe: Probe, other: Probe) -> Probe:
        """The probe, showing the first test that differs between the two."""
        differences = self.outcome(probe) ^ self.outcome(other)
        test = min(cell.variant for cell in (*probe.cells, *other.cells) if self._mark(cell) in differences)
        shown = next((cell for cell in probe.cells if cell.variant == test and cell.ran), probe.cell)
        return probe.model_copy(update={"cell": shown})

    def _mark(self, cell: Cell) -> Hashable | None:
        """None for a plain pass, and for a test that did not run."""
        detail: Hashable = None
        if self.by == "output":
            detail = comparable_output(cell)
        elif self.by == "warning":
            detail = frozenset(warnings_of(cell))
        if cell.ran and (cell.signature or detail):
            return (cell.variant, cell.status, cell.signature, detail)
        return None

    def _recorder(self, environments: Sequence[Environment], round_name: str) -> Recorder:
        row = next(cell for cell in self._plan.cells if not cell.skip)
        plan = replace(
            self._plan,
            environments={environment.id: environment for environment in environments},
            cells=tuple(replace(row, environment=environment.id) for environment in environments),
        )
        return Recorder(plan, self._lab, self._journal, round_name)


def _probes(results: Results) -> list[Probe]:
    probes = []
    for record in results.environments:
        cells = [cell for cell in results.cells if cell.environment == record.id]
        probes.append(Probe(cell=min(cells, key=_claim_to_speak), cells=cells, environment=record))
    return probes


def _claim_to_speak(cell: Cell) -> int:
    """Of a pytest file's rows, the one with the lowest number speaks for the file."""
    if cell.status == "error":
        return 0
    if not cell.ran:
        return 3
    return 2 if cell.status == "pass" else 1
