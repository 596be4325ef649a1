"""Lets a script write where it may not, by laying a private overlay over that folder.

The script sees its own writes there, and they go with its copy. A folder is diverted only once the
script has tried to write to it, so most scripts run with no mount at all.
"""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import Any

from ..mounts import MountTrials, Overlay, mount_points_below, overlay_on
from .rules import is_within

_MOST_FOLDERS = 8
"""Each costs one more start of the script."""


class Diversions:
    """Those of one script. They are kept, so that a tool's later runs need no second start."""

    def __init__(self, trials: MountTrials) -> None:
        self.folders: list[str] = []
        self._trials = trials
        self._count = 0

    def add_for(self, path: str, projects: list[str]) -> bool:
        """Tells whether it could. A project is taken whole, since a script may write all over it."""
        project = min((each for each in projects if is_within(path, [each])), key=len, default=None)
        candidates = [project, os.path.dirname(path), path]  # noqa: PTH120
        return any(self.add(folder) for folder in candidates if folder)

    def add(self, folder: str) -> bool:
        is_worth_trying = folder != "/" and Path(folder).is_dir() and self._count < _MOST_FOLDERS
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
        """The `writable` paths stay real, where they lie in one of the folders."""
        overlays = []
        for number, folder in enumerate(self.folders):
            upper = _upper_layer(job, number)
            overlay = overlay_on(folder, upper, upper.with_name(f"{upper.name}-work"))
            shutil.copymode(folder, upper)
            upper.chmod(upper.stat().st_mode | 0o700)
            spared = [
                path for path in writable if path.startswith(f"{folder}/") and Path(path).exists()
            ]
            overlays.append(overlay._replace(place=folder, spared=sorted(spared)))
        return overlays

    def has_written(self, job: dict[str, Any], path: str) -> bool:
        """Whether the run has left a file of its own at that real path."""
        for number, folder in enumerate(self.folders):
            if is_within(path, [folder]):
                return os.path.exists(f"{_upper_layer(job, number)}{path[len(folder) :]}")  # noqa: PTH110
        return False


def _upper_layer(job: dict[str, Any], number: int) -> Path:
    return Path(job["scratch"], f"diverted-{number}")
