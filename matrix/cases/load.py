"""Turns the names and paths on a command line into cases."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from matrix.cases.case import Case
from matrix.cases.folders import MANIFEST, SCRIPT, load_folder
from matrix.errors import BadInput, did_you_mean
from matrix.files import bundled


def load_cases(arguments: Sequence[str]) -> list[Case]:
    """With no arguments, the bundled cases."""
    included = {folder.name: folder for folder in _case_folders(bundled("repro_cases"))}
    cases: dict[Path, Case] = {}
    for argument in arguments or included:
        path = Path(argument).expanduser()
        if argument in included and not (arguments and (path / MANIFEST).exists()):
            cases[included[argument].resolve()] = load_folder(included[argument], argument)
        elif path.exists():
            cases |= _load_path(path)
        else:
            raise BadInput(f"There is no case or file {argument!r}. {did_you_mean(argument, included)}")
    _refuse_equal_names(list(cases.values()))
    return list(cases.values())


def only_variants(cases: list[Case], names: Sequence[str]) -> list[Case]:
    known = dict.fromkeys(variant.name for case in cases for variant in case.variants)
    for name in names:
        if name not in known:
            raise BadInput(f"No case here has a variant {name!r}. {did_you_mean(name, known)}")
    narrowed = (replace(case, variants=tuple(v for v in case.variants if v.name in names)) for case in cases)
    return [case for case in narrowed if case.variants] if names else cases


def _case_folders(parent: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))


def _load_path(path: Path) -> dict[Path, Case]:
    if path.name in (MANIFEST, SCRIPT) and path.with_name(MANIFEST).exists():
        path = path.parent
    folders = [path] if (path / MANIFEST).exists() else _case_folders(path)
    if not folders:
        raise BadInput(f"{path} holds no case. A case is a folder with {SCRIPT} and {MANIFEST}.")
    return {folder.resolve(): load_folder(folder, str(folder)) for folder in folders}


def _refuse_equal_names(cases: list[Case]) -> None:
    seen: dict[str, Case] = {}
    for case in cases:
        if case.name in seen:
            raise BadInput(
                f"{seen[case.name].argument} and {case.argument} would both be the case {case.name!r}. "
                "Rename one, or run them separately."
            )
        seen[case.name] = case
