"""Loads the cases that come with expectations: case folders, and the catalogue of changes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from matrix.catalog.changes import (
    FOLDER,
    TORCH,
    Change,
    ChangeOutcome,
    as_script,
    change_files,
    is_at_least,
    order_of,
    read_change,
    read_message,
)
from matrix.catalog.releases import ALL, known_releases
from matrix.errors import BadInput
from matrix.files import bundled, read_toml, validate
from matrix.request import Targets
from matrix.source.text import read_source, source_text
from matrix.targets.case import (
    PORTABLE,
    Case,
    Expectation,
    Manifest,
    OwnColumn,
    Story,
    Variant,
    row_on,
)
from matrix.targets.dependencies import Dependencies, declared_dependencies
from matrix.targets.entries import ORIGINAL, CaseScript, ChangeScript, Entry
from matrix.targets.target import Conditions, Target
from matrix.targets.tree import File, Reader, Tree

MANIFEST = "case.toml"
SCRIPT = "repro.py"


def load_folder(folder: Path, argument: str, request: Targets, reader: Reader) -> Case:
    manifest = validate(Manifest, read_toml(folder / MANIFEST), folder / MANIFEST)
    if not (folder / SCRIPT).is_file():
        raise BadInput(
            f"{folder} has a {MANIFEST} but no {SCRIPT}. Add the script under that name."
        )
    source = read_source(folder / SCRIPT)
    dependencies, notes = declared_dependencies(source_text(source), folder / SCRIPT)
    real = folder.resolve()
    cwd = request.cwd.resolve() if request.cwd else real
    entry = CaseScript(real / SCRIPT, cwd, request.arguments)
    tree = reader.whole([real])
    tree |= Tree({entry.script: replace(reader.file(entry.script), data=source)})
    target = Target(
        entry,
        tree,
        dependencies=replace(dependencies, unused=manifest.unused),
        conditions=Conditions(manifest.timeout, manifest.network),
    )
    variants = [
        Variant(name, each.description, each.role, each.expect, manifest.observed_on)
        for name, each in manifest.variants.items()
    ]
    story = Story(manifest.title, manifest.report, manifest.cause.strip())
    return Case(real.name, target, (argument,), tuple(variants), story, notes)


def case_folders(parent: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))


def is_bundled(entry: Entry) -> bool:
    """Whether it is a bundled case or a change. Those stand alone, and need no surroundings."""
    if isinstance(entry, ChangeScript):
        return True
    return entry.script.is_relative_to(bundled("repro_cases").resolve())


def changes_at(path: Path) -> list[Path]:
    """Returns the files of changes that a path names: one, all those in a folder, or none."""
    if path.is_file():
        is_a_change = path.suffix == ".toml" and path.resolve().parent.name == FOLDER
        return [path] if is_a_change else []
    is_a_catalogue = path.resolve().name == FOLDER and not any(path.glob("*.py"))
    return change_files(path) if is_a_catalogue else []


def load_changes(arguments: dict[Path, str], request: Targets, reader: Reader) -> list[Case]:
    """Loads changes, oldest first. `arguments` has each file's name on the command line."""
    changes = {file: read_change(file) for file in arguments}
    in_order = sorted(changes, key=lambda file: order_of(changes[file]))
    return [
        _case(changes[file], file.resolve(), arguments[file], request, reader) for file in in_order
    ]


def _case(change: Change, file: Path, argument: str, request: Targets, reader: Reader) -> Case:
    entry = ChangeScript(file.with_suffix(".py"), file.parent, request.arguments)
    # The entry's own file goes along, so that any edit of it counts as a change of the target.
    tree = Tree({entry.script: File(as_script(change.code).encode()), file: reader.file(file)})
    target = Target(entry, tree, dependencies=Dependencies(change.requires, unused=("triton",)))
    original = Variant(ORIGINAL, "The code that meets the change.", "reported")
    portable = _portable_row(change)
    if change.package == TORCH:
        variants = [replace(original, expectations=_expectations(change)), *portable]
    else:
        variants = list(_rows_by_version(change, original, portable))
    story = Story(change.summary.replace("`", ""))
    return Case(change.id, target, (argument,), tuple(variants), story, change=change)


def _portable_row(change: Change) -> list[Variant]:
    portable = change.portable
    if portable is None:
        return []
    passes = Expectation(status="pass", prints=portable.prints, never_warns=_warnings(change))
    source = as_script(portable.code)
    return [Variant(PORTABLE, change.remedy, "fix", (passes,), source=source, since=portable.since)]


def _rows_by_version(
    change: Change, original: Variant, portable: list[Variant]
) -> Iterator[Variant]:
    """A change in another package is run on just those versions that its outcomes name."""
    for version, outcome in change.outcomes.items():
        torch = outcome.torch or str(known_releases()[0].version)
        column = OwnColumn(torch, outcome.python, change.package, version)
        expected = replace(original, expectations=(_expectation(outcome, ALL, change),))
        for row in (expected, *portable):
            if is_at_least(version, row.since):
                name = row_on(row.name, change.package, version)
                yield replace(row, name=name, since="0", own_column=column)


def _expectations(change: Change) -> tuple[Expectation, ...]:
    """Returns an expectation for each outcome, which holds until the next one begins."""
    starts = ["0", *list(change.outcomes)[1:]]
    expectations = []
    for outcome, start, end in zip_longest(change.outcomes.values(), starts, starts[1:]):
        torch = f">={start},<{end}" if end else f">={start}"
        expectations.append(_expectation(outcome, torch, change))
    return tuple(expectations)


def _expectation(outcome: ChangeOutcome, torch: str, change: Change) -> Expectation:
    if outcome.crashes:
        return Expectation(torch=torch, status="crash")
    if outcome.raises:
        error = read_message(outcome.raises)
        return Expectation(torch=torch, status="fail", error=error.type, message=error.parts)
    if outcome.warns:
        return Expectation(
            torch=torch, status="pass", prints=outcome.prints, warns=(outcome.warns,)
        )
    return Expectation(
        torch=torch, status="pass", prints=outcome.prints, never_warns=_warnings(change)
    )


def _warnings(change: Change) -> tuple[str, ...]:
    """Returns the change's own warnings. Only these are ruled out: others may be the machine's."""
    warnings = [outcome.warns for outcome in change.outcomes.values() if outcome.warns]
    return tuple(dict.fromkeys(warnings))
