"""Finds changes that raise nothing: in what a script prints, and in its warnings."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from matrix.analysis.boundaries import gap_note
from matrix.judge.output import differing_lines, outputs_agree, printed
from matrix.judge.signatures import without_drift
from matrix.results.record import Cell, version_order

# These warnings are about the machine, and not about the script.
_MACHINE_WARNINGS = (
    "CUDA initialization:",
    "NVIDIA driver",
    "Can't initialize NVML",
    "Failed to initialize NumPy",
)
_LONGEST_QUOTE = 90


def silent_changes(row: Iterable[Cell]) -> list[str]:
    """Describes each change along a row. Only passing cells on the same device are compared."""
    passed = sorted(
        (cell for cell in row if cell.status == "pass"),
        key=lambda cell: (cell.device, cell.gpu or "", version_order(cell.torch), cell.environment),
    )
    changes = []
    for (device, _), group in groupby(passed, lambda cell: (cell.device, cell.gpu)):
        cells = list(group)
        where = " on cuda" if device == "cuda" else ""
        changes += [f"{text}{where}" for text in (*_output_changes(cells), *_new_warnings(cells))]
    return changes


def comparable_output(cell: Cell) -> str:
    return printed(cell, cell.torch)


def own_warnings(cell: Cell) -> list[str]:
    return [text for text in cell.warnings if not any(part in text for part in _MACHINE_WARNINGS)]


def warnings_of(cell: Cell) -> dict[str, str]:
    """Returns the warnings, keyed by how each begins, since the rest tends to be reworded."""
    return {text[:60]: text for text in map(without_drift, own_warnings(cell))}


def _output_changes(cells: list[Cell]) -> list[str]:
    if any(cell.repeatable is False for cell in cells):
        return [
            "output is unrepeatable: it differs between two runs in one environment, "
            "so it is not compared"
        ]
    return [
        f"output changes {_between(before, after)}: {_first_difference(before, after)}"
        for before, after in pairwise(cells)
        if not outputs_agree(comparable_output(before), comparable_output(after))
    ]


def _new_warnings(cells: list[Cell]) -> list[str]:
    seen = set(warnings_of(cells[0]))
    changes = []
    for before, after in pairwise(cells):
        new = {key: text for key, text in warnings_of(after).items() if key not in seen}
        changes += [
            f"a warning first appears {_between(before, after)}: {_short(text)}"
            for text in new.values()
        ]
        seen |= set(new)
    return changes


def _between(before: Cell, after: Cell) -> str:
    if before.torch == after.torch or not (before.torch and after.torch):
        return f"between {before.environment} and {after.environment}"
    return f"in {after.torch}, after {before.torch}{gap_note(before.torch, after.torch)}"


def _first_difference(before: Cell, after: Cell) -> str:
    was, now = next(differing_lines(comparable_output(before), comparable_output(after)))
    return f"{_short(was)!r} becomes {_short(now)!r}"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
