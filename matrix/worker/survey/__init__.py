"""The survey's program. It runs as a plain script, so nothing of torch is wrapped or replaced.

It reads one job from job.json, and writes a line to answers.jsonl for each of the job's tasks.
"""

import contextlib
import importlib
import json
from pathlib import Path

import torch

from . import calls, forks, names, samples

_SECONDS_FOR_A_CALL = 10
_SECONDS_FOR_A_WALK = 900


def main() -> None:
    job = json.loads(Path("job.json").read_text())
    kind, tasks = job["kind"], job["tasks"]
    if kind == "samples":
        answers = forks.answers(samples.generate, tasks, _SECONDS_FOR_A_WALK)
    elif kind == "names":
        answers = forks.answers(names.walk, tasks, _SECONDS_FOR_A_WALK)
    elif kind == "scripts":
        answers = forks.answers(calls.run_script, tasks, 3 * _SECONDS_FOR_A_CALL, alone=True)
    else:
        if any("torch.optim" in task["code"] for task in tasks):
            # An optimizer imports this on first use, which must not count as its call's time.
            with contextlib.suppress(ImportError):
                importlib.import_module("torch._dynamo")
        work = {"calls": calls.observe, "checks": calls.check, "parts": calls.operators_in}[kind]
        answers = forks.answers(work, tasks, _SECONDS_FOR_A_CALL, start=calls.start(job["prelude"]))
    build = {"torch": str(torch.__version__), "commit": torch.version.git_version}
    with Path("answers.jsonl").open("w") as file:
        file.write(json.dumps(build) + "\n")
        file.writelines(answers)
