"""A folder of scripts, notebooks and case folders, each of which is a case."""

from dataclasses import replace
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import read_text
from matrix.request import Targets
from matrix.targets.case import Case
from matrix.targets.entries import Entry
from matrix.targets.folders import MANIFEST, SCRIPT, case_folders, load_folder
from matrix.targets.imports import imported_files
from matrix.targets.reader import Reader, file_size
from matrix.targets.scripts import Script, read_script, script_case
from matrix.targets.target import Target
from matrix.targets.tree import File, Tree

_MOST_SCRIPTS = 200
_ENDINGS = (".py", ".ipynb", ".ipynb.txt")


def load_collection(folder: Path, request: Targets, reader: Reader) -> list[Case]:
    """A file that cannot be read gets a row that says so, and does not stop the others."""
    cases = [load_folder(each, str(each), request, reader) for each in case_folders(folder)]
    paths = _candidates(folder)
    scripts = []
    broken = []
    for path in paths:
        try:
            if not _is_blank(path):
                scripts.append(read_script(path))
        except BadInput as problem:
            broken.append(_broken_case(path, problem))
    helpers = _imported_by_others(scripts)
    for script in scripts:
        try:
            if script.path.resolve() not in helpers:
                cases.append(script_case(script, request, reader))
        except BadInput as problem:
            broken.append(_broken_case(script.path, problem))
    if not cases:
        nothing = f"{folder} holds no script, no notebook and no folder with {SCRIPT} and {MANIFEST}."
        raise BadInput(broken[0].obstacle if broken else nothing)

    cases += broken
    loaded = {case.words[0] for case in cases}
    if passed_over := [path.name for path in paths if str(path) not in loaded]:
        note = f"Not run on their own, since they are imported or empty: {', '.join(passed_over)}."
        cases[0] = replace(cases[0], notes=(*cases[0].notes, note))
    return cases


def _candidates(folder: Path) -> list[Path]:
    paths = sorted(path for path in folder.iterdir() if path.name.lower().endswith(_ENDINGS) and path.is_file())
    paths = [path for path in paths if path.name[0] not in "._" and path.name not in ("conftest.py", "setup.py")]
    if len(paths) > _MOST_SCRIPTS:
        raise BadInput(f"{folder} has {len(paths)} scripts, and the limit is {_MOST_SCRIPTS}. Name the ones to run.")
    return paths


def _is_blank(path: Path) -> bool:
    return path.suffix == ".py" and file_size(path) < 100 and not read_text(path).strip()


def _imported_by_others(scripts: list[Script]) -> set[Path]:
    helpers: set[Path] = set()
    for script in scripts:
        helpers |= imported_files(script.text, script.folder, [script.folder]).keys() - {script.path.resolve()}
    return helpers


def _broken_case(path: Path, problem: BadInput) -> Case:
    real = path.resolve()
    target = Target(Entry(real, real.parent), Tree({real: File(b"")}))
    return Case(path.stem, target, (str(path),), obstacle=str(problem))
