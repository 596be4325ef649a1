"""The ways to a short script: replay the recorded calls into torch, or reduce the source.

Each way hands its candidates to `TriedScripts`, which keeps the best.
"""

import ast
import functools
import itertools
from collections.abc import Sequence
from pathlib import Path

from matrix.engine.comparison.result import Difference
from matrix.engine.ending import Side
from matrix.lab.lab import Lab
from matrix.tools.shrink.difference import likely_steps, ways_to_print
from matrix.tools.shrink.failure import FailureToKeep
from matrix.tools.shrink.replay.passes import Reducer, shortest_ending
from matrix.tools.shrink.replay.recording import Recording, record
from matrix.tools.shrink.replay.steps import Program, Step
from matrix.tools.shrink.replay.values import with_the_values_it_needs
from matrix.tools.shrink.replay.writing import written
from matrix.tools.shrink.script import Origin, ShrunkScript, as_it_is, with_blocking_launches
from matrix.tools.shrink.source.guard import Guard
from matrix.tools.shrink.source.passes import SourceReducer
from matrix.tools.shrink.source.seeds import seeds
from matrix.tools.shrink.source.syntax import as_script
from matrix.tools.shrink.trials import TriedScripts


class Strategies:
    def __init__(
        self, lab: Lab, side: Side, tried: TriedScripts, folder: Path, *, is_blocking: bool
    ) -> None:
        """With `is_blocking`, the target and every script wait for each CUDA kernel."""
        self._lab = lab
        self._side = side
        self._tried = tried
        self._folder = folder
        self._is_blocking = is_blocking

    @property
    def original(self) -> ShrunkScript | None:
        """The target's own script, if that could be the answer."""
        return self._finished(as_it_is(self._side.target))

    def reduce_failure(self, failure: FailureToKeep, *, has_a_boundary: bool) -> None:
        self._replay_failure(failure)
        best, original = self._tried.best, self.original
        if best is None or (original and best.cost >= original.cost):
            self._reduce_source(failure.frames, failure.ending.row, keeps_checks=not has_a_boundary)

    def reduce_difference(self, difference: Difference) -> None:
        if not self._replay_difference(difference):
            self._reduce_source([], "", keeps_checks=False)

    def _replay_failure(self, failure: FailureToKeep) -> None:
        """Tries made-up tensors first, and then gives the failing call its real values."""
        failed = _failed_call(self._record(), failure)
        if failed is None:
            return
        recording, step = failed
        if self._replay(recording, step) or not step.origins or step.kind != "call":
            return
        if failed := _failed_call(self._record(values_at=step.origins[0]), failure):
            self._replay_on_its_values(*failed)

    def _replay_difference(self, difference: Difference) -> bool:
        recordings = self._record(values_at=(difference.file or "", difference.line or 0))
        if not recordings:
            return False
        recording = recordings[0]
        ways = [
            (step, prints)
            for step in likely_steps(difference, recording)
            for prints in ways_to_print(step, difference, recording)
        ]
        for replay in (self._replay_on_its_values, self._replay):
            for step, prints in ways:
                if replay(recording, step, prints):
                    return True
        return False

    def _record(self, values_at: Origin | None = None) -> list[Recording]:
        """One recording for each process."""
        self._lab.progress.step(self._side.environment.id, "recording its calls")
        folder = self._folder / "calls"
        return record(self._lab, self._side, folder, values_at, is_blocking=self._is_blocking)

    def _replay(self, recording: Recording, last: Step, prints: Sequence[Step] = ()) -> bool:
        """Replays the calls up to the `last` one, on made-up tensors."""
        steps = [*recording.steps[: last.position + 1], *prints]
        is_interesting = functools.partial(self._is_interesting, recording)
        program = shortest_ending(steps, recording, is_interesting, len(prints) + 1)
        return self._reduce(program, recording)

    def _replay_on_its_values(
        self, recording: Recording, step: Step, prints: Sequence[Step] = ()
    ) -> bool:
        earlier = recording.steps[: step.position]
        latest_settings = {each.operation: each for each in earlier if each.kind == "setting"}
        settings = tuple(latest_settings.values())

        def is_interesting(program: Program) -> bool:
            return self._is_interesting(recording, (*settings, *program))

        program = with_the_values_it_needs([step, *prints], recording, is_interesting)
        if program:
            program = (*settings, *program)
        return self._reduce(program, recording)

    def _reduce(self, program: Program | None, recording: Recording) -> bool:
        if program is None:
            return False
        Reducer(program, recording, functools.partial(self._is_interesting, recording)).reduce()
        return self._tried.best is not None

    def _is_interesting(self, recording: Recording, program: Program) -> bool:
        return self._tried.is_interesting(self._finished(written(program, recording.names)))

    def _reduce_source(self, frames: Sequence[Origin], test: str, *, keeps_checks: bool) -> None:
        """With `keeps_checks`, a failing `assert` keeps all that it is about.

        That is needed where no release has to pass, since nothing else would then hold its cause.
        """
        progress = self._lab.progress
        progress.step(self._side.environment.id, "reducing its source")
        try:
            starts = list(seeds(self._side.target, frames, test, keeps_checks=keeps_checks))
        except SyntaxError as problem:
            progress.note(
                f"Its source cannot be reduced, since this Python cannot parse it: {problem}."
            )
            return
        self._tried.start_again()
        for needs_files, seed in itertools.product((False, True), starts):
            is_interesting = functools.partial(
                self._is_interesting_source, seed.guard, needs_files=needs_files
            )
            if is_interesting(seed.tree):
                SourceReducer(seed.tree, is_interesting).reduce()
                # What is left may no longer need the user's files.
                self._is_interesting_source(seed.guard, seed.tree, needs_files=False)
                return

    def _is_interesting_source(self, guard: Guard, tree: ast.Module, *, needs_files: bool) -> bool:
        if not guard.allows(tree):
            return False
        return self._tried.is_interesting(self._finished(as_script(tree, needs_files=needs_files)))

    def _finished(self, script: ShrunkScript | None) -> ShrunkScript | None:
        if script and self._is_blocking:
            return with_blocking_launches(script)
        return script


def _failed_call(
    recordings: list[Recording], failure: FailureToKeep
) -> tuple[Recording, Step] | None:
    """The first process that failed in a call into torch at the failure's line, and that call."""
    for recording in recordings:
        if recording.unfinished is None:
            continue
        step = recording.steps[recording.unfinished]
        if not failure.frames or failure.frames[-1] in step.origins:
            return recording, step
    return None
