"""Installs a package once a run has shown that the target needs it.

That is a well-known package which nothing declares, or a requirement that was left out because it
could not be installed. In the second case, the new try tells why.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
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
from matrix.targets.undeclared import importable_modules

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
    ) -> None:
        """Adds to what `completed` gives. A row that needs what cannot be had gets an obstacle."""
        if environment.given:
            return
        needed = self._needed[target.entry.script, environment.unnamed]
        rows = list(seen.rows.values()) or [seen]
        # A test file that dies of a failed import says nothing about the other files.
        fatal = {module for row in rows for module in modules_not_found(row)}
        for row in rows:
            reasons = {}
            for package in _wanted_by(row, target, set(row.failed_imports) - fatal):
                key = (package, environment.unnamed)
                if package not in needed and key not in self._uninstallable:
                    try:
                        install(with_needed(environment, [*needed, package]))
                        needed.append(package)
                    except CannotRunHere as why:
                        self._uninstallable[key] = self._redactor.text(str(why))
                if key in self._uninstallable:
                    reasons[package] = self._uninstallable[key]
            if reasons:
                row.obstacle = f"It may need {' or '.join(reasons)}. {next(iter(reasons.values()))}"


def _wanted_by(seen: Observation, target: Target, handled: set[str]) -> list[str]:
    """The packages whose lack may have changed a run. It went on without the `handled` modules."""
    uninstalled = seen.context.uninstalled
    if seen.lack or has_in_place_error(seen):
        return []
    if seen.succeeded:
        return _givers(uninstalled, handled)
    if lacks_a_display_library(seen) and "cv2" in (seen.error.traceback if seen.error else ""):
        return [packages_of("cv2")[0]]
    modules = modules_not_found(seen)
    # A child process leaves only what it printed. That is reason enough for another try.
    candidates = set(modules or _of_a_child(seen))
    not_its_own = candidates - importable_modules(target) if candidates else set()
    if well_known := sorted(filter(None, map(well_known_package, not_its_own))):
        return well_known
    fitting = _givers(uninstalled, {*candidates, *handled, *(each.name for each in seen.missing)})
    # A module's name need not tell its package.
    may_be_any = candidates or (seen.error and seen.error.type in _NO_SUCH_DISTRIBUTION)
    if may_be_any and not fitting:
        return list(uninstalled)
    return fitting


def _of_a_child(seen: Observation) -> list[str]:
    if seen.error and seen.error.type != "CalledProcessError":
        return []
    return re.findall(r"(?m)^ModuleNotFoundError: No module named '(\w+)'", seen.stderr)[-1:]


def _givers(packages: Sequence[str], modules: set[str]) -> list[str]:
    """Goes by names, as `python-box` gives `box`, `pyzmq` gives `zmq`, and `attrs` gives `attr`."""
    names = {name_of(name) for module in modules for name in (module, *packages_of(module))}
    patterns = [rf"(^py|\b){re.escape(name)}(s|py|python|\d*)\b" for name in names if name]
    return [each for each in packages if any(re.search(pattern, each) for pattern in patterns)]
