"""Exports a run for other programs, as a Markdown summary, JUnit XML and CSV."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from matrix.analysis.catalogue import Catalogue
from matrix.analysis.suite_summary import Condensed
from matrix.report import wording
from matrix.report.grid import Grid
from matrix.report.text import clipped, one_line, printable
from matrix.report.wording import outcome, place
from matrix.results import folder
from matrix.results.history import Comparison
from matrix.results.record import Cell, Results, idle_devices

_MOST_NOTICES = 20
_LONGEST_DETAIL = 400
_PLAIN_WORD = re.compile(r"\(?[A-Za-z0-9][A-Za-z0-9.+'-]*[),.:;]*")
_JUNIT_TOTALS = {
    "tests": "testcase",
    "failures": "failure",
    "errors": "error",
    "skipped": "skipped",
}
_CSV_FIELDS = [
    *("case", "variant", "environment", "device", "gpu", "torch", "cuda", "python", "backend"),
    *("status", "expected", "flaky", "label", "signature", "reason", "seconds", "replay"),
]


def render_markdown(results: Results, comparison: Comparison | None) -> str:
    condensed = Condensed(results, comparison.changed_cells if comparison else ())
    blocks = ["## PyTorch compatibility", wording.totals(results) + wording.conclusion(results)]
    if comparison:
        blocks.append(f"### {wording.comparison_heading(comparison)}")
        blocks.append(_notices(wording.change_notices(comparison)))
        blocks.append(_bullets(wording.other_differences(comparison)))
    blocks += map(_text, [*wording.caveats(results), *results.notes])

    cases = [f"- {_code(case.name)}: {_text(condensed.prose(case))}" for case in condensed.cases]
    blocks += ["### Cases", "\n".join(cases)]
    if condensed.folds_changes:
        sentence = wording.catalogue_sentence(Catalogue(results))
        blocks.append(f"{sentence} `{folder.CHANGES_PAGE}` has each.")
    if condensed.shown.cells:
        blocks += ["\n".join(_table(condensed)), _legend(condensed.shown)]
    blocks += [f"{_code(case)}: {_text(sentence)}" for case, sentence in condensed.folded.items()]

    sections = {
        "Unexpected": wording.unexpected_notices(results),
        wording.WRONG_PREDICTIONS: wording.wrong_prediction_notices(results),
        wording.REMARKS: wording.remark_notices(results),
        "Not run, and so no verdict": wording.not_run_notices(results),
    }
    for heading, notices in sections.items():
        if notices:
            blocks += [f"### {heading}", _notices(notices)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    """Puts each word in a code span if GitHub could take it for markup, a link or a mention."""
    words = []
    for word in one_line(text).split():
        is_plain = _PLAIN_WORD.fullmatch(word) and "www." not in word.lower()
        words.append(word if is_plain else _code(word))
    return " ".join(words)


def _code(text: str) -> str:
    text = one_line(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    if "`" in text or not text:
        return f"{fence} {text} {fence}"
    return f"`{text}`"


def _notices(notices: list[wording.Notice]) -> str:
    lines = []
    for notice in notices[:_MOST_NOTICES]:
        lines.append(f"- **{notice.kind}**: {_code(notice.subject)} on {_code(notice.where)}")
        lines += [f"  - {_code(detail[:_LONGEST_DETAIL])}" for detail in notice.details]
    if len(notices) > _MOST_NOTICES:
        lines.append(f"- and {len(notices) - _MOST_NOTICES} more, in the full report")
    return "\n".join(lines)


def _bullets(texts: list[str]) -> str:
    lines = [f"- {_text(text[:_LONGEST_DETAIL])}" for text in texts[:_MOST_NOTICES]]
    if len(texts) > _MOST_NOTICES:
        lines.append(f"- and {len(texts) - _MOST_NOTICES} more, in the full report")
    return "\n".join(lines)


def _table(condensed: Condensed) -> Iterator[str]:
    """Yields a table with a column for each release. If its builds disagree, each is shown."""
    results = condensed.shown
    grid = Grid(results)
    yield _table_row(["Case", *(_text(group.release) for group in grid.releases)])
    yield _table_row([":--", *[":-:"] * len(grid.releases)])
    for case in results.cases:
        for variant in case.variants:
            marks = []
            for group in grid.releases:
                keys = [(case.name, variant.name, fold.columns[0]) for fold in group.folds]
                own = [_mark(grid.cells[key]) for key in keys if key in grid.cells]
                marks.append(" ".join(dict.fromkeys(own)))
            label = condensed.label(case.name, variant.name)
            yield _table_row([_code(f"{case.name} {label}"), *marks])


def _table_row(texts: list[str]) -> str:
    # Parsers disagree on a backslash before an escaped bar, so the two are kept apart.
    escaped = [text.replace("\\|", "\\ |").replace("|", "\\|") for text in texts]
    return f"| {' | '.join(escaped)} |"


def _mark(cell: Cell) -> str:
    mark = "**wrong**" if cell.status == "wrong" else wording.GLYPHS[cell.status]
    if cell.is_unexpected:
        mark += " (!)"
    if cell.flaky:
        mark += " (flaky)"
    if cell.stopped:
        mark += " (stopped)"
    return mark


def _legend(results: Results) -> str:
    statuses = {cell.status for cell in results.cells}
    entries = []
    for status, meaning in wording.MEANINGS.items():
        if status in statuses:
            name = "**wrong**" if status == "wrong" else f"{wording.GLYPHS[status]} {status}"
            entries.append(f"{name}: {meaning}.")
    if any(cell.is_unexpected for cell in results.cells):
        entries.append("(!) unexpected.")
    return " ".join(entries)


def render_junit(results: Results) -> str:
    tests = defaultdict(list)
    for cell in results.cells:
        tests[cell.case].append(_testcase(cell))
    for device in idle_devices(results):
        test = Element("testcase", classname="torchmatrix", name=f"device {device}")
        SubElement(test, "error", message=f"No cell ran on {device}, which was asked for.")
        tests["torchmatrix"].append(test)
    root = Element("testsuites", name="torchmatrix")
    timestamp = f"{results.started:%Y-%m-%dT%H:%M:%S}"
    for case, own in tests.items():
        SubElement(root, "testsuite", name=case, timestamp=timestamp).extend(own)
    for group in (root, *root):
        for total, tag in _JUNIT_TOTALS.items():
            group.set(total, str(len(list(group.iter(tag)))))
    indent(root)
    # XML has no way to write most control characters.
    return printable(
        f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'
    )


def _testcase(cell: Cell) -> Element:
    name = f"{cell.variant} on {place(cell)}"
    test = Element("testcase", classname=cell.case, name=name, time=f"{cell.seconds or 0:.3f}")
    if not cell.ran:
        SubElement(test, cell.status, message=cell.reason or "")
        return test
    result = outcome(cell)
    if cell.flaky:
        result += " (flaky)"
    if cell.stopped:
        result += " (stopped)"
    if cell.is_unexpected:
        message = f"got {result}; expected {cell.expectation}"
        details = cell.error.traceback if cell.error else cell.stderr
        failure = SubElement(test, "failure", type=cell.status, message=message)
        failure.text = f"{clipped(details)}\nReplay: {cell.replay}"
    if cell.refutes_prediction:
        result += f"; the prediction, {cell.expectation}, was wrong"
    SubElement(test, "system-out").text = f"{result}\n{clipped(cell.stdout)}"
    return test


def render_csv(results: Results) -> str:
    import pandas

    lines = []
    for cell in results.cells:
        error = (cell.error.type, cell.error.message) if cell.error else (None, None)
        values = [*(getattr(cell, field) for field in _CSV_FIELDS), *error, cell.predicted]
        lines.append(
            [_spreadsheet_text(value) if isinstance(value, str) else value for value in values]
        )
    columns = [*_CSV_FIELDS, "error_type", "error_message", "predicted"]
    frame = pandas.DataFrame(lines, columns=columns, dtype=object)
    return frame.to_csv(index=False, lineterminator="\n")


@lru_cache(maxsize=256)  # most fields repeat from line to line
def _spreadsheet_text(value: str) -> str:
    """A spreadsheet runs a field that starts like a formula, unless an apostrophe comes first."""
    text = printable(clipped(value))
    if text.startswith("\t") or text.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{text}"
    return text
