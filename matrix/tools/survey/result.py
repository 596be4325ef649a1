"""What a survey has found, and the two forms in which it is stored."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matrix.catalog.api import API_FORMAT, MeasuredChange, minor_of
from matrix.catalog.releases import is_nightly
from matrix.tools.survey.names import history_of
from matrix.tools.survey.nights import Dates
from matrix.tools.survey.surveyor import Measured


@dataclass(frozen=True)
class Neighbours:
    before: str
    after: str
    added: list[str]
    removed: list[str]
    changes: list[MeasuredChange]

    @property
    def findings(self) -> list[list[MeasuredChange]]:
        """The changes by cause. Each finding begins with the name that leads it."""
        grouped = defaultdict(list)
        for each in sorted(self.changes, key=lambda each: each.name != each.cause):
            grouped[each.finding].append(each)
        return list(grouped.values())


@dataclass
class SurveyResult:
    calls: int
    measured: dict[str, Measured]
    """By the side's name, in the order of their releases."""
    neighbours: list[Neighbours]
    no_result: dict[str, str]
    """Why, for each side that gave none."""
    dates: Mapping[MeasuredChange, Dates] = field(default_factory=dict)
    page: Path | None = None

    @property
    def called(self) -> set[str]:
        """The names of which at least one call gave a result."""
        return {name for each in self.measured.values() for name in each.worked}


def as_json(survey: SurveyResult) -> dict[str, Any]:
    findings = [finding for each in survey.neighbours for finding in each.findings]

    def row(finding: Sequence[MeasuredChange]) -> dict[str, Any]:
        first, *others = (_stored(each, survey) for each in finding)
        return {**first, "also": others}

    return {
        "operators": len(survey.called),
        "calls": survey.calls,
        "added": sorted({name for each in survey.neighbours for name in each.added}),
        "removed": sorted({name for each in survey.neighbours for name in each.removed}),
        "differences": [row(each) for each in findings if each[0].what != "warning"],
        "warnings": [row(each) for each in findings if each[0].what == "warning"],
        "no_result": survey.no_result,
    }


def as_api(survey: SurveyResult) -> dict[str, Any] | None:
    """The contents of api.json, or None unless the sides are different minor releases."""
    releases = {
        name: each for name, each in survey.measured.items() if not is_nightly(each.release)
    }
    minors = {name: minor_of(each.release) for name, each in releases.items()}
    if (
        not releases
        or len(set(minors.values())) < len(releases)
        or len(survey.measured) > len(releases) + 1
    ):
        return None
    called = {name for each in releases.values() for name in each.worked}
    changes, coming = [], None
    for pair in survey.neighbours:
        labels = {"before": minors[pair.before], "after": minors.get(pair.after, "nightly")}
        rows = [_stored(each, survey) | labels for each in pair.changes]
        if pair.after in releases:
            changes += rows
        else:
            coming = _build(survey.measured[pair.after])
            coming |= {"added": pair.added, "removed": pair.removed, "changes": rows}
    return {
        "format": API_FORMAT,
        "releases": [{"name": minors[name], **_build(each)} for name, each in releases.items()],
        "coming": coming,
        "names": history_of({minors[name]: each.names for name, each in releases.items()}, called),
        "changes": sorted(changes, key=lambda row: row["name"]),
    }


def _stored(change: MeasuredChange, survey: SurveyResult) -> dict[str, Any]:
    return change._asdict() | survey.dates.get(change, {})


def _build(measured: Measured) -> dict[str, Any]:
    return {"version": measured.torch, "commit": measured.commit}
