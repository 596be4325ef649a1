"""Where a tool runs the target, and how a run there ended."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from matrix.judge.signatures import own_frames, shows_an_autograd_error
from matrix.judge.status import judge
from matrix.judge.verdict import Verdict
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.observation import Observation, StoredObservation
from matrix.plan.cells import Device, Plan, PlannedCell
from matrix.plan.environment import Environment
from matrix.results.record import Cell
from matrix.targets.target import Target

Row = TypeVar("Row", bound=StoredObservation, covariant=True)
"""An `Observation` for a single run, or a `Cell` for one that was repeated if it looked flaky."""


@dataclass(frozen=True)
class Side:
    """A target in one environment, on one device."""

    name: str
    target: Target
    environment: Environment
    device: Device
    obstacle: str | None = None
    """Why it cannot run here."""

    @classmethod
    def of(cls, plan: Plan, cell: PlannedCell, name: str) -> Self:
        environment = plan.environments[cell.environment]
        return cls(name, plan.target_for(cell), environment, cell.where, cell.skip)

    def with_target(self, target: Target) -> Self:
        return replace(self, target=target)

    def slowed(self, factor: float) -> Self:
        """With that many times the time limit, since an instrument slows a run down."""
        return self.with_target(self.target.under(timeout=factor * self.target.conditions.seconds))

    def observe(
        self, lab: Lab, instruments: Sequence[Instrument] = (), *, fresh: bool = False
    ) -> Observation:
        return lab.observe(self.target, self.environment, self.device, instruments, fresh=fresh)


@dataclass(frozen=True)
class Ending(Generic[Row]):
    """How a run ended. A pytest run has a row for each test, and any other run has one row."""

    side: Side
    torch: str
    """The release that really ran."""
    rows: Mapping[str, Row]
    verdicts: Mapping[str, Verdict]
    row: str
    """The row that is being studied. `with_row` chooses another."""
    packages: Mapping[str, str] = field(default_factory=dict)
    """The installed versions. Only an ending that was made of cells has them."""

    @property
    def seen(self) -> Row:
        return self.rows[self.row]

    def with_row(self, row: str) -> Self:
        return replace(self, row=row)

    def with_side(self, side: Side) -> Self:
        return replace(self, side=side)

    def with_name(self, name: str) -> Self:
        return self.with_side(replace(self.side, name=name))

    def without(self, left_out: Collection[str]) -> Self:
        """Leaves out those rows, unless no row would remain."""
        kept = [row for row in self.rows if row not in left_out]
        if not kept:
            return self
        rows = {row: self.rows[row] for row in kept}
        verdicts = {row: self.verdicts[row] for row in kept}
        return replace(self, rows=rows, verdicts=verdicts, row=kept[0])

    @property
    def failures(self) -> dict[str, str | None]:
        """The signature of each row that ran and did not pass."""
        return {
            row: verdict.signature
            for row, verdict in self.verdicts.items()
            if verdict.ran and verdict.status != "pass"
        }

    @property
    def obstacle(self) -> str | None:
        """Why this run says nothing about the code, if it does not."""
        for row, verdict in self.verdicts.items():
            if verdict.status == "timeout":
                is_early = (
                    self.rows[row].seconds or math.inf
                ) < self.side.target.conditions.seconds
                how = "it seems endless" if is_early else "it ran past --timeout"
                return f"{how}. {verdict.reason or ''}".strip()
            was_prevented = not verdict.ran and not verdict.own_skip
            if was_prevented or verdict.lacks_a_package:
                return verdict.reason
        return None

    @property
    def has_run(self) -> bool:
        return any(verdict.ran for verdict in self.verdicts.values())

    @property
    def has_timed_out(self) -> bool:
        return any(verdict.status == "timeout" for verdict in self.verdicts.values())

    @property
    def passes(self) -> bool:
        return self.has_run and not self.failures and not self.obstacle

    @property
    def ran_to_its_end(self) -> bool:
        """Like `passes`, but a case's own check of its gradients may have failed."""
        statuses = {verdict.status for verdict in self.verdicts.values() if verdict.ran}
        return self.has_run and statuses <= {"pass", "wrong"} and not self.obstacle

    @property
    def autograd_row(self) -> str | None:
        """The last row that ended in an error of autograd's. A traced run reports that one."""
        for row in reversed(self.failures):
            if shows_an_autograd_error(self.rows[row]):
                return row
        return None

    @property
    def has_autograd_error(self) -> bool:
        return self.autograd_row is not None

    @property
    def problem(self) -> str:
        """Why it does not pass: its obstacle, or else its first failure."""
        first_failure = next(iter(self.failures.values()), None)
        return self.obstacle or first_failure or "nothing that ran"

    @property
    def outcome(self) -> str:
        """The problem as the end of a sentence, such as "ends with ValueError: x."."""
        if self.obstacle:
            return f"gives no result: {self.problem}"
        return f"ends with {self.problem}."

    def stops_before(self, other: "Ending[StoredObservation]") -> bool:
        """Whether both rows raise, and this one is on an earlier line where their calls part."""
        if self.seen.error is None or other.seen.error is None:
            return False
        frames = own_frames(self.seen.error.traceback)
        other_frames = own_frames(other.seen.error.traceback)
        for (file, line), (other_file, other_line) in zip(frames, other_frames, strict=False):
            if (file, line) != (other_file, other_line):
                return file == other_file and line < other_line
        return False

    def gets_past(self, failed: "Ending[StoredObservation]") -> bool:
        """Whether this row raises nothing, or raises only after the place where `failed` does."""
        return self.seen.error is None or failed.stops_before(self)


AnyEnding = Ending[StoredObservation]


def ending_of(side: Side, seen: Observation, row: str = "") -> Ending[Observation]:
    """If the observation holds no tests, it is itself the only row, with the name in `row`."""
    rows = seen.rows or {row: seen}
    verdicts = {name: judge(row) for name, row in rows.items()}
    first = next(iter(rows))
    torch = rows[first].context.torch.partition("+")[0]
    return Ending(side, torch or side.name, rows, verdicts, first)


def ending_of_cells(side: Side, cells: Sequence[Cell]) -> Ending[Cell]:
    """It is about the worst of the cells."""
    rows = {cell.variant: cell for cell in cells}
    worst = min(cells, key=_rank)
    return Ending(side, worst.torch or "", rows, rows, worst.variant)


def recorded_endings(recorder: CellRecorder) -> list[Ending[Cell]]:
    """One for each planned cell, in the plan's order. The plan must hold a single row."""
    results = recorder.results()
    records = {record.id: record for record in results.environments}
    endings = []
    for planned in recorder.plan.cells:
        record = records[planned.environment]
        place = (planned.environment, planned.device, planned.gpu)
        cells = [
            each for each in results.cells if (each.environment, each.device, each.gpu) == place
        ]
        side = Side.of(recorder.plan, planned, record.torch or record.id)
        endings.append(replace(ending_of_cells(side, cells), packages=record.packages))
    return endings


def _rank(cell: Cell) -> int:
    """The machine's fault comes first, then a failure, a pass, and a skip."""
    if cell.status == "error":
        return 0
    if not cell.ran:
        return 3
    if cell.status == "pass":
        return 2
    return 1
