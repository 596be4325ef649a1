"""A tree of files as a value."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple


@dataclass(frozen=True)
class File:
    data: bytes = field(repr=False)
    mode: int = 0o644
    modified: int | None = None
    """In nanoseconds. None for a file that was never on a disk."""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


class Outline(NamedTuple):
    """All that is known of something that was not copied."""

    is_folder: bool = False
    size: int = 1
    modified: int = 10**18
    """In nanoseconds."""


@dataclass(frozen=True)
class Tree:
    """Its paths are the absolute ones that the user's own command would see."""

    files: Mapping[Path, File] = field(default_factory=dict)
    folders: Mapping[Path, int | None] = field(default_factory=dict)
    """With their modification times. One that holds a file need not be listed."""
    left_out: Mapping[Path, Outline] = field(default_factory=dict)
    """What is there and was not copied."""
    mounted: Mapping[Path, Outline] = field(default_factory=dict)
    """What is too large to copy. A cell reads the real thing, and cannot change it."""

    def __or__(self, other: "Tree") -> "Tree":
        """Where both have a file, the other's counts."""
        files = {**self.files, **other.files}
        folders = {**self.folders, **other.folders}
        left_out = {**self.left_out, **other.left_out}
        mounted = {path: outline for path, outline in {**self.mounted, **other.mounted}.items() if path not in files}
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
        folders = {*self.folders, *(path.parent for path in (*self.files, *self.left_out, *self.mounted))}
        above = {parent for folder in folders for parent in folder.parents}
        return frozenset({*self.files, *self.mounted, *folders, *above})
