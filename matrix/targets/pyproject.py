"""The parts of pyproject.toml that we read. All other keys are ignored.

There are two views of the file. `Pyproject` is for the project under test. `SourcesFile` has only
what is needed to follow uv's sources, and is also used for other people's folders, where a mistake
in an unrelated table must not stop the run.
"""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from matrix.targets.project import Packaging

REQUIREMENT_KEYS = {"dependencies", "optional-dependencies"}
"""If `project.dynamic` has one of these, the build may name more requirements than the file."""
_OneOrSeveral = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


class _TomlTable(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), defer_build=True)


# What is needed to follow uv's sources.


class UvSource(_TomlTable):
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


class UvWorkspace(_TomlTable):
    members: list[str] = []
    exclude: list[str] = []


class _NamedIndex(_TomlTable):
    name: str = ""
    url: str = ""


class SourcesUvTool(_TomlTable):
    sources: dict[str, Annotated[list[UvSource], _OneOrSeveral]] = {}
    index: list[_NamedIndex] = []
    workspace: UvWorkspace | None = None
    package: bool = True


class _SourcesTools(_TomlTable):
    uv: SourcesUvTool = SourcesUvTool()


class _SourcesProject(_TomlTable):
    name: str = ""
    dependencies: list[str] = []
    optional_dependencies: dict[str, list[str]] = {}
    dynamic: list[str] = []


class _SourcesBuildSystem(_TomlTable):
    requires: list[str] = []


class SourcesFile(_TomlTable):
    project: _SourcesProject = _SourcesProject()
    build_system: _SourcesBuildSystem = _SourcesBuildSystem()
    tool: _SourcesTools = _SourcesTools()


# What the project under test declares.


class ProjectTable(_TomlTable):
    name: str = ""
    dependencies: list[str] = []
    optional_dependencies: dict[str, list[str]] = {}
    requires_python: str = ""
    dynamic: list[str] = []


class _BuildSystem(_TomlTable):
    requires: tuple[str, ...] = Packaging.tools
    build_backend: str = Packaging.backend
    backend_path: tuple[str, ...] = ()


class _Index(_NamedIndex):
    explicit: bool = False
    priority: str = "primary"


class PoetryGroup(_TomlTable):
    dependencies: dict[str, Any] = {}
    include_groups: list[str] = []


class PoetryTool(_TomlTable):
    name: str = ""
    package_mode: bool = True
    dependencies: dict[str, Any] = {}
    dev_dependencies: dict[str, Any] = {}
    group: dict[str, PoetryGroup] = {}
    extras: dict[str, list[str]] = {}
    source: list[_Index] = []


class UvTool(_TomlTable):
    package: bool = True
    dev_dependencies: list[str] = []
    index: list[_Index] = []
    override_dependencies: list[Any] = []
    constraint_dependencies: list[Any] = []


class _FromFiles(_TomlTable):
    file: str | list[str] = []


class _Dynamic(_TomlTable):
    dependencies: _FromFiles = _FromFiles()


class _Setuptools(_TomlTable):
    dynamic: _Dynamic = _Dynamic()


class _ToolTables(_TomlTable):
    poetry: PoetryTool | None = None
    uv: UvTool = UvTool()
    setuptools: _Setuptools = _Setuptools()


class Pyproject(_TomlTable):
    build_system: _BuildSystem | None = None
    project: ProjectTable | None = None
    dependency_groups: dict[str, list[str | dict[str, str]]] = {}
    tool: _ToolTables = _ToolTables()
