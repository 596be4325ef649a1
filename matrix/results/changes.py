"""Compares a run with its baseline, and extends the history.

An `error` or a `skipped` is never a regression or a fix.
"""

import hashlib
from collections.abc import Iterable

from matrix.results.history import (
    RUNS_KEPT,
    Baseline,
    CellChange,
    ChangeKind,
    Comparison,
    History,
    Predecessor,
    RowTally,
    RunTally,
    Seen,
)
from matrix.results.record import Cell, EnvironmentRecord, Results

_MOST_HELD = 5000
_CellKey = tuple[str, str, str, str, str | None]


def history_after(baseline: Baseline, results: Results) -> History:
    """Returns the baseline's history, extended by this run and its comparison."""
    previous, history = baseline.results, baseline.history
    if previous is None:
        return _append_run(history, results)
    previous_id = _run_id(previous)
    if not history.runs or history.runs[-1].id != previous_id:
        # The history is missing, or was written with other results. Its comparison does not apply.
        history = _append_run(history, previous)
    if previous_id == _run_id(results):
        return history
    comparison = None
    if not is_newer(previous, results):
        comparison = compare(previous, results, history)
    return _append_run(with_held_verdicts(previous, results, history), results, comparison)


def is_newer(baseline: Results, results: Results) -> bool:
    return baseline.started > results.finished


def compare(before: Results, after: Results, history: History | None = None) -> Comparison:
    """Returns what changed. `history` has older verdicts for cells that `before` did not run."""
    history = history or History(runs=[])
    known = _verdicts(before, history.held)
    ran = [cell for cell in after.cells if cell.ran]
    predecessors = _predecessors(before, after)
    changes = []
    compared = 0
    for cell in ran:
        old = _earlier_verdict(cell, known, predecessors.get(cell.environment))
        if old is not None and (_stopped_before(old, cell) or _stopped_before(cell, old)):
            continue
        if old is not None:
            compared += 1
        if kind := _change_kind(old, cell):
            was = _seen(old) if old else None
            changes.append(CellChange(kind=kind, before=was, after=_seen(cell)))

    scripts = _scripts(before, history)
    edited_cases = [
        case.name for case in after.cases if scripts.get(case.name, case.sha256) != case.sha256
    ]
    environments = _environments(before, history)
    packages = {
        new.id: _differences(environments[new.id], new)
        for new in after.environments
        if new.id in environments
    }
    return Comparison(
        since=before.finished,
        compared=compared,
        changes=changes,
        edited_cases=edited_cases,
        packages={environment: found for environment, found in packages.items() if found},
        predecessors=predecessors,
    )


def without_confirmed_predictions(results: Results, baseline: Baseline) -> Results:
    """Treats a prediction that the baseline confirmed as an expectation.

    Breaking it is then a regression.
    """
    if baseline.results is None or baseline.results.started == results.started:
        return results
    known = _verdicts(baseline.results, baseline.history.held)
    cells = []
    for cell in results.cells:
        earlier = known.get(cell.key)
        if cell.predicted and earlier and earlier.observed_expectation == cell.expectation:
            cell = cell.model_copy(update={"predicted": False})
        cells.append(cell)
    return results.model_copy(update={"cells": cells})


def with_held_verdicts(before: Results, after: Results, history: History) -> History:
    """Carries over the verdicts, scripts and environments of the cells that `after` did not run.

    Otherwise a broken or narrower run would hide a later regression, or its cause.
    """
    ran = [cell for cell in after.cells if cell.ran]
    renewed = {cell.key for cell in ran}
    verdicts = _verdicts(before, history.held)
    stale = [_seen(verdict) for key, verdict in verdicts.items() if key not in renewed]
    held = [
        seen.model_copy(update={"held_since": seen.held_since or before.finished})
        for seen in stale[-_MOST_HELD:]
    ]
    cases = {seen.case for seen in held} - {cell.case for cell in ran}
    places = {seen.environment for seen in held} - {cell.environment for cell in ran}
    scripts = _scripts(before, history)
    environments = _environments(before, history)
    return History(
        runs=history.runs,
        held=held,
        held_scripts={name: digest for name, digest in scripts.items() if name in cases},
        held_environments=[record for name, record in environments.items() if name in places],
    )


def _predecessors(before: Results, after: Results) -> dict[str, Predecessor]:
    """Pairs each new environment with the vanished one of the same torch, if there is just one."""
    names_before = {record.id for record in before.environments}
    names_after = {record.id for record in after.environments}
    gone = [old for old in _used_environments(before) if old.id not in names_after]
    found = {}
    for new in _used_environments(after):
        build = (new.torch, new.cuda, new.backend)
        alike = [old for old in gone if (old.torch, old.cuda, old.backend) == build]
        if new.torch and new.id not in names_before and len(alike) == 1:
            differences = _differences(alike[0], new)
            found[new.id] = Predecessor(environment=alike[0].id, differences=differences)
    return found


def _used_environments(results: Results) -> list[EnvironmentRecord]:
    names = {cell.environment for cell in results.cells if cell.ran}
    return [record for record in results.environments if record.id in names]


def _earlier_verdict(
    cell: Cell, known: dict[_CellKey, Cell | Seen], predecessor: Predecessor | None
) -> Cell | Seen | None:
    own = known.get(cell.key)
    # A run in another environment must not hide a change since the cell itself last ran.
    if predecessor is None or (own and _change_kind(own, cell)):
        return own
    return known.get((cell.case, cell.variant, predecessor.environment, cell.device, cell.gpu), own)


def _verdicts(results: Results, held: Iterable[Seen]) -> dict[_CellKey, Cell | Seen]:
    ran = (cell for cell in results.cells if cell.ran)
    return {verdict.key: verdict for verdict in list[Cell | Seen]([*held, *ran])}


def _scripts(results: Results, history: History) -> dict[str, str]:
    return {case.name: case.sha256 for case in results.cases} | history.held_scripts


def _environments(results: Results, history: History) -> dict[str, EnvironmentRecord]:
    return {record.id: record for record in [*results.environments, *history.held_environments]}


def _seen(verdict: Cell | Seen) -> Seen:
    return Seen.model_validate(verdict, from_attributes=True)


def _stopped_before(stopped: Cell | Seen, other: Cell | Seen) -> bool:
    """Whether a limit of steps may have ended one run before it came to the other's failure."""
    if not stopped.stopped or other.status == "pass":
        return False
    return other.steps is None or other.steps >= (stopped.steps or 0)


def _change_kind(before: Cell | Seen | None, after: Cell) -> ChangeKind | None:
    if before is None:
        return "new"
    if (before.status, before.signature) == (after.status, after.signature):
        return None
    if before.status == "pass":
        return "newly fails"
    return "newly passes" if after.status == "pass" else "fails differently"


def _differences(before: EnvironmentRecord, after: EnvironmentRecord) -> list[str]:
    if before.python is None or after.python is None:
        return []  # one of them was never opened, so what it holds is unknown
    old, new = _contents(before), _contents(after)
    differences = []
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if was == now:
            continue
        if was and now:
            differences.append(f"{name} {was} to {now}")
        elif now:
            differences.append(f"{name} {now} added")
        else:
            differences.append(f"{name} {was} removed")
    return differences


def _contents(record: EnvironmentRecord) -> dict[str, str | None]:
    basics = {"Python": record.python, "platform": record.platform, "image": record.image}
    return {**basics, **record.packages}


def _append_run(
    history: History, results: Results, comparison: Comparison | None = None
) -> History:
    newest = _tally(results)
    runs = [run for run in history.runs if run.id != newest.id]
    runs.append(newest)
    return history.model_copy(update={"runs": runs[-RUNS_KEPT:], "comparison": comparison})


def _run_id(results: Results) -> str:
    cells = sorted(
        repr((cell.key, cell.status, cell.signature, cell.seconds)) for cell in results.cells
    )
    return hashlib.sha256(f"{results.started} {cells}".encode()).hexdigest()[:16]


def _tally(results: Results) -> RunTally:
    """Counts the cells of each row that ran, and those that passed."""
    import pandas

    frame = pandas.DataFrame(
        [(cell.case, cell.variant, cell.ran, cell.status == "pass") for cell in results.cells],
        columns=["case", "variant", "ran", "passed"],
    )
    sums = frame.groupby(["case", "variant"], sort=False, as_index=False).sum()
    rows = [RowTally.model_validate(row) for row in sums.to_dict("records")]
    return RunTally(id=_run_id(results), finished=results.finished, rows=rows)
