"""From a request to a script that has been checked."""

from pathlib import Path

from packaging.version import Version

from matrix.catalog.releases import known_releases
from matrix.engine.ending import Side
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.files import all_or_none, write_atomically
from matrix.lab.lab import Lab, OpenLab
from matrix.lab.progress import Progress
from matrix.request import Selection, ShrinkOptions, Targets
from matrix.targets.target import DEFAULT_TIMEOUT
from matrix.tools.answer import Answer
from matrix.tools.shrink.case_folder import Outcome, manifest, observe_as_a_case
from matrix.tools.shrink.destination import script_path
from matrix.tools.shrink.result import Shrunk
from matrix.tools.shrink.script import ShrunkScript
from matrix.tools.shrink.shrinker import CannotShrink, Shrinker
from matrix.tools.shrink.text import shrunk_json, shrunk_text
from matrix.tools.shrink.trials import TrialRunner
from matrix.tools.side_planner import SidePlanner

_EXIT_CODES = {"shrunk": 0, "minimal": 0, "passes": 1, "unknown": 3}


def shrink(
    targets: Targets,
    selection: Selection,
    shrinking: ShrinkOptions,
    progress: Progress,
    open_lab: OpenLab = Lab,
) -> Answer:
    planner = SidePlanner("shrink", targets, selection, progress)
    path = script_path(shrinking, planner.case)
    named = planner.named()
    good = planner.required(shrinking.good) if shrinking.good else []
    if both := {side.environment.id for side in named} & {side.environment.id for side in good}:
        raise BadInput(
            f"{min(both)} is both the failing release and a --good one. Choose the first with --torch."
        )
    lab = open_lab(planner.machine, progress)
    try:
        with lab, planner.machine.cache.scratch_folder() as folder:
            if not named:
                raise CannotRunHere("None of these environments can run here. `plan` says why.")
            found = Shrinker(lab, shrinking.budget, folder).shrink(named, good)
            if found.script:
                _write_script(found, found.script, path)
            if found.script and shrinking.case_folder:
                _write_case(lab, planner, [*named, *good], found, shrinking.case_folder)
    except CannotShrink as problem:
        found = Shrunk("unknown", str(problem))
    except (MachineFault, CannotRunHere) as problem:
        found = Shrunk("unknown", f"it could not be run. {lab.redactor.text(str(problem))}")
    exit_code = 3 if found.script and found.path is None else _EXIT_CODES[found.outcome]
    return Answer(shrunk_text(found), exit_code, shrunk_json(found))


def _write_script(found: Shrunk, script: ShrunkScript, path: Path) -> None:
    """One that cannot be written is still shown."""
    try:
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, script.text)
    except OSError as problem:
        found.notes.append(f"It could not be written to {path}: {problem.strerror}.")
    else:
        found.path = str(path)


def _write_case(
    lab: Lab, planner: SidePlanner, sides: list[Side], found: Shrunk, folder: Path
) -> None:
    """It is also run on every release that needs no download."""
    script = found.script
    assert script
    if script.needs_files or script.named_paths:
        found.notes.append("No case was written, since a case cannot reach your files.")
        return
    others = planner.of_releases([str(release.version) for release in known_releases()])
    chosen = {side.environment.id: side for side in [*filter(planner.is_cached, others), *sides]}
    runner = TrialRunner(lab, DEFAULT_TIMEOUT / 3)
    outcomes: dict[Version, Outcome] = {}
    for side in chosen.values():
        outcomes |= observe_as_a_case(runner, script, side)
        lab.release()
    title = f"{planner.case.story.title or planner.case.name}, shrunk"
    try:
        folder.mkdir(exist_ok=True)
        with all_or_none() as drafts:
            drafts.write(folder / "repro.py", script.text)
            drafts.write(
                folder / "case.toml", manifest(title, found, outcomes, sides[0].device.name)
            )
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
