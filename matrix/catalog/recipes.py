"""How to install and start a release: the look-up over recipes.toml."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from matrix.catalog.releases import CPU
from matrix.sizes import GB

_FIRST_COMPANIONS = "0.4"
"""Older versions of torchvision and torchaudio do not say which torch they need."""


@dataclass(frozen=True)
class Recipe:
    python: str
    current_python: str
    requirements: tuple[str, ...]
    variables: dict[str, str]
    compiler_modules: tuple[str, ...]
    optional: tuple[str, ...]
    download_size: int
    installed_size: int


@cache
def recipe_for(version: str, build: str | None = None) -> Recipe:
    """Merges the rules that match. `build` is None for the one that `pip install torch` gives."""
    last: dict[str, Any] = {}
    requirements: list[str] = []
    variables: dict[str, str] = {}
    for rule in _matching_rules(version, build):
        # Requirements and variables add up. For every other key, the last rule wins.
        last |= rule
        requirements += rule.get("requirements", ())
        variables |= rule.get("variables", {})
    return Recipe(
        python=last["python"],
        current_python=last.get("current_python", last["python"]),
        requirements=tuple(requirements),
        variables=variables,
        compiler_modules=tuple(last.get("compiler_modules", ())),
        optional=tuple(last.get("optional", ())),
        download_size=int(last["download"] * GB),
        installed_size=int(last["installed"] * GB),
    )


def companion_range(package: str, version: str) -> str | None:
    """Returns the range of torchvision or torchaudio versions to offer for a torch release.

    Within that range, the package's own metadata chooses the right one.
    """
    series = companion_series(package, version)
    if series is None:
        return None
    major, minor = Version(series).release
    return f"{package}>={_FIRST_COMPANIONS},<{major}.{minor + 1}"


def companion_series(package: str, version: str) -> str | None:
    """Returns the minor of torchvision or torchaudio that came out with a torch release."""
    for entry in _table("companions"):
        if entry["package"] == package and version in SpecifierSet(entry["torch"]):
            return f"{entry['major']}.{Version(version).minor + entry['minor_offset']}"
    return None


def _matching_rules(version: str, build: str | None) -> Iterator[dict[str, Any]]:
    if build is None:
        kind = "default"
    elif build == CPU:
        kind = CPU
    else:
        kind = "cuda"
    for rule in _table("rules"):
        is_for_release = SpecifierSet(rule.get("torch", "")).contains(version, prereleases=True)
        if is_for_release and rule.get("builds", kind) == kind:
            yield rule


@cache
def _table(name: str) -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_suffix(".toml").read_text())[name])
