"""The sentences and notices that the page, the Markdown and the terminal share."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from matrix.analysis.boundaries import span
from matrix.analysis.catalogue import Catalogue, Effect, RunChange
from matrix.catalog.changes import Change
from matrix.judge.limits import remark_on_cuda_as_cpu
from matrix.judge.signatures import own_frames, raising_package
from matrix.judge.verdict import Status
from matrix.results.history import CellChange, ChangeKind, Comparison, Seen
from matrix.results.record import (
    BROKEN_RUN,
    UNEXPECTED,
    Cell,
    Identity,
    Results,
    exit_code,
    idle_devices,
)

GLYPHS: dict[Status, str] = {
    "pass": "✓",
    "wrong": "≠",
    "fail": "✕",
    "crash": "✸",
    "timeout": "◷",
    "skipped": "·",
    "error": "?",
}
MEANINGS: dict[Status, str] = {
    "pass": "ran to the end, or to its limit of steps",
    "wrong": "no error from torch, but wrong numbers",
    "fail": "raised an error",
    "crash": "died of a signal",
    "timeout": "ran past its limit",
    "skipped": "not run here, no verdict",
    "error": "the harness failed, no verdict",
}
EFFECTS: dict[Effect, tuple[str, str]] = {
    "raises": ("Raises", "The code stops with an error."),
    "silent": ("Changes silently", "The code runs on, and gives another result."),
    "too new": (
        "Remedy is too new",
        "By the catalogue, the form that replaces the old code needs a later release. "
        "It was not run on the older one.",
    ),
    "warns": ("Only warns", "The result is the same."),
    "undone": ("Goes away", "The older release does not give this error or warning."),
    "failed before": (
        "Failed before",
        "The sample already fails on the first release, "
        "so it cannot show what becomes of code that works there.",
    ),
    "none": (
        "No difference",
        "The sample ends alike on both releases, though the change lies between them.",
    ),
    "unknown": ("Cannot tell", "This run has no result on one side."),
}
WRONG_PREDICTIONS = (
    "Wrong predictions: the case had only reasoned these results, so they are no regression"
)
REMARKS = "Passed, with a remark"
_MOST_NAMED = 6
_MOST_OUTPUT = 200
_MOST_ROWS_BY_NAME = 10


@dataclass(frozen=True)
class Notice:
    """A message about a group of cells, which is shown so that nobody has to look for it."""

    kind: str
    subject: str
    cells: Sequence[Cell | Seen]
    details: list[str] = field(default_factory=list)

    @property
    def where(self) -> str:
        return some_of(map(place, self.cells))


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def some_of(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    if len(distinct) <= _MOST_NAMED + 1:
        return ", ".join(distinct)
    return f"{', '.join(distinct[:_MOST_NAMED])} and {len(distinct) - _MOST_NAMED} more"


def place(cell: Identity) -> str:
    if cell.device == "cuda":
        return f"{cell.environment} ({cell.gpu or 'cuda'})"
    return cell.environment


def outcome(cell: Cell | Seen) -> str:
    if cell.signature in (None, cell.status):
        return cell.status
    return f"{cell.status}: {cell.signature}"


def explain_command(cell: Cell) -> str:
    return cell.replay.replace("torchmatrix run ", "torchmatrix explain ", 1)


def contents(results: Results) -> str:
    kinds = Counter("change" if case.change else "case" for case in results.cases)
    return " and ".join(counted(count, kind) for kind, count in kinds.items()) or "No case"


def totals(results: Results) -> str:
    unexpected = sum(cell.is_unexpected for cell in results.cells)
    listed = _status_counts(results.cells) or "nothing ran"
    return f"{counted(len(results.cells), 'cell')}: {listed}. {unexpected or 'None'} unexpected."


def catalogue_sentence(catalogue: Catalogue) -> str:
    counts = {
        heading.lower(): len(catalogue.with_effect(effect))
        for effect, (heading, _) in EFFECTS.items()
    }
    listed = ", ".join(f"{heading}: {count}" for heading, count in counts.items() if count)
    changes = counted(len(catalogue.changes), "change")
    releases = counted(len(catalogue.releases), "release")
    sentences = [f"{changes} in PyTorch, on {releases} ({listed})."] if catalogue.changes else []
    if catalogue.of_packages:
        sentences.append(f"{counted(len(catalogue.of_packages), 'change')} in other packages.")
    return " ".join(sentences)


def portable_heading(run: RunChange) -> str:
    spans = [span(stretch.releases) for stretch in run.working_portable]
    return f"A form that works on {', '.join(spans)}" if spans else "A form that is meant to work"


def what_upgrade_does(entry: Change | None) -> str:
    """`upgrade` knows only the bundled entries."""
    makes_an_edit = {not rule.left for rule in entry.rules} if entry else set()
    if makes_an_edit == {True}:
        return "`torchmatrix upgrade` has a rule that mends this."
    if True in makes_an_edit:
        return "`torchmatrix upgrade` mends some forms of this, and lists others for you."
    if makes_an_edit:
        return "`torchmatrix upgrade` lists the places, and leaves the edit to you."
    if entry and entry.faults:
        return "`torchmatrix upgrade` looks for an edit that mends this, if it can run your code."
    return "`torchmatrix upgrade` does not mend this."


def caveats(results: Results) -> list[str]:
    """What limits the whole run."""
    lines = []
    if any(cell.cuda_as_cpu for cell in results.cells):
        left_out = (what for cell in results.cells for what in cell.cuda_left_out)
        lines.append(remark_on_cuda_as_cpu(left_out))
    if stopped := sum(cell.stopped for cell in results.cells):
        lines.append(f"--steps stopped {counted(stopped, 'cell')}, so the rest did not run.")
    if predicted := [cell for cell in results.cells if cell.predicted]:
        wrong = sum(cell.refutes_prediction for cell in predicted)
        lines.append(
            f"For {counted(len(predicted), 'cell')}, "
            "the expectation is a prediction that had never been observed. "
            f"It was wrong for {wrong or 'none'}."
        )
    for device in idle_devices(results):
        lines.append(f"No cell ran on {device}, which was asked for.")
    return lines


def conclusion(results: Results) -> str:
    """Why a run is red, for a CI log. Empty for a green one."""
    reasons = {
        UNEXPECTED: "a result was unexpected",
        BROKEN_RUN: "the run is broken, since not all of it could be run",
    }
    code = exit_code(results)
    return f" Exit code {code}: {reasons[code]}." if code else ""


def comparison_heading(comparison: Comparison) -> str:
    since = f"the run of {comparison.since:%Y-%m-%d %H:%M %Z}".rstrip()
    if not comparison.compared:
        return f"No result to compare with {since}"
    if comparison.changes:
        return f"Changed since {since}"
    return f"No change in the {counted(comparison.compared, 'cell')} compared with {since}"


def change_notices(comparison: Comparison | None) -> list[Notice]:
    """The worst kind first. There are none if the two runs have nothing in common."""
    if comparison is None or not comparison.compared:
        return []
    groups: dict[Any, list[CellChange]] = defaultdict(list)
    crowded = _crowded_cases(change.after for change in comparison.changes if change.before)
    for change in comparison.changes:
        if change.before:
            since = change.before.held_since
            before = outcome(change.before)
            if since:
                before += f" when it last ran, on {since:%Y-%m-%d}"
            groups[_group_key(crowded, change.after), before, outcome(change.after)].append(change)
    notices = []
    for (_, before, after), changes in groups.items():
        cells = [change.after for change in changes]
        details = [f"was {before}", f"now {after}", *_suspects(comparison, changes)]
        notices.append(Notice(changes[0].kind, _subject(cells), cells, details))
    if new := [change.after for change in comparison.changes if change.kind == "new"]:
        subject = some_of(cell.case for cell in new)
        notices.append(Notice("new", subject, new, [_status_counts(new)]))
    return sorted(notices, key=lambda notice: get_args(ChangeKind).index(notice.kind))


def other_differences(comparison: Comparison | None) -> list[str]:
    """Names the edited scripts and altered environments that no notice has already named."""
    if comparison is None:
        return []
    changes = [(change.before, change.after) for change in comparison.changes if change.before]
    named_cases = {after.case for _, after in changes}
    named_pairs = {(before.environment, after.environment) for before, after in changes}
    edited = [
        f"The script of {case} was edited."
        for case in comparison.edited_cases
        if case not in named_cases
    ]
    pairs = [(name, name) for name in comparison.packages]
    pairs += [(old.environment, name) for name, old in comparison.predecessors.items()]
    unnamed = [pair for pair in pairs if pair not in named_pairs]
    altered = _environment_differences(comparison, unnamed)
    return edited + [f"Packages or platform changed in {text}." for text in altered]


def unexpected_notices(results: Results) -> list[Notice]:
    cells = [cell for cell in results.cells if cell.is_unexpected]
    return _mismatches(cells, "unexpected", "expected")


def wrong_prediction_notices(results: Results) -> list[Notice]:
    cells = [cell for cell in results.cells if cell.refutes_prediction]
    return _mismatches(cells, "wrong prediction", "predicted")


def remark_notices(results: Results) -> list[Notice]:
    """Lists the passes that have a remark, since nobody opens a green cell to read one."""
    groups = defaultdict(list)
    for cell in results.cells:
        if cell.status == "pass" and cell.reason and cell.expected:
            groups[cell.case, cell.reason].append(cell)
    return [
        Notice("pass", _subject(cells), cells, reason.splitlines())
        for (_, reason), cells in groups.items()
    ]


def not_run_notices(results: Results) -> list[Notice]:
    """Lists the cells that did not run: errors first, and the tests' own skips last."""
    groups = defaultdict(list)
    for cell in results.cells:
        if not cell.ran:
            groups[cell.status, cell.reason or "No reason was recorded."].append(cell)
    notices = [
        Notice(status, counted(len(cells), "cell"), cells, [why])
        for (status, why), cells in groups.items()
    ]
    return sorted(
        notices, key=lambda notice: (notice.kind, getattr(notice.cells[0], "own_skip", False))
    )


def _mismatches(cells: list[Cell], kind: str, verb: str) -> list[Notice]:
    groups = defaultdict(list)
    crowded = _crowded_cases(cells)
    for cell in cells:
        details = [f"got {outcome(cell)}", f"{verb} {cell.expectation}"]
        if cell.status == "pass" and (cell.expectation or "").startswith("pass with the output"):
            details[0] += f' with the output "{textwrap.shorten(cell.stdout, _MOST_OUTPUT)}"'
        details[1:1] = _where_it_was_raised(cell)
        if cell.reason:
            details.append(cell.reason)
        if cell.flaky:
            details.append("its attempts disagree")
        groups[_group_key(crowded, cell), tuple(details)].append(cell)
    notices = [
        Notice(kind, _subject(group), group, list(details))
        for (_, details), group in groups.items()
    ]
    notices.sort(key=lambda notice: notice.subject)
    if crowded:
        notices.sort(key=lambda notice: len(notice.cells), reverse=True)
    return notices


def _where_it_was_raised(cell: Cell) -> list[str]:
    """The user's own line, and the package that raised the error if that has a frame."""
    frames = own_frames(cell.error.traceback) if cell.error else []
    if cell.error is None or not frames:
        return []
    file, line = frames[-1]
    where = f"at {file}:{line}"
    if package := raising_package(cell.error.traceback):
        where += f", raised in {package}"
    return [f"{where}: {cell.error.statement}".removesuffix(": ")]


def _suspects(comparison: Comparison, changes: list[CellChange]) -> list[str]:
    """What else differs between the two runs, and might explain a change."""
    suspects = []
    if changes[0].after.case in comparison.edited_cases:
        suspects.append("the script was edited")
    pairs = [
        (change.before.environment, change.after.environment) for change in changes if change.before
    ]
    altered = _environment_differences(comparison, pairs)
    return suspects + [f"packages or platform changed in {text}" for text in altered]


def _environment_differences(comparison: Comparison, pairs: list[tuple[str, str]]) -> list[str]:
    """Describes how each pair of an old and a new environment differs.

    Pairs that differ in the same way share one text.
    """
    names = defaultdict(list)
    for old, new in pairs:
        if old == new:
            name, differences = new, comparison.packages.get(new)
        else:
            name, differences = f"{new} (was {old})", comparison.predecessors[new].differences
        if differences:
            names[", ".join(differences)].append(name)
    return [f"{some_of(alike)}: {differences}" for differences, alike in names.items()]


def _crowded_cases(cells: Iterable[Identity]) -> set[str]:
    """Returns the suites and the cases with many rows, whose notices are grouped by cause."""
    rows = {(cell.case, cell.variant) for cell in cells}
    suites = {case for case, row in rows if ".py" in row}
    row_counts = Counter(case for case, _ in rows)
    return suites | {case for case, count in row_counts.items() if count > _MOST_ROWS_BY_NAME}


def _group_key(crowded: set[str], cell: Identity) -> tuple[str, str | None]:
    if cell.case in crowded:
        return cell.case, None
    return cell.case, cell.variant


def _subject(cells: Sequence[Identity]) -> str:
    first, *others = dict.fromkeys(cell.variant for cell in cells)
    subject = f"{cells[0].case} {first}"
    return f"{subject} and {len(others)} more" if others else subject


def _status_counts(cells: Iterable[Cell | Seen]) -> str:
    counts = Counter(cell.status for cell in cells)
    return ", ".join(f"{count} {status}" for status, count in counts.most_common())
