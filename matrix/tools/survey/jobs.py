"""Has an environment work through a list of tasks, as a script that the lab runs like any other."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from matrix.engine.ending import Side, ending_of
from matrix.errors import MachineFault
from matrix.lab.artifacts import Keep
from matrix.lab.lab import Lab
from matrix.lab.worker_client import WORKER_SOURCE
from matrix.plan.environment import short_hash
from matrix.targets.case import Case
from matrix.targets.entries import Entry
from matrix.targets.target import Conditions, Target
from matrix.targets.tree import File, Tree

JobKind = Literal["samples", "names", "calls", "checks", "parts", "scripts"]
_ANSWERS = "answers.jsonl"
_SECONDS = 4 * 3600
"""Each task has a limit of its own, so this one is for a machine that has stopped."""
ON_CUDA = """if torch.cuda.is_available():  # an empty CUDA_VISIBLE_DEVICES chooses the CPU
    torch.set_default_tensor_type("torch.cuda.FloatTensor")"""


@dataclass(frozen=True)
class JobAnswers:
    torch: str
    commit: str
    lines: list[str]
    """One for each task, as JSON."""

    def parsed(self) -> list[dict[str, Any]]:
        return list(map(json.loads, self.lines))


def _program() -> Target:
    script = WORKER_SOURCE / "run_survey.py"
    files = {path: File(path.read_bytes()) for path in (WORKER_SOURCE / "survey").glob("*.py")}
    files[script] = File(b"import survey\n\nsurvey.main()\n")
    return Target(Entry(script, WORKER_SOURCE), Tree(files), conditions=Conditions(_SECONDS))


SURVEY_CASE = Case("survey", _program())


def program_digest() -> str:
    """The same on every machine, wherever torchmatrix is installed."""
    files = SURVEY_CASE.target.tree.files
    return short_hash(sorted(file.digest for file in files.values()), length=20)


def run_job(lab: Lab, side: Side, kind: JobKind, tasks: Sequence[object]) -> JobAnswers:
    """Raises MachineFault or CannotRunHere unless each task has an answer."""
    prelude = ON_CUDA if side.device.name == "cuda" else ""
    job = json.dumps({"kind": kind, "tasks": tasks, "prelude": prelude})
    target = SURVEY_CASE.target.edited(job.encode(), WORKER_SOURCE / "job.json")
    with tempfile.TemporaryDirectory(prefix="tmx-") as folder:
        keep = Keep((_ANSWERS,), Path(folder))
        # A script's result must not rest on anything that the lab's worker has done.
        seen = lab.observe(
            target, side.environment, side.device, fresh=kind == "scripts", keep=keep
        )
        lines = []
        if seen.succeeded and _ANSWERS in keep.kept:
            lines = (Path(folder) / _ANSWERS).read_text().splitlines()
    if len(lines) != len(tasks) + 1:
        why = "its answers were lost" if seen.succeeded else ending_of(side, seen).problem
        raise MachineFault(f"The survey's program gave no result: {why}")
    require_answers(kind, lines[1:])
    return JobAnswers(**json.loads(lines[0]), lines=lines[1:])


def require_answers(kind: JobKind, lines: list[str]) -> None:
    """A lost task says nothing, so it must not pass for one on which both sides agree.

    Only a few calls may be lost, those whose inputs a release cannot make or read.
    """
    lost = [json.loads(line)["lost"] for line in lines if line.startswith('{"lost"')]
    killed = [why for why in lost if why.startswith("the process was ended by")]
    most = len(lines) / 2 if kind in ("calls", "checks", "parts") else 0
    if killed or len(lost) > most:
        why = (killed or lost)[0]
        raise MachineFault(f"{len(lost)} of the survey's {len(lines)} tasks were lost: {why}.")
