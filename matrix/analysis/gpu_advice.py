"""Tells the owner of a GPU which builds of torch pass a case and can run on that GPU."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from matrix.analysis.boundaries import (
    Rows,
    Stretch,
    leading_cells,
    span,
    stretches,
    untested_between,
)
from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.releases import PYTORCH_INDEX, build_name, known_release, known_releases
from matrix.results.record import CaseRecord, Cell


class GpuAnswer(NamedTuple):
    text: str
    command: str = ""
    """The command that installs the best of the builds that the text names."""


@cache
def builds_for(capability: str) -> dict[str, list[str]]:
    """Returns each known release's builds that have kernels for this compute capability."""
    gpu = Gpu("GPU", capability)
    return {
        str(release.version): [build.name for build in runnable_builds(release, gpu)]
        for release in known_releases()
    }


def gpu_answers(case: CaseRecord, cells: Rows, capabilities: Iterable[str]) -> dict[str, GpuAnswer]:
    """Returns the answer for each compute capability."""
    if not leading_cells(case, cells):
        answer = GpuAnswer("The code as reported was not run, so nothing can be said.")
        return dict.fromkeys(capabilities, answer)
    advisor = _GpuAdvisor(case, cells)
    return {capability: advisor.answer(builds_for(capability)) for capability in capabilities}


class _GpuAdvisor:
    """Holds what a run found out about one case, whatever the GPU."""

    def __init__(self, case: CaseRecord, cells: Rows) -> None:
        leading = leading_cells(case, cells)
        found = stretches(leading)
        self._passing = _passing_releases(found)
        self._ruled_out = _ruled_out(found)
        self._passed_builds = {_build_of(cell) for cell in leading if cell.status == "pass"}
        self._passed_builds -= {_build_of(cell) for cell in leading if cell.status != "pass"}
        self._fixed = _passing_in_role(case, cells, "fix")
        self._worked_around = _passing_in_role(case, cells, "workaround")

    def answer(self, builds: dict[str, list[str]]) -> GpuAnswer:
        """`builds` has each release's builds that can run on the GPU."""
        unknown = [release for release in self._passing if release not in builds]
        proven, likely = self._usable(builds)
        parts = []
        if proven:
            parts.append(f"Passing builds that can run on it: {', '.join(proven)}.")
        if likely:
            parts.append(
                f"Untested builds of passing releases that can run on it: {', '.join(likely)}."
            )
        if not parts:
            parts = self._without_usable_build(builds, unknown)
        if unknown:
            parts.append(
                f"It also passed on {', '.join(unknown)}, which the catalog does not know."
            )
        offered = proven or likely
        command = _install_command(offered[-1]) if offered else ""
        return GpuAnswer(" ".join(parts), command)

    def _usable(self, builds: dict[str, list[str]]) -> tuple[list[str], list[str]]:
        """Returns the builds that passed, and one of each other passing release. Oldest first."""
        names = {release: [f"{release}+{build}" for build in builds[release]] for release in builds}
        proven = [name for own in names.values() for name in own if name in self._passed_builds]
        likely = []
        for release in self._passing:
            own = names.get(release)
            if own and self._passed_builds.isdisjoint(own):
                likely.append(own[0])
        return proven, likely

    def _without_usable_build(self, builds: dict[str, list[str]], unknown: list[str]) -> list[str]:
        runnable = [release for release in builds if builds[release]]
        unsettled = [release for release in runnable if release not in self._ruled_out]
        is_certain = not unsettled and not unknown
        if is_certain:
            parts = [_no_downgrade(self._passing)]
        else:
            parts = ["No release that passed is known to run on it."]
        if unsettled:
            parts.append(f"This run does not settle {len(unsettled)} that can ({span(unsettled)}).")
        if self._fixed.intersection(runnable):
            if is_certain and self._worked_around.isdisjoint(runnable):
                parts.append("Only the fix will do.")
            else:
                parts.append("The fix passed on a release that runs on it.")
        return parts


def _build_of(cell: Cell) -> str:
    return f"{cell.torch}+{build_name(cell.cuda)}"


def _install_command(name: str) -> str:
    version, _, build = name.partition("+")
    release = known_release(version)
    if release and release.default_build.name == build:
        return f"pip install torch=={version}"
    return f"pip install torch=={name} --extra-index-url {PYTORCH_INDEX}/{build}"


def _no_downgrade(passing: list[str]) -> str:
    if not passing:
        return "No downgrade is possible: it passed on no release."
    releases = passing[0] if len(passing) == 1 else f"the {len(passing)} releases that passed"
    return f"No downgrade is possible: no build of {releases} can run on it."


def _ruled_out(found: Sequence[Stretch]) -> set[str]:
    """Returns the releases that never passed, and the untested ones between two of those."""
    tested: list[str] = []
    ruled_out: set[str] = set()
    for stretch in found:
        tested += stretch.releases
        if "pass" not in stretch.statuses:
            ruled_out.update(stretch.releases)
    for before, after in pairwise(tested):
        if before in ruled_out and after in ruled_out:
            ruled_out.update(untested_between(before, after))
    return ruled_out


def _passing_releases(found: Sequence[Stretch]) -> list[str]:
    return [release for stretch in found if stretch.passes for release in stretch.releases]


def _passing_in_role(case: CaseRecord, cells: Rows, role: str) -> set[str]:
    releases: set[str] = set()
    for variant in case.variants:
        if variant.role == role:
            releases.update(_passing_releases(stretches(cells[case.name, variant.name])))
    return releases
