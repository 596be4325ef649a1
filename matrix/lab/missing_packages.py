"""Installs a package once a run has shown that the target needs it.

That is a well-known package which nothing declares, or a requirement that was left out because it
could not be installed. In the second case, the new try tells why.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

from matrix.catalog.packages import packages_of, well_known_package
from matrix.errors import CannotRunHere
from matrix.judge.faults import lacks_a_display_library, modules_not_found
from matrix.judge.signatures import has_in_place_error
from matrix.observation import Observation
from matrix.plan.environment import Environment
from matrix.plan.packages import with_needed
from matrix.targets.requirements import name_of
from matrix.targets.target import Target
from matrix.targets.undeclared import own_modules

_NO_SUCH_DISTRIBUTION = ("PackageNotFoundError", "DistributionNotFound")


@dataclass
class _Needs:
    """What one target has been seen to need in one environment."""

    installed: list[str] = field(default_factory=list)
    uninstallable: dict[str, str] = field(default_factory=dict)
    """The reason for each."""


class MissingPackages:
    def __init__(self) -> None:
        self._needs: dict[Hashable, _Needs] = defaultdict(_Needs)

    def completed(self, target: Target, environment: Environment) -> Environment:
        """The environment, with all that the target has so far been seen to need in it."""
        return with_needed(environment, self._needs_of(target, environment).installed)

    def install_for(
        self,
        seen: Observation,
        target: Target,
        environment: Environment,
        install: Callable[[Environment], object],
    ) -> bool:
        """Tells whether the run is to be repeated.

        If it is not, each row that needs what cannot be installed has been given that obstacle.
        """
        if environment.given:
            return False
        needs = self._needs_of(target, environment)
        count = len(needs.installed)
        for row in list(seen.rows.values()) or [seen]:
            for package in _wanted_by(row, target):
                if package not in needs.installed and package not in needs.uninstallable:
                    try:
                        install(with_needed(environment, [*needs.installed, package]))
                        needs.installed.append(package)
                    except CannotRunHere as why:
                        needs.uninstallable[package] = str(why)
                if package in needs.uninstallable:
                    row.obstacle = f"It needs {package}. {needs.uninstallable[package]}"
        return len(needs.installed) > count

    def _needs_of(self, target: Target, environment: Environment) -> _Needs:
        # An environment's id and options are only its names, and differ from tool to tool.
        return self._needs[target.entry.script, replace(environment, id="", options=())]


def _wanted_by(seen: Observation, target: Target) -> list[str]:
    """The packages whose lack may be why that run failed."""
    if seen.succeeded or seen.lack or has_in_place_error(seen):
        return []
    if lacks_a_display_library(seen) and "cv2" in (seen.error.traceback if seen.error else ""):
        return [packages_of("cv2")[0]]
    modules = modules_not_found(seen)
    not_its_own = set(modules) - own_modules(target) if modules else set()
    if well_known := sorted(filter(None, map(well_known_package, not_its_own))):
        return well_known

    left_out = seen.context.left_out
    # A module's name need not tell its package, and code may react to a failed import in any way.
    names = [*modules, *seen.failed_imports, *(each.name for each in seen.missing)]
    fitting = [package for package in left_out if any(_may_give(package, name) for name in names)]
    may_be_any = modules or (seen.error and seen.error.type in _NO_SUCH_DISTRIBUTION)
    if may_be_any and not fitting:
        return list(left_out)
    return fitting


def _may_give(package: str, module: str) -> bool:
    """As `python-box` gives `box`, `pyzmq` gives `zmq`, and `mmcv-full` gives `mmcv`."""
    for name in map(name_of, packages_of(module)):
        if re.fullmatch(rf"(py|.*-)?{re.escape(name)}(-.*|\d*|py)", package):
            return True
    return name_of(module) == package
