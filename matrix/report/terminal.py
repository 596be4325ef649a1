"""The summary that ends a run."""

import io
import textwrap
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from matrix.analysis.advice import in_place_example
from matrix.analysis.boundaries import Rows, leading_variants
from matrix.analysis.catalogue import Catalogue
from matrix.analysis.differences import silent_changes
from matrix.analysis.suite_summary import Condensed
from matrix.report import wording
from matrix.report.grid import Grid
from matrix.report.text import one_line, printable
from matrix.results import folder
from matrix.results.history import Comparison
from matrix.results.record import CaseRecord, Cell, Results

_STYLES = {
    "pass": "green",
    "wrong": "bold black on yellow",
    "skipped": "dim",
    "error": "dim italic",
}
_WIDTH = 120
_WIDEST_NAME = 60
_MOST_NOTICES = 30
_MOST_CHANGES = 12
_MOST_UNFOLDED = 30


def summary(results: Results, comparison: Comparison | None, page: Path | None) -> str:
    """Returns the summary, in colour if standard output is a terminal.

    `page` is None if the report could not be written.
    """
    text = io.StringIO()
    is_terminal = Console().is_terminal
    console = Console(file=text, force_terminal=is_terminal, highlight=False, soft_wrap=True)
    width = console.width if console.is_terminal else _WIDTH
    condensed = Condensed(results, comparison.changed_cells if comparison else ())
    if comparison:
        console.print(Text(printable("\n".join(["", *_changes(comparison)]))))
    console.print(Text("\n").join(_matrix(condensed, width)))
    console.print(Text(printable("\n".join(_findings(results, condensed, page)))))
    return text.getvalue()


def _findings(results: Results, condensed: Condensed, page: Path | None) -> list[str]:
    """Returns the lines below the matrix."""
    cases, cells = condensed.cases, condensed.all_rows
    lines = [one_line(f"{case.name}: {condensed.sentence(case)}") for case in cases]
    lines += _section("The line behind each in-place error", list(_in_place(cases, cells)))
    lines += _section("Changes that raise nothing", list(_silent(cases, cells)))
    catalogue = Catalogue(results)
    if condensed.folds_changes:
        lines += ["", wording.catalogue_sentence(catalogue), *_by_effect(catalogue)]

    sections = {
        "Unexpected (!)": wording.unexpected_notices(results),
        wording.WRONG_PREDICTIONS: wording.wrong_prediction_notices(results),
        wording.REMARKS: wording.remark_notices(results),
    }
    for title, notices in sections.items():
        lines += _section(title, _notices(notices, with_kind=False))
    not_run = _notices(wording.not_run_notices(results))
    lines += _section("Not run, and so no verdict on the script", not_run)

    lines += ["", *map(one_line, results.notes), *wording.caveats(results)]
    if any(cell.stopped for cell in results.cells):
        lines.append("* marks a cell that was stopped.")
    lines.append(wording.totals(results) + wording.conclusion(results))
    if page:
        lines.append(f"Report: {page}")
    if page and (catalogue.changes or catalogue.of_packages):
        lines.append(f"PyTorch's changes: {page.with_name(folder.CHANGES_PAGE)}")
    return lines


def _section(title: str, lines: list[str]) -> list[str]:
    return ["", title, *lines] if lines else []


def _changes(comparison: Comparison) -> list[str]:
    lines = [
        wording.comparison_heading(comparison),
        *_notices(wording.change_notices(comparison), most=_MOST_CHANGES),
    ]
    others = wording.other_differences(comparison)
    lines += [one_line(f"  {text}") for text in others[:_MOST_CHANGES]]
    if len(others) > _MOST_CHANGES:
        lines.append(f"  and {len(others) - _MOST_CHANGES} more, in the report")
    return lines


def _notices(
    notices: list[wording.Notice], *, with_kind: bool = True, most: int = _MOST_NOTICES
) -> list[str]:
    lines = []
    for notice in notices[:most]:
        kind = f"{notice.kind}: " if with_kind else ""
        lines.append(one_line(f"  {kind}{notice.subject} on {notice.where}"))
        lines += [textwrap.indent(detail, "    ") for detail in notice.details]
    if len(notices) > most:
        lines.append(f"  and {len(notices) - most} more, in the report")
    return lines


def _matrix(condensed: Condensed, width: int) -> Iterator[Text]:
    """Yields the lines of the matrix, split into as many tables as it takes to fit the width."""
    grid = Grid(condensed.shown)
    names = [name for case in condensed.shown.cases for name in _row_names(case, condensed)]
    longest = max((len(label) for label, _, variant in names if variant), default=0)
    margin = min(longest + 2, _WIDEST_NAME)
    marks = {key: _mark(cell) for key, cell in grid.cells.items()}
    folds = grid.folds if len(grid.columns) > _MOST_UNFOLDED else grid.unfolded
    titles = {
        column: [one_line(text) for text in (column.release, *fold.headings)]
        for column, fold in folds.items()
    }
    columns = list(titles)
    widths = [len(heading) for headings in titles.values() for heading in headings]
    step = max([*widths, *map(len, marks.values())], default=0) + 2
    count = max((width - margin) // step, 1)
    for start in range(0, len(columns), count):
        shown = columns[start : start + count]
        yield Text()
        for headings in zip(*(titles[column] for column in shown), strict=True):
            heading_line = "".join(heading.ljust(step) for heading in headings).rstrip()
            yield Text(" " * margin + heading_line, "bold")
        for label, case, variant in names:
            style = "" if label.startswith(" ") else "bold"
            line = Text.assemble((f"{label} ".ljust(margin), style))
            if variant:
                for column in shown:
                    mark = marks.get((case, variant, column), Text())
                    line.append_text(mark).append(" " * (step - len(mark)))
            line.rstrip()
            yield line
    if len(columns) < len(grid.columns):
        yield Text(
            f"\nFolded from {len(grid.columns)} columns, "
            "where builds and devices agree or were skipped."
        )
    for case, sentence in condensed.folded.items():
        yield Text(f"\n{one_line(case)}: {sentence}")
    yield Text()


def _row_names(case: CaseRecord, condensed: Condensed) -> list[tuple[str, str, str]]:
    """Returns the label, case and variant of each line.

    A heading has no variant, and a plain script needs no heading.
    """
    if [variant.name for variant in case.variants] == ["original"]:
        return [(one_line(case.name), case.name, "original")]
    variants = []
    for variant in case.variants:
        label = one_line(condensed.label(case.name, variant.name))
        if case.is_suite and len(label) > _WIDEST_NAME - 4:  # an id's end tells the most
            label = f"...{label[7 - _WIDEST_NAME :]}"
        variants.append((f"  {label}", case.name, variant.name))
    return [(one_line(case.name), case.name, ""), *variants]


def _mark(cell: Cell) -> Text:
    text: str = cell.status
    if cell.is_unexpected:
        text += "!"
    if cell.flaky:
        text += "~"
    if cell.stopped:
        text += "*"
    return Text.assemble((text, _STYLES.get(cell.status, "red")))


def _by_effect(catalogue: Catalogue) -> Iterator[str]:
    for effect, (heading, _) in wording.EFFECTS.items():
        names = [change.case.name for change in catalogue.with_effect(effect)]
        if names and effect != "unknown":
            text = f"  {heading}: {', '.join(names)}"
            yield textwrap.fill(text, _WIDTH, subsequent_indent="    ")


def _in_place(cases: list[CaseRecord], cells: Rows) -> Iterator[str]:
    for case in cases:
        for variants in (leading_variants(case), case.variants):
            own = (cell for variant in variants for cell in cells[case.name, variant.name])
            if example := in_place_example(own):
                yield from map(one_line, _writers(example))
                break


def _writers(cell: Cell) -> list[str]:
    if cell.explanation is None:
        return [f"  Find it with: {wording.explain_command(cell)}"]
    writes = (site for finding in cell.explanation.findings for site in finding.writes)
    lines = [f"    written at {site.where}  {site.source}".rstrip() for site in writes]
    notes = cell.explanation.notes or ["The writing line was not found."]
    heading = f"  {cell.case} {cell.variant} as traced on {cell.explanation.torch or cell.torch}"
    if lines:
        return [heading, *dict.fromkeys(lines)]
    return [heading, *(f"    {note}" for note in notes)]


def _silent(cases: list[CaseRecord], cells: Rows) -> Iterator[str]:
    for case in cases:
        if not case.output_should_repeat:
            continue
        for variant in case.variants:
            name = case.name if variant.name == "original" else f"{case.name} {variant.name}"
            for text in silent_changes(cells[case.name, variant.name]):
                yield one_line(f"  {name}: {text}")
