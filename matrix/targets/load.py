"""Turns the names and paths on a command line into cases."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from matrix.catalog.changes import FOLDER, OTHER_PACKAGES, TORCH, bundled_changes, change_files
from matrix.errors import BadInput, did_you_mean
from matrix.files import bundled, read_text, user_path
from matrix.issues.issue import issue_without_code
from matrix.request import Targets
from matrix.targets.case import Case
from matrix.targets.dependencies import Dependencies
from matrix.targets.entries import Command, Entry, PytestFile
from matrix.targets.folders import (
    MANIFEST,
    SCRIPT,
    case_folders,
    changes_at,
    is_bundled,
    load_changes,
    load_folder,
)
from matrix.targets.imports import imported_files
from matrix.targets.projects import in_project, noting_its_project, project_folder, suite_case
from matrix.targets.scripts import Script, read_script, script_case
from matrix.targets.surroundings import with_surroundings
from matrix.targets.target import Target
from matrix.targets.tree import File, Reader, Tree, exists, file_size, normalised
from matrix.targets.undeclared import with_undeclared

_MOST_SCRIPTS = 200
_ENDINGS = (".py", ".ipynb", ".ipynb.txt")


def load_cases(request: Targets) -> list[Case]:
    """Loads what a request names.

    With no names, that is the project's tests or the bundled cases.
    """
    if request.cwd and not request.cwd.is_dir():
        raise BadInput(f"--cwd {request.cwd}: there is no such folder.")
    if request.command and request.names:
        raise BadInput(
            f"--command takes the place of {request.names[0]}. "
            "Quote the whole command, or leave it out."
        )
    if request.extras and not request.project:
        raise BadInput("--extra names a part of a project's dependencies. Add --project.")
    reader = Reader()
    if request.project:
        root = project_folder(request.project)
        cases = in_project(_cases_of_project(root, request, reader), root, request, reader)
    elif request.command:
        cases = [_surrounded(_command_case(request, request.cwd or Path.cwd()), reader)]
    else:
        cases = [_surrounded(case, reader) for case in _named_cases(request, reader)]
    if request.reported_in:
        issue = issue_without_code(request.reported_in, read_text(request.reported_in))
        cases = [replace(each, issue=issue, notes=issue.understood + each.notes) for each in cases]
    return _with_options(_distinct(cases), request, reader)


def _cases_of_project(root: Path, request: Targets, reader: Reader) -> list[Case]:
    if request.command:
        return [_command_case(request, root)]
    assert request.project
    names, tests = _split_off_tests(request.names)
    cases = []
    for name in names or [str(request.project)]:
        path = user_path(name)
        if not (exists(path) and path.resolve().is_relative_to(root)) and exists(root / path):
            path = request.project / path
        if not name or not exists(path):
            places = "here" if root == Path.cwd().resolve() else f"here or in {request.project}"
            raise BadInput(f"There is no file or folder {name!r} {places}. Check the path.")
        if path.is_dir() and not exists(path / MANIFEST) and name not in tests:
            cases.append(suite_case(path, root, request))
        else:
            cases += _load_path(path, request, reader, tuple(tests.get(name, ())))
    return cases


def _command_case(request: Targets, folder: Path) -> Case:
    assert request.command
    cwd = folder.resolve()
    entry = Command(cwd / "command", cwd, request.arguments, request.command)
    dependencies = Dependencies(("pytest",) if entry.runs_tests else ())
    target = Target(entry, Tree(), dependencies=dependencies)
    return Case("command", target, (f"--command={request.command}",))


def _surrounded(case: Case, reader: Reader) -> Case:
    if case.obstacle or is_bundled(case.target.entry):
        return case
    case = noting_its_project(replace(case, target=with_surroundings(case.target, reader)), reader)
    return replace(case, target=with_undeclared(case.target))


def _named_cases(request: Targets, reader: Reader) -> list[Case]:
    included = {folder.name: folder for folder in case_folders(bundled("repro_cases"))}
    changes = {file: file.stem for file in change_files(bundled_changes())}
    names, tests = _split_off_tests(request.names)
    cases = []
    if not names and "cases" in request.bundled:
        cases += [load_folder(folder, name, request, reader) for name, folder in included.items()]
    for group in (FOLDER, OTHER_PACKAGES):
        if not names and group in request.bundled:
            cases += _group_of_changes(group, changes, request, reader)
    for name in names:
        path = user_path(name)
        if name in included and not exists(path / MANIFEST):
            cases.append(load_folder(included[name], name, request, reader))
        elif name and exists(path):
            cases += _load_path(path, request, reader, tuple(tests.get(name, ())))
        elif name in (FOLDER, OTHER_PACKAGES):
            cases += _group_of_changes(name, changes, request, reader)
        elif named := {file: id_ for file, id_ in changes.items() if name == id_}:
            cases += load_changes(named, request, reader)
        else:
            hint = _hint(name, list(included), list(changes.values()))
            raise BadInput(f"There is no case or file {name!r}. {hint}")
    return cases


def _group_of_changes(
    group: str, changes: dict[Path, str], request: Targets, reader: Reader
) -> list[Case]:
    cases = load_changes(changes, request, reader)
    of_torch = [case for case in cases if case.change and case.change.package == TORCH]
    return of_torch if group == FOLDER else cases[len(of_torch) :]


def _hint(name: str, cases: list[str], changes: list[str]) -> str:
    """Suggests a name. Of the changes, which are too many to list, it offers only the nearest."""
    if Path(name).suffix:
        return "Check the path."
    return did_you_mean(name, [*cases, FOLDER, *get_close_matches(name, changes, n=1)])


def _split_off_tests(arguments: tuple[str, ...]) -> tuple[list[str], dict[str, list[str]]]:
    """Splits each FILE::TEST. Returns the names, and the tests that were named for each file."""
    names = []
    tests: dict[str, list[str]] = {}
    for argument in arguments:
        if exists(user_path(argument)):
            name, test = argument, ""
        else:
            name, _, test = argument.partition("::")
        names.append(name)
        if test:
            tests.setdefault(name, []).append(test)
    return list(dict.fromkeys(names)), tests


def _load_path(path: Path, request: Targets, reader: Reader, tests: tuple[str, ...]) -> list[Case]:
    if path.name in (MANIFEST, SCRIPT) and path.with_name(MANIFEST).exists():
        path = path.parent
    if files := changes_at(path):
        return load_changes({file: str(file) for file in files}, request, reader)
    if path.is_file():
        return [script_case(read_script(path), request, reader, tests)]
    if tests:
        raise BadInput(f"{path}::{tests[0]} names a test, and {path} is not a pytest file.")
    if not path.is_dir():
        raise BadInput(f"{path} is neither a file nor a folder. Save the script to a file first.")
    if (path / MANIFEST).exists():
        return [load_folder(path, str(path), request, reader)]
    return _load_collection(path, request, reader)


def _distinct(cases: list[Case]) -> list[Case]:
    """Drops a file that is named twice, and refuses two files that would share a name."""
    by_identity = {(case.name, case.target.entry.script, case.sha256): case for case in cases}
    unique = list(by_identity.values())
    for name, count in Counter(case.name for case in unique).items():
        if count > 1:
            twins = " and ".join(case.words[0] for case in unique if case.name == name)
            raise BadInput(
                f"{twins} would share the name {name!r} in the results. "
                "Rename one, or run them apart."
            )
    return unique


def _load_collection(folder: Path, request: Targets, reader: Reader) -> list[Case]:
    """Loads all the cases in a folder.

    A file that cannot be read gets a row that says so, and does not stop the others.
    """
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
        if broken:
            raise BadInput(broken[0].obstacle)
        raise BadInput(
            f"{folder} holds no script, no notebook and no folder with {SCRIPT} and {MANIFEST}."
        )

    cases += broken
    loaded = {case.words[0] for case in cases}
    if passed_over := [path.name for path in paths if str(path) not in loaded]:
        note = f"Not run on their own, since they are imported or empty: {', '.join(passed_over)}."
        cases[0] = replace(cases[0], notes=(*cases[0].notes, note))
    return cases


def _candidates(folder: Path) -> list[Path]:
    paths = []
    for path in sorted(folder.iterdir()):
        is_a_helper = path.name[0] in "._" or path.name in ("conftest.py", "setup.py")
        if path.name.lower().endswith(_ENDINGS) and path.is_file() and not is_a_helper:
            paths.append(path)
    if len(paths) > _MOST_SCRIPTS:
        raise BadInput(
            f"{folder} has {len(paths)} scripts, and the limit is {_MOST_SCRIPTS}. "
            "Name the ones to run."
        )
    return paths


def _is_blank(path: Path) -> bool:
    return path.suffix == ".py" and file_size(path) < 100 and not read_text(path).strip()


def _imported_by_others(scripts: list[Script]) -> set[Path]:
    helpers: set[Path] = set()
    for script in scripts:
        imported = imported_files(script.text, script.folder, [script.folder])
        helpers |= imported.keys() - {script.path.resolve()}
    return helpers


def _broken_case(path: Path, problem: BadInput) -> Case:
    real = path.resolve()
    target = Target(Entry(real, real.parent), Tree({real: File(b"")}))
    return Case(path.stem, target, (str(path),), obstacle=str(problem))


def _with_options(cases: list[Case], request: Targets, reader: Reader) -> list[Case]:
    """Applies --variant, --include and --network, and notes the options in each case's words."""
    included = _read_included(request.include, cases[0].target.tree.mounted, reader)
    words = [word for path in request.include for word in ("--include", str(path))]
    if request.network:
        words.append("--network")
    if request.cwd:
        words += ["--cwd", str(request.cwd)]
    adjusted = []
    for case in _only_variants(cases, request.variants):
        target = case.target
        if request.include:
            moved = Tree() if target.project else _also_from(target.entry.cwd, included)
            target = replace(target, tree=moved | included | target.tree)
        if request.network:
            target = target.under(network=True)
        adjusted.append(replace(case, target=target, words=(*case.words, *words)))
    return adjusted


def _only_variants(cases: list[Case], names: Sequence[str]) -> list[Case]:
    if not names:
        return cases
    known = dict.fromkeys(variant.name for case in cases for variant in case.variants)
    tests = tuple(name for name in names if name not in known)
    if tests and not any(isinstance(case.target.entry, PytestFile) for case in cases):
        raise BadInput(f"No case here has a variant {tests[0]!r}. {did_you_mean(tests[0], known)}")
    narrowed = []
    for case in cases:
        entry = case.target.entry
        if isinstance(entry, PytestFile):
            target = replace(case.target, entry=replace(entry, tests=(*entry.tests, *tests)))
            narrowed.append(replace(case, target=target))
        elif variants := tuple(variant for variant in case.variants if variant.name in names):
            narrowed.append(replace(case, variants=variants))
    return narrowed


def _read_included(paths: Sequence[Path], mounted: Collection[Path], reader: Reader) -> Tree:
    real = []
    for path in paths:
        if not os.access(path, os.R_OK):
            raise BadInput(
                f"--include {path}: there is no such file or folder, or it cannot be read."
            )
        # A link keeps its own name, since that is what the script opens.
        real.append(normalised(path.parent.resolve() / path.name))
    return reader.whole(path for path in real if not any(_overlap(path, each) for each in mounted))


def _overlap(first: Path, second: Path) -> bool:
    return first.is_relative_to(second) or second.is_relative_to(first)


def _also_from(cwd: Path, included: Tree) -> Tree:
    """Copies the included files into `cwd` too, where a script may look for them as typed."""
    typed_in = Path.cwd()
    files = {path: file for path, file in included.files.items() if path.is_relative_to(typed_in)}
    return Tree({cwd / path.relative_to(typed_in): file for path, file in files.items()})
