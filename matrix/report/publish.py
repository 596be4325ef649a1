"""Writes a run's folder."""

import importlib
from pathlib import Path

from matrix.files import all_or_none
from matrix.report.badges import remove_stale_badges, write_badges
from matrix.report.exports import render_csv, render_junit, render_markdown
from matrix.report.html import prepare_page, remove_stale_page, render_changes, render_page
from matrix.results import folder
from matrix.results.history import History
from matrix.results.record import Results


def prepare() -> None:
    """Imports pandas and compiles the templates, which is slow and needs no results."""
    importlib.import_module("pandas")
    prepare_page()


def publish(results: Results, history: History, out: Path) -> None:
    """Writes all the files or none, so that a full disk leaves the last run as the baseline."""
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
