"""The end of `run` and `report`: compares with the baseline, writes the files, and sums up."""

from matrix.analysis.suites import supported_by_case
from matrix.lab.progress import Progress
from matrix.report.publish import publish
from matrix.report.terminal import summary
from matrix.request import Answer, ReportOptions
from matrix.results import folder
from matrix.results.changes import history_after, is_newer, without_confirmed_predictions
from matrix.results.history import Baseline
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
    try:
        publish(results, history, options.out)
    except OSError as problem:
        progress.note(
            f"The report could not be written to {options.out}: {problem.strerror}. "
            "The last one is untouched. Make room, and run again with --resume."
        )
        return Answer(summary(results, history.comparison, None), exit_code(results) or BROKEN_RUN)
    page = options.out / folder.PAGE
    return Answer(summary(results, history.comparison, page), exit_code(results))
