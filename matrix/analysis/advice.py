"""What a reader can do about a failing case: pin a release, use a workaround, or choose a build."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from string import ascii_uppercase
from typing import Literal, NamedTuple

from packaging.version import Version

from matrix.analysis.boundaries import Rows, leading_cells, span, stretches, untested_between
from matrix.analysis.other_causes import other_causes
from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.releases import PYTORCH_INDEX, build_name, known_release, known_releases
from matrix.judge.signatures import has_in_place_error
from matrix.results.record import CaseRecord, Cell, version_order


@dataclass(frozen=True)
class Failure:
    letter: str
    """Names it within its case."""
    signature: str
    cells: list[Cell]

    @property
    def by_variant(self) -> dict[str, list[Cell]]:
        found = defaultdict(list)
        for cell in self.cells:
            found[cell.variant].append(cell)
        return found


def failures(cells: Iterable[Cell]) -> list[Failure]:
    """In the order of their first cell."""
    groups = defaultdict(list)
    for cell in cells:
        if cell.ran and cell.status != "pass":
            groups[cell.signature or cell.status].append(cell)
    return [
        Failure(
            ascii_uppercase[index] if index < len(ascii_uppercase) else str(index + 1),
            signature,
            group,
        )
        for index, (signature, group) in enumerate(groups.items())
    ]


def in_place_example(row: Iterable[Cell]) -> Cell | None:
    """The cell that best shows a row's in-place error: one with findings if there is any, and the newest."""
    return max(
        filter(has_in_place_error, row),
        key=lambda cell: (
            bool(cell.explanation and cell.explanation.findings),
            version_order(cell.torch),
        ),
        default=None,
    )


_STEPS_ARE_SEEN_FROM = Version("1.5")
_DO_NOT_PIN = (
    "Do not pin torch for this. The write is an optimizer's step, so a release that passes may only hide it, "
    "and train on wrong gradients."
)
_TRACE_FIRST = (
    "Find the write with `torchmatrix explain` before you pin. If it is an optimizer's step, releases before 1.5 may "
    "only hide it, and train on wrong gradients."
)


@dataclass(frozen=True)
class Requirement:
    text: str
    tested: tuple[str, ...]
    untested: tuple[str, ...]
    """The releases that it admits and that were not run."""


@dataclass(frozen=True)
class Pin:
    """What to tell someone who would keep the code and choose the release."""

    requirement: Requirement | None
    caution: str = ""


def pin_for(case: CaseRecord, leading: Sequence[Cell]) -> Pin:
    if causes := other_causes(leading):
        return Pin(
            None, f"A failure follows {causes[0].name}, so a pin on torch may not keep it away."
        )
    found, example = requirement(leading), in_place_example(leading)
    if not found or not example or _checks_its_numbers(case):
        return Pin(found)
    findings = example.explanation.findings if example.explanation else []
    writes = [write for finding in findings for write in finding.writes]
    if any(write.kind == "optimizer" for write in writes):
        return Pin(None, _DO_NOT_PIN)
    is_untraced_and_old = not writes and Version(found.tested[-1]) < _STEPS_ARE_SEEN_FROM
    return Pin(found, _TRACE_FIRST if is_untraced_and_old else "")


def as_measured(advice: str, case: CaseRecord, row: Sequence[Cell]) -> str:
    """The general warning against releases before 1.5 gives way to what a script has found there itself."""
    old = [
        cell for cell in row if cell.ran and version_order(cell.torch) < (0, _STEPS_ARE_SEEN_FROM)
    ]
    is_refuted = _checks_its_numbers(case) and {cell.status for cell in old} == {"pass"}
    if "wrong gradients" not in advice or not is_refuted:
        return advice
    return (
        "Before 1.5, autograd does not notice an optimizer's step. "
        f"This script checks its own numbers, and passes on {old[-1].torch}. Check yours before you go back."
    )


def _checks_its_numbers(case: CaseRecord) -> bool:
    return "WrongResult" in case.source


def requirement(row: Iterable[Cell]) -> Requirement | None:
    """The newest stretch of passing releases. Both its ends were run."""
    catalog = [release.version for release in known_releases()]
    published = [cell for cell in row if cell.torch and _is_a_release(cell.torch)]
    passing = [stretch.releases for stretch in stretches(published) if stretch.passes]
    if not passing:
        return None
    tested = passing[-1]
    if len(tested) == 1:
        return Requirement(f"torch=={tested[0]}", tested, ())
    first, last = Version(tested[0]), Version(tested[-1])
    following = next((version for version in catalog if version > last), None)
    upper = f"<{_short(following)}" if following and following.micro == 0 else f"<={last}"
    untested = tuple(
        release for release in untested_between(tested[0], tested[-1]) if release not in tested
    )
    return Requirement(f"torch>={_short(first)},{upper}", tested, untested)


def _is_a_release(torch: str) -> bool:
    """A nightly or a vendor's build, such as 2.1.0a0, is nothing that pip could be asked for."""
    return all(part.isdecimal() for part in torch.split("."))


def _short(version: Version) -> str:
    return str(version) if version.micro else f"{version.major}.{version.minor}"


Remedy = Literal[
    "works",
    "works in part",
    "does not help",
    "runs with wrong gradients",
    "runs with wrong results",
    "not put to the test",
]


def remedy_verdict(reported: Sequence[Cell], changed: Sequence[Cell]) -> Remedy:
    """Compares like with like: a pass counts only where the reported code ran too, and did not pass."""
    was = {(cell.environment, cell.device, cell.gpu): cell.status for cell in reported if cell.ran}
    ran = [
        (was.get((cell.environment, cell.device, cell.gpu)), cell) for cell in changed if cell.ran
    ]
    statuses = {cell.status for _, cell in ran}
    wrong = [
        cell
        for before, cell in ran
        if cell.status == "wrong" and (before != "wrong" or statuses == {"wrong"})
    ]
    if wrong:
        return (
            "runs with wrong gradients"
            if all(map(is_about_gradients, wrong))
            else "runs with wrong results"
        )
    needed = {cell.status for before, cell in ran if before not in (None, "pass")}
    if "pass" in needed:
        return "works" if statuses == {"pass"} else "works in part"
    return "does not help" if needed or statuses - {"pass"} else "not put to the test"


def is_about_gradients(cell: Cell) -> bool:
    """Any script may raise WrongResult, over any number."""
    return cell.error is not None and "gradient" in cell.error.message.lower()


class GpuAnswer(NamedTuple):
    text: str
    command: str = ""
    """Installs the best of the builds that it names."""


@cache
def builds_for(capability: str) -> dict[str, list[str]]:
    """For each release of the catalog, its builds that have kernels for this compute capability."""
    gpu = Gpu("GPU", capability)
    return {
        str(release.version): [b.name for b in runnable_builds(release, gpu)]
        for release in known_releases()
    }


def gpu_answers(case: CaseRecord, cells: Rows, capabilities: Iterable[str]) -> dict[str, GpuAnswer]:
    leading = leading_cells(case, cells)
    if not leading:
        return dict.fromkeys(
            capabilities, GpuAnswer("The code as reported was not run, so nothing can be said.")
        )
    found = stretches(leading)
    passing = [release for stretch in found if stretch.passes for release in stretch.releases]
    passed = {f"{cell.torch}+{build_name(cell.cuda)}" for cell in leading if cell.status == "pass"}
    passed -= {f"{cell.torch}+{build_name(cell.cuda)}" for cell in leading if cell.status != "pass"}
    ruled_out = _between_failures(
        [(r, "pass" in stretch.statuses) for stretch in found for r in stretch.releases]
    )
    fixed, worked_around = (_passing_releases(case, cells, role) for role in ("fix", "workaround"))
    answers = {}
    for capability in capabilities:
        builds = builds_for(capability)
        unknown = [release for release in passing if release not in builds]
        proven, likely = _usable(builds, passing, passed)
        parts = [f"Passing builds that can run on it: {', '.join(proven)}."] if proven else []
        if likely:
            parts.append(
                f"Untested builds of passing releases that can run on it: {', '.join(likely)}."
            )
        if not parts:
            open_releases = [
                release for release in builds if builds[release] and release not in ruled_out
            ]
            is_certain = not open_releases and not unknown
            parts = [_no_downgrade(passing)] if is_certain else _left_open(open_releases)
            if any(builds.get(release) for release in fixed):
                is_only_way = is_certain and not any(
                    builds.get(release) for release in worked_around
                )
                parts.append(
                    "Only the fix will do."
                    if is_only_way
                    else "The fix passed on a release that runs on it."
                )
        parts += (
            [f"It also passed on {', '.join(unknown)}, which the catalog does not know."]
            if unknown
            else []
        )
        offered = proven or likely
        answers[capability] = GpuAnswer(
            " ".join(parts), _install_command(offered[-1]) if offered else ""
        )
    return answers


def _usable(
    builds: dict[str, list[str]], passing: list[str], passed: set[str]
) -> tuple[list[str], list[str]]:
    """The builds that passed, and one of each other release that did. Oldest first."""
    names = {release: [f"{release}+{build}" for build in builds[release]] for release in builds}
    proven = [name for release in builds for name in names[release] if name in passed]
    likely = [names[r][0] for r in passing if names.get(r) and passed.isdisjoint(names[r])]
    return proven, likely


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


def _between_failures(tested: Sequence[tuple[str, bool]]) -> set[str]:
    """The releases that never passed, and the untested ones with such a release on both sides."""
    ruled_out = {release for release, passes in tested if not passes}
    for (before, _), (after, _) in pairwise(tested):
        if before in ruled_out and after in ruled_out:
            ruled_out.update(untested_between(before, after))
    return ruled_out


def _left_open(releases: list[str]) -> list[str]:
    unsettled = (
        [f"This run does not settle {len(releases)} that can ({span(releases)})."]
        if releases
        else []
    )
    return ["No release that passed is known to run on it.", *unsettled]


def _passing_releases(case: CaseRecord, cells: Rows, role: str) -> set[str]:
    found = (
        stretches(cells[case.name, variant.name])
        for variant in case.variants
        if variant.role == role
    )
    return {
        release
        for row in found
        for stretch in row
        if stretch.passes
        for release in stretch.releases
    }
