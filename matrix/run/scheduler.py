"""Runs a plan: several environments at a time, the cached ones first."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass

from matrix import interrupt
from matrix.analysis.verdicts import judge
from matrix.backends.interface import Access
from matrix.backends.machine import Machine
from matrix.errors import CannotRunHere, MachineFault
from matrix.plan.cells import Plan, PlannedCell
from matrix.plan.environment import Environment
from matrix.results.privacy import Scrubber
from matrix.results.record import Results, Verdict
from matrix.run.progress import Progress
from matrix.run.recorder import Recorder
from matrix.run.session import Session, open_session
from matrix.run.worker_client import WorkerLost

DEFAULT_TIMEOUT = 300


@dataclass(frozen=True)
class RunOptions:
    jobs: int = 1
    timeout: float | None = None


def run_plan(plan: Plan, machine: Machine, options: RunOptions, progress: Progress) -> Results:
    return _Run(plan, machine, options, progress).results()


class _Run:
    def __init__(self, plan: Plan, machine: Machine, options: RunOptions, progress: Progress) -> None:
        self._plan = plan
        self._machine = machine
        self._options = options
        self._progress = progress
        replay_options = ["--timeout", f"{options.timeout:g}"] if options.timeout else []
        self._recorder = Recorder(plan, Scrubber(machine.cache.root), progress, replay_options)

    def results(self) -> Results:
        batches: dict[str, list[PlannedCell]] = defaultdict(list)
        for cell in self._plan.cells:
            if cell.skip:
                self._recorder.add(cell, Verdict(status="skipped", reason=cell.skip))
            else:
                batches[cell.environment].append(cell)
        # Cached ones first, before a download can evict them.
        environments = sorted(self._plan.needed_environments(), key=lambda e: self._machine.download_size(e) != 0)
        with ThreadPoolExecutor(self._options.jobs) as pool:
            jobs = [pool.submit(self._run_batch, item, batches[item.id]) for item in environments]
            try:
                for job in as_completed(jobs):
                    job.result()
            except BaseException:
                interrupt.request()
                raise
        return self._recorder.results()

    def _run_batch(self, environment: Environment, cells: list[PlannedCell]) -> None:
        interrupt.check()

        def say(text: str) -> None:
            self._progress.step(environment.id, text)

        try:
            with open_session(self._machine, environment, Access(), say) as session:
                self._recorder.opened(session.record)
                say("running")
                for cell in cells:
                    self._run_cell(session, cell)
        except (MachineFault, CannotRunHere) as problem:
            verdict = Verdict(status="error" if isinstance(problem, MachineFault) else "skipped", reason=str(problem))
            for cell in cells:
                if cell not in self._recorder.cells:
                    self._recorder.add(cell, verdict)
        self._progress.done(environment.id)

    def _run_cell(self, session: Session, cell: PlannedCell) -> None:
        case = self._plan.cases[cell.case]
        variant = next(variant for variant in case.variants if variant.name == cell.variant)
        try:
            observation = session.observe(case, cell, self._options.timeout or case.timeout or DEFAULT_TIMEOUT)
        except WorkerLost as problem:
            self._recorder.add(cell, Verdict(status="error", reason=str(problem)))
            return
        verdict = judge(observation, variant, session.record.torch or "", cell.device)
        self._recorder.add(cell, verdict, observation)
