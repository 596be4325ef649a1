"""The files that go with a script."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from matrix.errors import BadInput
from matrix.sizes import show_size

SIZE_LIMIT = 256 * 10**6
COUNT_LIMIT = 5000


def files_under(paths: Iterable[Path]) -> list[Path]:
    """Every file in these files and folders. Stops at the limits, so a huge folder is refused quickly."""
    files: list[Path] = []
    size = 0
    for path in paths:
        for file in _walk(path):
            files.append(file)
            size += file.stat().st_size
            if size > SIZE_LIMIT or len(files) > COUNT_LIMIT:
                raise BadInput(
                    f"{path} takes the case past the limit of {show_size(SIZE_LIMIT)} or {COUNT_LIMIT} files, "
                    "which are copied for every cell. Use a small sample of the data."
                )
    return files


def _walk(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    for parent, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not _is_clutter(Path(parent, name)))
        files = (Path(parent, name) for name in sorted(names))
        yield from (file for file in files if file.is_file() and os.access(file, os.R_OK))


def _is_clutter(folder: Path) -> bool:
    is_venv = os.access(folder / "pyvenv.cfg", os.F_OK)
    return folder.name.startswith(".") or folder.name == "__pycache__" or is_venv
