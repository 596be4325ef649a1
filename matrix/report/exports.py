"""A run for other programs: a Markdown summary, JUnit XML, CSV and SVG badges."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from matrix import outputs
from matrix.analysis.boundaries import leading_cells, rows, stretches
from matrix.analysis.catalogue import Catalogue
from matrix.analysis.other_causes import other_causes
from matrix.analysis.suite_summary import Condensed
from matrix.analysis.suites import ranges_of, supported_releases
from matrix.files import Drafts
from matrix.report import wording
from matrix.report.grid import Grid
from matrix.report.text import SUPPORT_BADGE, badge_name, clipped, one_line, printable
from matrix.report.wording import counted, outcome, place
from matrix.results import folder
from matrix.results.history import Comparison
from matrix.results.record import CaseRecord, Cell, Results, idle_devices

_MOST_NOTICES = 20
_LONGEST_DETAIL = 400


def render_markdown(results: Results, comparison: Comparison | None) -> str:
    condensed = Condensed(results, comparison.changed_cells if comparison else ())
    blocks = ["## PyTorch compatibility", wording.totals(results) + wording.conclusion(results)]
    if comparison:
        blocks += [
            f"### {wording.comparison_heading(comparison)}",
            _notices(wording.change_notices(comparison)),
        ]
        blocks += [_bullets(wording.other_differences(comparison))]
    blocks += map(_text, [*wording.caveats(results), *results.notes])
    blocks += ["### Cases"]
    blocks += [
        "\n".join(
            f"- {_code(case.name)}: {_text(condensed.prose(case))}" for case in condensed.cases
        )
    ]
    if condensed.folds_changes:
        blocks += [
            f"{wording.catalogue_sentence(Catalogue(results))} `{folder.CHANGES_PAGE}` has each."
        ]
    if condensed.shown.cells:
        blocks += ["\n".join(_table(condensed)), _legend(condensed.shown)]
    blocks += [f"{_code(case)}: {_text(sentence)}" for case, sentence in condensed.folded.items()]
    if unexpected := wording.unexpected_notices(results):
        blocks += ["### Unexpected", _notices(unexpected)]
    if wrong := wording.wrong_prediction_notices(results):
        blocks += [f"### {wording.WRONG_PREDICTIONS}", _notices(wrong)]
    if remarks := wording.remark_notices(results):
        blocks += [f"### {wording.REMARKS}", _notices(remarks)]
    if not_run := wording.not_run_notices(results):
        blocks += ["### Not run, and so no verdict", _notices(not_run)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    """A word with anything in it that GitHub could take for markup, a link or a mention goes in a code span."""
    plain = re.compile(r"\(?[A-Za-z0-9][A-Za-z0-9.+'-]*[),.:;]*")
    words = one_line(text).split()
    return " ".join(
        word if plain.fullmatch(word) and "www." not in word.lower() else _code(word)
        for word in words
    )


def _code(text: str) -> str:
    text = one_line(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text or not text else f"`{text}`"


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
    """One column a release. Where its builds or devices disagree, each result is shown."""
    results = condensed.shown
    grid = Grid(results)
    yield _table_row(["Case", *(_text(group.release) for group in grid.releases)])
    yield _table_row([":--", *[":-:"] * len(grid.releases)])
    for case in results.cases:
        for variant in case.variants:
            marks = []
            for group in grid.releases:
                found = (
                    grid.cells.get((case.name, variant.name, fold.columns[0]))
                    for fold in group.folds
                )
                marks.append(" ".join(dict.fromkeys(_mark(cell) for cell in found if cell)))
            yield _table_row(
                [_code(f"{case.name} {condensed.label(case.name, variant.name)}"), *marks]
            )


def _table_row(texts: list[str]) -> str:
    # Parsers disagree on a backslash before an escaped bar, so the two are kept apart.
    return (
        "| " + " | ".join(text.replace("\\|", "\\ |").replace("|", "\\|") for text in texts) + " |"
    )


def _mark(cell: Cell) -> str:
    glyph = "**wrong**" if cell.status == "wrong" else wording.GLYPHS[cell.status]
    return glyph + " (!)" * cell.is_unexpected + " (flaky)" * cell.flaky


def _legend(results: Results) -> str:
    statuses = {cell.status for cell in results.cells}
    entries = [
        f"**wrong**: {meaning}."
        if status == "wrong"
        else f"{wording.GLYPHS[status]} {status}: {meaning}."
        for status, meaning in wording.MEANINGS.items()
        if status in statuses
    ]
    return " ".join(
        entries + ["(!) unexpected."] * any(cell.is_unexpected for cell in results.cells)
    )


def render_junit(results: Results) -> str:
    tests = defaultdict(list)
    for cell in results.cells:
        tests[cell.case].append(_test(cell))
    for device in idle_devices(results):
        test = Element("testcase", classname="torchmatrix", name=f"device {device}")
        SubElement(test, "error", message=f"No cell ran on {device}, which was asked for.")
        tests["torchmatrix"].append(test)
    root = Element("testsuites", name="torchmatrix")
    for case, own in tests.items():
        suite = SubElement(
            root, "testsuite", name=case, timestamp=f"{results.started:%Y-%m-%dT%H:%M:%S}"
        )
        suite.extend(own)
    for group in (root, *root):
        for total, tag in {
            "tests": "testcase",
            "failures": "failure",
            "errors": "error",
            "skipped": "skipped",
        }.items():
            group.set(total, str(len(list(group.iter(tag)))))
    indent(root)
    # XML has no way to write most control characters.
    return printable(
        f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'
    )


def _test(cell: Cell) -> Element:
    name = f"{cell.variant} on {place(cell)}"
    test = Element("testcase", classname=cell.case, name=name, time=f"{cell.seconds or 0:.3f}")
    if not cell.ran:
        SubElement(test, cell.status, message=cell.reason or "")
        return test
    result = outcome(cell) + " (flaky)" * cell.flaky
    if cell.is_unexpected:
        failure = SubElement(
            test, "failure", type=cell.status, message=f"got {result}; expected {cell.expectation}"
        )
        failure.text = (
            f"{clipped(cell.error.traceback if cell.error else cell.stderr)}\nReplay: {cell.replay}"
        )
    if cell.refutes_prediction:
        result += f"; the prediction, {cell.expectation}, was wrong"
    SubElement(test, "system-out").text = f"{result}\n{clipped(cell.stdout)}"
    return test


_FIELDS = ["case", "variant", "environment", "device", "gpu", "torch", "cuda", "python", "backend"]
_FIELDS += ["status", "expected", "flaky", "label", "signature", "reason", "seconds", "replay"]


def render_csv(results: Results) -> str:
    import pandas

    lines = []
    for cell in results.cells:
        error = (cell.error.type, cell.error.message) if cell.error else (None, None)
        values = [*(getattr(cell, field) for field in _FIELDS), *error, cell.predicted]
        lines.append([_inert(value) if isinstance(value, str) else value for value in values])
    frame = pandas.DataFrame(
        lines, columns=[*_FIELDS, "error_type", "error_message", "predicted"], dtype=object
    )
    return frame.to_csv(index=False, lineterminator="\n")


@lru_cache(maxsize=256)  # most fields repeat from line to line
def _inert(value: str) -> str:
    """A spreadsheet runs a field that starts like a formula, unless an apostrophe comes first."""
    text = printable(clipped(value))
    return (
        f"'{text}"
        if text.startswith("\t") or text.lstrip().startswith(("=", "+", "-", "@"))
        else text
    )


_OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="torchmatrix-badge"'
_GREEN, _AMBER, _RED, _GREY = "#1a7f45", "#8a6100", "#b93228", "#6b7280"
_LETTER_WIDTH, _PADDING = 6.4, 7
_MOST_RANGES = 6


def write_badges(drafts: Drafts, results: Results, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    cells = rows(results)
    for file, case in _files(results, folder).items():
        drafts.write(file, _badge(one_line(case.name)[:60], *_message(leading_cells(case, cells))))
    if suites := _suites(results):
        drafts.write(
            folder / SUPPORT_BADGE,
            _badge("supports torch", *_support([c for c in results.cells if c.case in suites])),
        )


def remove_stale_badges(results: Results, folder: Path) -> None:
    """The badge of a case that is no longer run would go on making its claim."""
    current = {*_files(results, folder), *([folder / SUPPORT_BADGE] if _suites(results) else [])}
    for file in set(folder.glob("*.svg")) - current:
        if outputs.is_ours(file, outputs.BADGE):
            file.unlink()


def _files(results: Results, folder: Path) -> dict[Path, CaseRecord]:
    return {folder / badge_name(case.name): case for case in results.cases if not case.change}


def _suites(results: Results) -> set[str]:
    return {case.name for case in results.cases if case.project and case.rows_are_tests}


def _support(cells: list[Cell]) -> tuple[str, str]:
    supported = supported_releases(cells)
    if not supported:
        has_failed = any(cell.ran and cell.status != "pass" for cell in cells)
        return ("no tested release", _RED) if has_failed else ("not run", _GREY)
    ranges = ranges_of(supported, {cell.torch for cell in cells if cell.torch})
    return ", ".join(
        ranges if len(ranges) <= _MOST_RANGES else ["...", *ranges[-_MOST_RANGES:]]
    ), _GREEN


def _message(leading: list[Cell]) -> tuple[str, str]:
    """The newest status, and since when."""
    found = stretches(leading)
    if not found:
        return "not run", _GREY
    if (causes := other_causes(leading)) and sum(len(cause.cells) for cause in causes) == _failures(
        leading
    ):
        return f"fails with {causes[0].name} {', '.join(causes[0].failing[:_MOST_RANGES])}", _RED
    newest = found[-1]
    releases: list[str] = []
    for stretch in reversed(found):
        if stretch.statuses != newest.statuses:
            break
        releases[:0] = stretch.releases
    verb = newest.verb if len(newest.statuses) == 1 else "mixed"
    colour = _GREEN if newest.passes else _AMBER if "wrong" in newest.statuses else _RED
    if releases[0] != found[0].releases[0]:
        return f"{verb} from {releases[0]}", colour
    return (
        f"{verb} on {releases[0] if len(releases) == 1 else counted(len(releases), 'tested release')}",
        colour,
    )


def _failures(cells: list[Cell]) -> int:
    return sum(cell.status != "pass" for cell in cells)


def _badge(name: str, message: str, colour: str) -> str:
    left, right = (round(len(text) * _LETTER_WIDTH) + 2 * _PADDING for text in (name, message))
    name, message = escape(name), escape(one_line(message))
    return f"""{_OPENING} width="{left + right}" height="20" role="img" aria-label="{name}: {message}">
<title>{name}: {message}</title>
<rect width="{left + right}" height="20" rx="3" fill="{colour}"/>
<path d="M3 0H{left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#3d444d"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="{_PADDING}" y="14" textLength="{left - 2 * _PADDING}">{name}</text>
<text x="{left + _PADDING}" y="14" textLength="{right - 2 * _PADDING}">{message}</text>
</g>
</svg>
"""
