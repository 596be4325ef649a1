"""Makes seeded mutants of a dozen trainings, finds the truth about each by plain runs, and asks a
tool.
"""

import functools
import json
import math
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES
from tests.tools.mutants.edits import LIKELY_HARMFUL, LIKELY_HARMLESS

TRAININGS = {path.stem: path.read_text() for path in sorted((EXAMPLES / "mutants").glob("*.py"))}
TOOLS = ("against", "releases", "fix")
HARMFUL_EACH, HARMLESS_EACH = 5, 4
"""For each training and tool."""
ALL_CLEAR = ("same", "rounding", "random", "proved")
ROUNDING_IN_FLOAT64 = 1e-7
SOUND, IN_PLACE = "hidden = hidden + 0.1", "hidden += 0.1"
NEW = f"torch.__version__.startswith('{AFTER_RELU}')"


@dataclass(frozen=True)
class Mutant:
    training: str
    tool: str
    old: str
    new: str

    def __str__(self):
        return f"{self.training}, {self.tool}: {self.old.strip()} -> {self.new.strip()}"

    @property
    def original(self):
        code = TRAININGS[self.training]
        return code.replace(SOUND, IN_PLACE) if self.tool == "fix" else code

    @property
    def edited(self):
        return TRAININGS[self.training].replace(self.old, self.new)

    @property
    def on_the_newer_release(self):
        """One script for both releases, in which only the newer takes the edit."""
        old, new = self.old.strip(), self.new.strip()
        indent = self.old[: -len(old)]
        keyword, equals, _ = old.partition("=")
        if not (equals and keyword.isidentifier()):
            return TRAININGS[self.training].replace(
                self.old, f"{indent}(({new}) if {NEW} else ({old}))"
            )
        unclosed = ")" * (old.count(")") - old.count("("))
        values = [each.partition("=")[2].removesuffix(unclosed) for each in (new, old)]
        return TRAININGS[self.training].replace(
            old, f"{keyword}={values[0]} if {NEW} else {values[1]}{unclosed}"
        )


def all_mutants():
    choose = random.Random(0)
    mutants = []
    for training, code in TRAININGS.items():
        for tool in TOOLS:
            for edits, count in ((LIKELY_HARMFUL, HARMFUL_EACH), (LIKELY_HARMLESS, HARMLESS_EACH)):
                fitting = [edit for edit in edits if edit[0] in code]
                mutants += [Mutant(training, tool, *edit) for edit in choose.sample(fitting, count)]
    return mutants


def changes_the_training(mutant, pythons):
    """`pythons` are by release. The broken original that `fix` gets still runs on the older one."""
    if mutant.tool == "releases":
        runs = [
            (pythons[release], mutant.on_the_newer_release) for release in (BEFORE_RELU, AFTER_RELU)
        ]
    else:
        python = pythons[BEFORE_RELU if mutant.tool == "fix" else AFTER_RELU]
        runs = [(python, mutant.original), (python, mutant.edited)]
    first, second = (plain_numbers(*run) for run in runs)
    if list(map(len, first)) != list(map(len, second)):
        return True
    distances = [
        math.dist(ours, theirs) / max(math.hypot(*ours), 1e-3)
        for ours, theirs in zip(first, second, strict=True)
    ]
    return max(distances) > ROUNDING_IN_FLOAT64


@functools.cache
def plain_numbers(python, code):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "train.py").write_text(code)
        command = [python, Path(__file__).with_name("plain_run.py"), "train.py"]
        return json.loads(subprocess.check_output(command, cwd=folder))


def ask(torchmatrix, mutant, pythons):
    if mutant.tool == "releases":
        torchmatrix.write("train.py", mutant.on_the_newer_release)
        return torchmatrix(
            "compare", "train.py", "--torch", f"{BEFORE_RELU},{AFTER_RELU}", "--json"
        ).json
    torchmatrix.write_all({"old.py": mutant.original, "new.py": mutant.edited})
    if mutant.tool == "against":
        return torchmatrix(
            "compare", "new.py", "--against", "old.py", "--torch", AFTER_RELU, "--json"
        ).json
    return torchmatrix(
        "fix", "old.py", "--check", "new.py", "--interpreter", pythons[AFTER_RELU], "--json"
    ).json


def outcome(verdict, *, is_changed):
    if verdict == "unknown":
        return "unknown"
    if is_changed:
        return "right" if verdict == "differs" else "false all-clear"
    return "right" if verdict in ALL_CLEAR else "false differs"
