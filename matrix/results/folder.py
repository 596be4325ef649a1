"""The output folder of a run: claiming it, and saving and loading its results and history."""

import contextlib
import json
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from matrix import outputs
from matrix.catalog.api import API_FILE
from matrix.errors import BadInput
from matrix.files import Drafts, Lock, Model, validate
from matrix.results.history import HISTORY_FORMAT, Baseline, History
from matrix.results.record import FORMAT, Results

RESULTS = "results.json"
HISTORY = "history.json"
PAGE = "index.html"
CHANGES_PAGE = "changes.html"
API_PAGE = "api.html"
SUMMARY = "summary.md"
JUNIT = "junit.xml"
CSV = "results.csv"
BADGES = "badges"
_BEGINNINGS = {
    PAGE: outputs.REPORT_PAGE,
    SUMMARY: outputs.SUMMARY,
    JUNIT: outputs.JUNIT,
    CSV: outputs.CSV,
    RESULTS: outputs.RESULTS,
    HISTORY: outputs.HISTORY,
}


@contextlib.contextmanager
def claim(folder: Path, badges: Iterable[str], *, has_changes: bool) -> Iterator[None]:
    """Checks that the folder can be written before any work is done, and keeps other runs out."""
    _require_no_loss(folder, badges, has_changes=has_changes)
    with locked(folder):
        yield


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    try:
        lock = Lock(folder / ".lock")
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as problem:
        cause = "a file is in the way" if isinstance(problem, FileExistsError) else problem.strerror
        raise BadInput(
            f"Cannot write to {folder}: {cause}. Choose another folder with --out."
        ) from problem
    with lock:
        if not lock.try_take():
            raise BadInput(
                f"Another run is writing to {folder}. Wait for it, or choose another with --out."
            )
        yield


def save_run(drafts: Drafts, results: Results, history: History, folder: Path) -> None:
    """Writes the history first: beside the last run's results, it still holds every verdict."""
    drafts.write(folder / HISTORY, history.model_dump_json() + "\n")
    drafts.write(folder / RESULTS, results.model_dump_json(indent=1) + "\n")


def load_results(path: Path) -> Results:
    """`path` is a run's folder, or its results file."""
    file = path / RESULTS if path.is_dir() else path
    if not file.exists():
        raise BadInput(
            f"Cannot read {file}: No such file or directory. Give the folder of a finished run."
        )
    return parse_results(_read(file), file)


def parse_results(data: bytes, file: object) -> Results:
    results = _parse(Results, data, file, "results", FORMAT)
    rows = {(case.name, variant.name) for case in results.cases for variant in case.variants}
    seen = set()
    for cell in results.cells:
        if cell.key in seen or (cell.case, cell.variant) not in rows:
            fault = "is there twice" if cell.key in seen else "belongs to none of its cases"
            raise BadInput(
                f"{file} is damaged: the cell {cell.case} {cell.variant} on "
                f"{cell.environment} {fault}."
            )
        seen.add(cell.key)
    return results


def parse_history(data: bytes, file: object) -> History:
    return _parse(History, data, file, "history", HISTORY_FORMAT)


def load_baseline(path: Path) -> Baseline:
    """Loads an earlier run. Missing files mean that this is the first run.

    A file that cannot be read stops the command, so that it is never replaced.
    """
    if path.is_file():
        results_file, history_file = path, path.with_name(HISTORY)
    else:
        results_file, history_file = path / RESULTS, path / HISTORY
    results, history = None, History(runs=[])
    try:
        if results_file.exists():
            results = load_results(results_file)
        if history_file.exists():
            history = parse_history(_read(history_file), history_file)
    except (BadInput, OSError) as problem:
        raise BadInput(
            f"{problem} It is the baseline of this run: "
            "restore it, delete it to start afresh, or name another --baseline."
        ) from problem
    return Baseline(results, history)


def _require_no_loss(folder: Path, badges: Iterable[str], *, has_changes: bool) -> None:
    for name, beginning in _BEGINNINGS.items():
        try:
            outputs.require_free_or_ours(folder / name, beginning)
        except BadInput:
            # A JSON file is still ours after a formatter has changed how it begins.
            if not _can_be_loaded(folder / name):
                raise
    if has_changes:
        outputs.require_free_or_ours(folder / CHANGES_PAGE, outputs.REPORT_PAGE)
        outputs.require_free_or_ours(folder / API_PAGE, outputs.REPORT_PAGE)
        outputs.require_free_or_ours(folder / API_FILE, outputs.API)
    if (folder / BADGES).is_file():
        raise BadInput(
            f"Cannot write to {folder / BADGES}: a file is in the way. Choose another with --out."
        )
    for badge in badges:
        outputs.require_free_or_ours(folder / BADGES / badge, outputs.BADGE)


def _can_be_loaded(file: Path) -> bool:
    parse = {RESULTS: parse_results, HISTORY: parse_history}.get(file.name)
    if parse is None:
        return False
    try:
        parse(_read(file), file)
    except BadInput:
        return False
    return True


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as problem:
        raise BadInput(f"Cannot read {file}: {problem.strerror}.") from problem


def _parse(model: type[Model], text: bytes, file: object, kind: str, newest: int) -> Model:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as problem:
        raise BadInput(f"{file} is damaged: it is not valid JSON ({problem}).") from problem
    found = data.get("format") if isinstance(data, dict) else None
    if not isinstance(found, int):
        raise BadInput(
            f"{file} is not a torchmatrix {kind} file: it names no format as a whole number."
        )
    if found > newest:
        raise BadInput(
            f"{file} is in format {found}, newer than the {newest} that this reads. "
            "Upgrade torchmatrix."
        )
    return validate(model, data, f"{file} is damaged")
