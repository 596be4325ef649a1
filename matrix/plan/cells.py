"""The plan: a cell for each variant of a case, in each environment, on each device."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from matrix.catalog.gpus import Gpu, obstacle, way_out
from matrix.catalog.releases import CPU, known_release, known_releases, parse_torch
from matrix.issues.environment.reported import Reported
from matrix.plan.columns import Column, pick_releases, release_columns
from matrix.plan.environment import Environment
from matrix.plan.package_options import PackageOptions
from matrix.plan.packages import varied, with_dependencies, with_python
from matrix.request import Targets
from matrix.targets.case import Case
from matrix.targets.target import Target

DeviceName = Literal["cpu", "cuda"]
ANY_GPU = Gpu("any GPU", None)
"""Stands for the GPU of a cluster's node, which the login node cannot see."""


class Device(NamedTuple):
    name: DeviceName = "cpu"
    gpu: str | None = None
    """The GPU's model."""


CPU_DEVICE = Device()


class _Slot(NamedTuple):
    """A device on which a column gets cells."""

    device: DeviceName
    gpu: str | None = None
    obstacle: str | None = None
    """Why those cells cannot run."""


@dataclass(frozen=True)
class Hardware:
    gpus: tuple[Gpu, ...] = ()
    """One GPU of each model."""
    missing: str = "this machine has no NVIDIA GPU"
    """The reason to give if there are no GPUs."""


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
    """Whether every cell gets a fresh process, and never a fork."""
    writable: tuple[str, ...] = field(default=(), repr=False)
    """The real paths that a cell may change.

    Each machine may have its own, so they are not in the fingerprint that shards share.
    """
    keep: tuple[str, ...] = field(default=(), repr=False)
    """Patterns of the files to bring back. They change no result, so no fingerprint has them."""
    steps: int | None = field(default=None, repr=False)
    batches: int | None = field(default=None, repr=False)

    @property
    def limit_words(self) -> list[str]:
        """The limits as options. Only set ones enter a fingerprint, so stored shards still fit."""
        limits = {"--steps": self.steps, "--batches": self.batches}
        return [word for option, limit in limits.items() if limit for word in (option, str(limit))]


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
    """The devices that were asked for by name. Each of them must run a cell."""
    notes: tuple[str, ...] = ()
    like: Reported | None = None
    options: CellOptions = field(default_factory=CellOptions)
    explain: bool = False
    strict: bool = False
    is_frozen: bool = False
    """Whether it was made elsewhere, and so counts on GPUs that it has not seen."""
    runners: tuple[PoolShard, ...] = ()
    backend_was_chosen: bool = False
    """Whether the user said where the code runs.

    Only then may an issue's code run outside a container.
    """

    def target_for(self, cell: PlannedCell) -> Target:
        """Returns exactly what that cell runs."""
        target = self.cases[cell.case].target_of(cell.variant)
        target = replace(target, entry=target.entry.for_row(cell.variant, cell.device))
        return target.under(
            timeout=self.options.timeout or target.conditions.timeout,
            cuda_as_cpu=self.options.cuda_as_cpu and cell.device == "cpu",
            fresh=self.options.fresh,
            writable=self.options.writable,
            steps=self.options.steps,
            batches=self.options.batches,
        )

    def with_options(self, request: Targets, keep: Sequence[str] = ()) -> "Plan":
        """Adds the request's options to those that the plan was frozen with."""
        allowed = [str(path.resolve()) for path in request.allow_write]
        options = CellOptions(
            timeout=request.timeout or self.options.timeout,
            cuda_as_cpu=request.cuda_as_cpu or self.options.cuda_as_cpu,
            fresh=request.fresh or self.options.fresh,
            writable=tuple(sorted({*self.options.writable, *allowed})),
            keep=tuple(dict.fromkeys([*self.options.keep, *keep])),
            steps=request.steps or self.options.steps,
            batches=request.batches or self.options.batches,
        )
        return replace(self, options=options)

    def needed_environments(self) -> list[Environment]:
        needed = {cell.environment for cell in self.cells if not cell.skip}
        return [each for each in self.environments.values() if each.id in needed]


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
            if case.variants[0].own_column:
                continue
            is_alike_everywhere = case.target.entry.is_alike_everywhere
            if is_alike_everywhere and not only_changes and column.environment.id not in leading:
                continue
            fitted = with_dependencies(column, case.target, package_options)
            environment = _without(fitted.environment, unused, case.target)
            environments[environment.id] = environment
            rows = [row.name for row in case.variants if row.is_for(environment.torch)]
            case_slots = _on_the_cpu(slots) if is_alike_everywhere else slots
            for slot in case_slots:
                skip = case.obstacle or fitted.obstacle or slot.obstacle
                for row in rows:
                    cells.append(
                        PlannedCell(case.name, row, environment.id, slot.device, slot.gpu, skip)
                    )
    for cell, environment in _in_their_own_columns(cases, columns, unused):
        environments[environment.id] = environment
        cells.append(cell)
    # An issue's notes come first, since the other notes build on them.
    of_issues = [note for case in cases if case.issue for note in case.notes]
    of_cases = [note for case in cases for note in case.notes]
    return Plan(
        cases={case.name: case for case in cases},
        environments=environments,
        cells=tuple(cells),
        requested_devices=tuple(requested_devices),
        notes=tuple(dict.fromkeys([*of_issues, *notes, *package_options.notes, *of_cases])),
    )


def on_this_machine(plan: Plan, hardware: Hardware) -> Plan:
    """Puts this machine's GPU in the place of ANY_GPU."""

    def placed(cell: PlannedCell) -> PlannedCell:
        if cell.gpu != ANY_GPU.name or not hardware.gpus:
            return cell
        environment = plan.environments[cell.environment]
        release = known_release(environment.torch or "0")
        build = release.build(environment.build) if release else None
        gpu = hardware.gpus[0]
        skip = cell.skip or _gpu_obstacle(Column(environment, release, build), gpu)
        return replace(cell, gpu=gpu.name, skip=skip)

    return replace(plan, cells=tuple(map(placed, plan.cells)))


def _in_their_own_columns(
    cases: Sequence[Case], selected: Sequence[Column], unused: set[str]
) -> Iterator[tuple[PlannedCell, Environment]]:
    """Of the selected columns these take only the backend, and whether they are CPU builds."""
    like = selected[0].environment
    builds = [CPU] if like.build == CPU else []
    for case in cases:
        for row in case.variants:
            if own := row.own_column:
                picks = pick_releases(parse_torch(own.torch), known_releases)
                (column,) = release_columns(picks, builds, (), like.backend)
                column = varied(with_python(column, own.python), own.package, own.version)
                column = with_dependencies(column, case.target, PackageOptions())
                environment = _without(column.environment, unused, case.target)
                cell = PlannedCell(
                    case.name, row.name, environment.id, "cpu", None, column.obstacle
                )
                yield cell, environment


def _one_build_each(columns: Sequence[Column]) -> set[str]:
    """Returns the ids of the columns in one build of each release.

    That is its default build or, without that, its first build that can run.
    """

    def preference(column: Column) -> tuple[bool, bool]:
        return bool(column.obstacle), not column.environment.default_build

    builds: dict[str | None, str] = {}
    for column in sorted(columns, key=preference):
        builds.setdefault(column.environment.torch, column.environment.build)
    environments = (column.environment for column in columns)
    return {each.id for each in environments if each.given or each.build == builds[each.torch]}


def _without(environment: Environment, unused: set[str], target: Target) -> Environment:
    """Leaves out of the environment the packages that it need not or must not install."""
    if environment.given or not environment.torch:
        return environment
    left_out = sorted(unused & set(environment.recipe.optional))
    if target.project and target.project.package and environment.requirements:
        # One of the project's test requirements may bring in a copy of it from the index.
        left_out.append(target.project.package)
    return replace(environment, left_out=tuple(left_out))


def _on_the_cpu(slots: list[_Slot]) -> list[_Slot]:
    if on_the_cpu := [slot for slot in slots if slot.device == "cpu"]:
        return on_the_cpu
    return [slot._replace(obstacle="the catalogue of changes runs on the CPU") for slot in slots]


def _slots(column: Column, requested: Sequence[DeviceName], hardware: Hardware) -> Iterator[_Slot]:
    if not requested or "cpu" in requested:
        yield _Slot("cpu")
    if "cuda" in requested and not hardware.gpus:
        yield _Slot("cuda", obstacle=hardware.missing)
    if "cuda" in requested or (not requested and column.environment.build != CPU):
        for gpu in hardware.gpus:
            yield _Slot("cuda", gpu.name, _gpu_obstacle(column, gpu))


def _gpu_obstacle(column: Column, gpu: Gpu) -> str | None:
    if column.release and column.build and (reason := obstacle(column.release, column.build, gpu)):
        return f"{reason}; {way_out(column.release, gpu)}"
    return None
