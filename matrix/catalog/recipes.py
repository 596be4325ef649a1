"""How to install and start a release: the look-up over recipes.toml."""

import tomllib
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
    requirements: tuple[str, ...]
    variables: dict[str, str]
    compiler_modules: tuple[str, ...]
    optional: tuple[str, ...]
    download_size: int
    installed_size: int


@cache
def _table(name: str) -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_suffix(".toml").read_text())[name])


def companion_range(package: str, version: str) -> str | None:
    """For torchvision and torchaudio, the versions among which their own metadata can choose for a torch release."""
    for entry in _table("companions"):
        if entry["package"] == package and version in SpecifierSet(entry["torch"]):
            too_new = Version(version).minor + entry["minor_offset"] + 1
            return f"{package}>={_FIRST_COMPANIONS},<{entry['major']}.{too_new}"
    return None


@cache
def recipe_for(version: str, build: str | None = None) -> Recipe:
    """`build` is None for the one that `pip install torch` gives."""
    kind = "default" if build is None else CPU if build == CPU else "cuda"
    rules = [
        rule
        for rule in _table("rules")
        if SpecifierSet(rule.get("torch", "")).contains(version, prereleases=True)
        and rule.get("builds", kind) == kind
    ]
    last = {key: value for rule in rules for key, value in rule.items()}
    return Recipe(
        python=last["python"],
        requirements=tuple(item for rule in rules for item in rule.get("requirements", ())),
        variables={
            name: value for rule in rules for name, value in rule.get("variables", {}).items()
        },
        compiler_modules=tuple(last.get("compiler_modules", ())),
        optional=tuple(last.get("optional", ())),
        download_size=int(last["download"] * GB),
        installed_size=int(last["installed"] * GB),
    )
