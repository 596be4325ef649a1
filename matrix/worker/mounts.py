"""Gives a cell's process mounts of its own. That takes root, or user namespaces and Linux 5.11."""

from __future__ import annotations

import os
import re
import stat
import tempfile
from pathlib import Path
from typing import Any, NamedTuple, Sequence

from .libc import LIBC, checked
from .processes import close, works_in_a_child
from .staging import remove_folder

_NEW_MOUNTS, _NEW_USERS = 0x20000, 0x10000000
_BIND, _ALL_THROUGH, _PRIVATE = 0x1000, 0x4000, 0x40000


class Overlay(NamedTuple):
    """Shows the folder `lower` at `place`. What is written there goes to `upper`."""

    lower: str
    upper: str
    work: str
    place: str
    spared: Sequence[str] = ()
    """Paths below `place` that stay as they are."""


def overlay_on(lower: str, upper: Path, work: Path) -> Overlay:
    """One that is mounted on its own upper layer."""
    for folder in (upper, work):
        folder.mkdir(parents=True, exist_ok=True)
    return Overlay(lower, str(upper), str(work), str(upper))


class MountTrials:
    """Many a machine forbids namespaces, and some file systems cannot be layers."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._answers: dict[str, bool] = {}

    def can_overlay(self, folder: str) -> bool:
        if folder not in self._answers:
            trial = Path(tempfile.mkdtemp(dir=self._scratch))
            self._answers[folder] = works_in_a_child(lambda: _try_overlay(folder, trial))
            remove_folder(trial)
        return self._answers[folder]


def _try_overlay(folder: str, trial: Path) -> None:
    os.mknod(trial / "deleted", stat.S_IFCHR, 0)
    mount([overlay_on(folder, trial / "copy", trial / "work")])


def mount_points_below(folder: str) -> list[str]:
    points = []
    for line in Path("/proc/self/mountinfo").read_bytes().splitlines():
        point = re.sub(rb"\\([0-7]{3})", lambda escape: bytes([int(escape[1], 8)]), line.split()[4])
        points.append(os.fsdecode(point))
    return [point for point in points if point.startswith(f"{folder}/")]


def mount(overlays: Sequence[Sequence[Any]]) -> None:
    """For this process and its children. It must have no threads yet."""
    if not overlays:
        return
    user, group = os.getuid(), os.getgid()
    attributes = ""
    if LIBC.unshare(_NEW_MOUNTS) != 0:
        checked(LIBC.unshare(_NEW_MOUNTS | _NEW_USERS))
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
        attributes = ",userxattr"
    checked(LIBC.mount(b"none", b"/", None, _PRIVATE | _ALL_THROUGH, None))
    for overlay in overlays:
        _mount_overlay(Overlay(*overlay), attributes)


def _mount_overlay(overlay: Overlay, attributes: str) -> None:
    # By descriptor, since the options have no way to spell every name.
    layers = [os.open(folder, os.O_PATH) for folder in (overlay.lower, overlay.upper, overlay.work)]
    spared = {path: os.open(path, os.O_PATH) for path in overlay.spared}
    options = "lowerdir=/proc/self/fd/{},upperdir=/proc/self/fd/{},workdir=/proc/self/fd/{}".format(
        *layers
    )
    checked(
        LIBC.mount(
            b"overlay", os.fsencode(overlay.place), b"overlay", 0, (options + attributes).encode()
        )
    )
    for path, descriptor in spared.items():
        source = f"/proc/self/fd/{descriptor}".encode()
        checked(LIBC.mount(source, os.fsencode(path), None, _BIND | _ALL_THROUGH, None))
    close(*layers, *spared.values())
