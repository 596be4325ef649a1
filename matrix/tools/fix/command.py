"""From a request to a patch and its verdict."""

from dataclasses import replace

from matrix.backends.machine import Machine
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.lab.lab import Lab
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.request import Likeness, Mending, Selection, Targets
from matrix.results.record import version_order
from matrix.targets.case import Case
from matrix.targets.folders import is_bundled
from matrix.tools.answer import Answer
from matrix.tools.compare.command import rules_for
from matrix.tools.explain.choice import one_environment_each
from matrix.tools.fix.fixer import Fixer
from matrix.tools.fix.given import Given
from matrix.tools.fix.patch import Files
from matrix.tools.fix.releases import Releases
from matrix.tools.fix.result import Fix
from matrix.tools.fix.text import fix_json, fix_text
from matrix.tools.planning import cases_for, one_row, planner_for, require_a_target, this_machine
from matrix.tools.sides import Side, side_of
from matrix.tools.wheels import with_fitting_wheels

_EXIT_CODES = {"proved": 0, "nothing": 0, "differs": 1, "fails": 1, "unknown": 3}
_REFUSED = 2


def fix(targets: Targets, selection: Selection, mending: Mending, progress: Progress) -> Answer:
    rules = rules_for(Likeness(tolerance=mending.tolerance, max_calls=mending.max_steps, max_disk=mending.max_disk))
    given = Given(mending.check) if mending.check else None
    selection = replace(selection, device=selection.device or ["cpu"])
    machine = this_machine()
    planner = planner_for(selection, machine, progress, targets.project)
    require_a_target(targets, planner, "fix")
    case = one_row(cases_for(targets, planner), "fix")
    if mending.write and is_bundled(case.target.entry):
        raise BadInput(f"{case.name} comes with torchmatrix, so --write does not change it. Copy its folder.")
    files = Files(case.target)
    releases = _releases(case, targets, selection, machine, progress)
    try:
        with Lab(machine, progress) as lab, machine.cache.scratch_folder() as folder:
            if not releases.named:
                raise CannotRunHere("None of these environments can run here. `plan` says why.")
            fixer = Fixer(lab, releases, files, rules, folder)
            found = fixer.check(given) if given else fixer.mend()
    except (MachineFault, CannotRunHere, OSError) as problem:
        found = Fix("unknown", f"it could not be run. {lab.redactor.text(str(problem))}")
    is_refused = not _hand_over(found, write=mending.write)
    return Answer(fix_text(found), _REFUSED if is_refused else _EXIT_CODES[found.verdict], fix_json(found))


def _releases(case: Case, targets: Targets, selection: Selection, machine: Machine, progress: Progress) -> Releases:
    uses_cpu_wheels = False

    def plan_of(chosen: Selection) -> Plan:
        planner = planner_for(chosen, machine, progress, targets.project)
        return planner.for_this_machine([case], cpu_wheels=uses_cpu_wheels).with_options(targets)

    def make_plan(cpu_wheels: bool) -> Plan:
        nonlocal uses_cpu_wheels
        uses_cpu_wheels = cpu_wheels
        plan = plan_of(selection)
        return plan if selection.names_environments else one_environment_each(plan, machine)

    def sides_of(versions: list[str]) -> list[Side]:
        cuda = [build for build in selection.cuda if build == "cpu"]  # the others are not of every release
        try:
            return (
                _sides(plan_of(replace(selection, torch=versions, cuda=cuda, interpreter=[], image=[], like=None)))
                if versions
                else []
            )
        except BadInput:
            return []

    plan = with_fitting_wheels(make_plan, machine, progress)
    progress.note(*plan.notes, *dict.fromkeys(cell.skip for cell in plan.cells if cell.skip))
    newest_first = sorted(_sides(plan), key=lambda side: version_order(side.environment.torch), reverse=True)
    return Releases(newest_first, sides_of, machine)


def _sides(plan: Plan) -> list[Side]:
    cells = [cell for cell in plan.cells if not cell.skip]
    return [side_of(plan, cell, plan.environments[cell.environment].torch or cell.environment) for cell in cells]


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
        found.notes.append(f"The patch is against {packages}, and applies in site-packages. Nothing was changed.")
    elif found.verdict != "proved":
        found.notes += ["Nothing was written: --write applies only a proved patch."] if write else []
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
