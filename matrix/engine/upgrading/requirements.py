"""The project's requirements: lifted for the new side, and then updated in the patch."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from matrix.catalog.packages import packages_of, well_known_package
from matrix.engine.upgrading.age import Age, guess_the_age, tells_the_age
from matrix.engine.upgrading.drafts import Draft
from matrix.engine.upgrading.result import MovedRequirement
from matrix.source.saved_file import SavedFile
from matrix.targets.folders import is_bundled
from matrix.targets.imports import top_level_imports
from matrix.targets.patch import Files, Location, Patch
from matrix.targets.pins import declares_packages, pins_in, with_versions, without_limits
from matrix.targets.requirements import name_of, parsed
from matrix.targets.target import Target
from matrix.targets.tree import File
from matrix.targets.undeclared import last_change

_DEEPEST = 1
"""Declarations further down belong to another project, such as an example's."""


def declarations_of(files: Files) -> dict[Location, SavedFile]:
    """The files that say what the code needs, and the README. A script has a block for that."""
    target = files.target
    locations = [files.script] if files.script else []
    for path in target.staged(in_sandbox=False).files:
        location = files.own(path)
        depth = location.name.count("/") - (path.parent.name == "requirements")
        if depth < _DEEPEST and tells_the_age(path):
            locations.append(location)
    return {each: file for each in locations if (file := files.read(each))}


def with_todays_packages(target: Target, further: tuple[str, ...]) -> Target:
    """Keeps the packages that the target asks for, and the `further` ones, but no limit on them."""
    needs = target.dependencies
    of_project = tuple(dict.fromkeys(map(_without_versions, (*needs.of_project, *further))))
    dependencies = replace(
        needs,
        requirements=tuple(map(_without_versions, needs.requirements)),
        of_project=of_project,
        requires_python="",
        ceilings=(),
        written=None,
    )
    lifted = {}
    if target.project and target.project.packaging:  # its build would name the old pins again
        files = Files(target)
        for location, file in declarations_of(files).items():
            packages = {pin.package for pin in pins_in(file.text, location.name)}
            if packages and declares_packages(Path(location.name)):
                text = without_limits(file.text, location.name, packages)
                lifted[files.path(location)] = File(file.with_text(text).data)
    return replace(target.with_files(lifted) if lifted else target, dependencies=dependencies)


def with_new_requirements(
    draft: Draft, installed: Mapping[str, str]
) -> tuple[Patch, list[MovedRequirement]]:
    """`installed` has the versions that the patched code ran with."""
    patch = draft.patch
    moved = []
    for location, original in declarations_of(patch.files).items():
        file = patch.current(location) or original
        text, pins = with_versions(file.text, location.name, installed, _floors(draft))
        for pin, new in pins:
            moved.append(
                MovedRequirement(
                    location.name, pin.line, pin.package, pin.text.strip(), new.strip()
                )
            )
        if location.name == "requirements.txt":
            for package in _newly_needed(draft, text):
                text = text + "\n" * (not text.endswith("\n")) + f"{package}\n"
                moved.append(MovedRequirement(location.name, text.count("\n"), package, "", ""))
        if text != file.text:
            patch = patch.plus(location, file.with_text(text))
    return patch, moved


def _floors(draft: Draft) -> dict[str, str]:
    """By package, the first version on which all the edits work."""
    floors: dict[str, str] = {}
    for edit in draft.edits:
        package, since = edit.match.change.package, edit.match.rule.since
        if since:
            floors[package] = max(since, floors.get(package, "0"), key=Version)
    return floors


def _newly_needed(draft: Draft, requirements: str) -> list[str]:
    """The packages that only the patch imports, as Pillow in the place of SciPy."""
    files = draft.patch.files
    before = top_level_imports(files.target.own_code)
    after = top_level_imports("\n".join(file.code for file in draft.patch.changes.values()))
    listed = set(map(name_of, re.findall(r"(?m)^\s*([\w.-]+)", requirements)))
    modules = [each for each in sorted(after - before) if listed.isdisjoint(packages_of(each))]
    return list(filter(None, map(well_known_package, modules)))


def _without_versions(requirement: str) -> str:
    wanted = parsed(requirement)
    if wanted.url:
        return requirement
    wanted.specifier = type(wanted.specifier)()
    return str(wanted)


def age_of(files: Files) -> Age | None:
    target = files.target
    texts = {location.name: file.text for location, file in declarations_of(files).items()}
    written = target.dependencies.written
    script = target.saved_as or target.entry.script
    if not target.project and not is_bundled(target.entry):
        written = last_change(script.parent, pattern=script.name if target.source else "*.py")
    return guess_the_age(texts, written)
