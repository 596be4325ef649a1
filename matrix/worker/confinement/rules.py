"""Where a run may write.

Every run may write to its own copy, to the caches, and where the user has allowed it. None may
write to the project. The rest depends on whose run it is:

    a tool's    may make new files in the shared temporary folders, which go when it ends
    `run`'s     may use those folders freely, and elsewhere make new files and append to old ones
"""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Any, Container, Iterable

from .file_calls import APPEND, CHANGE, CREATE, REMOVE, REPLACE

SHARED_MEMORY = "/dev/shm"
_DEVICES = ("/dev", "/proc")
_CACHE, _TEMPORARY, _PROTECTED = "cache", "temporary", "protected"


class WriteRules:
    def __init__(self, job: dict[str, Any], own_folders: Iterable[str]) -> None:
        """`own_folders` belong to this run alone."""
        writes = job["writes"]
        self.is_strict: bool = writes["is_strict"]
        self._open = [*own_folders, *writes["allowed"]]
        self._temporary = [*writes["temporary"], SHARED_MEMORY]
        self._protected = writes["protected"]
        self._caches = [*writes["caches"], *_DEVICES]
        self._our_cache = writes["our_cache"]
        self._compiled = [self._our_cache, job["worker"], os.path.realpath(sys.prefix)]
        """Python may save bytecode there, and nothing else."""
        self._zones = {
            **dict.fromkeys(self._caches, _CACHE),
            **dict.fromkeys(self._temporary, _TEMPORARY),
            **dict.fromkeys([*self._protected, *self._compiled], _PROTECTED),
        }
        self._ledger = Path(writes["ledger"])
        """Lists what the runs of this command have made, in any worker."""
        self._made: set[str] = set()
        self.temporary_files: set[str] = set()
        """What this run has made in the shared temporary folders, and is to lose at its end."""

    def permits(self, action: str, path: str) -> bool:
        """`path` is a real one."""
        if is_within(path, self._open) or _fails_anyway(action, path):
            return True
        if self._holds_the_project(path):
            return False
        zone = self._zone_of(path)
        if is_bytecode(path):
            return zone == _CACHE or is_within(path, [*self._compiled, *self.temporary_files])
        if zone == _CACHE or is_within(path, self.temporary_files):
            return True
        if os.path.lexists(path):
            return self._permits_old(action, path, zone)
        return self._permits_new(path, zone)

    def outlasts_the_run(self, path: str) -> bool:
        """Of a permitted write, other than one to a cache."""
        return (
            not self.is_strict
            and not is_within(path, self._open)
            and self._zone_of(path) in (None, _TEMPORARY)
        )

    def may_collide(self, path: str) -> bool:
        """Whether it is a temporary file that a run in another worker may write, or remove, meanwhile."""
        if is_within(path, [*self._open, SHARED_MEMORY]):
            return False
        return _parent(path) in self._temporary or (
            self.is_strict and self._zone_of(path) == _TEMPORARY
        )

    def for_landlock(self, *, is_watched: bool) -> list[str]:
        """Landlock knows only whole folders. With no worker to answer, those that hold the project stay shut."""
        if is_watched:
            return [*self._open, *self._caches, *self._temporary, *self._compiled]
        shared = [*self._caches, self._our_cache]
        if not self.is_strict:
            shared += self._temporary
        return [*self._open, *(folder for folder in shared if not self._holds_the_project(folder))]

    def _permits_new(self, path: str, zone: str | None) -> bool:
        if not self.is_strict and zone != _PROTECTED:
            self._note_made(path)
            return True
        if zone == _TEMPORARY and any(is_within(cache, [path]) for cache in self._caches):
            return True  # and it stays, or the cache would go with it
        if (
            zone == _TEMPORARY or _parent(path) in self._temporary
        ):  # the script's own folder may be /tmp
            self.temporary_files.add(path)
            return True
        return False

    def _permits_old(self, action: str, path: str, zone: str | None) -> bool:
        if zone == _PROTECTED:
            return False
        if self.is_strict:  # `run --explain` repeats a run whose temporary files are still there
            return zone == _TEMPORARY and self._was_made_by_this_command(path)
        return zone == _TEMPORARY or action == APPEND or self._was_made_by_this_command(path)

    def _holds_the_project(self, path: str) -> bool:
        return any(is_within(folder, [path]) for folder in self._protected)

    def _zone_of(self, path: str) -> str | None:
        """That of the nearest folder above it that has one."""
        return next((self._zones[each] for each in _upward(path) if each in self._zones), None)

    def _was_made_by_this_command(self, path: str) -> bool:
        if not is_within(path, self._made):
            self._made.update(os.fsdecode(self._ledger.read_bytes()).split("\0")[:-1])
        return is_within(path, self._made)

    def _note_made(self, path: str) -> None:
        if is_within(path, self._made):
            return
        self._made.add(path)
        with self._ledger.open("ab") as ledger:
            ledger.write(os.fsencode(path) + b"\0")


def is_within(path: str, folders: Container[str]) -> bool:
    """Whether it is one of them, or lies below one."""
    return any(each in folders for each in _upward(path))


def is_bytecode(path: str) -> bool:
    """Python goes on alike whether or not it can save that."""
    return "/__pycache__/" in f"{path}/"


def _upward(path: str) -> Iterable[str]:
    while path:
        yield path
        path = path.rpartition("/")[0]
    yield "/"


def _parent(path: str) -> str:
    return path.rpartition("/")[0] or "/"


def _fails_anyway(action: str, path: str) -> bool:
    """The script then gets the kernel's own error, as it would without us."""
    if not os.path.lexists(path):
        return action in (CHANGE, REMOVE) or not os.access(_parent(path), os.W_OK)
    if action == CREATE:
        return True
    is_ours_to_change = os.lstat(path).st_uid == os.geteuid()
    return not (is_ours_to_change or os.access(path, os.W_OK) or os.access(_parent(path), os.W_OK))


def would_fail(action: str, path: str) -> bool:
    """For lack of a folder or of rights."""
    if os.path.lexists(path) and action == CREATE:
        return False
    if os.path.lexists(path) and action not in (REMOVE, REPLACE):
        return not os.access(path, os.W_OK)
    return not os.access(_parent(path), os.W_OK)
