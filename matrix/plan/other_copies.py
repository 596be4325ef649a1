"""Notices a request for the index's copy of the user's own project, which would pass or fail for the wrong reason."""

from collections.abc import Collection, Sequence

from matrix.errors import BadInput
from matrix.plan.package_options import PackageOptions
from matrix.targets.case import Case
from matrix.targets.requirements import local_path, name_of
from matrix.targets.target import NearbyProject


def check_for_other_copies(cases: Sequence[Case], package_options: PackageOptions, axes: Collection[str]) -> list[str]:
    """Refuses that of the project under test. For a project that a script only lies in, it gives notes."""
    from_the_index = {name_of(item) for item in package_options.named if not local_path(item)}.union(axes)
    notes = []
    for case in cases:
        package = case.target.project.package if case.target.project else None
        if package in from_the_index:
            raise BadInput(
                f"{package} is the project under test, and always comes from its working tree. Leave it out."
            )
        if case.target.nearby:
            notes += _notes_on(case.target.nearby, from_the_index)
    return list(dict.fromkeys(notes))


def _notes_on(nearby: NearbyProject, from_the_index: set[str]) -> list[str]:
    modules = sorted(module for module in nearby.modules if name_of(module) in from_the_index)
    return [f"{name} comes from the index, not from the checkout. For that, use {nearby.option}" for name in modules]
