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
    """Its requirements are lines as they were written, and are not checked."""

    name: str
    requires_python: str
    is_complete: bool
    """False if it computes its requirements or extras."""
    requirements: list[str] = field(default_factory=list)
    requirements_file: Path | None = None
    """The one that it seems to compute them from."""
    extras: list[tuple[str, list[str]]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_setup_py(file: Path) -> SetupPy | None:
    """None for a script that sets up something else."""
    text = source_text(read_bytes(file))
    if not re.search(r"setuptools|distutils|skbuild", text):
        return None
    arguments, has_computed_ones = _setup_arguments(text)
    name, pythons = (str(arguments.get(key) or "") for key in ("name", "python_requires"))
    setup = SetupPy(name, pythons, is_complete=not has_computed_ones)

    def lines(key: str, value: object) -> list[str]:
        """setuptools also takes them as one text."""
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
        if ":" not in str(
            extra
        ):  # else it is a marker in the old spelling, which the build puts right
            setup.extras.append((str(extra), lines(f"the extra {extra}", value)))
    if has_computed_ones and "install_requires" not in arguments:
        _guess_requirements(setup, text, file.with_name("requirements.txt"))
    return setup


def _guess_requirements(setup: SetupPy, text: str, usual_file: Path) -> None:
    setup.requirements = _TORCH_IN_QUOTES.findall(text)
    if re.search(r"""["']requirements\.txt["']""", text) and usual_file.is_file():
        setup.requirements_file = usual_file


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
    calls = [
        node
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("setup")
    ]
    arguments = {}
    computed = set()
    for keyword in (keyword for call in calls for keyword in call.keywords):
        value = (
            constants.get(keyword.value.id, keyword.value)
            if isinstance(keyword.value, ast.Name)
            else keyword.value
        )
        try:
            arguments[keyword.arg or "**"] = ast.literal_eval(value)
        except (ValueError, TypeError):
            computed.add(keyword.arg or "**")
    return arguments, not calls or "**" in arguments or bool(
        computed & {"**", "install_requires", "extras_require"}
    )
