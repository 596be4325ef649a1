"""The plans behind the questions, and what each would download."""

from functools import cached_property

from packaging.version import Version

from matrix.catalog.releases import LATEST
from matrix.issues.environment.reported import Reported
from matrix.plan.cells import Plan
from matrix.tools.bisect.search import PROBES_FOR_ONE_CHANGE
from matrix.tools.side_planner import SidePlanner
from matrix.tools.wheels import download_size


class Plans:
    def __init__(self, planner: SidePlanner, report: Reported) -> None:
        self._planner = planner
        self.first = planner.plan()
        """Where it is to be reproduced."""
        releases = sorted(
            {each.torch for each in self.first.environments.values() if each.torch}, key=Version
        )
        self.named = releases if len(releases) > 1 else []
        if report.known_bad and report.known_bad in self.named:
            self.first = self.of([report.known_bad])

    @cached_property
    def newest(self) -> Plan:
        return self.of(self.named[-1:] or [LATEST])

    def of(self, specs: list[str], *, every_patch: bool = False) -> Plan:
        return self._planner.plan_of(self._planner.on_releases(specs), every_patch=every_patch)

    def searches(self, stretches: list[list[str]]) -> list[list[str]]:
        """Those that hold more than one release."""
        return [
            specs
            for specs in stretches
            if specs and len(self.of(specs, every_patch=True).environments) > 1
        ]

    def download(self, *plans: Plan) -> int | None:
        """In bytes. None where torch is cached, and other packages are not."""
        machine = self._planner.machine
        total = sum(download_size(plan, machine, PROBES_FOR_ONE_CHANGE) for plan in plans)
        sizes = [
            machine.download_size(environment)
            for plan in plans
            for environment in plan.needed_environments()
        ]
        return None if not total and None in sizes else total

    def download_to_search(self, stretches: list[list[str]]) -> int | None:
        return self.download(
            *(self.of(specs, every_patch=True) for specs in self.searches(stretches))
        )
