"""Where a run may write, and where it gets a private overlay instead.

Every run may write to its own copy, to the caches, and where the user has allowed it. None may
write to the project. The rest depends on whose run it is:

    a tool's    may make new files in the shared temporary folders, which go when it ends
    `run`'s     may use those folders freely, and elsewhere make new files and append to old ones
"""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path
from typing import Any, Container, Iterable

from ..mounts import MountTrials, Overlay, mount_points_below, overlay_on
from .file_calls import APPEND, CHANGE, CREATE, REMOVE, REPLACE

_SHARED_MEMORY = "/dev/shm"
_DEVICES = ("/dev", "/proc")
_CACHE, _TEMPORARY, _PROTECTED = "cache", "temporary", "protected"

_MOST_DIVERSIONS = 8
"""Each diversion costs one more start of the script."""


class WriteRules:
    def __init__(self, job: dict[str, Any], own_folders: Iterable[str]) -> None:
        """`own_folders` belong to this run alone."""
        writes = job["writes"]
        self.is_strict: bool = writes["is_strict"]
        self._open = [*own_folders, *writes["allowed"]]
        self._temporary = [*writes["temporary"], _SHARED_MEMORY]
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
        """Tells whether the run may do that to the path, which has its links resolved."""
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
        """Tells whether a permitted write stays on the real disk. Writes to caches do not count."""
        if self.is_strict or is_within(path, self._open):
            return False
        return self._zone_of(path) in (None, _TEMPORARY)

    def may_collide(self, path: str) -> bool:
        """Tells whether it is a temporary file that another worker's run may write or remove."""
        if is_within(path, [*self._open, _SHARED_MEMORY]):
            return False
        if _parent(path) in self._temporary:
            return True
        return self.is_strict and self._zone_of(path) == _TEMPORARY

    def for_landlock(self, *, is_watched: bool) -> list[str]:
        """Returns the folders that Landlock is to leave writable.

        It knows only whole folders. So unless the worker answers each call, those that hold the
        project stay read-only.
        """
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
            return True  # it is not removed afterwards, or the cache would go with it
        # The script's own folder may be /tmp, whose zone is then the protected one.
        if zone == _TEMPORARY or _parent(path) in self._temporary:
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
        """Returns the zone of the nearest folder above the path that has one."""
        for folder in _path_and_parents(path):
            if folder in self._zones:
                return self._zones[folder]
        return None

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


class Diversions:
    """The folders where one script may not write, and gets a private overlay instead.

    The script sees its own writes there, and they go with its copy. A folder is diverted only once
    the script has tried to write to it, so most scripts run with no mount at all. The list is kept,
    so that a tool's later runs need no second start.
    """

    def __init__(self, trials: MountTrials) -> None:
        self.folders: list[str] = []
        self._trials = trials
        self._count = 0

    def add_for(self, path: str, projects: list[str]) -> bool:
        """Diverts a folder that holds the path, and tells whether that was possible.

        A project is diverted whole, since a script may write all over it.
        """
        holders = [project for project in projects if is_within(path, [project])]
        project = min(holders, key=len, default=None)
        candidates = [project, os.path.dirname(path), path]  # noqa: PTH120
        return any(self.add(folder) for folder in candidates if folder)

    def add(self, folder: str) -> bool:
        is_worth_trying = folder != "/" and Path(folder).is_dir() and self._count < _MOST_DIVERSIONS
        if not (is_worth_trying and self._trials.can_overlay(folder)):
            return False
        if mount_points_below(folder):  # an overlay would hide what is mounted there
            return False
        self._count += 1
        self.folders = [each for each in self.folders if not is_within(each, [folder])]
        if not is_within(folder, self.folders):
            self.folders.append(folder)
        return True

    def overlays(self, job: dict[str, Any], writable: list[str]) -> list[Overlay]:
        """Returns an overlay for each folder. The `writable` paths within them stay real."""
        overlays = []
        for number, folder in enumerate(self.folders):
            upper = _upper_layer(job, number)
            overlay = overlay_on(folder, upper, upper.with_name(f"{upper.name}-work"))
            shutil.copymode(folder, upper)
            upper.chmod(upper.stat().st_mode | 0o700)
            inside = [path for path in writable if path.startswith(f"{folder}/")]
            spared = [path for path in inside if Path(path).exists()]
            overlays.append(overlay._replace(place=folder, spared=sorted(spared)))
        return overlays

    def has_written(self, job: dict[str, Any], path: str) -> bool:
        """Whether the run has left a file of its own at that real path."""
        for number, folder in enumerate(self.folders):
            if is_within(path, [folder]):
                in_upper_layer = f"{_upper_layer(job, number)}{path[len(folder) :]}"
                return os.path.exists(in_upper_layer)  # noqa: PTH110
        return False


def is_within(path: str, folders: Container[str]) -> bool:
    """Tells whether the path is one of the folders, or lies below one."""
    return any(each in folders for each in _path_and_parents(path))


def is_bytecode(path: str) -> bool:
    """Tells whether it is in __pycache__.

    Python goes on alike whether or not it can write there.
    """
    return "/__pycache__/" in f"{path}/"


def would_fail(action: str, path: str) -> bool:
    """Tells whether the write fails for lack of a folder or of rights."""
    if os.path.lexists(path) and action == CREATE:
        return False
    if os.path.lexists(path) and action not in (REMOVE, REPLACE):
        return not os.access(path, os.W_OK)
    return not os.access(_parent(path), os.W_OK)


def _path_and_parents(path: str) -> Iterable[str]:
    while path:
        yield path
        path = path.rpartition("/")[0]
    yield "/"


def _parent(path: str) -> str:
    return path.rpartition("/")[0] or "/"


def _fails_anyway(action: str, path: str) -> bool:
    """Tells whether the kernel refuses the call itself, so that the script gets its usual error."""
    if not os.path.lexists(path):
        return action in (CHANGE, REMOVE) or not os.access(_parent(path), os.W_OK)
    if action == CREATE:
        return True
    is_ours_to_change = os.lstat(path).st_uid == os.geteuid()
    return not (is_ours_to_change or os.access(path, os.W_OK) or os.access(_parent(path), os.W_OK))


def _upper_layer(job: dict[str, Any], number: int) -> Path:
    return Path(job["scratch"], f"diverted-{number}")
