"""The output folder of a run."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import validate, write_atomically
from matrix.locks import Lock
from matrix.results.record import FORMAT, Results

RESULTS = "results.json"
PAGE = "index.html"


@contextlib.contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Proves that the folder can be written before any work is done, and keeps other runs out of it."""
    try:
        lock = Lock(folder / ".lock")
        write_atomically(folder / ".probe", "")
        (folder / ".probe").unlink()
    except OSError as problem:
        cause = "a file is in the way" if isinstance(problem, FileExistsError) else problem.strerror
        raise BadInput(f"Cannot write to {folder}: {cause}. Choose another folder with --out.") from problem
    with lock:
        if not lock.try_take():
            raise BadInput(f"Another run is writing to {folder}. Wait for it, or choose another with --out.")
        for name in (RESULTS, PAGE):
            if (folder / name).is_dir():
                raise BadInput(f"Cannot write {folder / name}: it is a folder. Choose another with --out.")
        yield


def save_results(results: Results, folder: Path) -> None:
    write_atomically(folder / RESULTS, results.model_dump_json(indent=1) + "\n")


def load_results(path: Path) -> Results:
    """`path` is a run's folder, or its results file."""
    file = path / RESULTS if path.is_dir() else path
    try:
        data = json.loads(file.read_bytes())
    except OSError as problem:
        raise BadInput(f"Cannot read {file}: {problem.strerror}. Give the folder of a finished run.") from problem
    except (ValueError, RecursionError) as problem:
        raise BadInput(f"{file} is damaged: it is not valid JSON ({problem}).") from problem
    found = data.get("format") if isinstance(data, dict) else None
    if not isinstance(found, int):
        raise BadInput(f"{file} is not a torchmatrix results file: it names no format.")
    if found > FORMAT:
        raise BadInput(f"{file} is in format {found}, newer than the {FORMAT} that this reads. Upgrade torchmatrix.")
    return validate(Results, data, f"{file} is damaged")
