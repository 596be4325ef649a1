"""Runs a cell again, instrumented. Its status is already known, and stays as it is."""

from dataclasses import replace

from matrix.analysis.advice import advise
from matrix.analysis.failures import has_in_place_error
from matrix.analysis.signatures import IN_PLACE, signature
from matrix.cases.case import Case
from matrix.plan.cells import CellOptions, PlannedCell
from matrix.results.explanation import Explanation
from matrix.results.record import Observation
from matrix.run.session import Session
from matrix.run.worker_client import WorkerLost
from matrix.run.worker_job import Job

_SLOWDOWN = 10
"""An instrumented run may take this many times as long as the plain one did, whatever the cell's limit."""


def explain_cell(
    session: Session, case: Case, cell: PlannedCell, options: CellOptions, plain: Observation
) -> Explanation:
    """Explains the in-place error that the plain run ended in, or else looks for silent writes."""
    job = session.job_for(case, cell, options)
    eager = job.variables | {"TORCHDYNAMO_DISABLE": "1"}  # compiled code would hide its operations
    job = replace(job, timeout=max(job.timeout, _SLOWDOWN * (plain.seconds or 0)), variables=eager)
    if has_in_place_error(plain):
        explanation = _watch(session, case, replace(job, explain="error"), plain)
        if not explanation.findings and not explanation.notes:
            explanation.notes.append("It cannot tell: the error came from no backward call that it could watch.")
    else:
        explanation = _silent_writes(session, case, replace(job, explain="silent"), plain)
    explanation.torch = session.record.torch or ""
    for finding in explanation.findings:
        finding.advice = advise(finding, explanation.torch)
    return explanation


def _silent_writes(session: Session, case: Case, job: Job, plain: Observation) -> Explanation:
    found = _watch(session, case, job, plain)
    if any(IN_PLACE in note for note in found.notes):  # the script caught it
        caught = _watch(session, case, replace(job, explain="error"), plain)
        return caught.model_copy(update={"notes": found.notes + caught.notes})
    follow = tuple((f.saved.line, f.saved.operation, f.tensor) for f in found.findings if f.saved)
    if not follow:
        return found
    located = _watch(session, case, replace(job, follow=follow), plain)
    explanation = located if located.findings else found
    explanation.notes = list(dict.fromkeys(found.notes + located.notes))
    if not all(finding.writes for finding in explanation.findings):
        explanation.notes.append("It cannot tell which line changed the values: a second run did not show it.")
    return explanation


def _watch(session: Session, case: Case, job: Job, plain: Observation) -> Explanation:
    """What a run that ends differently has seen may be another story, and is not used."""
    try:
        seen = session.observe(case, job)
    except WorkerLost as problem:
        return Explanation(notes=[f"It cannot tell: the instrumented run was lost. {problem}"])
    if signature(seen) != signature(plain):
        ending = signature(seen) or "no error"
        return Explanation(notes=[f"It cannot tell: the instrumented run ended differently, with {ending}."])
    return seen.explanation or Explanation()
