"""Chooses the two sides, has the code upgraded, and hands over the patch."""

from collections.abc import Callable
from dataclasses import replace

from packaging.version import Version

from matrix import cancellation
from matrix.catalog.recipes import recipe_for
from matrix.catalog.releases import LATEST
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.ending import Side
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.investigation import Investigation
from matrix.engine.upgrading.drafts import Drafter
from matrix.engine.upgrading.origin import OriginSearch
from matrix.engine.upgrading.requirements import age_of, with_todays_packages
from matrix.engine.upgrading.result import Upgrade
from matrix.engine.upgrading.upgrader import Upgrader
from matrix.errors import BadInput, CannotRunHere, Interrupted, MachineFault
from matrix.plan.package_options import read_package_options
from matrix.request import CompareOptions, UpgradeOptions
from matrix.targets.case import Case, Variant
from matrix.targets.entries import ORIGINAL
from matrix.targets.folders import is_bundled
from matrix.targets.patch import Files, Patch
from matrix.tools.upgrade.output import hand_over, prepare

_PATIENCE, _STEPS = 15, 8
"""With passes of three batches, so many steps reach the end of an epoch, even for a GAN."""


def upgrade(investigation: Investigation, options: UpgradeOptions) -> Upgrade:
    limits = CompareOptions(tolerance=options.tolerance, max_disk=options.max_disk)
    lock_step_options = LockStepOptions.of(limits)
    case = _plain(investigation.only_case())
    if options.write and is_bundled(case.target.entry):
        raise BadInput(f"{case.name} comes with torchmatrix, so --write does not change it.")
    prepare(options)
    investigation = investigation.with_case(case)
    investigation.decide_on_limits_after(_PATIENCE, _STEPS)
    sides = _Sides(investigation, case, options)
    trials = Trials(sides.of_the_new)
    original = Patch(Files(case.target))

    def find_origin(
        drafter: Drafter, run_on_the_new: Callable[[], Trial]
    ) -> tuple[OriginSearch, Trial | None]:
        assert found.target
        search = OriginSearch(investigation, trials, original, drafter.ceilings(), found.target)
        if sides.old:
            return search, search.on(sides.old_side(search, found.target), "which you named")
        age = age_of(original.files)
        old = search.search(age, run_on_the_new)
        if old and old.side == trials.named[0]:
            found.notes.append(
                "Nothing says which release this was written for, so it was compared with no older "
                "one. To look for silent changes, name one with --from."
            )
        return search, old

    found = Upgrade()
    try:
        if not trials.named:
            raise CannotRunHere("The new release cannot run here. `plan` says why.")
        with investigation.machine.cache.scratch_folder() as folder:
            Upgrader(trials, original, trials.named[0], lock_step_options, folder, found).upgrade(
                find_origin
            )
        found.conditions = investigation.conditions_used()
    except (MachineFault, CannotRunHere, OSError) as problem:
        found.verdict, found.headline = (
            "unknown",
            f"it could not be run. {trials.describe(problem)}",
        )
    except Interrupted:
        found.is_interrupted = cancellation.uncancel()
        found.verdict, found.headline = "unknown", "it was interrupted. This is the patch so far."
        found.conditions = investigation.conditions_used(with_branches=False)
    hand_over(found, options, case.name)
    return found


def _plain(case: Case) -> Case:
    """A change's example is upgraded as any script is, on the releases that that takes."""
    if case.change is None:
        return case
    return replace(case, variants=(Variant(ORIGINAL),), change=None)


class _Sides:
    """--from and --to may also be given as `--torch A,B`, or as two interpreters or images."""

    def __init__(self, investigation: Investigation, case: Case, options: UpgradeOptions) -> None:
        selection = investigation.selection
        self._investigation = investigation
        named = [{"torch": [spec]} for text in selection.torch for spec in text.split(",")]
        named += [{"interpreter": [path]} for path in selection.interpreter]
        named += [{"image": [image]} for image in selection.image]
        new = {"torch": [options.to]} if options.to else (named or [{"torch": [LATEST]}]).pop()
        if options.source:
            named.append({"torch": [options.source]})
        if len(named) > 1 or selection.vary or selection.like:
            raise BadInput("upgrade takes one old release and one new one. Give --from and --to.")
        self.old = named[0] if named else None
        self._nowhere = replace(selection, torch=[], interpreter=[], image=[])

        listed = read_package_options(selection).listed
        lifted = investigation.with_case(
            replace(case, target=with_todays_packages(case.target, listed))
        )
        today = replace(self._nowhere, as_of=None, requirement_files=[], **new)  # type: ignore[arg-type]
        environments = list(lifted.select(today).with_defaults().draft().environments.values())
        if len(environments) != 1:
            raise BadInput(
                f"The new side must be one environment, and that gives {len(environments)}."
            )
        (environment,) = environments
        if not today.python and not environment.given and environment.torch:
            recipe = recipe_for(environment.torch)
            if recipe.current_python != recipe.python:
                today = replace(today, python=recipe.current_python)
        self.of_the_new = lifted.select(today)

    def old_side(self, search: OriginSearch, newest: str) -> Side:
        assert self.old
        selection = replace(self._nowhere, python=None, **self.old)  # type: ignore[arg-type]
        sides = self._investigation.select(selection).sides()
        if len(sides) != 1:
            raise BadInput(
                f"The old side must be one environment that runs here, and that gives {len(sides)}."
            )
        (side,) = sides
        release = side.environment.torch
        if release and Version(release) > Version(newest):
            raise BadInput(
                f"upgrade moves code to a later release, and {release} is after {newest}."
            )
        if side.environment.given or not release:
            return side
        return (search.sides_on(release) or sides)[0]
