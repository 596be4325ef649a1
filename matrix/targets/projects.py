"""Reads the project that --project names, and makes cases run in it."""

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from matrix.errors import BadInput, did_you_mean
from matrix.request import Targets
from matrix.targets.case import Case, Variant
from matrix.targets.declarations import Declarations, read_declarations
from matrix.targets.dependencies import Dependencies
from matrix.targets.entries import ALL_TESTS, Suite
from matrix.targets.project import TEST_EXTRAS, Project
from matrix.targets.requirements import (
    COMPANIONS,
    around_torch,
    name_of,
    torch_ranges,
    with_own_extras,
)
from matrix.targets.surroundings import around_project, is_everyones
from matrix.targets.target import Target
from matrix.targets.tree import Reader, Tree, is_too_large, outlines
from matrix.targets.uv_sources import with_sources_of_folders
from matrix.targets.working_tree import survey

_FILE_PATTERNS = (
    "requirements-{}.txt",
    "requirements_{}.txt",
    "{}-requirements.txt",
    "{}_requirements.txt",
)
_FOLDER_PATTERNS = ("requirements/{}.txt", "{}/requirements.txt")


def project_folder(typed: Path) -> Path:
    if not typed.is_dir():
        raise BadInput(
            f"--project {typed}: there is no such folder. Give the one that holds the project's files."
        )
    if is_everyones(typed.resolve()):
        raise BadInput(
            f"--project {typed} holds far more than one project. Give the project's own folder."
        )
    return typed.resolve()


def suite_case(folder: Path, root: Path, request: Targets) -> Case:
    """Until it is put in its project, the whole suite has no name."""
    real = folder.resolve()
    if not real.is_relative_to(root):
        raise BadInput(
            f"{folder} is not in the project. With --project, a folder means the project's tests in it."
        )
    entry = Suite(real, root, request.arguments, isolate=request.isolate)
    name = "" if real == root else str(real.relative_to(root))
    return Case(
        name, Target(entry, Tree(folders={real: None})), (str(folder),), (Variant(ALL_TESTS),)
    )


def in_project(cases: Sequence[Case], root: Path, request: Targets, reader: Reader) -> list[Case]:
    """They all get the same dependencies, and so share their environments."""
    declared = read_declarations(root)
    runs_tests = any(case.target.entry.runs_tests for case in cases)
    tree, links_out = _working_tree(root, request.include, reader)
    packaging = declared.packaging
    if packaging:
        unknown = tuple(
            extra for extra in map(name_of, request.extras) if extra not in declared.extras
        )
        packaging = replace(packaging, extras=unknown, with_tests=runs_tests)
    project = Project(declared.name or root.name, root, tree, packaging)
    needs = _dependencies(project, declared, request.extras, runs_tests=runs_tests)
    surroundings = around_project(root, links_out, reader)
    words = [
        "--project",
        str(request.project),
        *(word for extra in request.extras for word in ("--extra", extra)),
    ]

    placed = []
    for case in cases:
        own = case.target.dependencies
        target = replace(
            case.target,
            entry=replace(case.target.entry, cwd=request.cwd.resolve() if request.cwd else root),
            tree=tree | case.target.tree,
            surroundings=surroundings,
            dependencies=replace(
                needs, requirements=tuple(item for item in own.requirements if item != "pytest")
            ),
            project=project,
        )
        placed.append(
            replace(
                case, name=case.name or project.name, target=target, words=(*case.words, *words)
            )
        )
    placed[0] = replace(placed[0], notes=(*placed[0].notes, *dict.fromkeys(declared.notes)))
    return placed


def _working_tree(
    root: Path, included: Collection[Path], reader: Reader
) -> tuple[Tree, list[Path]]:
    """With the links that lead out of it. Only --include lets one of those, or a large neighbour, into containers."""
    found = survey(root, reader)
    named = {Path(os.path.normpath(path.parent.resolve() / path.name)) for path in included}
    large = [path for path in named if not path.is_relative_to(root) and is_too_large(path)]
    mounted = [*found.mounted, *named.intersection(found.links_out), *large]
    return reader.tree(found.copied) | Tree(mounted=outlines(mounted)), [
        path for path in found.links_out if path not in named
    ]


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
    if not project.packaging:  # research code leaves these out of its list, as it does torch
        imported = re.findall(
            rf"(?m)^(?:import|from) ({'|'.join(COMPANIONS)})\b", project.python_text
        )
        wanted += sorted(set(imported) - names)
    return Dependencies(
        requires_python=declared.requires_python,
        of_project=tuple(around_torch(wanted)),
        torch=torch_ranges(declared.requirements) or torch_ranges(wanted),
    )


def _for_tests(root: Path, declared: Declarations) -> list[str]:
    """The extras, groups and files of the usual names. Those for development count if pytest is among them."""

    def named(name: str) -> list[str]:
        files = [root / pattern.format(name) for pattern in (*_FILE_PATTERNS, *_FOLDER_PATTERNS)]
        listed = [item for file in files if file.is_file() for item in declared.listed_in(file)]
        return [*declared.extras.get(name, []), *listed]

    for_tests = [item for name in TEST_EXTRAS for item in named(name)]
    if for_tests:
        return for_tests
    for_development = named("dev")
    return (
        for_development
        if any(name_of(item).startswith("pytest") for item in for_development)
        else []
    )
