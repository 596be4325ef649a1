"""Places cases in the project that --project names, or notices a project that was not named."""

import os
import shlex
import sys
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from matrix.catalog.packages import packages_of
from matrix.errors import BadInput, did_you_mean
from matrix.request import Targets
from matrix.targets.case import Case, Variant
from matrix.targets.declarations import Declarations, read_declarations
from matrix.targets.dependencies import Dependencies
from matrix.targets.entries import ALL_TESTS, Suite
from matrix.targets.project import TEST_EXTRAS, Project
from matrix.targets.requirements import (
    name_of,
    torch_ranges,
    with_own_extras,
    without_torch,
)
from matrix.targets.surroundings import around_project, is_shared_folder
from matrix.targets.target import NearbyProject, Target
from matrix.targets.tree import Reader, Tree, exists, is_too_large, normalised, outlines
from matrix.targets.undeclared import last_change, with_undeclared
from matrix.targets.uv_sources import with_sources_of_folders
from matrix.targets.working_tree import survey

_REQUIREMENT_FILES = (
    "requirements-{}.txt",
    "requirements_{}.txt",
    "{}-requirements.txt",
    "{}_requirements.txt",
    "requirements/{}.txt",
    "{}/requirements.txt",
)
"""The usual names of the file that lists the requirements for a purpose such as `test`."""
_MARKS_OF_A_PROJECT = ("pyproject.toml", "setup.py", "requirements.txt")
_PARTS_OF_A_PROJECT = ("test", "tests", "docs", "examples")
"""These folders may have requirements of their own, which does not make them projects."""
_IN_EVERY_ENVIRONMENT = {"torch", "numpy", "pytest", *sys.stdlib_module_names}


def project_folder(typed: Path) -> Path:
    if not typed.is_dir():
        raise BadInput(
            f"--project {typed}: there is no such folder. "
            "Give the one that holds the project's files."
        )
    if is_shared_folder(typed.resolve()):
        raise BadInput(
            f"--project {typed} holds far more than one project. Give the project's own folder."
        )
    return typed.resolve()


def suite_case(folder: Path, root: Path, request: Targets) -> Case:
    """Returns the case for a folder of tests. The whole suite gets its name from `in_project`."""
    real = folder.resolve()
    if not real.is_relative_to(root):
        raise BadInput(
            f"{folder} is not in the project. "
            "With --project, a folder means the project's tests in it."
        )
    entry = Suite(real, root, request.arguments, isolate=request.isolate)
    name = "" if real == root else str(real.relative_to(root))
    target = Target(entry, Tree(folders={real: None}))
    return Case(name, target, (str(folder),), (Variant(ALL_TESTS),))


def in_project(cases: Sequence[Case], root: Path, request: Targets, reader: Reader) -> list[Case]:
    """Places cases in a project. They all get its dependencies, and so share environments."""
    declared = read_declarations(root)
    runs_tests = any(case.target.entry.runs_tests for case in cases)
    tree, links_out = _working_tree(root, request.include, reader)
    packaging = declared.packaging
    if packaging:
        asked = map(name_of, request.extras)
        unknown = tuple(extra for extra in asked if extra not in declared.extras)
        packaging = replace(packaging, extras=unknown, with_tests=runs_tests)
    project = Project(declared.name or root.name, root, tree, packaging)
    needs = _dependencies(project, declared, request.extras, runs_tests=runs_tests)
    surroundings = around_project(root, links_out, reader)
    cwd = request.cwd.resolve() if request.cwd else root
    words = ["--project", str(request.project)]
    for extra in request.extras:
        words += ["--extra", extra]

    placed = []
    for case in cases:
        own = tuple(item for item in case.target.dependencies.requirements if item != "pytest")
        target = replace(
            case.target,
            entry=replace(case.target.entry, cwd=cwd),
            tree=tree | case.target.tree,
            surroundings=surroundings,
            dependencies=replace(needs, requirements=own),
            project=project,
        )
        target = with_undeclared(target, with_imports=declared.is_complete)
        name = case.name or project.name
        placed.append(replace(case, name=name, target=target, words=(*case.words, *words)))
    placed = _sharing_their_imports(placed)
    placed[0] = replace(placed[0], notes=(*placed[0].notes, *dict.fromkeys(declared.notes)))
    return placed


def noting_its_project(case: Case, reader: Reader) -> Case:
    """Records the project that a script lies in, and suggests --project if the script needs it.

    It does if it imports that project's code from another folder, or a package that it lacks.
    """
    target = case.target
    folder = target.entry.script.parent
    root = _root_above(folder)
    if root is None:
        return case
    modules = _modules_in(root, reader) | _modules_in(root / "src", reader)
    nearby = NearbyProject(f"--project {shlex.quote(os.path.relpath(root))}", frozenset(modules))
    installed = set(map(name_of, target.dependencies.requirements))
    elsewhere = target.imported_modules - _IN_EVERY_ENVIRONMENT - _modules_in(folder, reader)
    notes = case.notes
    if any(installed.isdisjoint(map(name_of, packages_of(name))) for name in elsewhere):
        advice = f"For that project's own code and its dependencies, add {nearby.option}"
        notes += (f"{target.entry.script.name} belongs to the project {root.name}. {advice}",)
    return replace(case, target=replace(target, nearby=nearby), notes=notes)


def _sharing_their_imports(cases: list[Case]) -> list[Case]:
    imported = {module for case in cases for module in case.target.dependencies.imported}
    sharing = []
    for case in cases:
        dependencies = replace(case.target.dependencies, imported=tuple(sorted(imported)))
        sharing.append(replace(case, target=replace(case.target, dependencies=dependencies)))
    return sharing


def _working_tree(
    root: Path, included: Collection[Path], reader: Reader
) -> tuple[Tree, list[Path]]:
    """Returns the project's tree, and the links that lead out of it.

    Only --include lets such a link, or a large neighbour, into containers.
    """
    found = survey(root, reader)
    named = {normalised(path.parent.resolve() / path.name) for path in included}
    large = [path for path in named if not path.is_relative_to(root) and is_too_large(path)]
    mounted = [*found.mounted, *named.intersection(found.links_out), *large]
    tree = reader.tree(found.copied) | Tree(mounted=outlines(mounted))
    return tree, [path for path in found.links_out if path not in named]


def _dependencies(
    project: Project, declared: Declarations, extras: Sequence[str], *, runs_tests: bool
) -> Dependencies:
    wanted = list(declared.requirements)
    for extra in extras:
        if name_of(extra) not in declared.extras and declared.is_complete:
            hint = did_you_mean(extra, declared.extras) if declared.extras else "It declares none."
            raise BadInput(f"{project.name} has no extra or dependency group {extra!r}. {hint}")
        wanted += declared.extras.get(name_of(extra), [])
    if runs_tests:
        wanted += _for_tests(project.root, declared)

    def with_extras(requirements: list[str]) -> list[str]:
        return with_own_extras(
            requirements, project.package, lambda name: declared.extras.get(name, []), project.root
        )

    # A folder that it requires may require the project in turn.
    wanted = with_extras(with_sources_of_folders(with_extras(wanted), project.root))
    names = set(map(name_of, wanted))
    if runs_tests and "pytest" not in names:
        wanted.append("pytest")
    return Dependencies(
        requires_python=declared.requires_python,
        of_project=tuple(without_torch(wanted)),
        torch=torch_ranges(declared.requirements) or torch_ranges(wanted),
        written=last_change(project.root),
    )


def _for_tests(root: Path, declared: Declarations) -> list[str]:
    """Returns the requirements in the extras, groups and files that are usually for tests.

    Without any, it returns those for development if pytest is among them.
    """

    def named(name: str) -> list[str]:
        files = [root / pattern.format(name) for pattern in _REQUIREMENT_FILES]
        listed = [item for file in files if file.is_file() for item in declared.listed_in(file)]
        return [*declared.extras.get(name, []), *listed]

    for_tests = [item for name in TEST_EXTRAS for item in named(name)]
    if for_tests:
        return for_tests
    for_development = named("dev")
    if any(name_of(item).startswith("pytest") for item in for_development):
        return for_development
    return []


def _root_above(folder: Path) -> Path | None:
    for each in (folder, *folder.parents):
        if is_shared_folder(each):
            return None
        is_marked = any(exists(each / mark) for mark in _MARKS_OF_A_PROJECT)
        if is_marked and each.name not in _PARTS_OF_A_PROJECT:
            return each
        if exists(each / ".git"):
            return None
    return None


def _modules_in(folder: Path, reader: Reader) -> set[str]:
    entries = reader.listing(folder)
    packages = {entry.name for entry in entries if entry.is_dir() and any(entry.glob("*.py"))}
    return packages | {entry.stem for entry in entries if entry.suffix == ".py"}
