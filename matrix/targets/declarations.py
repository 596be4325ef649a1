"""Reads what a project declares in its pyproject.toml, setup.cfg and setup.py. It runs nothing."""

import configparser
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from matrix.errors import BadInput
from matrix.files import read_text, read_toml, validate
from matrix.targets.poetry import PoetryTable, poetry_pythons
from matrix.targets.project import Packaging
from matrix.targets.pyproject import (
    REQUIREMENT_KEYS,
    PoetryGroup,
    PoetryTool,
    ProjectTable,
    Pyproject,
    UvTool,
)
from matrix.targets.requirement_files import read_requirements
from matrix.targets.requirements import (
    checked,
    mended_versions,
    name_of,
    without_comment,
)
from matrix.targets.setup_py import read_setup_py
from matrix.targets.uv_sources import project_sources, with_sources_of_folders


@dataclass
class Declarations:
    root: Path
    name: str = ""
    requirements: list[str] = field(default_factory=list)
    extras: dict[str, list[str]] = field(default_factory=dict)
    """Its extras and its dependency groups."""
    requires_python: str = ""
    packaging: Packaging | None = None
    is_complete: bool = True
    """False if its build may name more requirements or extras."""
    notes: list[str] = field(default_factory=list)

    def add_extra(self, name: str, requirements: list[str]) -> None:
        self.extras.setdefault(name_of(name), []).extend(requirements)

    def readable(self, lines: Iterable[str], file: Path) -> list[str]:
        """Returns the valid requirements.

        A line that pip would refuse is left out with a note, since the user may not be able to
        correct it.
        """
        requirements = []
        for text in filter(None, map(without_comment, lines)):
            try:
                requirements.append(checked(text, file))
            except BadInput as problem:
                self._leave_out(str(problem))
        return requirements

    def listed_in(self, file: Path) -> list[str]:
        found = read_requirements(file, self.root)
        self.notes += found.notes
        for problem in found.unreadable:
            self._leave_out(problem)
        return found.requirements

    def _leave_out(self, problem: str) -> None:
        self.notes.append(f"{problem} It is left out.")


def read_declarations(root: Path) -> Declarations:
    found = Declarations(root)
    if (root / "setup.cfg").is_file():
        _read_setup_cfg(root / "setup.cfg", found)
    if (root / "setup.py").is_file():
        _read_setup_py(root / "setup.py", found)
    file = root / "pyproject.toml"
    pyproject = validate(Pyproject, read_toml(file), file) if file.is_file() else None
    if pyproject:
        _read_pyproject(pyproject, file, found)
    if found.is_complete and not found.requirements and (root / "requirements.txt").is_file():
        found.requirements = found.listed_in(root / "requirements.txt")
    if pyproject:
        _follow_uv_sources(pyproject.tool.uv, found)
    found.requires_python = mended_versions(found.requires_python)
    try:
        SpecifierSet(found.requires_python)
    except InvalidSpecifier:
        found.notes.append(
            f"Its range of Pythons, {found.requires_python!r}, is not valid, and is not followed."
        )
        found.requires_python = ""
    return found


def _read_pyproject(pyproject: Pyproject, file: Path, found: Declarations) -> None:
    project, tool, system = pyproject.project, pyproject.tool, pyproject.build_system
    if tool.poetry:
        found.name = tool.poetry.name or found.name
        pythons = poetry_pythons(str(tool.poetry.dependencies.get("python", "")))
        found.requires_python = pythons or found.requires_python
    if project:
        found.name = project.name or found.name
        found.requires_python = project.requires_python or found.requires_python
        found.requirements += found.readable(project.dependencies, file)
        for name, requirements in project.optional_dependencies.items():
            found.add_extra(name, found.readable(requirements, file))
        found.is_complete = REQUIREMENT_KEYS.isdisjoint(project.dynamic)
        files = tool.setuptools.dynamic.dependencies.file
        if isinstance(files, str):
            files = [files]
        for name in files:
            found.requirements += found.listed_in(file.parent / name)
    for name in pyproject.dependency_groups:
        found.add_extra(name, found.readable(_group(name, pyproject.dependency_groups), file))
    indexes = list(tool.uv.index)
    if tool.poetry:
        _read_poetry(tool.poetry, pyproject, file, found)
        indexes += tool.poetry.source
    for index in indexes:
        if not index.explicit and index.priority != "explicit" and index.url:
            found.notes.append(
                f"{file.name}: its own indexes are not followed. Your own index settings are used."
            )
    if tool.uv.dev_dependencies:
        found.add_extra("dev", found.readable(tool.uv.dev_dependencies, file))

    if not tool.uv.package or (tool.poetry and not tool.poetry.package_mode):
        found.packaging = None
    elif system:
        tools = tuple(found.readable(system.requires, file))
        found.packaging = Packaging(system.build_backend, tools, system.backend_path)
    elif project:
        found.packaging = Packaging()


def _group(name: str, groups: dict[str, list[str | dict[str, str]]]) -> list[str]:
    """Returns a dependency group's requirements, with those of the groups that it includes."""
    # Leaving this group out ends a cycle of includes.
    others = {key: value for key, value in groups.items() if key != name}
    requirements = []
    for item in groups.get(name, []):
        if isinstance(item, str):
            requirements.append(item)
        else:
            requirements += _group(item.get("include-group", ""), others)
    return requirements


def _read_poetry(poetry: PoetryTool, pyproject: Pyproject, file: Path, found: Declarations) -> None:
    """Reads Poetry's tables. Where a standard table has a list, they only add details to it."""
    indexes = {index.name.lower(): index.url for index in poetry.source}
    main_group = poetry.group.get("main", PoetryGroup())
    main = PoetryTable(poetry.dependencies | main_group.dependencies, file.parent, indexes)
    project = pyproject.project or ProjectTable()
    has_standard_extras = bool(project.optional_dependencies)
    has_standard_list = bool(project.dependencies) or (
        has_standard_extras and "dependencies" not in project.dynamic
    )
    if has_standard_list:
        found.requirements = found.readable(main.enriched(found.requirements), file)
    else:
        found.requirements += found.readable(main.required(), file)
    for name in map(name_of, project.optional_dependencies):
        found.extras[name] = found.readable(main.enriched(found.extras[name], name), file)
    if not has_standard_extras:
        for name, packages in poetry.extras.items():
            found.add_extra(name, found.readable(main.of_extra(name, packages), file))

    standard_groups = set(map(name_of, pyproject.dependency_groups))
    groups = [(name_of(name), group.dependencies) for name, group in poetry.group.items()]
    for name, entries in [("dev", poetry.dev_dependencies), *groups]:
        table = PoetryTable(entries, file.parent, indexes)
        if name in standard_groups:
            found.extras[name] = found.readable(table.enriched(found.extras[name]), file)
        else:
            found.add_extra(name, found.readable(table.required(), file))
    _include_poetry_groups(poetry, found.extras)


def _include_poetry_groups(poetry: PoetryTool, extras: dict[str, list[str]]) -> None:
    for _ in poetry.group:  # An included group may include another, so this takes several rounds.
        for name, group in poetry.group.items():
            own = extras[name_of(name)]
            included = []
            for other in group.include_groups:
                included += extras.get(name_of(other), [])
            own += [item for item in included if item not in own]


def _follow_uv_sources(uv: UvTool, found: Declarations) -> None:
    sources = project_sources(found.root)
    tools = found.packaging.tools if found.packaging else ()
    listed = [*found.requirements, *tools]
    for extra in found.extras.values():
        listed += extra
    # A package that no list names may yet come in, through another package or through the build.
    unlisted = sources.names - set(map(name_of, listed))
    if found.is_complete:
        steered = [*uv.override_dependencies, *uv.constraint_dependencies]
        unlisted &= {name_of(item) for item in steered if isinstance(item, str)}
    placed = [item for item in sources.applied(sorted(unlisted)) if item not in unlisted]
    found.requirements = [*sources.applied(found.requirements), *placed]
    found.extras = {name: sources.applied(items, name) for name, items in found.extras.items()}
    if found.packaging:
        placed_tools = with_sources_of_folders(sources.applied(tools))
        found.packaging = replace(found.packaging, tools=tuple(placed_tools))


def _read_setup_cfg(file: Path, found: Declarations) -> None:
    config = configparser.RawConfigParser(strict=False)
    try:
        config.read_string(read_text(file), str(file))
    except configparser.Error as problem:
        raise BadInput(f"{file} is not valid: {' '.join(str(problem).split())}") from problem

    def option(section: str, key: str) -> str:
        """Also tries the old spelling, such as `install-requires`."""
        value = config.get(section, key, fallback="")
        return value or config.get(section, key.replace("_", "-"), fallback="")

    def listed(section: str, key: str) -> list[str]:
        value = option(section, key).strip(" ")
        if value.startswith("file:"):
            names = value.removeprefix("file:").split(",")
            return [item for name in names for item in found.listed_in(file.parent / name.strip())]
        return found.readable(_cfg_list(value), file)

    found.name = config.get("metadata", "name", fallback="")
    found.requires_python = option("options", "python_requires")
    found.requirements += listed("options", "install_requires")
    if tests := listed("options", "tests_require"):
        found.add_extra("test", tests)
    if config.has_section("options.extras_require"):
        for name in config.options("options.extras_require"):
            found.add_extra(name, listed("options.extras_require", name))


def _cfg_list(value: str) -> list[str]:
    """Splits a list as setuptools does, but keeps what is plainly a marker with its requirement.

    setuptools splits a list that is on one line at each `;`.
    """
    if "\n" in value:
        return value.splitlines()
    return re.split(r""";(?![^;]*["'])""", without_comment(value))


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
