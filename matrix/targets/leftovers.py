"""Recognises what earlier builds and runs have left in a working tree."""

import re
from pathlib import Path

from matrix.request import DEFAULT_OUT
from matrix.targets.reader import Reader, exists

BUILD_FILES = ("setup.py", "setup.cfg", "pyproject.toml")
_MADE_BY_SETUPTOOLS = re.compile(r"lib|(lib|temp|bdist)\..+")


def is_left_over(path: Path, reader: Reader) -> bool:
    """A build would take its stale files for current ones, and a second run would see more than the first."""
    if path.name == "build":
        return _is_only_a_builds_folder(path, reader)
    if path.name == DEFAULT_OUT.parent.name:
        return _holds_only_our_reports(path)
    return path.suffix == ".egg-info" or _is_a_builds_output(path)


def _is_only_a_builds_folder(folder: Path, reader: Reader) -> bool:
    """A project may keep scripts of its own there."""
    entries = reader.listing(folder)
    has_scripts = any(entry.suffix in (".py", ".sh") for entry in entries)
    return any(map(_is_a_builds_output, entries)) and not has_scripts


def _is_a_builds_output(path: Path) -> bool:
    """As build/lib is, beside a setup.py. A package may have the same names."""
    folder = path.parent
    if folder.name != "build" or not _MADE_BY_SETUPTOOLS.fullmatch(path.name) or not path.is_dir():
        return False
    is_a_package = exists(folder / "__init__.py") or exists(path / "__init__.py")
    return not is_a_package and any(exists(folder.parent / name) for name in BUILD_FILES)


def _holds_only_our_reports(folder: Path) -> bool:
    ours = folder / DEFAULT_OUT.name
    return exists(ours / ".lock") and all(exists(entry / ".lock") for entry in folder.iterdir())
