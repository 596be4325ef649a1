"""A target in one environment, on one device: what the tools run."""

from dataclasses import dataclass

from matrix.observation import StoredObservation
from matrix.plan.cells import Device, Plan, PlannedCell
from matrix.plan.environment import Environment
from matrix.targets.target import Target


@dataclass(frozen=True)
class Side:
    name: str
    target: Target
    environment: Environment
    device: Device
    obstacle: str | None = None
    """Why it cannot run here."""


@dataclass(frozen=True)
class Plain:
    """One row of a run without instruments."""

    seen: StoredObservation
    row: str
    torch: str


def side_of(plan: Plan, cell: PlannedCell, name: str) -> Side:
    return Side(
        name, plan.target_for(cell), plan.environments[cell.environment], cell.where, cell.skip
    )
