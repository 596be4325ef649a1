"""A plan in a file, with its scripts, so that every machine runs the very same."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from matrix.cases.case import Case
from matrix.cases.companions import relative_to
from matrix.errors import BadInput
from matrix.files import read_text, write_atomically
from matrix.plan.cells import Plan

_LARGEST_FILES = 32 * 10**6


class _PlanFile(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal[1]
    plan: Plan
    files: dict[str, dict[str, bytes]]
    """By case, the contents of what travels with it."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        plan = self.plan
        if any(cell.case not in plan.cases or cell.environment not in plan.environments for cell in plan.cells):
            raise ValueError("a cell names a case or an environment that the plan lacks")
        if any(set(self.files.get(name, ())) != set(case.files) for name, case in plan.cases.items()):
            raise ValueError("a case lacks its files")
        return self


def save_plan(plan: Plan, path: Path) -> None:
    size = sum(file.stat().st_size for case in plan.cases.values() for file in case.files.values())
    if size > _LARGEST_FILES:
        raise BadInput(f"A plan file holds its cases' files, up to {_LARGEST_FILES // 10**6} MB. Include less.")
    files = {case.name: {name: file.read_bytes() for name, file in case.files.items()} for case in plan.cases.values()}
    portable = replace(plan, cases={name: _without_this_machine(case) for name, case in plan.cases.items()})
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _PlanFile(format=1, plan=portable, files=files).model_dump_json(indent=1))
    except OSError as problem:
        raise BadInput(f"Cannot write {path}: {problem.strerror}.") from problem


def load_plan(path: Path, scratch: Path) -> Plan:
    """The cases' files are unpacked into `scratch`."""
    text = read_text(path)
    try:
        stored = _PlanFile.model_validate_json(text)
    except ValidationError as problem:
        raise BadInput(f"{path} {_what_is_wrong(text, problem)}") from problem
    cases: dict[str, Case] = {}
    for name, case in stored.plan.cases.items():
        files = {file: scratch / f"{len(cases)}-{number}" for number, file in enumerate(case.files)}
        for file, copy in files.items():
            copy.write_bytes(stored.files[name][file])
        folder = case.folder.resolve()
        data, neighbours = (
            relative_to(folder, (folder / n for n in names if (folder / n).exists()))
            for names in (case.data, case.neighbours)
        )
        cases[name] = replace(case, folder=folder, files=files, data=data, neighbours=neighbours)
    return replace(stored.plan, cases=cases, is_frozen=True)


def _without_this_machine(case: Case) -> Case:
    """Data that stays out of containers stays out of the file too, and is looked for where the plan runs."""
    files, data, neighbours = (
        {name: Path(name) for name in names} for names in (case.files, case.data, case.neighbours)
    )
    folder = Path() if case.kind == "folder" else Path(os.path.relpath(case.folder))
    return replace(case, folder=folder, files=files, data=data, neighbours=neighbours)


def _what_is_wrong(text: str, problem: ValidationError) -> str:
    try:
        found = json.loads(text)["format"]
    except (ValueError, LookupError, TypeError):
        return "is not a plan, or is damaged. Make one with `torchmatrix plan --out`."
    if found != 1:
        return f"is a plan in format {found}, and this torchmatrix reads 1. Upgrade it."
    error = problem.errors()[0]
    return f"is not a whole plan ({'.'.join(map(str, error['loc']))}: {error['msg']}). Make it again."
