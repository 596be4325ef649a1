"""Follows `[tool.uv.sources]`, in a project, its workspace or a script's block."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from matrix.errors import BadInput
from matrix.files import read_toml, validate
from matrix.targets.requirements import checked, comes_with_torch, local_path, name_of, parsed
from matrix.targets.sources import for_extra, index_address, remote_address, rewritten, unfollowed
from matrix.targets.tree import exists


class _Table(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), defer_build=True)


class _Source(_Table):
    git: str = ""
    rev: str = ""
    tag: str = ""
    branch: str = ""
    lfs: bool = False
    subdirectory: str = ""
    url: str = ""
    path: str = ""
    package: bool | None = None
    workspace: bool | str = False
    index: str = ""
    marker: str = ""
    extra: str = ""
    group: str = ""


class _Index(_Table):
    name: str = ""
    url: str = ""


class _Workspace(_Table):
    members: list[str] = []
    exclude: list[str] = []


_OneOrSeveral = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


class _Uv(_Table):
    sources: dict[str, Annotated[list[_Source], _OneOrSeveral]] = {}
    index: list[_Index] = []
    workspace: _Workspace | None = None
    package: bool = True


class _Tools(_Table):
    uv: _Uv = _Uv()


class _Project(_Table):
    name: str = ""
    dependencies: list[str] = []
    optional_dependencies: dict[str, list[str]] = {}
    dynamic: list[str] = []


class _BuildSystem(_Table):
    requires: list[str] = []


class _File(_Table):
    project: _Project = _Project()
    build_system: _BuildSystem = _BuildSystem()
    tool: _Tools = _Tools()


@dataclass(frozen=True)
class UvSources:
    """Those of one file."""

    file: Path
    contents: _File
    workspace: "UvSources | None" = None
    """The root of the workspace that it is a member of."""

    @property
    def uv(self) -> _Uv:
        return self.contents.tool.uv

    @property
    def names(self) -> set[str]:
        """The packages that have a source, here or in its workspace."""
        inherited = self.workspace.names if self.workspace else set()
        return inherited.union(map(name_of, self.uv.sources))

    def applied(self, requirements: Iterable[str], section: str = "") -> list[str]:
        """The requirements of that extra or group, each with its address if it has a source."""
        return [new for item in requirements for new in self._apply(item, section)]

    def _apply(self, requirement: str, section: str) -> Iterator[str]:
        name = name_of(requirement)
        is_own = name in map(name_of, self.uv.sources)
        owner = self if is_own else self.workspace or self
        sources = [] if comes_with_torch(name) else owner._sources_of(name, section)
        if all(source.marker for source in sources):
            yield requirement  # for where no marker holds. Elsewhere uv prefers the address
        for source in sources:
            marker = for_extra(source.marker, section)
            yield checked(
                rewritten(requirement, owner._address(name, source), [marker]), owner.file
            )

    def _sources_of(self, name: str, section: str) -> list[_Source]:
        listed = [
            source
            for key, sources in self.uv.sources.items()
            if name_of(key) == name
            for source in sources
        ]
        return [
            source
            for source in listed
            if name_of(source.extra or source.group) in ("", name_of(section))
        ]

    def _address(self, name: str, source: _Source) -> str | None:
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
            member = self._member(name, source.workspace)
            return (
                _local_address(member, source)
                if member
                else unfollowed("a workspace that is not here")
            )
        if source.index:
            indexes = [*self.uv.index, *(self.workspace.uv.index if self.workspace else ())]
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
        folders = [root.file.parent, *root._members()]
        named = (folder for folder in folders if exists(folder / "pyproject.toml"))
        return next(
            (
                folder
                for folder in named
                if name_of(_read_alone(folder).contents.project.name) == name
            ),
            None,
        )

    def _members(self) -> list[Path]:
        def matching(patterns: list[str]) -> set[Path]:
            root = self.file.parent
            relative = [os.path.relpath(root / pattern, root) for pattern in patterns]
            return {
                path.resolve()
                for pattern in relative
                if pattern != "."
                for path in root.glob(pattern)
            }

        table = self.uv.workspace or _Workspace()
        return sorted(matching(table.members) - matching(table.exclude))

    def _placed_for(self, requirement: str) -> Iterator[str]:
        """What a requirement of this folder brings in, as far as that has a source."""
        wanted = parsed(requirement)
        project = self.contents.project
        extras = {name_of(name): listed for name, listed in project.optional_dependencies.items()}
        extras[""] = list(project.dependencies)
        if {"dependencies", "optional-dependencies"}.intersection(project.dynamic):
            extras[""] += sorted(self.names)  # its build may name any of them
        relevant = {*self.names, name_of(project.name)}
        for extra in ["", *sorted(map(name_of, wanted.extras))]:
            for line in [
                line for line in extras.get(extra, []) if name_of(line.strip()) in relevant
            ]:
                own = checked(
                    rewritten(checked(line, self.file), markers=[wanted.marker]), self.file
                )
                if name_of(own) == name_of(project.name):  # one extra that names another
                    yield checked(rewritten(own, self.file.parent.as_uri()), self.file)
                else:
                    yield from (item for item in self._apply(own, extra) if item != own)


def project_sources(folder: Path) -> UvSources:
    """Of a folder that has a pyproject.toml."""
    alone = _read_alone(folder.resolve())
    return (
        alone if alone.uv.workspace else replace(alone, workspace=_workspace_of(folder.resolve()))
    )


def script_sources(block: Mapping[str, Any], script: Path) -> UvSources:
    return UvSources(script, validate(_File, {"tool": block.get("tool", {})}, script))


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
            if step not in leading_here:  # around a circle, markers would pile up without end
                placed = project_sources(folder)._placed_for(requirement)
                waiting += [(item, leading_here | {step}) for item in placed]
    return found


def sources_followed_for(folder: Path) -> set[str]:
    """The packages whose sources `with_sources_of_folders` has seen to, so that uv need not."""
    if not exists(folder / "pyproject.toml"):
        return set()
    sources = _read_alone(folder)
    return sources.names - set(map(name_of, sources.contents.build_system.requires))


def _local_address(path: Path, source: _Source) -> str:
    is_package = source.package
    if is_package is None:
        is_package = not exists(path / "pyproject.toml") or _read_alone(path).uv.package
    return path.as_uri() if is_package else unfollowed("a folder that says package = false")


def _read_alone(folder: Path) -> UvSources:
    file = folder / "pyproject.toml"
    return UvSources(file, validate(_File, read_toml(file), file))


def _workspace_of(folder: Path) -> UvSources | None:
    """As for uv, only the nearest pyproject.toml above it can be the root."""
    above = next((parent for parent in folder.parents if exists(parent / "pyproject.toml")), None)
    if above is None:
        return None
    try:
        root = _read_alone(above)
    except BadInput:
        return None  # it may be anyone's, such as a template's
    return root if folder in root._members() else None
