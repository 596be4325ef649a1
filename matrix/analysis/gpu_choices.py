"""What the owner of a GPU can do about a case: this run's results, crossed with the catalog."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from matrix.analysis.boundaries import Rows, leading_cells, span, stretches, untested_between
from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.releases import build_name, known_releases
from matrix.results.record import CaseRecord


@cache
def builds_for(capability: str) -> dict[str, list[str]]:
    """For each release of the catalog, its builds that have kernels for this compute capability."""
    gpu = Gpu("GPU", capability)
    return {str(release.version): [b.name for b in runnable_builds(release, gpu)] for release in known_releases()}


def gpu_answers(case: CaseRecord, cells: Rows, capabilities: Iterable[str]) -> dict[str, str]:
    leading = leading_cells(case, cells)
    if not leading:
        return dict.fromkeys(capabilities, "The code as reported was not run, so nothing can be said.")
    found = stretches(leading)
    passing = [release for stretch in found if stretch.passes for release in stretch.releases]
    passed = {f"{cell.torch}+{build_name(cell.cuda)}" for cell in leading if cell.status == "pass"}
    passed -= {f"{cell.torch}+{build_name(cell.cuda)}" for cell in leading if cell.status != "pass"}
    ruled_out = _between_failures([(r, "pass" in stretch.statuses) for stretch in found for r in stretch.releases])
    fixes = (stretches(cells[case.name, variant.name]) for variant in case.variants if variant.role == "fix")
    fixed = {release for fix in fixes for stretch in fix if stretch.passes for release in stretch.releases}
    answers = {}
    for capability in capabilities:
        builds = builds_for(capability)
        unknown = [release for release in passing if release not in builds]
        parts = _usable(builds, passing, passed)
        if not parts:
            open_releases = [release for release in builds if builds[release] and release not in ruled_out]
            fix_runs = any(builds.get(release) for release in fixed)
            parts = _dead_end(open_releases, is_certain=not open_releases and not unknown, fix_runs=fix_runs)
        parts += [f"It also passed on {', '.join(unknown)}, which the catalog does not know."] if unknown else []
        answers[capability] = " ".join(parts)
    return answers


def _usable(builds: dict[str, list[str]], passing: list[str], passed: set[str]) -> list[str]:
    names = {release: [f"{release}+{build}" for build in builds[release]] for release in builds}
    proven = [name for release in builds for name in names[release] if name in passed]
    likely = [names[r][0] for r in passing if names.get(r) and passed.isdisjoint(names[r])]
    parts = [f"Passing builds that can run on it: {', '.join(proven)}."] if proven else []
    if likely:
        parts.append(f"Can run on it, and passed in another build of the same release: {', '.join(likely)}.")
    return parts


def _between_failures(tested: Sequence[tuple[str, bool]]) -> set[str]:
    """The releases that never passed, and the untested ones with such a release on both sides."""
    ruled_out = {release for release, passes in tested if not passes}
    for (before, _), (after, _) in pairwise(tested):
        if before in ruled_out and after in ruled_out:
            ruled_out.update(untested_between(before, after))
    return ruled_out


def _dead_end(open_releases: list[str], *, is_certain: bool, fix_runs: bool) -> list[str]:
    if is_certain:
        return ["No downgrade is possible: no build that passed can run on it.", *["Only the fix will do."] * fix_runs]
    parts = ["No build that passed is known to run on it."]
    if open_releases:
        parts.append(f"This run leaves open {len(open_releases)} of its releases ({span(open_releases)}).")
    return [*parts, *["The fix passed on a release that can run on it."] * fix_runs]
