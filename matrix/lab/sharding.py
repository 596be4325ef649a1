"""Notes in a shard's results what the other shards owe, so that a lost one shows."""

from matrix.lab.inspection import planned_record
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.plan.cells import Plan
from matrix.plan.shards import only_shard, plan_parts, split
from matrix.results.record import Owed, Results, Shard


def shard_record(plan: Plan, index: int, count: int) -> Shard:
    shard_of = split(plan, count)
    others = {name: shard for name, shard in shard_of.items() if shard != index}
    return Shard(
        index=index,
        count=count,
        plan=plan_parts(plan),
        gpus=sorted({cell.gpu for cell in plan.cells if cell.gpu}),
        owed=[
            Owed(**vars(cell), shard=others[cell.environment])
            for cell in plan.cells
            if cell.environment in others
        ],
        environments=[
            planned_record(each) for each in plan.environments.values() if each.id in others
        ],
    )


def nothing_arrived(plan: Plan, count: int, lab: Lab) -> Results:
    """A shard with no cells of its own, to which all the others are owed."""
    empty = CellRecorder(only_shard(plan, 0, count), lab).results()
    return empty.model_copy(update={"shard": shard_record(plan, 0, count)})
