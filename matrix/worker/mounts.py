"""Gives a cell mounts of its own, so that it sees data that is too large to copy.

In a container, the engine has mounted it read-only. Anywhere else, the cell's process gets a mount
namespace of its own, with the user's folder as the lower layer of an overlay. What the cell writes
there lands in its copy. That takes root, or user namespaces and Linux 5.11.
"""

from __future__ import annotations

import contextlib
import os
import re
import stat
import tempfile
from pathlib import Path
from typing import Any, Iterable, NamedTuple, Sequence

from .processes import LIBC, checked, close, works_in_a_child
from .staging import remove_folder

_CLONE_NEWNS = 0x20000
_CLONE_NEWUSER = 0x10000000
_MS_BIND = 0x1000
_MS_REC = 0x4000
_MS_PRIVATE = 0x40000


class Overlay(NamedTuple):
    """Shows the folder `lower` at `place`. What is written there goes to `upper`."""

    lower: str
    upper: str
    work: str
    place: str
    spared: Sequence[str] = ()
    """Paths below `place` that stay as they are."""


def overlay_on(lower: str, upper: Path, work: Path) -> Overlay:
    """Makes the folders of an overlay that is mounted on its own upper layer."""
    for folder in (upper, work):
        folder.mkdir(parents=True, exist_ok=True)
    return Overlay(lower, str(upper), str(work), str(upper))


def mount(overlays: Sequence[Sequence[Any]]) -> None:
    """Mounts the overlays for this process and its children. It must have no threads yet."""
    if not overlays:
        return
    user, group = os.getuid(), os.getgid()
    attributes = ""
    if LIBC.unshare(_CLONE_NEWNS) != 0:
        checked(LIBC.unshare(_CLONE_NEWNS | _CLONE_NEWUSER))
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
        attributes = ",userxattr"
    checked(LIBC.mount(b"none", b"/", None, _MS_PRIVATE | _MS_REC, None))
    for overlay in overlays:
        _mount_overlay(Overlay(*overlay), attributes)


class MountTrials:
    """Finds out by trial where an overlay works.

    Many machines forbid namespaces, and some file systems cannot be layers.
    """

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._answers: dict[str, bool] = {}

    def can_overlay(self, folder: str) -> bool:
        if folder not in self._answers:
            trial = Path(tempfile.mkdtemp(dir=self._scratch))
            self._answers[folder] = works_in_a_child(lambda: _try_overlay(folder, trial))
            remove_folder(trial)
        return self._answers[folder]


def mount_points_below(folder: str) -> list[str]:
    points = []
    for line in Path("/proc/self/mountinfo").read_bytes().splitlines():
        # The kernel writes a space, for example, as an octal escape.
        point = re.sub(rb"\\([0-7]{3})", lambda escape: bytes([int(escape[1], 8)]), line.split()[4])
        points.append(os.fsdecode(point))
    return [point for point in points if point.startswith(f"{folder}/")]


def _try_overlay(folder: str, trial: Path) -> None:
    os.mknod(trial / "deleted", stat.S_IFCHR, 0)
    mount([overlay_on(folder, trial / "copy", trial / "work")])


def _mount_overlay(overlay: Overlay, attributes: str) -> None:
    # The layers are named by descriptor, since the options have no way to spell every name.
    folders = (overlay.lower, overlay.upper, overlay.work)
    layers = [os.open(folder, os.O_PATH) for folder in folders]
    spared = {path: os.open(path, os.O_PATH) for path in overlay.spared}
    lower, upper, work = (f"/proc/self/fd/{layer}" for layer in layers)
    options = f"lowerdir={lower},upperdir={upper},workdir={work}{attributes}"
    checked(LIBC.mount(b"overlay", os.fsencode(overlay.place), b"overlay", 0, options.encode()))
    for path, descriptor in spared.items():
        source = f"/proc/self/fd/{descriptor}".encode()
        checked(LIBC.mount(source, os.fsencode(path), None, _MS_BIND | _MS_REC, None))
    close(*layers, *spared.values())


def available(request: dict[str, Any], trials: MountTrials) -> list[str]:
    """Returns those of the request's mounted paths that can be shown here."""
    mounted, below = request["tree"]["mounted"], request["mounted_below"]
    if below:
        return [path for path in mounted if os.access(below + path, os.R_OK)]
    return [path for path in mounted if trials.can_overlay(_lower_layer(path, request["home"]))]


def lay_out(paths: Iterable[str], job: dict[str, Any]) -> list[Overlay]:
    """Gives each path its place in the copy, and returns the overlays for `mounts.mount`."""
    top, home, below = job["top"], job["home"], job["mounted_below"]
    overlays: dict[str, Overlay] = {}
    shown_through = set()
    for path in paths:
        stand_in = Path(top + path)
        lower = _lower_layer(path, home)
        if not below and _is_plainly_in(path, home):
            shown_through.add(path)
            continue
        remove_folder(stand_in)  # it is there if a file in it was named on its own
        if below:
            stand_in.symlink_to(below + path)
        else:
            aside = Path(f"{top}-mounted-{len(overlays)}")
            overlay = overlays.setdefault(lower, overlay_on(lower, aside / "copy", aside / "work"))
            inner = os.path.relpath(os.path.realpath(path), lower)
            stand_in.symlink_to(Path(overlay.upper, inner))
    mounts = list(overlays.values())
    if shown_through:
        _hide_the_rest(top, home, shown_through)
        mounts.append(overlay_on(home, Path(top + home), Path(f"{top}-mounted-work")))
    return mounts


def _lower_layer(path: str, home: str) -> str:
    if _is_plainly_in(path, home):
        return home
    real = Path(os.path.realpath(path))
    return str(real if real.is_dir() else real.parent)


def _is_plainly_in(path: str, home: str) -> bool:
    """Tells whether the path lies below `home`, with no link and no mount on the way."""
    try:
        is_same_device = Path(path).stat().st_dev == Path(home).stat().st_dev
        is_on_same_disk = is_same_device or Path(path).is_file()
    except OSError:
        return False
    return path.startswith(f"{home}/") and os.path.realpath(path) == path and is_on_same_disk


def _hide_the_rest(top: str, home: str, mounted: set[str]) -> None:
    """Hides the user's files that are neither copied nor mounted, such as stale bytecode.

    An overlay takes a device with the number 0 for a deleted file.
    """
    for folder, folders, files in os.walk(top + home):
        real = folder[len(top) :]
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            for name in set(os.listdir(real)).difference(folders, files):  # noqa: PTH208
                if f"{real}/{name}" not in mounted:
                    os.mknod(f"{folder}/{name}", stat.S_IFCHR, 0)
