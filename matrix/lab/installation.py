"""What makes a project's working tree importable in one environment, and the cache of that."""

import contextlib
import json
import re
import shutil
import time
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matrix.plan.environment import short_hash
from matrix.targets.project import Project
from matrix.targets.reader import Reader
from matrix.targets.repository import borrowed_git, repository_root
from matrix.targets.tree import File, Tree
from matrix.targets.working_tree import is_code

_INSTALLED = Path("/torchmatrix-installed")
"""Within a cell's copy."""
_VERSION_LINE = re.compile(rb"(?mi)^_*(?:version|major|minor|patch)\w* *[:=].*")
_STAMP = "stamp"
_KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Installation:
    import_roots: tuple[Path, ...] = ()
    program_folders: tuple[Path, ...] = ()
    files: Tree = field(default_factory=Tree)
    """What its build has made."""
    metadata: str = ""
    failure: str | None = None
    """Why it could not be built, if it is used without that."""
    bytecode: Path | None = None
    """Where a worker that can reach the cache keeps that of its suite."""


def stored_installation(archive: Path, project: Project) -> Installation | None:
    """None if there is none, or if a file that its build depends on has changed."""
    try:
        with zipfile.ZipFile(archive) as built:
            contents = {name: built.read(name) for name in built.namelist()}
        facts = json.loads(contents.pop("facts.json"))
        if contents.pop(_STAMP).decode() != _stamp(project, facts):
            return None
    except (OSError, ValueError, KeyError, zipfile.BadZipFile):
        return None
    with contextlib.suppress(OSError):
        archive.touch()
    files = {}
    for name, data in contents.items():
        place, *inner = name.split("/")
        if ".." not in inner:
            folder = project.root if place == "tree" else _INSTALLED / place
            files[folder.joinpath(*inner)] = File(data, 0o755, 10**18)
    # With no package in its wheel, its code is used from where it lies.
    roots = [project.root / folder for folder in facts["roots"]] or (
        [] if facts["copies_code"] else project.usual_roots
    )
    return Installation((*roots, _INSTALLED / "site"), (_INSTALLED / "bin",), Tree(files), facts["metadata"])


def store_installation(built: Path, archive: Path, project: Project) -> None:
    """`built` is what worker/build_project.py has left, on the same disk."""
    with zipfile.ZipFile(built, "a") as contents:
        facts = json.loads(contents.read("facts.json"))
        contents.writestr(_STAMP, _stamp(project, facts))
    built.replace(archive)
    for path in archive.parent.iterdir():
        with contextlib.suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                _remove(path)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path.rename(path.with_name(f"old-{path.name}")))  # renamed, so that none finds half of it
    else:
        path.unlink()


def _stamp(project: Project, facts: dict[str, Any]) -> str:
    """Of the files that the build read, of the names of their kind, and of whatever may give its version."""
    files = project.tree.files
    read = [project.root / name for name in facts["inputs"]]
    kinds = {path.suffix for path in read if is_code(path) and (facts["copies_code"] or path.suffix != ".py")}
    digests = [files[path].digest if path in files else None for path in read]
    names = sorted(str(path) for path in files if path.suffix in kinds)
    modules = [files[path].data for path in sorted(files) if path.suffix == ".py"]
    versions = [line for module in modules for line in _VERSION_LINE.findall(module)]
    return short_hash(digests, names, versions, facts["reads_git"] and _git_state(project.root), length=32)


def _git_state(root: Path) -> list[str]:
    """Its branches and tags."""
    repository = repository_root(root)
    files = borrowed_git(repository, Reader(), is_whole=False).files if repository else {}
    return [f"{path} {files[path].digest}" for path in sorted(files)]
