"""Rewrites a lock file as the list that `pip freeze` would print. Its ranges and markers would read as versions."""

import json
import re
from typing import Any

from matrix.files import parse_toml

_CONDA_FILE = re.compile(r"/(?:linux-64|noarch)/([\w.-]+)-(\d[\w.]*)-([\w.]+)\.(?:conda|tar\.bz2)")
_WHEEL_FILE = re.compile(r"/(\w+)-(\d[\w.+%]*)-[\w.-]*(?:linux[\w.]*x86_64|any)\.whl")
_IS_CONDA_LOCK = re.compile(r"(?m)^(?:@EXPLICIT|packages?:)$")
_ONE_PYTHON = re.compile(r"(?:==|~)?(3\.\d+(?:\.\d+)?)(?:\.\*)?")


def as_package_list(text: str) -> str | None:
    """None for a text that is no lock file."""
    try:
        if re.search(r"(?m)^\[\[packages?\]\]", text):
            return _from_toml(parse_toml(text))
        if text.lstrip().startswith("{"):
            return _from_pipenv(json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None  # a part of one, or something else
    return _from_conda(text) if _IS_CONDA_LOCK.search(text) else None


def _from_toml(lock: dict[str, Any]) -> str:
    """Poetry's, uv's, PDM's or pylock.toml."""
    packages = lock.get("package") or lock["packages"]
    lines = [f"{package['name']}=={package['version']}" for package in packages if "version" in package]
    pythons = lock.get("requires-python") or lock.get("metadata", {}).get("python-versions", "")
    return _with_python(lines, pythons)


def _from_pipenv(lock: dict[str, Any]) -> str:
    packages = lock.get("develop", {}) | lock["default"]
    lines = [f"{name}{package['version']}" for name, package in packages.items() if "version" in package]
    requires = lock.get("_meta", {}).get("requires", {})
    return _with_python(lines, requires.get("python_full_version") or requires.get("python_version", ""))


def _from_conda(text: str) -> str | None:
    """An explicit list, conda-lock's or pixi's. All three have each file's address."""
    lines = [f"{name}={version}={build}" for name, version, build in _CONDA_FILE.findall(text)]
    lines += [f"{name}=={version.replace('%2B', '+')}" for name, version in _WHEEL_FILE.findall(text)]
    return "\n".join(dict.fromkeys(lines)) or None


def _with_python(lines: list[str], pythons: str) -> str:
    """A range of Pythons does not say which one was used."""
    if python := _ONE_PYTHON.fullmatch(pythons):
        lines = [*lines, f"Python: {python[1]}"]
    return "\n".join(lines)
