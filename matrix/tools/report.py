"""`report`: merges shards and runs, and renders them."""

from pathlib import Path

from matrix.backends.machine import Machine
from matrix.errors import BadInput
from matrix.lab.lab import Lab
from matrix.lab.progress import Progress
from matrix.lab.recorder import nothing_arrived
from matrix.plan.frozen import load_plan
from matrix.report.anchors import badge_names
from matrix.report.publish import conclude
from matrix.request import Answer, ReportOptions
from matrix.results.baseline import baseline_for
from matrix.results.folder import RESULTS, claim, load_results
from matrix.results.merge import merge
from matrix.results.record import Results
from matrix.settings import load_settings


def report(
    folders: list[Path], plan_file: Path | None, options: ReportOptions, progress: Progress
) -> Answer:
    runs = _arrived(folders, plan_file, progress)
    results = merge(runs)
    is_one_run_again = results is runs[0]
    badges = badge_names(case.name for case in results.cases)
    with claim(options.out, badges, has_changes=any(case.change for case in results.cases)):
        source = folders[0] if is_one_run_again else None
        baseline = baseline_for(options.baseline, options.out, progress.note, source)
        return conclude(results, baseline, options, progress)


def _arrived(folders: list[Path], plan_file: Path | None, progress: Progress) -> list[Results]:
    runs = []
    empty = []
    for folder in folders:
        files = _results_files(folder)
        if not files:
            empty.append(folder)
        for file in files:
            try:
                runs.append(load_results(file))
            except BadInput as problem:
                if not plan_file:
                    raise
                progress.note(f"{problem} It counts as a shard that never arrived.")
    if plan_file:
        plan = load_plan(plan_file)
        count = len(plan.runners) or next((run.shard.count for run in runs if run.shard), 1)
        runs.append(nothing_arrived(plan, count, Lab(Machine(load_settings()))))
    for folder in empty:
        if not any(run.shard for run in runs):
            raise BadInput(f"There is no {RESULTS} in {folder}. Give the folder of a finished run.")
        progress.note(f"There are no results in {folder}.")
    return runs


def _results_files(path: Path) -> list[Path]:
    """`path` is a results file, a run's folder, or a folder of those."""
    if path.is_file():
        return [path]
    return list(path.glob(RESULTS)) or sorted(path.glob(f"*/{RESULTS}"))
