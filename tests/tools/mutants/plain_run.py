"""Runs a training in float64 under plain Python, and prints all the numbers that it ends with.

In float64 rounding stays below 1e-12, while a real change is as large as in float32.
"""

import contextlib
import io
import json
import re
import runpy
import sys
from pathlib import Path

import torch


def numbers_in(value):
    """A list for each tensor or number."""
    if isinstance(value, (torch.nn.Module, torch.optim.Optimizer)):
        state = value.state_dict()
        return numbers_in(state.get("state", state))
    if isinstance(value, torch.Tensor):
        return [value.double().flatten().tolist()]
    if isinstance(value, (dict, list, tuple)):
        return [
            each
            for item in (value.values() if isinstance(value, dict) else value)
            for each in numbers_in(item)
        ]
    if isinstance(value, str):
        return [[float(number)] for number in re.findall(r"-?\d+\.\d+", value)]
    return [[value]] if isinstance(value, (int, float)) else []


def read(path):
    if path.suffix == ".csv":
        return path.read_text()
    with contextlib.suppress(RuntimeError):
        return torch.jit.load(str(path))
    return torch.load(path)


torch.set_default_dtype(torch.float64)
with contextlib.redirect_stdout(io.StringIO()) as output:
    variables = runpy.run_path(sys.argv[1])
state = [
    each
    for each in variables.values()
    if isinstance(each, (torch.nn.Module, torch.optim.Optimizer))
]
files = [read(path) for path in sorted(Path().iterdir()) if path.suffix != ".py"]
print(json.dumps(numbers_in([state, files, output.getvalue()])))
