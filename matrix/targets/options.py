"""Applies --variant, --include, --network and the like to the cases that were loaded."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from matrix.errors import BadInput, did_you_mean
from matrix.request import Targets
from matrix.targets.case import Case
from matrix.targets.entries import PytestFile
from matrix.targets.reader import Reader
from matrix.targets.tree import Tree


def with_options(cases: list[Case], request: Targets, reader: Reader) -> list[Case]:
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
            raise BadInput(f"--include {path}: there is no such file or folder, or it cannot be read.")
        # A link keeps its own name, since that is what the script opens.
        real.append(Path(os.path.normpath(path.parent.resolve() / path.name)))
    return reader.whole(path for path in real if not any(_overlap(path, each) for each in mounted))


def _overlap(first: Path, second: Path) -> bool:
    return first.is_relative_to(second) or second.is_relative_to(first)


def _also_from(cwd: Path, included: Tree) -> Tree:
    """A script that starts elsewhere may still name a file as it was typed."""
    typed_in = Path.cwd()
    files = {path: file for path, file in included.files.items() if path.is_relative_to(typed_in)}
    return Tree({cwd / path.relative_to(typed_in): file for path, file in files.items()})
