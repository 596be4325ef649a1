"""A tree of files as a value, and the reader that fills it from the user's files."""

import contextlib
import hashlib
import itertools
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from matrix.errors import BadInput
from matrix.sizes import show_size

SIZE_LIMIT, COUNT_LIMIT = 256 * 10**6, 5000


@dataclass(frozen=True)
class File:
    data: bytes = field(repr=False)
    mode: int = 0o644
    modified: int | None = None
    """The modification time in nanoseconds. None for a file that was never on a disk."""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


class Outline(NamedTuple):
    """All that is known of something that was not copied."""

    is_folder: bool = False
    size: int = 1
    modified: int = 10**18
    """The modification time in nanoseconds."""


@dataclass(frozen=True)
class Tree:
    """Files and folders, at the absolute paths that the user's own command would see."""

    files: Mapping[Path, File] = field(default_factory=dict)
    folders: Mapping[Path, int | None] = field(default_factory=dict)
    """Each folder's modification time. A folder that holds a file need not be listed."""
    left_out: Mapping[Path, Outline] = field(default_factory=dict)
    """What exists and was not copied."""
    mounted: Mapping[Path, Outline] = field(default_factory=dict)
    """What is too large to copy. A cell reads the real thing, and cannot change it."""

    def __or__(self, other: "Tree") -> "Tree":
        """Merges two trees. Where both have a file, the other's wins."""
        files = {**self.files, **other.files}
        folders = {**self.folders, **other.folders}
        left_out = {**self.left_out, **other.left_out}
        mounted = {
            path: outline
            for path, outline in {**self.mounted, **other.mounted}.items()
            if path not in files
        }
        present = Tree(files, folders, left_out, mounted).paths if left_out else frozenset()
        absent = {path: outline for path, outline in left_out.items() if path not in present}
        return Tree(files, folders, absent, mounted)

    def without(self, paths: Collection[Path]) -> "Tree":
        if not paths:
            return self
        files = {path: file for path, file in self.files.items() if path not in paths}
        mounted = {path: outline for path, outline in self.mounted.items() if path not in paths}
        return Tree(files, self.folders, self.left_out, mounted)

    @cached_property
    def paths(self) -> frozenset[Path]:
        """Every file and folder that a copy really has."""
        entries = (*self.files, *self.left_out, *self.mounted)
        folders = {*self.folders, *(path.parent for path in entries)}
        above = {parent for folder in folders for parent in folder.parents}
        return frozenset({*self.files, *self.mounted, *folders, *above})


class Reader:
    """Reads the user's files and folders, each of them only once."""

    def __init__(self) -> None:
        self._files: dict[Path, File] = {}
        self._listings: dict[Path, list[Path]] = {}
        self._huge: set[Path] = set()

    def file(self, path: Path) -> File:
        """Reads a file. Raises OSError."""
        if path not in self._files:
            facts = path.stat()
            mode = facts.st_mode & 0o777 | 0o600
            self._files[path] = File(path.read_bytes(), mode, facts.st_mtime_ns)
        return self._files[path]

    def listing(self, folder: Path) -> list[Path]:
        """Returns the entries that are worth copying. It stops just past `COUNT_LIMIT` of them."""
        if folder not in self._listings:
            entries = []
            with contextlib.suppress(OSError), os.scandir(folder) as scan:
                entries = [Path(entry.path) for entry in itertools.islice(scan, COUNT_LIMIT + 1)]
            if len(entries) > COUNT_LIMIT:
                self._huge.add(folder)
            self._listings[folder] = sorted(filter(is_worth_copying, entries))
        return self._listings[folder]

    def is_huge(self, folder: Path) -> bool:
        """Whether its listing is cut short."""
        self.listing(folder)
        return folder in self._huge

    def tree(self, paths: Iterable[Path]) -> Tree:
        """Returns a tree of these files, and of these folders without their contents."""
        files = {}
        folders = {}
        for path in paths:
            # A file that has just gone is missing, as it would be for the plain command.
            with contextlib.suppress(OSError):
                if path.is_dir():
                    folders[path] = path.stat().st_mtime_ns
                else:
                    files[path] = self.file(path)
        return Tree(files, folders)

    def whole(self, paths: Iterable[Path]) -> Tree:
        """Returns a tree of these paths and all that is in them, except hidden folders.

        A path that goes past the limits is refused before it is read.
        """
        budget = _CopyBudget()
        found = []
        for path in paths:
            entries = budget.take(self.walk(path))
            if entries is None:
                raise BadInput(
                    f"{path} takes the case past the limit of {show_size(SIZE_LIMIT)} or "
                    f"{COUNT_LIMIT} files, which are copied for every cell. "
                    "Use a small sample of the data."
                )
            found += entries
        return self.tree(found)

    def whole_if_they_fit(self, paths: Iterable[Path]) -> Tree:
        """Like `whole`, but skips each path that would go past the limits."""
        budget = _CopyBudget()
        found = []
        for path in paths:
            found += budget.take(self.walk(path)) or []
        return self.tree(found)

    def walk(self, path: Path) -> Iterator[Path]:
        if not path.is_dir() and not path.is_file():
            return
        yield path
        for entry in self.listing(path):
            if not is_hidden_folder(entry):
                yield from self.walk(entry)


class _CopyBudget:
    """How many more bytes and files may be copied."""

    def __init__(self) -> None:
        self._size = SIZE_LIMIT
        self._count = COUNT_LIMIT

    def take(self, entries: Iterable[Path]) -> list[Path] | None:
        """Returns all the entries, or None if they do not fit."""
        taken = list(itertools.islice(entries, self._count + 1))
        size = sum(map(file_size, taken))
        if len(taken) > self._count or size > self._size:
            return None
        self._count -= len(taken)
        self._size -= size
        return taken


def outlines(paths: Iterable[Path]) -> dict[Path, Outline]:
    found = {}
    for path in paths:
        with contextlib.suppress(OSError):
            facts = path.stat()
            whole_seconds = int(facts.st_mtime) * 10**9  # Every file system can keep these.
            found[path] = Outline(path.is_dir(), facts.st_size, max(whole_seconds, 10**9))
    return found


def is_too_large(path: Path) -> bool:
    """Whether a path is past the limits on what --include copies."""
    return _CopyBudget().take(Reader().walk(path)) is None


def file_size(path: Path) -> int:
    """Returns 0 for a folder, and for a file that has gone."""
    try:
        return path.stat().st_size if path.is_file() else 0
    except OSError:
        return 0


def normalised(path: Path) -> Path:
    """Collapses each `..` without following links."""
    return Path(os.path.normpath(path))


def exists(path: Path) -> bool:
    """Like Path.exists, but also answers for a name that is too long or in a closed folder."""
    return "\0" not in str(path) and os.access(path, os.F_OK)


def is_hidden_folder(path: Path) -> bool:
    return path.name.startswith(".") and path.is_dir()


def is_worth_copying(path: Path) -> bool:
    if not os.access(path, os.R_OK) or path.name in ("__pycache__", ".git"):
        return False
    if not path.is_dir():
        return path.is_file()
    is_loop = path.is_symlink() and path.parent.resolve().is_relative_to(path.resolve())
    marks = ("pyvenv.cfg", "CACHEDIR.TAG", ".lock")  # These mark a venv, a cache and our output.
    return not is_loop and not any(exists(path / mark) for mark in marks)
