"""Times how soon Chromium opens the published report, and one with ten times its cases."""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from bench.tools import table
from matrix.analysis.suite_summary import Condensed
from matrix.report.html import render_page
from matrix.results.folder import load_results
from matrix.results.history import History
from matrix.results.record import Results

_PUBLISHED = Path(__file__).parents[1] / "reports" / "published"
_ROUNDS = 5
# The frame after `load` is the first in which the whole page is drawn and answers.
_READY = (
    "new Promise((done) => requestAnimationFrame(() => setTimeout(() => "
    "done(performance.now() / 1000))))"
)
_FIRST_DRAWN = """new Promise((done) => new PerformanceObserver((seen) => {
  for (const paint of seen.getEntriesByName("first-contentful-paint")) done(paint.startTime / 1000);
}).observe({ type: "paint", buffered: true }))"""


def measure() -> list[str]:
    published = load_results(_PUBLISHED)
    runs = (published, _repeated(published, 10))
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{len(results.cells)}.html") for results in runs]
        for file, results in zip(files, runs, strict=True):
            file.write_text("".join(render_page(results, History(runs=[]))), encoding="utf-8")
        rows = []
        for file, results, seconds in zip(files, runs, seconds_to_open(files), strict=False):
            size = f"{file.stat().st_size / 10**6:.2f} MB"
            cells = len(Condensed(results).shown.cells)
            rows.append([f"{cells:,}", size, *(f"{each:.2f} s" for each in seconds)])
    headings = [
        "Cells in the matrix",
        "Size",
        f"First drawn, median of {_ROUNDS}",
        "Wholly loaded and drawn",
    ]
    return table(headings, rows) if rows else ["Not measured: chromium is not installed."]


def seconds_to_open(files: list[Path]) -> list[list[float]]:
    """Returns each page's seconds until it is first drawn, and until it is whole.

    The list is empty if Chromium is not installed.
    """
    chromium = shutil.which("chromium")
    if not chromium:
        return []
    seconds = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for file in files:
            rounds = [_open_once(browser, file) for _ in range(_ROUNDS)]
            seconds.append([statistics.median(each) for each in zip(*rounds, strict=True)])
    return seconds


def _repeated(results: Results, times: int) -> Results:
    shown = Condensed(results).shown
    cases = [
        case.model_copy(update={"name": f"{case.name}{n}"})
        for n in range(times)
        for case in shown.cases
    ]
    cells = [
        cell.model_copy(update={"case": f"{cell.case}{n}"})
        for n in range(times)
        for cell in shown.cells
    ]
    return results.model_copy(update={"cases": cases, "cells": cells})


def _open_once(browser: Browser, file: Path) -> tuple[float, float]:
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        ready = page.evaluate(_READY)
        return page.evaluate(_FIRST_DRAWN), ready
