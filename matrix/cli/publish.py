"""The end of `run` and `report`: writes the files and prints the summary."""

import importlib
from pathlib import Path

from matrix.analysis.trends import history_after
from matrix.analysis.verdicts import exit_code
from matrix.files import write_atomically
from matrix.report.badges import write_badges
from matrix.report.html import prepare_page, render_page
from matrix.report.junit import render_junit
from matrix.report.markdown import render_markdown
from matrix.report.spreadsheet import render_csv
from matrix.report.terminal import print_summary
from matrix.report.text import tell
from matrix.results import folder
from matrix.results.history import Baseline
from matrix.results.record import Results


def prepare() -> None:
    """Importing pandas and compiling the templates take longer than rendering, and need no results."""
    importlib.import_module("pandas")
    prepare_page()


def publish(results: Results, out: Path, baseline: Baseline) -> int:
    """Gives the exit code."""
    if baseline.results and baseline.results.started > results.finished:
        tell("The baseline is newer than this run, so they are not compared.")
        baseline = Baseline(history=baseline.history)
    history = history_after(baseline, results)
    folder.save_results(results, out)
    folder.save_history(history, out)
    write_atomically(out / folder.PAGE, render_page(results, history))
    write_atomically(out / folder.SUMMARY, render_markdown(results, history.comparison))
    write_atomically(out / folder.JUNIT, render_junit(results))
    write_atomically(out / folder.CSV, render_csv(results))
    write_badges(results, out / folder.BADGES)
    print_summary(results, history.comparison, out / folder.PAGE)
    return exit_code(results)
