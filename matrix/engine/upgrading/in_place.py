"""Mends an upgrade's in-place faults with the search of `fix`, and keeps them apart from the rules.

These edits go into the drafter's base. If the old release trained on wrong gradients, the base is
then what the code means, in a form that still runs there.
"""

from collections.abc import Iterator
from pathlib import Path

from packaging.version import Version

from matrix.catalog.changes import known_changes
from matrix.catalog.rules import Rule
from matrix.engine.advice import describe_fault
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.fixing import wording
from matrix.engine.fixing.reference import Reference, ReferenceFinder, can_copy_saved_tensors
from matrix.engine.fixing.result import Mend
from matrix.engine.fixing.search import EditSearch
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.symptoms import faults_in
from matrix.engine.upgrading.drafts import Choices, Drafter
from matrix.engine.upgrading.result import LeftOver, MadeEdit, Upgrade
from matrix.results.explanation import Finding
from matrix.source.branches import line_before_the_edit
from matrix.source.merging import carried_back
from matrix.source.rules.matching import ChangeRule, MatchedFile, RuleSet
from matrix.source.rules.rewriting import rewrite
from matrix.targets.patch import Location, Patch

_FIRST_WITH_INPUTS = Version("1.8")
_BACKWARD_WITH_INPUTS = """
def backward_into(loss, *args, inputs, **options):
    nodes, others, seen = [loss.grad_fn], [], set()
    for node in nodes:
        if node is not None and node not in seen:
            seen.add(node)
            nodes += [each for each, _ in node.next_functions]
            if hasattr(node, "variable") and all(node.variable is not each for each in inputs):
                others.append(node.variable)
    for leaf in others:
        leaf.requires_grad = False
    loss.backward(*args, **options)
    for leaf in others:
        leaf.requires_grad = True
"""


class InPlaceFaults:
    def __init__(
        self, trials: Trials, drafter: Drafter, options: LockStepOptions, folder: Path
    ) -> None:
        self.edits: list[MadeEdit] = []
        self.left: list[LeftOver] = []
        self.patch: Patch | None = None
        """The last patch of the search, for which its runs are remembered."""
        self._trials = trials
        self._drafter = drafter
        self._finder = ReferenceFinder(trials, options, folder)
        self._mends: list[Mend] = []
        self._reference: Reference | None = None
        self._referred_to = ""
        self._is_apart = True
        """Whether the base has no edit of a rule's in it."""

    def mend(self, broken: Trial) -> bool:
        """Returns whether it has made an edit."""
        findings = self._trials.explain(broken).findings
        if not findings:
            return False
        reference = self._reference_for(broken, findings)
        search = EditSearch(self._trials, self._finder, reference, broken, findings)
        search.mend_all()
        if search.run.patch.packages:
            why = "The edit would have to be made in an installed package."
            self.left = [self._left(findings[0], broken, why)]
            return False
        self.left = [
            self._left(each, search.run, search.why_stuck()) for each in search.findings[:1]
        ]
        for mend in search.mends:
            what = f"{describe_fault(mend.finding)} {mend.what}"
            place = self._left(mend.finding, broken, "")
            self.edits.append(MadeEdit(place.file, place.line, place.change, True, what))
        self._mends += search.mends
        self.patch = search.run.patch
        self._rebase(broken.patch, search.run.patch)
        return bool(search.mends)

    def silent_writes_in(self, old: Trial) -> list[Finding]:
        """Traces the original only as far as the mended faults lie, since that is slow."""
        steps = old.side.target.conditions.steps
        if steps:
            backwards = max(mend.finding.backwards for mend in self._mends)
            target = old.side.target.under(steps=min(steps, backwards + 1))
            old = old.with_side(old.side.with_target(target))
        return self._trials.explain(old).findings

    def mended_original(self, release: str) -> Patch:
        """The original with these edits alone, in a form that an old release has."""
        patch = self._drafter.base
        if Version(release) >= _FIRST_WITH_INPUTS:
            return patch
        for location, file in patch.changes.items():
            if "inputs=" in file.code:
                patch = patch.plus(location, file.with_code(_without_inputs(file.code)))
        return patch

    def prove_the_meaning(self, run: Trial, choices: Choices, found: Upgrade) -> list[str]:
        """Checks on the new release that the edits give the gradients which the code means.

        Returns the doubts. `run` is that of the whole patch.
        """
        mended = self._drafter.base
        self._drafter.rebase(Patch(mended.files))
        unmended = self._drafter.draft(choices).patch
        self._drafter.rebase(mended)
        if unmended.diff() != self._referred_to:
            broken = self._trials.run(run.side, unmended)
            self._reference_for(broken, [mend.finding for mend in self._mends])
        reference = self._reference
        if reference is None:
            return ["It found no way to compute the gradients that the original means."]
        if reference.has_crashed:
            return [f"With its saved tensors copied, the code {reference.run.outcome}"]
        self._trials.step(run.side, "comparing with what the code means")
        evidence = reference.prove(run.patch)
        found.checks.append(
            f"On {run.torch}, the edits of the in-place faults were compared with the same code "
            "without them, in which each tensor is copied as it is saved for backward."
        )
        found.checks += wording.extent(evidence)
        doubts = [*evidence.doubts, *map(wording.describe_deviation, evidence.deviations[:1])]
        if not evidence.gradients:
            doubts.append("No gradient was compared with what the code means.")
        if not self._is_apart:
            doubts.append(
                "A rule and an in-place fault edit one line, so the original was not kept apart."
            )
        return doubts

    def twins(self, lines_that_ran: dict[str, set[int]], patch: Patch) -> Iterator[LeftOver]:
        """Lists the lines that never ran, and read like the write of a fault that was mended."""
        for mend, edit in zip(self._mends, self.edits, strict=True):
            written = {write.source.strip() for write in mend.finding.writes}
            why = f"It did not run, and is the same line as the fault at {edit.file}:{edit.line}."
            for location in self._drafter.files:
                file = patch.current(location)
                for number, text in enumerate(file.code.split("\n") if file else (), 1):
                    if text.strip() in written and number not in lines_that_ran.get(
                        location.name, ()
                    ):
                        yield LeftOver(
                            location.name,
                            in_the_original(patch, location, number),
                            edit.change,
                            why,
                        )

    def _reference_for(self, broken: Trial, findings: list[Finding]) -> Reference | None:
        """Other errors of autograd's need none, since the original on the old release is right."""
        self._reference = None
        if can_copy_saved_tensors(broken.torch) and {each.error for each in findings} == {
            "overwritten"
        }:
            self._reference = self._finder.with_copies(broken)
        self._referred_to = broken.patch.diff()
        return self._reference

    def _rebase(self, before: Patch, after: Patch) -> None:
        base = self._drafter.base
        for location, edited in after.changes.items():
            own, ruled = base.current(location), before.current(location)
            if own and ruled and edited.code != ruled.code:
                code, is_exact = carried_back(own.code, ruled.code, edited.code)
                self._is_apart &= is_exact
                base = base.plus(location, own.with_code(code))
        self._drafter.rebase(base)

    def _left(self, finding: Finding, run: Trial, why: str) -> LeftOver:
        site = finding.writes[0] if finding.writes else finding.saved or finding.backward
        changes = [each for each in known_changes() if faults_in(each, finding, run.torch)]
        change = next((each for each in changes if each.after[0].raises), None)
        if site is None:
            return LeftOver("", 0, change, why)
        location = run.patch.files.named(site.file)
        line = in_the_original(run.patch, location, site.line)
        return LeftOver(location.name, line, change, f"{describe_fault(finding)} {why}")


def _without_inputs(code: str) -> str:
    """Rewrites `backward(inputs=...)`. A leaf that does not require a gradient is given none."""
    rule = Rule(
        call=(".backward(loss, *args, inputs, **options)",),
        to="backward_into(loss, *args, inputs=inputs, **options)",
    )
    # The rewriter takes its helpers from an entry, and needs nothing else of it.
    change = known_changes()[0].model_copy(update={"helpers": _BACKWARD_WITH_INPUTS})
    matched = MatchedFile(code, RuleSet([ChangeRule(change, rule)]))
    return rewrite(matched, matched.matches).text


def in_the_original(patch: Patch, location: Location, line: int) -> int:
    edited, original = patch.current(location), patch.files.read(location)
    return line_before_the_edit(line, edited.code, original.code) if edited and original else line
