"""The draft that an upgrade has at present, and the runs of its drafts on the new side."""

import ast
from dataclasses import replace

from matrix.catalog.changes import PYTHON, TORCH
from matrix.engine.ending import Side
from matrix.engine.fixing.trials import Trial, Trials
from matrix.engine.upgrading.asking import run_with_probes
from matrix.engine.upgrading.drafts import EDITED, Choices, DraftEdit, Drafter
from matrix.engine.upgrading.in_place import InPlaceFaults
from matrix.engine.upgrading.result import MadeEdit, Upgrade
from matrix.lab.lab import Lab
from matrix.source.rules.probing import can_be_marked
from matrix.targets.patch import Patch
from matrix.targets.requirements import name_of


class Attempts:
    """Puts each draft into `found` at once, so that an interruption loses nothing."""

    def __init__(
        self,
        trials: Trials,
        new: Side,
        drafter: Drafter,
        in_place: InPlaceFaults,
        found: Upgrade,
        choices: Choices,
    ) -> None:
        self.trials = trials
        self.new = new
        self.drafter = drafter
        self.in_place = in_place
        self.found = found
        self._patches: dict[str, Patch] = {}
        """One for each text, since runs are remembered by their patch."""
        self._runs: dict[Patch, Trial] = {}
        self._lines: dict[Patch, dict[str, set[int]]] = {}
        """For each patch that was probed, the lines that ran."""
        self.choose(choices)

    def choose(self, choices: Choices) -> Patch:
        """Makes a new draft, from these choices and all that the runs have shown so far."""
        draft = self.drafter.draft(choices)
        if self.in_place.patch:
            self._known(self.in_place.patch)
        self.choices = choices
        self.draft = replace(draft, patch=self._known(draft.patch))
        self._publish()
        return self.draft.patch

    def run(self, patch: Patch) -> Trial:
        patch = self._known(patch)
        if patch not in self._runs:
            activity = "running the patched code" if patch.changes else "running it unchanged"
            self.trials.step(self.new, activity)
            self._runs[patch] = self.trials.run(self.new, patch, fresh=True)
        return self._runs[patch]

    @property
    def is_probed(self) -> bool:
        return self.draft.patch in self._lines

    @property
    def lines_that_ran(self) -> dict[str, set[int]]:
        return self._lines.get(self.draft.patch, {})

    def probe(self) -> None:
        lines = run_with_probes(self.trials.lab, self.new, self.drafter, self.choices)
        self._lines[self.draft.patch] = lines
        self._publish()

    def has_run(self, edit: DraftEdit) -> bool:
        assert self.drafter.facts
        match, matched = edit.match, self.drafter.files[edit.location]
        if can_be_marked(matched, match):
            return bool(self.drafter.facts.on_the_new[edit.location, (EDITED, *match.key)])
        lines = self.lines_that_ran.get(edit.location.name, set())
        if isinstance(match.node, ast.alias) or match.rule.decorator:
            # The edit may have left no line. At the top of a file, it has run if the file has.
            around = matched.file.ancestors(match.node)
            statement = next(each for each in around if isinstance(each, ast.stmt))
            if matched.file.parents[statement] is matched.file.tree:
                return bool(lines)
        return edit.new_line in lines

    def _known(self, patch: Patch) -> Patch:
        return self._patches.setdefault(patch.diff(), patch)

    def _publish(self) -> None:
        found = self.found
        found.patch = self.draft.patch
        found.edits = list(self.in_place.edits)
        for edit in self.draft.edits:
            made = MadeEdit(edit.location.name, edit.line, edit.match.change, self.has_run(edit))
            found.edits.append(made)
        found.left = list(self.draft.left)


def installed_on(lab: Lab, side: Side) -> dict[str, str]:
    """The version of each package, and of Python."""
    session = lab.session(lab.worker_for(side.target, side.environment, side.device.gpu))
    packages = {
        name_of(name): version.partition("+")[0]
        for name, version in session.record.packages.items()
    }
    return packages | {TORCH: session.record.torch or "0", PYTHON: session.python}


def describe_side(lab: Lab, run: Trial) -> str:
    versions = installed_on(lab, run.side)
    numpy = f"NumPy {versions['numpy']} and " if "numpy" in versions else ""
    return f"torch {run.torch} with {numpy}Python {versions[PYTHON]}"
