"""Builds endings from observations that are written by hand."""

from pathlib import Path

from matrix.engine.ending import Side, ending_of
from matrix.observation import Context, Observation, Raised
from matrix.plan.cells import CPU_DEVICE
from matrix.plan.environment import Environment
from matrix.targets.entries import Entry
from matrix.targets.target import Target
from matrix.targets.tree import Tree

IN_PLACE = (
    "one of the variables needed for gradient computation has been modified by an inplace "
    "operation: [torch.FloatTensor [2]], which is output 0 of ReluBackward0, is at version 1"
)


def passing(**fields):
    return Observation(started=True, exit_code=0, **fields)


def raising(message, kind="RuntimeError", line=3, file="train.py"):
    traceback = f'Traceback (most recent call last):\n  File "{file}", line {line}, in <module>\n'
    error = Raised(type=kind, message=message, traceback=traceback)
    return Observation(started=True, exit_code=1, error=error)


def side_on(torch):
    target = Target(Entry(Path("train.py"), Path()), Tree())
    return Side(torch, target, Environment(torch, "local", torch), CPU_DEVICE)


def ended(torch, seen=None, **tests):
    """Give one observation, or one for each test."""
    context = Context(torch=f"{torch}+cpu")
    rows = {name: each.model_copy(update={"context": context}) for name, each in tests.items()}
    seen = (seen or passing()).model_copy(update={"context": context, "rows": rows})
    return ending_of(side_on(torch), seen)
