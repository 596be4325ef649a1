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

_EXTENSION_MODULE = re.compile(r"\w+\.(cpython-[\w-]+|abi3)\.so")
"""Matches only tagged names, since a plain .so may be a library that is loaded by its path."""

_INSTALLED = Path("/torchmatrix-installed")
"""Where the rest of the wheel lies, within a cell's copy."""
FACTS = "facts.json"
_FAILED_MODULES = "failed-modules.json"
_STAMP = "stamp"
_KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Installation:
    """What a cell needs, besides the working tree, to import the project."""

    import_roots: tuple[Path, ...] = ()
    program_folders: tuple[Path, ...] = ()
    files: Tree = field(default_factory=Tree)
    """The files that the build has made."""
    hidden: frozenset[Path] = frozenset()
    """The tree's files that would be imported in the place of those."""
    unbuilt_modules: dict[str, str] = field(default_factory=dict)
    """The compiled modules that the project runs without, each with the reason."""
    metadata: str = ""
    failure: str | None = None
    """Why the build failed, if the project runs without it."""
    bytecode: Path | None = None
    """Where a worker that can reach the cache keeps the test suite's bytecode."""

    def added_to(self, tree: Tree) -> Tree:
        return tree.without(self.hidden) | self.files


class _BuildFacts(BaseModel):
    """What worker/build_project.py found.

    Paths are relative to the project's root, unless a field says otherwise.
    """

    roots: list[str]
    """The folders that hold the project's packages."""
    packages: list[str]
    """The names of those packages."""
    inputs: list[str]
    """The files that the build read, and did not ship as they are."""
    copied: list[str]
    """The inputs that it shipped under other names."""
    copies_code: bool
    reads_git: bool
    binaries: list[str]
    """The wheel's binaries, by their paths in the wheel."""
    prebuilt: list[str]
    """The tree's binaries that it shipped as they are."""
    metadata: str
    failed_modules: dict[str, str] = {}
    """The optional extensions that it went on without, with the compiler's words."""


def stored_installation(archive: Path, project: Project) -> Installation | None:
    """Reads a cached build. Returns None if there is none, or if one of its inputs has changed."""
    try:
        with zipfile.ZipFile(archive) as built:
            contents = {name: built.read(name) for name in built.namelist()}
        facts = _BuildFacts.model_validate_json(contents.pop(FACTS))
        facts.failed_modules = json.loads(contents.pop(_FAILED_MODULES))
        if contents.pop(_STAMP).decode() != _stamp(project, facts):
            return None
    except (OSError, ValueError, KeyError, zipfile.BadZipFile):
        return None
    with contextlib.suppress(OSError):
        archive.touch()
    stale = _stale_binaries(project, facts)
    return Installation(
        import_roots=(*_import_roots(project, facts), _INSTALLED / "site"),
        program_folders=(_INSTALLED / "bin",),
        files=_made_files(contents, project, facts),
        hidden=frozenset(stale),
        unbuilt_modules=_unbuilt_modules(stale, facts),
        metadata=facts.metadata,
    )


def store_installation(
    built: Path, archive: Path, project: Project, failed_modules: dict[str, str]
) -> None:
    """Moves a build into the cache, and removes the builds that have long been unused.

    `built` is the file from worker/build_project.py, and has to be on the cache's disk.
    """
    with zipfile.ZipFile(built, "a") as contents:
        facts = _BuildFacts.model_validate_json(contents.read(FACTS))
        contents.writestr(_FAILED_MODULES, json.dumps(failed_modules))
        contents.writestr(_STAMP, _stamp(project, facts))
    built.replace(archive)
    for path in archive.parent.iterdir():
        with contextlib.suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                _remove(path)


def _stamp(project: Project, facts: _BuildFacts) -> str:
    """Hashes all that the build depends on. The project is built again when this changes."""
    rules = (
        _contents_of_inputs,
        _sources_of_their_kinds,
        _files_beside_copied_ones,
        _version_lines,
        _git_state,
    )
    return short_hash([rule(project, facts) for rule in rules], length=32)


def _contents_of_inputs(project: Project, facts: _BuildFacts) -> list[str]:
    files = (project.tree.files.get(project.root / name) for name in facts.inputs)
    return [file.digest if file else "gone" for file in files]


def _sources_of_their_kinds(project: Project, facts: _BuildFacts) -> list[str]:
    """Lists the sources of the inputs' languages, since a build may look for them by a pattern.

    A new Python module is imported from the tree, so those count only if the build copies modules.
    """
    kinds = {path.suffix for path in map(Path, facts.inputs) if is_code(path)} - {".py"}
    if facts.copies_code:
        kinds.add(".py")
    return sorted(str(path) for path in project.tree.files if path.suffix in kinds)


def _files_beside_copied_ones(project: Project, facts: _BuildFacts) -> list[str]:
    """Lists the files around the copied ones, since a copied package may get new data.

    The root is left out, since logs come and go there.
    """
    folders = {(project.root / name).parent for name in facts.copied} - {project.root}
    if not folders:
        return []
    return sorted(str(path) for path in project.tree.files if not folders.isdisjoint(path.parents))


def _version_lines(project: Project, facts: _BuildFacts) -> list[str]:
    """Lists the lines that set a version.

    The metadata may take it from a module that is shipped as it is, and so is no input.
    """
    files = project.tree.files
    modules = [files[path].data for path in sorted(files) if path.suffix == ".py"]
    return [ascii(line) for module in modules for line in _VERSION_LINE.findall(module)]


def _git_state(project: Project, facts: _BuildFacts) -> list[str]:
    """Lists the branches and tags, if the build read git, since they may give the version."""
    repository = repository_root(project.root) if facts.reads_git else None
    if not repository:
        return []
    files = borrowed_git(repository, Reader(), is_whole=False).files
    return [f"{path} {files[path].digest}" for path in sorted(files)]


def _stale_binaries(project: Project, facts: _BuildFacts) -> dict[Path, str]:
    """Returns the tree's binaries from other builds, each with the module that it would give."""
    roots = {*project.usual_roots, *(project.root / folder for folder in facts.roots)}
    paths = [*project.tree.files, *project.tree.mounted]
    binaries = [path for path in paths if path.suffix == ".so"]
    stale = {}
    for path in binaries:
        for root in filter(path.is_relative_to, roots):
            module = _module_of(path.relative_to(root))
            if _is_stale(path.relative_to(project.root), module, facts):
                stale[path] = module
    return stale


def _module_of(binary: Path) -> str:
    return ".".join([*binary.parent.parts, binary.name.partition(".")[0]])


def _is_stale(file: Path, module: str, facts: _BuildFacts) -> bool:
    if module in facts.failed_modules:  # even if the wheel has it, as package data
        return True
    if str(file) in facts.prebuilt:
        return False
    is_built_anew = any(_module_of(Path(name)) == module for name in facts.binaries)
    is_in_its_packages = module.partition(".")[0] in facts.packages
    return is_built_anew or (is_in_its_packages and bool(_EXTENSION_MODULE.fullmatch(file.name)))


def _import_roots(project: Project, facts: _BuildFacts) -> list[Path]:
    """Returns the folders to import from. If the wheel has no package, those are the usual ones."""
    if facts.roots or facts.copies_code:
        return [project.root / folder for folder in facts.roots]
    return project.usual_roots


def _made_files(contents: dict[str, bytes], project: Project, facts: _BuildFacts) -> Tree:
    files = {}
    for name, data in contents.items():
        place, *inner = name.split("/")
        is_an_old_copy = name.endswith(".so") and _module_of(Path(*inner)) in facts.failed_modules
        if ".." not in inner and not is_an_old_copy:
            folder = project.root if place == "tree" else _INSTALLED / place
            files[folder.joinpath(*inner)] = File(data, 0o755, 10**18)
    return Tree(files)


def _unbuilt_modules(stale: dict[Path, str], facts: _BuildFacts) -> dict[str, str]:
    built = {_module_of(Path(name)) for name in facts.binaries}
    reasons = {}
    for path, module in stale.items():
        if module not in built:
            reasons[module] = f"{path.name} is from another build, and is left out."
    for module, words in facts.failed_modules.items():
        reasons[module] = f"Its build said: {words}"
    return reasons


def _remove(path: Path) -> None:
    if path.is_dir():
        # It is renamed first, so that no other run finds half of it.
        shutil.rmtree(path.rename(path.with_name(f"old-{path.name}")))
    else:
        path.unlink()
