"""The other releases that a proof needs: one that can give a reference, and the last good one."""

from collections.abc import Iterator, Sequence

from packaging.version import Version

from matrix.catalog.changes import Change, known_changes
from matrix.catalog.releases import known_releases
from matrix.engine.ending import Side
from matrix.engine.symptoms import faults_in
from matrix.errors import CannotRunHere, MachineFault
from matrix.lab.lab import Lab, WorkerKey
from matrix.plan.environment import RELEASE
from matrix.results.explanation import Finding
from matrix.targets.requirements import COMPANIONS, name_of
from matrix.tools.fix.trials import Run, Trials
from matrix.tools.side_planner import SidePlanner

FIRST_WITH_HOOKS = Version("1.10")
"""For saved tensors."""
_MOST_CACHED_TRIED = 3
_GO_WITH_TORCH = ("torch", "typing-extensions", *COMPANIONS)


def can_copy_saved_tensors(torch: str) -> bool:
    return Version(torch).release >= FIRST_WITH_HOOKS.release


def _packages_of_its_time(lab: Lab, side: Side) -> list[str]:
    """Under `--as-of release` a later torch would bring later packages, with which the code may not run."""
    if side.environment.as_of != RELEASE:
        return []
    installed = lab.session(
        WorkerKey.serving(side.target, side.environment, side.device.gpu)
    ).record.packages
    return [
        f"{name}=={version}"
        for name, version in installed.items()
        if name_of(name) not in _GO_WITH_TORCH
    ]


class Releases:
    def __init__(self, planner: SidePlanner, keep_to: Sequence[str]) -> None:
        self.named = planner.named()
        self._versions = keep_to or [str(each.version) for each in known_releases()]
        self._sides_of = planner.of_releases
        self._is_cached = planner.is_cached

    def nearest_with_hooks(self, lab: Lab, broken: Side) -> Side | None:
        """A later one may train otherwise, as 2.0 does after zero_grad()."""
        versions = [
            str(each.version)
            for each in known_releases()
            if each.version.release[:2] == FIRST_WITH_HOOKS.release
        ]
        named = [side for side in self.named if side.environment.torch in versions]
        sides = named or self._sides_of(versions, _packages_of_its_time(lab, broken))
        return max(sides, key=self._is_cached, default=None)

    def that_pass(
        self, trials: Trials, broken: Run, findings: Sequence[Finding], *, any_age: bool = False
    ) -> Iterator[Run]:
        """Runs of the unpatched code on older releases, the likeliest to be the last good one first."""
        tried = {broken.side.environment.id}
        for side in self._candidates(broken, findings, any_age=any_age):
            if side.environment.id not in tried:
                tried.add(side.environment.id)
                trials.lab.progress.step(side.environment.id, "running the original")
                try:
                    run = trials.run(side, broken.patch)
                except (MachineFault, CannotRunHere) as problem:
                    trials.lab.progress.note(
                        f"{side.name} could not be used: {trials.lab.redactor.text(str(problem))}"
                    )
                    continue
                if run.passes:
                    yield run

    def last_without(self, change: Change, broken: Side) -> Side | None:
        """Among those that were named, or else the release before it."""
        named = [
            side
            for side in self.named
            if side.environment.torch and not change.is_in(side.environment.torch)
        ]
        if named or broken.environment.given:
            return next(iter(named), None)
        return next(iter(self._just_before(change)), None)

    def _just_before(self, change: Change) -> list[Side]:
        earlier = [version for version in self._versions if not change.is_in(version)]
        return self._sides_of(earlier[-1:])

    def _candidates(
        self, broken: Run, findings: Sequence[Finding], *, any_age: bool
    ) -> Iterator[Side]:
        """Nothing is downloaded on a guess, except for a reference: the oldest release refuses the least."""
        failing = Version(broken.torch)
        older = [version for version in reversed(self._versions) if Version(version) < failing]
        yield from (side for side in self.named if any_age or side.environment.torch in older)
        if broken.side.environment.given and not any_age:  # whose packages no other environment has
            return
        for change in reversed(known_changes()):
            if change.is_in(broken.torch) and any(
                faults_in(change, finding, broken.torch) for finding in findings
            ):
                yield from self._just_before(change)
        cached = [side for side in reversed(self._sides_of(older)) if self._is_cached(side)]
        yield from cached[:_MOST_CACHED_TRIED]
        if any_age and not any(finding.error == "freed" for finding in findings):
            yield from self._sides_of(older[-1:])
