"""Notices a script that belongs to a project and was not told to run in it."""

import os
import shlex
import sys
from dataclasses import replace
from pathlib import Path

from matrix.source.text import source_text
from matrix.targets.case import Case
from matrix.targets.dependencies import packages_of
from matrix.targets.imports import top_level_imports
from matrix.targets.reader import Reader, exists
from matrix.targets.requirements import name_of
from matrix.targets.surroundings import is_everyones
from matrix.targets.target import NearbyProject

_MARKS = ("pyproject.toml", "setup.py", "requirements.txt")
_IN_EVERY_ENVIRONMENT = {"torch", "numpy", "pytest", *sys.stdlib_module_names}


def noting_its_project(case: Case, reader: Reader) -> Case:
    """It plainly belongs to one if it imports that one's code from another folder, or a package that it lacks."""
    target = case.target
    folder = target.entry.script.parent
    root = _root_above(folder)
    if root is None:
        return case
    modules = _modules_in(root, reader) | _modules_in(root / "src", reader)
    nearby = NearbyProject(f"--project {shlex.quote(os.path.relpath(root))}", frozenset(modules))
    imported = {name for module in target.modules for name in top_level_imports(source_text(module))}
    installed = set(map(name_of, target.dependencies.requirements))
    elsewhere = imported - _IN_EVERY_ENVIRONMENT - _modules_in(folder, reader)
    notes = case.notes
    if any(installed.isdisjoint(map(name_of, packages_of(name))) for name in elsewhere):
        advice = f"For that project's own code and its dependencies, add {nearby.option}"
        notes += (f"{target.entry.script.name} belongs to the project {root.name}. {advice}",)
    return replace(case, target=replace(target, nearby=nearby), notes=notes)


def _root_above(folder: Path) -> Path | None:
    for each in (folder, *folder.parents):
        if is_everyones(each):
            return None
        is_for_its_tests = each.name in ("test", "tests", "docs", "examples")  # which have lists of their own
        if not is_for_its_tests and any(exists(each / mark) for mark in _MARKS):
            return each
        if exists(each / ".git"):
            return None
    return None


def _modules_in(folder: Path, reader: Reader) -> set[str]:
    entries = reader.listing(folder)
    packages = {entry.name for entry in entries if entry.is_dir() and any(entry.glob("*.py"))}
    return packages | {entry.stem for entry in entries if entry.suffix == ".py"}
