"""From the command line to a plan: asks the machine and the index what the pure planner needs."""

import functools
import re
from collections.abc import Sequence
from typing import cast

from matrix.backends.interpreter import interpreter_column
from matrix.backends.latest import newest_releases
from matrix.backends.machine import Machine
from matrix.cases.case import Case
from matrix.catalog.profiles import find_profile
from matrix.catalog.releases import CPU, Release
from matrix.catalog.specs import parse_cuda, parse_torch
from matrix.cli.options import Select
from matrix.errors import BadInput, did_you_mean
from matrix.plan.cells import Device, Hardware, Plan, make_plan
from matrix.plan.columns import release_columns
from matrix.plan.versions import pick_releases
from matrix.sizes import show_size


def plan_for(cases: Sequence[Case], select: Select, machine: Machine) -> Plan:
    profile = find_profile(select.profile or "quick", machine.settings.profiles)
    devices = _parse_devices(_joined(select.device, profile.device))
    hardware = Hardware() if devices == ["cpu"] else machine.cards().hardware()
    notes = []

    @functools.cache
    def newest() -> list[Release]:
        releases, note = newest_releases(machine.cache.root)
        notes.extend([note] if note else [])
        return releases

    torch = _joined(select.torch, None if select.interpreter else profile.torch)
    cuda = _joined(select.cuda, profile.cuda)
    picks = [] if torch is None else pick_releases(parse_torch(torch), newest)
    builds = [] if cuda is None else parse_cuda(cuda)
    columns = release_columns(picks, builds, hardware.gpus, select.backend or "local")
    columns += [interpreter_column(path) for path in select.interpreter or ()]
    return make_plan(cases, list({c.environment.id: c for c in columns}.values()), devices, hardware, notes)


def _joined(given: list[str] | None, otherwise: str | None) -> str | None:
    return ",".join(given) if given else otherwise


def _parse_devices(spec: str | None) -> list[Device]:
    names = [] if spec is None else re.split(r"[,\s]+", spec.lower().strip(", "))
    for name in names:
        if name not in ("cpu", "cuda"):
            hint = "Did you mean cuda?" if name == "gpu" else did_you_mean(name, ["cpu", "cuda"])
            raise BadInput(f"There is no device {name!r}. {hint}")
    return cast(list[Device], sorted(set(names)))


def download_notice(plan: Plan, machine: Machine) -> str:
    sizes = {environment: machine.download_size(environment) for environment in plan.needed_environments()}
    missing = [environment for environment, size in sizes.items() if size != 0]
    if not missing:
        return "Nothing to download."
    total = sum(size or 0 for size in sizes.values())
    amount = f"about {show_size(total)}" if total else "of unknown size"
    notice = f"To download: {len(missing)} of {len(sizes)} environments, {amount}."
    if any(environment.build != CPU and not environment.given for environment in missing):
        notice += " With --cuda cpu, PyTorch's much smaller CPU wheels are taken instead."
    return notice
