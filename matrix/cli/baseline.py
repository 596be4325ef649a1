"""Finds the earlier run that a report is compared with."""

import tempfile
from pathlib import Path

from matrix.errors import BadInput
from matrix.report.text import tell
from matrix.results import folder
from matrix.results.history import Baseline


def baseline_for(named: str | None, out: Path, source: Path | None = None) -> Baseline:
    """`source` is the one run that is being rendered again. In a new folder it keeps its own changes and history."""
    baseline = _load_baseline(named) if named else folder.load_baseline(out)
    if named and baseline.results is None:
        tell(f"There is no earlier run in {named}, so this one is compared with none.")
        if not baseline.history.runs:  # a mistyped name must not cost the folder its history
            return Baseline(history=folder.load_baseline(out).history)
    elif source and baseline.results is None and not baseline.history.runs:
        return folder.load_baseline(source)
    return baseline


def _load_baseline(named: str) -> Baseline:
    if not named.startswith(("http://", "https://")):
        return folder.load_baseline(Path(named))
    from matrix.results.site import download_run

    with tempfile.TemporaryDirectory(prefix="tmx-") as copy:
        download_run(named, Path(copy))
        try:
            return folder.load_baseline(Path(copy))
        except BadInput as problem:
            raise BadInput(str(problem).replace(copy, named.rstrip("/"))) from problem
