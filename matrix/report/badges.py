"""SVG badges: one for each case, and one for the releases that a project supports."""

from html import escape
from pathlib import Path

from matrix import outputs
from matrix.analysis.boundaries import Stretch, leading_cells, rows, stretches
from matrix.analysis.other_causes import other_causes
from matrix.analysis.suites import ranges_of, supported_releases
from matrix.files import Drafts
from matrix.report.anchors import SUPPORT_BADGE, badge_name
from matrix.report.text import one_line
from matrix.report.wording import counted
from matrix.results.record import CaseRecord, Cell, Results

_OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="torchmatrix-badge"'
_GREEN, _AMBER, _RED, _GREY = "#1a7f45", "#8a6100", "#b93228", "#6b7280"
_LETTER_WIDTH, _PADDING = 6.4, 7
_MOST_RANGES = 6


def write_badges(drafts: Drafts, results: Results, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    cells = rows(results)
    for file, case in _case_badges(results, folder).items():
        message, colour = _case_message(leading_cells(case, cells))
        drafts.write(file, _badge(one_line(case.name)[:60], message, colour))
    if suites := _suites(results):
        tests = [cell for cell in results.cells if cell.case in suites]
        message, colour = _support_message(tests)
        drafts.write(folder / SUPPORT_BADGE, _badge("supports torch", message, colour))


def remove_stale_badges(results: Results, folder: Path) -> None:
    """Removes the badges of cases that are no longer run, whose claims would go stale."""
    current = set(_case_badges(results, folder))
    if _suites(results):
        current.add(folder / SUPPORT_BADGE)
    for file in set(folder.glob("*.svg")) - current:
        if outputs.is_ours(file, outputs.BADGE):
            file.unlink()


def _case_badges(results: Results, folder: Path) -> dict[Path, CaseRecord]:
    return {folder / badge_name(case.name): case for case in results.cases if not case.change}


def _suites(results: Results) -> set[str]:
    return {case.name for case in results.cases if case.project and case.rows_are_tests}


def _support_message(cells: list[Cell]) -> tuple[str, str]:
    supported = supported_releases(cells)
    if not supported:
        has_failed = any(cell.ran and cell.status != "pass" for cell in cells)
        if has_failed:
            return "no tested release", _RED
        return "not run", _GREY
    ranges = ranges_of(supported, {cell.torch for cell in cells if cell.torch})
    if len(ranges) > _MOST_RANGES:
        ranges = ["...", *ranges[-_MOST_RANGES:]]
    return ", ".join(ranges), _GREEN


def _case_message(leading: list[Cell]) -> tuple[str, str]:
    """Returns the newest status and the release that it starts from, and a colour."""
    found = stretches(leading)
    if not found:
        return "not run", _GREY
    causes = other_causes(leading)
    explained = sum(len(cause.cells) for cause in causes)
    failures = sum(cell.status != "pass" for cell in leading)
    if causes and explained == failures:
        return f"fails with {causes[0].name} {', '.join(causes[0].failing[:_MOST_RANGES])}", _RED
    newest = found[-1]
    releases: list[str] = []
    for stretch in reversed(found):
        if stretch.statuses != newest.statuses:
            break
        releases[:0] = stretch.releases
    verb = newest.verb if len(newest.statuses) == 1 else "mixed"
    colour = _colour(newest)
    if releases[0] != found[0].releases[0]:
        return f"{verb} from {releases[0]}", colour
    if len(releases) == 1:
        return f"{verb} on {releases[0]}", colour
    return f"{verb} on {counted(len(releases), 'tested release')}", colour


def _colour(stretch: Stretch) -> str:
    if stretch.passes:
        return _GREEN
    return _AMBER if "wrong" in stretch.statuses else _RED


def _badge(name: str, message: str, colour: str) -> str:
    left, right = (round(len(text) * _LETTER_WIDTH) + 2 * _PADDING for text in (name, message))
    name, message = escape(name), escape(one_line(message))
    width, title = left + right, f"{name}: {message}"
    return f"""{_OPENING} width="{width}" height="20" role="img" aria-label="{title}">
<title>{title}</title>
<rect width="{width}" height="20" rx="3" fill="{colour}"/>
<path d="M3 0H{left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#3d444d"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="{_PADDING}" y="14" textLength="{left - 2 * _PADDING}">{name}</text>
<text x="{left + _PADDING}" y="14" textLength="{right - 2 * _PADDING}">{message}</text>
</g>
</svg>
"""
