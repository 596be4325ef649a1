"""Asks a run what the text cannot tell: values, the lines that run, and missing names."""

import json
from collections.abc import Collection
from dataclasses import replace

from matrix.engine.ending import Side
from matrix.engine.upgrading.drafts import Choices, Drafter
from matrix.lab.activity import activity_watcher, read_activity
from matrix.lab.instrument import UNCOMPILED, Instrument
from matrix.lab.lab import Lab, PendingRun
from matrix.lab.session import ObserveOptions
from matrix.targets.entries import Entry
from matrix.targets.tree import File, Tree

_SLOWDOWN = 4
_VARIABLES = UNCOMPILED | {"PYTORCH_JIT": "0"}
_LOOK_UP = """
import importlib, json, warnings
warnings.simplefilter("ignore")

def is_missing(name):
    root, *parts = name.split(".")
    try:
        found = importlib.import_module(root)
    except ImportError:
        return False
    for part in parts:
        if type(found).__name__ != "module":
            return False
        submodule = found.__name__ + "." + part
        try:
            if not hasattr(found, part):
                importlib.import_module(submodule)
            found = getattr(found, part)
        except ModuleNotFoundError as error:
            return error.name == submodule
        except Exception:
            return False
    return False

print(json.dumps([name for name in {names} if is_missing(name)]))
"""


def run_with_probes(
    lab: Lab, side: Side, drafter: Drafter, choices: Choices | None
) -> dict[str, set[int]]:
    """Adds to the drafter's facts. The new side has `choices`, and gives the lines that ran."""
    assert drafter.facts
    is_new = choices is not None
    patch, sites, places = drafter.with_probes(choices)
    if not sites and not is_new:
        return {}
    lab.progress.step(side.environment.id, "seeing what the code has where a rule may apply")
    instruments = [
        Instrument("probes", {"sites": sites}, _VARIABLES, in_children=True, imports_torch=True)
    ]
    if is_new:
        instruments.append(activity_watcher(lines=True))
    seen = (
        side.with_target(patch.applied_to(side.target)).slowed(_SLOWDOWN).observe(lab, instruments)
    )
    facts = drafter.facts.on_the_new if is_new else drafter.facts.on_the_old
    for name, data in seen.files.items():
        for number, fact in json.loads(data) if name.startswith("probes") else ():
            facts[places[number]].add(fact)
    lines = read_activity(lab, seen).lines()
    return {patch.files.named(name).name: ran for name, (ran, _) in lines.items()}


def missing_names(lab: Lab, side: Side, names: Collection[str]) -> set[str]:
    """Returns those of the full names that an environment lacks, though it has their package."""
    if not names:
        return set()
    script = side.target.home / "torchmatrix_look_up.py"
    code = _LOOK_UP.format(names=sorted(names))
    look_up = replace(
        side.target, entry=Entry(script, script.parent), tree=Tree({script: File(code.encode())})
    )
    environment = lab.worker_for(side.target, side.environment, side.device.gpu).environment
    seen = lab.run_as_asked(
        PendingRun(look_up, environment, side.device, ObserveOptions(), fresh=False)
    )
    return set(json.loads(seen.stdout.splitlines()[-1])) if seen.succeeded else set()
