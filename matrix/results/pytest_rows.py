"""Gives a pytest file the same rows in every column, though each environment collects its own tests."""

from collections import defaultdict

from matrix.judge.settling import not_run
from matrix.judge.verdict import cannot_run, chose_not_to_run
from matrix.results.record import Cell, Results, VariantRecord
from matrix.targets.entries import ALL_TESTS


def with_test_rows(results: Results) -> Results:
    columns_of: dict[str, dict[object, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in results.cells:
        columns_of[cell.case][cell.environment, cell.device, cell.gpu].append(cell)
    cases = []
    cells = results.cells
    for case in results.cases:
        columns = columns_of[case.name].values()
        tests = list(dict.fromkeys(cell.variant for column in columns for cell in column if not cell.whole_file))
        if case.rows_are_tests and tests:
            filled = [cell for column in columns for cell in _filled(column, tests)]
            has_own_row = any(cell.variant == ALL_TESTS for cell in filled)
            names = [ALL_TESTS, *tests] if has_own_row else tests
            case = case.model_copy(update={"variants": [VariantRecord(name=name) for name in names]})
            cells = [cell for cell in cells if cell.case != case.name] + filled
        cases.append(case)
    return results.model_copy(update={"cases": cases, "cells": cells})


def _filled(column: list[Cell], tests: list[str]) -> list[Cell]:
    """A cell for every test, after the file's own if that has anything of its own to say."""
    present = {cell.variant: cell for cell in column}
    file = present.pop(ALL_TESTS, None)
    if file and not file.ran and not present:  # it could not be opened, and each test gets the reason
        return [file.model_copy(update={"variant": test}) for test in tests]
    if file and not present:
        absence = cannot_run("Its file failed to be collected.")
    else:
        absence = chose_not_to_run("pytest collects no such test in this environment.")
    absent = column[0].model_copy(update={**dict(not_run(absence)), "replay": "", "explanation": None})
    rows = [present.get(test) or absent.model_copy(update={"variant": test}) for test in tests]
    return [file, *rows] if file else rows
