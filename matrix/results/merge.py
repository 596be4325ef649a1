"""Merges shards, and runs on different GPUs, into one record."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from matrix.errors import BadInput
from matrix.judge.settling import Attempt, agree, not_run, settle
from matrix.judge.verdict import cannot_run, chose_not_to_run, machine_failed, not_run_like
from matrix.results.record import CaseRecord, Cell, EnvironmentRecord, Results, Shard, VariantRecord
from matrix.targets.entries import ALL_TESTS


def merge(runs: Sequence[Results]) -> Results:
    shards = [run.shard for run in runs if run.shard]
    if len(runs) == 1 and not shards:
        return runs[0]
    _refuse_different_plans(shards)
    cells = _cells(runs, shards)
    merged = Results(
        torchmatrix=runs[0].torchmatrix,
        started=min(run.started for run in runs),
        finished=max(run.finished for run in runs),
        requested_devices=sorted({device for run in runs for device in run.requested_devices}),
        strict=any(run.strict for run in runs),
        notes=list(dict.fromkeys(note for run in runs for note in run.notes)),
        cases=_cases(runs),
        environments=_environments(runs, shards),
        cells=cells,
    )
    return with_test_rows(merged)


def _cells(runs: Sequence[Results], shards: list[Shard]) -> list[Cell]:
    arrived = [cell for run in runs for cell in run.cells]
    cells: dict[object, Cell] = {}
    for cell in arrived + _never_arrived(shards):
        if cell.key in cells:
            cell = _combined(cells[cell.key], cell)
        cells[cell.key] = cell
    return list(cells.values())


def _environments(runs: Sequence[Results], shards: list[Shard]) -> list[EnvironmentRecord]:
    """Prefers the record of a run that opened the environment, and so knows its Python."""
    records = [record for run in runs for record in run.environments]
    records += [record for shard in shards for record in shard.environments]
    environments: dict[str, EnvironmentRecord] = {}
    for record in records:
        if record.id not in environments or environments[record.id].python is None:
            environments[record.id] = record
    return list(environments.values())


def _refuse_different_plans(shards: list[Shard]) -> None:
    distinct = {(str(shard.plan), shard.count): shard for shard in shards}
    for first, second in combinations(distinct.values(), 2):
        if first.gpus and second.gpus and not set(first.gpus) & set(second.gpus):
            continue  # each GPU has a plan of its own
        parts = [part for part in first.plan if first.plan[part] != second.plan.get(part)]
        if parts:
            reason = f"their {' and '.join(parts)} differ"
        else:
            reason = "they split it into different numbers of shards"
        raise BadInput(
            f"Shards {first.index}/{first.count} and {second.index}/{second.count} "
            f"are of different plans: {reason}. "
            "Give every shard the same plan, with `plan --out` and `run --plan`."
        )


def _never_arrived(shards: list[Shard]) -> list[Cell]:
    """Returns an `error` cell for each cell of a shard that is missing."""
    arrived = {(str(shard.plan), shard.index) for shard in shards}
    one_of_each_plan = {str(shard.plan): shard for shard in shards}
    cells = []
    for plan, shard in one_of_each_plan.items():
        environments = {record.id: record for record in shard.environments}
        for owed in shard.owed:
            if (plan, owed.shard) in arrived:
                continue
            reason = (
                f"Shard {owed.shard}/{shard.count} never arrived. "
                "Look at its log, and run it again."
            )
            environment = environments[owed.environment]
            cell = Cell(
                **owed.model_dump(exclude={"shard", "skip"}),
                **environment.model_dump(include={"torch", "cuda", "python", "backend"}),
                **machine_failed(reason).model_dump(),
                whole_file=owed.variant == ALL_TESTS,
            )
            cells.append(cell)
    return cells


def _combined(first: Cell, second: Cell) -> Cell:
    """Combines two runs of one cell, such as the CPU cell of two GPU machines."""
    if not (first.ran and second.ran):
        return max(first, second, key=lambda cell: (cell.ran, cell.status == "error"))
    if agree([first, second]):
        return second if second.flaky else first
    settled = settle([*_attempts(first), *_attempts(second)])
    representative = first if first.status == settled.status else second
    return representative.model_copy(update=dict(settled))


def _attempts(cell: Cell) -> list[Attempt]:
    return cell.attempts or [Attempt.of(cell, cell)]


def _cases(runs: Sequence[Results]) -> list[CaseRecord]:
    cases: dict[str, CaseRecord] = {}
    for case in (case for run in runs for case in run.cases):
        known = cases.get(case.name, case)
        if known.sha256 != case.sha256:
            raise BadInput(
                f"These runs used different versions of {case.name}'s script, "
                "so they cannot share a row."
            )
        variants = {variant.name: variant for variant in [*known.variants, *case.variants]}
        cases[case.name] = known.model_copy(update={"variants": list(variants.values())})
    return list(cases.values())


def with_test_rows(results: Results) -> Results:
    """Gives each pytest case a row for every test that any environment collected."""
    columns_of: dict[str, dict[object, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in results.cells:
        columns_of[cell.case][cell.environment, cell.device, cell.gpu].append(cell)
    cases = []
    cells = results.cells
    for case in results.cases:
        columns = columns_of[case.name].values()
        found = (cell.variant for column in columns for cell in column if not cell.whole_file)
        tests = list(dict.fromkeys(found))
        if case.rows_are_tests and (tests or (case.is_suite and columns)):
            filled = [cell for column in columns for cell in _filled(column, tests)]
            files = sorted({cell.variant for cell in filled}.difference(tests))
            variants = [VariantRecord(name=name) for name in files + tests]
            case = case.model_copy(update={"variants": variants})
            cells = [cell for cell in cells if cell.case != case.name] + filled
        cases.append(case)
    return results.model_copy(update={"cases": cases, "cells": cells})


def _filled(column: list[Cell], tests: list[str]) -> list[Cell]:
    """Returns the column's cells for whole files, and then a cell for every test."""
    names = set(tests)
    present = {cell.variant: cell for cell in column if cell.variant in names}
    files = {cell.variant: cell for cell in column if cell.variant not in names}
    whole = files.get(ALL_TESTS)
    if whole and not whole.ran and len(column) == 1 and tests:
        # The environment could not be opened, so each test gets that reason.
        return [whole.model_copy(update={"variant": test}) for test in tests]

    cells = list(files.values())
    for test in tests:
        if test in present:
            cells.append(present[test])
            continue
        parent = next((files[name] for name in _parents(test) if name in files), None)
        if parent is None and not present:
            parent = whole
        cells.append(_absent(test, parent, column[0]))
    return cells


def _absent(test: str, parent: Cell | None, neighbour: Cell) -> Cell:
    """Makes the cell of a test that was not collected in the column of `neighbour`.

    `parent` is the cell of its class, file or folder, which may say why.
    """
    if parent is None:
        absence = chose_not_to_run("pytest collects no such test in this environment.")
    elif parent.ran:
        absence = cannot_run("Its file failed to be collected.")
    else:
        absence = not_run_like(parent)
    blank = {"replay": "", "explanation": None, "whole_file": bool(parent)}
    return neighbour.model_copy(update={**dict(not_run(absence)), **blank, "variant": test})


def _parents(test: str) -> list[str]:
    """Returns the ids of a test's class, file and folders, the nearest first."""
    return [test[: cut.start()] for cut in re.finditer("::|/", test)][::-1]
