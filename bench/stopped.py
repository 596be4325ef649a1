"""What --steps and --batches cost, against a script that makes the same steps and ends itself."""

import statistics
from pathlib import Path

from bench.tools import local_plan, table
from matrix.backends.machine import Machine
from matrix.lab.lab import Lab
from matrix.request import Targets
from matrix.settings import load_settings

_SCRIPTS = Path(__file__).with_name("scripts")
_TRAININGS = [("ResNet-18", "resnet18_training.py", 5), ("A tiny MLP", "mlp_training.py", 4000)]
_RELEASES = ("1.10.0", "2.16.0")
_ENDLESS = 10**9
_ROUNDS = 3


def measure() -> list[str]:
    machine = Machine(load_settings())
    rows = []
    for torch in _RELEASES:
        for name, script, steps in _TRAININGS:
            plain, stopped = _seconds(machine, torch, str(_SCRIPTS / script), steps)
            ratio = stopped / plain
            rows.append([torch, name, steps, f"{plain:.1f} s", f"{stopped:.1f} s ({ratio:.2f}x)"])
    return table(["torch", "Training", "Steps", "Ends by itself", "Stopped"], rows)


def _seconds(machine: Machine, torch: str, script: str, steps: int) -> tuple[float, float]:
    plain = Targets((script,), (str(steps),))
    stopped = Targets((script,), (str(_ENDLESS),), steps=steps, batches=_ENDLESS)
    with Lab(machine) as lab:
        rounds = [
            (_one_run(lab, plain, torch), _one_run(lab, stopped, torch)) for _ in range(_ROUNDS)
        ]
    plain_seconds, stopped_seconds = zip(*rounds, strict=True)
    return statistics.median(plain_seconds), statistics.median(stopped_seconds)


def _one_run(lab: Lab, targets: Targets, torch: str) -> float:
    plan = local_plan(lab.machine, targets, torch).with_options(targets)
    (environment,) = plan.environments.values()
    seen = lab.observe(plan.target_for(plan.cells[0]), environment, fresh=True)
    if not seen.succeeded or seen.steps != targets.steps or seen.seconds is None:
        raise RuntimeError(f"It did not make its steps on {torch}, so its time means nothing.")
    return seen.seconds
