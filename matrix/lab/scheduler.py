"""Runs a plan, several environments at a time, and repeats a cell whose first run is suspect."""

import contextlib
import functools
import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import as_completed
from dataclasses import dataclass

from matrix import cancellation
from matrix.errors import CannotRunHere, GpuRefused, MachineFault
from matrix.judge.settling import Attempt, Settled, agree, settle
from matrix.judge.status import judge
from matrix.judge.verdict import cannot_run, machine_failed, prevented_by
from matrix.lab.activity import swallowed_only_here, watch_activity
from matrix.lab.artifacts import Artifacts, Keep
from matrix.lab.inputs import Inputs
from matrix.lab.lab import Lab, PendingRun, WorkerKey
from matrix.lab.recorder import CellRecorder
from matrix.lab.session import ObserveOptions
from matrix.lab.worker_client import WorkerLost
from matrix.plan.cells import Plan, PlannedCell
from matrix.plan.environment import download_notice
from matrix.results.record import Cell, version_order
from matrix.results.redaction import Redactor
from matrix.targets.case import Case, Expectation
from matrix.targets.target import Target

_FORKS_WORTH_A_WORKER = 50
"""They take about as long as its import of torch."""


@dataclass(frozen=True)
class Schedule:
    jobs: int = 1
    check_output: bool = False
    """Run a script twice, to see whether its output repeats, even with nothing to compare it to."""
    slowest_repeat: float = math.inf
    """A suspect run that took more seconds than this is not repeated."""
    may_be_cut_short: bool = False
    artifacts: Artifacts | None = None
    after_batch: Callable[[list[PlannedCell]], None] = lambda _: None
    """It gets an environment's finished cells before the cache may evict that environment."""
    when_idle: Callable[[], None] = lambda: None
    """Other work, for the first job that finds no environment left to take."""


def run_cells(lab: Lab, recorder: CellRecorder, schedule: Schedule) -> None:
    """Gives every cell of the recorder's plan its result."""
    _Run(lab, recorder, schedule).run()


def contrast_timeouts(lab: Lab, recorder: CellRecorder) -> None:
    """Adds to each timeout what it swallows, and its row in another environment does not."""
    finished = [(planned, cell) for planned, cells in recorder.cells.items() for cell in cells]
    for cell in [cell for _, cell in finished if cell.swallowed]:
        others = [each for each in finished if _is_a_contrast(each[1], cell)]
        if not others:
            continue
        planned, other = min(others, key=lambda each: each[1].status != "pass")
        swallowed = other.swallowed
        if other.status == "pass":
            try:
                run = _run_of(recorder.plan, planned, other.variant)
                swallowed = watch_activity(lab, run, other.variant).swallowed
            except (MachineFault, CannotRunHere):
                continue
        if swallowed is None or cell.swallowed is None:
            continue
        if sentence := swallowed_only_here(cell.swallowed, swallowed, other.environment):
            cell.reason = f"{cell.reason} {sentence}"


def _is_a_contrast(other: Cell, cell: Cell) -> bool:
    is_its_row = (other.case, other.variant) == (cell.case, cell.variant)
    is_known = other.status == "pass" or other.swallowed is not None
    return is_its_row and is_known and other.environment != cell.environment


def _run_of(plan: Plan, cell: PlannedCell, row: str) -> PendingRun:
    target = plan.target_for(cell).narrowed([row])
    environment = plan.environments[cell.environment]
    return PendingRun(target, environment, cell.where, ObserveOptions(), fresh=True)


def _most_wanted_first(workers: list[WorkerKey]) -> list[WorkerKey]:
    """The newest release, the builds that were named, and then the rest from new to old.

    The newest also take longest to start, so the one that runs alone at the end is a quick one.
    """
    newest_first = sorted(
        workers, key=lambda worker: version_order(worker.environment.torch), reverse=True
    )
    newest = newest_first[0].environment.torch if workers else None
    leading = [worker for worker in newest_first if worker.environment.torch == newest]
    named = [worker for worker in newest_first if worker.environment.is_named_build]
    return list(dict.fromkeys([*leading, *named, *newest_first]))


def _until_empty(take: Callable[[], PlannedCell]) -> Iterator[PlannedCell]:
    with contextlib.suppress(IndexError):
        while True:
            yield take()


class _Run:
    def __init__(self, lab: Lab, recorder: CellRecorder, schedule: Schedule) -> None:
        self._lab = lab
        self._recorder = recorder
        self._schedule = schedule
        self._plan = recorder.plan
        self._outputs_seen: set[tuple[str, str, str]] = set()

    def run(self) -> None:
        for cell in self._plan.cells:
            if cell.skip:
                self._recorder.add_not_run(cell, cannot_run(cell.skip))
        batches = self._batches()
        downloads = {
            worker.environment: self._lab.machine.download_size(worker.environment)
            for worker in batches
        }
        self._lab.progress.begin(download_notice(downloads))

        in_order = _most_wanted_first(list(batches))
        if (
            not self._schedule.may_be_cut_short
        ):  # the cached ones then go before a download can evict them
            in_order.sort(key=lambda worker: downloads[worker.environment] != 0)
        jobs_each = self._schedule.jobs // max(len(batches), 1)
        # If all start at once, the harness is idle while they import torch, and not at the end.
        threads = self._schedule.jobs + (1 if jobs_each else 0)
        with cancellation.threads(threads) as pool:
            jobs = []
            for worker in in_order:
                most_workers = (
                    jobs_each if downloads[worker.environment] == 0 and not worker.gpu else 1
                )
                for share in self._shares(batches[worker], most_workers):
                    jobs.append(pool.submit(self._run_batch, worker, batches[worker], share))
            jobs.append(pool.submit(self._schedule.when_idle))
            for job in as_completed(jobs):
                job.result()

    def _batches(self) -> dict[WorkerKey, list[PlannedCell]]:
        """The cells that have no result yet, by the worker that is to serve them."""
        batches = defaultdict(list)
        for cell in self._plan.cells:
            if not self._recorder.recall(cell):
                target = self._plan.cases[cell.case].target
                batches[
                    WorkerKey.serving(target, self._plan.environments[cell.environment], cell.gpu)
                ].append(cell)
        return batches

    def _shares(self, cells: list[PlannedCell], most_workers: int) -> list[Iterator[PlannedCell]]:
        """One for each worker. Many small cells are shared out as the workers come for them."""
        targets = {name: self._plan.cases[name].target for name in {cell.case for cell in cells}}
        if len(cells) < _FORKS_WORTH_A_WORKER or not all(
            each.entry.status_from_a_fork for each in targets.values()
        ):
            return [iter(cells)]
        # Importing torch's compiler makes every later fork slower, so those cells lie at one end.
        waiting = deque(sorted(cells, key=lambda cell: targets[cell.case].may_import_the_compiler))
        workers = min(most_workers, len(cells) // _FORKS_WORTH_A_WORKER)
        ends = (
            [waiting.popleft] if workers < 2 else [waiting.pop, *[waiting.popleft] * (workers - 1)]
        )
        return [_until_empty(take) for take in ends]

    def _run_batch(
        self, worker: WorkerKey, batch: list[PlannedCell], share: Iterator[PlannedCell]
    ) -> None:
        cancellation.check()
        cells = []
        try:
            self._open(worker, batch)
            for cell in share:
                cells.append(cell)
                if not self._recorder.recall(cell):
                    self._run_cell(cell)
            self._schedule.after_batch(cells)
        except GpuRefused as problem:
            # A frozen plan was promised this GPU, so the runner is at fault.
            self._give_up(
                [*cells, *share], MachineFault(problem) if self._plan.is_frozen else problem
            )
        except (MachineFault, CannotRunHere) as problem:
            self._give_up([*cells, *share], problem)
        finally:
            self._lab.release()
        self._lab.progress.done(worker.environment.id)

    def _run_cell(self, cell: PlannedCell) -> None:
        wants_repeat = functools.partial(self._wants_repeat, self._plan.cases[cell.case])
        artifacts, slowest = self._schedule.artifacts, self._schedule.slowest_repeat
        inputs = Inputs(self._lab.machine.cache.root) if self._recorder.can_be_resumed else None
        with artifacts.keeping(cell) if artifacts else contextlib.nullcontext() as keep:
            rows = run_cell(self._lab, self._plan, cell, wants_repeat, keep, inputs, slowest)
        target, environment = self._plan.target_for(cell), self._plan.environments[cell.environment]
        completed = self._lab.worker_for(target, environment, cell.gpu)
        if completed.environment != environment:
            self._open(completed, [cell])
        self._recorder.add(cell, rows, inputs.by_path if inputs else None)

    def _open(self, worker: WorkerKey, cells: list[PlannedCell]) -> None:
        session = self._lab.session(worker)
        self._recorder.opened(session.record)
        for name in {cell.case for cell in cells}:
            for note in session.notes_on(self._plan.cases[name]):
                self._recorder.note(note)
        self._lab.progress.step(worker.environment.id, "running")

    def _wants_repeat(self, case: Case, row: str, attempt: Attempt) -> bool:
        """Output that another environment has already printed is shown to repeat by that alone."""
        output = (case.name, row, attempt.stdout)
        is_new = bool(attempt.stdout) and output not in self._outputs_seen
        self._outputs_seen.add(output)
        is_compared = self._schedule.check_output or len(self._plan.environments) > 1
        return is_new and is_compared and case.target.entry.output_should_repeat

    def _give_up(self, cells: list[PlannedCell], problem: Exception) -> None:
        lost = [cell for cell in cells if cell not in self._recorder.cells]
        if lost:  # a long run should not keep this for its end
            self._lab.progress.step(lost[0].environment, self._lab.redactor.text(str(problem)))
        for cell in lost:
            self._recorder.add_not_run(cell, prevented_by(problem))


WantsRepeat = Callable[[str, Attempt], bool]
"""Whether a row, given its first attempt, is to be run again just to see if its output repeats."""


def run_cell(
    lab: Lab,
    plan: Plan,
    cell: PlannedCell,
    wants_repeat: WantsRepeat,
    keep: Keep | None,
    inputs: Inputs | None,
    slowest_repeat: float,
) -> dict[str, Settled]:
    """Returns the result of the cell's own row, or of each test that it turns out to hold.

    The first attempt fills `keep` and `inputs`.
    """
    target = plan.target_for(cell)
    first = _attempts(
        lab, plan, cell, target, fresh=not target.entry.status_from_a_fork, keep=keep, inputs=inputs
    )
    described = [row for row in first if _describe_a_timeout(lab, plan, cell, row, first[row])]
    suspects = [row for row, attempt in first.items() if _is_suspect(attempt)]
    if suspects and cell.device == "cuda":
        worker = lab.worker_for(target, plan.environments[cell.environment], cell.gpu)
        if fault := lab.session(worker).gpu_fault():
            return {row: settle([Attempt.of(machine_failed(fault))]) for row in first}

    suspects = [row for row in suspects if (first[row].seconds or 0) <= slowest_repeat]
    new_output = [
        row for row, attempt in first.items() if attempt.ran and wants_repeat(row, attempt)
    ]
    again = [row for row in dict.fromkeys(suspects + new_output) if row not in described]
    second = _second_attempts(lab, plan, cell, {row: first[row] for row in again}) if again else {}
    settled = {}
    for row in first | second:
        attempts = [each[row] for each in (first, second) if row in each]
        if row in first or attempts[0].ran:
            settled[row] = settle(attempts)
    return settled


def _describe_a_timeout(lab: Lab, plan: Plan, cell: PlannedCell, row: str, first: Attempt) -> bool:
    """Adds what the code was doing, and tells whether that second run has timed out too."""
    if first.status != "timeout":
        return False
    if first.activity is None:
        run = _run_of(plan, cell, row)
        with contextlib.suppress(WorkerLost):
            watch_activity(lab, run, row).add_to(first)
            first.reason = " ".join(filter(None, [first.activity, first.reason])) or None
    return first.activity is not None


def _second_attempts(
    lab: Lab, plan: Plan, cell: PlannedCell, first: dict[str, Attempt]
) -> dict[str, Attempt]:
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
            target,
            plan.environments[cell.environment],
            cell.where,
            fresh=fresh,
            keep=keep,
            inputs=inputs,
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
    fragments = {
        "message": expectation.message,
        "warns": expectation.warns,
        "never_warns": expectation.never_warns,
    }
    redacted = {key: tuple(map(redactor.text, texts)) for key, texts in fragments.items()}
    return expectation.model_copy(update={**redacted, "prints": redactor.value(expectation.prints)})
