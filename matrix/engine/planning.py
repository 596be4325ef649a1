"""The half of an investigation that runs nothing: it loads the cases, and plans where they run.

`torchmatrix plan` uses it alone, and so does not wait for the lab's imports.
"""

import copy
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Self

from matrix.backends.machine import Machine
from matrix.catalog.profiles import Profile
from matrix.engine.choices import NO_ENGINE, UserChoices
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.plan.planner import Planner
from matrix.request import Selection, Targets
from matrix.settings import profiles_in
from matrix.targets.case import Case, reported_variant
from matrix.targets.load import load_cases


class Planning:
    def __init__(
        self,
        targets: Targets,
        selection: Selection,
        machine: Machine,
        progress: Progress,
        command: str,
    ) -> None:
        self.targets = targets
        self.selection = selection
        self.machine = machine
        self.progress = progress
        self.command = command
        """The tool's name, for messages."""
        self.choices = UserChoices(machine, progress)
        self._profiles = _profiles_for(targets, machine)
        self.planner = Planner(selection, self._profiles, machine, progress)
        self._cases: dict[tuple[str | None, ...], list[Case]] = {}

    # Views of it for other environments. They share everything else.

    def select(self, selection: Selection) -> Self:
        view = copy.copy(self)
        view.selection = selection
        view.planner = Planner(selection, self._profiles, self.machine, self.progress)
        return view

    def with_case(self, case: Case) -> Self:
        """Studies another case, such as the same one with other dependencies."""
        view = copy.copy(self)
        view._cases = {(self.selection.profile, *self.targets.variants): [case]}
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

    # What is run.

    def load_cases(self) -> list[Case]:
        """With none named: the profile's cases, or the project's tests, or the bundled cases."""
        key = (self.selection.profile, *self.targets.variants)
        if key not in self._cases:
            self._cases[key] = load_cases(self._targets_with_profile())
        return self._cases[key]

    def read_the_files_again(self) -> None:
        """The cases are read only once, unless the tool itself has changed one of their files."""
        self._cases.clear()

    def cases_to_run(self) -> list[Case]:
        """Asks first, if an issue's code would run outside a container."""
        cases = self.load_cases()
        if self.planner.lacks_a_container(cases):
            self.choices.require_consent(cases, NO_ENGINE)
        return cases

    def named_cases(self) -> list[Case]:
        """Like `cases_to_run`, for a tool that has no use for the bundled cases as a default."""
        targets = self._targets_with_profile()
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
                f"{self.command} takes one case, and was given {len(cases)}. Name one of them."
            )
        (case,) = cases
        if reported := reported_variant(case.variants):
            return replace(case, variants=(reported,))
        if len(case.variants) > 1:
            names = ", ".join(variant.name for variant in case.variants)
            raise BadInput(f"{self.command} takes one variant. Choose with --variant: {names}.")
        return case

    def _targets_with_profile(self) -> Targets:
        """The command line overrules the profile, option by option."""
        targets, profile = self.targets, self.planner.profile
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

    # Where it is run.

    def plan(
        self,
        cases: Sequence[Case],
        *,
        every_patch: bool = False,
        most_downloads: int | None = None,
        narrow: Callable[[Plan], Plan] | None = None,
    ) -> Plan:
        """The plan that is about to run. The user may first be offered the smaller CPU wheels.

        A search opens only `most_downloads` of its plan's environments. `narrow` leaves cells out
        before the downloads are counted.
        """

        def make_plan(cpu_wheels: bool) -> Plan:
            plan = self._plan(cases, every_patch=every_patch, cpu_wheels=cpu_wheels)
            return narrow(plan) if narrow else plan

        return self.choices.offer_cpu_wheels(make_plan, most_downloads)

    def draft(self, cases: Sequence[Case] | None = None, *, every_patch: bool = False) -> Plan:
        """A plan for which nothing is asked. By default, it is for the only case."""
        cases = cases or [self._one_variant(self.load_cases())]
        return self._plan(cases, every_patch=every_patch, cpu_wheels=bool(self.choices.cpu_wheels))

    def _plan(self, cases: Sequence[Case], *, every_patch: bool, cpu_wheels: bool) -> Plan:
        plan = self.planner.for_this_machine(cases, every_patch=every_patch, cpu_wheels=cpu_wheels)
        return plan.with_options(self.targets)


def _profiles_for(targets: Targets, machine: Machine) -> dict[str, Profile]:
    """A project in another folder brings its own profiles."""
    profiles = machine.settings.profiles
    project = targets.project
    if project and project.is_dir() and not project.samefile("."):
        return profiles | profiles_in(project)
    return profiles
