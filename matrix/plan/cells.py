"""Cases x environments x devices -> cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from matrix.catalog.gpus import Gpu, obstacle, way_out
from matrix.catalog.releases import CPU, known_release
from matrix.issues.environment.reported import Reported
from matrix.plan.columns import Column
from matrix.plan.environment import Environment
from matrix.plan.package_options import PackageOptions
from matrix.plan.packages import with_dependencies
from matrix.request import Targets
from matrix.targets.case import Case
from matrix.targets.target import Target

DeviceName = Literal["cpu", "cuda"]
Slot = tuple[DeviceName, str | None, str | None]
"""A device and GPU of a column, with the reason if it cannot run."""
ANY_GPU = Gpu("any GPU", None)
"""Stands for the GPU of a cluster's node, which the login node cannot see."""


class Device(NamedTuple):
    name: DeviceName = "cpu"
    gpu: str | None = None
    """Its model."""


CPU_DEVICE = Device()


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
    device: DeviceName
    gpu: str | None = None
    skip: str | None = None
    """Why it cannot run here."""

    @property
    def where(self) -> Device:
        return Device(self.device, self.gpu)


@dataclass(frozen=True)
class CellOptions:
    timeout: float | None = None
    cuda_as_cpu: bool = False
    fresh: bool = False
    """Never fork."""
    writable: tuple[str, ...] = field(default=(), repr=False)
    """Real paths. Each machine may have its own, so they are not in the fingerprint that shards share."""
    keep: tuple[str, ...] = field(default=(), repr=False)
    """Patterns of files to bring back. They change no result, and so are in no fingerprint."""


@dataclass(frozen=True)
class PoolShard:
    """A shard of a plan that is spread over pools."""

    label: str
    environments: tuple[str, ...]


@dataclass(frozen=True)
class Plan:
    cases: dict[str, Case]
    environments: dict[str, Environment]
    cells: tuple[PlannedCell, ...]
    requested_devices: tuple[DeviceName, ...] = ()
    """Those that were asked for by name, each of which must run a cell."""
    notes: tuple[str, ...] = ()
    like: Reported | None = None
    options: CellOptions = field(default_factory=CellOptions)
    explain: bool = False
    strict: bool = False
    is_frozen: bool = False
    """Whether it was made elsewhere, and so counts on GPUs that it has not seen."""
    runners: tuple[PoolShard, ...] = ()
    backend_was_chosen: bool = False
    """Whether the user said where the code runs. A stranger's code runs outside a container only then."""

    def target_for(self, cell: PlannedCell) -> Target:
        """Exactly what that cell runs."""
        target = self.cases[cell.case].target_of(cell.variant)
        target = replace(target, entry=target.entry.for_row(cell.variant, cell.device))
        return target.under(
            timeout=self.options.timeout or target.conditions.timeout,
            cuda_as_cpu=self.options.cuda_as_cpu and cell.device == "cpu",
            fresh=self.options.fresh,
            writable=self.options.writable,
        )

    def with_options(self, request: Targets, keep: Sequence[str] = ()) -> "Plan":
        """They add to those that a plan was frozen with."""
        options = CellOptions(
            timeout=request.timeout or self.options.timeout,
            cuda_as_cpu=request.cuda_as_cpu or self.options.cuda_as_cpu,
            fresh=request.fresh or self.options.fresh,
            writable=tuple(
                sorted(
                    {*self.options.writable, *(str(path.resolve()) for path in request.allow_write)}
                )
            ),
            keep=tuple(dict.fromkeys([*self.options.keep, *keep])),
        )
        return replace(self, options=options)

    def needed_environments(self) -> list[Environment]:
        needed = {cell.environment for cell in self.cells if not cell.skip}
        return [
            environment for environment in self.environments.values() if environment.id in needed
        ]


def make_plan(
    cases: Sequence[Case],
    columns: Sequence[Column],
    requested_devices: Sequence[DeviceName],
    hardware: Hardware,
    package_options: PackageOptions,
    notes: Sequence[str] = (),
) -> Plan:
    unused = set.intersection(*(set(case.target.dependencies.unused) for case in cases))
    environments = {}
    cells = []
    only_changes = all(case.target.entry.is_alike_everywhere for case in cases)
    leading = _one_build_each(columns)
    for column in columns:
        slots = list(_slots(column, requested_devices, hardware))
        for case in cases:
            is_alike_everywhere = case.target.entry.is_alike_everywhere
            if is_alike_everywhere and not only_changes and column.environment.id not in leading:
                continue
            fitted = with_dependencies(column, case.target, package_options)
            environment = _without(fitted.environment, unused, case.target)
            environments[environment.id] = environment
            rows = [row.name for row in case.variants if row.is_for(environment.torch)]
            for device, gpu, device_obstacle in (
                _on_the_cpu(slots) if is_alike_everywhere else slots
            ):
                skip = case.obstacle or fitted.obstacle or device_obstacle
                cells += [
                    PlannedCell(case.name, row, environment.id, device, gpu, skip) for row in rows
                ]
    of_issues = [
        note for case in cases if case.issue for note in case.notes
    ]  # the other notes build on these
    of_cases = [note for case in cases for note in case.notes]
    return Plan(
        cases={case.name: case for case in cases},
        environments=environments,
        cells=tuple(cells),
        requested_devices=tuple(requested_devices),
        notes=tuple(dict.fromkeys([*of_issues, *notes, *package_options.notes, *of_cases])),
    )


def _one_build_each(columns: Sequence[Column]) -> set[str]:
    """The ids of the columns in each release's default build or, without that, in its first that can run."""
    builds: dict[str | None, str] = {}
    for column in sorted(
        columns, key=lambda each: (bool(each.obstacle), not each.environment.default_build)
    ):
        builds.setdefault(column.environment.torch, column.environment.build)
    environments = (column.environment for column in columns)
    return {each.id for each in environments if each.given or each.build == builds[each.torch]}


def _without(environment: Environment, unused: set[str], target: Target) -> Environment:
    if environment.given or not environment.torch:
        return environment
    left_out = sorted(unused & set(environment.recipe.optional))
    if target.project and target.project.package and environment.requirements:
        left_out.append(
            target.project.package
        )  # which one of its test requirements may bring in from the index
    return replace(environment, left_out=tuple(left_out))


def on_this_machine(plan: Plan, hardware: Hardware) -> Plan:
    """Puts this machine's GPU in the place of ANY_GPU."""

    def placed(cell: PlannedCell) -> PlannedCell:
        if cell.gpu != ANY_GPU.name or not hardware.gpus:
            return cell
        environment = plan.environments[cell.environment]
        release = known_release(environment.torch or "0")
        column = Column(environment, release, release.build(environment.build) if release else None)
        return replace(
            cell,
            gpu=hardware.gpus[0].name,
            skip=cell.skip or _gpu_obstacle(column, hardware.gpus[0]),
        )

    return replace(plan, cells=tuple(map(placed, plan.cells)))


def _on_the_cpu(slots: list[Slot]) -> list[Slot]:
    on_the_cpu = [slot for slot in slots if slot[0] == "cpu"]
    return on_the_cpu or [
        (device, gpu, "the catalogue of changes runs on the CPU") for device, gpu, _ in slots
    ]


def _slots(column: Column, requested: Sequence[DeviceName], hardware: Hardware) -> Iterator[Slot]:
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
