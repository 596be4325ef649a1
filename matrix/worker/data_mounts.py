"""Shows a cell the data that is too large to copy, without letting the cell change it.

In a container, the engine has mounted it read-only. Anywhere else, the cell's process gets a mount
namespace of its own, with the user's folder as the lower layer of an overlay. What the cell writes
there lands in its copy.
"""

from __future__ import annotations

import contextlib
import os
import stat
from pathlib import Path
from typing import Any, Iterable

from .mounts import MountTrials, Overlay, overlay_on
from .staging import remove_folder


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
