"""The files that go with a script. Every cell gets its own copy of them."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from matrix.errors import BadInput
from matrix.sizes import show_size

SIZE_LIMIT, COUNT_LIMIT = 256 * 10**6, 5000
_SMALL_SIZE, _SMALL_COUNT = 20 * 10**6, 500


def files_under(paths: Iterable[Path], size_limit: int = SIZE_LIMIT, count_limit: int = COUNT_LIMIT) -> list[Path]:
    """Every file and empty folder in these. Stops at the limits, so a huge folder is refused quickly."""
    files: list[Path] = []
    size = 0
    for path in paths:
        for count, entry in enumerate(_walk(path)):
            if os.access(entry, os.R_OK) and (entry.is_file() or _is_empty_folder(entry)):
                files.append(entry)
                size += entry.stat().st_size
            if size > size_limit or max(len(files), count) > count_limit:
                raise BadInput(
                    f"{path} takes the case past the limit of {show_size(size_limit)} or {count_limit} files, "
                    "which are copied for every cell. Use a small sample of the data."
                )
    return files


def files_if_they_fit(paths: Iterable[Path]) -> list[Path]:
    """Passes over each path that would go past the limits."""
    files: list[Path] = []
    size = 0
    for path in paths:
        try:
            found = files_under([path], SIZE_LIMIT - size, COUNT_LIMIT - len(files))
        except BadInput:
            continue
        files += found
        size += sum(file.stat().st_size for file in found)
    return files


def small_folder(folder: Path) -> list[Path]:
    """All of a folder's files, or none if it is large."""
    try:
        return files_under([folder], _SMALL_SIZE, _SMALL_COUNT)
    except BadInput:
        return []


def named_paths(folder: Path, texts: Iterable[str], arguments: Iterable[str]) -> list[Path]:
    """What exists of the relative paths that stand in quotes in the texts, or among the arguments.

    A pattern or a template, as `data/*.csv`, names its folder.
    """
    names = {name for text in texts for name in re.findall(r"""(?<=["'])[^"'\n]{1,200}(?=["'])""", text)}
    names.update(argument.rpartition("=")[2] for argument in arguments)
    names.update([re.split(r"[*?{%]", name)[0].rpartition("/")[0] for name in names if re.search(r"[*?{%]", name)])
    paths = (Path(os.path.normpath(folder / name)) for name in sorted(names) if not name.startswith("/"))
    return [path for path in paths if not folder.is_relative_to(path) and os.access(path, os.R_OK)]


def relative_to(folder: Path, files: Iterable[Path]) -> dict[str, Path]:
    """An empty folder is named with a closing slash, and reads as an empty file."""
    names = {Path(os.path.relpath(file, folder)).as_posix(): file for file in files}
    return dict((f"{name}/", Path(os.devnull)) if path.is_dir() else (name, path) for name, path in names.items())


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and next(path.iterdir(), None) is None


def _walk(path: Path) -> Iterator[Path]:
    yield path
    for parent, folders, names in os.walk(path, followlinks=True):
        folders[:] = sorted(name for name in folders if not _is_clutter(Path(parent, name)))
        yield from (Path(parent, name) for name in [*folders, *sorted(names)])


def _is_clutter(folder: Path) -> bool:
    is_venv = os.access(folder / "pyvenv.cfg", os.F_OK)
    is_loop = folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve())
    is_our_output = os.access(folder / ".lock", os.F_OK)
    return folder.name.startswith(".") or folder.name == "__pycache__" or is_venv or is_loop or is_our_output
