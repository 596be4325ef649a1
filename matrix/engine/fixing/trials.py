"""Runs a version of the code, plainly or under the tracer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from packaging.version import Version

from matrix.catalog.changes import known_changes
from matrix.engine.ending import Ending, Side, ending_of
from matrix.engine.investigation import Investigation
from matrix.engine.symptoms import faults_in
from matrix.engine.tracing import Tracer
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.signatures import shows_an_autograd_error
from matrix.observation import Observation
from matrix.results.explanation import Explanation, Finding
from matrix.targets.patch import Patch

_MOST_CACHED_TRIED = 3


@dataclass(frozen=True)
class Trial(Ending[Observation]):
    """An ending with the patch that it was run with. Its `side` has the target without that."""

    patch: Patch = field(kw_only=True)


class Trials:
    def __init__(self, investigation: Investigation) -> None:
        self.investigation = investigation
        self.lab = investigation.lab
        self.step = investigation.step
        self.named = investigation.sides()
        """The environments that the user has selected, newest first."""
        self.compiles = False
        """Whether the code has been seen to call torch.compile."""
        self.failing_anyway: dict[str, str | None] = {}
        """The tests that fail for reasons of their own. They do not count against a patch."""
        self._explanations: dict[tuple[str, Patch], Explanation] = {}

    def run(self, side: Side, patch: Patch, *, fresh: bool = False) -> Trial:
        """Only a `fresh` run may be shown as a status."""
        seen = self.investigation.observe(_patched(side, patch), fresh=fresh)
        return self.trial_of(side, patch, seen)

    def trial_of(self, side: Side, patch: Patch, seen: Observation) -> Trial:
        return Trial(**vars(self.ending_of(side, seen)), patch=patch)

    def ending_of(self, side: Side, seen: Observation) -> Ending[Observation]:
        """Without the tests that still fail as they did with no patch."""
        ending = ending_of(side, seen)
        failures = ending.failures
        unchanged = [row for row, how in self.failing_anyway.items() if failures.get(row) == how]
        return ending.without(unchanged)

    def set_other_failures_aside(self, original: Trial) -> Trial:
        """If some tests end in an error of autograd's, only those have to be mended."""
        if not original.has_autograd_error:
            return original
        self.failing_anyway = {
            row: how
            for row, how in original.failures.items()
            if not shows_an_autograd_error(original.rows[row])
        }
        return original.without(self.failing_anyway)

    def explain(self, run: Trial) -> Explanation:
        """Explains the run's error, or looks for silent writes if it has none."""
        key = (run.side.environment.id, run.patch)
        if key not in self._explanations:
            plain = run.with_side(_patched(run.side, run.patch))
            if run.autograd_row is not None:
                plain = plain.with_row(run.autograd_row)
            tracer = Tracer(self.lab, plain)
            self._explanations[key] = tracer.explain()
            self.compiles |= tracer.compiles
            run.patch.files.installed = tracer.sources | run.patch.files.installed
        return self._explanations[key]

    def passing_runs(
        self, broken: Trial, findings: Sequence[Finding], *, for_a_reference: bool = False
    ) -> Iterator[Trial]:
        """Runs the broken code on other releases. The likeliest last good one comes first."""
        tried = {broken.side.environment.id}
        for side in self._likely_good(broken, findings, for_a_reference=for_a_reference):
            if side.environment.id in tried:
                continue
            tried.add(side.environment.id)
            self.step(side, "running the original")
            try:
                run = self.run(side, broken.patch)
            except (MachineFault, CannotRunHere) as problem:
                self.lab.progress.note(f"{side.name} could not be used: {self.describe(problem)}")
                continue
            if run.passes:
                yield run

    def describe(self, problem: Exception) -> str:
        return self.lab.redactor.text(str(problem))

    def _likely_good(
        self, broken: Trial, findings: Sequence[Finding], *, for_a_reference: bool
    ) -> Iterator[Side]:
        """Nothing is downloaded on a guess, except for a reference. That may be of any age."""
        investigation = self.investigation
        failing = Version(broken.torch)
        older = [each for each in reversed(investigation.releases) if Version(each) < failing]
        for side in self.named:
            if for_a_reference or side.environment.torch in older:
                yield side
        if broken.side.environment.given and not for_a_reference:
            return  # no other environment has its packages
        for change in reversed(known_changes()):
            has_its_fault = any(faults_in(change, each, broken.torch) for each in findings)
            if change.is_in(broken.torch) and has_its_fault:
                yield from investigation.sides_before(change)
        cached = filter(investigation.is_cached, reversed(investigation.sides_on(older)))
        yield from list(cached)[:_MOST_CACHED_TRIED]
        if for_a_reference and not any(finding.error == "freed" for finding in findings):
            yield from investigation.sides_on(older[-1:])  # the oldest release refuses the least


def _patched(side: Side, patch: Patch) -> Side:
    return side.with_target(patch.applied_to(side.target))
