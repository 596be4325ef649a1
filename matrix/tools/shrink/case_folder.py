"""Writes the case.toml of a shrunk script, from what it does on real releases."""

import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import replace

from packaging.version import Version

from matrix.engine.ending import Side
from matrix.judge.signatures import IN_PLACE
from matrix.judge.status import judge
from matrix.observation import Observation
from matrix.tools.shrink.result import Shrunk
from matrix.tools.shrink.script import ShrunkScript
from matrix.tools.shrink.trials import TrialRunner

_SHORTEST_FRAGMENT = 12
Outcome = dict[str, object]
"""The keys of an expectation that say how a run ends."""


def observe_as_a_case(
    runner: TrialRunner, script: ShrunkScript, side: Side
) -> dict[Version, Outcome]:
    """By its release. Empty if it did not run there."""
    runner.lab.progress.step(side.environment.id, "running the case")
    target = runner.side_for(script, side).target
    entry = replace(target.entry, arguments=("--variant", "original", "--device", side.device.name))
    seen = runner.lab.observe(
        replace(target, entry=entry), side.environment, side.device, fresh=True
    )
    return (
        {Version(Version(seen.context.torch).base_version): _outcome(seen)}
        if judge(seen).ran
        else {}
    )


def _outcome(seen: Observation) -> Outcome:
    outcome: Outcome = {"status": judge(seen).status}
    if seen.error and outcome["status"] in ("fail", "wrong"):
        outcome["error"] = seen.error.type
        fragment = IN_PLACE if IN_PLACE in seen.error.message else _steady_part(seen.error.message)
        outcome |= {"message": fragment} if len(fragment) >= _SHORTEST_FRAGMENT else {}
    return outcome


def _steady_part(message: str) -> str:
    """The longest run of plain words in its first line. Numbers and paths change."""
    runs: list[str] = re.findall(r"[A-Za-z_' ]*", message.strip().partition("\n")[0])
    return max(runs, key=len).strip()


def manifest(title: str, found: Shrunk, outcomes: dict[Version, Outcome], device: str) -> str:
    lines = [
        "format = 1",
        f"title = {_toml(title)}",
        f"cause = {_toml(found.reason)}",
        f"observed_on = {_toml([device])}",
    ]
    lines += ["", "[variants.original]", 'role = "reported"', "expect = ["]
    for expectation in _expectations(outcomes):
        lines.append(
            f"  {{ {', '.join(f'{key} = {_toml(value)}' for key, value in expectation.items())} }},"
        )
    return "\n".join([*lines, "]", ""])


def _expectations(outcomes: dict[Version, Outcome]) -> Iterator[Outcome]:
    """A release that was not run is predicted to do as the nearest earlier one that was, or else as the first."""
    stretches = [
        list(versions)
        for _, versions in itertools.groupby(sorted(outcomes), key=outcomes.__getitem__)
    ]
    for index, versions in enumerate(stretches):
        outcome = outcomes[versions[0]]
        yield {"torch": ",".join(map(str, versions)), **outcome}
        bounds = [f">{versions[0]}"] if index else []
        bounds += [f"<{following[0]}" for following in stretches[index + 1 : index + 2]]
        others = ",".join([*bounds, *(f"!={version}" for version in versions[bool(index) :])])
        yield {"torch": others, **outcome, "predicted": True}


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
