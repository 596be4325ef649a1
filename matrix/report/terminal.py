"""The summary that ends a run."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from matrix.analysis.boundaries import case_sentence, rows
from matrix.analysis.differences import silent_changes
from matrix.analysis.verdicts import idle_devices
from matrix.report.grid import Column, column_of, columns
from matrix.report.text import printable
from matrix.results.record import Cell, Results

_STYLES = {"pass": "green", "wrong": "bold black on yellow", "skipped": "dim", "error": "dim italic"}
_MOST_NAMED = 6


def print_summary(results: Results, page: Path) -> None:
    console = Console(highlight=False, soft_wrap=True)
    cells = rows(results)
    for line in _matrix(results, console.width if console.is_terminal else 120):
        console.print(line)
    lines = [f"{case.name}: {case_sentence(case, cells)}" for case in results.cases]
    scripts = {case.name for case in results.cases if case.kind != "folder"}
    changes = [
        f"  {' '.join(row)}: {text}" for row in cells if row[0] in scripts for text in silent_changes(cells[row])
    ]
    lines += ["\nChanges that raise nothing", *changes] if changes else []
    lines += ["\nCUDA calls were mapped to the CPU (--cuda-as-cpu)."] * any(cell.cuda_as_cpu for cell in results.cells)
    lines += [*_unexpected(results), *_not_run(results)]
    lines += [f"No cell ran on {device}, which was asked for." for device in idle_devices(results)]
    lines += ["", totals(results), f"Report: {page}"]
    console.print(Text(printable("\n".join(lines))))


def totals(results: Results) -> str:
    counts = Counter(cell.status for cell in results.cells)
    unexpected = sum(cell.expected is False for cell in results.cells)
    listed = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    noun = "cell" if len(results.cells) == 1 else "cells"
    return f"{len(results.cells)} {noun}: {listed}. {unexpected or 'None'} unexpected."


def _matrix(results: Results, width: int) -> Iterator[Text]:
    """As many tables as it takes to fit the width."""
    cells = {(cell.case, cell.variant, column_of(cell)): cell for cell in results.cells}
    names = [(case.name, variant.name) for case in results.cases for variant in case.variants]
    margin = min(max(len(printable(variant)) for _, variant in names) + 4, 44)
    every = columns(results)
    step = max(len(heading) for column in every for heading in (*_headings(column), "timeout")) + 2
    count = max((width - margin) // step, 1)
    for shown in (every[start : start + count] for start in range(0, len(every), count)):
        yield Text()
        for headings in zip(*map(_headings, shown), strict=True):
            yield Text(" " * margin + "".join(heading.ljust(step) for heading in headings).rstrip(), "bold")
        for case in results.cases:
            yield Text(printable(case.name), "bold")
            for variant in case.variants:
                line = Text(f"  {printable(variant.name)} ".ljust(margin))
                for column in shown:
                    mark = _mark(cells.get((case.name, variant.name, column)))
                    line += mark + " " * (step - len(mark))
                line.rstrip()
                yield line
    yield Text()


def _headings(column: Column) -> list[str]:
    return [printable(text) for text in (column.release, column.build, column.gpu or column.device)]


def _mark(cell: Cell | None) -> Text:
    if cell is None:
        return Text()
    text = cell.status + "!" * (cell.expected is False) + "~" * cell.flaky
    return Text.assemble((text, _STYLES.get(cell.status, "red")))


def _unexpected(results: Results) -> Iterator[str]:
    groups = defaultdict(list)
    for cell in results.cells:
        if cell.expected is False:
            groups[cell.case, cell.variant, cell.status, cell.signature, cell.expectation, cell.reason].append(cell)
    if groups:
        yield "\nUnexpected (!)"
    for (case, variant, status, signature, expectation, reason), cells in groups.items():
        yield f"  {case} {variant} on {_where(cells)}"
        yield f"    got {status}" + (f": {signature}" if signature else "")
        yield f"    expected {expectation}"
        yield from [f"    {reason}"] if reason else []


def _not_run(results: Results) -> Iterator[str]:
    groups = defaultdict(list)
    for cell in results.cells:
        if not cell.ran:
            groups[cell.status, cell.reason or ""].append(cell)
    if groups:
        yield "\nNot run, and so no verdict on the script"
    for (status, reason), cells in groups.items():
        yield f"  {status}: {len(cells)} on {_where(cells)}"
        yield textwrap.indent(reason, "    ")


def _where(cells: list[Cell]) -> str:
    names = list(dict.fromkeys(c.environment + (" (cuda)" if c.device == "cuda" else "") for c in cells))
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
