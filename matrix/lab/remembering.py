"""A lab for one of several tools in a row, which does not run again what an earlier one has run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from matrix.backends.machine import Machine
from matrix.lab.artifacts import Keep
from matrix.lab.inputs import Inputs
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab
from matrix.lab.progress import Progress
from matrix.observation import Observation
from matrix.plan.cells import CPU_DEVICE, Device
from matrix.plan.environment import Environment
from matrix.targets.target import Target

Memory = dict[object, list[Observation]]


class RememberingLab(Lab):
    """A tool that repeats a run, to see if it is flaky, gets another run each time, and never the same one again."""

    def __init__(self, memory: Memory, machine: Machine, progress: Progress) -> None:
        super().__init__(machine, progress)
        self._memory = memory
        self._taken: Counter[object] = Counter()

    def observe(
        self,
        target: Target,
        environment: Environment,
        device: Device = CPU_DEVICE,
        instruments: Sequence[Instrument] = (),
        *,
        fresh: bool = False,
        keep: Keep | None = None,
        inputs: Inputs | None = None,
    ) -> Observation:
        if instruments or keep or target.edited_packages:
            return super().observe(
                target, environment, device, instruments, fresh=fresh, keep=keep, inputs=inputs
            )
        cell = (target.digest, replace(environment, id="", options=()), device)
        for kind in ("fresh",) if fresh else ("fresh", "any"):
            runs = self._memory.get((cell, kind), [])
            if self._taken[cell, kind] < len(runs):
                self._taken[cell, kind] += 1
                if inputs:
                    inputs.add(None, target)
                return runs[self._taken[cell, kind] - 1].model_copy(deep=True)
        seen = super().observe(target, environment, device, fresh=fresh, inputs=inputs)
        key = (cell, "fresh" if fresh else "any")
        self._memory.setdefault(key, []).append(seen.model_copy(deep=True))
        self._taken[key] += 1
        return seen
