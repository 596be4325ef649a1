"""Where the script and the case go. That is settled before the search, so that no result is lost to a bad path."""

import itertools
import os
import re
from pathlib import Path

from matrix import outputs
from matrix.errors import BadInput
from matrix.request import ShrinkOptions
from matrix.targets.case import Case
from matrix.tools.shrink.script import as_it_is


def script_path(shrinking: ShrinkOptions, case: Case) -> Path:
    if folder := shrinking.case_folder:
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            raise BadInput(f"--case {folder} is there already. Name a new folder, or an empty one.")
        _require_a_folder_for(folder, "--case")
    if path := shrinking.script_file:
        if folder and folder.resolve().is_relative_to(path.resolve()):
            raise BadInput(f"--out {path} is to be a file, so --case {folder} cannot be there.")
        if path.is_dir():
            raise BadInput(
                f"--out {path} is a folder. Name the script's file, such as {path / 'repro.py'}."
            )
        if _is_part_of(path.resolve(), case):
            raise BadInput(f"--out {path} is a file of what is being shrunk. Name another.")
        if not _is_the_original(path, case):
            outputs.require_free_or_ours(path, outputs.SHRUNK_SCRIPT)
        _require_a_folder_for(path, "--out")
        return path
    return folder / "repro.py" if folder else _unused_path(case.name)


def _is_part_of(path: Path, case: Case) -> bool:
    """A script that `shrink` wrote into a project may be written again."""
    target = case.target
    is_named = (
        not target.surroundings.named.keys().isdisjoint([path, *path.parents])
        and path.suffix != ".py"
    )
    file = target.tree.files.get(path)
    is_our_own = outputs.is_ours(path, outputs.SHRUNK_SCRIPT) or _is_the_original(path, case)
    is_in_use = (is_named and path.exists()) or (file is not None and not is_our_own)
    return is_in_use or path in (target.saved_as, target.entry.script)


def _is_the_original(path: Path, case: Case) -> bool:
    """Where `shrink` finds nothing shorter, it writes that, with no heading."""
    original = as_it_is(case.target)
    return original is not None and path.is_file() and path.read_bytes() == original.text.encode()


def _require_a_folder_for(path: Path, option: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise BadInput(f"{option} {path}: {problem.strerror}.") from problem


def _unused_path(name: str) -> Path:
    stem = re.sub(r"\W+", "_", name)
    paths = (
        Path(f"repro_{stem}{f'_{number}' if number > 1 else ''}.py")
        for number in itertools.count(1)
    )
    return next(path for path in paths if not os.path.lexists(path))
