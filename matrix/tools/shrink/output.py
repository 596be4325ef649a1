"""Writes the shrunk script, alone or as a case folder with what it does on real releases."""

import itertools
import json
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from matrix import outputs
from matrix.engine.ending import Side
from matrix.engine.investigation import Investigation
from matrix.errors import BadInput
from matrix.files import all_or_none, write_atomically
from matrix.judge.signatures import IN_PLACE
from matrix.judge.status import judge
from matrix.observation import Observation
from matrix.request import ShrinkOptions
from matrix.targets.case import Case
from matrix.targets.target import DEFAULT_TIMEOUT
from matrix.tools.shrink.result import Shrunk
from matrix.tools.shrink.script import ShrunkScript, as_it_is
from matrix.tools.shrink.trials import ScriptRunner

_SHORTEST_FRAGMENT = 12
_Outcome = dict[str, object]
"""The keys of an expectation in case.toml that say how a run ends."""


def choose_script_path(options: ShrinkOptions, case: Case) -> Path:
    """Call this before the search, so that no result is lost to a bad path."""
    folder, path = options.case_folder, options.script_file
    if folder:
        is_an_empty_folder = folder.is_dir() and not any(folder.iterdir())
        if folder.exists() and not is_an_empty_folder:
            raise BadInput(f"--case {folder} is there already. Name a new folder, or an empty one.")
        _make_parent(folder, "--case")
    if path is None:
        return folder / "repro.py" if folder else _unused_path(case.name)
    if folder and folder.resolve().is_relative_to(path.resolve()):
        raise BadInput(f"--out {path} is to be a file, so --case {folder} cannot be there.")
    if path.is_dir():
        raise BadInput(
            f"--out {path} is a folder. Name the script's file, such as {path / 'repro.py'}."
        )
    if _is_part_of(path.resolve(), case):
        raise BadInput(f"--out {path} is a file of what is being shrunk. Name another.")
    if not _is_the_original(path, case):
        outputs.require_free_or_ours(path, outputs.SHRUNK_SCRIPT)
    _make_parent(path, "--out")
    return path


def write_script(found: Shrunk, script: ShrunkScript, path: Path) -> None:
    """A script that cannot be written is still shown."""
    try:
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, script.text)
    except OSError as problem:
        found.notes.append(f"It could not be written to {path}: {problem.strerror}.")
    else:
        found.path = str(path)


def write_case(
    investigation: Investigation, sides: list[Side], found: Shrunk, title: str, folder: Path
) -> None:
    """Its expectations come from runs on those sides, and on each release that is cached."""
    script = found.script
    assert script
    if script.needs_files or script.named_paths:
        found.notes.append("No case was written, since a case cannot reach your files.")
        return
    outcomes = _outcomes_by_release(investigation, script, sides)
    manifest = _manifest(title, found.reason, outcomes, sides[0].device.name)
    try:
        folder.mkdir(exist_ok=True)
        with all_or_none() as drafts:
            drafts.write(folder / "repro.py", script.text)
            drafts.write(folder / "case.toml", manifest)
    except OSError as problem:
        found.notes.append(f"The case could not be written to {folder}: {problem.strerror}.")
        return
    if found.outputs:
        found.notes.append(
            "A case expects statuses, so this one passes on both sides. Its output differs."
        )
    observed = ", ".join(map(str, sorted(outcomes)))
    found.notes.append(
        f"Wrote the case {folder}. It was run on {observed}; for other releases it only predicts."
    )


def _is_part_of(path: Path, case: Case) -> bool:
    target = case.target
    if path in (target.saved_as, target.entry.script):
        return True
    is_named = not target.surroundings.named.keys().isdisjoint([path, *path.parents])
    if is_named and path.suffix != ".py" and path.exists():
        return True
    # A script that `shrink` once wrote into a project may be written again.
    is_our_own = outputs.is_ours(path, outputs.SHRUNK_SCRIPT) or _is_the_original(path, case)
    return path in target.tree.files and not is_our_own


def _is_the_original(path: Path, case: Case) -> bool:
    """Where `shrink` finds nothing shorter, it writes the original, with no heading."""
    original = as_it_is(case.target)
    return original is not None and path.is_file() and path.read_bytes() == original.text.encode()


def _make_parent(path: Path, option: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise BadInput(f"{option} {path}: {problem.strerror}.") from problem


def _unused_path(name: str) -> Path:
    stem = re.sub(r"\W+", "_", name)
    path = Path(f"repro_{stem}.py")
    number = 1
    while os.path.lexists(path):
        number += 1
        path = Path(f"repro_{stem}_{number}.py")
    return path


def _outcomes_by_release(
    investigation: Investigation, script: ShrunkScript, sides: list[Side]
) -> dict[Version, _Outcome]:
    cached = filter(investigation.is_cached, investigation.sides_on(investigation.releases))
    chosen = {side.environment.id: side for side in [*cached, *sides]}
    runner = ScriptRunner(investigation.lab, DEFAULT_TIMEOUT / 3)
    outcomes = {}
    for side in chosen.values():
        investigation.step(side, "running the case")
        target = runner.side_for(script, side).target
        arguments = ("--variant", "original", "--device", side.device.name)  # as any case gets
        target = replace(target, entry=replace(target.entry, arguments=arguments))
        seen = investigation.observe(side.with_target(target), fresh=True)
        if judge(seen).ran and not seen.stopped:  # a case is run with no limit of steps
            release = Version(seen.context.torch).base_version
            outcomes[Version(release)] = _outcome(seen)
        investigation.lab.release()
    return outcomes


def _outcome(seen: Observation) -> _Outcome:
    outcome: _Outcome = {"status": judge(seen).status}
    if seen.error and outcome["status"] in ("fail", "wrong"):
        outcome["error"] = seen.error.type
        fragment = _steady_part(seen.error.message)
        if len(fragment) >= _SHORTEST_FRAGMENT:
            outcome["message"] = fragment
    return outcome


def _steady_part(message: str) -> str:
    """The longest run of plain words in the first line, since numbers and paths change."""
    if IN_PLACE in message:
        return IN_PLACE
    first_line = message.strip().partition("\n")[0]
    runs: list[str] = re.findall(r"[A-Za-z_' ]*", first_line)
    return max(runs, key=len).strip()


def _manifest(title: str, cause: str, outcomes: dict[Version, _Outcome], device: str) -> str:
    lines = [
        "format = 1",
        f"title = {_toml(title)}",
        f"cause = {_toml(cause)}",
        f"observed_on = {_toml([device])}",
        "",
        "[variants.original]",
        'role = "reported"',
        "expect = [",
    ]
    for expectation in _expectations(outcomes):
        pairs = ", ".join(f"{key} = {_toml(value)}" for key, value in expectation.items())
        lines.append(f"  {{ {pairs} }},")
    return "\n".join([*lines, "]", ""])


def _expectations(outcomes: dict[Version, _Outcome]) -> Iterator[_Outcome]:
    """A release that was not run is predicted to do as the nearest earlier one, or as the first."""
    groups = itertools.groupby(sorted(outcomes), key=outcomes.__getitem__)
    stretches = [list(versions) for _, versions in groups]
    for index, versions in enumerate(stretches):
        outcome = outcomes[versions[0]]
        yield {"torch": ",".join(map(str, versions)), **outcome}
        bounds = []
        observed = versions
        if index > 0:
            bounds.append(f">{versions[0]}")
            observed = versions[1:]
        if index + 1 < len(stretches):
            bounds.append(f"<{stretches[index + 1][0]}")
        bounds += [f"!={version}" for version in observed]
        yield {"torch": ",".join(bounds), **outcome, "predicted": True}


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
