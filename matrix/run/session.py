"""An open environment: the one path to a cell, for every command."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from matrix.analysis.signatures import signature
from matrix.backends.interface import Access, Place, Say
from matrix.backends.machine import Machine
from matrix.cases.case import ALL_TESTS, Case
from matrix.catalog.recipes import recipe_for
from matrix.errors import MachineFault
from matrix.plan.cells import CellOptions, PlannedCell
from matrix.plan.environment import Environment
from matrix.results.record import Observation
from matrix.run.inspection import mismatch, read_record
from matrix.run.worker_client import Worker, WorkerLost, start_worker
from matrix.run.worker_job import Job

DEFAULT_TIMEOUT = 300
_SELF_TEST_SECONDS = 120
Result = TypeVar("Result")


class Damaged(MachineFault):
    """The cached environment has been discarded, and opening it again builds a new one."""


def in_session(
    machine: Machine,
    environment: Environment,
    work: Callable[["Session"], Result],
    say: Say,
    *,
    gpu: str | None = None,
    network: bool = False,
) -> Result:
    """Opens the environment, with a GPU of that model to itself. If it proves damaged, rebuilds it once."""

    def attempt() -> Result:
        with machine.provide(environment, say) as place, machine.take_gpu(environment.backend, gpu, say) as gpu_id:
            say("starting")
            with _open(environment, place, Access(gpu_id, network), machine.settings.memory) as session:
                return work(session)

    try:
        return attempt()
    except Damaged:
        say("the cached environment is damaged; building it again")
        return attempt()


@contextlib.contextmanager
def _open(environment: Environment, place: Place, access: Access, memory: int) -> Iterator["Session"]:
    with contextlib.ExitStack() as workers:
        yield Session(environment, place, access, memory, workers)


class Session:
    def __init__(
        self, environment: Environment, place: Place, access: Access, memory: int, workers: contextlib.ExitStack
    ) -> None:
        self.place = place
        self.access = access
        self._environment = environment
        self._memory = memory
        self._workers = workers
        self._is_checked = False
        try:
            self._worker: Worker | None = self._start()
        except (WorkerLost, OSError) as problem:
            self.check_for_damage(has_bad_bytecode="marshal data" in str(problem))
            if "No module named 'torch'" in str(problem):
                raise MachineFault("This Python has no torch. Install it there, or choose --torch.") from problem
            raise MachineFault(str(problem)) from problem
        self.record = read_record(environment, self._worker.description, place.image)
        if difference := mismatch(environment, self.record):
            place.discard()
            raise MachineFault(f"{difference}. Check what the index or registry serves under that name.")

    def job_for(self, case: Case, cell: PlannedCell, options: CellOptions) -> Job:
        chosen = ("--variant", cell.variant, "--device", cell.device) if case.kind == "folder" else ()
        fork = case.forks and not options.fresh
        uses_optimizer = fork and b"optim" in case.source and self._environment.torch
        return Job(
            timeout=options.timeout or case.timeout or DEFAULT_TIMEOUT,
            memory=self._memory,
            device=cell.device,
            fork=fork,
            arguments=(*chosen, *case.arguments),
            variables={"CUDA_VISIBLE_DEVICES": ""} if cell.device == "cpu" else {},
            test=cell.variant if case.kind == "pytest" and cell.variant != ALL_TESTS else None,
            cuda_as_cpu=options.cuda_as_cpu,
            exit_seconds=recipe_for(self.record.torch or "0").exit_seconds,
            preload=self._environment.recipe.optimizer_imports if uses_optimizer else (),
        )

    def files_of(self, case: Case) -> dict[str, Path]:
        return case.files if self.place.is_sandbox else case.neighbours | case.data | case.files

    def observe(self, case: Case, job: Job) -> Observation:
        """Raises WorkerLost if the worker dies; the next cell then gets a new one."""
        try:
            self._worker = self._worker or self._start()
            return self._worker.observe(case, self.files_of(case), job)
        except (WorkerLost, OSError) as problem:
            self.rest()
            raise WorkerLost(str(problem)) from problem

    def gpu_fault(self) -> str | None:
        """Runs the self-test, and says what is wrong if it does not pass."""
        script = Path(__file__).parents[1] / "worker" / "gpu_check.py"
        case = Case("GPU self-test", "", "script", script.parent, script.name, script.read_bytes())
        # Without kernels for the GPU, the driver would otherwise compile PTX for many minutes.
        variables = {"CUDA_DISABLE_PTX_JIT": "1"}
        seen = self.observe(case, Job(_SELF_TEST_SECONDS, self._memory, "cuda", True, ("cuda",), variables))
        if seen.exit_code == 0:
            return None
        cause = " ".join(seen.error.message.split())[:300] if seen.error else signature(seen)
        return f"The GPU failed its self-test in this environment: {cause}. Run `torchmatrix doctor`."

    def rest(self) -> None:
        """Ends the worker, and keeps the environment."""
        self._worker = None
        self._workers.close()

    def check_for_damage(self, *, has_bad_bytecode: bool) -> None:
        """Bytecode is written after the install, so only an import that trips over it shows its damage."""
        if has_bad_bytecode or (not self._is_checked and self.place.is_damaged()):
            self.place.discard()
            raise Damaged("The cached environment is damaged, and has been discarded. Run again.")
        self._is_checked = True

    def _start(self) -> Worker:
        return self._workers.enter_context(start_worker(self.place, self.access))
