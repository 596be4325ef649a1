"""Fits an environment's requirements to the wheels that exist: by Python, and by date."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path

from packaging.specifiers import Specifier, SpecifierSet
from packaging.version import Version

from matrix.backends.index import wheel_versions
from matrix.backends.install_failures import Uninstallable
from matrix.plan.environment import RELEASE, Environment
from matrix.targets.requirements import COMPANIONS, URL, applies, name_of, parsed, versions_of

_BEFORE_NUMPY_2 = date(2024, 3, 30)
"""The day of NumPy 2's first release candidate. Older compiled wheels cannot import beside it."""
_FIRST_PYTHON_WITHOUT_NUMPY_1 = Version("3.13")
_AS_NEW_AS_TORCH = (
    *("dataclasses", "filelock", "fsspec", "jinja2", "markupsafe", "setuptools", "sympy"),
    *("typing-extensions", "tensorboard", "pytest", "pluggy", "attrs"),
)
"""torch, or our plugin for pytest, needs a recent version of these without saying so."""
_NUMPY_BEFORE_TORCH = timedelta(days=365)
"""torch is built against a NumPy that is at least this much older, and needs that or a later."""
_PYTHON_3_0_WOULD_BE = 2011
"""Since 3.8, a Python has come out each October."""
_NO_COMPILED_WHEEL_FITS = ("--python-platform", "wasm32-pyodide2024")


@dataclass
class Fitted:
    """An environment whose requirements have been fitted, with the exceptions to its date limit."""

    environment: Environment
    undated: set[str] = field(default_factory=lambda: {"torch", *COMPANIONS})
    """The packages that may be newer than the environment's last day."""
    moved: set[str] = field(default_factory=set)
    """The packages whose pins have given way."""
    reserves: dict[str, str] = field(default_factory=dict)
    """For a pin that is to be built from its source, the nearest version that has a wheel."""
    floors: dict[str, Uninstallable] = field(default_factory=dict)
    """Why each lower bound was left out. No older version may come in by another way."""

    def date_options(self) -> list[str]:
        """Returns uv's options for the date limit."""
        day = self.environment.last_day
        if not day:
            return []
        days = {}
        if self.environment.written and (of_torch := self.environment.day_of_its_torch):
            days = dict.fromkeys(_AS_NEW_AS_TORCH, _end_of(max(day, of_torch)))
            days["numpy"] = _end_of(max(day, of_torch - _NUMPY_BEFORE_TORCH))
        days |= dict.fromkeys(self.undated, "false")
        options = _until(day)
        for name in sorted(days):
            options += ["--exclude-newer-package", f"{name}={days[name]}"]
        return options

    def give_way(self, problem: Uninstallable) -> bool:
        """Moves or leaves out one of the problem's suspects, and tells whether that was allowed.

        Requirements that collide as the user wrote them are all kept, since any choice among them
        would be a guess.
        """
        suspects = problem.suspects
        if any(map(self._lift_our_ceiling, suspects)):
            return True
        if len(suspects) > 1 and self.moved.isdisjoint(suspects):
            return False
        for name in sorted(suspects, key=self.moved.__contains__):
            if self._move(name, is_too_new=problem.needs_a_later_python):
                self.moved.add(name)
                return True
            if name in may_be_left_out(self.environment):
                if self._clauses(name) and not _bounds_of_a_pin(self._clauses(name)):
                    self.floors[name] = problem
                self._replace(name, [])
                return True
        return False

    def _lift_our_ceiling(self, name: str) -> bool:
        own = self._own(name)
        kept = [item for item in own if item not in self.environment.ceilings]
        if kept == own:
            return False
        self._replace(name, kept or [name])
        return True

    def _move(self, name: str, *, is_too_new: bool) -> bool:
        if name in self.reserves:
            self.pin(name, self.reserves.pop(name))
            return True
        bounds = _bounds_of_a_pin(self._clauses(name))
        if not is_too_new or not bounds or name in self.moved or name not in self.environment.loose:
            return False
        self._replace(name, [f"{name}<={bounds[0]}"])
        return True

    def _own(self, name: str) -> list[str]:
        return [item for item in self.environment.requirements if name_of(item) == name]

    def _clauses(self, name: str) -> list[Specifier]:
        return [clause for item in self._own(name) for clause in versions_of(item)]

    def pin(self, name: str, version: str) -> str:
        """Puts that version in the place of the package's requirements, and returns the new one."""
        extras = {extra for item in self._own(name) for extra in parsed(item).extras}
        pin = f"{name}[{','.join(sorted(extras))}]=={version}".replace("[]", "")
        self._replace(name, [pin])
        self.undated.add(name)
        return pin

    def _replace(self, name: str, requirements: list[str]) -> None:
        others = [item for item in self.environment.requirements if name_of(item) != name]
        self.environment = replace(self.environment, requirements=(*others, *requirements))

    def lift_date(self, names: Iterable[str]) -> bool:
        """Exempts those packages from the date limit, and tells whether that changes anything."""
        new = set(filter(self.may_be_newer, names)) - self.undated
        self.undated |= new
        return bool(new)

    def may_be_newer(self, name: str) -> bool:
        """A day that the user has named is binding for the user's own requirements."""
        environment = self.environment
        is_own = name in map(name_of, environment.requirements) and name not in environment.loose
        return environment.as_of in (None, RELEASE) or not is_own


def may_be_left_out(environment: Environment) -> list[str]:
    """Returns the names of the requirements that need not be there until a run imports them."""
    names = []
    for requirement in environment.requirements:
        name = name_of(requirement)
        # pytest loads its plugins by itself, and a bare address does not tell its package's name.
        is_noticed = not name.startswith("pytest") and not URL.match(requirement)
        if name in environment.loose and name not in environment.needed and is_noticed:
            names.append(name)
    return list(dict.fromkeys(names))


def fit(environment: Environment, cache: Path) -> Fitted:
    """Chooses the Python with the fewest missing wheels, and pins each package that lacks one.

    Raises MachineFault if the index does not answer.
    """
    if environment.written and not wheel_versions(["numpy"], "3.7", *_until(_BEFORE_NUMPY_2)):
        environment = replace(environment, written=None)  # the index gives no upload times
    environment = _under_its_ceilings(environment)
    if not environment.requirements and not environment.last_day:
        return Fitted(environment)
    fitters = []
    for python in _pythons_of_its_time_first(environment):
        fitters.append(_Fitter(replace(environment, pythons=(python,)), cache))
        if not fitters[-1].lacking:
            break
    return min(fitters, key=lambda fitter: len(fitter.lacking)).settle()


def _bounds_of_a_pin(clauses: Iterable[Specifier]) -> list[str]:
    """Returns its versions in order. A bare lower bound is no pin: it says what the code needs."""
    clauses = [clause for clause in clauses if clause.operator not in ("!=", "===")]
    if all(clause.operator in (">", ">=") for clause in clauses):
        return []
    bounds = [Version(clause.version.removesuffix(".*")).public for clause in clauses]
    return sorted(bounds, key=Version)


def _under_its_ceilings(environment: Environment) -> Environment:
    """Adds each ceiling that narrows what is asked for, and does not contradict it."""
    applied = []
    for ceiling in environment.ceilings:
        name, below = name_of(ceiling), versions_of(ceiling)
        asked = [item for item in environment.requirements if name_of(item) == name]
        is_installed = bool(asked) or name == "numpy"
        if is_installed and all(_straddles(item, below) for item in asked):
            applied.append(ceiling)
    return replace(
        environment,
        requirements=(*environment.requirements, *applied),
        loose=(*environment.loose, *map(name_of, applied)),
        ceilings=tuple(applied),
    )


def _straddles(requirement: str, below: SpecifierSet) -> bool:
    versions = versions_of(requirement)
    has_both_sides = not versions.is_disjoint(below) and not versions.is_subset(below)
    return has_both_sides and not parsed(requirement).url


def _pythons_of_its_time_first(environment: Environment) -> list[str]:
    """An old package has no wheel for a Python that came after it."""
    day = environment.written

    def years_too_young(python: str) -> int:
        came_out = date(_PYTHON_3_0_WOULD_BE + Version(python).minor, 10, 31)
        return came_out.year if day and came_out > day else 0

    return sorted(environment.pythons, key=years_too_young)


class _Fitter:
    """Fits an environment that has one Python."""

    def __init__(self, environment: Environment, cache: Path) -> None:
        self._fitted = Fitted(environment)
        if environment.written and not environment.as_of:  # what the user has typed is of today
            typed = set(map(name_of, environment.requirements)) - set(environment.loose)
            self._fitted.undated |= typed
        self._python = environment.pythons[0]
        self._day = environment.last_day
        self._cache = cache
        self._wanted: dict[str, list[str]] = defaultdict(list)
        requirements = (*environment.pins, *environment.requirements)
        applying = [item for item in requirements if applies(item, self._python)]
        by_address = {name_of(item) for item in applying if parsed(item).url}
        for requirement in applying:
            name = name_of(requirement)
            if name not in self._fitted.undated and name not in by_address:
                self._wanted[name].append(requirement)
        self.lacking = self._without_wheel(list(self._wanted))
        """The packages that have no wheel as they were asked for."""

    def settle(self) -> Fitted:
        moved = []
        for name in self.lacking:
            is_too_new = self._day and self._fitted.may_be_newer(name)
            if is_too_new and (oldest := self._oldest(*self._wanted[name])):
                self._pin(name, oldest)
            elif name in self._fitted.environment.loose and (nearest := self._nearest(name)):
                self._pin(name, nearest)
                self._fitted.moved.add(name)
                moved.append(f"{name}=={nearest}")
        if self._needs_numpy_1(moved):
            environment = self._fitted.environment
            requirements = (*environment.requirements, "numpy<2")
            self._fitted.environment = replace(environment, requirements=requirements)
        return self._fitted

    def _without_wheel(self, names: list[str]) -> list[str]:
        """Finds the packages that lack a wheel. It asks by halves, since most have one."""
        requirements = [requirement for name in names for requirement in self._wanted[name]]
        if not names or self._versions(requirements, *self._fitted.date_options()):
            return []
        if len(names) == 1:
            return names
        middle = len(names) // 2
        return [*self._without_wheel(names[:middle]), *self._without_wheel(names[middle:])]

    def _nearest(self, name: str) -> str | None:
        """Returns the version with a wheel that is nearest to a pin which has none."""
        own = [item for item in self._wanted[name] if item in self._fitted.environment.requirements]
        bounds = _bounds_of_a_pin([clause for item in own for clause in versions_of(item)])
        if not bounds:
            return None
        if later := self._oldest(f"{name}>={bounds[-1]}"):
            if self._versions([f"{name}=={later}"], *_NO_COMPILED_WHEEL_FITS):
                self._fitted.reserves[name] = later
                return None  # it needs no compiler, so the pinned version is built from its source
            return later
        earlier = self._versions([f"{name}<={bounds[0]}"])
        return earlier[0] if earlier else None

    def _needs_numpy_1(self, moved: list[str]) -> bool:
        is_left_open = all(versions_of(item).contains("1.26.4") for item in self._wanted["numpy"])
        if not is_left_open or Version(self._python) >= _FIRST_PYTHON_WITHOUT_NUMPY_1:
            return False
        written = self._fitted.environment.written
        if written and written < _BEFORE_NUMPY_2:
            return True
        others = [pin for pin in moved if name_of(pin) != "numpy"]
        return any(self._versions([pin], *_until(_BEFORE_NUMPY_2)) for pin in others)

    def _pin(self, name: str, version: str) -> None:
        self._wanted[name] = [self._fitted.pin(name, version)]

    def _oldest(self, *requirements: str) -> str | None:
        found = self._versions(requirements, "--resolution", "lowest")
        return found[0] if found else None

    def _versions(self, requirements: Iterable[str], *options: str) -> list[str] | None:
        return wheel_versions(requirements, self._python, *options, cache=self._cache)


def _until(day: date | None) -> list[str]:
    """Returns uv's options for a last day."""
    return ["--exclude-newer", _end_of(day)] if day else []


def _end_of(day: date) -> str:
    """It ends in UTC, so that every machine agrees."""
    return f"{day}T23:59:59Z"
