"""Runs a version of the code, plainly or under `explain`'s instrument."""

from dataclasses import dataclass, replace

from matrix.engine.ending import Plain, Side
from matrix.engine.tracing import Watch
from matrix.judge.signatures import shows_an_autograd_error
from matrix.lab.lab import Lab
from matrix.results.explanation import Explanation
from matrix.targets.patch import Patch
from matrix.tools.compare.endings import Ending


@dataclass(frozen=True)
class Run:
    side: Side
    patch: Patch
    ending: Ending

    @property
    def torch(self) -> str:
        """As measured."""
        return self.ending.torch or self.side.name

    @property
    def refused_row(self) -> str | None:
        """The last that ended in one of autograd's errors, which is the one that a watched run reports."""
        rows = [
            name for name in self.ending.failures if shows_an_autograd_error(self.ending.rows[name])
        ]
        return rows[-1] if rows else None

    @property
    def passes(self) -> bool:
        has_run = any(verdict.ran for verdict in self.ending.verdicts.values())
        return has_run and not self.ending.failures and not self.ending.obstacle

    @property
    def ran_to_its_end(self) -> bool:
        """A case's own check of its gradients may have failed."""
        statuses = {verdict.status for verdict in self.ending.verdicts.values() if verdict.ran}
        return bool(statuses) and statuses <= {"pass", "wrong"} and not self.ending.obstacle

    @property
    def failure(self) -> str:
        return (
            self.ending.obstacle
            or next(iter(self.ending.failures.values()), None)
            or "nothing that ran"
        )


class Trials:
    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.compiles = False
        """Whether the code has been seen to call torch.compile."""
        self.failing_anyway: dict[str, str | None] = {}
        """Tests that fail for reasons of their own, and how. They do not count against a patch."""
        self._explanations: dict[tuple[str, Patch], Explanation] = {}

    def run(self, side: Side, patch: Patch, *, fresh: bool = False) -> Run:
        """Only a `fresh` run may be shown as a status. For a case folder, a fork is as good."""
        fresh = fresh and not side.target.entry.status_from_a_fork
        seen = self.lab.observe(
            patch.applied_to(side.target), side.environment, side.device, fresh=fresh
        )
        return Run(side, patch, self.without_those_failing_anyway(Ending.of(seen)))

    def without_those_failing_anyway(self, ending: Ending) -> Ending:
        kept = [
            row
            for row in ending.rows
            if row not in self.failing_anyway or self._has_changed(row, ending)
        ]
        return (
            Ending(
                {row: ending.rows[row] for row in kept}, {row: ending.verdicts[row] for row in kept}
            )
            if kept
            else ending
        )

    def explain(self, run: Run) -> Explanation:
        """The run's error, or its silent writes if it has none."""
        key = (run.side.environment.id, run.patch)
        if key not in self._explanations:
            row = run.refused_row if run.refused_row is not None else next(iter(run.ending.rows))
            side = replace(run.side, target=run.patch.applied_to(run.side.target))
            watch = Watch(self.lab, side, Plain(run.ending.rows[row], row, run.torch), fresh=False)
            self._explanations[key] = watch.explain()
            self.compiles |= watch.compiles
            run.patch.files.installed = watch.sources | run.patch.files.installed
        return self._explanations[key]

    def _has_changed(self, row: str, ending: Ending) -> bool:
        return ending.failures.get(row) != self.failing_anyway[row]
