"""From a request to a patch and its verdict."""

from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.lab.lab import Lab, OpenLab
from matrix.lab.progress import Progress
from matrix.request import CompareOptions, FixOptions, Selection, Targets
from matrix.targets.folders import is_bundled
from matrix.targets.patch import Files
from matrix.tools.answer import Answer
from matrix.tools.compare.command import rules_for
from matrix.tools.fix.fixer import Fixer
from matrix.tools.fix.given import Given
from matrix.tools.fix.releases import Releases
from matrix.tools.fix.result import Fix
from matrix.tools.fix.text import fix_json, fix_text
from matrix.tools.side_planner import SidePlanner

_EXIT_CODES = {"proved": 0, "nothing": 0, "differs": 1, "fails": 1, "unknown": 3}
_REFUSED = 2


def fix(
    targets: Targets,
    selection: Selection,
    options: FixOptions,
    progress: Progress,
    open_lab: OpenLab = Lab,
) -> Answer:
    rules = rules_for(
        CompareOptions(
            tolerance=options.tolerance, max_calls=options.max_steps, max_disk=options.max_disk
        )
    )
    given = Given(options.check) if options.check else None
    planner = SidePlanner("fix", targets, selection, progress)
    case = planner.case
    if options.write and is_bundled(case.target.entry):
        raise BadInput(
            f"{case.name} comes with torchmatrix, so --write does not change it. Copy its folder."
        )
    files = Files(case.target)
    releases = Releases(planner, options.keep_to)
    try:
        with (
            open_lab(planner.machine, progress) as lab,
            planner.machine.cache.scratch_folder() as folder,
        ):
            if not releases.named:
                raise CannotRunHere("None of these environments can run here. `plan` says why.")
            fixer = Fixer(lab, releases, files, rules, folder)
            found = fixer.check(given) if given else fixer.mend()
    except (MachineFault, CannotRunHere, OSError) as problem:
        found = Fix("unknown", f"it could not be run. {lab.redactor.text(str(problem))}")
    is_refused = not _hand_over(found, write=options.write)
    return Answer(
        fix_text(found), _REFUSED if is_refused else _EXIT_CODES[found.verdict], fix_json(found)
    )


def _hand_over(found: Fix, *, write: bool) -> bool:
    """Writes the patch or says how to apply it. False if it should have written it, and could not."""
    patch = found.patch
    if patch is None:
        return True
    if not patch.diff():
        found.notes.append("The patch changes nothing.")
        return True
    if patch.packages:
        packages = ", ".join(patch.packages)
        found.notes.append(
            f"The patch is against {packages}, and applies in site-packages. Nothing was changed."
        )
    elif found.verdict != "proved":
        found.notes += (
            ["Nothing was written: --write applies only a proved patch."] if write else []
        )
    elif not write:
        found.notes.append("Add --write to apply it.")
    else:
        try:
            found.written = patch.write()
        except BadInput as problem:
            found.notes.append(f"Nothing was written. {problem}")
            return False
        found.notes.append(f"Wrote {', '.join(found.written)}.")
    return True
