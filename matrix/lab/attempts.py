"""Gives a cell its verdict, running it again where one run is not to be trusted."""

from collections.abc import Callable

from matrix.judge.settling import Attempt, Settled, agree, settle
from matrix.judge.status import judge
from matrix.judge.verdict import machine_failed
from matrix.lab.inputs import Inputs
from matrix.lab.keeping import Keep
from matrix.lab.lab import Lab, WorkerKey
from matrix.lab.worker_client import WorkerLost
from matrix.plan.cells import Plan, PlannedCell
from matrix.results.redaction import Redactor
from matrix.targets.manifest import Expectation
from matrix.targets.target import Target

WantsRepeat = Callable[[str, Attempt], bool]
"""Whether a row, given its first attempt, is to be run again just to see if its output repeats."""


def run_cell(
    lab: Lab, plan: Plan, cell: PlannedCell, wants_repeat: WantsRepeat, keep: Keep | None, inputs: Inputs | None
) -> dict[str, Settled]:
    """By row: the cell's own, or the tests that it turns out to hold. The first attempt fills `keep` and `inputs`."""
    target = plan.target_for(cell)
    first = _attempts(lab, plan, cell, target, fresh=not target.entry.status_from_a_fork, keep=keep, inputs=inputs)
    suspects = [row for row, attempt in first.items() if _is_suspect(attempt)]
    if suspects and cell.device == "cuda":
        worker = WorkerKey.serving(target, plan.environments[cell.environment], cell.gpu)
        if fault := lab.session(worker).gpu_fault():
            return {row: settle([Attempt.of(machine_failed(fault))]) for row in first}

    new_output = [row for row, attempt in first.items() if attempt.ran and wants_repeat(row, attempt)]
    again = list(dict.fromkeys(suspects + new_output))
    second = _second_attempts(lab, plan, cell, {row: first[row] for row in again}) if again else {}
    settled = {}
    for row in first | second:
        attempts = [each[row] for each in (first, second) if row in each]
        if row in first or attempts[0].ran:
            settled[row] = settle(attempts)
    return settled


def _second_attempts(lab: Lab, plan: Plan, cell: PlannedCell, first: dict[str, Attempt]) -> dict[str, Attempt]:
    target = plan.target_for(cell)
    quick, faithful = target.narrowed(list(first)), target.repeating(list(first))
    second = _attempts(lab, plan, cell, quick, fresh=True)
    if quick.entry == faithful.entry:
        return second
    if all(row in second and agree([attempt, second[row]]) for row, attempt in first.items()):
        return {row: second[row] for row in first}
    return _attempts(lab, plan, cell, faithful, fresh=True)


def _is_suspect(attempt: Attempt) -> bool:
    return attempt.ran and (not attempt.expected or attempt.status in ("timeout", "crash"))


def _attempts(
    lab: Lab,
    plan: Plan,
    cell: PlannedCell,
    target: Target,
    *,
    fresh: bool,
    keep: Keep | None = None,
    inputs: Inputs | None = None,
) -> dict[str, Attempt]:
    """One run, judged row by row."""
    try:
        observation = lab.observe(
            target, plan.environments[cell.environment], cell.where, fresh=fresh, keep=keep, inputs=inputs
        )
    except WorkerLost as problem:
        return {cell.variant: Attempt.of(machine_failed(lab.redactor.text(str(problem))))}
    attempts = {}
    for row, seen in (observation.rows or {cell.variant: observation}).items():
        acceptable = plan.cases[cell.case].variant(row).acceptable(seen.context.torch, cell.device)
        verdict = judge(seen, *(_redacted(expectation, lab.redactor) for expectation in acceptable))
        attempts[row] = Attempt.of(verdict, seen, forked=seen.context.forked)
    return attempts


def _redacted(expectation: Expectation, redactor: Redactor) -> Expectation:
    """As the texts are that its fragments are looked for in."""
    fragments = {"message": expectation.message, "warns": expectation.warns, "never_warns": expectation.never_warns}
    redacted = {key: tuple(map(redactor.text, texts)) for key, texts in fragments.items()}
    return expectation.model_copy(update={**redacted, "prints": redactor.value(expectation.prints)})
