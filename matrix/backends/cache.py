"""The environments that are kept between runs, within a budget of disk space.

An entry is a folder. A shared lock marks it as in use. Whatever adds or removes entries holds the
one `changes` lock, so two builds never count the same free space.
"""

import contextlib
import csv
import json
import os
import re
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from matrix import cancellation
from matrix.backends.interface import Say
from matrix.errors import MachineFault
from matrix.files import Lock, write_atomically
from matrix.sizes import GB, show_size

_OURS = "made-by-torchmatrix"
_READY = "ready.json"
_LARGEST_DEFAULT_BUDGET = 50 * GB
_WAIT_FOR_OTHERS_SECONDS = 30
_DISK_IS_FULL = re.compile(r"(?i)no space left|quota exceeded|disk filled up")

Facts = dict[str, Any]


class Images(Protocol):
    """Measures and removes the images that some entries stand for."""

    def size(self, facts: Facts) -> int: ...

    def remove(self, facts: Facts) -> bool: ...


@dataclass(frozen=True)
class CacheEntry:
    folder: Path

    @property
    def key(self) -> str:
        return self.folder.name

    def facts(self) -> Facts | None:
        """Returns what its builder noted, or None if it is unfinished or the note damaged."""
        try:
            return dict(json.loads((self.folder / _READY).read_text()))
        except (OSError, ValueError, TypeError):
            return None

    def last_used(self) -> float:
        with contextlib.suppress(OSError):
            return (self.folder / _READY).stat().st_mtime
        return 0

    def discard(self) -> None:
        (self.folder / _READY).unlink(missing_ok=True)


@dataclass(frozen=True)
class Disk:
    """The disk that a new entry goes to. An engine's images may even be on another machine."""

    name: str
    free_space: Callable[[], int]
    holds_images: bool = False


class Cache:
    def __init__(self, root: Path, budget: int | None, images: Images) -> None:
        self.root = root
        self.installer = root / "installer"
        self.pythons = root / "fetched-pythons"
        self.projects = root / "built-projects"
        self.samples = root / "survey-samples"
        self._scratch = root / "scratch"
        self._entries = root / "environments"
        self._budget = budget
        self._images = images
        self._own_disk = Disk("the cache's disk", self.free_space)
        self._held_here: Counter[str] = Counter()

    def entry(self, key: str) -> CacheEntry:
        return CacheEntry(self._entries / key)

    def entries(self) -> list[CacheEntry]:
        """Returns the entries, the least recently used first."""
        entries = [CacheEntry(mark.parent) for mark in self._entries.glob(f"*/{_OURS}")]
        return sorted(entries, key=CacheEntry.last_used)

    def size(self) -> int:
        entries = self.entries()
        folders = [self.installer, self.pythons, self.projects]
        folders += [entry.folder for entry in entries]
        return disk_usage(folders) + sum(map(self.image_size, entries))

    def image_size(self, entry: CacheEntry) -> int:
        facts = entry.facts() or {}
        return self._images.size(facts) if "image" in facts else 0

    def free_space(self) -> int:
        nearest = next(path for path in (self.root, *self.root.parents) if path.exists())
        return shutil.disk_usage(nearest).free

    def budget(self, size: int, disk: Disk | None = None) -> int:
        """Returns the user's budget, or else 80% of what an empty cache would leave free."""
        if self._budget is not None:
            return self._budget
        free = (disk or self._own_disk).free_space()
        return min(int(0.8 * (free + size)), _LARGEST_DEFAULT_BUDGET)

    def is_in_use(self, entry: CacheEntry) -> bool:
        with self._lock(entry.key) as lock:
            return not lock.try_take()

    @contextlib.contextmanager
    def lease(
        self,
        key: str,
        size: int,
        build: Callable[[Path], Facts],
        is_sound: Callable[[Facts], bool],
        say: Say,
        disk: Disk | None = None,
        check: Callable[[], None] = lambda: None,
    ) -> Iterator[CacheEntry]:
        """Yields the entry, built first if need be. It is not evicted meanwhile.

        `size` is the room that a build needs, by default on our own disk. `check` is called before
        anything is evicted for it, and raises if the build is bound to fail.
        """
        entry = self.entry(key)
        disk = disk or self._own_disk

        def is_ready() -> bool:
            facts = entry.facts()
            return facts is not None and is_sound(facts)

        with contextlib.ExitStack() as held:
            held.enter_context(self._lock(key)).take(shared=True)
            if not is_ready():
                held.close()
                with self._lock("changes") as changes:
                    if not changes.try_take():
                        say("waiting for another download")
                        changes.take()
                    lock = held.enter_context(self._lock(key))
                    if not is_ready():
                        self._clear(entry, lock)
                        self._make_room(size, disk, say, check)
                        self._build(entry, build)
                    lock.take(shared=True)
                    self._held_here[key] += 1
                self._shrink_to_budget(disk, say)
            else:
                self._held_here[key] += 1
            try:
                with contextlib.suppress(OSError):
                    os.utime(entry.folder / _READY)
                yield entry
            finally:
                held.close()
                self._held_here[key] -= 1

    @contextlib.contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        """Yields a folder for one command's large files. The temporary folder may be in memory."""
        self._remove_abandoned_scratch()
        with self._lock("scratch") as lock:
            lock.take(shared=True)
            self._scratch.mkdir(exist_ok=True)
            scratch = tempfile.TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True)
            with scratch as folder:
                yield Path(folder)

    def _remove_abandoned_scratch(self) -> None:
        with self._lock("scratch") as lock:
            if lock.try_take():
                shutil.rmtree(self._scratch, ignore_errors=True)

    def prune(self, size: int, say: Say) -> None:
        """Evicts the entries that are not in use, until the cache is no larger than `size`."""
        with self._lock("changes") as changes:
            changes.take()
            self._remove_leftovers()
            self._shrink_to(size, say)
            if size == 0 and not self.entries():
                for folder in (self.installer, self.pythons, self.projects):
                    shutil.rmtree(folder, ignore_errors=True)

    def _lock(self, name: str) -> Lock:
        return Lock(self.root / "locks" / f"{name}.lock")

    def _clear(self, entry: CacheEntry, lock: Lock) -> None:
        """Takes the entry's lock, and removes what is left of it."""
        deadline = time.monotonic() + _WAIT_FOR_OTHERS_SECONDS
        while not lock.try_take():
            if not self._held_here[entry.key] and time.monotonic() > deadline:
                raise MachineFault(
                    f"{entry.key} is damaged, and in use by another run. Run again after that."
                )
            cancellation.sleep()
        self._remove(entry, distrust=True)
        self._remove_leftovers()

    def _build(self, entry: CacheEntry, build: Callable[[Path], Facts]) -> None:
        entry.folder.mkdir(parents=True, exist_ok=True)
        (entry.folder / _OURS).touch()
        try:
            write_atomically(entry.folder / _READY, json.dumps(build(entry.folder)))
        except BaseException:
            self._remove(entry)
            raise

    def _shrink_to_budget(self, disk: Disk, say: Say) -> None:
        """Evicts entries after a build, whose estimate may have been too low.

        Measuring is slow, so it is done without the lock that the next build waits for.
        """
        size = self.size()
        budget = self.budget(size, disk)
        if size > budget:
            with self._lock("changes") as changes:
                if changes.try_take():  # else its holder makes the room
                    self._shrink_to(budget, say)

    def _make_room(self, needed: int, disk: Disk, say: Say, check: Callable[[], None]) -> None:
        """Evicts entries until both the budget and the disk have that room.

        Evicting an entry frees only the disk that it is on.
        """
        size = self.size()
        budget = self.budget(size, disk)
        images = sum(map(self.image_size, self.entries()))
        evictable = images if disk.holds_images else size - images
        room = min(budget, disk.free_space() + evictable)
        refusal = (
            "Too little room, so nothing was downloaded. "
            f"It needs about {show_size(needed)}, "
            f"and the budget and {disk.name} allow {show_size(room)}"
        )
        advice = (
            f"Raise cache_budget (TORCHMATRIX_CACHE_BUDGET), free some space on {disk.name}, "
            "move the cache with TORCHMATRIX_CACHE, or take the smaller wheels with --cuda cpu."
        )
        if needed > room:
            raise MachineFault(f"{refusal}. {advice}")
        if size + needed <= budget and needed <= disk.free_space():
            return
        try:
            check()
        except (MachineFault, OSError) as problem:
            if not _DISK_IS_FULL.search(str(problem)):  # which is what evicting mends
                raise

        def evict() -> bool:
            fits_budget = size <= budget - needed or self._shrink_to(budget - needed, say)
            return fits_budget and self._free_on(disk, needed, say)

        while not evict():
            if self._wait_for_an_entry(say):
                continue
            if evict():  # an entry came free just before we looked
                return
            in_use = show_size(self.size())
            raise MachineFault(
                f"{refusal}, of which {in_use} is in use and cannot be evicted. {advice}"
            )

    def _wait_for_an_entry(self, say: Say) -> bool:
        """Waits for an entry that is in use to come free, and tells whether one did."""
        busy = [entry for entry in self.entries() if self.is_in_use(entry)]
        if not busy:
            return False
        say("waiting for room in the cache")
        deadline = time.monotonic() + _WAIT_FOR_OTHERS_SECONDS
        while all(map(self.is_in_use, busy)):
            if any(self._held_here[entry.key] for entry in busy):  # ours come free by themselves
                deadline = time.monotonic() + _WAIT_FOR_OTHERS_SECONDS
            if time.monotonic() > deadline:
                return False
            cancellation.sleep()
        return True

    def _free_on(self, disk: Disk, needed: int, say: Say) -> bool:
        for entry in self.entries():
            if disk.free_space() >= needed:
                return True
            is_image = "image" in (entry.facts() or {})
            if is_image == disk.holds_images and self._evict(entry):
                say(f"evicted {entry.key}")
        return disk.free_space() >= needed

    def _shrink_to(self, target: int, say: Say) -> bool:
        size = self.size()
        for entry in self.entries():
            if size > target and self._evict(entry):
                say(f"evicted {entry.key}")
                size = self.size()
        return size <= target

    def _remove_leftovers(self) -> None:
        for entry in self.entries():
            if entry.facts() is None:
                self._evict(entry, distrust=True)
        _sweep_installer_cache(self.installer)
        self._remove_abandoned_scratch()

    def _evict(self, entry: CacheEntry, *, distrust: bool = False) -> bool:
        with self._lock(entry.key) as lock:
            return lock.try_take() and self._remove(entry, distrust=distrust)

    def _remove(self, entry: CacheEntry, *, distrust: bool = False) -> bool:
        facts = entry.facts() or {}
        if "image" in facts and not self._images.remove(facts):
            return False
        entry.discard()
        if distrust:
            _sweep_installer_cache(self.installer, entry.folder / "venv")
        # The mark goes last, so that a removal that is cut short is finished later.
        shutil.rmtree(entry.folder / "venv", ignore_errors=True)
        shutil.rmtree(entry.folder, ignore_errors=True)
        _sweep_installer_cache(self.installer)
        return True


def disk_usage(folders: Iterable[Path]) -> int:
    """Returns the bytes that the folders take. A file counts once, however many links it has."""
    sizes: dict[int, int] = {}
    pending = [str(folder) for folder in folders]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                if entry.inode() not in sizes:
                    sizes[entry.inode()] = entry.stat(follow_symlinks=False).st_blocks * 512
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
    return sum(sizes.values())


def installed_files(venv: Path) -> dict[str, int]:
    """Returns the size that each installed file should have, by its path in the venv."""
    files = {}
    for record in venv.glob("lib/*/site-packages/*.dist-info/RECORD"):
        site = record.parent.parent.relative_to(venv)
        for name, *_ in csv.reader(record.read_text().splitlines()):
            with contextlib.suppress(OSError):
                if not name.endswith(".pyc"):
                    files[f"{site}/{name}"] = (venv / site / name).stat().st_size
    return files


def _sweep_installer_cache(cache: Path, distrusted: Path | None = None) -> None:
    """Drops cut-off downloads, and the unpacked wheels that no environment links to.

    `uv cache clean` goes by package name, and so would drop every torch at once.
    With `distrusted`, also drops those that this venv links to, since they share its damage.
    """
    suspect = set()
    if distrusted:
        suspect = {file.stat().st_ino for file in distrusted.glob("lib/*/*/*.dist-info/WHEEL")}
    for leftover in [*cache.glob(".tmp*"), *cache.glob("builds-v*")]:
        shutil.rmtree(leftover, ignore_errors=True)
    for wheel in cache.glob("archive-v*/*"):
        markers = [marker.stat() for marker in wheel.glob("*.dist-info/WHEEL")]
        if not any(marker.st_nlink > 1 and marker.st_ino not in suspect for marker in markers):
            # Renamed first, so that uv never finds half a wheel.
            shutil.rmtree(wheel.rename(cache / f".tmp-{wheel.name}"), ignore_errors=True)
    # From 0.14, uv keeps one more link to each file, so that wheels can share equal files.
    # It would link a damaged one into the next download.
    for file in cache.glob("files-v*/*/*"):
        if suspect or file.stat().st_nlink == 1:
            file.unlink()
    # For a wheel from a local folder, uv trusts its pointer to the unpacked copy without looking.
    links = [path for path in cache.glob("wheels-v*/**/*") if path.is_symlink()]
    for link in [link for link in links if not link.exists()]:
        pointers = [path for path in link.parent.iterdir() if path.name.startswith(f"{link.name}.")]
        for path in (*pointers, link):
            path.unlink()
