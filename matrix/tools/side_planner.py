"""Plans one row on the releases that a tool is given, and on others that it turns out to need."""

from collections.abc import Sequence
from dataclasses import replace

from matrix.engine.ending import Side, side_of
from matrix.errors import BadInput
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.request import Selection, Targets
from matrix.results.record import version_order
from matrix.tools.explain.choice import one_environment_each
from matrix.tools.planning import cases_for, one_row, planner_for, require_a_target, this_machine
from matrix.tools.wheels import with_fitting_wheels


class SidePlanner:
    def __init__(
        self, tool: str, targets: Targets, selection: Selection, progress: Progress
    ) -> None:
        """It takes the CPU, unless the selection names a device."""
        self.selection = replace(selection, device=selection.device or ["cpu"])
        self.machine = this_machine()
        planner = planner_for(self.selection, self.machine, progress, targets.project)
        require_a_target(targets, planner, tool)
        self.case = one_row(cases_for(targets, planner), tool)
        self._targets = targets
        self._progress = progress
        self._uses_cpu_wheels = bool(self.machine.settings.cpu_wheels)

    def plan(self) -> Plan:
        """Of the selection. It may ask which wheels to take, and later plans take the same."""

        def make_plan(cpu_wheels: bool) -> Plan:
            self._uses_cpu_wheels = cpu_wheels
            plan = self.plan_of(self.selection)
            return (
                plan
                if self.selection.names_environments or plan.like
                else one_environment_each(plan, self.machine)
            )

        return with_fitting_wheels(make_plan, self.machine, self._progress)

    def plan_of(self, selection: Selection, *, every_patch: bool = False) -> Plan:
        planner = planner_for(selection, self.machine, self._progress, self._targets.project)
        plan = planner.for_this_machine(
            [self.case], every_patch=every_patch, cpu_wheels=self._uses_cpu_wheels
        )
        return plan.with_options(self._targets)

    def named(self) -> list[Side]:
        """Those of the selection that can run here, newest first."""
        plan = self.plan()
        self._progress.note(
            *plan.notes, *dict.fromkeys(cell.skip for cell in plan.cells if cell.skip)
        )
        return sorted(
            _sides(plan), key=lambda side: version_order(side.environment.torch), reverse=True
        )

    def of_releases(self, specs: list[str], pins: Sequence[str] = ()) -> list[Side]:
        """With the user's other options. Those that cannot run here are left out."""
        try:
            return _sides(self._plan_of_releases(specs, pins)) if specs else []
        except BadInput:
            return []

    def required(self, specs: list[str]) -> list[Side]:
        """The same, where the user has asked for them all."""
        plan = self._plan_of_releases(specs)
        if skipped := next((cell for cell in plan.cells if cell.skip), None):
            raise BadInput(f"{skipped.environment} cannot run here: {skipped.skip}.")
        return _sides(plan)

    def is_cached(self, side: Side) -> bool:
        return self.machine.download_size(side.environment) == 0

    def on_releases(self, specs: list[str]) -> Selection:
        cuda = [
            build for build in self.selection.cuda if build == "cpu"
        ]  # the others are not of every release
        return replace(self.selection, torch=specs, cuda=cuda, interpreter=[], image=[], like=None)

    def _plan_of_releases(self, specs: list[str], pins: Sequence[str] = ()) -> Plan:
        selection = self.on_releases(specs)
        return self.plan_of(replace(selection, requirements=[*selection.requirements, *pins]))


def _sides(plan: Plan) -> list[Side]:
    cells = [cell for cell in plan.cells if not cell.skip]
    return [
        side_of(plan, cell, plan.environments[cell.environment].torch or cell.environment)
        for cell in cells
    ]
