"""Runs a plan's shards as a Slurm job array, and merges them."""

import functools
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from matrix import interrupt
from matrix.backends.commands import last_words, run_helper
from matrix.backends.machine import Machine
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.plan.cells import Plan
from matrix.plan.frozen import save_plan
from matrix.results.folder import RESULTS, load_results
from matrix.results.journal import Journal
from matrix.results.merge import merge
from matrix.results.record import Results
from matrix.run.progress import Progress
from matrix.run.sharding import nothing_arrived

_POLL_SECONDS = 2
_POLLS_FOR_EACH_QUERY = 5  # the scheduler is shared, and files cost it nothing
_MOST_FAILED_QUERIES = 20
_DEFAULTS = {"time": "240", "cpus-per-task": "2"}


def require_slurm() -> None:
    try:
        import submitit  # noqa: F401
    except ImportError:
        raise BadInput("--slurm needs submitit. Install torchmatrix with its extra: pip install '.[slurm]'") from None
    if not shutil.which("sbatch"):
        raise BadInput("--slurm needs sbatch, which is not on the PATH. Run this on the cluster's login node.")


def prebuild(plan: Plan, machine: Machine, progress: Progress) -> None:
    """For compute nodes that have no network."""
    built = []
    for environment in plan.needed_environments():
        say = functools.partial(progress.step, environment.id)
        try:
            with machine.provide(environment, say):
                built.append(environment)
        except (MachineFault, CannotRunHere) as problem:
            say(str(problem))  # its shard meets the same, and records it
        progress.done(environment.id)
    if any(map(machine.download_size, built)):
        raise MachineFault("These environments do not all fit in the cache at once. Raise cache_budget.")


@dataclass
class Array:
    plan: Plan
    partition: str
    folder: Path
    """On a file system that the nodes share."""
    machine: Machine
    progress: Progress
    _shown: set[str] = field(default_factory=set)

    def run(self, count: int, *, resume: bool) -> Results:
        if not resume:
            shutil.rmtree(self.folder, ignore_errors=True)
        save_plan(self.plan, self.folder / "plan.json")
        shards = range(1, count + 1)
        for shard in shards:
            (self._out(shard) / RESULTS).unlink(missing_ok=True)
        for _ in ("first try", "the tasks that were killed, resumed"):
            if unfinished := self._unfinished(shards):
                self._run_tasks(unfinished, count)
        arrived = [load_results(self._out(shard)) for shard in shards if shard not in self._unfinished(shards)]
        return merge(arrived or [nothing_arrived(self.plan, count, self.machine)])

    def _out(self, shard: int) -> Path:
        return self.folder / f"shard-{shard}"

    def _unfinished(self, shards: Sequence[int]) -> list[int]:
        return [shard for shard in shards if not (self._out(shard) / RESULTS).exists()]

    def _run_tasks(self, shards: list[int], count: int) -> None:
        array = self._submit(shards, count)
        self.progress.step("slurm", f"job {array} has {len(shards)} tasks; its logs are in {self.folder / 'logs'}")
        try:
            while self._unfinished(shards) and self._is_queued(array):
                for _ in range(_POLLS_FOR_EACH_QUERY):
                    interrupt.sleep(_POLL_SECONDS if self._unfinished(shards) else 0)
                    self._show_new_cells(shards)
        except BaseException:
            subprocess.run(["scancel", array], check=False, timeout=60, start_new_session=True)
            raise

    def _submit(self, shards: list[int], count: int) -> str:
        import submitit

        wants_gpu = any(cell.device == "cuda" and not cell.skip for cell in self.plan.cells)
        parameters = _DEFAULTS | ({"gres": "gpu:1"} if wants_gpu else {}) | self.machine.settings.slurm
        executor = submitit.SlurmExecutor(self.folder / "logs")
        executor.update_parameters(
            job_name="torchmatrix",
            partition=self.partition,
            time=parameters.pop("time"),
            additional_parameters=parameters,
        )
        command = [sys.executable, "-P", "-m", "matrix", "run", "--plan", str(self.folder / "plan.json"), "--resume"]
        commands = [[*command, "--shard", f"{shard}/{count}", "--out", str(self._out(shard))] for shard in shards]
        try:
            return str(executor.map_array(subprocess.call, commands)[0].job_id).partition("_")[0]
        except submitit.core.utils.FailedJobError as problem:
            raise MachineFault(f"Slurm refused the job: {last_words(str(problem))}") from problem

    def _show_new_cells(self, shards: list[int]) -> None:
        for shard in shards:
            for line in Journal(self._out(shard), resume=True).lines():
                if line.fingerprint not in self._shown:
                    self._shown.add(line.fingerprint)
                    self.progress.cell(line.cell)

    def _is_queued(self, array: str) -> bool:
        """From squeue: submitit asks sacct, which knows nothing on a cluster with no accounting."""
        for _ in range(_MOST_FAILED_QUERIES):
            answer = run_helper(["squeue", "--noheader", "--format=%i", "--jobs", array], seconds=300)
            if answer.returncode == 0 or "Invalid job id" in answer.stderr:
                return bool(answer.stdout.strip())
            self.progress.step("slurm", last_words(answer.stderr))
            interrupt.sleep(30)
        raise MachineFault("Slurm has stopped answering. Once it is back, run again with --resume.")
