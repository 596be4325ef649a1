"""Runs the row on some releases, and says what counts as its outcome there."""

from collections.abc import Sequence
from dataclasses import replace

from matrix.analysis.differences import comparable_output, warnings_of
from matrix.engine.ending import Side
from matrix.judge.output import outputs_agree
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.plan.cells import Plan
from matrix.plan.environment import Environment
from matrix.plan.package_options import PYTHON
from matrix.request import DEFAULT_JOBS, Criterion
from matrix.results.journal import Journal
from matrix.results.record import Cell, EnvironmentRecord
from matrix.targets.requirements import COMPANIONS, name_of, parsed
from matrix.tools.bisect.measuring import MEASURED, measure
from matrix.tools.bisect.result import Axis, Measurement, Probe


class Prober:
    def __init__(self, plan: Plan, by: Criterion, axis: Axis, lab: Lab, journal: Journal) -> None:
        """`plan` has one row, on one device."""
        self.by = by
        self.axis = axis
        self._plan = plan
        self._lab = lab
        self._journal = journal
        self._environments: dict[str, Environment] = {}
        self._measurements: dict[tuple[str, str], Measurement] = {}

    def run(self, environments: Sequence[Environment], round_name: str) -> list[Probe]:
        """What an interrupted search has already run in a round of that name is not run again."""
        recorder = self._recorder(environments, round_name)
        run_cells(self._lab, recorder, Schedule(DEFAULT_JOBS, check_output=self.by == "output"))
        return self._probes(recorder)

    def recall(self, environment: Environment, round_name: str) -> Probe | None:
        """From the journal alone."""
        recorder = self._recorder([environment], round_name)
        return self._probes(recorder)[0] if recorder.recall(recorder.plan.cells[0]) else None

    def is_cached(self, environment: Environment) -> bool:
        return self._lab.machine.download_size(environment) == 0

    def obstacle(self, probe: Probe) -> str | None:
        """Why its outcome cannot be relied on."""
        if not probe.cell.ran or all(
            self._lacks_a_package(cell) for cell in probe.cells if cell.ran
        ):
            return probe.cell.reason
        if any(cell.flaky for cell in probe.cells):
            return "it is flaky there"
        if self.by in MEASURED and probe.cell.status != "pass":
            return f"it does not pass there: {probe.cell.signature}"
        if self.by == "output" and any(cell.repeatable is False for cell in probe.cells):
            return "its output is unrepeatable"
        return None

    def has_changed(self, before: Probe, after: Probe) -> bool | None:
        """None if it cannot tell. For a measured criterion that takes runs, once for each pair."""
        if self.by not in MEASURED:
            return bool(self.differing_rows(before, after))
        pair = (before.environment.id, after.environment.id)
        if pair not in self._measurements:
            self._measurements[pair] = measure(
                self._lab, self.side(before), self.side(after), self.by
            )
        return self._measurements[pair].has_changed

    def measurement(self, before: Probe, after: Probe) -> Measurement | None:
        """If it has been made."""
        return self._measurements.get((before.environment.id, after.environment.id))

    def differing_rows(self, first: Probe, second: Probe) -> list[str]:
        """By what the plain runs show."""
        rows = [
            {cell.variant: cell for cell in probe.cells if cell.ran} for probe in (first, second)
        ]
        return sorted(
            row
            for row in rows[0] | rows[1]
            if not self._are_alike(rows[0].get(row), rows[1].get(row))
        )

    def facing(self, probe: Probe, other: Probe) -> Probe:
        """The probe, showing the first test that differs between the two."""
        first = self.differing_rows(probe, other)[:1]
        shown = next(
            (cell for cell in probe.cells if cell.variant in first and cell.ran), probe.cell
        )
        return probe.model_copy(update={"cell": shown})

    def side(self, probe: Probe) -> Side:
        row = next(cell for cell in self._plan.cells if not cell.skip)
        return Side(
            probe.name,
            self._plan.target_for(row),
            self._environments[probe.environment.id],
            row.where,
        )

    def _lacks_a_package(self, cell: Cell) -> bool:
        """That says nothing about what is searched, unless the module was once part of it."""
        is_part_of_it = (
            (cell.reason or "").lower().startswith((f"{self.axis.name} ", f"{self.axis.name}."))
        )
        return cell.label == "missing-module" and not is_part_of_it

    def _are_alike(self, first: Cell | None, second: Cell | None) -> bool:
        """A test that did not run is like one that passed and gave nothing."""
        if self.by == "output":
            texts = [comparable_output(cell) if cell else "" for cell in (first, second)]
            if not outputs_agree(*texts):
                return False
        return self._mark(first) == self._mark(second)

    def _mark(self, cell: Cell | None) -> object:
        warnings = set(warnings_of(cell)) if cell and self.by == "warning" else set()
        return (
            (cell.status, cell.signature, warnings)
            if cell and (cell.signature or warnings)
            else None
        )

    def _recorder(self, environments: Sequence[Environment], round_name: str) -> CellRecorder:
        row = next(cell for cell in self._plan.cells if not cell.skip)
        plan = replace(
            self._plan,
            environments={environment.id: environment for environment in environments},
            cells=tuple(replace(row, environment=environment.id) for environment in environments),
        )
        return CellRecorder(plan, self._lab, self._journal, round_name)

    def _probes(self, recorder: CellRecorder) -> list[Probe]:
        results = recorder.results()
        probes = []
        for record in results.environments:
            planned = recorder.plan.environments[record.id]
            self._environments[record.id] = planned
            cells = [cell for cell in results.cells if cell.environment == record.id]
            probe = Probe(
                cell=min(cells, key=_claim_to_speak),
                cells=cells,
                environment=record,
                name=self.axis.versions.get(record.id) or record.torch or record.id,
                surroundings=self._surroundings(planned, record),
            )
            probes.append(probe)
        return probes

    def _surroundings(
        self, planned: Environment, record: EnvironmentRecord
    ) -> dict[str, str | None]:
        installed = {name_of(name): version for name, version in record.packages.items()}
        installed[PYTHON] = ".".join((record.python or "").split(".")[:2])
        from_the_index = [name_of(item) for item in planned.requirements if not parsed(item).url]
        names = dict.fromkeys([PYTHON, "numpy", *from_the_index])
        return {
            name: installed.get(name) for name in names if name not in (self.axis.name, *COMPANIONS)
        }


def _claim_to_speak(cell: Cell) -> int:
    """Of a pytest file's rows, the one with the lowest number speaks for the file."""
    if cell.status == "error":
        return 0
    if not cell.ran:
        return 3
    return 2 if cell.status == "pass" else 1
