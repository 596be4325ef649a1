"""What changed since the baseline, and what that adds to the history.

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
Key = tuple[str, str, str, str, str | None]


def compare(before: Results, after: Results, history: History | None = None) -> Comparison:
    """`history` gives older verdicts for the cells that `before` did not run."""
    history = history or History(runs=[])
    known = _verdicts(before, history.held)
    ran = [cell for cell in after.cells if cell.ran]
    predecessors = _predecessors(before, after)
    changes = []
    compared = 0
    for cell in ran:
        old = _earlier_verdict(cell, known, predecessors.get(cell.environment))
        compared += old is not None
        if kind := _kind(old, cell):
            changes.append(
                CellChange(kind=kind, before=_seen(old) if old else None, after=_seen(cell))
            )
    scripts, environments = _scripts(before, history), _environments(before, history)
    packages = {
        new.id: _differences(environments[new.id], new)
        for new in after.environments
        if new.id in environments
    }
    return Comparison(
        since=before.finished,
        compared=compared,
        changes=changes,
        edited_cases=[
            case.name for case in after.cases if scripts.get(case.name, case.sha256) != case.sha256
        ],
        packages={environment: found for environment, found in packages.items() if found},
        predecessors=predecessors,
    )


def without_confirmed_predictions(results: Results, baseline: Baseline) -> Results:
    """A prediction that an earlier run has seen come true is one no longer, and breaking it is a regression."""
    if baseline.results is None or baseline.results.started == results.started:
        return results
    known = _verdicts(baseline.results, baseline.history.held)
    cells = []
    for cell in results.cells:
        is_confirmed = (
            cell.predicted
            and cell.key in known
            and known[cell.key].observed_expectation == cell.expectation
        )
        cells.append(cell.model_copy(update={"predicted": False}) if is_confirmed else cell)
    return results.model_copy(update={"cells": cells})


def holding(before: Results, after: Results, history: History) -> History:
    """Keeps what this run has not renewed, so that a broken or narrower run hides no later regression or its cause."""
    renewed = {cell.key for cell in after.cells if cell.ran}
    stale = [
        _seen(verdict)
        for key, verdict in _verdicts(before, history.held).items()
        if key not in renewed
    ]
    held = [
        seen.model_copy(update={"held_since": seen.held_since or before.finished})
        for seen in stale[-_MOST_HELD:]
    ]
    cases = {seen.case for seen in held} - {cell.case for cell in after.cells if cell.ran}
    places = {seen.environment for seen in held} - {
        cell.environment for cell in after.cells if cell.ran
    }
    return History(
        runs=history.runs,
        held=held,
        held_scripts={
            name: digest for name, digest in _scripts(before, history).items() if name in cases
        },
        held_environments=[
            record for name, record in _environments(before, history).items() if name in places
        ],
    )


def _predecessors(before: Results, after: Results) -> dict[str, Predecessor]:
    """For each environment that the baseline lacks, the one with the same torch that is gone, if there is just one."""
    names_before = {record.id for record in before.environments}
    names_after = {record.id for record in after.environments}
    gone = [old for old in _used(before) if old.id not in names_after]
    found = {}
    for new in _used(after):
        alike = [
            old
            for old in gone
            if (old.torch, old.cuda, old.backend) == (new.torch, new.cuda, new.backend)
        ]
        if new.torch and new.id not in names_before and len(alike) == 1:
            found[new.id] = Predecessor(
                environment=alike[0].id, differences=_differences(alike[0], new)
            )
    return found


def _used(results: Results) -> list[EnvironmentRecord]:
    names = {cell.environment for cell in results.cells if cell.ran}
    return [record for record in results.environments if record.id in names]


def _earlier_verdict(
    cell: Cell, known: dict[Key, Cell | Seen], predecessor: Predecessor | None
) -> Cell | Seen | None:
    own = known.get(cell.key)
    # A night in another environment must not hide a change since the cell itself last ran.
    if predecessor is None or (own and _kind(own, cell)):
        return own
    return known.get((cell.case, cell.variant, predecessor.environment, cell.device, cell.gpu), own)


def _verdicts(results: Results, held: Iterable[Seen]) -> dict[Key, Cell | Seen]:
    ran = (cell for cell in results.cells if cell.ran)
    return {verdict.key: verdict for verdict in list[Cell | Seen]([*held, *ran])}


def _scripts(results: Results, history: History) -> dict[str, str]:
    return {case.name: case.sha256 for case in results.cases} | history.held_scripts


def _environments(results: Results, history: History) -> dict[str, EnvironmentRecord]:
    return {record.id: record for record in [*results.environments, *history.held_environments]}


def _seen(verdict: Cell | Seen) -> Seen:
    return Seen.model_validate(verdict, from_attributes=True)


def _kind(before: Cell | Seen | None, after: Cell) -> ChangeKind | None:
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
    old, new = (
        {"Python": e.python, "platform": e.platform, "image": e.image, **e.packages}
        for e in (before, after)
    )
    differences = []
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if was != now:
            differences.append(
                f"{name} {was} to {now}"
                if was and now
                else f"{name} {now or was} {'added' if now else 'removed'}"
            )
    return differences


def history_after(baseline: Baseline, results: Results) -> History:
    previous, history = baseline.results, baseline.history
    if previous is None:
        return history.model_copy(
            update={"runs": _with(history.runs, _tally(results)), "comparison": None}
        )
    previous_id = _run_id(previous)
    if not history.runs or history.runs[-1].id != previous_id:
        # The history is missing, or was not written with these results, so its comparison is another run's.
        history = history.model_copy(
            update={"runs": _with(history.runs, _tally(previous)), "comparison": None}
        )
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
    cells = sorted(
        repr((cell.key, cell.status, cell.signature, cell.seconds)) for cell in results.cells
    )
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
