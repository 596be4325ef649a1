"""Names the known change that has broken the code, once a release without it has been seen to do better."""

from collections.abc import Sequence

from matrix.catalog.changes import Change, known_changes
from matrix.engine.ending import Plain
from matrix.engine.known_changes import named
from matrix.engine.symptoms import changes_by_error, gets_past, has_error, shows_fault, stops_before
from matrix.errors import CannotRunHere, MachineFault
from matrix.results.explanation import Finding
from matrix.tools.fix.releases import Releases
from matrix.tools.fix.result import Fix
from matrix.tools.fix.trials import Run, Trials


def add_known_changes(
    fix: Fix, broken: Run, findings: Sequence[Finding], trials: Trials, releases: Releases
) -> None:
    if broken.ending.obstacle or not broken.ending.failures:
        return
    row = (
        broken.refused_row if broken.refused_row is not None else next(iter(broken.ending.failures))
    )
    newer = Plain(broken.ending.rows[row], row, broken.torch)
    for change in (each for each in known_changes() if each.is_in(newer.torch)):
        has_its_fault = shows_fault(change, findings, newer.torch)
        is_telling = has_its_fault or has_error(newer.seen, change.telling_messages)
        if not is_telling and not has_error(newer.seen, change.common_errors):
            continue
        earlier = _run_before(change, broken, trials, releases)
        if earlier is None or row not in earlier.ending.rows:
            _note_resemblance(fix, change, f"no release before {change.release} gave a result")
            continue
        if earlier.ending.failures.get(row) == broken.ending.failures[row]:
            continue
        older = Plain(earlier.ending.rows[row], row, earlier.torch)
        if has_its_fault or change in changes_by_error(older, newer):
            fix.changes += named([change])
        elif is_telling and stops_before(older.seen, newer.seen):
            _note_resemblance(fix, change, f"on {older.torch} the code fails before it gets there")
        elif not is_telling and gets_past(older.seen, newer.seen):
            _note_resemblance(
                fix, change, "the error has other causes too. `torchmatrix bisect` can tell"
            )


def _note_resemblance(fix: Fix, change: Change, doubt: str) -> None:
    fix.notes += [each.as_a_resemblance(doubt) for each in named([change])]


def _run_before(change: Change, broken: Run, trials: Trials, releases: Releases) -> Run | None:
    side = releases.last_without(change, broken.side)
    if side is None:
        return None
    trials.lab.progress.step(side.environment.id, "running the original")
    try:
        run = trials.run(side, broken.patch)
    except (MachineFault, CannotRunHere):
        return None
    return None if run.ending.obstacle else run
