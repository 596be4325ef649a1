"""Another version of a target's code, for --against: a file, a folder, or a git revision."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import user_path
from matrix.targets.declarations import read_declarations
from matrix.targets.dependencies import declared_dependencies
from matrix.targets.git import run_git
from matrix.targets.imports import imported_files
from matrix.targets.pins import declares_packages
from matrix.targets.requirements import without_torch
from matrix.targets.scripts import read_script
from matrix.targets.surroundings import repository_root
from matrix.targets.target import Target
from matrix.targets.tree import File, Reader, exists
from matrix.targets.undeclared import last_change, with_undeclared
from matrix.targets.working_tree import survey

Changes = Mapping[Path, File | None]
"""The files that differ in the other version. None stands for a file that it lacks."""
_LARGEST_FILE = 50 * 10**6


def other_version(target: Target, against: str) -> tuple[str, Target]:
    """Returns the other version's name and its target.

    It runs in the target's own place, among the same data and with the same packages.
    """
    path = user_path(against)
    if path.is_dir():
        return against, target.with_files(_of_folder(target, path.resolve()))
    if exists(path):
        return against, target.with_files(_of_file(target, path))
    return against, target.with_files(_of_revision(target, against))


def with_its_own_dependencies(version: Target, against: str) -> Target:
    """Gives another version the requirements and the age that its own files have."""
    project = version.project
    if project is None:
        own, _ = declared_dependencies(version.text, version.entry.script)
        return with_undeclared(replace(version, dependencies=own))
    with tempfile.TemporaryDirectory() as folder:
        for path, file in project.tree.files.items():
            if path.is_relative_to(project.root) and declares_packages(path):
                copy = Path(folder) / path.relative_to(project.root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(file.data)
        declared = read_declarations(Path(folder))
    path = user_path(against)
    written = last_change(path) if exists(path) else last_change(project.root, against)
    dependencies = replace(
        version.dependencies,
        of_project=tuple(without_torch(declared.requirements)),
        requires_python=declared.requires_python,
        written=written or version.dependencies.written,
    )
    return with_undeclared(replace(version, dependencies=dependencies))


def _of_file(target: Target, path: Path) -> Changes:
    if not target.source:
        raise BadInput(
            f"--against {path} is one file, and the target is not. Give a folder or a git revision."
        )
    beside: Changes = {}
    if path.resolve().parent != target.entry.script.parent:
        beside = _modules_beside(target, path)
    return {**beside, target.entry.script: File(read_script(path).source)}


def _modules_beside(target: Target, path: Path) -> Changes:
    """Returns the modules that a script in another folder imports from beside itself."""
    script = read_script(path)
    modules = imported_files(script.text, script.folder, [script.folder])
    reader = Reader()
    inside = [module for module in modules if module.is_relative_to(script.folder)]
    return {
        target.entry.script.parent / module.relative_to(script.folder): reader.file(module)
        for module in inside
    }


def _of_folder(target: Target, folder: Path) -> Changes:
    reader = Reader()
    theirs = reader.tree(survey(folder, reader).copied).files
    changes: dict[Path, File | None] = {
        target.home / path.relative_to(folder): file for path, file in theirs.items()
    }
    if target.source and target.entry.script not in changes:
        script = os.path.relpath(target.entry.script, target.home)
        raise BadInput(f"--against {folder}: it has no {script}.")
    # Our Python files are removed, unless the other version has them too.
    own = [path for path in _files(target) if path.is_relative_to(target.home)]
    return dict.fromkeys(path for path in own if path.suffix == ".py") | changes


def _of_revision(target: Target, revision: str) -> Changes:
    root = repository_root(target.home)
    no_path = f"--against {revision}: there is no such file or folder, and {target.home.name}"
    if root is None:
        raise BadInput(f"{no_path} is in no git repository.")
    if not shutil.which("git"):
        raise BadInput(f"{no_path} needs git for a revision, which is not installed.")
    commit = run_git(
        root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}"
    )
    if commit is None:
        raise BadInput(f"--against {revision}: there is no such file, folder or git revision.")
    name = commit.decode().strip()
    changes: dict[Path, File | None] = {}
    listing = run_git(
        root, "diff", "--name-only", "--no-renames", "--ignore-submodules", "-z", name, "--"
    )
    if listing is None:
        raise BadInput(f"--against {revision}: git cannot list what has changed since then.")
    for relative in map(os.fsdecode, listing.split(b"\0")[:-1]):
        path = root / relative
        if path.is_relative_to(target.home) or path in _files(target):
            changes[path] = _file_at(root, name, relative)
    script = target.entry.script
    is_on_disk = target.source and exists(script) and script.is_relative_to(root)
    if is_on_disk and _file_at(root, name, str(script.relative_to(root))) is None:
        raise BadInput(f"--against {revision}: that revision has no {script.relative_to(root)}.")
    return changes


def _file_at(root: Path, commit: str, relative: str) -> File | None:
    size = run_git(root, "cat-file", "-s", f"{commit}:{relative}")
    if size is None:
        return None
    if int(size) > _LARGEST_FILE:
        raise BadInput(
            f"--against: {relative} has changed, and is larger than {_LARGEST_FILE // 10**6} MB, "
            "the limit."
        )
    data = run_git(root, "cat-file", "blob", f"{commit}:{relative}") or b""
    return File(data, 0o755 if data.startswith(b"#!") else 0o644)


def _files(target: Target) -> set[Path]:
    return {*target.tree.files, *target.surroundings.local.files}
