"""Runs a plan's shards as a Slurm job array, and merges their results."""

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
from matrix.lab.recorder import nothing_arrived
from matrix.plan.cells import Plan
from matrix.plan.frozen import save_plan
from matrix.plan.shards import MOST_SHARDS
from matrix.request import RunOptions
from matrix.results.folder import RESULTS, load_results
from matrix.results.journal import JOURNAL, Journal
from matrix.results.merge import merge
from matrix.results.record import Results

_SUBMISSIONS = 2
"""The second submission resumes the tasks that were killed."""
_POLL_SECONDS = 2
_POLLS_FOR_EACH_QUERY = 5
"""Everyone shares the scheduler, so it is asked less often than the journals are read."""
_MOST_FAILED_QUERIES = 20
_QUERY_SECONDS = 300
_SECONDS_AFTER_A_FAILED_QUERY = 30
_MIB = 2**20
_USUAL_MEMORY = 16 * 1024 * _MIB
_WORKER_MEMORY = 2 * 1024 * _MIB
_DEFAULTS = {"time": "240", "cpus-per-task": "2"}


def run_on_cluster(plan: Plan, options: RunOptions, out: Path, lab: Lab) -> Results:
    _require_slurm()
    lab.progress.expect(len(plan.cells))
    if options.prebuild:
        _prebuild(plan, lab)
    folder = out.resolve() / ".slurm"
    if not options.resume:
        shutil.rmtree(folder, ignore_errors=True)
    # The user has been asked about the backend by now, and a node has no terminal to ask on.
    plan = replace(plan, backend_was_chosen=True)
    job_array = _JobArray(plan, _task_count(plan, options), str(options.slurm), folder, lab)
    return _with_artifacts_in(out, folder, job_array.run())


def _with_artifacts_in(out: Path, folder: Path, results: Results) -> Results:
    """Moves the files that the shards have kept from `folder` to `out`, and says so."""
    new_notes = gather(folder.glob(f"shard-*/{ARTIFACTS}"), out)
    if not new_notes:
        return results
    other_notes = [note for note in results.notes if not note.startswith(KEPT)]
    return results.model_copy(update={"notes": [*other_notes, *new_notes]})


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
    """Builds the environments on this node, for compute nodes that have no network."""
    projects = {case.target.project for case in plan.cases.values()} - {None}
    built = []
    for environment in plan.needed_environments():
        say = functools.partial(lab.progress.step, environment.id)
        try:
            with lab.machine.provide(environment, say):
                built.append(environment)
            for project in projects:
                # Starting a project's worker fetches the packages that it is built with.
                lab.session(WorkerKey(environment, project=project))
        except (MachineFault, CannotRunHere) as problem:
            say(str(problem))  # Its shard will meet the same problem, and record it.
        lab.release()
        lab.progress.done(environment.id)
    if any(map(lab.machine.download_size, built)):
        raise MachineFault(
            "These environments do not all fit in the cache at once. Raise cache_budget."
        )


class _JobArray:
    """Submits one task for each shard, and follows the tasks through the files that they write."""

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
        if not arrived:
            arrived = [nothing_arrived(self._plan, len(self._shards), self._lab)]
        return merge(arrived)

    def _out(self, shard: int) -> Path:
        return self._folder / f"shard-{shard}"

    def _unfinished(self) -> list[int]:
        return [shard for shard in self._shards if not (self._out(shard) / RESULTS).exists()]

    def _submit_and_wait(self) -> None:
        shards = self._unfinished()
        job = self._submit(shards)
        logs = self._folder / "logs"
        activity = f"job {job} has {len(shards)} tasks; its logs are in {logs}"
        self._lab.progress.step("slurm", activity)
        try:
            while self._unfinished() and self._is_queued(job):
                self._follow_journals()
        except BaseException:
            subprocess.run(["scancel", job], check=False, timeout=60, start_new_session=True)
            raise

    def _submit(self, shards: list[int]) -> str:
        """Returns the id of the job."""
        import submitit  # It is an optional dependency.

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
        has_memory = any(name.startswith("mem") for name in settings.slurm)
        if not has_memory and (memory := self._memory_to_ask_for()):
            parameters["mem"] = f"{memory // _MIB}M"
        return parameters | settings.slurm

    def _memory_to_ask_for(self) -> int | None:
        """The site's default may be a whole node, or too little for torch."""
        command = ["sinfo", "--noheader", "--Node", "--format=%m", "--partition", self._partition]
        sizes = run_helper(command, seconds=_QUERY_SECONDS).stdout.split()
        smallest_node = min((int(size) * _MIB for size in sizes if size.isdigit()), default=0)
        if smallest_node < _WORKER_MEMORY:
            return None  # This cluster does not count memory, and would refuse any request.
        settings = self._lab.machine.settings
        if "memory" in settings.model_fields_set:
            return min(settings.memory + _WORKER_MEMORY, smallest_node)
        return min(_USUAL_MEMORY, smallest_node // 2)

    def _command(self, shard: int) -> list[str]:
        command = [sys.executable, "-P", "-m", "matrix", "run"]
        command += ["--plan", str(self._folder / "plan.json"), "--resume"]
        command += ["--shard", f"{shard}/{len(self._shards)}", "--out", str(self._out(shard))]
        return command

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
        """Asks squeue. submitit would ask sacct, which needs a cluster with accounting."""
        command = ["squeue", "--noheader", "--format=%i", "--jobs", job]
        for _ in range(_MOST_FAILED_QUERIES):
            answer = run_helper(command, seconds=_QUERY_SECONDS)
            if answer.returncode == 0 or "Invalid job id" in answer.stderr:
                return bool(answer.stdout.strip())
            self._lab.progress.step("slurm", last_words(answer.stderr))
            cancellation.sleep(_SECONDS_AFTER_A_FAILED_QUERY)
        raise MachineFault("Slurm has stopped answering. Once it is back, run again with --resume.")
