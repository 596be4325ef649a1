"""Which installed package a file belongs to."""

from __future__ import annotations

import functools
import re
import sys
from pathlib import Path

from ..ownership import is_package

_LISTINGS = ("*.dist-info/RECORD", "*.egg-info/installed-files.txt", "*.egg-info/SOURCES.txt")


@functools.lru_cache(maxsize=None)
def package_of(file: str) -> dict[str, str]:
    """Its `package` and `version`. Empty for a file that is not installed."""
    if not is_package(file):
        return {}
    name = file.rpartition("-packages/")[2]
    folders = {Path(folder) for folder in sys.path if is_package(f"{folder}/")}
    is_listed = re.compile(rf"(?m)^(\.\./)?{re.escape(name)}(,|$)").search
    for listing in (
        each for folder in folders for pattern in _LISTINGS for each in folder.glob(pattern)
    ):
        if is_listed(listing.read_text(errors="replace")):
            package, version, *_ = [*listing.parent.stem.split("-"), ""]
            return {"package": package, "version": version}
    return {"package": Path(name).parts[0], "version": ""}
