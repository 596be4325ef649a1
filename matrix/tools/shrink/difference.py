"""The goal for a target that computes otherwise on two releases: a script that prints the differing values."""

from collections.abc import Iterator
from pathlib import Path

from matrix.engine.comparison.lock_step import watch
from matrix.engine.comparison.result import Difference
from matrix.engine.ending import Side
from matrix.judge.output import outputs_agree, printed
from matrix.judge.status import judge
from matrix.request import CompareOptions
from matrix.tools.compare.command import rules_for
from matrix.tools.shrink.replay.recording import Recording
from matrix.tools.shrink.replay.steps import Step, code_of
from matrix.tools.shrink.script import ShrunkScript
from matrix.tools.shrink.trials import TrialRunner

_MOST_PLACES = 6
_MOST_TENSORS = 4


class SameDifference:
    def __init__(
        self, runner: TrialRunner, difference: Difference, sides: tuple[Side, Side], folder: Path
    ) -> None:
        self.heading = f"Prints other values on torch {sides[1].name} than on {sides[0].name}."
        self.outputs: list[str] = []
        """What each side printed in the last run."""
        self._runner = runner
        self._difference = difference
        self._origin = (difference.file or "", difference.line or 0)
        self._sides = sides
        self._folder = folder
        self._has_seen_the_cause = False

    def holds(self, script: ShrunkScript) -> bool:
        """The lock step needs fresh processes, so it checks only the first script, and the last."""
        if not self._prints_otherwise(script, fresh=False):
            return False
        self._has_seen_the_cause = self._has_seen_the_cause or self._has_the_cause(script)
        return self._has_seen_the_cause

    def is_confirmed(self, script: ShrunkScript) -> bool:
        return self._prints_otherwise(script, fresh=True) and self._has_the_cause(script)

    def comments(self, script: ShrunkScript) -> dict[int, str]:
        lines = [line for line, origins in script.origins.items() if self._origin in origins]
        role = "Its gradient differs" if self._difference.phase == "backward" else "Differs"
        return {line: f"{role}{script.provenance(line, self._origin)}" for line in lines[-1:]}

    def _prints_otherwise(self, script: ShrunkScript, *, fresh: bool) -> bool:
        if not any(self._origin in origins for origins in script.origins.values()):
            return False
        runs = [self._runner.observe(script, side, fresh=fresh) for side in self._sides]
        self.outputs = [printed(seen, seen.context.torch) for seen in runs]
        return all(judge(seen).status == "pass" for seen in runs) and not outputs_agree(
            *self.outputs
        )

    def _has_the_cause(self, script: ShrunkScript) -> bool:
        """Other random numbers, or rounding, can make two prints differ too."""
        reference, other = (self._runner.side_for(script, side) for side in self._sides)
        rules = rules_for(CompareOptions())
        led = watch(self._runner.lab, reference, rules, self._folder / "reference")
        summary = (
            watch(self._runner.lab, other, rules, self._folder / "other", led.folder).summary
            if led.summary
            else None
        )
        changes = (
            [each for each in summary.differences if each.kind == "behaviour"] if summary else []
        )
        phase = self._difference.phase
        return any(
            each.phase == phase and self._origin in script.origins.get(each.line or 0, ())
            for each in changes
        )


def places_of(difference: Difference, recording: Recording) -> list[Step]:
    """The steps that may be it, the likeliest first. A difference is known by its line and its iteration."""
    on_the_line = [
        step for step in recording.steps if (difference.file, difference.line) in step.origins
    ]
    steps = [step for step in on_the_line if step.operation == difference.operation] or on_the_line
    if not steps:
        return []
    iteration = min(max(difference.iteration - 1, 0), len(steps) - 1)
    return list(dict.fromkeys([*steps[iteration : iteration + 2], steps[-1], *steps]))[
        :_MOST_PLACES
    ]


def endings_for(step: Step, difference: Difference, recording: Recording) -> Iterator[list[Step]]:
    """Ways to print what differs, to follow the step."""
    results = [code_of(number) for number in sorted(step.defines) or step.reads[:1]]
    if difference.phase == "forward":
        shown = "{0}.dtype, {0}.tolist()" if difference.what == "type" else "{0}.tolist()"
        yield from ([_print(shown.format(result))] for result in results[:_MOST_TENSORS])
    elif difference.phase == "backward":
        backward = Step(f"{results[0]}.sum().backward()", "print")
        inputs = [code_of(number) for number in step.reads if recording.needs_gradient(number)]
        parts = [
            recording.with_parts_named(code_of(n))
            for n, part in recording.parts.items()
            if part[0] in step.reads
        ]
        yield from (
            [backward, _print(f"{each}.grad.tolist()")] for each in (inputs + parts)[:_MOST_TENSORS]
        )
    elif optimizer := recording.declarations.get(step.reads[0]):
        firsts = {code.partition(".")[0]: code for code in reversed(optimizer.holds)}
        yield from ([_print(f"{code}.tolist()")] for code in reversed(firsts.values()))


def _print(what: str) -> Step:
    return Step(f"print({what})", "print")
