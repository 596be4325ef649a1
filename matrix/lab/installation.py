"""What makes a project's working tree importable in one environment, and the cache of that."""

import contextlib
import json
import re
import shutil
import time
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from matrix.plan.environment import short_hash
from matrix.targets.project import Project
from matrix.targets.surroundings import borrowed_git, repository_root
from matrix.targets.tree import File, Reader, Tree
from matrix.targets.working_tree import is_code

_VERSION_LINE = re.compile(rb"(?mi)^_*(?:version|major|minor|patch)\w* *[:=].*")


class BuildFacts(BaseModel):
    """From worker/build_project.py. Unless said, its paths are relative to the project's root."""

    roots: list[str]
    """Where its packages lie."""
    packages: list[str]
    """Their names."""
    inputs: list[str]
    """What it read, and did not ship as it is."""
    copied: list[str]
    """The inputs that it shipped under other names."""
    copies_code: bool
    reads_git: bool
    binaries: list[str]
    """The wheel's, by their paths in it."""
    prebuilt: list[str]
    """The tree's binaries that it shipped as they are."""
    metadata: str
    failed_modules: dict[str, str] = {}
    """The optional extensions that it went on without, with the compiler's words."""


def stamp(project: Project, facts: BuildFacts) -> str:
    """The project is built again when the answer of any of these rules changes."""
    rules = (
        _contents_of_inputs,
        _sources_of_their_kinds,
        _files_beside_copied_ones,
        _version_lines,
        _git_state,
    )
    return short_hash([rule(project, facts) for rule in rules], length=32)


def _contents_of_inputs(project: Project, facts: BuildFacts) -> list[str]:
    files = (project.tree.files.get(project.root / name) for name in facts.inputs)
    return [file.digest if file else "gone" for file in files]


def _sources_of_their_kinds(project: Project, facts: BuildFacts) -> list[str]:
    """A build may look for them by a pattern. A new module is found in the tree, unless modules are copied."""
    kinds = {path.suffix for path in map(Path, facts.inputs) if is_code(path)} - {".py"}
    if facts.copies_code:
        kinds.add(".py")
    return sorted(str(path) for path in project.tree.files if path.suffix in kinds)


def _files_beside_copied_ones(project: Project, facts: BuildFacts) -> list[str]:
    """A package that is copied may get new data. The root is left out, since logs come and go there."""
    folders = {(project.root / name).parent for name in facts.copied} - {project.root}
    return sorted(
        str(path) for path in project.tree.files if folders and not folders.isdisjoint(path.parents)
    )


def _version_lines(project: Project, facts: BuildFacts) -> list[str]:
    """Its metadata may take the version from a module that is no input, since it is shipped as it is."""
    files = project.tree.files
    modules = [files[path].data for path in sorted(files) if path.suffix == ".py"]
    return [ascii(line) for module in modules for line in _VERSION_LINE.findall(module)]


def _git_state(project: Project, facts: BuildFacts) -> list[str]:
    """Its branches and tags, which may give the version too."""
    repository = repository_root(project.root) if facts.reads_git else None
    files = borrowed_git(repository, Reader(), is_whole=False).files if repository else {}
    return [f"{path} {files[path].digest}" for path in sorted(files)]


_FOR_PYTHON = re.compile(r"\w+\.(cpython-[\w-]+|abi3)\.so")
"""A plain .so may be a library that is loaded by its path."""


def stale_binaries(project: Project, facts: BuildFacts) -> dict[Path, str]:
    """With the module that each would give."""
    roots = {*project.usual_roots, *(project.root / folder for folder in facts.roots)}
    binaries = [
        path for path in (*project.tree.files, *project.tree.mounted) if path.suffix == ".so"
    ]
    stale = {}
    for path in binaries:
        for root in filter(path.is_relative_to, roots):
            module = module_of(path.relative_to(root))
            if _is_stale(path.relative_to(project.root), module, facts):
                stale[path] = module
    return stale


def module_of(binary: Path) -> str:
    return ".".join([*binary.parent.parts, binary.name.partition(".")[0]])


def _is_stale(file: Path, module: str, facts: BuildFacts) -> bool:
    if module in facts.failed_modules:  # even if the wheel has it, as package data
        return True
    if str(file) in facts.prebuilt:
        return False
    is_built_anew = any(module_of(Path(name)) == module for name in facts.binaries)
    is_in_its_packages = module.partition(".")[0] in facts.packages
    return is_built_anew or (is_in_its_packages and bool(_FOR_PYTHON.fullmatch(file.name)))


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
    reasons = {
        module: f"{path.name} is from another build, and is left out."
        for path, module in stale.items()
    }
    lacking = {module: reason for module, reason in reasons.items() if module not in built}
    return lacking | {
        module: f"Its build said: {words}" for module, words in facts.failed_modules.items()
    }


def store_installation(
    built: Path, archive: Path, project: Project, failed_modules: dict[str, str]
) -> None:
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
        shutil.rmtree(
            path.rename(path.with_name(f"old-{path.name}"))
        )  # renamed, so that none finds half of it
    else:
        path.unlink()
