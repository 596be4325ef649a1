"""`plan`: what `run` would do."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

from matrix.backends.machine import Machine
from matrix.engine.choices import NO_ENGINE, describe_risk
from matrix.engine.planning import Planning
from matrix.errors import BadInput
from matrix.issues.environment.reported import Reported
from matrix.issues.issue import Issue
from matrix.judge.verdict import cannot_run
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.plan.environment import download_notice
from matrix.plan.shards import only_shard, parse_shard
from matrix.report.text import printable
from matrix.request import Answer, GpuOptions, PlanOptions, Selection, Targets
from matrix.settings import load_settings


def show_plan(
    targets: Targets,
    selection: Selection,
    gpu: GpuOptions,
    options: PlanOptions,
    progress: Progress,
) -> Answer:
    if (options.github_output and not options.pools) or (gpu.gpu and options.pools):
        raise BadInput(
            "--github-output goes with --pools, and --gpu does not: each pool names its own GPU."
        )
    machine = Machine(load_settings())
    planning = Planning(targets, selection, machine, progress, "plan")
    plan = _plan(planning, gpu, options)
    if options.frozen_file:
        _freeze(plan.with_options(targets), options.frozen_file)
    if options.github_output:
        with options.github_output.open("a") as file:
            file.write(f"shards={json.dumps(_jobs(plan))}\n")
    if options.shard:
        plan = only_shard(plan, *parse_shard(options.shard))
    progress.note(*plan.notes)
    downloads = {each: machine.download_size(each) for each in plan.needed_environments()}
    text = "\n".join([*_lines(plan), download_notice(downloads)])
    return Answer(printable(text), data=_as_json(plan))


def _plan(planning: Planning, gpu: GpuOptions, options: PlanOptions) -> Plan:
    cases = planning.load_cases()
    planner = planning.planner
    if options.pools:
        return planner.for_pools(cases, planning.machine.settings.pools)
    if planner.lacks_a_container(cases):
        risk = describe_risk(cases, NO_ENGINE)
        planning.progress.note(f"{risk}: to run it, agree at a terminal or add --backend local.")
    if gpu.gpu:
        return planner.for_another_machine(cases, gpu)
    return planning.draft(cases)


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
    return machine | {"packages": like.notable_packages, "installed": like.taken}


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
