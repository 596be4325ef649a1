"""The format of history.json: what each run hands to the next."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from matrix.judge.verdict import Status
from matrix.results.record import EnvironmentRecord, Identity, Results

HISTORY_FORMAT = 1
RUNS_KEPT = 30
ChangeKind = Literal["newly fails", "fails differently", "newly passes", "new"]


class Seen(Identity):
    """A cell's verdict in some run."""

    status: Status
    signature: str | None = None
    observed_expectation: str | None = None
    steps: int | None = None
    stopped: bool = False
    held_since: datetime | None = None
    """When the verdict was given, if later runs did not run the cell."""


class CellChange(BaseModel):
    kind: ChangeKind
    before: Seen | None
    after: Seen


class Predecessor(BaseModel):
    """An environment of the baseline that a new one replaced, as after another `--python`."""

    environment: str
    differences: list[str]


class Comparison(BaseModel):
    """How a run differs from its baseline."""

    since: datetime
    """When the baseline finished."""
    compared: NonNegativeInt
    """How many cells have a verdict both now and before."""
    changes: list[CellChange]
    edited_cases: list[str] = []
    """The cases whose script differs."""
    packages: dict[str, list[str]] = {}
    """By environment, what differs in it, as `numpy 1.26.4 to 2.0.0`."""
    predecessors: dict[str, Predecessor] = {}
    """The predecessor of each environment that the baseline ran under another name."""

    @property
    def changed_cells(self) -> frozenset[object]:
        """The keys of the cells that changed. A cell that is only new does not count."""
        return frozenset(change.after.key for change in self.changes if change.before)


class RowTally(BaseModel):
    case: str
    variant: str
    ran: NonNegativeInt
    passed: NonNegativeInt


class RunTally(BaseModel):
    id: str
    """A digest of the results, by which a run that is rendered again is recognised."""
    finished: datetime
    rows: list[RowTally]


class History(BaseModel):
    format: int = HISTORY_FORMAT
    runs: list[RunTally]
    """Oldest first."""
    comparison: Comparison | None = None
    """The last run's comparison with its baseline. None for a first run."""
    held: list[Seen] = []
    """The last verdicts of cells that the last run did not run, so that it hides no change."""
    held_scripts: dict[str, str] = {}
    """The digest of the script as it last ran, for each case that the last run left out."""
    held_environments: list[EnvironmentRecord] = []
    """The last record of each environment that the last run left out."""


@dataclass(frozen=True)
class Baseline:
    """The earlier run to compare with. The default is empty, as for a first run."""

    results: Results | None = None
    history: History = field(default_factory=lambda: History(runs=[]))

    @property
    def is_empty(self) -> bool:
        return self.results is None and not self.history.runs
