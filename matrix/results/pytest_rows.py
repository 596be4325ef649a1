"""Gives a pytest file the same rows in every column, though each environment collects its own tests."""

from collections import defaultdict

from matrix.cases.case import ALL_TESTS
from matrix.results.record import Cell, Observation, Results, VariantRecord, Verdict


def with_test_rows(results: Results) -> Results:
    columns: dict[str, dict[object, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in results.cells:
        columns[cell.case][cell.environment, cell.device, cell.gpu].append(cell)
    cases = []
    cells = results.cells
    for case in results.cases:
        own = columns[case.name].values()
        tests = list(dict.fromkeys(cell.variant for column in own for cell in column if not cell.whole_file))
        if case.kind == "pytest" and tests and tests != [ALL_TESTS]:
            failed_whole = any(cell.variant == ALL_TESTS and cell.ran for column in own for cell in column)
            names = [ALL_TESTS] * failed_whole + tests
            case = case.model_copy(update={"variants": [VariantRecord(name=name) for name in names]})
            cells = [cell for cell in cells if cell.case != case.name]
            cells += [cell for column in own for cell in _filled(column, tests)]
        cases.append(case)
    return results.model_copy(update={"cases": cases, "cells": cells})


def _filled(column: list[Cell], tests: list[str]) -> list[Cell]:
    """A file that could not be opened gives each test its reason. One that failed to import keeps a row for that."""
    present = {cell.variant: cell for cell in column}
    filler = column[0]
    failure = [filler] if filler.variant == ALL_TESTS and filler.ran else []
    if failure or not filler.whole_file:
        reason = "Its file failed to be collected." if failure else "pytest collects no such test in this environment."
        absent = Verdict(status="skipped", reason=reason)
        filler = filler.model_copy(update={**dict(Observation()), **dict(absent), "replay": ""})
    return failure + [present.get(test) or filler.model_copy(update={"variant": test}) for test in tests]
