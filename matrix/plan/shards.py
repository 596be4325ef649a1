"""Splits a plan by environment, so that each one is fetched by one machine only."""

import re
from collections.abc import Sequence
from dataclasses import replace

from matrix.errors import BadInput
from matrix.plan.cells import Plan, PlannedCell, PoolShard
from matrix.plan.environment import short_hash
from matrix.plan.pools import Pool
from matrix.sizes import GB

MOST_SHARDS = 256
_MOST_DOWNLOAD_OF_A_SHARD = 30 * GB
"""This takes 25 minutes at 20 MB/s, which leaves most of a job's time to install and run."""
_SHARDS_PER_RUNNER = 4
"""GitHub cancels a job after 24 hours in the queue, and the workflow gives each 5.5 hours."""


def parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]) <= MOST_SHARDS:
        raise BadInput(
            f"--shard takes I/N, as 2/3, counting from 1 and up to {MOST_SHARDS}; not {text!r}."
        )
    return int(match[1]), int(match[2])


def split(plan: Plan, count: int) -> dict[str, int]:
    """Returns the shard of each environment.

    They are dealt out oldest first, so that a new release moves no other.
    """
    if plan.runners:
        if count != len(plan.runners):
            raise BadInput(
                f"This plan is split for its pools into {len(plan.runners)} shards, not {count}."
            )
        shards: dict[str, int] = {}
        for shard, runner in enumerate(plan.runners, 1):
            shards |= dict.fromkeys(runner.environments, shard)
        return shards
    needed = [environment.id for environment in plan.needed_environments()]
    in_order = dict.fromkeys([*needed, *plan.environments])
    return {name: position % count + 1 for position, name in enumerate(in_order)}


def only_shard(plan: Plan, index: int, count: int) -> Plan:
    shards = split(plan, count)
    environments = {name: each for name, each in plan.environments.items() if shards[name] == index}
    cells = tuple(cell for cell in plan.cells if shards[cell.environment] == index)
    return replace(plan, environments=environments, cells=cells)


def plan_parts(plan: Plan) -> dict[str, str]:
    """Returns a fingerprint of each part of a plan.

    They tell whether two shards belong to one plan and, if not, where they differ.
    """
    cases = []
    for case in plan.cases.values():
        entry = case.target.entry
        cases.append(
            (case.name, case.sha256, case.variants, entry.arguments, *entry.choice_of_tests)
        )
    devices = sorted({(cell.device, cell.gpu or "") for cell in plan.cells})
    return {
        "cases": short_hash(cases, length=12),
        "environments": short_hash(list(plan.environments), length=12),
        "options": short_hash(plan.options, *plan.options.limit_words, length=12),
        "devices": short_hash(devices, length=12),
    }


def over_pools(plan: Plan, pools: Sequence[Pool]) -> Plan:
    """Splits a plan that was made for all the pools' GPUs into shards for each pool."""
    given, cells = _assign_environments(plan, pools)
    plan = replace(plan, cells=tuple(cells))
    downloads = {each.id: each.download_size for each in plan.needed_environments()}
    runners = []
    notes = list(plan.notes)
    for pool, names in zip(pools, given, strict=True):
        count = pool.shards or _shards_for([downloads.get(name, 0) for name in names])
        sharing_the_label = sum(other.label == pool.label for other in pools)
        most = max(_SHARDS_PER_RUNNER * pool.runners // sharing_the_label, 1)
        if pool.shards and min(pool.shards, len(names)) > most:
            notes.append(
                f"{pool.label} gets {most} shards, not {pool.shards}, "
                "so that none waits a day for a runner. "
                "If it has more machines, set the pool's `runners`."
            )
        count = min(count, most)
        for first in range(min(count, len(names))):
            runners.append(PoolShard(pool.label, tuple(names[first::count])))
    return replace(plan, runners=tuple(runners), notes=tuple(notes))


def _assign_environments(
    plan: Plan, pools: Sequence[Pool]
) -> tuple[list[list[str]], list[PlannedCell]]:
    """Gives each environment to the least loaded pool that can run it.

    Returns each pool's environments, and the cells that remain without the other pools' GPUs.
    """
    gpus = [gpu.name if gpu else None for gpu in map(Pool.model, pools)]
    given: list[list[str]] = [[] for _ in pools]
    cells: list[PlannedCell] = []
    for name in plan.environments:
        own = [cell for cell in plan.cells if cell.environment == name]
        usable = {cell.gpu for cell in own if cell.gpu and not cell.skip}
        able = [number for number, gpu in enumerate(gpus) if gpu in usable] or range(len(pools))
        chosen = min(able, key=lambda number: len(given[number]) / (pools[number].shards or 1))
        given[chosen].append(name)
        shown = gpus[chosen] or next(filter(None, gpus), None)
        cells += dict.fromkeys(cell for cell in own if cell.gpu in (None, shown))
    return given, cells


def _shards_for(downloads: list[int]) -> int:
    """Returns the fewest shards among which these downloads fit."""
    for count in range(1, len(downloads)):
        if all(sum(downloads[first::count]) <= _MOST_DOWNLOAD_OF_A_SHARD for first in range(count)):
            return count
    return max(len(downloads), 1)
