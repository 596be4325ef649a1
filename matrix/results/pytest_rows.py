"""Gives a pytest file the same rows in every column, though each environment collects its own tests."""

import re
from collections import defaultdict

from matrix.judge.settling import not_run
from matrix.judge.verdict import Verdict, cannot_run, chose_not_to_run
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
        if case.rows_are_tests and (tests or (case.is_suite and columns)):
            filled = [cell for column in columns for cell in _filled(column, tests)]
            names = [*sorted({cell.variant for cell in filled}.difference(tests)), *tests]
            case = case.model_copy(update={"variants": [VariantRecord(name=name) for name in names]})
            cells = [cell for cell in cells if cell.case != case.name] + filled
        cases.append(case)
    return results.model_copy(update={"cases": cases, "cells": cells})


def _filled(column: list[Cell], tests: list[str]) -> list[Cell]:
    """A cell for every test, after those of the files that have anything of their own to say."""
    names = set(tests)
    present = {cell.variant: cell for cell in column if cell.variant in names}
    files = {cell.variant: cell for cell in column if cell.variant not in names}
    whole = files.get(ALL_TESTS)
    if whole and not whole.ran and len(column) == 1 and tests:  # it could not be opened, and each test gets the reason
        return [whole.model_copy(update={"variant": test}) for test in tests]

    def absent(test: str) -> Cell:
        holder = next((files[name] for name in _holders(test) if name in files), None if present else whole)
        if holder is None:
            absence = chose_not_to_run("pytest collects no such test in this environment.")
        elif holder.ran:
            absence = cannot_run("Its file failed to be collected.")
        else:
            absence = Verdict(status=holder.status, reason=holder.reason, own_skip=holder.own_skip)
        blank = {"replay": "", "explanation": None, "whole_file": bool(holder)}
        return column[0].model_copy(update={**dict(not_run(absence)), **blank, "variant": test})

    return [*files.values(), *(present.get(test) or absent(test) for test in tests)]


def _holders(test: str) -> list[str]:
    """Its class, its file and its folders, the nearest first."""
    return [test[: cut.start()] for cut in re.finditer("::|/", test)][::-1]
