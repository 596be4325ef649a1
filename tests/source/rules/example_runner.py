"""Runs inside an environment: each script in a fork, with a description of its last expression."""

import ast
import contextlib
import importlib
import json
import os
import sys
import tempfile
import traceback
import warnings
from pathlib import Path

import numpy
import torch

sys.path.insert(0, str(Path(__file__).parents[3] / "matrix"))
sys.pycache_prefix = os.devnull  # under coverage, the cached bytecode is the harness's own
probes = importlib.import_module("worker.instruments.probes")
sys.pycache_prefix = None
del sys.path[0]


def describe(value):
    if isinstance(value, torch.Tensor):
        return {
            "type": str(value.dtype),
            "shape": list(value.shape),
            "of": describe(value.tolist()),
        }
    if isinstance(value, (numpy.ndarray, numpy.generic)):
        return {"type": value.dtype.name, "shape": value.shape, "of": describe(value.tolist())}
    if type(value).__module__.startswith("PIL."):
        return describe(numpy.array(value))
    if isinstance(value, dict):
        return describe(sorted(value.items()))
    if isinstance(value, (list, tuple)) or "return_types" in str(type(value)):
        return [describe(each) for each in value]
    if isinstance(value, complex):
        return [value.real, value.imag]
    return value if isinstance(value, float) else repr(value)


class Facts(list):
    def write_json_of_this_process(self, _, facts):
        self[:] = facts


def run(script, sites):
    facts = Facts()
    probes.start({"sites": sites}, facts)
    torch.manual_seed(0)
    Path("example.py").write_text(script)  # TorchScript reads the source
    try:
        tree = ast.parse(script)
        last = ast.Expression(tree.body.pop().value)
        variables = {"__name__": "__main__"}
        exec(compile(tree, "example.py", "exec"), variables)
        return {
            "value": describe(eval(compile(last, "example.py", "eval"), variables)),
            "facts": facts,
        }
    except Exception:
        return {"error": traceback.format_exc(), "facts": facts}


warnings.simplefilter("ignore")
torch.set_num_threads(1)
for module in ("torch._dynamo", "torchvision", "scipy.special", "skimage.metrics"):
    with contextlib.suppress(ImportError):
        importlib.import_module(module)
for line in sys.stdin:
    with tempfile.TemporaryDirectory() as folder:
        if os.fork() == 0:
            os.chdir(folder)
            answers = os.fdopen(os.dup(1), "w")
            os.dup2(2, 1)
            print(json.dumps(run(**json.loads(line))), file=answers, flush=True)
            os._exit(0)
        if os.wait()[1]:
            print(json.dumps({"error": "It crashed.", "facts": []}), flush=True)
