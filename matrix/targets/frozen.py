"""A case as a plan file holds it, in format 1. Keys may be added with a default."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from matrix.targets.case import Case, Story, Variant
from matrix.targets.dependencies import Dependencies
from matrix.targets.entries import CaseScript, Command, Entry, Notebook, PytestFile, Suite
from matrix.targets.folders import is_bundled
from matrix.targets.project import Packaging, Project
from matrix.targets.reader import Reader, exists, outlines
from matrix.targets.surroundings import around_project, with_surroundings
from matrix.targets.target import Conditions, Surroundings, Target
from matrix.targets.tree import File, Outline, Tree
from matrix.targets.working_tree import survey


class FrozenProject(BaseModel):
    name: str
    root: str
    packaging: Packaging | None = None
    requirements: tuple[str, ...] = ()
    lent: tuple[str, ...] = ()
    """These do not travel. They are looked for where it runs."""


class FrozenCase(BaseModel):
    """Its paths are relative to `folder`. Its surroundings are not in the file: they are read where it runs."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    argument: str
    options: tuple[str, ...] = ()
    kind: Literal["folder", "script", "pytest"]
    is_notebook: bool = False
    is_suite: bool = False
    command: str | None = None
    project: FrozenProject | None = None
    torch: tuple[str, ...] = ()
    folder: Path
    """Relative to where the plan was made, and so to where it runs."""
    script: str
    source: bytes
    cwd: str = "."
    variants: tuple[Variant, ...]
    files: dict[str, str] = {}
    """Its keys name what travels with it. A closing slash marks a folder."""
    stamps: dict[str, tuple[int, int | None]] = {}
    """The mode and the modification time of each."""
    data: dict[str, str] = {}
    neighbours: dict[str, str] = {}
    """The keys of these two name what the script has in quotes, and what lies beside it. Those do not travel."""
    arguments: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()
    requires_python: str = ""
    only_tests: tuple[str, ...] = ()
    isolate: bool = False
    or_script: bool = False
    network: bool = False
    timeout: float | None = None
    title: str = ""
    report: str | None = None
    cause: str = ""
    notes: tuple[str, ...] = ()


def freeze(case: Case) -> tuple[FrozenCase, dict[str, bytes]]:
    """With the contents of its files."""
    target, entry = case.target, case.target.entry
    folder = entry.script if entry.is_suite else entry.script.parent
    script = os.path.relpath(entry.script, folder)
    files = {os.path.relpath(path, folder): file for path, file in target.tree.files.items()}
    contents = {name: file.data for name, file in files.items() if name != script}
    contents |= {f"{os.path.relpath(path, folder)}/": b"" for path in target.tree.folders}
    around = target.surroundings
    beside = [path for path in (*around.local.files, *around.local.left_out) if path.parent == folder]
    frozen = FrozenCase(
        name=case.name,
        argument=case.words[0],
        options=case.words[1:],
        kind=entry.kind,
        is_notebook=isinstance(entry, Notebook),
        is_suite=entry.is_suite,
        command=entry.line if isinstance(entry, Command) else None,
        project=_frozen_project(target),
        folder=Path() if is_bundled(entry) else Path(os.path.relpath(folder)),
        script=script,
        source=target.source,
        cwd=os.path.relpath(entry.cwd, folder),
        variants=case.variants,
        files={name: name for name in contents},
        stamps={name: (file.mode, file.modified) for name, file in files.items()},
        data=_listed(around.named, folder),
        neighbours=_listed(beside, folder),
        arguments=entry.arguments,
        network=target.conditions.network,
        timeout=target.conditions.timeout,
        notes=case.notes,
        **vars(target.dependencies),
        **vars(case.story),
    )
    if isinstance(entry, PytestFile):
        frozen.only_tests, frozen.isolate, frozen.or_script = entry.tests, entry.isolate, entry.or_script
    return frozen, contents


def _frozen_project(target: Target) -> FrozenProject | None:
    project = target.project
    if project is None:
        return None
    return FrozenProject(
        name=project.name,
        root=os.path.relpath(project.root),
        packaging=project.packaging,
        requirements=target.dependencies.of_project,
        lent=tuple(_listed(target.tree.lent, project.root)),
    )


def thaw(frozen: FrozenCase, contents: dict[str, bytes], reader: Reader) -> Case:
    folder = frozen.folder.resolve()
    files = {}
    folders: dict[Path, int | None] = {}
    script = {} if frozen.is_suite or frozen.command else {frozen.script: frozen.source}
    for name, data in {**contents, **script}.items():
        path = Path(os.path.normpath(folder / name))
        if name.endswith("/"):
            folders[path] = None
        else:
            files[path] = File(data, *frozen.stamps.get(name, ()))
    target = Target(
        _entry(frozen, folder),
        Tree(files, folders),
        dependencies=Dependencies(frozen.requirements, frozen.requires_python, frozen.unused, torch=frozen.torch),
        conditions=Conditions(frozen.timeout, frozen.network),
    )
    stands_alone = frozen.kind == CaseScript.kind and frozen.folder == Path()
    if frozen.project:
        target = _noting_what_is_absent(_in_project(target, frozen.project, reader), frozen)
    elif not stands_alone:
        target = _noting_what_is_absent(with_surroundings(target, reader), frozen)
    story = Story(frozen.title, frozen.report, frozen.cause)
    return Case(frozen.name, target, (frozen.argument, *frozen.options), frozen.variants, story, frozen.notes)


def _in_project(target: Target, frozen: FrozenProject, reader: Reader) -> Target:
    root = Path(frozen.root).resolve()
    is_folder = {Path(os.path.normpath(root / name)): name.endswith("/") for name in frozen.lent}
    lent = outlines(is_folder)
    absent = {path: Outline(is_folder[path]) for path in is_folder if path not in lent}
    tree = Tree(left_out=absent, lent=lent) | target.tree
    links_out = [path for path in survey(root, reader).links_out if path not in lent] if root.is_dir() else []
    return replace(
        target,
        tree=tree,
        surroundings=around_project(root, links_out, reader),
        dependencies=replace(target.dependencies, of_project=frozen.requirements),
        project=Project(frozen.name, root, tree, frozen.packaging),
    )


def _listed(paths: Iterable[Path], folder: Path) -> dict[str, str]:
    names = [os.path.relpath(path, folder) + "/" * path.is_dir() for path in paths]
    return {name: name for name in names}


def _noting_what_is_absent(target: Target, frozen: FrozenCase) -> Target:
    """What was there when the plan was made, and is not here, counts as left out."""

    def absent(names: Iterable[str]) -> dict[Path, Outline]:
        paths = {name: Path(os.path.normpath(frozen.folder.resolve() / name)) for name in names}
        return {path: Outline(is_folder=name.endswith("/")) for name, path in paths.items() if not exists(path)}

    local = Tree(left_out=absent([*frozen.data, *frozen.neighbours])) | target.surroundings.local
    named = {**absent(frozen.data), **target.surroundings.named}
    return replace(target, surroundings=Surroundings(local, named))


def _entry(frozen: FrozenCase, folder: Path) -> Entry:
    place = (folder / frozen.script, Path(os.path.normpath(folder / frozen.cwd)), frozen.arguments)
    if frozen.command:
        return Command(*place, frozen.command)
    if frozen.kind == PytestFile.kind:
        return (Suite if frozen.is_suite else PytestFile)(*place, frozen.only_tests, frozen.isolate, frozen.or_script)
    if frozen.kind == CaseScript.kind:
        return CaseScript(*place)
    return Notebook(*place) if frozen.is_notebook else Entry(*place)
