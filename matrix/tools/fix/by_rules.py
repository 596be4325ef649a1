"""Mends an error that a known change causes, with the rules and the proof of `upgrade`."""

from collections.abc import Callable
from pathlib import Path

from packaging.version import Version

from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.fixing.result import Fix, FixVerdict
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.known_changes import named, suspects_for
from matrix.engine.upgrading.drafts import Drafter
from matrix.engine.upgrading.origin import OriginSearch
from matrix.engine.upgrading.result import Upgrade
from matrix.engine.upgrading.upgrader import Upgrader
from matrix.errors import CannotRunHere, MachineFault

_VERDICTS: dict[str, FixVerdict] = {"proved": "proved", "differs": "differs", "fails": "fails"}


def mend_by_rules(trials: Trials, broken: Trial, options: LockStepOptions, folder: Path) -> Fix:
    """The patch has only the edits that the failure, or a difference after it, calls for."""

    def find_origin(drafter: Drafter, _: Callable[[], Trial]) -> tuple[OriginSearch, Trial | None]:
        search = OriginSearch(
            trials.investigation, trials, broken.patch, drafter.ceilings(), broken.torch
        )
        for side in trials.named:
            is_older = Version(side.environment.torch or "999") < Version(broken.torch)
            if is_older and (passed := search.on(side, "which you named")):
                return search, passed
        return search, search.after_the_failure(broken)

    found = Upgrade()
    Upgrader(trials, broken.patch, broken.side, options, folder, found, only_errors=True).upgrade(
        find_origin
    )
    left = [f"{each.file}:{each.line}: {each.why}" for each in found.left]
    if not found.diff:
        return Fix("unknown", f"on {broken.torch} the code {broken.outcome}", notes=left)
    fix = Fix(_VERDICTS.get(found.verdict, "unknown"), found.headline, found.patch)
    fix.ruled = found.edits
    fix.changes = named(
        {each.change.id: each.change for each in found.edits if each.change}.values()
    )
    fix.checks = found.checks
    fix.notes = [*found.differences, *left, *found.notes]
    if fix.verdict == "proved":
        fix.verified_on = [broken.torch]
        _check_the_other_releases(fix, trials, broken)
    return fix


def has_a_rule(failed: Trial) -> bool:
    return any(change.rules for change in suspects_for(failed))


def _check_the_other_releases(fix: Fix, trials: Trials, broken: Trial) -> None:
    """A form that replaces a removed one may not exist on an older release."""
    assert fix.patch
    for side in trials.named:
        if side == broken.side:
            continue
        trials.step(side, "running the patched code")
        try:
            run = trials.run(side, fix.patch, fresh=True)
        except (MachineFault, CannotRunHere) as problem:
            fix.checks.append(f"On {side.name}, it could not be run: {trials.describe(problem)}")
            continue
        outcome = "passes. Its numbers were not compared there." if run.passes else run.outcome
        fix.checks.append(f"On {side.name}, the patched code {outcome}")
        if run.failures and not run.obstacle:
            fix.verdict = "fails"
            fix.headline = f"the patch is right on {broken.torch}. But on {side.name}, it {outcome}"
            fix.verified_on = []
