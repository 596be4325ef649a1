"""What makes a project's working tree importable in one environment, and the cache of that."""

import contextlib
import json
import shutil
import time
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

from matrix.lab.build_facts import BuildFacts, stamp
from matrix.lab.stale_binaries import module_of, stale_binaries
from matrix.targets.project import Project
from matrix.targets.tree import File, Tree

_INSTALLED = Path("/torchmatrix-installed")
"""Within a cell's copy."""
FACTS, _FAILED_MODULES, _STAMP = "facts.json", "failed-modules.json", "stamp"
_KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Installation:
    import_roots: tuple[Path, ...] = ()
    program_folders: tuple[Path, ...] = ()
    files: Tree = field(default_factory=Tree)
    """What its build has made."""
    hidden: frozenset[Path] = frozenset()
    """The tree's files that would stand in for what its build makes."""
    unbuilt_modules: dict[str, str] = field(default_factory=dict)
    """The compiled ones that it is used without, and why."""
    metadata: str = ""
    failure: str | None = None
    """Why it could not be built, if it is used without that."""
    bytecode: Path | None = None
    """Where a worker that can reach the cache keeps that of its suite."""

    def added_to(self, tree: Tree) -> Tree:
        return tree.without(self.hidden) | self.files


def stored_installation(archive: Path, project: Project) -> Installation | None:
    """None if there is none, or if a file that its build depends on has changed."""
    try:
        with zipfile.ZipFile(archive) as built:
            contents = {name: built.read(name) for name in built.namelist()}
        facts = BuildFacts.model_validate_json(contents.pop(FACTS))
        facts.failed_modules = json.loads(contents.pop(_FAILED_MODULES))
        if contents.pop(_STAMP).decode() != stamp(project, facts):
            return None
    except (OSError, ValueError, KeyError, zipfile.BadZipFile):
        return None
    with contextlib.suppress(OSError):
        archive.touch()
    stale = stale_binaries(project, facts)
    return Installation(
        import_roots=(*_import_roots(project, facts), _INSTALLED / "site"),
        program_folders=(_INSTALLED / "bin",),
        files=_made_files(contents, project, facts),
        hidden=frozenset(stale),
        unbuilt_modules=_unbuilt_modules(stale, facts),
        metadata=facts.metadata,
    )


def _import_roots(project: Project, facts: BuildFacts) -> list[Path]:
    """With no package in its wheel, its code is used from where it lies."""
    if facts.roots or facts.copies_code:
        return [project.root / folder for folder in facts.roots]
    return project.usual_roots


def _made_files(contents: dict[str, bytes], project: Project, facts: BuildFacts) -> Tree:
    files = {}
    for name, data in contents.items():
        place, *inner = name.split("/")
        is_an_old_copy = name.endswith(".so") and module_of(Path(*inner)) in facts.failed_modules
        if ".." not in inner and not is_an_old_copy:
            folder = project.root if place == "tree" else _INSTALLED / place
            files[folder.joinpath(*inner)] = File(data, 0o755, 10**18)
    return Tree(files)


def _unbuilt_modules(stale: dict[Path, str], facts: BuildFacts) -> dict[str, str]:
    built = {module_of(Path(name)) for name in facts.binaries}
    reasons = {module: f"{path.name} is from another build, and is left out." for path, module in stale.items()}
    lacking = {module: reason for module, reason in reasons.items() if module not in built}
    return lacking | {module: f"Its build said: {words}" for module, words in facts.failed_modules.items()}


def store_installation(built: Path, archive: Path, project: Project, failed_modules: dict[str, str]) -> None:
    """`built` is what worker/build_project.py has left, on the same disk."""
    with zipfile.ZipFile(built, "a") as contents:
        facts = BuildFacts.model_validate_json(contents.read(FACTS))
        contents.writestr(_FAILED_MODULES, json.dumps(failed_modules))
        contents.writestr(_STAMP, stamp(project, facts))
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
