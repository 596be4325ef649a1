"""What a project's build has found out, and the rules of when that no longer holds."""

import re
from pathlib import Path

from pydantic import BaseModel

from matrix.plan.environment import short_hash
from matrix.targets.project import Project
from matrix.targets.reader import Reader
from matrix.targets.repository import borrowed_git, repository_root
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
    rules = (_contents_of_inputs, _sources_of_their_kinds, _files_beside_copied_ones, _version_lines, _git_state)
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
    return sorted(str(path) for path in project.tree.files if folders and not folders.isdisjoint(path.parents))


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
