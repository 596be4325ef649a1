"""Gives a cell's process mounts of its own. That takes root, or user namespaces and Linux 5.11."""

from __future__ import annotations

import os
import re
import stat
import tempfile
from pathlib import Path
from typing import Any, NamedTuple, Sequence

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
