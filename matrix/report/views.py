"""The data that the pages' templates show: each case, the matrix, the GPU picker and the search."""

import re
import signal
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Token

from matrix.analysis.advice import (
    Remedy,
    as_measured,
    builds_for,
    failures,
    gpu_answers,
    in_place_example,
    pin_for,
    remedy_verdict,
)
from matrix.analysis.boundaries import Rows, leading_cells, leading_variants, row_prose
from matrix.analysis.differences import silent_changes
from matrix.analysis.suite_summary import Condensed
from matrix.analysis.variant_lines import VariantLine, variant_lines
from matrix.catalog.changes import read_message
from matrix.catalog.gpus import known_gpus
from matrix.report.grid import Grid, GridColumn, column_of
from matrix.report.text import cell_anchor, slug
from matrix.results import folder
from matrix.results.history import History, RowTally
from matrix.results.record import CaseRecord, Cell, Identity, Results, VariantRecord, version_order
from matrix.targets.case import reported_variant

_CLASSES = {
    Token.Comment: "c",
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.String: "s",
    Token.Number: "n",
    Token.Name.Function: "f",
    Token.Name.Class: "f",
}


def highlighted_lines(source: str) -> list[Markup]:
    """Pygments' own formatter wraps every name and bracket, which makes a page three times the size."""
    lines = [""]
    tokens = PythonLexer(stripnl=False).get_tokens(source)
    classed = (
        (_CLASSES.get(kind) or _CLASSES.get(kind.parent or kind), text) for kind, text in tokens
    )
    for name, run in groupby(classed, lambda pair: pair[0]):
        for index, part in enumerate("".join(text for _, text in run).split("\n")):
            lines += [""] * (index > 0)
            lines[-1] += (
                f'<i class="{name}">{escape(part)}</i>' if name and part else str(escape(part))
            )
    return [Markup(line) for line in lines[:-1]] if source else []


@dataclass(frozen=True)
class RemedyView:
    variant: VariantRecord
    verdict: Remedy
    prose: str
    lines: list[VariantLine]


class CaseView:
    def __init__(self, case: CaseRecord, shown: CaseRecord, condensed: Condensed) -> None:
        """`shown` is the same case, with only the rows that the page has."""
        cells = condensed.all_rows
        self.case = case
        self.variants = shown.variants
        self.anchor = f"case/{slug(case.name)}"
        self.link = (
            case.report if re.match(r"https?://", case.report or "", re.IGNORECASE) else None
        )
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
        self.findings = (
            self.in_place.explanation.findings
            if self.in_place and self.in_place.explanation
            else []
        )
        self.advice = self.advice_on(self.in_place) if self.in_place else []
        self.marks = self._marks()
        self.remedies = [
            self._remedy(v)
            for role in ("fix", "workaround")
            for v in case.variants
            if v.role == role
        ]
        # A case folder prints measured errors, which differ on every release.
        compared = [variant.name for variant in case.variants if case.output_should_repeat]
        self.silent = [
            (name, text) for name in compared for text in silent_changes(cells[case.name, name])
        ]
        self._letters = {failure.signature: failure.letter for failure in self.failures}

    def letters(self, variant: str) -> dict[str | None, tuple[str, int]]:
        """A letter and a tone for each signature that its status alone does not tell from another in the row."""
        found: dict[str, dict[str, None]] = {}
        for cell in self.rows[variant]:
            if cell.signature in self._letters:
                found.setdefault(cell.status, {})[cell.signature] = None
        return {
            signature: (self._letters[signature], index % 2)
            for signatures in found.values()
            if len(signatures) > 1
            for index, signature in enumerate(signatures)
        }

    def advice_on(self, cell: Cell) -> list[str]:
        findings = cell.explanation.findings if cell.explanation else []
        advice = dict.fromkeys(text for finding in findings for text in finding.advice)
        return [as_measured(text, self.case, self.rows[cell.variant]) for text in advice]

    def advice_for(self, variant: str) -> list[str]:
        example = in_place_example(self.rows[variant])
        return self.advice_on(example) if example else []

    @property
    def marked_lines(self) -> list[VariantLine]:
        return [VariantLine(number) for number in self.marks]

    @property
    def all_lines(self) -> list[VariantLine]:
        return [VariantLine(number) for number in range(1, len(self.source) + 1)]

    def code(self, lines: Sequence[VariantLine]) -> list[tuple[VariantLine, Markup]]:
        """Each with its text, less the indentation that all of them share."""
        texts = [self.source[line.number - 1].removeprefix(" " * line.indent) for line in lines]
        shared = min(
            (len(text) - len(text.lstrip(" ")) for text in texts if text.strip()), default=0
        )
        return [
            (line, text.removeprefix(" " * shared)) for line, text in zip(lines, texts, strict=True)
        ]

    def _remedy(self, variant: VariantRecord) -> RemedyView:
        row = self.rows[variant.name]
        reported = self.rows[self.reported.name] if self.reported else []
        lines = (
            variant_lines(self.case.source, self.reported.name, variant.name)
            if self.reported
            else []
        )
        return RemedyView(variant, remedy_verdict(reported, row), row_prose(row), lines)

    def _marks(self) -> dict[int, list[str]]:
        """What each line does to the tensor, by line number."""
        marks: dict[int, list[str]] = {}
        for finding in self.findings:
            for verb, site in (
                ("saves", finding.saved),
                *(("overwrites", site) for site in finding.writes),
            ):
                is_shown = (
                    site and site.file == self.case.script and 0 < site.line <= len(self.source)
                )
                if site and is_shown and verb not in marks.setdefault(site.line, []):
                    marks[site.line].append(verb)
        return dict(sorted(marks.items()))


def case_views(condensed: Condensed) -> list[CaseView]:
    return [
        CaseView(case, rows, condensed)
        for case, rows in zip(condensed.cases, condensed.shown.cases, strict=True)
    ]


_RUNS_IN_TREND = 12
_MOST_COLUMNS_WITH_WORDS = 12


@dataclass(frozen=True)
class CellMark:
    cell: Cell | None
    column_classes: str
    flags: tuple[str, ...]
    letter: str
    tone: int


class MatrixView:
    def __init__(self, results: Results, history: History) -> None:
        changes = (
            history.comparison.changes if history.comparison and history.comparison.compared else []
        )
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
            # Among many columns, a line at every untested patch would drown the gaps that hide a boundary.
            shows_gap = group.untested_before and (self.has_words or outcomes != earlier)
            for column, cell in row.items():
                is_first = column == group.columns[0]
                edge = "gap" if shows_gap else "first" if self.can_unfold else None
                classes = ([edge] if is_first and edge else []) + ["folded"] * (
                    column not in self.grid.folds
                )
                letter, tone = letters.get(cell.signature if cell else None, ("", 0))
                marks.append(
                    CellMark(
                        cell, " ".join(classes), self.flags(cell) if cell else (), letter, tone
                    )
                )
            earlier = outcomes
        return marks

    def first_shown(self, cells: Iterable[Identity]) -> Identity | None:
        return next((cell for cell in cells if cell.key in self._shown), None)

    def row_words(self, row: list[Cell]) -> str:
        """What the filter can find this row by."""
        return " ".join(sorted({word for cell in row for word in (cell.status, *self.flags(cell))}))

    def trend(self, case: str, variant: str) -> list[int | None]:
        """For each run, the percentage that passed among the row's cells that ran. None where none did."""
        tallies = (self._tallies[case, variant].get(run.id) for run in self._runs)
        return [
            100 * tally.passed // tally.ran if tally and tally.ran else None for tally in tallies
        ]

    def folded_behind(self, cell: Cell) -> list[Cell]:
        """The cells that this one stands for while the columns are folded."""
        fold = self.grid.folds.get(column_of(cell))
        return (
            [self.grid.cells[cell.case, cell.variant, column] for column in fold.columns[1:]]
            if fold
            else []
        )


def gpu_data(views: list[CaseView], cells: Rows, columns: list[GridColumn]) -> dict[str, Any]:
    capabilities = list(dict.fromkeys(gpu.capability for gpu in known_gpus() if gpu.capability))
    return {
        "unusable": {capability: _unusable(capability, columns) for capability in capabilities},
        "answers": {view.anchor: _answers(view, cells, capabilities) for view in views},
    }


def _unusable(capability: str, columns: list[GridColumn]) -> list[str]:
    """The releases with no build for it, and the builds with no kernels for it."""
    builds = builds_for(capability)
    known = [column for column in columns if column.release in builds]
    releases = {column.release for column in known if not builds[column.release]}
    others = {
        column.environment
        for column in known
        if column.cuda and column.wheel not in builds[column.release]
    }
    return sorted(releases | others)


def _answers(view: CaseView, cells: Rows, capabilities: list[str]) -> dict[str, dict[str, str]]:
    caution = view.pin.caution.replace("`", "")
    if caution and not view.pin.requirement:
        return {capability: {"text": caution, "command": ""} for capability in capabilities}
    return {
        capability: {"text": f"{answer.text} {caution}".strip(), "command": answer.command}
        for capability, answer in gpu_answers(view.case, cells, capabilities).items()
    }


_LONGEST_MESSAGE = 600


def search_data(results: Results, views: list[CaseView], page: str) -> dict[str, Any]:
    """`page` is the one that holds this, from which the links lead."""
    to_cases, to_changes = (
        "" if name == page else name for name in (folder.PAGE, folder.CHANGES_PAGE)
    )
    return {
        "cases": [
            {
                "title": view.case.title or view.case.name,
                "page": to_cases,
                "anchor": view.anchor,
                "rows": _rows(view),
            }
            for view in views
            if not view.case.change
        ],
        "changes": [
            {
                "link": f"{to_changes}#{slug(case.name)}",
                "release": case.change.release,
                "summary": case.change.summary,
                "remedy": case.change.remedy,
                "messages": [read_message(text)._asdict() for text in case.change.messages],
                "commonErrors": [
                    read_message(text)._asdict() for text in case.change.common_errors
                ],
            }
            for case in results.cases
            if case.change and (case.change.messages or case.change.common_errors)
        ],
    }


def _rows(view: CaseView) -> list[dict[str, Any]]:
    return [
        _what_is_known(view, variant) | {"errors": errors}
        for variant in view.variants
        if (errors := _errors(view.rows[variant.name]))
    ]


def _what_is_known(view: CaseView, variant: VariantRecord) -> dict[str, Any]:
    """The case's own sentence is about the code as reported, and would mislead someone with another variant's error."""
    if variant == view.reported:
        return {"variant": "", "prose": view.prose, "advice": []}
    row = view.rows[variant.name]
    prose = f"{variant.description} {row_prose(row)}".strip()
    return {"variant": variant.name, "prose": prose, "advice": view.advice_for(variant.name)[:1]}


def _errors(row: list[Cell]) -> list[dict[str, str]]:
    """Each wording of each failure, once."""
    errors: dict[str, dict[str, str]] = {}
    for cell in row:
        if cell.ran and cell.status != "pass":
            message = _as_a_user_sees_it(cell) or cell.signature or cell.status
            errors.setdefault(
                message,
                {"message": message, "anchor": cell_anchor(cell), "where": cell.environment},
            )
    return list(errors.values())


def _as_a_user_sees_it(cell: Cell) -> str | None:
    if cell.status == "crash" and cell.signal in signal.valid_signals():
        return signal.strsignal(cell.signal or 0)
    if cell.error and cell.error.message and "Traceback" not in cell.error.message:
        return f"{cell.error.type}: {cell.error.message.partition(' Hint: ')[0]}"[:_LONGEST_MESSAGE]
    return None
