"""Runs the controls of one reference, as they are needed, and weighs distances against them."""

from matrix.tools.witness.distances import distances
from matrix.tools.witness.free_runs import FreeRun, FreeRunner, Noise, Setup
from matrix.tools.witness.series import Distances, Key, Series
from matrix.tools.witness.weighing import Excess, excesses

_SIGNS = (1, -1)


class Controls:
    def __init__(
        self,
        runner: FreeRunner,
        reference: Setup,
        run: FreeRun,
        copy_values: bool | None = None,
        quiet_steps: int = 0,
    ) -> None:
        """`run` is the reference's own. The controls share its draws if it has recorded them, with `copy_values`."""
        self.run = run
        self._runner = runner
        self._reference = reference
        self._copy_values = copy_values
        self._quiet_steps = quiet_steps
        self._finished: list[Distances] = []

    def weigh(self, found: dict[Key, Series], least_error: float) -> list[Excess]:
        """A control is run only while something is left for it to explain."""
        beyond = excesses(found, self._finished, least_error)
        while beyond and len(self._finished) < len(_SIGNS):
            self._run_another(least_error)
            beyond = excesses(found, self._finished, least_error)
        return beyond

    def first(self, least_error: float) -> Distances:
        if not self._finished:
            self._run_another(least_error)
        return self._finished[0]

    def after(self, steps: int) -> "Controls":
        """Others, whose noise begins after that many steps."""
        return Controls(self._runner, self._reference, self.run, self._copy_values, steps)

    def _run_another(self, least_error: float) -> None:
        sign = _SIGNS[len(self._finished)]
        noise = Noise(sign, least_error, pause=bool(self._finished), quiet_steps=self._quiet_steps)
        draws_of = None if self._copy_values is None else self.run
        control = self._runner.run(
            self._reference,
            "running a control",
            noise=noise,
            copy_values=self._copy_values,
            draws_of=draws_of,
        )
        if self.run.record and control.record and control.seen.succeeded == self.run.seen.succeeded:
            self._finished.append(distances(self.run.record, control.record, is_same_code=True))
        else:
            self._finished.append(Distances())
