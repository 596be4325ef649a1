"""Finds the earlier run that a report is compared with."""

from collections.abc import Callable
from pathlib import Path

from matrix.catalog.api import API_FILE, ApiData, parse_api
from matrix.files import read_bytes
from matrix.results.folder import load_baseline
from matrix.results.history import Baseline
from matrix.results.redaction import without_password

_ADDRESSES = ("http://", "https://")


def baseline_for(
    named: str | None, out: Path, note: Callable[[str], None], source: Path | None = None
) -> Baseline:
    """Returns the baseline that the user named, or else the last run in `out`.

    `source` is a run that is being rendered again. In a new folder, it keeps its own changes and
    history.
    """
    if named:
        baseline = _load_named(named)
        if not baseline.is_empty:
            return baseline
    # Fall back on the folder, so that a mistyped name loses no history and hides no regression.
    baseline = load_baseline(out)
    if named:
        instead = f"the one in {out}" if baseline.results else "none"
        note(
            f"There is no earlier run in {without_password(named)}, "
            f"so this one is compared with {instead}."
        )
    if source and baseline.is_empty:
        return load_baseline(source)
    return baseline


def _load_named(named: str) -> Baseline:
    if not named.startswith(_ADDRESSES):
        return load_baseline(Path(named))
    from matrix.results.site import download_baseline  # requests is slow to import

    return download_baseline(named)


def earlier_api(named: str | None, out: Path) -> ApiData | None:
    """Returns the data of the survey that the user named, or else of the last one in `out`."""
    if named and named.startswith(_ADDRESSES):
        from matrix.results.site import download_api

        return download_api(named)
    file = Path(named or out) / API_FILE
    return parse_api(read_bytes(file), file) if file.exists() and file.stat().st_size else None
