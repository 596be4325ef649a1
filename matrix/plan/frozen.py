"""Saves a plan to a file with its scripts, so that every machine runs exactly the same."""

import json
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from matrix import outputs
from matrix.errors import BadInput
from matrix.files import read_text, write_atomically
from matrix.issues.environment.reported import Reported
from matrix.plan.cells import CellOptions, DeviceName, Plan, PlannedCell, PoolShard
from matrix.plan.environment import Environment
from matrix.targets.frozen import (
    FrozenCase,
    FrozenProject,
    freeze,
    freeze_project,
    thaw,
    thaw_project,
)
from matrix.targets.tree import Reader

_LARGEST_FILES = 32 * 10**6


class _FrozenPlan(BaseModel):
    cases: dict[str, FrozenCase]
    environments: dict[str, Environment]
    cells: tuple[PlannedCell, ...]
    requested_devices: tuple[DeviceName, ...] = ()
    notes: tuple[str, ...] = ()
    like: Reported | None = None
    options: CellOptions = CellOptions()
    explain: bool = False
    strict: bool = False
    runners: tuple[PoolShard, ...] = ()
    backend_was_chosen: bool = False


class _PlanFile(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal[1]
    plan: _FrozenPlan
    files: dict[str, dict[str, bytes]]
    """The contents of the files that travel with each case."""
    project: FrozenProject | None = None
    """The project that all its cases run in."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        plan = self.plan
        for cell in plan.cells:
            if cell.case not in plan.cases or cell.environment not in plan.environments:
                raise ValueError("a cell names a case or an environment that the plan lacks")
        for name, case in plan.cases.items():
            if set(self.files.get(name, ())) != set(case.files):
                raise ValueError("a case lacks its files")
        return self


def save_plan(plan: Plan, path: Path) -> None:
    outputs.require_free_or_ours(path, outputs.PLAN)
    cases = {}
    files = {}
    for name, case in plan.cases.items():
        cases[name], files[name] = freeze(case)
    target = next(iter(plan.cases.values())).target
    size = sum(len(data) for contents in files.values() for data in contents.values())
    project = None
    if target.project:
        project = freeze_project(target.project, target.dependencies.of_project)
        size += sum(len(data) for data, _, _ in project.files.values())
    if size > _LARGEST_FILES:
        raise BadInput(
            f"A plan file holds its cases' files, up to {_LARGEST_FILES // 10**6} MB. Include less."
        )
    stored = _PlanFile(
        format=1,
        plan=_FrozenPlan(cases=cases, **_all_but_cases(plan)),
        files=files,
        project=project,
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, stored.model_dump_json(indent=1))
    except OSError as problem:
        raise BadInput(f"Cannot write {path}: {problem.strerror}.") from problem


def load_plan(path: Path) -> Plan:
    text = read_text(path)
    try:
        stored = _PlanFile.model_validate_json(text)
    except ValidationError as problem:
        raise BadInput(f"{path} {_what_is_wrong(text, problem)}") from problem
    reader = Reader()
    project = thaw_project(stored.project, reader) if stored.project else None
    cases = {
        name: thaw(case, stored.files.get(name, {}), project, reader)
        for name, case in stored.plan.cases.items()
    }
    return Plan(cases=cases, is_frozen=True, **_all_but_cases(stored.plan))


def _all_but_cases(plan: Plan | _FrozenPlan) -> dict[str, Any]:
    return {name: getattr(plan, name) for name in _FrozenPlan.model_fields if name != "cases"}


def _what_is_wrong(text: str, problem: ValidationError) -> str:
    try:
        found = json.loads(text)["format"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return "is not a plan, or is damaged. Make one with `torchmatrix plan --out`."
    if found != 1:
        return f"is a plan in format {found}, and this torchmatrix reads 1. Upgrade it."
    error = problem.errors()[0]
    key = ".".join(map(str, error["loc"]))
    return f"is not a whole plan ({key}: {error['msg']}). Make it again."
