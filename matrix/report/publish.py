"""The end of `run` and `report`: compares with the baseline, writes the files, and sums up."""

import importlib
from pathlib import Path

from matrix import outputs
from matrix.analysis.suites import supported_by_case
from matrix.catalog.api import API_FILE, ApiData, shipped_api
from matrix.files import all_or_none, json_in_lines
from matrix.lab.progress import Progress
from matrix.report.api_page import render_api
from matrix.report.badges import remove_stale_badges, write_badges
from matrix.report.exports import render_csv, render_junit, render_markdown
from matrix.report.html import prepare_page, remove_stale_page, render_changes, render_page
from matrix.report.search import searchable_names
from matrix.report.terminal import summary
from matrix.request import Answer, ReportOptions
from matrix.results import folder
from matrix.results.baseline import earlier_api
from matrix.results.changes import history_after, is_newer, without_confirmed_predictions
from matrix.results.history import Baseline, History
from matrix.results.record import BROKEN_RUN, Results, exit_code


def conclude(
    results: Results, baseline: Baseline, options: ReportOptions, progress: Progress
) -> Answer:
    if options.strict:
        results = results.model_copy(update={"strict": True})
    if baseline.results and is_newer(baseline.results, results):
        progress.note("The baseline is newer than this run, so they are not compared.")
    results = without_confirmed_predictions(results, baseline)
    results = results.model_copy(update={"supported": supported_by_case(results)})
    history = history_after(baseline, results)
    api = _api_for(results, options, progress)
    try:
        publish(results, history, options.out, api)
    except OSError as problem:
        progress.note(
            f"The report could not be written to {options.out}: {problem.strerror}. "
            "The last one is untouched. Make room, and run again with --resume."
        )
        return Answer(summary(results, history.comparison, None), exit_code(results) or BROKEN_RUN)
    page = options.out / folder.PAGE
    return Answer(summary(results, history.comparison, page), exit_code(results))


def _api_for(results: Results, options: ReportOptions, progress: Progress) -> ApiData | None:
    """A report of the catalogue's changes has the API page too."""
    if not any(case.change for case in results.cases):
        return None
    if options.survey is None:
        return shipped_api()
    if api := earlier_api(None, options.survey):
        return api
    progress.note(f"There is no whole survey in {options.survey}, so the last one is shown.")
    return earlier_api(options.baseline, options.out) or shipped_api()


def prepare() -> None:
    """Imports pandas and compiles the templates, which is slow and needs no results."""
    importlib.import_module("pandas")
    prepare_page()


def publish(results: Results, history: History, out: Path, api: ApiData | None) -> None:
    """Writes all the files or none, so that a full disk leaves the last run as the baseline."""
    names = searchable_names(api) if api else ()
    with all_or_none() as drafts:
        folder.save_run(drafts, results, history, out)
        drafts.write(out / folder.PAGE, render_page(results, history, names))
        if api:
            drafts.write(out / folder.CHANGES_PAGE, render_changes(results, names))
            drafts.write(out / folder.API_PAGE, render_api(api, results))
            drafts.write(out / API_FILE, json_in_lines(api.data))
        drafts.write(out / folder.SUMMARY, render_markdown(results, history.comparison))
        drafts.write(out / folder.JUNIT, render_junit(results))
        drafts.write(out / folder.CSV, render_csv(results))
        write_badges(drafts, results, out / folder.BADGES)
    remove_stale_badges(results, out / folder.BADGES)
    if api is None and outputs.is_ours(out / folder.CHANGES_PAGE, outputs.REPORT_PAGE):
        remove_stale_page(out / folder.CHANGES_PAGE)
        remove_stale_page(out / folder.API_PAGE)  # its header leads to that page
