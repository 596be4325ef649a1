"""The ways to a first script that shows it, each with its reduction. They leave what they find with the trials."""

import ast
import functools
import itertools
from collections.abc import Sequence
from pathlib import Path

from matrix.engine.ending import Side
from matrix.lab.lab import Lab
from matrix.tools.shrink.replay.passes import Reducer, shortest_ending
from matrix.tools.shrink.replay.recording import Recording, record
from matrix.tools.shrink.replay.steps import Program, Step
from matrix.tools.shrink.replay.values import with_the_values_it_needs
from matrix.tools.shrink.replay.writing import written
from matrix.tools.shrink.script import Origin, ShrunkScript, as_it_is, with_blocking_launches
from matrix.tools.shrink.source.passes import SourceReducer
from matrix.tools.shrink.source.seeds import Guard, seeds
from matrix.tools.shrink.source.syntax import as_script
from matrix.tools.shrink.trials import Candidates


class Strategies:
    def __init__(
        self, lab: Lab, side: Side, trials: Candidates, folder: Path, *, is_blocking: bool
    ) -> None:
        """With `is_blocking`, the target and every script wait for each CUDA kernel."""
        self._lab = lab
        self._side = side
        self._trials = trials
        self._folder = folder
        self._is_blocking = is_blocking

    def record(self, values_at: Origin | None = None) -> list[Recording]:
        self._lab.progress.step(self._side.environment.id, "recording its calls")
        return record(
            self._lab, self._side, self._folder / "calls", values_at, is_blocking=self._is_blocking
        )

    def replay(self, recording: Recording, last: Step, ending: Sequence[Step] = ()) -> bool:
        """Of the calls up to the `last`, on made-up tensors."""
        steps = [*recording.steps[: last.position + 1], *ending]
        program = shortest_ending(
            steps, recording, lambda each: self._is_interesting(each, recording), len(ending) + 1
        )
        return self._reduce(program, recording)

    def replay_on_its_values(
        self, recording: Recording, step: Step, ending: Sequence[Step] = ()
    ) -> bool:
        settings = {
            each.operation: each
            for each in recording.steps[: step.position]
            if each.kind == "setting"
        }

        def is_interesting(program: Program) -> bool:
            return self._is_interesting((*settings.values(), *program), recording)

        program = with_the_values_it_needs([step, *ending], recording, is_interesting)
        return self._reduce(program and (*settings.values(), *program), recording)

    def _reduce(self, program: Program | None, recording: Recording) -> bool:
        if program is None:
            return False
        Reducer(program, recording, lambda each: self._is_interesting(each, recording)).reduce()
        return self._trials.best is not None

    def _is_interesting(self, program: Program, recording: Recording) -> bool:
        return self._trials.is_interesting(self._finished(written(program, recording.names)))

    def reduce_source(self, frames: Sequence[Origin], test: str, *, keeps_checks: bool) -> None:
        """With `keeps_checks`, a failing `assert` keeps all that it is about. Nothing else would hold its cause."""
        self._lab.progress.step(self._side.environment.id, "reducing its source")
        try:
            starts = list(seeds(self._side.target, frames, test, keeps_checks=keeps_checks))
        except SyntaxError as problem:
            self._lab.progress.note(
                f"Its source cannot be reduced, since this Python cannot parse it: {problem}."
            )
            return
        self._trials.start_again()
        for needs_files, seed in itertools.product((False, True), starts):
            is_interesting = functools.partial(
                self._is_interesting_source, seed.guard, needs_files=needs_files
            )
            if is_interesting(seed.tree):
                SourceReducer(seed.tree, is_interesting).reduce()
                self._is_interesting_source(seed.guard, seed.tree, needs_files=False)
                return

    def _is_interesting_source(self, guard: Guard, tree: ast.Module, *, needs_files: bool) -> bool:
        if not guard.allows(tree):
            return False
        return self._trials.is_interesting(self._finished(as_script(tree, needs_files=needs_files)))

    def _finished(self, script: ShrunkScript | None) -> ShrunkScript | None:
        return with_blocking_launches(script) if script and self._is_blocking else script

    @property
    def original(self) -> ShrunkScript | None:
        """The target's own script, if it is one that could be the answer."""
        return self._finished(as_it_is(self._side.target))

    @property
    def has_a_shorter_script(self) -> bool:
        """Than the target's own."""
        original = self.original
        best = self._trials.best
        return best is not None and (original is None or best.cost < original.cost)
