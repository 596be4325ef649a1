"""Makes a target of source that is only to be read, and never run."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from matrix.errors import BadInput
from matrix.targets.entries import Entry
from matrix.targets.imports import imported_files
from matrix.targets.projects import project_folder
from matrix.targets.scripts import read_script
from matrix.targets.target import Target
from matrix.targets.tree import Reader, exists
from matrix.targets.working_tree import source_files

_CODE = (".py", ".ipynb")


def files_to_read(
    paths: Sequence[Path], is_wanted_too: Callable[[Path], bool] = lambda _: False
) -> Target:
    """A folder is read whole, and a script with the modules that it imports."""
    for path in paths:
        if not exists(path):
            raise BadInput(f"There is no file or folder {str(path)!r}. Check the path.")
        if path.is_file() and path.suffix not in _CODE:
            raise BadInput(f"{path} is no Python file and no notebook.")
    paths = [path.resolve() for path in paths or [Path()]]
    root = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    found = [file for path in paths for file in _files_at(path)]
    if not any(path.suffix in _CODE for path in found):
        raise BadInput(f"{root} holds no Python file and no notebook.")
    found += [path for path in root.iterdir() if path.suffix not in _CODE and path.is_file()]
    wanted = [path for path in found if path.suffix in _CODE or is_wanted_too(path)]
    is_one_script = len(paths) == 1 and paths[0].suffix == ".py"
    entry = Entry(paths[0] if is_one_script else root / "project", root)
    return Target(entry, Reader().tree(wanted))


def _files_at(path: Path) -> Iterator[Path]:
    if path.is_dir():
        for file in source_files(project_folder(path)):
            parts = file.relative_to(path).parts
            is_hidden = any(part.startswith(".") for part in parts)
            is_installed = "site-packages" in parts or "node_modules" in parts
            if not is_hidden and not is_installed and not file.is_symlink():
                yield file
        return
    script = read_script(path)
    yield path
    imported = imported_files(script.text, script.folder, [script.folder])
    yield from (module for module in imported if module.is_relative_to(script.folder))
