"""Runs a plan: several environments at a time, the cached ones first."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace

from matrix import interrupt
from matrix.backends.machine import Machine
from matrix.cases.case import ALL_TESTS
from matrix.errors import CannotRunHere, GpuRefused, MachineFault
from matrix.plan.cells import Plan, PlannedCell
from matrix.plan.environment import Environment
from matrix.results.journal import Journal
from matrix.results.privacy import Scrubber
from matrix.results.record import Observation, Results, Verdict
from matrix.run.attempts import Outcome, run_cell
from matrix.run.explainer import Explainer
from matrix.run.progress import Progress
from matrix.run.recorder import Recorder
from matrix.run.session import Session, in_session


@dataclass(frozen=True)
class RunOptions:
    jobs: int = 1
    explain: bool = False
    explain_every_cell: bool = False
    """With `explain`: each cell for itself, and those that pass for silent writes."""
    check_output: bool = False
    """Run a script twice, to see whether its output repeats, even with nothing to compare it to."""
    when_idle: Callable[[], None] = lambda: None
    """Other work, for the first job that finds no environment left to take."""


@dataclass(frozen=True)
class _Batch:
    """The cells that one start of an environment serves."""

    environment: Environment
    gpu: str | None
    network: bool


def run_plan(
    plan: Plan, machine: Machine, options: RunOptions, progress: Progress, journal: Journal | None = None
) -> Results:
    recorder = Recorder(plan, Scrubber(machine.cache.root), progress, journal)
    explainer = None
    if options.explain:
        explainer = Explainer(plan, recorder, progress, every_cell=options.explain_every_cell)
    _Run(plan, machine, options, progress, recorder, explainer).run()
    if explainer:
        explainer.finish(machine)
    return recorder.results()


@dataclass
class _Run:
    plan: Plan
    machine: Machine
    options: RunOptions
    progress: Progress
    recorder: Recorder
    explainer: Explainer | None
    outputs: set[tuple[str, str, str]] = field(default_factory=set)

    def run(self) -> None:
        for cell in self.plan.cells:
            if cell.skip:
                self.recorder.add(cell, Outcome(Verdict(status="skipped", reason=cell.skip)))
        batches = self._batches([cell for cell in self.plan.cells if not self.recorder.recall(cell)])
        sizes = {batch.environment: self.machine.download_size(batch.environment) for batch in batches}
        self.progress.begin(sizes)
        with ThreadPoolExecutor(self.options.jobs) as pool:
            # Cached ones first, before a download can evict them. Then the newest, which take longest to start, so
            # that the one left to run alone at the end is a quick one.
            ordered = list(reversed(batches))
            ordered.sort(key=lambda batch: sizes[batch.environment] != 0)
            try:
                jobs = [pool.submit(self._run_batch, batch, batches[batch]) for batch in ordered]
                for job in as_completed([*jobs, pool.submit(self.options.when_idle)]):
                    job.result()
            except BaseException:
                interrupt.request()
                raise

    def _batches(self, cells: list[PlannedCell]) -> dict[_Batch, list[PlannedCell]]:
        hosts = {cell.environment: cell.gpu for cell in cells if cell.gpu}  # CPU cells share a GPU's start
        batches = defaultdict(list)
        for cell in cells:
            gpu = cell.gpu or hosts.get(cell.environment)
            batches[_Batch(self.plan.environments[cell.environment], gpu, self.plan.cases[cell.case].network)].append(
                cell
            )
        return batches

    def _run_batch(self, batch: _Batch, cells: list[PlannedCell]) -> None:
        interrupt.check()
        pending = list(cells)

        def say(text: str) -> None:
            self.progress.step(batch.environment.id, text)

        def work(session: Session) -> None:
            self.recorder.opened(session.record)
            if batch.gpu and (fault := session.gpu_fault()):
                self._give_up(pending, MachineFault(fault), only="cuda")
            for case in (self.plan.cases[name] for name in {cell.case for cell in pending}):
                self.recorder.note_withheld(case, case.data.keys() - session.files_of(case).keys() - {case.script})
            say("running")
            while pending:
                pending[:1] = [] if self.recorder.recall(pending[0]) else self._run_cell(session, pending[0])
            if self.explainer:
                self.explainer.explain_new(session, batch.gpu)

        try:
            in_session(self.machine, batch.environment, work, say, gpu=batch.gpu, network=batch.network)
        except GpuRefused as problem:
            is_dead_runner = self.plan.is_frozen
            self._give_up(pending, MachineFault(problem) if is_dead_runner else problem, only="cuda")
            if pending:
                self._run_batch(replace(batch, gpu=None), pending)
        except (MachineFault, CannotRunHere) as problem:
            self._give_up(pending, problem)
        self.progress.done(batch.environment.id)

    def _run_cell(self, session: Session, cell: PlannedCell) -> list[PlannedCell]:
        """Gives the cells that take this one's place: the tests of a pytest file."""
        case = self.plan.cases[cell.case]

        def wants_repeat(seen: Observation) -> bool:
            # Output that another environment has already printed is shown to repeat by that alone.
            output = (cell.case, cell.variant, seen.stdout)
            is_new = bool(seen.stdout) and output not in self.outputs
            self.outputs.add(output)
            return case.kind != "folder" and is_new and (self.options.check_output or len(self.plan.environments) > 1)

        if cell.variant != ALL_TESTS:
            self.recorder.add(cell, run_cell(session, case, cell, self.plan.options, wants_repeat))
            return []
        collected = run_cell(session, case, replace(cell, device="cpu"), self.plan.options)
        tests = [test for test in collected.observation.tests if not case.only_tests or test in case.only_tests]
        if collected.verdict.status != "pass":
            is_cpu_result = cell.device == "cuda" and collected.verdict.expected is not None
            uncollected = Verdict(status="skipped", reason="pytest could not collect the file; see its CPU cell.")
            self.recorder.add(cell, replace(collected, verdict=uncollected) if is_cpu_result else collected)
            return []
        if not tests:
            named = f" named {', '.join(case.only_tests)}" if case.only_tests else ""
            self.recorder.add(cell, Outcome(Verdict(status="skipped", reason=f"pytest collects no test{named}.")))
        self.progress.more_cells(max(len(tests) - 1, 0))
        return [replace(cell, variant=test) for test in tests]

    def _give_up(self, pending: list[PlannedCell], problem: Exception, only: str | None = None) -> None:
        verdict = Verdict(status="error" if isinstance(problem, MachineFault) else "skipped", reason=str(problem))
        lost = [cell for cell in pending if only in (None, cell.device)]
        if lost:
            self.progress.step(lost[0].environment, str(problem))  # a long run should not keep this for its end
        for cell in lost:
            self.recorder.add(cell, Outcome(verdict))
            pending.remove(cell)
