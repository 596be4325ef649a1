"""Chooses the neighbours, has each pair compared, and writes what was found."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from matrix import cancellation, outputs
from matrix.catalog.api import API_FILE, ApiData, MeasuredChange
from matrix.engine.ending import Side
from matrix.engine.investigation import Investigation, sides_of
from matrix.errors import BadInput
from matrix.files import all_or_none, json_in_lines
from matrix.plan.environment import download_notice
from matrix.plan.shards import parse_shard
from matrix.report.api_page import render_api
from matrix.request import DEFAULT_JOBS, SurveyOptions
from matrix.results import folder
from matrix.results.baseline import earlier_api
from matrix.results.record import version_order
from matrix.tools.survey.coming import date_the_nightly
from matrix.tools.survey.generation import calls_for
from matrix.tools.survey.jobs import SURVEY_CASE
from matrix.tools.survey.names import added_between
from matrix.tools.survey.records import RECORDS, RecordStore
from matrix.tools.survey.result import Neighbours, SurveyResult, as_api, as_json
from matrix.tools.survey.surveyor import NoResult, Surveyor

Pair = tuple[Side, Side]
_FILE = "survey.json"
_BEGINNINGS = {_FILE: outputs.SURVEY, API_FILE: outputs.API, folder.API_PAGE: outputs.REPORT_PAGE}


def survey(investigation: Investigation, options: SurveyOptions) -> SurveyResult:
    shard = parse_shard(options.shard or "1/1")
    sides, no_result = _sides(investigation)
    for name, beginning in _BEGINNINGS.items():
        outputs.require_free_or_ours(options.survey_folder / name, beginning)
    with folder.locked(options.survey_folder):
        earlier = earlier_api(options.baseline, options.survey_folder)
        store = RecordStore(options.survey_folder / RECORDS, resume=options.resume)
        calls = calls_for(investigation, sides, options.only, store)
        surveyor = Surveyor(investigation.lab, calls, store)
        own_sides = _share(sides, *shard)
        downloads = {
            side.environment: investigation.machine.download_size(side.environment)
            for side in own_sides
            if not surveyor.has_measured(side)
        }
        investigation.progress.begin(download_notice(downloads))
        compared = _compare_all(investigation, surveyor, own_sides, options.jobs, no_result)
        measured = {s.name: surveyor.measure(s) for s in own_sides if s.name not in no_result}
        only = {call.name for call in calls} if options.only else None
        found = SurveyResult(
            calls=len(calls),
            measured=measured,
            neighbours=[_neighbours(surveyor, pair, each, only) for pair, each in compared],
            no_result=no_result,
        )
        found.dates = date_the_nightly(investigation, own_sides, found, earlier)
        investigation.progress.end()
        _write(found, options.survey_folder, is_whole=not options.only and not options.shard)
    return found


def _sides(investigation: Investigation) -> tuple[list[Side], dict[str, str]]:
    """Returns those that can run, oldest first, and the reason for each that cannot."""
    plan = investigation.with_defaults().plan([SURVEY_CASE])
    investigation.progress.note(*plan.notes)
    skipped = {
        f"{cell.environment} on {cell.device}": cell.skip for cell in plan.cells if cell.skip
    }
    sides = sorted(sides_of(plan), key=lambda side: version_order(side.environment.torch))
    if not sides:
        raise BadInput(f"Nothing can be surveyed here: {next(iter(skipped.values()))}.")
    if len({side.name for side in sides}) < len({side.environment for side in sides}):
        sides = [replace(side, name=side.environment.id) for side in sides]
    if len({side.device for side in sides}) > 1:
        sides = [replace(side, name=f"{side.name} on {side.device.gpu or 'cpu'}") for side in sides]
    return sides, skipped


def _share(sides: list[Side], index: int, count: int) -> list[Side]:
    """A run of neighbouring environments. Its last is the next shard's first."""
    environments = list(dict.fromkeys(side.environment for side in sides))
    gaps = len(environments) - 1
    own = environments[gaps * (index - 1) // count : gaps * index // count + 1]
    return [side for side in sides if side.environment in own]


def _pairs(sides: Sequence[Side]) -> list[Pair]:
    """Neighbours differ in their environment or in their device, and never in both."""
    pairs: list[Pair] = []
    for device in dict.fromkeys(side.device for side in sides):
        pairs += pairwise(side for side in sides if side.device == device)
    pairs += [(a, b) for a, b in pairwise(sides) if a.environment == b.environment]
    order = [side.name for side in sides]
    return sorted(pairs, key=lambda pair: order.index(pair[1].name))


def _compare_all(
    investigation: Investigation,
    surveyor: Surveyor,
    sides: list[Side],
    jobs: int | None,
    no_result: dict[str, str],
) -> list[tuple[Pair, list[MeasuredChange]]]:
    """Adds to `no_result`. The sides on either side of one that gives none become neighbours."""
    compared: dict[tuple[str, str], list[MeasuredChange]] = {}

    def work_through(pairs: Sequence[Pair]) -> None:
        for before, after in pairs:
            try:
                if before.name not in no_result and after.name not in no_result:
                    compared[before.name, after.name] = surveyor.compare(before, after)
            except NoResult as problem:
                no_result[problem.side.name] = str(problem)
            finally:
                investigation.lab.release()

    while True:
        left = [side for side in sides if side.name not in no_result]
        waiting = [(a, b) for a, b in _pairs(left) if (a.name, b.name) not in compared]
        if not waiting:
            break
        # Each thread takes a run of neighbours, so that it needs only two environments at a time.
        size = -(-len(waiting) // (jobs or DEFAULT_JOBS))
        runs = [waiting[start : start + size] for start in range(0, len(waiting), size)]
        with cancellation.threads(len(runs)) as pool:
            list(pool.map(work_through, runs))
    for side in left:  # one that has no neighbour
        try:
            surveyor.measure(side)
        except NoResult as problem:
            no_result[side.name] = str(problem)
    return [((a, b), compared[a.name, b.name]) for a, b in _pairs(left)]


def _neighbours(
    surveyor: Surveyor, pair: Pair, changes: list[MeasuredChange], only: set[str] | None
) -> Neighbours:
    before, after = (surveyor.measure(side).names for side in pair)
    added, removed = added_between(before, after), added_between(after, before)
    if only is not None:
        added, removed = ([name for name in each if name in only] for each in (added, removed))
    return Neighbours(pair[0].name, pair[1].name, added, removed, changes)


def _write(found: SurveyResult, out: Path, *, is_whole: bool) -> None:
    """A survey with a gap leaves the last whole one's page and data in place."""
    data = as_api(found) if is_whole and not found.no_result else None
    found.page = out / (folder.API_PAGE if data else _FILE)
    with all_or_none() as drafts:
        drafts.write(out / _FILE, json.dumps(as_json(found), indent=1) + "\n")
        if data:
            drafts.write(out / API_FILE, json_in_lines(data))
            drafts.write(out / folder.API_PAGE, render_api(ApiData(data), None))
