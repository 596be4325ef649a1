"""The data that the pages' templates show: each case, the matrix and the GPU picker."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Token

from matrix.analysis.advice import (
    Remedy,
    as_measured,
    failures,
    findings_of,
    in_place_example,
    pin_for,
    remedy_verdict,
)
from matrix.analysis.boundaries import Rows, leading_cells, leading_variants, row_prose
from matrix.analysis.differences import silent_changes
from matrix.analysis.gpu_advice import builds_for, gpu_answers
from matrix.analysis.suite_summary import Condensed
from matrix.analysis.variant_lines import VariantLine, variant_lines
from matrix.catalog.gpus import known_gpus
from matrix.report.anchors import slug
from matrix.report.grid import Grid, GridColumn, column_of
from matrix.results.history import History, RowTally
from matrix.results.record import (
    CaseRecord,
    Cell,
    Identity,
    Results,
    VariantRecord,
    version_order,
)
from matrix.targets.case import reported_variant
from matrix.targets.entries import CaseScript

_TOKEN_CLASSES = {
    Token.Comment: "c",
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.String: "s",
    Token.Number: "n",
    Token.Name.Function: "f",
    Token.Name.Class: "f",
}
_GITHUB_THREAD = re.compile(r"https://github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)")
_RUNS_IN_TREND = 12
_MOST_COLUMNS_WITH_WORDS = 12


@dataclass(frozen=True)
class RemedyView:
    variant: VariantRecord
    verdict: Remedy
    prose: str
    lines: list[VariantLine]
    wrong: Cell | None
    """The newest cell in which the script found its numbers wrong."""


class CaseView:
    def __init__(self, case: CaseRecord, shown: CaseRecord, condensed: Condensed) -> None:
        """`shown` is the same case, with only the rows that the page has."""
        cells = condensed.all_rows
        self.case = case
        self.variants = shown.variants
        self.anchor = f"case/{slug(case.name)}"
        is_a_url = re.match(r"https?://", case.report or "", re.IGNORECASE)
        self.link = case.report if is_a_url else None
        thread = _GITHUB_THREAD.match(self.link or "")
        self.upstream = f"{thread[1]}#{thread[2]}" if thread else ""
        """The project and the number of the report, as GitHub writes them."""
        self.prose = condensed.prose(case)
        self.rows = {
            variant.name: sorted(
                cells[case.name, variant.name], key=lambda cell: version_order(cell.torch)
            )
            for variant in shown.variants
        }
        self.cells = [cell for row in self.rows.values() for cell in row]
        self.reported = reported_variant(case.variants)
        self.pin = pin_for(case, leading_cells(case, cells))
        self.failures = failures(self.cells)
        self.source = highlighted_lines(case.source)
        self.in_place = in_place_example(
            cell for row in leading_variants(shown) for cell in self.rows[row.name]
        )
        self.findings = findings_of(self.in_place) if self.in_place else []
        self.advice = self.advice_on(self.in_place) if self.in_place else []
        self.marks = self._marks()
        self.remedies = [
            self._remedy(variant)
            for role in ("fix", "workaround")
            for variant in case.variants
            if variant.role == role
        ]
        # A case folder prints measured errors, which differ on every release.
        self.silent: list[tuple[str, str]] = []
        if case.output_should_repeat:
            for variant in case.variants:
                changes = silent_changes(cells[case.name, variant.name])
                self.silent += [(variant.name, text) for text in changes]
        self._letters = {failure.signature: failure.letter for failure in self.failures}

    def letters(self, variant: str) -> dict[str | None, tuple[str, int]]:
        """Returns a letter and a tone for each signature that shares its status in the row."""
        found: dict[str, dict[str, None]] = {}
        for cell in self.rows[variant]:
            if cell.signature in self._letters:
                found.setdefault(cell.status, {})[cell.signature] = None
        letters: dict[str | None, tuple[str, int]] = {}
        for signatures in found.values():
            if len(signatures) > 1:
                for index, signature in enumerate(signatures):
                    letters[signature] = (self._letters[signature], index % 2)
        return letters

    def advice_on(self, cell: Cell) -> list[str]:
        advice = dict.fromkeys(text for finding in findings_of(cell) for text in finding.advice)
        return [as_measured(text, self.case, self.rows[cell.variant]) for text in advice]

    def advice_for(self, variant: str) -> list[str]:
        example = in_place_example(self.rows[variant])
        return self.advice_on(example) if example else []

    @property
    def file(self) -> str:
        """Every case folder's script has the same name, so the folder is named too."""
        if self.case.kind != CaseScript.kind:
            return self.case.script
        return f"{self.case.name}/{self.case.script}"

    @property
    def marked_lines(self) -> list[VariantLine]:
        return [VariantLine(number) for number in self.marks]

    @property
    def all_lines(self) -> list[VariantLine]:
        return [VariantLine(number) for number in range(1, len(self.source) + 1)]

    def code(self, lines: Sequence[VariantLine]) -> list[tuple[VariantLine, str]]:
        return _dedented(lines, self.source)

    def plain_code(self, lines: Sequence[VariantLine]) -> list[tuple[VariantLine, str]]:
        return _dedented(lines, self.case.source.split("\n"))

    def _remedy(self, variant: VariantRecord) -> RemedyView:
        row = self.rows[variant.name]
        reported, lines = [], []
        if self.reported:
            reported = self.rows[self.reported.name]
            lines = variant_lines(self.case.source, self.reported.name, variant.name)
        wrong = next((cell for cell in reversed(row) if cell.status == "wrong"), None)
        return RemedyView(variant, remedy_verdict(reported, row), row_prose(row), lines, wrong)

    def _marks(self) -> dict[int, list[str]]:
        """What each line does to the tensor, by line number."""
        marks: dict[int, list[str]] = {}
        for finding in self.findings:
            sites = [("saves", finding.saved), *(("overwrites", site) for site in finding.writes)]
            for verb, site in sites:
                if site is None or site.file != self.case.script:
                    continue
                if 0 < site.line <= len(self.source) and verb not in marks.get(site.line, []):
                    marks.setdefault(site.line, []).append(verb)
        return dict(sorted(marks.items()))


def _dedented(lines: Sequence[VariantLine], source: Sequence[str]) -> list[tuple[VariantLine, str]]:
    """Pairs each line with its text, less the indentation that all of them share."""
    texts = [source[line.number - 1].removeprefix(" " * line.indent) for line in lines]
    shared = min((indent_of(text) for text in texts if text.strip()), default=0)
    return [
        (line, text.removeprefix(" " * shared)) for line, text in zip(lines, texts, strict=True)
    ]


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def case_views(condensed: Condensed) -> list[CaseView]:
    return [
        CaseView(case, rows, condensed)
        for case, rows in zip(condensed.cases, condensed.shown.cases, strict=True)
    ]


@dataclass(frozen=True)
class CellMark:
    cell: Cell | None
    column_classes: str
    flags: tuple[str, ...]
    letter: str
    tone: int


@dataclass(frozen=True)
class TrendPoint:
    finished: datetime
    passed: int | None
    """The percentage of the row's cells that passed in that run, or None if none ran."""

    @property
    def label(self) -> str:
        share = "not run" if self.passed is None else f"{self.passed}%"
        return f"{share} on {self.finished:%Y-%m-%d}"


class MatrixView:
    def __init__(self, results: Results, history: History) -> None:
        changes = []
        if history.comparison and history.comparison.compared:
            changes = history.comparison.changes
        self.changes = {change.after.key: change for change in changes if change.before}
        self.grid = grid = Grid(results, frozenset(self.changes))
        self.can_unfold = len(grid.folds) < len(grid.columns)
        self.has_words = len(grid.folds) <= _MOST_COLUMNS_WITH_WORDS
        self.has_gaps = any(group.untested_before for group in grid.releases)
        self.devices = list(dict.fromkeys(column.processor for column in grid.columns))
        self.occurring = {
            word for cell in results.cells for word in (cell.status, *self.flags(cell))
        }
        self._shown = {cell.key for cell in results.cells}
        self._runs = history.runs[-_RUNS_IN_TREND:] if len(history.runs) > 1 else []
        self.has_trends = bool(self._runs)
        self._tallies: dict[tuple[str, str], dict[str, RowTally]] = defaultdict(dict)
        for run in self._runs:
            for row in run.rows:
                self._tallies[row.case, row.variant][run.id] = row

    def flags(self, cell: Cell) -> tuple[str, ...]:
        flags = {
            "unexpected": cell.is_unexpected,
            "flaky": cell.flaky,
            "stopped": cell.stopped,
            "changed": cell.key in self.changes,
        }
        return tuple(flag for flag, holds in flags.items() if holds)

    def marks(self, view: CaseView, variant: str) -> list[CellMark]:
        letters = view.letters(variant)
        marks = []
        earlier: set[object] = set()
        for group in self.grid.releases:
            row = {
                column: self.grid.cells.get((view.case.name, variant, column))
                for column in group.columns
            }
            outcomes: set[object] = {
                (cell.status, cell.signature) for cell in row.values() if cell and cell.ran
            }
            # Among many columns, only the gaps that hide a boundary get a line, so they stand out.
            shows_gap = group.untested_before and (self.has_words or outcomes != earlier)
            for column, cell in row.items():
                classes = []
                if column == group.columns[0]:
                    if shows_gap:
                        classes.append("gap")
                    elif self.can_unfold:
                        classes.append("first")
                if column not in self.grid.folds:
                    classes.append("folded")
                flags = self.flags(cell) if cell else ()
                letter, tone = letters.get(cell.signature if cell else None, ("", 0))
                marks.append(CellMark(cell, " ".join(classes), flags, letter, tone))
            earlier = outcomes
        return marks

    def first_shown(self, cells: Iterable[Identity]) -> Identity | None:
        return next((cell for cell in cells if cell.key in self._shown), None)

    def row_words(self, row: list[Cell]) -> str:
        """What the filter can find this row by."""
        return " ".join(sorted({word for cell in row for word in (cell.status, *self.flags(cell))}))

    def trend(self, case: str, variant: str) -> list[TrendPoint]:
        points = []
        for run in self._runs:
            tally = self._tallies[case, variant].get(run.id)
            passed = 100 * tally.passed // tally.ran if tally and tally.ran else None
            points.append(TrendPoint(run.finished, passed))
        return points

    @property
    def trend_dates(self) -> str:
        return f"from {self._runs[0].finished:%Y-%m-%d} to {self._runs[-1].finished:%Y-%m-%d}"

    def folded_behind(self, cell: Cell) -> list[Cell]:
        """The cells that this one stands for while the columns are folded."""
        fold = self.grid.folds.get(column_of(cell))
        if fold is None:
            return []
        return [self.grid.cells[cell.case, cell.variant, column] for column in fold.columns[1:]]


def gpu_data(views: list[CaseView], cells: Rows, columns: list[GridColumn]) -> dict[str, Any]:
    capabilities = list(dict.fromkeys(gpu.capability for gpu in known_gpus() if gpu.capability))
    return {
        "unusable": {capability: _unusable(capability, columns) for capability in capabilities},
        "answers": {view.anchor: _case_answers(view, cells, capabilities) for view in views},
    }


def _unusable(capability: str, columns: list[GridColumn]) -> list[str]:
    """Returns the releases and the builds that have no kernels for a compute capability."""
    builds = builds_for(capability)
    known = [column for column in columns if column.release in builds]
    releases = {column.release for column in known if not builds[column.release]}
    others = {
        column.environment
        for column in known
        if column.cuda and column.wheel not in builds[column.release]
    }
    return sorted(releases | others)


def _case_answers(
    view: CaseView, cells: Rows, capabilities: list[str]
) -> dict[str, dict[str, str]]:
    caution = view.pin.caution.replace("`", "")
    if caution and not view.pin.requirement:
        return {capability: {"text": caution, "command": ""} for capability in capabilities}
    return {
        capability: {"text": f"{answer.text} {caution}".strip(), "command": answer.command}
        for capability, answer in gpu_answers(view.case, cells, capabilities).items()
    }


def highlighted_lines(source: str) -> list[Markup]:
    """Returns each line of Python source as HTML.

    Pygments' own formatter wraps every name and bracket, which makes a page three times the size.
    """
    lines = [""]
    tokens = PythonLexer(stripnl=False).get_tokens(source)
    classed = (
        (_TOKEN_CLASSES.get(kind) or _TOKEN_CLASSES.get(kind.parent or kind), text)
        for kind, text in tokens
    )
    for name, run in groupby(classed, lambda pair: pair[0]):
        first, *others = "".join(text for _, text in run).split("\n")
        lines[-1] += _highlighted(first, name)
        lines += [_highlighted(part, name) for part in others]
    return [Markup(line) for line in lines[:-1]] if source else []


def _highlighted(text: str, css_class: str | None) -> str:
    if css_class and text:
        return f'<i class="{css_class}">{escape(text)}</i>'
    return str(escape(text))
