"""Adds a run to the history."""

import hashlib

from matrix.analysis.changes import compare, holding
from matrix.results.history import RUNS_KEPT, Baseline, History, RowTally, RunTally
from matrix.results.record import Results


def history_after(baseline: Baseline, results: Results) -> History:
    previous, history = baseline.results, baseline.history
    runs = list(history.runs)
    if previous is None:
        return History(runs=_with(runs, _tally(results)))
    previous_id = _run_id(previous)
    if not runs or runs[-1].id != previous_id:
        # The history is missing, or was not written with these results: only its tallies still hold.
        history = History(runs=_with(runs, _tally(previous)))
    if previous_id == _run_id(results):
        return history
    news = {"runs": _with(history.runs, _tally(results)), "comparison": compare(previous, results, history)}
    return holding(previous, results, history).model_copy(update=news)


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
