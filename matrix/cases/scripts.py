"""A case that is somebody's script, notebook or pytest file, as it is."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from matrix.cases.case import ALL_TESTS, Case, Variant
from matrix.cases.companions import files_if_they_fit, named_paths, relative_to, small_folder
from matrix.cases.dependencies import declared_dependencies
from matrix.cases.forking import can_fork
from matrix.cases.imports import imported_files, package_root
from matrix.cases.notebooks import notebook_script
from matrix.cases.source import read_source
from matrix.errors import BadInput
from matrix.files import decode, read_text

_MOST_SCRIPTS = 200
_DEFINES_TESTS = re.compile(r"^(?:(?:async )?def test|class Test|class \w+\(.*Test)", re.MULTILINE)
_IMPORTS_PYTEST = re.compile(r"^(?:import|from) pytest\b", re.MULTILINE)


def load_script(path: Path, arguments: Sequence[str]) -> Case:
    folder = path.resolve().parent
    notes = []
    if path.suffix == ".ipynb":
        text, left_out = notebook_script(path)
        source, script = text.encode(errors="replace"), f"{path.stem}.py"
        notes += [_left_out_note(path, left_out)] if left_out else []
    else:
        source, script = read_source(path), path.resolve().name
        text = decode(source)
    is_pytest = path.suffix == ".py" and _is_pytest_file(path, text)
    modules = _test_modules(text, folder) if is_pytest else imported_files(text, folder, [folder])
    texts = [text, *modules.values()]
    declared = declared_dependencies(text, path)
    return Case(
        name=path.stem,
        argument=str(path),
        kind="pytest" if is_pytest else "script",
        folder=folder,
        script=script,
        source=source,
        variants=(Variant(ALL_TESTS),) if is_pytest else Case.variants,
        files=relative_to(folder, modules),
        data=relative_to(folder, files_if_they_fit(named_paths(folder, texts, arguments))),
        neighbours=relative_to(folder, small_folder(folder)),
        arguments=tuple(arguments),
        requirements=(*declared.requirements, *["pytest"] * is_pytest),
        requires_python=declared.requires_python,
        forks=is_pytest and can_fork(texts),
        notes=(*notes, *declared.notes),
    )


def scripts_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """A folder's own scripts and notebooks, and the modules that only serve them."""
    paths = sorted(path for path in folder.iterdir() if path.suffix in (".py", ".ipynb") and path.is_file())
    paths = [path for path in paths if path.name[0] not in "._" and path.name not in ("conftest.py", "setup.py")]
    if len(paths) > _MOST_SCRIPTS:
        raise BadInput(f"{folder} has {len(paths)} scripts, and the limit is {_MOST_SCRIPTS}. Name the ones to run.")
    real = folder.resolve()
    texts = {path: notebook_script(path)[0] if path.suffix == ".ipynb" else read_text(path) for path in paths}
    helpers = {
        module
        for path, text in texts.items()
        for module in imported_files(text, real, [real])
        if module != real / path.name
    }
    scripts = [path for path in paths if real / path.name not in helpers and texts[path].strip()]
    return scripts, [path for path in paths if path not in scripts]


def _is_pytest_file(path: Path, text: str) -> bool:
    # Many a bug.py has a function called test, and many a test_bug.py just calls its own.
    is_named_so = path.stem.startswith("test_") or path.stem.endswith("_test")
    calls_its_own = re.search(r"^(?:test\w*\(|if __name__.*\n(?:[ \t].*\n|\n)*?\s+(?:test\w*|main)\()", text, re.M)
    uses_pytest = bool(_IMPORTS_PYTEST.search(text))
    return bool(_DEFINES_TESTS.search(text)) and (uses_pytest or (is_named_so and not calls_its_own))


def _test_modules(text: str, folder: Path) -> dict[Path, str]:
    """Also what pytest imports by itself: the packages around the file, and their conftest.py."""
    root = package_root(folder)
    around = [path for path in (folder, *folder.parents) if path.is_relative_to(root)]
    implied = [path / name for path in around for name in ("__init__.py", "conftest.py")]
    modules = {path: read_text(path) for path in implied if os.access(path, os.R_OK)}
    for path, module_text in [(folder / "test", text), *modules.items()]:
        modules |= imported_files(module_text, path.parent, [root])
    return modules


def _left_out_note(path: Path, lines: list[str]) -> str:
    shown = "; ".join(line[:60] for line in lines[:5]) + ("; ..." if lines[5:] else "")
    advice = " Give its packages with --with." if any("install" in line for line in lines) else ""
    return f"{path.name}: magics and ! lines are left out ({shown}).{advice}"
