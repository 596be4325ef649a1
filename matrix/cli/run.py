import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from matrix.cli.options import (
    DEFAULT_JOBS,
    DEFAULT_OUT,
    BaselineSpec,
    Cases,
    Driver,
    GpuName,
    Scripts,
    Select,
    ShardSpec,
    with_option_groups,
)
from matrix.errors import BadInput

if TYPE_CHECKING:
    from matrix.backends.machine import Machine
    from matrix.plan.cells import Plan
    from matrix.results.record import Results


@dataclass(frozen=True)
class Effort:
    """Where and how a plan is carried out."""

    out: Annotated[Path, Option(metavar="DIR", help="Where the report goes.")] = DEFAULT_OUT
    jobs: Annotated[
        int | None, Option("--jobs", "-j", min=1, metavar="N", help="Environments at a time. [default: cores, to 4]")
    ] = None
    resume: Annotated[bool, Option("--resume", help="Run only what is missing from --out, or has changed.")] = False
    shard: ShardSpec = None
    slurm: Annotated[str | None, Option(metavar="PARTITION", help="Run as a Slurm job array of --jobs tasks.")] = None
    prebuild: Annotated[bool, Option("--prebuild", help="With --slurm, build the environments here first.")] = False
    gpu: GpuName = None
    driver: Driver = None

    def __post_init__(self) -> None:
        if not self.slurm and (self.prebuild or self.gpu or self.driver):
            raise BadInput("--prebuild, --gpu and --driver go with --slurm. To plan for another GPU, use `plan --gpu`.")
        if self.slurm and self.shard:
            raise BadInput("--slurm makes its own shards, so leave out --shard. --jobs says how many.")


@with_option_groups
def run(
    context: typer.Context,
    cases: Cases = None,
    *,
    select: Select,
    scripts: Scripts,
    effort: Effort,
    explain: Annotated[bool, Option("--explain", help="Name the line behind each in-place error.")] = False,
    plan_file: Annotated[Path | None, Option("--plan", metavar="FILE", help="Run a frozen plan.")] = None,
    baseline: BaselineSpec = None,
) -> None:
    """Run cases on every selected environment, and write the matrix. Arguments after -- go to the scripts."""
    from matrix.backends.machine import Machine
    from matrix.cli.baseline import baseline_for
    from matrix.cli.planning import cases_for, named_hardware, plan_for, plan_for_cluster, profile_for, with_options
    from matrix.plan.snapshot import snapshot
    from matrix.report.text import tell
    from matrix.results.folder import claim
    from matrix.settings import load_settings

    machine = Machine(load_settings())
    with tempfile.TemporaryDirectory(prefix="tmx-") as scratch:
        if plan_file:
            from matrix.plan.frozen import load_plan

            if cases or context.obj or select != Select() or scripts.variants or scripts.include or scripts.network:
                raise BadInput("A plan already fixes the cases and environments. Give those to `torchmatrix plan`.")
            plan = load_plan(plan_file, Path(scratch))
        else:
            loaded = cases_for(cases or profile_for(select, machine).cases, scripts, context.obj)
            if effort.slurm:
                plan = plan_for_cluster(loaded, select, machine, named_hardware(effort.gpu, effort.driver))
            else:
                plan = plan_for(loaded, select, machine)
        plan = replace(with_options(plan, scripts), explain=explain or plan.explain)
        with claim(effort.out), snapshot(plan) as plan:
            earlier = baseline_for(baseline, effort.out)
            tell(*plan.notes)
            results = (_run_on_cluster if effort.slurm else _run_here)(plan, effort, machine)
            from matrix.cli.publish import publish  # only now, so that the first cell does not wait for it

            raise typer.Exit(publish(results, effort.out, earlier))


def _prepare_report() -> None:
    from matrix.cli.publish import prepare

    prepare()


def _run_here(plan: "Plan", effort: Effort, machine: "Machine") -> "Results":
    from matrix.cli.progress import show_progress
    from matrix.plan.shards import only_shard, parse_shard
    from matrix.results.journal import Journal
    from matrix.run.scheduler import RunOptions, run_plan
    from matrix.run.sharding import run_shard

    shard = parse_shard(effort.shard) if effort.shard else None
    options = RunOptions(effort.jobs or DEFAULT_JOBS, explain=plan.explain, when_idle=_prepare_report)
    with show_progress(len((only_shard(plan, *shard) if shard else plan).cells)) as progress:
        journal = Journal(effort.out, resume=effort.resume)
        if shard:
            return run_shard(plan, *shard, machine, options, progress, journal)
        return run_plan(plan, machine, options, progress, journal)


def _run_on_cluster(plan: "Plan", effort: Effort, machine: "Machine") -> "Results":
    from matrix.cli.progress import show_progress
    from matrix.plan.shards import MOST_SHARDS
    from matrix.run.slurm import Array, prebuild, require_slurm

    require_slurm()
    count = min(effort.jobs or MOST_SHARDS, max(len(plan.needed_environments()), 1), MOST_SHARDS)
    with show_progress(len(plan.cells)) as progress:
        if effort.prebuild:
            prebuild(plan, machine, progress)
        array = Array(plan, str(effort.slurm), effort.out.resolve() / ".slurm", machine, progress)
        return array.run(len(plan.runners) or count, resume=effort.resume)
