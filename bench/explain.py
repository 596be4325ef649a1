"""What `explain` costs on a ResNet-18 training step, against the plain run."""

import functools
import time
from dataclasses import replace
from pathlib import Path

from matrix.backends.machine import Machine
from matrix.cases.case import Case
from matrix.cases.load import load_cases
from matrix.cli.options import Select
from matrix.cli.planning import plan_for
from matrix.plan.cells import Plan
from matrix.run.progress import Progress
from matrix.run.scheduler import RunOptions, run_plan
from matrix.run.session import Session, in_session
from matrix.settings import load_settings
from matrix.sizes import show_size

SCRIPT = Path(__file__).with_name("scripts") / "resnet18_step.py"
ROWS = [("1.4.0", False), ("1.10.0", False), ("1.10.0", True), ("2.16.0", False), ("2.16.0", True)]
"""The release, and whether the script has its bug."""


def measure() -> list[str]:
    machine = Machine(load_settings())
    return [
        "| torch | Script | Training step, plain | Instrumented | Peak memory, plain | Instrumented "
        "| Whole `explain` / plain process |",
        "|---|---|---|---|---|---|---|",
        *(_row(machine, torch, has_bug=has_bug) for torch, has_bug in ROWS),
    ]


def _row(machine: Machine, torch: str, *, has_bug: bool) -> str:
    (case,) = load_cases([str(SCRIPT)], ["--bug"] * has_bug)
    plan = plan_for([case], Select(torch=[torch], device=["cpu"], backend="local"), machine)
    (environment,) = plan.environments.values()
    work = functools.partial(_plain_and_instrumented, case=case, plan=plan, has_bug=has_bug)
    (process, steps, memory), (_, watched_steps, watched_memory) = in_session(
        machine, environment, work, lambda _: None
    )

    started = time.perf_counter()
    (cell,) = run_plan(plan, machine, RunOptions(explain=True, explain_every_cell=True), Progress()).cells
    whole = time.perf_counter() - started
    if not cell.explanation or cell.explanation.notes or len(cell.explanation.findings) != has_bug:
        raise RuntimeError(f"explain gave the wrong answer on {torch}, so its time means nothing: {cell.explanation}")
    return (
        f"| {torch} | {'in-place error' if has_bug else 'correct'} | {steps:.1f} s "
        f"| {watched_steps:.1f} s ({watched_steps / steps:.1f}x) | {show_size(int(memory))} "
        f"| {show_size(int(watched_memory))} ({watched_memory / memory:.1f}x) "
        f"| {whole:.0f} s / {process:.0f} s ({whole / process:.1f}x) |"
    )


def _plain_and_instrumented(session: Session, case: Case, plan: Plan, *, has_bug: bool) -> list[list[float]]:
    """For each: the process's seconds, and the seconds and bytes that the script prints."""
    job = session.job_for(case, plan.cells[0], plan.options)
    runs = [session.observe(case, each) for each in (job, replace(job, explain="error" if has_bug else "silent"))]
    return [[run.seconds or 0, *map(float, run.stdout.split())] for run in runs]
