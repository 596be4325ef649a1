from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from matrix.cli.options import DEFAULT_OUT, BaselineSpec
from matrix.errors import BadInput

if TYPE_CHECKING:
    from matrix.results.record import Results


def report(
    run_dirs: Annotated[list[Path], Argument(metavar="RUN_DIR...", help="Output folders, or a folder of them.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the report goes.")] = DEFAULT_OUT,
    plan_file: Annotated[
        Path | None, Option("--plan", metavar="FILE", help="The shards' plan, in case that none has arrived.")
    ] = None,
    baseline: BaselineSpec = None,
) -> None:
    """Merge shards and runs into one report, and exit as one run of them all would have."""
    from matrix.cli.baseline import baseline_for
    from matrix.cli.publish import publish
    from matrix.results.folder import claim
    from matrix.results.merge import merge

    runs = _arrived(run_dirs, plan_file)
    results = merge(runs)
    source = run_dirs[0] if results is runs[0] else None
    with claim(out):
        raise typer.Exit(publish(results, out, baseline_for(baseline, out, source)))


def _arrived(run_dirs: list[Path], plan_file: Path | None) -> "list[Results]":
    from matrix.report.text import tell
    from matrix.results.folder import RESULTS, load_results

    found = {
        path: [path] if path.is_file() else [*path.glob(RESULTS)] or sorted(path.glob(f"*/{RESULTS}"))
        for path in run_dirs
    }
    runs = []
    for file in (file for files in found.values() for file in files):
        try:
            runs.append(load_results(file))
        except BadInput as problem:
            if not plan_file:
                raise
            tell(f"{problem} It counts as a shard that never arrived.")
    if plan_file:
        runs.append(_owed_by(plan_file, next((run.shard.count for run in runs if run.shard), 1)))
    for path in (path for path, files in found.items() if not files):
        if not any(run.shard for run in runs):
            raise BadInput(f"There is no {RESULTS} in {path}. Give the folder of a finished run.")
        tell(f"There are no results in {path}.")
    return runs


def _owed_by(plan_file: Path, count: int) -> "Results":
    import tempfile

    from matrix.backends.machine import Machine
    from matrix.plan.frozen import load_plan
    from matrix.run.sharding import nothing_arrived
    from matrix.settings import load_settings

    with tempfile.TemporaryDirectory(prefix="tmx-") as scratch:
        plan = load_plan(plan_file, Path(scratch))
        return nothing_arrived(plan, len(plan.runners) or count, Machine(load_settings()))
