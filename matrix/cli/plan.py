import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from matrix.cli.options import Cases, Driver, GpuName, Json, Scripts, Select, ShardSpec, with_option_groups
from matrix.errors import BadInput

if TYPE_CHECKING:
    from matrix.plan.cells import Plan


@with_option_groups
def plan(
    context: typer.Context,
    cases: Cases = None,
    *,
    select: Select,
    scripts: Scripts,
    gpu: GpuName = None,
    driver: Driver = None,
    pools: Annotated[bool, Option("--pools", help="Spread it over the configured pools of runners.")] = False,
    shard: ShardSpec = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Freeze the whole plan for `run --plan`.")] = None,
    github_output: Annotated[
        Path | None, Option(metavar="FILE", help="With --pools, add the shards there as a job matrix.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show what `run` would do, without downloading or running anything."""
    from matrix.backends.machine import Machine
    from matrix.cli.planning import cases_for, named_hardware, plan_for, plan_for_pools, profile_for, with_options
    from matrix.plan.shards import only_shard, parse_shard
    from matrix.report.text import printable, tell
    from matrix.settings import load_settings

    if (github_output and not pools) or (gpu and pools):
        raise BadInput("--github-output goes with --pools, and --gpu does not: each pool names its own GPU.")
    machine = Machine(load_settings())
    loaded = cases_for(cases or profile_for(select, machine).cases, scripts, context.obj)
    if pools:
        planned = plan_for_pools(loaded, select, machine)
    else:
        planned = plan_for(loaded, select, machine, hardware=named_hardware(gpu, driver))
    if out:
        from matrix.plan.frozen import save_plan

        save_plan(with_options(planned, scripts), out)
    if github_output:
        with github_output.open("a") as file:
            file.write(f"shards={json.dumps(_jobs(planned))}\n")
    planned = only_shard(planned, *parse_shard(shard)) if shard else planned
    tell(*planned.notes)
    if as_json:
        print(json.dumps(_as_json(planned), indent=1))
        return
    from matrix.report.downloads import download_notice

    print(printable("\n".join(_lines(planned))))
    print(download_notice({item: machine.download_size(item) for item in planned.needed_environments()}))


def _jobs(planned: "Plan") -> list[dict[str, str]]:
    count = len(planned.runners)
    return [
        {"index": str(i), "shard": f"{i}/{count}", "label": runner.label} for i, runner in enumerate(planned.runners, 1)
    ]


def _as_json(planned: "Plan") -> dict[str, Any]:
    environments, like = planned.environments, planned.like
    cells = [
        {
            **{key: getattr(cell, key) for key in ("case", "variant", "environment", "device", "gpu")},
            "torch": environments[cell.environment].torch,
            "cuda": environments[cell.environment].cuda,
            "status": "skipped" if cell.skip else None,
            "reason": cell.skip,
        }
        for cell in planned.cells
    ]
    said = like and {key: getattr(like, key) for key in ("torch", "cuda", "python", "gpu")}
    return {"cells": cells, "like": said, "shards": _jobs(planned)}


def _lines(planned: "Plan") -> list[str]:
    labels = {name: f"  on {runner.label}" for runner in planned.runners for name in runner.environments}
    columns = Counter((cell.environment, cell.gpu or cell.device, cell.skip) for cell in planned.cells)
    name_width = max((len(name) for name, _, _ in columns), default=0)
    device_width = max((len(device) for _, device, _ in columns), default=0)
    return [
        f"{name:{name_width}}  {device:{device_width}}  {count:3} cells{labels.get(name, '')}"
        + (f"  skipped: {skip}" if skip else "")
        for (name, device, skip), count in columns.items()
    ]
