"""Runs a nightly's differences on the earlier nights that the index still has, to date them."""

from collections.abc import Sequence

from matrix.catalog.api import ApiData, MeasuredChange
from matrix.catalog.releases import is_nightly
from matrix.engine.ending import Side
from matrix.engine.investigation import Investigation, sides_of
from matrix.errors import CannotRunHere, MachineFault
from matrix.tools.survey.differences import outcome
from matrix.tools.survey.jobs import SURVEY_CASE, run_job
from matrix.tools.survey.nights import Dates, NightRun, dated_earlier, first_nights
from matrix.tools.survey.result import SurveyResult

_MOST_NIGHTS = 90


def date_the_nightly(
    investigation: Investigation,
    sides: Sequence[Side],
    found: SurveyResult,
    earlier: ApiData | None,
) -> dict[MeasuredChange, Dates]:
    """`earlier` is the last survey. Only what is new since then needs other nights' builds."""
    side = sides[-1]
    tonight, build = side.environment.torch or "", side.environment.build
    pair = next((each for each in found.neighbours if each.after == side.name), None)
    is_from_the_index = is_nightly(tonight) and not side.environment.given
    if pair is None or not is_from_the_index or side.device.name != "cpu":
        return {}
    last = (earlier.data["coming"] if earlier else None) or {}
    dates = dated_earlier(pair.changes, last)
    undated = [each for each in pair.changes if each not in dates]
    if not undated:
        return dates

    def run(version: str, changes: Sequence[MeasuredChange]) -> NightRun | None:
        (night,) = sides_of(investigation.on_releases([f"{version}+{build}"]).draft([SURVEY_CASE]))
        investigation.step(night, "looking for the first night")
        try:
            answers = run_job(
                investigation.lab, night, "scripts", [each.script for each in changes]
            )
        except (MachineFault, CannotRunHere) as problem:
            investigation.progress.note(f"{version} is passed over. {problem}")
            return None
        finally:
            investigation.lab.release()
        runs = answers.parsed()
        texts = [outcome(each.what, seen) for each, seen in zip(changes, runs, strict=True)]
        return NightRun(answers.commit, list(map(investigation.lab.redactor.text, texts)))

    nights = investigation.machine.nights(build, _MOST_NIGHTS)
    # The date ends the version, and its number may go up or down from one night to the next.
    since = last.get("version", "").partition("+")[0][-8:]
    before = sorted(
        (each for each in nights if since <= each[-8:] < tonight[-8:]), key=lambda each: each[-8:]
    )
    commit = found.measured[side.name].commit
    return dates | first_nights(undated, [*before, tonight], commit, run)
