"""From a request to a plan. All that it needs to know of a machine or an index, it asks through `Informant`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol, cast

from packaging.version import Version

from matrix.catalog.gpus import named_gpu
from matrix.catalog.profiles import Profile, find_profile
from matrix.catalog.releases import CPU, Release, known_releases
from matrix.catalog.specs import parse_cuda, parse_torch
from matrix.errors import BadInput, did_you_mean
from matrix.files import read_text
from matrix.plan.cells import ANY_GPU, DeviceName, Hardware, Plan, make_plan
from matrix.plan.columns import Column, image_column, release_columns
from matrix.plan.environment import BackendName
from matrix.plan.like import nearest_to
from matrix.plan.packages import with_python
from matrix.plan.pools import Pool, hosted_pool
from matrix.plan.reports import Reported, read_report
from matrix.plan.shards import over_pools
from matrix.plan.versions import pick_releases
from matrix.request import Elsewhere, Selection
from matrix.targets.case import Case
from matrix.targets.dependencies import parse_with


class Informant(Protocol):
    def default_backend(self) -> BackendName: ...

    def hardware(self, backend: BackendName, say: Callable[[str], None]) -> Hardware: ...

    def newest_releases(self) -> tuple[list[Release], str | None]:
        """With a note if the index gave no answer."""

    def interpreter_column(self, path: str) -> Column: ...


class Planner:
    def __init__(
        self, selection: Selection, profiles: Mapping[str, Profile], informant: Informant, say: Callable[[str], None]
    ) -> None:
        self.profile = find_profile(selection.profile or "quick", dict(profiles))
        self._selection = selection
        self._informant = informant
        self._say = say

    def for_this_machine(self, cases: Sequence[Case], *, every_patch: bool = False, cpu_wheels: bool = False) -> Plan:
        """With `cpu_wheels`, a release whose build was left open is taken in its CPU build, if no GPU is used."""
        return self._plan(cases, self._selection, None, every_patch=every_patch, cpu_wheels=cpu_wheels)

    def for_another_machine(self, cases: Sequence[Case], elsewhere: Elsewhere) -> Plan:
        return self._plan(cases, self._selection, _named_hardware(elsewhere))

    def for_cluster(self, cases: Sequence[Case], nodes: Elsewhere) -> Plan:
        selection = self._selection
        if selection.backend == "docker" or selection.image:
            raise BadInput("--slurm uses the local backend, so it goes with neither --backend docker nor --image.")
        unnamed = Hardware((ANY_GPU,) if "cuda" in self._devices(selection) else ())
        return self._plan(cases, replace(selection, backend="local"), _named_hardware(nodes) or unnamed)

    def for_pools(self, cases: Sequence[Case], pools: Sequence[Pool]) -> Plan:
        models = {gpu.name: gpu for pool in pools if (gpu := pool.model())}
        selection = replace(self._selection, backend=self._selection.backend or ("docker" if models else "local"))
        if not models:
            selection = replace(selection, device=["cpu"])
        if not pools and not selection.cuda:
            # A hosted runner's disk is small, and the CPU wheels are a fifth of the size.
            selection = replace(selection, cuda=["cpu"])
        plan = self._plan(cases, selection, Hardware(tuple(models.values())))
        return over_pools(plan, pools or [hosted_pool()])

    def _plan(
        self,
        cases: Sequence[Case],
        selection: Selection,
        hardware: Hardware | None,
        *,
        every_patch: bool = False,
        cpu_wheels: bool = False,
    ) -> Plan:
        """With no `hardware`, this machine's."""
        devices = self._devices(selection)
        requirements = [parse_with(text) for text in selection.requirements]
        only_images = selection.image and not selection.torch
        backend = selection.backend or ("docker" if only_images else self._informant.default_backend())
        if hardware is None and devices == ["cpu"]:
            hardware = Hardware()
        if hardware is None:
            hardware = self._informant.hardware("local" if selection.interpreter else backend, self._say)

        profile = self.profile
        if cpu_wheels and not hardware.gpus and not profile.cuda:
            profile = profile.model_copy(update={"cuda": CPU})
        chooser = _Columns(selection, self._informant, backend, hardware)
        columns = [*chooser.by_version(profile, every_patch), *chooser.like_report(), *chooser.given()]
        unique = list({column.environment.id: column for column in columns}.values())
        plan = make_plan(cases, unique, devices, hardware, chooser.notes, requirements)
        return replace(plan, like=chooser.reported, explain=self.profile.explain)

    def _devices(self, selection: Selection) -> list[DeviceName]:
        return _parse_devices(_joined(selection.device, self.profile.device))


class _Columns:
    """The environments that a selection names, in each of the three ways to name them."""

    def __init__(self, selection: Selection, informant: Informant, backend: BackendName, hardware: Hardware) -> None:
        self._selection = selection
        self._informant = informant
        self._backend: BackendName = backend
        self._gpus = hardware.gpus
        self._python = _parse_python(selection.python)
        self.notes: list[str] = []
        self.reported: Reported | None = None

    def by_version(self, profile: Profile, every_patch: bool) -> list[Column]:
        selection = self._selection
        replaces_profile = selection.interpreter or selection.image or selection.like
        torch = _joined(selection.torch, None if replaces_profile else profile.torch)
        if torch is None:
            return []
        wanted = parse_torch(torch)
        if selection.cuda and not selection.torch:  # the command line overrules the builds that a profile names
            wanted = [replace(item, build=None) for item in wanted]
        picks = pick_releases(wanted, lambda: self._newest, every_patch=every_patch)
        cuda = _joined(selection.cuda, profile.cuda)
        columns = release_columns(picks, [] if cuda is None else parse_cuda(cuda), self._gpus, self._backend)
        return [with_python(column, self._python) for column in columns]

    def like_report(self) -> list[Column]:
        path = self._selection.like
        if path is None:
            return []
        self.reported = read_report(read_text(path))
        if not self.reported.torch:
            raise BadInput(
                f"{path} names no torch version. Ask for the output of `python -m torch.utils.collect_env`, "
                "or choose one with --torch."
            )
        releases = list(known_releases())
        if Version(self.reported.torch) >= releases[-1].version:
            releases += self._newest
        likeness = nearest_to(self.reported, releases)
        cuda = parse_cuda(",".join(self._selection.cuda)) if self._selection.cuda else []
        pick = replace(likeness.pick, build=None) if cuda else likeness.pick
        columns = release_columns([pick], cuda, self._gpus, self._backend)
        columns = [with_python(column, self._python or likeness.python) for column in columns]
        self.notes += [*likeness.notes, f"Chosen: {', '.join(column.environment.id for column in columns)}."]
        return columns

    def given(self) -> list[Column]:
        selection = self._selection
        columns = [self._informant.interpreter_column(path) for path in selection.interpreter]
        columns += [image_column(reference) for reference in selection.image]
        if columns and (selection.requirements or selection.python):
            self.notes.append("An --interpreter or --image is used as it is: --with and --python do not change it.")
        return columns

    @cached_property
    def _newest(self) -> list[Release]:
        releases, note = self._informant.newest_releases()
        if note:
            self.notes.append(note)
        return releases


def _named_hardware(elsewhere: Elsewhere) -> Hardware | None:
    return Hardware((named_gpu(elsewhere.gpu, elsewhere.driver),)) if elsewhere.gpu else None


def _joined(given: list[str], otherwise: str | None) -> str | None:
    return ",".join(given) if given else otherwise


def _parse_python(text: str | None) -> str | None:
    if text is None:
        return None
    match = re.fullmatch(r"(?:python|py)?(3\.\d+)(?:\.\d+)?", text.strip().lower())
    if not match:
        raise BadInput(f"--python takes a version such as 3.9, not {text!r}. For a path, use --interpreter.")
    return match[1]


def _parse_devices(spec: str | None) -> list[DeviceName]:
    names = [] if spec is None else re.split(r"[,\s]+", spec.lower().strip(", "))
    for name in names:
        if name not in ("cpu", "cuda"):
            hint = "Did you mean cuda?" if name == "gpu" else did_you_mean(name, ["cpu", "cuda"])
            raise BadInput(f"There is no device {name!r}. {hint}")
    return cast(list[DeviceName], sorted(set(names)))
