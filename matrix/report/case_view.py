"""All that the page says about one case."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from matrix.analysis.boundaries import leading_cells, leading_variants, row_prose
from matrix.analysis.condensed import Condensed
from matrix.analysis.differences import silent_changes
from matrix.analysis.failures import failures, in_place_example
from matrix.analysis.requirement import as_measured, pin_for
from matrix.analysis.variant_lines import VariantLine, variant_lines
from matrix.analysis.workarounds import Remedy, remedy_verdict
from matrix.report.anchors import slug
from matrix.report.highlight import highlighted_lines
from matrix.results.record import CaseRecord, Cell, VariantRecord, version_order
from matrix.targets.case import reported_variant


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
        self.link = case.report if re.match(r"https?://", case.report or "", re.IGNORECASE) else None
        self.prose = condensed.prose(case)
        self.rows = {
            variant.name: sorted(cells[case.name, variant.name], key=lambda cell: version_order(cell.torch))
            for variant in shown.variants
        }
        self.cells = [cell for row in self.rows.values() for cell in row]
        self.reported = reported_variant(case.variants)
        self.pin = pin_for(case, leading_cells(case, cells))
        self.failures = failures(self.cells)
        self.source = highlighted_lines(case.source)
        self.in_place = in_place_example(cell for row in leading_variants(shown) for cell in self.rows[row.name])
        self.findings = self.in_place.explanation.findings if self.in_place and self.in_place.explanation else []
        self.advice = self.advice_on(self.in_place) if self.in_place else []
        self.marks = self._marks()
        self.remedies = [self._remedy(v) for role in ("fix", "workaround") for v in case.variants if v.role == role]
        # A case folder prints measured errors, which differ on every release.
        compared = [variant.name for variant in case.variants if case.output_should_repeat]
        self.silent = [(name, text) for name in compared for text in silent_changes(cells[case.name, name])]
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
        shared = min((len(text) - len(text.lstrip(" ")) for text in texts if text.strip()), default=0)
        return [(line, text.removeprefix(" " * shared)) for line, text in zip(lines, texts, strict=True)]

    def _remedy(self, variant: VariantRecord) -> RemedyView:
        row = self.rows[variant.name]
        reported = self.rows[self.reported.name] if self.reported else []
        lines = variant_lines(self.case.source, self.reported.name, variant.name) if self.reported else []
        return RemedyView(variant, remedy_verdict(reported, row), row_prose(row), lines)

    def _marks(self) -> dict[int, list[str]]:
        """What each line does to the tensor, by line number."""
        marks: dict[int, list[str]] = {}
        for finding in self.findings:
            for verb, site in (("saves", finding.saved), *(("overwrites", site) for site in finding.writes)):
                is_shown = site and site.file == self.case.script and 0 < site.line <= len(self.source)
                if site and is_shown and verb not in marks.setdefault(site.line, []):
                    marks[site.line].append(verb)
        return dict(sorted(marks.items()))


def case_views(condensed: Condensed) -> list[CaseView]:
    return [CaseView(case, rows, condensed) for case, rows in zip(condensed.cases, condensed.shown.cases, strict=True)]
