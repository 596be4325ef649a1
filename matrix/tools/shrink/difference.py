"""The goal for a target that computes otherwise on two releases: print the values that differ."""

from pathlib import Path

from matrix.engine.comparison.lock_step import DEFAULT_OPTIONS, watch
from matrix.engine.comparison.result import Difference
from matrix.engine.ending import Side
from matrix.judge.output import outputs_agree, printed
from matrix.judge.status import judge
from matrix.tools.shrink.replay.recording import Recording
from matrix.tools.shrink.replay.steps import Step, code_of
from matrix.tools.shrink.script import ShrunkScript
from matrix.tools.shrink.trials import ScriptRunner

_MOST_STEPS = 6
_MOST_TENSORS = 4


class SameDifference:
    def __init__(
        self,
        runner: ScriptRunner,
        difference: Difference,
        reference: Side,
        other: Side,
        folder: Path,
    ) -> None:
        self.heading = f"Prints other values on torch {other.name} than on {reference.name}."
        self.outputs: list[str] = []
        """What each side printed in the last run."""
        self._runner = runner
        self._difference = difference
        self._origin = (difference.file or "", difference.line or 0)
        self._sides = (reference, other)
        self._folder = folder
        self._has_seen_the_cause = False

    def holds(self, script: ShrunkScript) -> bool:
        """The lock step needs fresh processes, so it checks only the first script and the last."""
        if not self._prints_otherwise(script, fresh=False):
            return False
        if not self._has_seen_the_cause:
            self._has_seen_the_cause = self._has_the_cause(script)
        return self._has_seen_the_cause

    def is_confirmed(self, script: ShrunkScript) -> bool:
        return self._prints_otherwise(script, fresh=True) and self._has_the_cause(script)

    def comments(self, script: ShrunkScript) -> dict[int, str]:
        lines = self._lines_from_the_origin(script)
        role = "Its gradient differs" if self._difference.phase == "backward" else "Differs"
        return {line: role + script.provenance(line, self._origin) for line in lines[-1:]}

    def _lines_from_the_origin(self, script: ShrunkScript) -> list[int]:
        return [line for line, origins in script.origins.items() if self._origin in origins]

    def _prints_otherwise(self, script: ShrunkScript, *, fresh: bool) -> bool:
        if not self._lines_from_the_origin(script):
            return False
        runs = [self._runner.observe(script, side, fresh=fresh) for side in self._sides]
        self.outputs = [printed(seen, seen.context.torch) for seen in runs]
        both_pass = all(judge(seen).status == "pass" for seen in runs)
        return both_pass and not outputs_agree(*self.outputs)

    def _has_the_cause(self, script: ShrunkScript) -> bool:
        """Other random numbers, or rounding, can make two prints differ too."""
        lab = self._runner.lab
        reference, other = (self._runner.side_for(script, side) for side in self._sides)
        leader = watch(lab, reference, DEFAULT_OPTIONS, self._folder / "reference")
        if leader.summary is None:
            return False
        follower = watch(lab, other, DEFAULT_OPTIONS, self._folder / "other", leader.folder)
        if follower.summary is None:
            return False
        lines = self._lines_from_the_origin(script)
        return any(
            each.kind == "behaviour" and each.phase == self._difference.phase and each.line in lines
            for each in follower.summary.differences
        )


def likely_steps(difference: Difference, recording: Recording) -> list[Step]:
    """The steps that may be the differing call, by its line and iteration. The likeliest first."""
    origin = (difference.file, difference.line)
    on_the_line = [step for step in recording.steps if origin in step.origins]
    steps = [step for step in on_the_line if step.operation == difference.operation] or on_the_line
    if not steps:
        return []
    iteration = min(max(difference.iteration - 1, 0), len(steps) - 1)
    likeliest_first = [*steps[iteration : iteration + 2], steps[-1], *steps]
    return list(dict.fromkeys(likeliest_first))[:_MOST_STEPS]


def ways_to_print(step: Step, difference: Difference, recording: Recording) -> list[list[Step]]:
    """Each way is a few steps that follow the differing call, and print what differs."""
    results = [code_of(number) for number in sorted(step.defines) or step.reads[:1]]
    if difference.phase == "forward":
        shown = "{0}.dtype, {0}.tolist()" if difference.what == "type" else "{0}.tolist()"
        return [[_print(shown.format(result))] for result in results[:_MOST_TENSORS]]
    if difference.phase == "backward":
        backward = Step(f"{results[0]}.sum().backward()", "print")
        tensors = _tensors_with_a_gradient(step, recording)[:_MOST_TENSORS]
        return [[backward, _print(f"{tensor}.grad.tolist()")] for tensor in tensors]
    optimizer = recording.declarations.get(step.reads[0])
    if optimizer is None:
        return []
    # One parameter of each module that the optimizer holds.
    firsts = {code.partition(".")[0]: code for code in reversed(optimizer.holds)}
    return [[_print(f"{code}.tolist()")] for code in reversed(firsts.values())]


def _tensors_with_a_gradient(step: Step, recording: Recording) -> list[str]:
    """The step's inputs, and then the parameters of the modules that it calls."""
    tensors = [code_of(number) for number in step.reads if recording.needs_gradient(number)]
    for number, part in recording.parts.items():
        if part[0] in step.reads:
            tensors.append(recording.with_parts_named(code_of(number)))
    return tensors


def _print(what: str) -> Step:
    return Step(f"print({what})", "print")
