"""Writes a run's folder."""

import importlib
from pathlib import Path

from matrix.files import all_or_none
from matrix.report.exports import (
    remove_stale_badges,
    render_csv,
    render_junit,
    render_markdown,
    write_badges,
)
from matrix.report.html import prepare_page, remove_stale_page, render_changes, render_page
from matrix.results import folder
from matrix.results.history import History
from matrix.results.record import Results


def prepare() -> None:
    """Importing pandas and compiling the templates take longer than rendering, and need no results."""
    importlib.import_module("pandas")
    prepare_page()


def publish(results: Results, history: History, out: Path) -> None:
    """If the disk fills, the last run stays whole, and so is still the next one's baseline."""
    has_changes = any(case.change for case in results.cases)
    with all_or_none() as drafts:
        folder.save_run(drafts, results, history, out)
        drafts.write(out / folder.PAGE, render_page(results, history))
        if has_changes:
            drafts.write(out / folder.CHANGES_PAGE, render_changes(results))
        drafts.write(out / folder.SUMMARY, render_markdown(results, history.comparison))
        drafts.write(out / folder.JUNIT, render_junit(results))
        drafts.write(out / folder.CSV, render_csv(results))
        write_badges(drafts, results, out / folder.BADGES)
    remove_stale_badges(results, out / folder.BADGES)
    if not has_changes:
        remove_stale_page(out / folder.CHANGES_PAGE)
