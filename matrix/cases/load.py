"""Turns the names and paths on a command line into cases."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from matrix.cases.case import Case
from matrix.cases.companions import files_under, relative_to
from matrix.cases.folders import MANIFEST, SCRIPT, load_folder
from matrix.cases.scripts import load_script, scripts_in
from matrix.errors import BadInput, did_you_mean
from matrix.files import bundled, user_path


def load_cases(names: Sequence[str], arguments: Sequence[str] = ()) -> list[Case]:
    """With no names, the bundled cases. `arguments` are for the scripts."""
    included = {folder.name: folder for folder in _case_folders(bundled("repro_cases"))}
    cases = []
    for name in names or included:
        path = user_path(name)
        if name in included and not (names and os.access(path / MANIFEST, os.F_OK)):
            cases.append(load_folder(included[name], name, arguments))
        elif name and os.access(path, os.F_OK):
            cases += _load_path(path, arguments)
        else:
            hint = did_you_mean(name, included) if not path.suffix else "Check the path."
            raise BadInput(f"There is no case or file {name!r}. {hint}")
    unique = list({(case.folder, case.script, case.sha256): case for case in cases}.values())
    for name, count in Counter(case.name for case in unique).items():
        if count > 1:
            twins = " and ".join(case.argument for case in unique if case.name == name)
            raise BadInput(f"{twins} would share the name {name!r} in the results. Rename one, or run them apart.")
    return unique


def only_variants(cases: list[Case], names: Sequence[str]) -> list[Case]:
    if not names:
        return cases
    known = dict.fromkeys(variant.name for case in cases for variant in case.variants)
    for name in names:
        if name not in known and all(case.kind != "pytest" for case in cases):
            raise BadInput(f"No case here has a variant {name!r}. {did_you_mean(name, known)}")
    narrowed = (
        replace(case, only_tests=tuple(name for name in names if name not in known))
        if case.kind == "pytest"
        else replace(case, variants=tuple(variant for variant in case.variants if variant.name in names))
        for case in cases
    )
    return [case for case in narrowed if case.variants]


def including(cases: list[Case], paths: Sequence[Path]) -> list[Case]:
    for path in paths:
        if not os.access(path, os.R_OK):
            raise BadInput(f"--include {path}: there is no such file or folder, or it cannot be read.")
    here = Path.cwd()
    files = files_under(path.parent.resolve() / path.name if path.name else path.resolve() for path in paths)
    files = [Path(os.path.normpath(file)) for file in files]
    # A script runs in its own folder, and may name a file from there or from where the command was typed.
    as_typed = relative_to(here, (file for file in files if file.is_relative_to(here)))
    options = tuple(word for path in paths for word in ("--include", str(path)))
    return [
        replace(case, files=as_typed | relative_to(case.folder, files) | case.files, options=options) for case in cases
    ]


def with_network(cases: list[Case]) -> list[Case]:
    return [replace(case, network=True, options=(*case.options, "--network")) for case in cases]


def _case_folders(parent: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))


def _load_path(path: Path, arguments: Sequence[str]) -> list[Case]:
    if path.name in (MANIFEST, SCRIPT) and path.with_name(MANIFEST).exists():
        path = path.parent
    if path.is_file():
        return [load_script(path, arguments)]
    if not path.is_dir():
        raise BadInput(f"{path} is neither a file nor a folder. Save the script to a file first.")
    if (path / MANIFEST).exists():
        return [load_folder(path, str(path), arguments)]
    cases = [load_folder(folder, str(folder), arguments) for folder in _case_folders(path)]
    scripts, helpers = scripts_in(path)
    cases += [load_script(script, arguments) for script in scripts]
    if cases and helpers:
        note = f"Not run on their own, since they are imported or empty: {', '.join(file.name for file in helpers)}."
        cases[0] = replace(cases[0], notes=(*cases[0].notes, note))
    if not cases:
        raise BadInput(f"{path} holds no script, no notebook and no folder with {SCRIPT} and {MANIFEST}.")
    return cases
