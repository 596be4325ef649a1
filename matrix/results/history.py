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
    held_since: datetime | None = None
    """When it was given, if later runs could not renew it."""


class CellChange(BaseModel):
    kind: ChangeKind
    before: Seen | None
    after: Seen


class Predecessor(BaseModel):
    """An environment of the baseline that another has taken the place of, as with another `--python`."""

    environment: str
    differences: list[str]


class Comparison(BaseModel):
    """A run against its baseline."""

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
    """By environment, for those that the baseline ran under another name."""

    @property
    def changed_cells(self) -> frozenset[object]:
        """Their keys. A cell that is merely new has not changed."""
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
    """That of the last run. None for a first run."""
    held: list[Seen] = []
    """The last verdicts of the cells that the last run could not run, so that a broken night hides no change."""
    held_scripts: dict[str, str] = {}
    """By case, the digest of the script when it last ran, for cases that the last run did not run at all."""
    held_environments: list[EnvironmentRecord] = []
    """The same for environments."""


@dataclass(frozen=True)
class Baseline:
    """By default, that of a first run."""

    results: Results | None = None
    history: History = field(default_factory=lambda: History(runs=[]))

    @property
    def is_empty(self) -> bool:
        return self.results is None and not self.history.runs
