"""Runs one shard of a plan, and notes in its results what the other shards owe."""

from matrix.backends.machine import Machine
from matrix.plan.cells import Plan, on_this_machine
from matrix.plan.shards import only_shard, plan_parts, split
from matrix.results.journal import Journal
from matrix.results.record import Owed, Results, Shard
from matrix.run.inspection import planned_record
from matrix.run.progress import Progress
from matrix.run.scheduler import RunOptions, run_plan


def run_shard(
    plan: Plan, index: int, count: int, machine: Machine, options: RunOptions, progress: Progress, journal: Journal
) -> Results:
    own = on_this_machine(only_shard(plan, index, count), machine.cards("local").hardware())
    results = run_plan(own, machine, options, progress, journal)
    return results.model_copy(update={"shard": _shard_record(plan, index, count)})


def nothing_arrived(plan: Plan, count: int, machine: Machine) -> Results:
    """A shard with no cells of its own, to which all the others are owed."""
    empty = run_plan(only_shard(plan, 0, count), machine, RunOptions(), Progress())
    return empty.model_copy(update={"shard": _shard_record(plan, 0, count)})


def _shard_record(plan: Plan, index: int, count: int) -> Shard:
    shards = split(plan, count)
    return Shard(
        index=index,
        count=count,
        plan=plan_parts(plan),
        gpus=sorted({cell.gpu for cell in plan.cells if cell.gpu}),
        owed=[
            Owed(**vars(cell), shard=shards[cell.environment])
            for cell in plan.cells
            if shards[cell.environment] != index
        ],
        environments=[planned_record(item) for item in plan.environments.values() if shards[item.id] != index],
    )
