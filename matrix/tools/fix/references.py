"""Chooses the run that can serve as the reference."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from matrix.engine.comparison.lock_step import Rules
from matrix.engine.ending import Side
from matrix.errors import CannotRunHere, MachineFault
from matrix.results.explanation import Finding
from matrix.tools.fix.reference import Basis, Reference
from matrix.tools.fix.releases import FIRST_WITH_HOOKS, Releases, can_copy_saved_tensors
from matrix.tools.fix.trials import Run, Trials

_STEPS_FOR_A_BACKWARD = 4
"""The bound on steps grows so as to hold the fault."""


class References:
    def __init__(self, trials: Trials, releases: Releases, rules: Rules, folder: Path) -> None:
        self.obstacles: list[str] = []
        """Why there is none that can prove."""
        self._trials = trials
        self._releases = releases
        self._rules = rules
        self._folder = folder

    def for_run(self, broken: Run, findings: Sequence[Finding]) -> Reference | None:
        """The first that autograd does not refuse."""
        needed = _STEPS_FOR_A_BACKWARD * max((finding.backwards for finding in findings), default=0)
        rules = replace(self._rules, most_calls=max(self._rules.most_calls, needed))
        for side, basis in self._ways(broken, findings):
            try:
                reference = Reference(self._trials, side, broken.patch, basis, rules, self._folder)
            except (MachineFault, CannotRunHere) as problem:
                self.obstacles.append(
                    f"{side.name} could not be used: {self._trials.lab.redactor.text(str(problem))}"
                )
                continue
            if reference.run.refused_row is None and not reference.run.ending.obstacle:
                return reference
            if basis == "copies":
                run = reference.run
                ending = (
                    f"gives no result: {run.failure}"
                    if run.ending.obstacle
                    else f"ends with {run.failure}."
                )
                self.obstacles.append(f"With its saved tensors copied, on {run.torch} it {ending}")
        return None

    def _ways(self, broken: Run, findings: Sequence[Finding]) -> Iterator[tuple[Side, Basis]]:
        is_overwritten = bool(findings) and all(
            finding.error == "overwritten" for finding in findings
        )
        if (
            is_overwritten
            or broken.ran_to_its_end
            or (broken.refused_row is not None and not findings)
        ):
            yield from ((side, "copies") for side in self._with_hooks(broken))
        for run in self._releases.that_pass(self._trials, broken, findings, any_age=True):
            silent = self._trials.explain(run)
            if not silent.findings and not silent.notes:
                yield run.side, "passing release"
        self.obstacles.append(
            "It found no release on which the original passes with no silent write."
        )
        if is_overwritten or any(finding.error == "freed" for finding in findings):
            yield from ((side, "kept graphs") for side in self._with_hooks(broken))

    def _with_hooks(self, broken: Run) -> list[Side]:
        if can_copy_saved_tensors(broken.torch):
            return [broken.side]
        side = self._releases.nearest_with_hooks(self._trials.lab, broken.side)
        if side is None:
            self.obstacles.append(
                f"{broken.torch} cannot give a reference, and {FIRST_WITH_HOOKS} cannot run here."
            )
        return [side] if side else []
