"""From the command line to a plan: asks the machine and the index what the pure planner needs."""

import functools
import re
from collections.abc import Sequence
from typing import cast

from matrix.backends.interpreter import interpreter_column
from matrix.backends.latest import newest_releases
from matrix.backends.machine import Machine
from matrix.cases.case import Case
from matrix.cases.dependencies import parse_with
from matrix.cases.load import including, load_cases, only_variants, with_network
from matrix.catalog.profiles import Profile, find_profile
from matrix.catalog.releases import Release
from matrix.catalog.specs import parse_cuda, parse_torch
from matrix.cli.options import Scripts, Select
from matrix.errors import BadInput, did_you_mean
from matrix.plan.cells import Device, Hardware, Plan, make_plan
from matrix.plan.columns import release_columns
from matrix.plan.packages import with_python
from matrix.plan.versions import pick_releases


def cases_for(names: list[str] | None, scripts: Scripts, arguments: list[str]) -> list[Case]:
    cases = only_variants(load_cases(names or [], arguments), scripts.variants or [])
    cases = including(cases, scripts.include or [])
    return with_network(cases) if scripts.network else cases


def profile_for(select: Select, machine: Machine) -> Profile:
    return find_profile(select.profile or "quick", machine.settings.profiles)


def plan_for(cases: Sequence[Case], select: Select, machine: Machine) -> Plan:
    profile = profile_for(select, machine)
    devices = _parse_devices(_joined(select.device, profile.device))
    hardware = Hardware() if devices == ["cpu"] else machine.cards().hardware()
    requirements = [parse_with(text) for text in select.requirements or ()]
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
    columns = [with_python(column, _parse_python(select.python)) for column in columns]
    columns += [interpreter_column(path) for path in select.interpreter or ()]
    return make_plan(
        cases, list({c.environment.id: c for c in columns}.values()), devices, hardware, notes, requirements
    )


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
