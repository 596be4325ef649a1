"""Adds a run to the history."""

import hashlib

from matrix.results.changes import compare, holding
from matrix.results.history import RUNS_KEPT, Baseline, History, RowTally, RunTally
from matrix.results.record import Results


def history_after(baseline: Baseline, results: Results) -> History:
    previous, history = baseline.results, baseline.history
    if previous is None:
        return history.model_copy(update={"runs": _with(history.runs, _tally(results)), "comparison": None})
    previous_id = _run_id(previous)
    if not history.runs or history.runs[-1].id != previous_id:
        # The history is missing, or was not written with these results, so its comparison is another run's.
        history = history.model_copy(update={"runs": _with(history.runs, _tally(previous)), "comparison": None})
    if previous_id == _run_id(results):
        return history
    comparison = None if is_newer(previous, results) else compare(previous, results, history)
    news = {"runs": _with(history.runs, _tally(results)), "comparison": comparison}
    return holding(previous, results, history).model_copy(update=news)


def is_newer(baseline: Results, results: Results) -> bool:
    return baseline.started > results.finished


def _with(runs: list[RunTally], newest: RunTally) -> list[RunTally]:
    return [*(run for run in runs if run.id != newest.id), newest][-RUNS_KEPT:]


def _run_id(results: Results) -> str:
    cells = sorted(repr((cell.key, cell.status, cell.signature, cell.seconds)) for cell in results.cells)
    return hashlib.sha256(f"{results.started} {cells}".encode()).hexdigest()[:16]


def _tally(results: Results) -> RunTally:
    import pandas

    frame = pandas.DataFrame(
        [(cell.case, cell.variant, cell.ran, cell.status == "pass") for cell in results.cells],
        columns=["case", "variant", "ran", "passed"],
    )
    sums = frame.groupby(["case", "variant"], sort=False, as_index=False).sum()
    rows = [RowTally.model_validate(row) for row in sums.to_dict("records")]
    return RunTally(id=_run_id(results), finished=results.finished, rows=rows)
