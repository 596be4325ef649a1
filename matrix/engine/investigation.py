"""One target under study: its cases, its environments, the lab, and the runs made so far.

It has all that `Planning` has, and every command that runs something does so through it:

    with Investigation(Targets(names=("bug.py",)), Selection(torch=["1.10"])) as investigation:
        (side,) = investigation.sides()
        ending = investigation.run(side, fresh=True)
"""

import copy
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Self, TypeVar

from matrix.backends.machine import Machine
from matrix.catalog.changes import Change
from matrix.catalog.releases import known_releases
from matrix.engine.automatic import AutomaticConditions
from matrix.engine.conditions import ConditionsUsed
from matrix.engine.ending import Ending, Side, ending_of, recorded_endings
from matrix.engine.limits import StartAgain
from matrix.engine.planning import Planning
from matrix.errors import BadInput
from matrix.judge.signatures import IN_PLACE
from matrix.lab.lab import EarlierRuns, Lab
from matrix.lab.progress import Progress
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.observation import Observation
from matrix.plan.cells import Plan, PlannedCell
from matrix.request import DEFAULT_JOBS, Selection, Targets
from matrix.results.record import Cell, version_order
from matrix.settings import load_settings
from matrix.targets.case import Case

_SLOWEST_REPEAT = 15
_Result = TypeVar("_Result")


class Investigation(Planning):
    def __init__(
        self,
        targets: Targets,
        selection: Selection,
        progress: Progress | None = None,
        *,
        command: str = "This tool",
        lab: Lab | None = None,
    ) -> None:
        """A given `lab` stays warm after the end, and its own progress is used."""
        self.lab = lab or Lab(Machine(load_settings()), progress)
        super().__init__(targets, selection, self.lab.machine, self.lab.progress, command)
        self.keep_to: Sequence[str] = ()
        """If set, the only releases that a tool may add on its own, oldest first."""
        self.started = time.monotonic()
        self._owns_the_lab = lab is None
        self._runs = EarlierRuns()
        self._automatic = AutomaticConditions(self.lab, targets)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.lab.earlier_runs = None
        self.lab.is_strict = True
        self.lab.make_run = self.lab.run_as_asked
        if self._owns_the_lab:
            self.lab.release()

    def run_tool(self, tool: Callable[[Self], _Result]) -> _Result:
        """Starts the tool again whenever the code turns out to need limits, or CUDA on the CPU."""
        self.lab.make_run = self._automatic.make_run
        while True:
            try:
                return tool(self)
            except StartAgain as again:
                self.progress.note(str(again))
                self.targets = replace(self.targets, **again.options)
                self._automatic.start_again()

    def lower_the_steps(self, steps: int, why: str) -> None:
        """Starts the tool again with that limit, unless the user has chosen the present one."""
        self._automatic.lower_the_steps(steps, why)

    def decide_on_limits_after(self, seconds: float, steps: int) -> None:
        """For a tool that makes many runs. The limit is `steps`, if they fit into that time."""
        self._automatic.decide_sooner(seconds, steps)

    def keep_the_conditions(self) -> None:
        """Call this before running scripts that the tool has made up."""
        self._automatic.is_settled = True

    def conditions_used(self, *, with_branches: bool = True) -> ConditionsUsed:
        """What the runs so far rest on. Finding the branches that they missed takes another run."""
        originals = [case.target for case in self.load_cases()]
        return self._automatic.used(originals, with_branches=with_branches)

    def allow_new_files(self) -> None:
        """Lets runs make files outside their copy, as they would when their user starts them."""
        self.lab.is_strict = False

    def for_next_tool(self, test: str | None = None) -> Self:
        """Lets the next tool reuse the runs of the tools before it. `test` narrows a suite."""
        self.lab.release()
        self._runs.offer_again()
        self.lab.earlier_runs = self._runs
        view = copy.copy(self)
        if test:
            view.targets = replace(self.targets, variants=[test])
        return view

    def plan_or_pick(self, cases: Sequence[Case]) -> Plan:
        """Like `plan`, but if no environment was named, it picks the most promising one."""

        def pick(plan: Plan) -> Plan:
            if self.selection.names_environments or plan.like:
                return plan
            return _one_environment_each(plan, self.machine)

        return self.plan(cases, narrow=pick)

    def sides(self) -> list[Side]:
        """The only case in each selected environment that can run here, newest first."""
        plan = self.with_defaults().plan_or_pick([self.only_case()])
        skips = dict.fromkeys(cell.skip for cell in plan.cells if cell.skip)
        self.progress.note(*plan.notes, *skips)
        return sorted(
            sides_of(plan), key=lambda side: version_order(side.environment.torch), reverse=True
        )

    def sides_on(self, specs: Sequence[str], pins: Sequence[str] = ()) -> list[Side]:
        """The only case on other releases. Those that cannot run here are left out."""
        if not specs:
            return []
        case = self.only_case()
        try:
            return sides_of(self.on_releases(specs, pins).draft([case]))
        except BadInput:
            return []

    def sides_before(self, change: Change) -> list[Side]:
        """The only case on the last release that lacks the change, if that can run here."""
        earlier = [release for release in self.releases if not change.is_in(release)]
        return self.sides_on(earlier[-1:])

    @property
    def releases(self) -> Sequence[str]:
        """The releases that a tool may add on its own, oldest first."""
        return self.keep_to or [str(release.version) for release in known_releases()]

    def is_cached(self, side: Side) -> bool:
        return self.machine.is_cached(side.environment)

    def observe(self, side: Side, *, fresh: bool = False) -> Observation:
        """Runs it once. A fork is quick, but a status that is shown needs a `fresh` process.

        A case folder is forked even then, as it is in `run`, since it is written for that.
        """
        fresh = fresh and not side.target.entry.status_from_a_fork
        return side.observe(self.lab, fresh=fresh)

    def run(self, side: Side, *, fresh: bool = False) -> Ending[Observation]:
        """Like `observe`, and judges the run."""
        return ending_of(side, self.observe(side, fresh=fresh))

    def run_plan(self, plan: Plan) -> list[Ending[Cell]]:
        """Runs a plan of the only case as `run` does, with a second try for each surprise.

        A slow one gets none, since the tools that follow run it again.
        """
        recorder = CellRecorder(plan, self.lab)
        run_cells(self.lab, recorder, Schedule(DEFAULT_JOBS, slowest_repeat=_SLOWEST_REPEAT))
        return recorded_endings(recorder)

    def step(self, side: Side, activity: str) -> None:
        """Tells the user what is now being done on that side."""
        self.progress.step(side.environment.id, activity)


def sides_of(plan: Plan) -> list[Side]:
    """One for each cell that can run here."""
    sides = []
    for cell in plan.cells:
        if not cell.skip:
            name = plan.environments[cell.environment].torch or cell.environment
            sides.append(Side.of(plan, cell, name))
    return sides


def _one_environment_each(plan: Plan, machine: Machine) -> Plan:
    """Gives each variant a release on which it is known to fail, or a cached one, or the newest."""
    cached = {key for key, each in plan.environments.items() if machine.is_cached(each)}

    def merit(cell: PlannedCell) -> tuple[object, ...]:
        torch = plan.environments[cell.environment].torch or "0"
        expectations = plan.cases[cell.case].variant(cell.variant).expectations
        is_known_to_fail = any(
            each.covers(torch, cell.device) and IN_PLACE in " ".join(each.message)
            for each in expectations
        )
        return (not cell.skip, is_known_to_fail, cell.environment in cached, version_order(torch))

    best = {(cell.case, cell.variant): cell.environment for cell in sorted(plan.cells, key=merit)}
    cells = tuple(cell for cell in plan.cells if best[cell.case, cell.variant] == cell.environment)
    environments = {key: each for key, each in plan.environments.items() if key in best.values()}
    note = f"Using {', '.join(environments)}. Choose another release with --torch."
    return replace(plan, environments=environments, cells=cells, notes=(*plan.notes, note))
