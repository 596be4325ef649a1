"""Turns a request into a plan.

It learns about the machine and the index only through `Informant`.
"""

import re
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol, cast

from packaging.version import Version

from matrix.catalog.changes import PYTHON
from matrix.catalog.gpus import named_gpu
from matrix.catalog.profiles import Profile, find_profile
from matrix.catalog.releases import CPU, Release, known_releases, parse_cuda, parse_torch
from matrix.errors import BadInput, did_you_mean
from matrix.files import user_path
from matrix.issues.environment.reported import Reported
from matrix.plan.cells import ANY_GPU, CellOptions, DeviceName, Hardware, Plan, make_plan
from matrix.plan.columns import (
    Column,
    image_column,
    nightly_columns,
    pick_releases,
    release_columns,
    with_declared,
)
from matrix.plan.environment import BackendName
from matrix.plan.like import nearest_to, report_for, why_not_as_reported
from matrix.plan.package_options import (
    check_for_other_copies,
    parse_axes,
    parse_python,
    read_package_options,
)
from matrix.plan.packages import packages_to_take, varied, with_python
from matrix.plan.pools import Pool, hosted_pool
from matrix.plan.shards import over_pools
from matrix.request import GpuOptions, Selection
from matrix.targets.case import Case

_MOST_VARIED = 1000


class User(Protocol):
    """The person at the terminal."""

    def note(self, *lines: str) -> None: ...

    def can_ask(self) -> bool: ...

    def ask(self, question: str) -> bool: ...


class Informant(Protocol):
    """Answers the planner's questions about this machine and the package index."""

    @property
    def has_engine(self) -> bool: ...

    def default_backend(self) -> BackendName: ...

    def hardware(self, backend: BackendName, say: Callable[[str], None]) -> Hardware: ...

    def newest_releases(self) -> tuple[list[Release], str | None]:
        """Returns the index's newest releases, with a note if the index gave no answer."""

    def nights(self, build: str, most: int) -> list[str]:
        """Returns the versions of that many of the newest nightlies, oldest first."""

    def interpreter_column(self, path: str) -> Column: ...


class Planner:
    def __init__(
        self,
        selection: Selection,
        profiles: Mapping[str, Profile],
        informant: Informant,
        user: User,
    ) -> None:
        self.profile = find_profile(selection.profile or "quick", dict(profiles))
        self.selection = _with_profile(selection, self.profile)
        self.user = user
        self._informant = informant

    def lacks_a_container(self, cases: Sequence[Case]) -> bool:
        """Whether an issue's code would run outside a container, without the user choosing that."""
        return _wants_a_container(cases, self.selection) and not self._informant.has_engine

    def for_this_machine(
        self, cases: Sequence[Case], *, every_patch: bool = False, cpu_wheels: bool = False
    ) -> Plan:
        """Plans a run here.

        With `cpu_wheels`, a release whose build is left open gets its CPU build if no GPU is used.
        """
        return self._plan(
            cases, self.selection, None, every_patch=every_patch, cpu_wheels=cpu_wheels
        )

    def for_another_machine(self, cases: Sequence[Case], gpu_options: GpuOptions) -> Plan:
        return self._plan(cases, self.selection, _named_hardware(gpu_options))

    def for_cluster(self, cases: Sequence[Case], nodes: GpuOptions) -> Plan:
        selection = self.selection
        if selection.backend == "docker" or selection.image:
            raise BadInput(
                "--slurm uses the local backend, "
                "so it goes with neither --backend docker nor --image."
            )
        wants_cuda = "cuda" in self._devices(selection)
        hardware = _named_hardware(nodes)
        if hardware is None:
            hardware = Hardware((ANY_GPU,) if wants_cuda else ())
        return self._plan(cases, replace(selection, backend="local"), hardware)

    def for_pools(self, cases: Sequence[Case], pools: Sequence[Pool]) -> Plan:
        models = {gpu.name: gpu for pool in pools if (gpu := pool.model())}
        selection = self.selection
        if not selection.backend:
            in_containers = models or _wants_a_container(cases, selection)
            selection = replace(selection, backend="docker" if in_containers else "local")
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
        """Plans for `hardware`, or for this machine's if that is None."""
        devices = self._devices(selection)
        package_options = read_package_options(selection)
        like = report_for(cases, selection)
        is_contained = _wants_a_container(cases, selection) and self._informant.has_engine
        only_images = not selection.torch and (selection.image or (like and not like.torch))
        backend: BackendName
        if selection.backend:
            backend = selection.backend
        elif only_images or is_contained:
            backend = "docker"
        else:
            backend = self._informant.default_backend()
        if hardware is None and devices == ["cpu"]:
            hardware = Hardware()
        if hardware is None:
            asked = "local" if selection.interpreter else backend
            hardware = self._informant.hardware(asked, self.user.note)

        profile = self.profile
        if cpu_wheels and not hardware.gpus and not profile.cuda:
            profile = profile.model_copy(update={"cuda": CPU})
        has_project = any(case.target.project for case in cases)
        maker = _ColumnMaker(selection, self._informant, backend, hardware, has_project=has_project)
        ranges = [text for case in cases for text in case.target.dependencies.torch]
        declared = ranges or package_options.torch
        replaces_profile = selection.interpreter or selection.image or like
        torch = _joined(selection.torch, None if replaces_profile else profile.torch)
        built = [
            *maker.by_version(torch, profile, declared, every_patch),
            *maker.like_report(like, cases),
        ]
        columns = [*maker.along_axes(built), *maker.given()]
        unique = list({column.environment.id: column for column in columns}.values())
        notes = [*maker.notes, *check_for_other_copies(cases, package_options, maker.axes)]
        if not like and not selection.names_environments:
            notes += why_not_as_reported(cases)
        if is_contained:
            notes.append(
                "An issue's code runs in a container. --backend local runs it with your own rights."
            )
        plan = make_plan(cases, unique, devices, hardware, package_options, notes)
        return replace(
            plan,
            like=maker.reported,
            options=CellOptions(keep=profile.keep),
            explain=profile.explain,
            strict=profile.strict,
            backend_was_chosen=bool(self.selection.backend or self.selection.interpreter),
        )

    def _devices(self, selection: Selection) -> list[DeviceName]:
        return _parse_devices(_joined(selection.device, self.profile.device))


class _ColumnMaker:
    """Makes the columns that a selection names: by version, like a report, or as given."""

    def __init__(
        self,
        selection: Selection,
        informant: Informant,
        backend: BackendName,
        hardware: Hardware,
        *,
        has_project: bool,
    ) -> None:
        self._selection = selection
        self._informant = informant
        self._backend: BackendName = backend
        self._gpus = hardware.gpus
        self._has_project = has_project
        self._python = parse_python(selection.python)
        self.axes = parse_axes(selection.vary)
        if self._python and PYTHON in self.axes:
            raise BadInput("--python and --vary python both choose the Python. Leave one out.")
        self.notes: list[str] = []
        self.reported: Reported | None = None

    def by_version(
        self, torch: str | None, profile: Profile, declared: Sequence[str], every_patch: bool
    ) -> list[Column]:
        selection = self._selection
        if torch is None:
            return []
        ranges = list(dict.fromkeys(declared))
        wanted = with_declared(parse_torch(torch), ranges, has_project=self._has_project)
        if selection.cuda and not selection.torch:
            # The command line overrules the builds that a profile names.
            wanted = [replace(item, build=None) for item in wanted]
        releases = [item for item in wanted if not item.is_nightly]
        picks = pick_releases(releases, lambda: self._newest, every_patch=every_patch)
        cuda = _joined(selection.cuda, profile.cuda)
        builds = [] if cuda is None else parse_cuda(cuda)
        columns = release_columns(picks, builds, self._gpus, self._backend)
        for item in wanted:
            if item.is_nightly:
                columns += nightly_columns(
                    item, builds, self._gpus, self._backend, self._newest_night
                )
        return [with_python(column, self._python) for column in columns]

    def like_report(self, reported: Reported | None, cases: Sequence[Case]) -> list[Column]:
        self.reported = reported
        if reported is None:
            return []
        if reported.torch is None:
            assert reported.image
            self.notes += [
                *reported.understood,
                "Chosen: that image, as it is. No packages are added to it.",
            ]
            return [image_column(reported.image)]
        releases = list(known_releases())
        if Version(reported.torch) >= releases[-1].version:
            releases += self._newest
        taken = [packages_to_take(reported.packages, case.target) for case in cases]
        self.reported = replace(reported, taken=dict(ChainMap(*taken)))
        nearest = nearest_to(self.reported, releases)
        cuda = parse_cuda(",".join(self._selection.cuda)) if self._selection.cuda else []
        pick = replace(nearest.pick, build=None) if cuda else nearest.pick
        columns = release_columns([pick], cuda, self._gpus, self._backend)
        python = None
        if PYTHON not in self.axes:
            python = self._python or nearest.python
        columns = [
            replace(with_python(column, python), reported=self.reported.taken) for column in columns
        ]
        chosen = ", ".join(column.environment.id for column in columns)
        self.notes += [*self.reported.understood, *nearest.notes, f"Chosen: {chosen}."]
        return columns

    def along_axes(self, columns: list[Column]) -> list[Column]:
        """Returns a column for each combination of the versions that --vary names."""
        if self.axes and (not columns or any(column.environment.given for column in columns)):
            raise BadInput(
                "An --interpreter or --image is used as it is, so nothing in it can be varied. "
                "Add --torch."
            )
        for name, versions in self.axes.items():
            if len(columns) * len(versions) > _MOST_VARIED:
                raise BadInput(
                    f"--vary makes more than {_MOST_VARIED} environments, which is the limit. "
                    "Name fewer."
                )
            columns = [varied(column, name, version) for column in columns for version in versions]
        return columns

    def given(self) -> list[Column]:
        selection = self._selection
        columns = [self._informant.interpreter_column(path) for path in selection.interpreter]
        columns += [image_column(reference) for reference in selection.image]
        if columns and (selection.requirements or selection.python):
            self.notes.append(
                "An --interpreter or --image is used as it is: "
                "--with and --python do not change it."
            )
        elif columns and (self._has_project or selection.requirement_files or selection.as_of):
            self.notes.append(
                "An --interpreter or --image is used as it is: no requirements are installed in it."
            )
        return columns

    def _newest_night(self, build: str) -> str:
        return self._informant.nights(build, 1)[-1]

    @cached_property
    def _newest(self) -> list[Release]:
        releases, note = self._informant.newest_releases()
        if note:
            self.notes.append(note)
        return releases


def _wants_a_container(cases: Sequence[Case], selection: Selection) -> bool:
    only_images = selection.image and not selection.torch and not selection.like
    has_chosen = selection.backend or selection.interpreter or only_images
    return not has_chosen and any(case.issue for case in cases)


def _with_profile(selection: Selection, profile: Profile) -> Selection:
    """Fills in from the profile each option that the command line does not give."""
    return replace(
        selection,
        requirements=selection.requirements or list(profile.packages),
        requirement_files=selection.requirement_files or list(map(user_path, profile.requirements)),
        as_of=selection.as_of or profile.as_of,
        python=selection.python or profile.python,
        vary=selection.vary or list(profile.vary),
    )


def _named_hardware(gpu_options: GpuOptions) -> Hardware | None:
    if not gpu_options.gpu:
        return None
    return Hardware((named_gpu(gpu_options.gpu, gpu_options.driver),))


def _joined(given: list[str], otherwise: str | None) -> str | None:
    return ",".join(given) if given else otherwise


def _parse_devices(spec: str | None) -> list[DeviceName]:
    names = [] if spec is None else re.split(r"[,\s]+", spec.lower().strip(", "))
    for name in names:
        if name not in ("cpu", "cuda"):
            hint = "Did you mean cuda?" if name == "gpu" else did_you_mean(name, ["cpu", "cuda"])
            raise BadInput(f"There is no device {name!r}. {hint}")
    return cast(list[DeviceName], sorted(set(names)))
