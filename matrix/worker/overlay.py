"""Lets a run import an installed package with some files edited, and leaves the package alone."""

from __future__ import annotations

import base64
import sys
from pathlib import Path
from typing import Any

from .project_paths import prepend


class OtherFile(Exception):
    """This environment lacks the file that was edited, or has another version of it."""


def lay_over_packages(job: dict[str, Any]) -> None:
    """Puts the edited files first on the import path, among links to all their neighbours."""
    if not job["edited_packages"]:
        return
    overlay = Path(job["file"]).with_name("site-packages")
    for name, (before, after) in job["edited_packages"].items():
        holders = (Path(folder) for folder in sys.path if Path(folder, name).is_file())
        installed = next(holders, None)
        if installed is None or (installed / name).read_bytes() != base64.b64decode(before):
            raise OtherFile(f"Its {name} is not the one that the patch is for.")
        _mirror(installed, overlay, Path(name))
        (overlay / name).write_bytes(base64.b64decode(after))
    sys.path.insert(0, str(overlay))
    prepend("PYTHONPATH", str(overlay))


def _mirror(installed: Path, overlay: Path, file: Path) -> None:
    """Makes folders of links on the way to the file, and leaves the file's own place free."""
    overlay.mkdir(exist_ok=True)
    for folder in list(reversed(file.parents))[1:]:
        if (overlay / folder).is_symlink():
            (overlay / folder).unlink()
        if not (overlay / folder).exists():
            (overlay / folder).mkdir()
            for entry in (installed / folder).iterdir():
                if entry.name != "__pycache__":
                    (overlay / folder / entry.name).symlink_to(entry)
    if (overlay / file).is_symlink():
        (overlay / file).unlink()
