"""Sorts a project's files into those that each cell copies, and large ones that are mounted."""

import hashlib
import itertools
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from matrix.errors import BadInput
from matrix.request import DEFAULT_OUT
from matrix.sizes import show_size
from matrix.targets.requirements import local_path
from matrix.targets.tree import COUNT_LIMIT, SIZE_LIMIT, Reader, exists, file_size

BUILD_FILES = ("setup.py", "setup.cfg", "pyproject.toml")
_MADE_BY_SETUPTOOLS = re.compile(r"lib|(lib|temp|bdist)\..+")
COMPILED = {".c", ".cc", ".cpp", ".cxx", ".cu", ".pyx", ".rs"}
_CODE = {".py", ".pyi", ".toml", ".cfg", ".ini", ".h", ".hpp", ".cuh", ".pxd", *COMPILED}
_MOST_CODE_FILES = 20_000
_DATA_SIZE, _DATA_COUNT = 20 * 10**6, 2000
"""The most bytes and files that are copied of everything other than code."""
_MOST_MOUNTED_FROM_A_FOLDER = 20


@dataclass
class Survey:
    copied: list[Path] = field(default_factory=list)
    """The files and folders that each cell gets a copy of."""
    mounted: list[Path] = field(default_factory=list)
    links_out: list[Path] = field(default_factory=list)
    """The links to something outside the project."""


@dataclass(frozen=True)
class _DataItem:
    """A file, or a folder with no code, which is copied whole or not at all."""

    path: Path
    entries: list[Path]
    size: int

    @property
    def share_of_the_room(self) -> float:
        return max(self.size / _DATA_SIZE, len(self.entries) / _DATA_COUNT)


def is_code(path: Path) -> bool:
    return path.suffix in _CODE


def survey(root: Path, reader: Reader) -> Survey:
    """Sorts a project's files.

    It reads none of them, and looks at only the first few thousand entries of a data set.
    """
    surveyor = _Surveyor(root, reader)
    surveyor.visit(root)
    surveyor.share_out_the_room()
    surveyor.mount_data_folders_whole()
    return surveyor.found


def local_stamps(requirements: Iterable[str]) -> list[str]:
    """Returns a stamp for the state of each local wheel or source folder that is required.

    The requirement itself reads the same after an edit.
    """
    stamps = []
    for path in filter(None, map(local_path, requirements)):
        if path.is_file():
            stamps.append(f"{path.stat().st_size} {path.stat().st_mtime_ns}")
        elif path.is_dir():
            files = [
                (str(file), file.stat().st_size, file.stat().st_mtime_ns)
                for file in source_files(path)
            ]
            stamps.append(hashlib.sha256(ascii(files).encode()).hexdigest())
    return stamps


def source_files(folder: Path) -> list[Path]:
    """Returns the files that a package is built from."""
    return sorted(path for path in survey(folder, Reader()).copied if path.is_file())


class _Surveyor:
    def __init__(self, root: Path, reader: Reader) -> None:
        self.found = Survey()
        self._root = root
        self._reader = reader
        self._data: list[_DataItem] = []
        self._code_size = 0

    def visit(self, folder: Path) -> None:
        self.found.copied.append(folder)
        for entry in self._listing(folder):
            if self._leads_out(entry):
                self.found.links_out.append(entry)
            elif entry.is_dir() and self._holds_code(entry):
                self.visit(entry)
            elif is_code(entry) and entry.is_file():
                self._take_code(entry)
            else:
                self._measure(entry)

    def share_out_the_room(self) -> None:
        """Copies data while it fits, the smallest first, and mounts the rest."""
        size_left, count_left = _DATA_SIZE, _DATA_COUNT
        for data in sorted(self._data, key=lambda data: data.share_of_the_room):
            if data.size > size_left or len(data.entries) > count_left:
                self.found.mounted.append(data.path)
                continue
            size_left -= data.size
            count_left -= len(data.entries)
            self.found.links_out += filter(self._leads_out, data.entries)
            self.found.copied += itertools.filterfalse(self._leads_out, data.entries)

    def mount_data_folders_whole(self) -> None:
        """Mounts a data set whole, where a script in it would have it mounted in many parts."""
        found = self.found
        parts_of = Counter(path.parent for path in found.mounted)
        for folder in sorted(parts_of.keys() - {self._root}, reverse=True):  # Inner ones first.
            code = [path for path in found.copied if is_code(path) and path.is_relative_to(folder)]
            if parts_of[folder] > max(_MOST_MOUNTED_FROM_A_FOLDER, len(code)):
                for paths in (found.copied, found.mounted, found.links_out):
                    paths[:] = [path for path in paths if not path.is_relative_to(folder)]
                found.mounted.append(folder)

    def _listing(self, folder: Path) -> list[Path]:
        if folder == self._root and self._reader.is_huge(folder):
            raise BadInput(
                f"{folder} has more than {COUNT_LIMIT} entries at its top. "
                "Move the data into a folder."
            )
        entries = self._reader.listing(folder)
        return [entry for entry in entries if not _is_left_over(entry, self._reader)]

    def _leads_out(self, path: Path) -> bool:
        return path.is_symlink() and not path.resolve().is_relative_to(self._root)

    def _holds_code(self, folder: Path) -> bool:
        is_installed = folder.name in ("node_modules", "site-packages")
        is_an_environment = is_installed or exists(folder / "conda-meta")
        if folder.name.startswith(".") or is_an_environment or self._reader.is_huge(folder):
            return False
        return any(map(is_code, itertools.islice(self._walk(folder), _DATA_COUNT)))

    def _take_code(self, file: Path) -> None:
        self.found.copied.append(file)
        self._code_size += file_size(file)
        if self._code_size > SIZE_LIMIT or len(self.found.copied) > _MOST_CODE_FILES:
            raise BadInput(
                f"{self._root} is past the limit of {show_size(SIZE_LIMIT)} or {_MOST_CODE_FILES} "
                "files of code, which are copied for every cell. Give the folder of one project."
            )

    def _measure(self, path: Path) -> None:
        entries = list(itertools.islice(self._walk(path), _DATA_COUNT + 1))
        self._data.append(_DataItem(path, entries, sum(map(file_size, entries))))

    def _walk(self, start: Path) -> Iterator[Path]:
        """Yields a path and everything in it, breadth first."""
        waiting = deque([start])
        yield start
        while waiting:
            path = waiting.popleft()
            if path.is_dir() and not self._leads_out(path):
                entries = self._listing(path)
                yield from entries
                waiting += entries


def _is_left_over(path: Path, reader: Reader) -> bool:
    """Whether a build or an earlier run left this behind, so that it must not be copied.

    A build would take its stale files for current ones, and a second run would see more than the
    first.
    """
    if path.name == "build":
        return _is_only_a_builds_folder(path, reader)
    if path.name == DEFAULT_OUT.parent.name:
        return _holds_only_our_reports(path)
    return path.suffix == ".egg-info" or _is_a_builds_output(path)


def _is_only_a_builds_folder(folder: Path, reader: Reader) -> bool:
    """Whether a folder holds a build's output, and none of the project's own scripts."""
    entries = reader.listing(folder)
    has_scripts = any(entry.suffix in (".py", ".sh") for entry in entries)
    return any(map(_is_a_builds_output, entries)) and not has_scripts


def _is_a_builds_output(path: Path) -> bool:
    """Whether it is a folder such as build/lib beside a setup.py, and not a package."""
    folder = path.parent
    if folder.name != "build" or not _MADE_BY_SETUPTOOLS.fullmatch(path.name) or not path.is_dir():
        return False
    is_a_package = exists(folder / "__init__.py") or exists(path / "__init__.py")
    return not is_a_package and any(exists(folder.parent / name) for name in BUILD_FILES)


def _holds_only_our_reports(folder: Path) -> bool:
    ours = folder / DEFAULT_OUT.name
    return exists(ours / ".lock") and all(exists(entry / ".lock") for entry in folder.iterdir())
