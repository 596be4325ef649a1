"""Finds the fault, gets a patch for it, has that patch judged, and writes it if asked."""

from collections.abc import Sequence
from pathlib import Path

from matrix.catalog.changes import Change
from matrix.engine import known_changes
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.fixing.proof import Proof
from matrix.engine.fixing.reference import ReferenceFinder
from matrix.engine.fixing.result import Fix
from matrix.engine.fixing.search import EditSearch
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.investigation import Investigation
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.request import CompareOptions, FixOptions
from matrix.results.explanation import Explanation, Finding
from matrix.targets.folders import is_bundled
from matrix.targets.patch import Files, Patch
from matrix.tools.fix.by_rules import has_a_rule, mend_by_rules
from matrix.tools.fix.given import GivenPatch


def fix(investigation: Investigation, options: FixOptions) -> Fix:
    limits = CompareOptions(
        tolerance=options.tolerance, max_calls=options.max_steps, max_disk=options.max_disk
    )
    lock_step_options = LockStepOptions.of(limits)
    given = GivenPatch(options.check) if options.check else None
    case = investigation.only_case()
    if options.write and is_bundled(case.target.entry):
        raise BadInput(
            f"{case.name} comes with torchmatrix, so --write does not change it. Copy its folder."
        )
    unpatched = Patch(Files(case.target))
    trials = Trials(investigation)
    try:
        if not trials.named:
            raise CannotRunHere("None of these environments can run here. `plan` says why.")
        with investigation.machine.cache.scratch_folder() as folder:
            found = _Fixer(trials, unpatched, lock_step_options, folder).fix(given)
    except (MachineFault, CannotRunHere, OSError) as problem:
        found = Fix("unknown", f"it could not be run. {trials.describe(problem)}")
    found.conditions = investigation.conditions_used()
    _hand_over(found, write=options.write)
    return found


class _Fixer:
    def __init__(
        self, trials: Trials, unpatched: Patch, options: LockStepOptions, folder: Path
    ) -> None:
        self._trials = trials
        self._unpatched = unpatched
        self._options = options
        self._folder = folder
        self._references = ReferenceFinder(trials, options, folder)

    def fix(self, given: GivenPatch | None) -> Fix:
        broken, explanation = self._first_with_a_fault()
        if given:
            found = self._check(given, broken, explanation.findings)
        elif explanation.findings:
            found = self._mend(broken, explanation)
        elif (
            broken.failures
            and not broken.obstacle
            and not broken.has_autograd_error
            and has_a_rule(broken)
        ):
            found = mend_by_rules(self._trials, broken, self._options, self._folder)
        else:
            found = self._without_a_fault(broken, explanation)
        if found.patch and (names := ", ".join(self._trials.failing_anyway)):
            found.notes.append(
                f"Left aside, since they fail for other reasons with no patch too: {names}."
            )
        if broken.failures and not broken.obstacle and not found.ruled:
            self._name_known_changes(found, broken, explanation.findings)
        return found

    def _first_with_a_fault(self) -> tuple[Trial, Explanation]:
        """Looks in each environment that was named, newest first.

        If none shows a fault, it takes a run that fails or is in doubt, so that no all-clear is
        false.
        """
        trials = self._trials
        outcomes = []
        for side in trials.named:
            trials.step(side, "running the original")
            run = trials.run(side, self._unpatched, fresh=True)
            run = trials.set_other_failures_aside(run)
            trials.step(side, "looking for the fault")
            explanation = Explanation()
            if run.has_autograd_error or run.ran_to_its_end:
                explanation = trials.explain(run)
            if explanation.findings:
                return run, explanation
            outcomes.append((run, explanation))
        return min(outcomes, key=lambda outcome: (outcome[0].passes, not outcome[1].notes))

    def _check(self, given: GivenPatch, broken: Trial, findings: Sequence[Finding]) -> Fix:
        patch = given.patch(self._unpatched.files)
        if broken.obstacle:
            reference = None
            obstacles = [f"The original {broken.outcome}"]
        else:
            reference = self._references.find(broken, findings)
            obstacles = self._references.obstacles
        return Proof(self._trials, broken, reference).judge(patch, findings, obstacles)

    def _mend(self, broken: Trial, explanation: Explanation) -> Fix:
        findings = explanation.findings
        reference = self._references.find(broken, findings)
        obstacles = list(self._references.obstacles)  # the search may look for another reference
        if broken.passes and reference and reference.is_equalled_by(broken):
            headline = f"on {broken.torch} a silent write alters no gradient that is used."
            return Fix("nothing", headline, left=findings)
        search = EditSearch(self._trials, self._references, reference, broken, findings)
        search.mend_all()
        if not search.mends:
            notes = [search.why_stuck(), *explanation.notes]
            return Fix("unknown", "it found no patch.", left=findings, notes=notes)
        faults = [mend.finding for mend in search.mends]
        found = Proof(self._trials, broken, reference).judge(search.run.patch, faults, obstacles)
        found.mends = search.mends
        if search.findings and found.verdict != "proved":
            found.left = list(search.findings)
            found.notes.append(search.why_stuck())
        return found

    def _without_a_fault(self, run: Trial, explanation: Explanation) -> Fix:
        if run.obstacle:
            return Fix("unknown", f"the code gives no result on {run.torch}: {run.problem}")
        if not run.passes and not run.has_autograd_error:
            note = (
                "`fix` mends autograd's errors, silent writes, and the errors of known changes. "
                "`bisect` finds the release behind any failure."
            )
            return Fix("unknown", f"on {run.torch} the code {run.outcome}", notes=[note])
        if not run.passes or explanation.notes:
            headline = f"it cannot tell where the fault is on {run.torch}, if any."
            return Fix("unknown", headline, notes=explanation.notes)
        seen = "makes no silent write" if explanation.saw_backward else "never goes backward"
        names = ", ".join(side.name for side in self._trials.named)
        return Fix("nothing", f"on {names} the code passes, and {seen}.")

    def _name_known_changes(self, found: Fix, broken: Trial, findings: Sequence[Finding]) -> None:
        row = broken.autograd_row
        if row is None:
            row = next(iter(broken.failures))
        found.changes, resemblances = known_changes.behind_failure(
            broken.with_row(row), findings, lambda change: self._run_before(change, broken)
        )
        found.notes += resemblances

    def _run_before(self, change: Change, broken: Trial) -> Trial | None:
        """Runs the original on a named release that lacks the change, or else on the one before."""
        trials = self._trials
        sides = [
            side
            for side in trials.named
            if side.environment.torch and not change.is_in(side.environment.torch)
        ]
        if not sides and not broken.side.environment.given:
            sides = trials.investigation.sides_before(change)
        if not sides:
            return None
        trials.step(sides[0], "running the original")
        try:
            run = trials.run(sides[0], broken.patch)
        except (MachineFault, CannotRunHere):
            return None
        return None if run.obstacle else run


def _hand_over(found: Fix, *, write: bool) -> None:
    """Writes the patch, or says how to apply it."""
    patch = found.patch
    if patch is None:
        return
    if not patch.diff():
        found.notes.append("The patch changes nothing.")
    elif patch.packages:
        found.notes.append(
            f"The patch is against {', '.join(patch.packages)}, and applies in site-packages. "
            "Nothing was changed."
        )
    elif write and found.verdict == "proved":
        _write(found, patch)
    elif write:
        found.notes.append("Nothing was written: --write applies only a proved patch.")
    elif found.verdict == "proved":
        found.notes.append("Add --write to apply it.")


def _write(found: Fix, patch: Patch) -> None:
    try:
        found.written = patch.write()
    except BadInput as problem:
        found.could_not_write = True
        found.notes.append(f"Nothing was written. {problem}")
    else:
        found.notes.append(f"Wrote {', '.join(found.written)}.")
