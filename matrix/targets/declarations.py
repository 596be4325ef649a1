"""What a project says about itself, as far as that can be read without running its setup.py."""

import ast
import configparser
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import BaseModel, ConfigDict

from matrix.errors import BadInput
from matrix.files import read_bytes, read_text, read_toml, validate
from matrix.targets.poetry import poetry_requirements, poetry_versions
from matrix.targets.project import Packaging
from matrix.targets.requirements import checked, name_of, read_requirements
from matrix.targets.source import source_text

_TORCH_IN_QUOTES = re.compile(r"""["'](torch\s*[<>=~]=?\s*\d[\d.*,<>=!~ ]*)["']""")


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

    def listed_in(self, file: Path) -> list[str]:
        """A line that pip would refuse is left out, since it may not be the user's to correct."""
        found = read_requirements(file)
        self.notes += [*found.notes, *(f"{problem} It is left out." for problem in found.unreadable)]
        return found.requirements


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


class _Poetry(_Table):
    name: str = ""
    package_mode: bool = True
    dependencies: dict[str, Any] = {}
    dev_dependencies: dict[str, Any] = {}
    group: dict[str, dict[str, Any]] = {}
    extras: dict[str, list[str]] = {}


class _Uv(_Table):
    package: bool = True
    dev_dependencies: list[str] = []


class _Setuptools(_Table):
    dynamic: dict[str, dict[str, Any]] = {}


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
        found.requirements += _all_checked(project.dependencies, file)
        for name, requirements in project.optional_dependencies.items():
            found.add_extra(name, _all_checked(requirements, file))
        found.is_complete = not {"dependencies", "optional-dependencies"}.intersection(project.dynamic)
        files = tool.setuptools.dynamic.get("dependencies", {}).get("file", [])
        for name in [files] if isinstance(files, str) else files:
            found.requirements += found.listed_in(file.parent / name)
    for name in pyproject.dependency_groups:
        found.add_extra(name, _all_checked(_group(name, pyproject.dependency_groups), file))
    if tool.uv.dev_dependencies:
        found.add_extra("dev", _all_checked(tool.uv.dev_dependencies, file))

    if not tool.uv.package or (tool.poetry and not tool.poetry.package_mode):
        found.packaging = None
    elif system:
        found.packaging = Packaging(
            system.build_backend, tuple(_all_checked(system.requires, file)), system.backend_path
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
    found.requirements += poetry_requirements(poetry.dependencies, file)
    for name, packages in poetry.extras.items():
        found.add_extra(name, poetry_requirements(poetry.dependencies, file, optional=packages))
    groups = {name: group.get("dependencies", {}) for name, group in poetry.group.items()}
    for name, dependencies in {"dev": poetry.dev_dependencies, **groups}.items():
        found.add_extra(name, poetry_requirements(dependencies, file))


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
        return _all_checked(value, file)

    found.name = config.get("metadata", "name", fallback="")
    found.requires_python = config.get("options", "python_requires", fallback="")
    found.requirements += listed("options", "install_requires")
    if tests := listed("options", "tests_require"):
        found.add_extra("test", tests)
    if config.has_section("options.extras_require"):
        for name in config.options("options.extras_require"):
            found.add_extra(name, listed("options.extras_require", name))


def _read_setup_py(file: Path, found: Declarations) -> None:
    text = source_text(read_bytes(file))
    arguments, has_computed_ones = _setup_arguments(text)
    if not re.search(r"setuptools|distutils|skbuild", text):  # a script that sets up something else
        return
    found.packaging = Packaging()
    found.name = str(arguments.get("name", found.name))
    found.requires_python = str(arguments.get("python_requires", found.requires_python))
    found.requirements += _all_checked(arguments.get("install_requires"), file)
    if tests := _all_checked(arguments.get("tests_require"), file):
        found.add_extra("test", tests)
    for name, requirements in dict(arguments.get("extras_require") or {}).items():
        if ":" not in name:  # else it is a marker in the old spelling, which the build puts right
            found.add_extra(name, _all_checked(requirements, file))
    found.is_complete = not has_computed_ones
    if has_computed_ones and "install_requires" not in arguments:
        found.requirements += _all_checked(_TORCH_IN_QUOTES.findall(text), file)
        if re.search(r"""["']requirements\.txt["']""", text) and file.with_name("requirements.txt").is_file():
            found.requirements += found.listed_in(file.with_name("requirements.txt"))


def _setup_arguments(text: str) -> tuple[dict[str, Any], bool]:
    """Those of `setup()` that are written out, and whether its requirements are among the others."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}, True
    uses = [node.id for node in nodes if isinstance(node, ast.Name)]
    # A name that occurs once more than here may be changed before it is used.
    constants = {
        node.targets[0].id: node.value
        for node in nodes
        if isinstance(node, ast.Assign)
        and isinstance(node.targets[0], ast.Name)
        and uses.count(node.targets[0].id) == 2
    }
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("setup")]
    arguments = {}
    computed = set()
    for keyword in (keyword for call in calls for keyword in call.keywords):
        value = constants.get(keyword.value.id, keyword.value) if isinstance(keyword.value, ast.Name) else keyword.value
        try:
            arguments[keyword.arg or "**"] = ast.literal_eval(value)
        except (ValueError, TypeError):
            computed.add(keyword.arg or "**")
    return arguments, not calls or "**" in arguments or bool(computed & {"**", "install_requires", "extras_require"})


def _all_checked(requirements: Any, file: Path) -> list[str]:
    """setuptools also takes them as the lines of one text, and with comments."""
    lines = requirements.splitlines() if isinstance(requirements, str) else map(str, requirements or ())
    texts = (re.sub(r"(^|\s)#.*", "", line).strip() for line in lines)
    return [checked(text, file) for text in texts if text]
