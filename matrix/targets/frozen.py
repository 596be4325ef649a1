"""Cases and their project as a plan file holds them, in format 1. A new key needs a default."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from matrix.catalog.changes import Change
from matrix.errors import BadInput
from matrix.issues.issue import Issue
from matrix.secrets import secrets_in_text
from matrix.targets.case import Case, Story, Variant
from matrix.targets.dependencies import Dependencies
from matrix.targets.entries import (
    CaseScript,
    ChangeScript,
    Command,
    Entry,
    Notebook,
    PytestFile,
    Suite,
)
from matrix.targets.folders import is_bundled
from matrix.targets.project import Packaging, Project
from matrix.targets.secret_files import read_withheld, split_off_secret_files
from matrix.targets.surroundings import around_project, with_surroundings
from matrix.targets.target import Conditions, Surroundings, Target
from matrix.targets.tree import File, Outline, Reader, Tree, exists, normalised, outlines
from matrix.targets.working_tree import survey


class FrozenProject(BaseModel):
    """A project in a plan file.

    Its paths are relative to `root`, which is relative to where the plan was made.
    """

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    root: str
    packaging: Packaging | None
    requirements: tuple[str, ...]
    files: dict[str, tuple[bytes, int, int | None]]
    """The contents, mode and modification time of each."""
    folders: tuple[str, ...]
    lent: dict[str, bool]
    """The large files and folders, with True for a folder. They are looked for where it runs."""
    withheld: tuple[str, ...] = ()
    """The files that hold secrets, which are also looked for where it runs."""


class FrozenCase(BaseModel):
    """A case in a plan file.

    Its paths are relative to `folder`. Its surroundings are not in the file, and are read where it
    runs.
    """

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    argument: str
    options: tuple[str, ...] = ()
    kind: Literal["folder", "script", "pytest", "change"]
    is_notebook: bool = False
    is_suite: bool = False
    command: str | None = None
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
    """Its keys name what the script has in quotes. That does not travel with the plan."""
    neighbours: dict[str, str] = {}
    """Its keys name what lies beside the script. That does not travel either."""
    withheld: tuple[str, ...] = ()
    """The files that would travel but hold secrets. They are looked for where it runs."""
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
    issue: Issue | None = None
    change: Change | None = None


@dataclass(frozen=True)
class ThawedProject:
    """A project that was read back from a plan file."""

    project: Project
    surroundings: Surroundings
    requirements: tuple[str, ...]

    def holding(self, target: Target) -> Target:
        """Returns the target, placed in this project."""
        return replace(
            target,
            tree=self.project.tree | target.tree,
            surroundings=self.surroundings,
            dependencies=replace(target.dependencies, of_project=self.requirements),
            project=self.project,
        )


def freeze_project(project: Project, requirements: tuple[str, ...]) -> FrozenProject:
    def name(path: Path) -> str:
        return os.path.relpath(path, project.root)

    tree = project.tree
    files, withheld = split_off_secret_files(tree.files)
    not_copied = {**tree.left_out, **tree.mounted}
    return FrozenProject(
        name=project.name,
        root=os.path.relpath(project.root),
        packaging=project.packaging,
        requirements=requirements,
        files={name(path): (file.data, file.mode, file.modified) for path, file in files.items()},
        withheld=tuple(map(name, withheld)),
        folders=tuple(map(name, tree.folders)),
        lent={name(path): outline.is_folder for path, outline in not_copied.items()},
    )


def thaw_project(frozen: FrozenProject, reader: Reader) -> ThawedProject:
    root = Path(frozen.root).resolve()

    def path(name: str) -> Path:
        return normalised(root / name)

    mounted = outlines(map(path, frozen.lent))
    tree = Tree(
        files={path(name): File(*file) for name, file in frozen.files.items()},
        folders=dict.fromkeys(map(path, frozen.folders)),
        left_out={
            path(name): Outline(is_folder)
            for name, is_folder in frozen.lent.items()
            if path(name) not in mounted
        },
        mounted=mounted,
    )
    tree |= read_withheld(map(path, frozen.withheld), reader)
    links_out = []
    if root.is_dir():
        links_out = [link for link in survey(root, reader).links_out if link not in mounted]
    project = Project(frozen.name, root, tree, frozen.packaging)
    return ThawedProject(project, around_project(root, links_out, reader), frozen.requirements)


def freeze(case: Case) -> tuple[FrozenCase, dict[str, bytes]]:
    """Returns the stored case, and the contents of its files other than its project's."""
    target, entry = case.target, case.target.entry
    folder = entry.script if entry.is_suite else entry.script.parent
    script = os.path.relpath(entry.script, folder)
    shared = target.project.tree if target.project else Tree()
    own = {
        path: file
        for path, file in target.tree.files.items()
        if path == entry.script or path not in shared.files
    }
    own, withheld = split_off_secret_files(own)
    _require_no_other_secret(case, is_withheld=entry.script in withheld)
    files = {os.path.relpath(path, folder): file for path, file in own.items()}
    contents = {name: file.data for name, file in files.items() if name != script}
    for path in target.tree.folders:
        if path not in shared.folders:
            contents[f"{os.path.relpath(path, folder)}/"] = b""
    around = target.surroundings
    nearby = [*around.local.files, *around.local.left_out]
    beside = [path for path in nearby if path.parent == folder]
    frozen = FrozenCase(
        name=case.name,
        argument=case.words[0],
        options=case.words[1:],
        kind=entry.kind,
        is_notebook=isinstance(entry, Notebook),
        is_suite=entry.is_suite,
        command=entry.line if isinstance(entry, Command) else None,
        folder=Path() if is_bundled(entry) else Path(os.path.relpath(folder)),
        script=script,
        source=b"" if entry.script in withheld else target.source,
        withheld=tuple(os.path.relpath(path, folder) for path in withheld),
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
        issue=case.issue,
        change=case.change,
        **vars(target.dependencies),
        **vars(case.story),
    )
    if isinstance(entry, PytestFile):
        frozen.only_tests = entry.tests
        frozen.isolate = entry.isolate
        frozen.or_script = entry.or_script
    return frozen, contents


def thaw(
    frozen: FrozenCase, contents: dict[str, bytes], project: ThawedProject | None, reader: Reader
) -> Case:
    folder = frozen.folder.resolve()
    files = {}
    folders: dict[Path, int | None] = {}
    has_no_source = frozen.is_suite or frozen.command or frozen.script in frozen.withheld
    if not has_no_source:
        contents = {**contents, frozen.script: frozen.source}
    for name, data in contents.items():
        path = normalised(folder / name)
        if name.endswith("/"):
            folders[path] = None
        else:
            files[path] = File(data, *frozen.stamps.get(name, ()))
    withheld = [normalised(folder / name) for name in frozen.withheld]
    target = Target(
        _entry(frozen, folder),
        Tree(files, folders) | read_withheld(withheld, reader),
        dependencies=Dependencies(
            frozen.requirements, frozen.requires_python, frozen.unused, torch=frozen.torch
        ),
        conditions=Conditions(frozen.timeout, frozen.network),
    )
    stands_alone = frozen.kind in (CaseScript.kind, ChangeScript.kind) and frozen.folder == Path()
    if project:
        target = _noting_what_is_absent(project.holding(target), frozen)
    elif not stands_alone:
        target = _noting_what_is_absent(with_surroundings(target, reader), frozen)
    story = Story(frozen.title, frozen.report, frozen.cause)
    words = (frozen.argument, *frozen.options)
    return Case(
        frozen.name,
        target,
        words,
        frozen.variants,
        story,
        frozen.notes,
        issue=frozen.issue,
        change=frozen.change,
    )


def _require_no_other_secret(case: Case, *, is_withheld: bool) -> None:
    """Refuses a secret that cannot be withheld from the plan file.

    Only a file can be looked for where the plan runs, and neither the arguments nor the script of a
    notebook or an issue is a file.
    """
    target, entry = case.target, case.target.entry
    is_a_file = entry.script.is_file() and entry.script.read_bytes() == target.source
    command_line = " ".join([entry.label, *entry.arguments])
    if (is_withheld and not is_a_file) or secrets_in_text(command_line):
        raise BadInput(
            f"The code or the arguments of {case.name} hold a secret, "
            "which a plan file would carry. Give it to the code in a variable."
        )


def _listed(paths: Iterable[Path], folder: Path) -> dict[str, str]:
    """Returns the paths as `FrozenCase` lists them, where a closing slash marks a folder."""
    listed = {}
    for path in paths:
        name = os.path.relpath(path, folder)
        if path.is_dir():
            name += "/"
        listed[name] = name
    return listed


def _noting_what_is_absent(target: Target, frozen: FrozenCase) -> Target:
    """Marks as left out what was there when the plan was made, and is not here."""

    def absent(names: Iterable[str]) -> dict[Path, Outline]:
        paths = {name: normalised(frozen.folder.resolve() / name) for name in names}
        return {
            path: Outline(is_folder=name.endswith("/"))
            for name, path in paths.items()
            if not exists(path)
        }

    local = Tree(left_out=absent([*frozen.data, *frozen.neighbours])) | target.surroundings.local
    named = {**absent(frozen.data), **target.surroundings.named}
    return replace(target, surroundings=Surroundings(local, named))


def _entry(frozen: FrozenCase, folder: Path) -> Entry:
    place = (folder / frozen.script, normalised(folder / frozen.cwd), frozen.arguments)
    if frozen.command:
        return Command(*place, frozen.command)
    if frozen.kind == PytestFile.kind:
        kind = Suite if frozen.is_suite else PytestFile
        return kind(*place, frozen.only_tests, frozen.isolate, frozen.or_script)
    if frozen.kind == CaseScript.kind:
        return CaseScript(*place)
    if frozen.kind == ChangeScript.kind:
        return ChangeScript(*place)
    return Notebook(*place) if frozen.is_notebook else Entry(*place)
