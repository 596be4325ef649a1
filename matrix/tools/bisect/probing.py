"""Runs the target on some releases, and tells whether its outcome differs between two of them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from matrix.analysis.differences import comparable_output, warnings_of
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.ending import Ending, Side, recorded_endings
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.output import outputs_agree
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.plan.cells import Plan
from matrix.plan.environment import Environment
from matrix.request import DEFAULT_JOBS, Criterion
from matrix.results.journal import Journal
from matrix.results.record import Cell
from matrix.tools.bisect.cost import Cost, NoMeasure, measure_growth
from matrix.tools.bisect.result import Axis, Measurement

SEARCH, CONFIRMATION, CONTROL = "search", "confirmation", "control"
"""The names of the rounds."""
_SLOWEST_REPEAT_OF_A_PROBE = 5
"""In seconds. A probe that failed by chance ends up beside a boundary, and is then run again."""


class Prober:
    def __init__(self, plan: Plan, by: Criterion, axis: Axis, lab: Lab, journal: Journal) -> None:
        """The plan has one row, on one device."""
        self.by = by
        self.axis = axis
        self.is_measured = by in ("numbers", "time", "memory")
        """Whether two releases must be run against each other, since no single run can tell."""
        self._plan = plan
        self._lab = lab
        self._journal = journal
        self._measurements: dict[tuple[str, str], Measurement] = {}

    def run(self, environments: Sequence[Environment], round_name: str) -> list[Ending[Cell]]:
        """What an interrupted search has already run in a round of that name is not run again."""
        recorder = self._recorder(environments, round_name)
        slowest = _SLOWEST_REPEAT_OF_A_PROBE if round_name == SEARCH else math.inf
        schedule = Schedule(DEFAULT_JOBS, check_output=self.by == "output", slowest_repeat=slowest)
        run_cells(self._lab, recorder, schedule)
        return self._endings(recorder)

    def recall(self, environment: Environment, round_name: str) -> Ending[Cell] | None:
        """Looks only in the journal, and runs nothing."""
        recorder = self._recorder([environment], round_name)
        if not recorder.recall(recorder.plan.cells[0]):
            return None
        return self._endings(recorder)[0]

    def is_cached(self, environment: Environment) -> bool:
        return self._lab.machine.is_cached(environment)

    def why_it_cannot_run(self, environment: Environment) -> str | None:
        return next(cell.skip for cell in self._plan.cells if cell.environment == environment.id)

    def obstacle(self, ending: Ending[Cell]) -> str | None:
        """Why its outcome cannot be relied on."""
        cells = ending.rows.values()
        if not ending.seen.ran or all(self._lacks_a_package(cell) for cell in cells if cell.ran):
            return ending.seen.reason
        if any(cell.flaky for cell in cells):
            return "it is flaky there"
        if self.is_measured and ending.seen.status != "pass":
            return f"it does not pass there: {ending.seen.signature}"
        if self.by == "output" and any(cell.repeatable is False for cell in cells):
            return "its output is unrepeatable"
        return None

    def has_changed(self, before: Ending[Cell], after: Ending[Cell]) -> bool | None:
        """None if it cannot tell. A measured criterion takes more runs, once for each pair."""
        if not self.is_measured:
            return bool(self.differing_rows(before, after))
        pair = (before.side.environment.id, after.side.environment.id)
        if pair not in self._measurements:
            self._measurements[pair] = self._measure(before.side, after.side)
        return self._measurements[pair].has_changed

    def measurement(self, before: Ending[Cell], after: Ending[Cell]) -> Measurement | None:
        """None if that pair has not been measured."""
        return self._measurements.get((before.side.environment.id, after.side.environment.id))

    def differing_rows(self, first: Ending[Cell], second: Ending[Cell]) -> list[str]:
        """The rows whose plain runs differ."""
        ours = {row: cell for row, cell in first.rows.items() if cell.ran}
        theirs = {row: cell for row, cell in second.rows.items() if cell.ran}
        rows = sorted(ours | theirs)
        return [row for row in rows if not self._are_alike(ours.get(row), theirs.get(row))]

    def about_the_difference(self, ending: Ending[Cell], other: Ending[Cell]) -> Ending[Cell]:
        """Makes the ending show the first test that differs between the two, if that test ran."""
        for row in self.differing_rows(ending, other)[:1]:
            if row in ending.rows and ending.rows[row].ran:
                return ending.with_row(row)
        return ending

    def _measure(self, before: Side, after: Side) -> Measurement:
        if self.by == "time" or self.by == "memory":
            return self._measure_cost(before, after, self.by)
        # A long training is searched as far as the bounds of `compare` let it go.
        found = compare_sides(self._lab, before, after)
        if any(not difference.is_unrepeatable for difference in found.differences):
            return Measurement(has_changed=True, comparison=found)
        if found.doubts or not found.compared:
            text = " ".join(["compare cannot tell.", *found.doubts])
            return Measurement(has_changed=None, text=text.strip())
        return Measurement(has_changed=False, comparison=found)

    def _measure_cost(self, before: Side, after: Side, cost: Cost) -> Measurement:
        self._lab.progress.step(after.environment.id, f"measuring its {cost} against {before.name}")
        try:
            growth = measure_growth(self._lab, before, after, cost)
        except (NoMeasure, MachineFault, CannotRunHere) as problem:
            return Measurement(has_changed=None, text=self._lab.redactor.text(str(problem)))
        return Measurement(growth.has_grown, growth.describe(), growth.ratio)

    def _lacks_a_package(self, cell: Cell) -> bool:
        """A missing module says nothing about what is searched, unless it was once part of that."""
        name = self.axis.name
        was_part_of_it = (cell.reason or "").lower().startswith((f"{name} ", f"{name}."))
        return cell.lacks_a_package and not was_part_of_it

    def _are_alike(self, first: Cell | None, second: Cell | None) -> bool:
        """A test that did not run is like one that passed and printed nothing."""
        if self.by == "output":
            texts = [comparable_output(cell) if cell else "" for cell in (first, second)]
            if not outputs_agree(*texts):
                return False
        return self._outcome(first) == self._outcome(second)

    def _outcome(self, cell: Cell | None) -> object:
        """None for a plain pass."""
        if cell is None:
            return None
        warnings = set(warnings_of(cell)) if self.by == "warning" else set()
        if not cell.signature and not warnings:
            return None
        return (cell.status, cell.signature, warnings)

    def _recorder(self, environments: Sequence[Environment], round_name: str) -> CellRecorder:
        row = next(cell for cell in self._plan.cells if not cell.skip)
        plan = replace(
            self._plan,
            environments={environment.id: environment for environment in environments},
            cells=tuple(replace(row, environment=environment.id) for environment in environments),
        )
        return CellRecorder(plan, self._lab, self._journal, round_name)

    def _endings(self, recorder: CellRecorder) -> list[Ending[Cell]]:
        """Each is named by its version of what is searched."""
        endings = []
        for ending in recorded_endings(recorder):
            version = self.axis.versions.get(ending.side.environment.id)
            endings.append(ending.with_name(version or ending.side.name))
        return endings
