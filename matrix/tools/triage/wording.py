"""The words for versions, changes and plain runs, which all of `triage`'s answers share."""

import re
import textwrap

from matrix.catalog.changes import PYTHON, Change
from matrix.catalog.packages import package_title
from matrix.judge.signatures import has_in_place_error
from matrix.report.text import code
from matrix.results.record import Cell
from matrix.tools.bisect.text import verb_for

_LONGEST_ERROR = 200


def title_of(change: Change) -> str:
    return f"{package_title(change.package)} {change.release}"


def version_of(change: Change) -> str:
    """Its first version in full, as a search would name it."""
    is_short = change.package != PYTHON and change.release.count(".") == 1
    return f"{change.release}.0" if is_short else change.release


def first_sentence(text: str) -> str:
    return re.split(r"(?<=\.) (?=[A-Z`])", text)[0]


def shortened(error: str) -> str:
    return textwrap.shorten(error, _LONGEST_ERROR)


def outcome(cell: Cell, how: str = "") -> list[str]:
    python = ".".join((cell.python or "").split(".")[:2])
    device = "CPU" if cell.device == "cpu" else "GPU"
    sentences = [
        f"On torch {cell.torch} (Python {python}, {device}) it {how or how_it_ends(cell)}."
    ]
    if cell.reason and not how:
        sentences.append(f"Note: {code(cell.reason)}")
    return sentences


def how_it_ends(cell: Cell) -> str:
    """Such as "fails with `ValueError: x`"."""
    said = cell.signature
    error = cell.error
    is_plain = error and error.message and "Traceback" not in error.message
    if error and is_plain and not has_in_place_error(cell):
        said = f"{error.type}: {error.message}"  # a signature leaves its numbers out
    how = verb_for(cell.status)
    if said and cell.status != "timeout":
        how += f" with {code(shortened(said))}"
    if cell.flaky:
        how += ", though not in every run"
    return how
