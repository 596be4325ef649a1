"""Runs one cell, again where one run is not to be trusted."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from matrix.analysis.failures import has_in_place_error
from matrix.analysis.verdicts import judge, settle
from matrix.cases.case import Case
from matrix.plan.cells import CellOptions, PlannedCell
from matrix.results.record import Attempt, Observation, Verdict
from matrix.run.labels import label
from matrix.run.session import Session
from matrix.run.worker_client import WorkerLost
from matrix.run.worker_job import Job


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    observation: Observation = field(default_factory=Observation)


def run_cell(
    session: Session,
    case: Case,
    cell: PlannedCell,
    options: CellOptions,
    wants_repeat: Callable[[Observation], bool] = lambda _: False,
) -> Outcome:
    job = session.job_for(case, cell, options)
    try:
        first = _attempt(session, case, cell, job)
    except WorkerLost:
        first = _attempt_or_error(session, case, cell, job)
    if first.forked and first.oom_kill and first.status == "error":  # a fork's huge pages can take more memory
        job = replace(job, fork=False)
        first = _attempt_or_error(session, case, cell, job)
    # A loose expectation could take damage for the known bug. The check is slow, so what torch itself found is spared.
    if not first.expected or not (first.status in ("pass", "wrong") or has_in_place_error(first)):
        session.check_for_damage(has_bad_bytecode="_compile_bytecode" in (first.error.traceback if first.error else ""))
    if first.expected is None:
        return Outcome(*settle([first]))
    is_suspect = not first.expected or first.status in ("timeout", "crash")
    if is_suspect and cell.device == "cuda" and (fault := session.gpu_fault()):
        return Outcome(Verdict(status="error", reason=fault))
    if is_suspect or wants_repeat(first):
        return Outcome(*settle([first, _attempt_or_error(session, case, cell, replace(job, fork=False))]))
    return Outcome(*settle([first]))


def _attempt(session: Session, case: Case, cell: PlannedCell, job: Job) -> Attempt:
    observation = session.observe(case, job)
    verdict = judge(observation, case.variant(cell.variant), session.record.torch or "", cell.device)
    if verdict.status == "fail":
        verdict = label(verdict, observation, case, session.record, session.files_of(case), cuda_as_cpu=job.cuda_as_cpu)
    return Attempt(forked=job.fork, **dict(observation), **dict(verdict))


def _attempt_or_error(session: Session, case: Case, cell: PlannedCell, job: Job) -> Attempt:
    try:
        return _attempt(session, case, cell, job)
    except WorkerLost as problem:
        return Attempt(status="error", reason=str(problem), forked=job.fork)
