"""The end of `run` and `report`: writes the files and prints the summary."""

import importlib
import tempfile
import threading
from pathlib import Path

from matrix.analysis.trends import history_after
from matrix.analysis.verdicts import exit_code
from matrix.errors import BadInput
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


def baseline_for(named: str | None, out: Path, source: Path | None = None) -> Baseline:
    """`source` is the one run that is being rendered again. In a new folder it keeps its own changes and history."""
    baseline = _load_baseline(named) if named else folder.load_baseline(out)
    if named and baseline.results is None:
        tell(f"There is no earlier run in {named}, so this one counts as the first.")
    elif source and baseline.results is None and not baseline.history.runs:
        return folder.load_baseline(source)
    return baseline


def _load_baseline(named: str) -> Baseline:
    if not named.startswith(("http://", "https://")):
        return folder.load_baseline(Path(named))
    from matrix.results.site import download_run

    with tempfile.TemporaryDirectory(prefix="tmx-") as copy:
        download_run(named, Path(copy))
        try:
            return folder.load_baseline(Path(copy))
        except BadInput as problem:
            raise BadInput(str(problem).replace(copy, named.rstrip("/"))) from problem


def prepare_meanwhile() -> None:
    """Importing pandas and compiling the templates take longer than rendering, so they happen while cells run."""

    def prepare() -> None:
        importlib.import_module("pandas")
        prepare_page()

    threading.Thread(target=prepare, name="prepare the report").start()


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
