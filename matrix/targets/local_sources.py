"""The wheels and source folders on this machine that requirements name."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from matrix.targets.reader import Reader
from matrix.targets.requirements import local_path
from matrix.targets.working_tree import survey


def local_stamps(requirements: Iterable[str]) -> list[str]:
    """What tells one state of a local wheel or source folder from the next, since its requirement reads the same."""
    stamps = []
    for path in filter(None, map(local_path, requirements)):
        if path.is_file():
            stamps.append(f"{path.stat().st_size} {path.stat().st_mtime_ns}")
        elif path.is_dir():
            files = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in source_files(path)]
            stamps.append(hashlib.sha256(ascii(files).encode()).hexdigest())
    return stamps


def source_files(folder: Path) -> list[Path]:
    """What a package is built from."""
    return sorted(path for path in survey(folder, Reader()).copied if path.is_file())
