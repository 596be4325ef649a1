"""Follows `[tool.uv.sources]`, in a project, its workspace or a script's block."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from matrix.errors import BadInput
from matrix.files import read_toml, validate
from matrix.targets.pyproject import (
    REQUIREMENT_KEYS,
    SourcesFile,
    SourcesUvTool,
    UvSource,
    UvWorkspace,
)
from matrix.targets.requirements import checked, comes_with_torch, local_path, name_of, parsed
from matrix.targets.sources import for_extra, index_address, remote_address, rewritten, unfollowed
from matrix.targets.tree import exists


@dataclass(frozen=True)
class UvSources:
    """The sources that one file gives."""

    file: Path
    contents: SourcesFile
    workspace: "UvSources | None" = None
    """The root of the workspace that it is a member of."""

    @property
    def uv(self) -> SourcesUvTool:
        return self.contents.tool.uv

    @property
    def names(self) -> set[str]:
        """The packages that have a source, here or in its workspace."""
        inherited = self.workspace.names if self.workspace else set()
        return inherited.union(map(name_of, self.uv.sources))

    def applied(self, requirements: Iterable[str], section: str = "") -> list[str]:
        """Returns the requirements of that extra or group, with the addresses of their sources."""
        return [new for item in requirements for new in self._apply(item, section)]

    def _apply(self, requirement: str, section: str) -> Iterator[str]:
        name = name_of(requirement)
        owner = self
        if self.workspace and name not in map(name_of, self.uv.sources):
            owner = self.workspace
        sources = [] if comes_with_torch(name) else owner._sources_of(name, section)
        if all(source.marker for source in sources):
            # This is for where no marker holds. Elsewhere uv prefers the address.
            yield requirement
        for source in sources:
            marker = for_extra(source.marker, section)
            address = owner._address(name, source)
            yield checked(rewritten(requirement, address, [marker]), owner.file)

    def _sources_of(self, name: str, section: str) -> list[UvSource]:
        listed = []
        for key, sources in self.uv.sources.items():
            if name_of(key) == name:
                listed += sources
        sections = ("", name_of(section))
        return [source for source in listed if name_of(source.extra or source.group) in sections]

    def _address(self, name: str, source: UvSource) -> str | None:
        if source.git and source.path:
            return unfollowed("a file in a git repository")
        if source.git or source.url:
            revision = source.rev or source.tag or source.branch
            return remote_address(
                source.git, source.url, revision, source.subdirectory, lfs=source.lfs
            )
        if source.path:
            return _local_address((self.file.parent / source.path).resolve(), source)
        if source.workspace:
            if member := self._member(name, source.workspace):
                return _local_address(member, source)
            return unfollowed("a workspace that is not here")
        if source.index:
            indexes = list(self.uv.index)
            if self.workspace:
                indexes += self.workspace.uv.index
            url = next((index.url for index in indexes if index.name == source.index), "")
            return index_address(name, source.index, url)
        return unfollowed("an unknown kind of source")

    def _member(self, name: str, workspace: bool | str) -> Path | None:
        root = self.workspace or self
        if isinstance(workspace, str):
            folder = (self.file.parent / workspace).resolve()
            if not exists(folder / "pyproject.toml"):
                return None
            root = _read_alone(folder)
        for folder in [root.file.parent, *root._members()]:
            if not exists(folder / "pyproject.toml"):
                continue
            if name_of(_read_alone(folder).contents.project.name) == name:
                return folder
        return None

    def _members(self) -> list[Path]:
        def matching(patterns: list[str]) -> set[Path]:
            root = self.file.parent
            found: set[Path] = set()
            for pattern in patterns:
                relative = os.path.relpath(root / pattern, root)
                if relative != ".":
                    found.update(path.resolve() for path in root.glob(relative))
            return found

        table = self.uv.workspace or UvWorkspace()
        return sorted(matching(table.members) - matching(table.exclude))

    def _placed_for(self, requirement: str) -> Iterator[str]:
        """Yields what a requirement on this folder brings in, as far as that has a source."""
        wanted = parsed(requirement)
        project = self.contents.project
        extras = {name_of(name): listed for name, listed in project.optional_dependencies.items()}
        extras[""] = list(project.dependencies)
        if REQUIREMENT_KEYS.intersection(project.dynamic):
            extras[""] += sorted(self.names)  # Its build may name any of them.
        relevant = {*self.names, name_of(project.name)}
        for extra in ["", *sorted(map(name_of, wanted.extras))]:
            for line in extras.get(extra, []):
                if name_of(line.strip()) not in relevant:
                    continue
                with_marker = rewritten(checked(line, self.file), markers=[wanted.marker])
                own = checked(with_marker, self.file)
                if name_of(own) == name_of(project.name):  # One extra names another.
                    yield checked(rewritten(own, self.file.parent.as_uri()), self.file)
                else:
                    yield from (item for item in self._apply(own, extra) if item != own)


def project_sources(folder: Path) -> UvSources:
    """Returns the sources of a folder that has a pyproject.toml, with those of its workspace."""
    alone = _read_alone(folder.resolve())
    if alone.uv.workspace:
        return alone
    return replace(alone, workspace=_workspace_of(folder.resolve()))


def script_sources(block: Mapping[str, Any], script: Path) -> UvSources:
    return UvSources(script, validate(SourcesFile, {"tool": block.get("tool", {})}, script))


def with_sources_of_folders(requirements: Iterable[str], root: Path | None = None) -> list[str]:
    """Adds those requirements of each source folder that have a source of their own.

    A folder is built from a copy, where uv would find neither its workspace nor its neighbours.
    `root` is the project under test, which is read by itself.
    """
    found: list[str] = []
    waiting = deque((item, frozenset[object]()) for item in requirements)
    while waiting:
        requirement, leading_here = waiting.popleft()
        if requirement in found:
            continue
        found.append(requirement)
        folder = local_path(requirement)
        if folder and folder != root and exists(folder / "pyproject.toml"):
            step = (folder, frozenset(parsed(requirement).extras))
            if step not in leading_here:  # Around a cycle, markers would pile up without end.
                placed = project_sources(folder)._placed_for(requirement)
                waiting += [(item, leading_here | {step}) for item in placed]
    return found


def sources_followed_for(folder: Path) -> set[str]:
    """Returns the packages whose sources `with_sources_of_folders` follows, so uv need not."""
    if not exists(folder / "pyproject.toml"):
        return set()
    sources = _read_alone(folder)
    return sources.names - set(map(name_of, sources.contents.build_system.requires))


def _local_address(path: Path, source: UvSource) -> str:
    is_package = source.package
    if is_package is None:
        is_package = not exists(path / "pyproject.toml") or _read_alone(path).uv.package
    return path.as_uri() if is_package else unfollowed("a folder that says package = false")


def _read_alone(folder: Path) -> UvSources:
    file = folder / "pyproject.toml"
    return UvSources(file, validate(SourcesFile, read_toml(file), file))


def _workspace_of(folder: Path) -> UvSources | None:
    """Finds a folder's workspace. As for uv, only the nearest pyproject.toml can be its root."""
    above = next((parent for parent in folder.parents if exists(parent / "pyproject.toml")), None)
    if above is None:
        return None
    try:
        root = _read_alone(above)
    except BadInput:
        return None  # It may be an unrelated file, such as a template's.
    return root if folder in root._members() else None
