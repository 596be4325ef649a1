"""From the command line to a plan: asks the machine and the index what the pure planner needs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

from packaging.version import Version

from matrix.backends.interpreter import interpreter_column
from matrix.backends.latest import newest_releases
from matrix.backends.machine import Machine
from matrix.cases.case import Case
from matrix.cases.dependencies import parse_with
from matrix.cases.load import including, load_cases, only_variants, with_network
from matrix.catalog.gpus import named_gpu
from matrix.catalog.profiles import Profile, find_profile
from matrix.catalog.releases import Release, known_releases
from matrix.catalog.specs import parse_cuda, parse_torch
from matrix.cli.options import Scripts, Select
from matrix.errors import BadInput, did_you_mean
from matrix.files import read_text
from matrix.plan.cells import ANY_GPU, CellOptions, Device, Hardware, Plan, make_plan
from matrix.plan.columns import Column, image_column, release_columns
from matrix.plan.environment import BackendName
from matrix.plan.like import nearest_to
from matrix.plan.packages import with_python
from matrix.plan.pools import hosted_pool
from matrix.plan.reports import Reported, read_report
from matrix.plan.shards import over_pools
from matrix.plan.versions import pick_releases
from matrix.report.text import tell


def cases_for(names: Sequence[str], scripts: Scripts, arguments: list[str]) -> list[Case]:
    cases = only_variants(load_cases(names, arguments), scripts.variants or [])
    cases = including(cases, scripts.include or [])
    return with_network(cases) if scripts.network else cases


def profile_for(select: Select, machine: Machine) -> Profile:
    return find_profile(select.profile or "quick", machine.settings.profiles)


def plan_for(
    cases: Sequence[Case],
    select: Select,
    machine: Machine,
    *,
    hardware: Hardware | None = None,
    every_patch: bool = False,
) -> Plan:
    """With `hardware`, the plan is for another machine."""
    profile = profile_for(select, machine)
    devices = _parse_devices(_joined(select.device, profile.device))
    requirements = [parse_with(text) for text in select.requirements or ()]
    backend = select.backend or ("docker" if select.image and not select.torch else machine.default_backend())
    if hardware is None:
        asked: BackendName = "local" if select.interpreter else backend
        hardware = Hardware() if devices == ["cpu"] else machine.cards(asked, tell).hardware()
    columns = _Columns(select, machine, backend, hardware)
    found = [*columns.by_version(profile, every_patch), *columns.like_report(), *columns.given()]
    unique = list({column.environment.id: column for column in found}.values())
    plan = make_plan(cases, unique, devices, hardware, columns.notes, requirements)
    return replace(plan, like=columns.reported, explain=profile.explain)


def with_options(plan: Plan, scripts: Scripts) -> Plan:
    """They add to those that a plan was frozen with."""
    own = plan.options
    options = CellOptions(
        scripts.timeout or own.timeout, scripts.cuda_as_cpu or own.cuda_as_cpu, scripts.fresh or own.fresh
    )
    return replace(plan, options=options)


def named_hardware(gpu: str | None, driver: str | None) -> Hardware | None:
    if driver and not gpu:
        raise BadInput("--driver goes with --gpu.")
    return Hardware((named_gpu(gpu, driver),)) if gpu else None


def plan_for_cluster(cases: Sequence[Case], select: Select, machine: Machine, named: Hardware | None) -> Plan:
    if select.backend == "docker" or select.image:
        raise BadInput("--slurm uses the local backend, so it goes with neither --backend docker nor --image.")
    wants_cuda = "cuda" in _parse_devices(_joined(select.device, profile_for(select, machine).device))
    hardware = named or Hardware((ANY_GPU,) if wants_cuda else ())
    return plan_for(cases, replace(select, backend="local"), machine, hardware=hardware)


def plan_for_pools(cases: Sequence[Case], select: Select, machine: Machine) -> Plan:
    pools = machine.settings.pools
    gpus = tuple({gpu.name: gpu for pool in pools if (gpu := pool.model())}.values())
    select = replace(select, backend=select.backend or ("docker" if gpus else "local"))
    if not gpus:
        # A hosted runner's disk is small, and the CPU wheels are a fifth of the size.
        select = replace(select, device=["cpu"], cuda=select.cuda or (None if pools else ["cpu"]))
    return over_pools(plan_for(cases, select, machine, hardware=Hardware(gpus)), pools or [hosted_pool()])


class _Columns:
    def __init__(self, select: Select, machine: Machine, backend: BackendName, hardware: Hardware) -> None:
        self._select = select
        self._machine = machine
        self._backend: BackendName = backend
        self._gpus = hardware.gpus
        self._python = _parse_python(select.python)
        self.notes: list[str] = []
        self.reported: Reported | None = None

    def by_version(self, profile: Profile, every_patch: bool) -> list[Column]:
        select = self._select
        torch = _joined(select.torch, None if select.interpreter or select.image or select.like else profile.torch)
        if torch is None:
            return []
        wanted = parse_torch(torch)
        if select.cuda and not select.torch:  # the command line overrules the builds that a profile names
            wanted = [replace(item, build=None) for item in wanted]
        picks = pick_releases(wanted, lambda: self._newest, every_patch=every_patch)
        cuda = _joined(select.cuda, profile.cuda)
        columns = release_columns(picks, [] if cuda is None else parse_cuda(cuda), self._gpus, self._backend)
        return [with_python(column, self._python) for column in columns]

    def like_report(self) -> list[Column]:
        if (path := self._select.like) is None:
            return []
        self.reported = read_report(read_text(path))
        if not self.reported.torch:
            raise BadInput(
                f"{path} names no torch version. Ask for the output of `python -m torch.utils.collect_env`, "
                "or choose one with --torch."
            )
        is_new = Version(self.reported.torch) >= known_releases()[-1].version
        likeness = nearest_to(self.reported, [*known_releases(), *(self._newest if is_new else ())])
        cuda = parse_cuda(",".join(self._select.cuda)) if self._select.cuda else []
        pick = replace(likeness.pick, build=None) if cuda else likeness.pick
        columns = release_columns([pick], cuda, self._gpus, self._backend)
        columns = [with_python(column, self._python or likeness.python) for column in columns]
        self.notes += [*likeness.notes, f"Chosen: {', '.join(column.environment.id for column in columns)}."]
        return columns

    def given(self) -> list[Column]:
        select = self._select
        columns = [*map(interpreter_column, select.interpreter or ()), *map(image_column, select.image or ())]
        if columns and (select.requirements or select.python):
            self.notes += ["An --interpreter or --image is used as it is: --with and --python do not change it."]
        return columns

    @cached_property
    def _newest(self) -> list[Release]:
        releases, note = newest_releases(self._machine.cache.root)
        self.notes += [note] if note else []
        return releases


def _joined(given: list[str] | None, otherwise: str | None) -> str | None:
    return ",".join(given) if given else otherwise


def _parse_python(text: str | None) -> str | None:
    match = re.fullmatch(r"(?:python|py)?(3\.\d+)(?:\.\d+)?", (text or "").strip().lower())
    if text is not None and not match:
        raise BadInput(f"--python takes a version such as 3.9, not {text!r}. For a path, use --interpreter.")
    return match[1] if match else None


def _parse_devices(spec: str | None) -> list[Device]:
    names = [] if spec is None else re.split(r"[,\s]+", spec.lower().strip(", "))
    for name in names:
        if name not in ("cpu", "cuda"):
            hint = "Did you mean cuda?" if name == "gpu" else did_you_mean(name, ["cpu", "cuda"])
            raise BadInput(f"There is no device {name!r}. {hint}")
    return cast(list[Device], sorted(set(names)))
