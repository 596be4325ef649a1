"""Shows a cell what is too large to copy, without letting it change that.

In a sandbox, the engine has mounted it read-only. Anywhere else, the cell's process gets a mount namespace of its
own, with the user's folder as the lower layer of an overlay. What the cell writes there lands in its copy.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import stat
import tempfile
from pathlib import Path
from typing import Any, Iterable

from .staging import remove_folder

_NEW_MOUNTS, _NEW_USERS = 0x20000, 0x10000000
_PRIVATE_ALL_THROUGH = 0x40000 | 0x4000


class Lender:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._can_mount: dict[str, bool] = {}

    def available(self, request: dict[str, Any]) -> list[str]:
        """Those of the request's lent paths that can be shown here."""
        lent, below = request["tree"]["lent"], request["lent_below"]
        if below:
            return [path for path in lent if os.access(below + path, os.R_OK)]
        return [path for path in lent if self._tries_out(_lower_layer(path, request["home"]))]

    def _tries_out(self, folder: str) -> bool:
        """Many a machine forbids namespaces, and some file systems cannot be layers."""
        if folder not in self._can_mount:
            trial = Path(tempfile.mkdtemp(dir=self._scratch))
            child = os.fork()
            if child == 0:
                try:
                    overlay = _overlay(folder, trial / "copy", trial / "work")
                    os.mknod(trial / "deleted", stat.S_IFCHR, 0)
                    mount([overlay])
                    os._exit(0)
                finally:
                    os._exit(1)
            self._can_mount[folder] = os.waitpid(child, 0)[1] == 0
            remove_folder(trial)
        return self._can_mount[folder]


def lay_out(paths: Iterable[str], job: dict[str, Any]) -> list[list[str]]:
    """Gives each its place in the copy. What it returns is for `mount`."""
    top, home, below = job["top"], job["home"], job["lent_below"]
    overlays: dict[str, list[str]] = {}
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
            aside = Path(f"{top}-lent-{len(overlays)}")
            overlay = overlays.setdefault(lower, _overlay(lower, aside / "copy", aside / "work"))
            stand_in.symlink_to(Path(overlay[1], os.path.relpath(os.path.realpath(path), lower)))
    mounts = list(overlays.values())
    if shown_through:
        _hide_the_rest(top, home, shown_through)
        mounts.append(_overlay(home, Path(top + home), Path(f"{top}-lent-work")))
    return mounts


def mount(overlays: list[list[str]]) -> None:
    """For this process and its children. It must have no threads yet."""
    if not overlays:
        return
    libc = ctypes.CDLL(None, use_errno=True)
    user, group = os.getuid(), os.getgid()
    attributes = ""
    if libc.unshare(_NEW_MOUNTS) != 0:
        _check(libc.unshare(_NEW_MOUNTS | _NEW_USERS))
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
        attributes = ",userxattr"
    _check(libc.mount(b"none", b"/", None, _PRIVATE_ALL_THROUGH, None))
    for lower, upper, work in overlays:
        # By descriptor, since the options have no way to spell every name.
        layers = [os.open(folder, os.O_PATH) for folder in (lower, upper, work)]
        options = "lowerdir=/proc/self/fd/{},upperdir=/proc/self/fd/{},workdir=/proc/self/fd/{}".format(*layers)
        _check(libc.mount(b"overlay", os.fsencode(upper), b"overlay", 0, (options + attributes).encode()))
        for layer in layers:
            os.close(layer)


def _overlay(lower: str, upper: Path, work: Path) -> list[str]:
    """It is mounted on its own upper layer."""
    for folder in (upper, work):
        folder.mkdir(parents=True, exist_ok=True)
    return [lower, str(upper), str(work)]


def _lower_layer(path: str, home: str) -> str:
    if _is_plainly_in(path, home):
        return home
    real = Path(os.path.realpath(path))
    return str(real if real.is_dir() else real.parent)


def _is_plainly_in(path: str, home: str) -> bool:
    """With no link and no mount on the way."""
    try:
        is_on_same_disk = Path(path).stat().st_dev == Path(home).stat().st_dev or Path(path).is_file()
    except OSError:
        return False
    return path.startswith(f"{home}/") and os.path.realpath(path) == path and is_on_same_disk


def _hide_the_rest(top: str, home: str, lent: set[str]) -> None:
    """Such as stale bytecode and builds. An overlay takes a device with the number 0 for a deleted file."""
    for folder, folders, files in os.walk(top + home):
        real = folder[len(top) :]
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            for name in set(os.listdir(real)).difference(folders, files):  # noqa: PTH208
                if f"{real}/{name}" not in lent:
                    os.mknod(f"{folder}/{name}", stat.S_IFCHR, 0)


def _check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
