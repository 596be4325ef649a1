"""Runs a plan's shards as a Slurm job array, and merges them."""

import functools
import importlib.util
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from matrix import cancellation
from matrix.backends.commands import last_words, run_helper
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.lab.artifacts import ARTIFACTS, KEPT, gather
from matrix.lab.lab import Lab, WorkerKey
from matrix.lab.sharding import nothing_arrived
from matrix.plan.cells import Plan
from matrix.plan.frozen import save_plan
from matrix.plan.shards import MOST_SHARDS
from matrix.request import RunOptions
from matrix.results.folder import RESULTS, load_results
from matrix.results.journal import JOURNAL, Journal
from matrix.results.merge import merge
from matrix.results.record import Results

_SUBMISSIONS = 2
"""The second resumes the tasks that were killed."""
_POLL_SECONDS = 2
_POLLS_FOR_EACH_QUERY = 5  # the scheduler is shared, and files cost it nothing
_MOST_FAILED_QUERIES = 20
_MIB = 2**20
_USUAL_MEMORY, _WORKER_MEMORY = 16 * 1024 * _MIB, 2 * 1024 * _MIB
_DEFAULTS = {"time": "240", "cpus-per-task": "2"}


def run_on_cluster(plan: Plan, options: RunOptions, out: Path, lab: Lab) -> Results:
    _require_slurm()
    lab.progress.expect(len(plan.cells))
    if options.prebuild:
        _prebuild(plan, lab)
    folder = out.resolve() / ".slurm"
    if not options.resume:
        shutil.rmtree(folder, ignore_errors=True)
    plan = replace(
        plan, backend_was_chosen=True
    )  # or the user has been asked. A node has no terminal
    results = _JobArray(plan, _task_count(plan, options), str(options.slurm), folder, lab).run()
    return _with_artifacts_in(out, folder, results)


def _with_artifacts_in(out: Path, folder: Path, results: Results) -> Results:
    """Moves there what the shards in `folder` have kept."""
    gathered = gather(folder.glob(f"shard-*/{ARTIFACTS}"), out)
    notes = [note for note in results.notes if not note.startswith(KEPT)]
    return results.model_copy(update={"notes": [*notes, *gathered]}) if gathered else results


def _require_slurm() -> None:
    if importlib.util.find_spec("submitit") is None:
        raise BadInput(
            "--slurm needs submitit. Install torchmatrix with its extra: pip install '.[slurm]'"
        )
    if not shutil.which("sbatch"):
        raise BadInput(
            "--slurm needs sbatch, which is not on the PATH. Run this on the cluster's login node."
        )


def _task_count(plan: Plan, options: RunOptions) -> int:
    if plan.runners:
        return len(plan.runners)
    one_for_each_environment = max(len(plan.needed_environments()), 1)
    return min(one_for_each_environment, options.jobs or MOST_SHARDS, MOST_SHARDS)


def _prebuild(plan: Plan, lab: Lab) -> None:
    """For compute nodes that have no network."""
    built = []
    for environment in plan.needed_environments():
        say = functools.partial(lab.progress.step, environment.id)
        try:
            with lab.machine.provide(environment, say):
                built.append(environment)
            for project in {case.target.project for case in plan.cases.values()} - {None}:
                lab.session(
                    WorkerKey(environment, project=project)
                )  # which fetches what it is built with
        except (MachineFault, CannotRunHere) as problem:
            say(str(problem))  # its shard meets the same, and records it
        lab.release()
        lab.progress.done(environment.id)
    if any(map(lab.machine.download_size, built)):
        raise MachineFault(
            "These environments do not all fit in the cache at once. Raise cache_budget."
        )


class _JobArray:
    def __init__(self, plan: Plan, count: int, partition: str, folder: Path, lab: Lab) -> None:
        """`folder` is on a file system that the nodes share."""
        self._plan = plan
        self._shards = range(1, count + 1)
        self._partition = partition
        self._folder = folder
        self._lab = lab
        self._shown: set[str] = set()

    def run(self) -> Results:
        save_plan(self._plan, self._folder / "plan.json")
        for shard in self._shards:
            (self._out(shard) / RESULTS).unlink(missing_ok=True)
        for _ in range(_SUBMISSIONS):
            if self._unfinished():
                self._submit_and_wait()
        lost = self._unfinished()
        arrived = [load_results(self._out(shard)) for shard in self._shards if shard not in lost]
        return merge(arrived or [nothing_arrived(self._plan, len(self._shards), self._lab)])

    def _out(self, shard: int) -> Path:
        return self._folder / f"shard-{shard}"

    def _unfinished(self) -> list[int]:
        return [shard for shard in self._shards if not (self._out(shard) / RESULTS).exists()]

    def _submit_and_wait(self) -> None:
        shards = self._unfinished()
        job = self._submit(shards)
        self._lab.progress.step(
            "slurm", f"job {job} has {len(shards)} tasks; its logs are in {self._folder / 'logs'}"
        )
        try:
            while self._unfinished() and self._is_queued(job):
                self._follow_journals()
        except BaseException:
            subprocess.run(["scancel", job], check=False, timeout=60, start_new_session=True)
            raise

    def _submit(self, shards: list[int]) -> str:
        """Gives the id of the job."""
        import submitit  # an extra

        parameters = self._sbatch_parameters()
        executor = submitit.SlurmExecutor(self._folder / "logs")
        executor.update_parameters(
            job_name="torchmatrix",
            partition=self._partition,
            time=parameters.pop("time"),
            additional_parameters=parameters,
        )
        try:
            tasks = executor.map_array(subprocess.call, [self._command(shard) for shard in shards])
        except submitit.core.utils.FailedJobError as problem:
            raise MachineFault(f"Slurm refused the job: {last_words(str(problem))}") from problem
        job, _, _ = str(tasks[0].job_id).partition("_")
        return job

    def _sbatch_parameters(self) -> dict[str, str]:
        parameters = dict(_DEFAULTS)
        if any(cell.device == "cuda" and not cell.skip for cell in self._plan.cells):
            parameters["gres"] = "gpu:1"
        settings = self._lab.machine.settings
        if not any(name.startswith("mem") for name in settings.slurm) and (
            memory := self._memory_to_ask_for()
        ):
            parameters["mem"] = f"{memory // _MIB}M"
        return parameters | settings.slurm

    def _memory_to_ask_for(self) -> int | None:
        """A task that asks for none gets the site's default, which may be a whole node or too little for torch."""
        listing = run_helper(
            ["sinfo", "--noheader", "--Node", "--format=%m", "--partition", self._partition],
            seconds=300,
        )
        smallest_node = min(
            (int(size) * _MIB for size in listing.stdout.split() if size.isdigit()), default=0
        )
        if (
            smallest_node < _WORKER_MEMORY
        ):  # the cluster does not count memory, and would refuse any request
            return None
        settings = self._lab.machine.settings
        if "memory" in settings.model_fields_set:
            return min(settings.memory + _WORKER_MEMORY, smallest_node)
        return min(_USUAL_MEMORY, smallest_node // 2)

    def _command(self, shard: int) -> list[str]:
        run = [
            sys.executable,
            "-P",
            "-m",
            "matrix",
            "run",
            "--plan",
            str(self._folder / "plan.json"),
            "--resume",
        ]
        return [*run, "--shard", f"{shard}/{len(self._shards)}", "--out", str(self._out(shard))]

    def _follow_journals(self) -> None:
        """Shows the cells as they finish, until it is time to ask the scheduler again."""
        for _ in range(_POLLS_FOR_EACH_QUERY):
            if self._unfinished():
                cancellation.sleep(_POLL_SECONDS)
            for shard in self._shards:
                self._show_new_cells(Journal(self._out(shard) / JOURNAL, resume=True))

    def _show_new_cells(self, journal: Journal) -> None:
        for line in journal.lines():
            if line.fingerprint not in self._shown:
                self._shown.add(line.fingerprint)
                self._lab.progress.more_rows(len(line.cells) - 1)
                self._lab.progress.cells(line.cells)

    def _is_queued(self, job: str) -> bool:
        """From squeue: submitit asks sacct, which knows nothing on a cluster with no accounting."""
        for _ in range(_MOST_FAILED_QUERIES):
            answer = run_helper(["squeue", "--noheader", "--format=%i", "--jobs", job], seconds=300)
            if answer.returncode == 0 or "Invalid job id" in answer.stderr:
                return bool(answer.stdout.strip())
            self._lab.progress.step("slurm", last_words(answer.stderr))
            cancellation.sleep(30)
        raise MachineFault("Slurm has stopped answering. Once it is back, run again with --resume.")
