"""CSV: a line a cell."""

from functools import lru_cache

from matrix.report.text import clipped, printable
from matrix.results.record import Results

_FIELDS = ["case", "variant", "environment", "device", "gpu", "torch", "cuda", "python", "backend"]
_FIELDS += ["status", "expected", "flaky", "label", "signature", "reason", "seconds", "replay"]


def render_csv(results: Results) -> str:
    import pandas

    lines = []
    for cell in results.cells:
        error = (cell.error.type, cell.error.message) if cell.error else (None, None)
        values = [*(getattr(cell, field) for field in _FIELDS), *error, cell.predicted]
        lines.append([_inert(value) if isinstance(value, str) else value for value in values])
    frame = pandas.DataFrame(lines, columns=[*_FIELDS, "error_type", "error_message", "predicted"], dtype=object)
    return frame.to_csv(index=False, lineterminator="\n")


@lru_cache(maxsize=256)  # most fields repeat from line to line
def _inert(value: str) -> str:
    """A spreadsheet runs a field that starts like a formula, unless an apostrophe comes first."""
    text = printable(clipped(value))
    return f"'{text}" if text.startswith("\t") or text.lstrip().startswith(("=", "+", "-", "@")) else text
