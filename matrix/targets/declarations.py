"""What a project says about itself, as far as that can be read without running its setup.py."""

import configparser
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import BaseModel, ConfigDict

from matrix.errors import BadInput
from matrix.files import read_text, read_toml, validate
from matrix.targets.poetry import poetry_requirements, poetry_versions
from matrix.targets.project import Packaging
from matrix.targets.requirements import checked, mended_versions, name_of, read_requirements, without_comment
from matrix.targets.setup_py import read_setup_py


@dataclass
class Declarations:
    name: str = ""
    requirements: list[str] = field(default_factory=list)
    extras: dict[str, list[str]] = field(default_factory=dict)
    """Dependency groups too."""
    requires_python: str = ""
    packaging: Packaging | None = None
    is_complete: bool = True
    """False if its build may name more requirements or extras."""
    notes: list[str] = field(default_factory=list)

    def add_extra(self, name: str, requirements: list[str]) -> None:
        self.extras.setdefault(name_of(name), []).extend(requirements)

    def readable(self, lines: Iterable[str], file: Path) -> list[str]:
        """A line that pip would refuse is left out, since it may not be the user's to correct."""
        requirements = []
        for text in filter(None, map(without_comment, lines)):
            try:
                requirements.append(checked(text, file))
            except BadInput as problem:
                self._leave_out(str(problem))
        return requirements

    def listed_in(self, file: Path) -> list[str]:
        found = read_requirements(file)
        self.notes += found.notes
        for problem in found.unreadable:
            self._leave_out(problem)
        return found.requirements

    def _leave_out(self, problem: str) -> None:
        self.notes.append(f"{problem} It is left out.")


class _Table(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), defer_build=True)


class _BuildSystem(_Table):
    requires: tuple[str, ...] = Packaging.tools
    build_backend: str = Packaging.backend
    backend_path: tuple[str, ...] = ()


class _ProjectTable(_Table):
    name: str = ""
    dependencies: list[str] = []
    optional_dependencies: dict[str, list[str]] = {}
    requires_python: str = ""
    dynamic: list[str] = []


class _PoetryGroup(_Table):
    dependencies: dict[str, Any] = {}


class _Poetry(_Table):
    name: str = ""
    package_mode: bool = True
    dependencies: dict[str, Any] = {}
    dev_dependencies: dict[str, Any] = {}
    group: dict[str, _PoetryGroup] = {}
    extras: dict[str, list[str]] = {}


class _Uv(_Table):
    package: bool = True
    dev_dependencies: list[str] = []


class _FromFiles(_Table):
    file: str | list[str] = []


class _Dynamic(_Table):
    dependencies: _FromFiles = _FromFiles()


class _Setuptools(_Table):
    dynamic: _Dynamic = _Dynamic()


class _Tools(_Table):
    poetry: _Poetry | None = None
    uv: _Uv = _Uv()
    setuptools: _Setuptools = _Setuptools()


class _Pyproject(_Table):
    build_system: _BuildSystem | None = None
    project: _ProjectTable | None = None
    dependency_groups: dict[str, list[str | dict[str, str]]] = {}
    tool: _Tools = _Tools()


def read_declarations(root: Path) -> Declarations:
    found = Declarations()
    if (root / "setup.cfg").is_file():
        _read_setup_cfg(root / "setup.cfg", found)
    if (root / "setup.py").is_file():
        _read_setup_py(root / "setup.py", found)
    if (root / "pyproject.toml").is_file():
        _read_pyproject(root / "pyproject.toml", found)
    if found.is_complete and not found.requirements and (root / "requirements.txt").is_file():
        found.requirements = found.listed_in(root / "requirements.txt")
    found.requires_python = mended_versions(found.requires_python)
    try:
        SpecifierSet(found.requires_python)
    except InvalidSpecifier:
        found.notes.append(f"Its range of Pythons, {found.requires_python!r}, is not valid, and is not followed.")
        found.requires_python = ""
    return found


def _read_pyproject(file: Path, found: Declarations) -> None:
    pyproject = validate(_Pyproject, read_toml(file), file)
    project, tool, system = pyproject.project, pyproject.tool, pyproject.build_system
    if tool.poetry:
        _read_poetry(tool.poetry, file, found)
    if project:
        found.name = project.name or found.name
        found.requires_python = project.requires_python or found.requires_python
        found.requirements += found.readable(project.dependencies, file)
        for name, requirements in project.optional_dependencies.items():
            found.add_extra(name, found.readable(requirements, file))
        found.is_complete = not {"dependencies", "optional-dependencies"}.intersection(project.dynamic)
        files = tool.setuptools.dynamic.dependencies.file
        for name in [files] if isinstance(files, str) else files:
            found.requirements += found.listed_in(file.parent / name)
    for name in pyproject.dependency_groups:
        found.add_extra(name, found.readable(_group(name, pyproject.dependency_groups), file))
    if tool.uv.dev_dependencies:
        found.add_extra("dev", found.readable(tool.uv.dev_dependencies, file))

    if not tool.uv.package or (tool.poetry and not tool.poetry.package_mode):
        found.packaging = None
    elif system:
        found.packaging = Packaging(
            system.build_backend, tuple(found.readable(system.requires, file)), system.backend_path
        )
    elif project:
        found.packaging = Packaging()


def _group(name: str, groups: dict[str, list[str | dict[str, str]]]) -> list[str]:
    others = {key: value for key, value in groups.items() if key != name}  # which ends a circle
    requirements = []
    for item in groups.get(name, []):
        requirements += [item] if isinstance(item, str) else _group(item.get("include-group", ""), others)
    return requirements


def _read_poetry(poetry: _Poetry, file: Path, found: Declarations) -> None:
    found.name = poetry.name
    found.requires_python = poetry_versions(str(poetry.dependencies.get("python", "")))
    found.requirements += found.readable(poetry_requirements(poetry.dependencies, file), file)
    for name, packages in poetry.extras.items():
        found.add_extra(name, found.readable(poetry_requirements(poetry.dependencies, file, optional=packages), file))
    groups = {name: group.dependencies for name, group in poetry.group.items()}
    for name, dependencies in {"dev": poetry.dev_dependencies, **groups}.items():
        found.add_extra(name, found.readable(poetry_requirements(dependencies, file), file))


def _read_setup_cfg(file: Path, found: Declarations) -> None:
    config = configparser.RawConfigParser(strict=False)
    try:
        config.read_string(read_text(file), str(file))
    except configparser.Error as problem:
        raise BadInput(f"{file} is not valid: {' '.join(str(problem).split())}") from problem

    def listed(section: str, key: str) -> list[str]:
        value = config.get(section, key, fallback="")
        if value.startswith("file:"):
            names = value.removeprefix("file:").split(",")
            return [item for name in names for item in found.listed_in(file.parent / name.strip())]
        return found.readable(value.splitlines(), file)

    found.name = config.get("metadata", "name", fallback="")
    found.requires_python = config.get("options", "python_requires", fallback="")
    found.requirements += listed("options", "install_requires")
    if tests := listed("options", "tests_require"):
        found.add_extra("test", tests)
    if config.has_section("options.extras_require"):
        for name in config.options("options.extras_require"):
            found.add_extra(name, listed("options.extras_require", name))


def _read_setup_py(file: Path, found: Declarations) -> None:
    setup = read_setup_py(file)
    if setup is None:
        return
    found.packaging = Packaging()
    found.is_complete = setup.is_complete
    found.notes += setup.notes
    found.name = setup.name or found.name
    found.requires_python = setup.requires_python or found.requires_python
    found.requirements += found.readable(setup.requirements, file)
    for name, requirements in setup.extras:
        found.add_extra(name, found.readable(requirements, file))
    if setup.requirements_file:
        found.requirements += found.listed_in(setup.requirements_file)
