"""Reads what a setup.py has written out, without running it."""

import ast
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matrix.files import read_bytes
from matrix.source.text import source_text

_TORCH_IN_QUOTES = re.compile(r"""["'](torch\s*[<>=~]=?\s*\d[\d.*,<>=!~ ]*)["']""")


@dataclass
class SetupPy:
    """What a setup.py declares. Its requirements are lines as they were written, unchecked."""

    name: str
    requires_python: str
    is_complete: bool
    """False if it computes its requirements or extras."""
    requirements: list[str] = field(default_factory=list)
    requirements_file: Path | None = None
    """The file that it seems to compute its requirements from."""
    extras: list[tuple[str, list[str]]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_setup_py(file: Path) -> SetupPy | None:
    """Returns None for a script that sets up something other than a package."""
    text = source_text(read_bytes(file))
    if not re.search(r"setuptools|distutils|skbuild", text):
        return None
    arguments, has_computed_ones = _setup_arguments(text)
    name, pythons = (str(arguments.get(key) or "") for key in ("name", "python_requires"))
    setup = SetupPy(name, pythons, is_complete=not has_computed_ones)

    def lines(key: str, value: object) -> list[str]:
        """Returns a list of requirements, which setuptools also takes as one text."""
        if isinstance(value, str):
            return value.splitlines()
        if isinstance(value, list | tuple | set):
            return list(map(str, value))
        if value is not None:
            setup.notes.append(f"{file}: {key} is not a list of requirements. It is left out.")
        return []

    setup.requirements = lines("install_requires", arguments.get("install_requires"))
    if tests := lines("tests_require", arguments.get("tests_require")):
        setup.extras.append(("test", tests))
    extras = arguments.get("extras_require") or {}
    if not isinstance(extras, dict):
        setup.notes.append(f"{file}: extras_require is not a dictionary. It is left out.")
        extras = {}
    for extra, value in extras.items():
        # A name with a colon is a marker in the old spelling, which the build takes care of.
        if ":" not in str(extra):
            setup.extras.append((str(extra), lines(f"the extra {extra}", value)))
    if has_computed_ones and "install_requires" not in arguments:
        _guess_requirements(setup, text, file.with_name("requirements.txt"))
    return setup


def _guess_requirements(setup: SetupPy, text: str, usual_file: Path) -> None:
    setup.requirements = _TORCH_IN_QUOTES.findall(text)
    if re.search(r"""["']requirements\.txt["']""", text) and usual_file.is_file():
        setup.requirements_file = usual_file


def _setup_arguments(text: str) -> tuple[dict[str, Any], bool]:
    """Returns the literal arguments of `setup()`, and whether its requirements may be computed."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}, True
    constants = _constants(nodes)
    calls = [
        node
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("setup")
    ]
    arguments = {}
    computed = set()
    for call in calls:
        for keyword in call.keywords:
            name, value = keyword.arg or "**", keyword.value
            if isinstance(value, ast.Name):
                value = constants.get(value.id, value)
            try:
                arguments[name] = ast.literal_eval(value)
            except (ValueError, TypeError):
                computed.add(name)
    if not calls or "**" in arguments:
        return arguments, True
    return arguments, bool(computed & {"**", "install_requires", "extras_require"})


def _constants(nodes: list[ast.AST]) -> dict[str, ast.expr]:
    """Returns the values of the names that are assigned once and used once.

    A name that occurs more often may be changed before it is used.
    """
    uses = [node.id for node in nodes if isinstance(node, ast.Name)]
    constants = {}
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            name = node.targets[0].id
            if uses.count(name) == 2:
                constants[name] = node.value
    return constants
