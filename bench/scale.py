"""Times planning, merging and rendering at two sizes, on synthetic records that are never shown."""

import gc
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import TypeVar

from bench.tools import medians, table
from matrix.catalog.releases import known_releases
from matrix.issues.environment.reading import read_report
from matrix.lab.inspection import planned_record
from matrix.observation import Raised
from matrix.plan.cells import Hardware, Plan, make_plan
from matrix.plan.columns import SelectedRelease, release_columns
from matrix.plan.package_options import PackageOptions
from matrix.report.html import render_page
from matrix.request import Targets
from matrix.results.changes import history_after
from matrix.results.history import Baseline
from matrix.results.merge import merge
from matrix.results.record import CaseRecord, Cell, Results, VariantRecord
from matrix.targets.case import Variant
from matrix.targets.load import load_cases

_ENVIRONMENTS, _SHARDS, _ROUNDS = 60, 6, 9
_AWKWARD_REPORT = "-\n" * 1000 + "torch 1.8 fails on 1.9 " * 87 + "\n"
Value = TypeVar("Value")


def measure() -> list[str]:
    # In turns, so that a slow minute of the machine does not fall on one size.
    rounds = [(_seconds(20), _seconds(200)) for _ in range(_ROUNDS)]
    small, large = map(medians, zip(*rounds, strict=True))
    rows = [
        [step, f"{small[step]:.3f}", f"{large[step]:.3f}", f"{large[step] / small[step]:.1f}"]
        for step in small
    ]
    title = f"Seconds on {_ENVIRONMENTS} environments, median of {_ROUNDS}"
    return table([title, "20 variants", "200 variants", "Growth"], rows)


def _seconds(variants: int) -> dict[str, float]:
    seconds: dict[str, float] = {}

    def step(name: str, work: Callable[[], Value]) -> Value:
        gc.collect()  # the last step's garbage is not this one's cost
        started = time.perf_counter()
        value = work()
        seconds[name] = time.perf_counter() - started
        return value

    template = replace(
        load_cases(Targets(("solov2",)))[0],
        variants=tuple(Variant(f"v{number}") for number in range(4)),
    )
    cases = [replace(template, name=f"case{number}") for number in range(variants // 4)]
    picks = [SelectedRelease(release) for release in known_releases()]

    def planning() -> Plan:
        columns = release_columns(picks, ["all"], [], "local")[:_ENVIRONMENTS]
        return make_plan(cases, columns, [], Hardware(), PackageOptions())

    plan = step("Planning", planning)
    shards = [_shard(plan, list(plan.environments)[number::_SHARDS]) for number in range(_SHARDS)]
    merged = step("Merging", lambda: merge(shards))
    step("Rendering", lambda: list(render_page(merged, history_after(Baseline(), merged))))
    step("Reading a pasted report, 4 KB a variant", lambda: read_report(_AWKWARD_REPORT * variants))
    return seconds


def _shard(plan: Plan, names: list[str]) -> Results:
    records = {name: planned_record(plan.environments[name]) for name in names}
    cells = []
    for cell in plan.cells:
        if cell.environment not in records:
            continue
        column = records[cell.environment].model_dump(
            include={"torch", "cuda", "python", "backend"}
        )
        traceback = f"{cell.case} {cell.environment}\n" * 20
        error = Raised(type="RuntimeError", message=cell.case, traceback=traceback)
        signature = f"RuntimeError: {cell.case}"
        fields = vars(cell) | column
        cells.append(Cell(**fields, status="fail", expected=True, signature=signature, error=error))
    cases = [
        CaseRecord(
            name=case.name,
            sha256=case.sha256,
            variants=[VariantRecord(name=v.name) for v in case.variants],
        )
        for case in plan.cases.values()
    ]
    now = datetime.now(UTC)
    return Results(
        torchmatrix="0",
        started=now,
        finished=now,
        cases=cases,
        environments=list(records.values()),
        cells=cells,
    )
