"""Installs a package once a run has shown that the target needs it.

That is a well-known package which nothing declares, or a requirement that was left out because it
could not be installed. In the second case, the new try tells why.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from matrix.catalog.packages import packages_of, well_known_package
from matrix.errors import CannotRunHere
from matrix.judge.faults import lacks_a_display_library, modules_not_found
from matrix.judge.signatures import has_in_place_error
from matrix.observation import Observation
from matrix.plan.environment import Environment
from matrix.plan.packages import with_needed
from matrix.results.redaction import Redactor
from matrix.targets.requirements import name_of
from matrix.targets.target import Target
from matrix.targets.undeclared import own_modules

_NO_SUCH_DISTRIBUTION = ("PackageNotFoundError", "DistributionNotFound")


class MissingPackages:
    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._needed: dict[tuple[Path, Environment], list[str]] = defaultdict(list)
        """For each script in each environment, the packages that its runs have added."""
        self._uninstallable: dict[tuple[str, Environment], str] = {}
        """For a package in an environment, the reason."""

    def completed(self, target: Target, environment: Environment) -> Environment:
        """The environment, with all that the target has so far been seen to need in it."""
        return with_needed(environment, self._needed[target.entry.script, environment.unnamed])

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
        needed = self._needed[target.entry.script, environment.unnamed]
        count = len(needed)
        for row in list(seen.rows.values()) or [seen]:
            for package in _wanted_by(row, target):
                key = (package, environment.unnamed)
                if package not in needed and key not in self._uninstallable:
                    try:
                        install(with_needed(environment, [*needed, package]))
                        needed.append(package)
                    except CannotRunHere as why:
                        self._uninstallable[key] = self._redactor.text(str(why))
                if key in self._uninstallable:
                    row.obstacle = f"It may need {package}. {self._uninstallable[key]}"
        return len(needed) > count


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
