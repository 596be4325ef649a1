"""`plan`: what `run` would do."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

from matrix.errors import BadInput
from matrix.issues.environment.reported import Reported
from matrix.issues.issue import Issue
from matrix.judge.verdict import cannot_run
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.plan.environment import download_notice
from matrix.plan.shards import only_shard, parse_shard
from matrix.report.text import printable
from matrix.request import GpuOptions, PlanOptions, Selection, Targets
from matrix.tools.answer import Answer
from matrix.tools.consent import warning
from matrix.tools.planning import cases_to_plan, planner_for, this_machine


def show_plan(
    targets: Targets,
    selection: Selection,
    gpu_options: GpuOptions,
    use: PlanOptions,
    progress: Progress,
) -> Answer:
    if (use.github_output and not use.pools) or (gpu_options.gpu and use.pools):
        raise BadInput(
            "--github-output goes with --pools, and --gpu does not: each pool names its own GPU."
        )
    machine = this_machine()
    planner = planner_for(selection, machine, progress, targets.project)
    cases = cases_to_plan(targets, planner)
    if not use.pools and planner.lacks_a_container(cases):
        progress.note(warning(cases))
    if use.pools:
        plan = planner.for_pools(cases, machine.settings.pools)
    elif gpu_options.gpu:
        plan = planner.for_another_machine(cases, gpu_options)
    else:
        plan = planner.for_this_machine(cases, cpu_wheels=bool(machine.settings.cpu_wheels))

    if use.frozen_file:
        _freeze(plan.with_options(targets), use.frozen_file)
    if use.github_output:
        with use.github_output.open("a") as file:
            file.write(f"shards={json.dumps(_jobs(plan))}\n")
    if use.shard:
        plan = only_shard(plan, *parse_shard(use.shard))
    progress.note(*plan.notes)
    downloads = {
        environment: machine.download_size(environment)
        for environment in plan.needed_environments()
    }
    return Answer(
        printable("\n".join([*_lines(plan), download_notice(downloads)])), data=_as_json(plan)
    )


def _freeze(plan: Plan, file: Path) -> None:
    from matrix.plan.frozen import save_plan  # its models are slow to build

    save_plan(plan, file)


def _jobs(plan: Plan) -> list[dict[str, str]]:
    count = len(plan.runners)
    return [
        {"index": str(index), "shard": f"{index}/{count}", "label": runner.label}
        for index, runner in enumerate(plan.runners, 1)
    ]


def _as_json(plan: Plan) -> dict[str, Any]:
    cells = []
    for cell in plan.cells:
        environment = plan.environments[cell.environment]
        identity = {
            key: getattr(cell, key) for key in ("case", "variant", "environment", "device", "gpu")
        }
        status = cannot_run(cell.skip).status if cell.skip else None
        build = {"torch": environment.torch, "cuda": environment.cuda}
        cells.append({**identity, **build, "status": status, "reason": cell.skip})
    issues = {name: _issue_json(case.issue) for name, case in plan.cases.items() if case.issue}
    return {
        "cells": cells,
        "like": plan.like and _like_json(plan.like),
        "issues": issues,
        "shards": _jobs(plan),
    }


def _like_json(like: Reported) -> dict[str, Any]:
    machine = {
        key: getattr(like, key) for key in ("torch", "cuda", "python", "gpu", "image", "known_good")
    }
    return machine | {"packages": like.telling_packages, "installed": like.taken}


def _issue_json(issue: Issue) -> dict[str, Any]:
    return {"code": issue.code, "error": issue.error and asdict(issue.error)}


def _lines(plan: Plan) -> list[str]:
    labels = {
        name: f"  on {runner.label}" for runner in plan.runners for name in runner.environments
    }
    columns = Counter((cell.environment, cell.gpu or cell.device, cell.skip) for cell in plan.cells)
    name_width = max((len(name) for name, _, _ in columns), default=0)
    device_width = max((len(device) for _, device, _ in columns), default=0)
    lines = []
    for (name, device, skip), count in columns.items():
        line = (
            f"{name:{name_width}}  {device:{device_width}}  {count:3} cells{labels.get(name, '')}"
        )
        lines.append(f"{line}  skipped: {skip}" if skip else line)
    return lines
