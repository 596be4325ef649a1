"""Turns the names and paths on a command line into cases."""

from collections import Counter
from pathlib import Path

from matrix.errors import BadInput, did_you_mean
from matrix.files import bundled, user_path
from matrix.request import Targets
from matrix.targets.case import Case
from matrix.targets.collection import load_collection
from matrix.targets.folders import MANIFEST, SCRIPT, case_folders, load_folder
from matrix.targets.options import with_options
from matrix.targets.reader import Reader, exists
from matrix.targets.scripts import read_script, script_case


def load_cases(request: Targets) -> list[Case]:
    """With no names, the bundled cases."""
    if request.cwd and not request.cwd.is_dir():
        raise BadInput(f"--cwd {request.cwd}: there is no such folder.")
    reader = Reader()
    included = {folder.name: folder for folder in case_folders(bundled("repro_cases"))}
    names, tests = _split_off_tests(request.names)
    cases = []
    for name in names or included:
        path = user_path(name)
        if name in included and not (names and exists(path / MANIFEST)):
            cases.append(load_folder(included[name], name, request, reader))
        elif name and exists(path):
            cases += _load_path(path, request, reader, tuple(tests.get(name, ())))
        else:
            hint = did_you_mean(name, included) if not path.suffix else "Check the path."
            raise BadInput(f"There is no case or file {name!r}. {hint}")
    return with_options(_distinct(cases), request, reader)


def _split_off_tests(arguments: tuple[str, ...]) -> tuple[list[str], dict[str, list[str]]]:
    """The names, and for each FILE::TEST among them the file's tests."""
    names = []
    tests: dict[str, list[str]] = {}
    for argument in arguments:
        name, _, test = (argument, "", "") if exists(user_path(argument)) else argument.partition("::")
        names.append(name)
        if test:
            tests.setdefault(name, []).append(test)
    return list(dict.fromkeys(names)), tests


def _load_path(path: Path, request: Targets, reader: Reader, tests: tuple[str, ...]) -> list[Case]:
    if path.name in (MANIFEST, SCRIPT) and path.with_name(MANIFEST).exists():
        path = path.parent
    if path.is_file():
        return [script_case(read_script(path), request, reader, tests)]
    if tests:
        raise BadInput(f"{path}::{tests[0]} names a test, and {path} is not a pytest file.")
    if not path.is_dir():
        raise BadInput(f"{path} is neither a file nor a folder. Save the script to a file first.")
    if (path / MANIFEST).exists():
        return [load_folder(path, str(path), request, reader)]
    return load_collection(path, request, reader)


def _distinct(cases: list[Case]) -> list[Case]:
    """One file may be named twice, but two files cannot share a name."""
    unique = list({(case.name, case.target.entry.script, case.sha256): case for case in cases}.values())
    for name, count in Counter(case.name for case in unique).items():
        if count > 1:
            twins = " and ".join(case.words[0] for case in unique if case.name == name)
            raise BadInput(f"{twins} would share the name {name!r} in the results. Rename one, or run them apart.")
    return unique
