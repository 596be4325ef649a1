"""Shrinks the target, and writes the script that results."""

from matrix.engine.ending import Side
from matrix.engine.investigation import Investigation, sides_of
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.request import ShrinkOptions
from matrix.tools.shrink.output import choose_script_path, write_case, write_script
from matrix.tools.shrink.result import Shrunk
from matrix.tools.shrink.shrinker import CannotShrink, Shrinker


def shrink(investigation: Investigation, options: ShrinkOptions) -> Shrunk:
    case = investigation.only_case()
    path = choose_script_path(options, case)
    named = investigation.sides()
    good = _good_sides(investigation, options.good)
    if both := {side.environment.id for side in named} & {side.environment.id for side in good}:
        raise BadInput(
            f"{min(both)} is both the failing release and a --good one. "
            "Choose the first with --torch."
        )
    try:
        if not named:
            raise CannotRunHere("None of these environments can run here. `plan` says why.")
        with investigation.machine.cache.scratch_folder() as folder:
            found = Shrinker(investigation, options.budget, folder).shrink(named, good)
        if found.script:
            write_script(found, found.script, path)
        if found.script and options.case_folder:
            title = f"{case.story.title or case.name}, shrunk"
            write_case(investigation, [*named, *good], found, title, options.case_folder)
    except CannotShrink as problem:
        found = Shrunk("unknown", str(problem))
    except (MachineFault, CannotRunHere) as problem:
        why = investigation.lab.redactor.text(str(problem))
        found = Shrunk("unknown", f"it could not be run. {why}")
    found.conditions = investigation.conditions_used()
    return found


def _good_sides(investigation: Investigation, specs: list[str]) -> list[Side]:
    """The user has asked for each of these, so none may be left out."""
    if not specs:
        return []
    plan = investigation.on_releases(specs).draft()
    for cell in plan.cells:
        if cell.skip:
            raise BadInput(f"{cell.environment} cannot run here: {cell.skip}.")
    return sides_of(plan)
