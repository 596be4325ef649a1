"""Finds the night on which each of a nightly's differences first appeared."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from matrix.catalog.api import MeasuredChange


class NightRun(NamedTuple):
    """What one night's build makes of some differences' scripts."""

    commit: str
    outcomes: list[str]


RunNight = Callable[[str, Sequence[MeasuredChange]], NightRun | None]
"""Takes a night's version. Returns None if that build cannot be had, or does not start."""
Dates = dict[str, Any]
"""`night` and `night_before`, each with its `version` and `commit`."""


def first_nights(
    changes: Sequence[MeasuredChange], nights: Sequence[str], commit: str, run: RunNight
) -> dict[MeasuredChange, Dates]:
    """Halves the nights, for all changes at once. The last night, at `commit`, has them all.

    `night_before` is None if even the oldest night that could be run has the change.
    """
    dates: dict[MeasuredChange, Dates] = {}
    *earlier, tonight = nights
    searches = [(list(changes), None, earlier, {"version": tonight, "commit": commit})]
    while searches:
        waiting, without, between, first = searches.pop()
        if not waiting or not between:
            dates |= {each: {"night": first, "night_before": without} for each in waiting}
            continue
        middle = len(between) // 2
        older, version, newer = between[:middle], between[middle], between[middle + 1 :]
        seen = run(version, waiting)
        if seen is None:
            searches.append((waiting, without, [*older, *newer], first))
            continue
        night: Any = {"version": version, "commit": seen.commit}
        there = [each for each, got in zip(waiting, seen.outcomes, strict=True) if got == each.new]
        searches.append((there, without, older, night))
        searches.append(([each for each in waiting if each not in there], night, newer, first))
    return dates


def dated_earlier(
    changes: Sequence[MeasuredChange], coming: Mapping[str, Any]
) -> dict[MeasuredChange, Dates]:
    """The dates that an earlier survey has found. The index may no longer have those nights."""
    known = {(each["script"], each["new"]): each for each in coming.get("changes", [])}
    dates = {}
    for change in changes:
        if earlier := known.get((change.script, change.new)):
            dates[change] = {key: earlier[key] for key in ("night", "night_before")}
    return dates
