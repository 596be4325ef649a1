"""Cases x environments x devices -> cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from matrix.cases.case import Case
from matrix.catalog.gpus import Gpu, obstacle, way_out
from matrix.catalog.releases import CPU
from matrix.plan.columns import Column
from matrix.plan.environment import Environment
from matrix.plan.packages import for_case

Device = Literal["cpu", "cuda"]


@dataclass(frozen=True)
class Hardware:
    gpus: tuple[Gpu, ...] = ()
    """One of each model."""
    missing: str = "this machine has no NVIDIA GPU"
    """Why there are none."""


@dataclass(frozen=True)
class PlannedCell:
    case: str
    variant: str
    environment: str
    device: Device
    gpu: str | None = None
    skip: str | None = None
    """Why it cannot run here."""


@dataclass(frozen=True)
class Plan:
    cases: dict[str, Case]
    environments: dict[str, Environment]
    cells: tuple[PlannedCell, ...]
    requested_devices: tuple[Device, ...] = ()
    """Those that were asked for by name, each of which must run a cell."""
    notes: tuple[str, ...] = ()

    def needed_environments(self) -> list[Environment]:
        needed = {cell.environment for cell in self.cells if not cell.skip}
        return [environment for environment in self.environments.values() if environment.id in needed]


def make_plan(
    cases: Sequence[Case],
    columns: Sequence[Column],
    requested_devices: Sequence[Device],
    hardware: Hardware,
    notes: Sequence[str] = (),
    extra_requirements: Sequence[str] = (),
) -> Plan:
    environments = {}
    cells = []
    for column in columns:
        slots = list(_slots(column, requested_devices, hardware))
        for case in cases:
            fitted = for_case(column, case, extra_requirements)
            environment = fitted.environment
            environments[environment.id] = environment
            cells += [
                PlannedCell(case.name, variant.name, environment.id, device, gpu, fitted.obstacle or skip)
                for device, gpu, skip in slots
                for variant in case.variants
            ]
    by_name = {case.name: case for case in cases}
    return Plan(
        by_name,
        environments,
        tuple(cells),
        tuple(requested_devices),
        (*notes, *(note for case in cases for note in case.notes)),
    )


def _slots(
    column: Column, requested: Sequence[Device], hardware: Hardware
) -> Iterator[tuple[Device, str | None, str | None]]:
    """Each device and GPU of a column, with the reason if it cannot run."""
    if not requested or "cpu" in requested:
        yield "cpu", None, None
    if "cuda" in requested and not hardware.gpus:
        yield "cuda", None, hardware.missing
    if "cuda" in requested or (not requested and column.environment.build != CPU):
        for gpu in hardware.gpus:
            yield "cuda", gpu.name, _gpu_obstacle(column, gpu)


def _gpu_obstacle(column: Column, gpu: Gpu) -> str | None:
    if column.release and column.build and (reason := obstacle(column.release, column.build, gpu)):
        return f"{reason}; {way_out(column.release, gpu)}"
    return None
