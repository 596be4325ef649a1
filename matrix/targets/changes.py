"""A case that is an entry in the catalogue of PyTorch's changes."""

from itertools import zip_longest
from pathlib import Path

from packaging.version import Version

from matrix.catalog.changes import FOLDER, Change, ChangeOutcome, as_script, change_files, read_change
from matrix.catalog.messages import read_message
from matrix.request import Targets
from matrix.targets.case import PORTABLE, Case, Story, Variant
from matrix.targets.dependencies import Dependencies
from matrix.targets.entries import ORIGINAL, ChangeScript
from matrix.targets.manifest import Expectation
from matrix.targets.reader import Reader
from matrix.targets.target import Target
from matrix.targets.tree import File, Tree


def changes_at(path: Path) -> list[Path]:
    """The entries that a path names: one, all those of a folder, or none."""
    if path.is_file():
        return [path] if path.suffix == ".toml" and path.resolve().parent.name == FOLDER else []
    is_a_catalogue = path.resolve().name == FOLDER and not any(path.glob("*.py"))
    return change_files(path) if is_a_catalogue else []


def load_changes(arguments: dict[Path, str], request: Targets, reader: Reader) -> list[Case]:
    """`arguments` has what names each file on the command line. Oldest first."""
    changes = {file: read_change(file) for file in arguments}
    in_order = sorted(changes, key=lambda file: Version(changes[file].release))
    return [_case(changes[file], file.resolve(), arguments[file], request, reader) for file in in_order]


def _case(change: Change, file: Path, argument: str, request: Targets, reader: Reader) -> Case:
    entry = ChangeScript(file.with_suffix(".py"), file.parent, request.arguments)
    # The entry's own file goes along, so that an edit of any part of it counts as a change of the target.
    tree = Tree({entry.script: File(as_script(change.code).encode()), file: reader.file(file)})
    target = Target(entry, tree, dependencies=Dependencies(unused=("triton",)))
    variants = [Variant(ORIGINAL, "The code that meets the change.", "reported", _expectations(change))]
    if portable := change.portable:
        expectation = Expectation(status="pass", prints=portable.prints, never_warns=_warnings(change))
        source = as_script(portable.code)
        variants.append(Variant(PORTABLE, change.remedy, "fix", (expectation,), source=source, since=portable.since))
    return Case(change.id, target, (argument,), tuple(variants), Story(change.summary.replace("`", "")), change=change)


def _expectations(change: Change) -> tuple[Expectation, ...]:
    starts = ["0", *list(change.outcomes)[1:]]
    ranges = [f">={start},<{end}" if end else f">={start}" for start, end in zip_longest(starts, starts[1:])]
    return tuple(
        _expectation(outcome, torch, change) for torch, outcome in zip(ranges, change.outcomes.values(), strict=True)
    )


def _expectation(outcome: ChangeOutcome, torch: str, change: Change) -> Expectation:
    if outcome.crashes:
        return Expectation(torch=torch, status="crash")
    if outcome.raises:
        error = read_message(outcome.raises)
        return Expectation(torch=torch, status="fail", error=error.type, message=error.parts)
    if outcome.warns:
        return Expectation(torch=torch, status="pass", prints=outcome.prints, warns=(outcome.warns,))
    return Expectation(torch=torch, status="pass", prints=outcome.prints, never_warns=_warnings(change))


def _warnings(change: Change) -> tuple[str, ...]:
    """Only its own are ruled out: others may come from the machine."""
    return tuple(dict.fromkeys(outcome.warns for outcome in change.outcomes.values() if outcome.warns))
