"""One target under study: its cases, its environments, the lab, and the runs made so far.

Every command that plans or runs something does it through an `Investigation`:

    with Investigation(Targets(names=("bug.py",)), Selection(torch=["1.10"])) as investigation:
        (side,) = investigation.sides()
        ending = investigation.run(side, fresh=True)
"""

import copy
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from matrix.backends.machine import Machine
from matrix.catalog.changes import Change
from matrix.catalog.profiles import Profile
from matrix.catalog.releases import known_releases
from matrix.engine.choices import NO_ENGINE, UserChoices
from matrix.engine.ending import Ending, Side, ending_of, recorded_endings
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.judge.signatures import IN_PLACE
from matrix.lab.lab import EarlierRuns, Lab
from matrix.lab.progress import Progress
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.observation import Observation
from matrix.plan.cells import Plan, PlannedCell
from matrix.plan.planner import Planner
from matrix.request import DEFAULT_JOBS, Selection, Targets
from matrix.results.record import Cell, version_order
from matrix.settings import load_settings, profiles_in
from matrix.targets.case import Case, reported_variant
from matrix.targets.load import load_cases


class Investigation:
    def __init__(
        self,
        targets: Targets,
        selection: Selection,
        progress: Progress | None = None,
        *,
        command: str = "This tool",
        lab: Lab | None = None,
    ) -> None:
        """`command` is the tool's name in messages. A given `lab` stays warm after the end."""
        self.targets = targets
        self.selection = selection
        self.command = command
        self.lab = lab or Lab(Machine(load_settings()), progress)
        self.machine = self.lab.machine
        self.progress = self.lab.progress
        self.choices = UserChoices(self.machine, self.progress)
        self.keep_to: Sequence[str] = ()
        """If set, the only releases that a tool may add on its own, oldest first."""
        self._owns_the_lab = lab is None
        self._runs = EarlierRuns()
        self._cases_by_variants: dict[tuple[str, ...], list[Case]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.lab.earlier_runs = None
        if self._owns_the_lab:
            self.lab.release()

    # The same investigation in other environments. These views share everything else.

    def select(self, selection: Selection) -> Self:
        view = copy.copy(self)
        view.selection = selection
        return view

    def with_defaults(self, torch: str | None = None) -> Self:
        """Takes the CPU if no device was named, and `torch` if no environment was."""
        selection = replace(self.selection, device=self.selection.device or ["cpu"])
        if torch and not selection.names_environments:
            selection = replace(selection, torch=[torch])
        return self.select(selection)

    def on_releases(self, specs: Sequence[str], pins: Sequence[str] = ()) -> Self:
        """Other releases, with the user's other options and with the requirements in `pins`."""
        selection = replace(
            self.selection,
            torch=list(specs),
            cuda=[build for build in self.selection.cuda if build == "cpu"],  # every release has it
            requirements=[*self.selection.requirements, *pins],
            interpreter=[],
            image=[],
            like=None,
        )
        return self.select(selection).with_defaults()

    def for_next_tool(self, test: str | None = None) -> Self:
        """Lets the next tool reuse the runs of the tools before it. `test` narrows a suite."""
        self.lab.release()
        self._runs.offer_again()
        self.lab.earlier_runs = self._runs
        view = copy.copy(self)
        if test:
            view.targets = replace(self.targets, variants=[test])
        return view

    # What is run.

    def load_cases(self) -> list[Case]:
        """With none named: the profile's cases, or the project's tests, or the bundled cases."""
        key = tuple(self.targets.variants)
        if key not in self._cases_by_variants:
            targets = _with_profile(self.targets, self.planner.profile)
            self._cases_by_variants[key] = load_cases(targets)
        return self._cases_by_variants[key]

    def cases_to_run(self) -> list[Case]:
        """Asks first, if an issue's code would run outside a container."""
        cases = self.load_cases()
        if self.planner.lacks_a_container(cases):
            self.choices.require_consent(cases, NO_ENGINE)
        return cases

    def named_cases(self) -> list[Case]:
        """Like `cases_to_run`, for a tool that has no use for the bundled cases as a default."""
        targets = _with_profile(self.targets, self.planner.profile)
        if not (targets.names or targets.project or targets.command):
            raise BadInput(
                f"{self.command} needs something to run: a case, a path, --project or --command."
            )
        return self.cases_to_run()

    def only_case(self) -> Case:
        """Like `named_cases`, for a tool that studies one variant of one case."""
        return self._one_variant(self.named_cases())

    def _one_variant(self, cases: list[Case]) -> Case:
        if len(cases) != 1:
            raise BadInput(
                f"{self.command} takes one case, and that folder holds {len(cases)}. "
                "Name one of them."
            )
        (case,) = cases
        if reported := reported_variant(case.variants):
            return replace(case, variants=(reported,))
        if len(case.variants) > 1:
            names = ", ".join(variant.name for variant in case.variants)
            raise BadInput(f"{self.command} takes one variant. Choose with --variant: {names}.")
        return case

    # Where it is run.

    @property
    def planner(self) -> Planner:
        return Planner(self.selection, self._profiles, self.machine, self.progress)

    def plan(
        self,
        cases: Sequence[Case],
        *,
        pick_a_release: bool = False,
        every_patch: bool = False,
        most_downloads: int | None = None,
    ) -> Plan:
        """The plan that is about to run. The user may first be offered the smaller CPU wheels.

        With `pick_a_release`, a selection that names no environment gets the most promising one.
        A search opens only `most_downloads` of its plan's environments.
        """

        def make_plan(cpu_wheels: bool) -> Plan:
            plan = self._plan(cases, every_patch=every_patch, cpu_wheels=cpu_wheels)
            if pick_a_release and not self.selection.names_environments and not plan.like:
                return _one_environment_each(plan, self.machine)
            return plan

        return self.choices.offer_cpu_wheels(make_plan, most_downloads)

    def draft(self, cases: Sequence[Case] | None = None, *, every_patch: bool = False) -> Plan:
        """A plan for which nothing is asked. By default, it is for the only case."""
        cases = cases or [self._one_variant(self.load_cases())]
        return self._plan(cases, every_patch=every_patch, cpu_wheels=bool(self.choices.cpu_wheels))

    def sides(self) -> list[Side]:
        """The only case in each selected environment that can run here, newest first."""
        plan = self.with_defaults().plan([self.only_case()], pick_a_release=True)
        skips = dict.fromkeys(cell.skip for cell in plan.cells if cell.skip)
        self.progress.note(*plan.notes, *skips)
        return sorted(
            sides_of(plan), key=lambda side: version_order(side.environment.torch), reverse=True
        )

    def sides_on(self, specs: Sequence[str], pins: Sequence[str] = ()) -> list[Side]:
        """The only case on other releases. Those that cannot run here are left out."""
        if not specs:
            return []
        try:
            return sides_of(self.on_releases(specs, pins).draft())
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
        return self.machine.download_size(side.environment) == 0

    def _plan(self, cases: Sequence[Case], *, every_patch: bool, cpu_wheels: bool) -> Plan:
        plan = self.planner.for_this_machine(cases, every_patch=every_patch, cpu_wheels=cpu_wheels)
        return plan.with_options(self.targets)

    @cached_property
    def _profiles(self) -> dict[str, Profile]:
        profiles = self.machine.settings.profiles
        project = self.targets.project
        if project and project.is_dir() and not project.samefile("."):
            return profiles | profiles_in(project)
        return profiles

    # Running it.

    def observe(self, side: Side, *, fresh: bool = False) -> Observation:
        """Runs it once. A fork is quick, but a status that is shown needs a `fresh` process."""
        fresh = fresh and not side.target.entry.status_from_a_fork
        return self.lab.observe(side.target, side.environment, side.device, fresh=fresh)

    def run(self, side: Side, *, fresh: bool = False) -> Ending[Observation]:
        """Like `observe`, and judges the run."""
        return ending_of(side, self.observe(side, fresh=fresh))

    def run_plan(self, plan: Plan) -> list[Ending[Cell]]:
        """Runs a plan of the only case as `run` does, with a second try for each surprise."""
        recorder = CellRecorder(plan, self.lab)
        run_cells(self.lab, recorder, Schedule(DEFAULT_JOBS))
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


def _with_profile(targets: Targets, profile: Profile) -> Targets:
    """The command line overrules the profile, option by option."""
    if not targets.names and not targets.command:
        targets = replace(targets, names=profile.cases, command=profile.command)
    project = targets.project or profile.project
    return replace(
        targets,
        project=user_path(str(project)) if project else None,
        extras=targets.extras or list(profile.extra),
        isolate=targets.isolate or profile.isolate,
        bundled=profile.bundled,
    )


def _one_environment_each(plan: Plan, machine: Machine) -> Plan:
    """Gives each variant a release on which it is known to fail, or a cached one, or the newest."""
    cached = {key for key, each in plan.environments.items() if machine.download_size(each) == 0}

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
