"""What `explain` costs on a ResNet-18 training step, against the plain run."""

import time
from pathlib import Path

from bench.tools import local_plan
from matrix.backends.machine import Machine
from matrix.engine.tracing import Explainer, tracing_instrument
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule
from matrix.plan.cells import Plan
from matrix.request import Targets
from matrix.settings import load_settings
from matrix.sizes import show_size

_SCRIPT = Path(__file__).with_name("scripts") / "resnet18_step.py"
_ROWS = [("1.4.0", False), ("1.10.0", False), ("1.10.0", True), ("2.16.0", False), ("2.16.0", True)]
"""The release, and whether the script has its bug."""


def measure() -> list[str]:
    machine = Machine(load_settings())
    header = (
        "| torch | Script | Training step, plain | Instrumented | Peak memory, plain "
        "| Instrumented | Whole `explain` / plain process |"
    )
    rows = [_row(machine, torch, has_bug=has_bug) for torch, has_bug in _ROWS]
    return [header, "|---|---|---|---|---|---|---|", *rows]


def _row(machine: Machine, torch: str, *, has_bug: bool) -> str:
    arguments = ("--bug",) if has_bug else ()
    plan = local_plan(machine, Targets((str(_SCRIPT),), arguments), torch)
    with Lab(machine) as lab:
        process, steps, memory = _one_run(lab, plan, [])
        instrument = tracing_instrument("error" if has_bug else "silent")
        _, watched_steps, watched_memory = _one_run(lab, plan, [instrument])

    started = time.perf_counter()
    with Lab(machine) as lab:
        recorder = CellRecorder(plan, lab)
        Explainer(lab, recorder, every_cell=True).run(Schedule())
    (cell,) = recorder.results().cells
    whole = time.perf_counter() - started
    if not cell.explanation or cell.explanation.notes or len(cell.explanation.findings) != has_bug:
        raise RuntimeError(
            f"explain gave the wrong answer on {torch}, so its time means nothing: "
            f"{cell.explanation}"
        )
    return (
        f"| {torch} | {'in-place error' if has_bug else 'correct'} | {steps:.1f} s "
        f"| {watched_steps:.1f} s ({watched_steps / steps:.1f}x) | {show_size(int(memory))} "
        f"| {show_size(int(watched_memory))} ({watched_memory / memory:.1f}x) "
        f"| {whole:.0f} s / {process:.0f} s ({whole / process:.1f}x) |"
    )


def _one_run(lab: Lab, plan: Plan, instruments: list[Instrument]) -> list[float]:
    """The process's seconds, and the seconds and bytes that the script prints."""
    (environment,) = plan.environments.values()
    target = plan.target_for(plan.cells[0])
    seen = lab.observe(target, environment, instruments=instruments, fresh=True)
    return [seen.seconds or 0, *map(float, seen.stdout.split())]
