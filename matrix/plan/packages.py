"""Adds what a case and the command line ask for to an environment: packages, and a Python."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from matrix.catalog.changes import PYTHON
from matrix.catalog.packages import packages_of, well_known_package
from matrix.catalog.recipes import companion_range
from matrix.catalog.releases import known_releases
from matrix.plan.columns import Column
from matrix.plan.environment import RELEASE, Environment, short_hash
from matrix.plan.package_options import PackageOptions
from matrix.targets.requirements import COMPANIONS, applies, name_of, parsed
from matrix.targets.sources import why_unfollowed
from matrix.targets.target import Target

_LEAST_AGE = timedelta(days=365)
"""Younger code gets today's packages. Otherwise each commit would need new environments."""
_ONE_ERA = timedelta(days=3 * 365)
"""A release that is this much younger than the code no longer counts as old."""
_FIRST_DAY = date(2019, 1, 1)
"""Before this, many packages had no wheel for Python 3.7, which is the oldest that we run."""
_HEADLESS_OPENCV = packages_of("cv2")[0]


def with_python(column: Column, python: str | None) -> Column:
    environment = column.environment
    if python is None or environment.given:
        return column
    chosen = replace(
        environment,
        id=f"{environment.id}-py{python}",
        pythons=(python,),
        official_image=None,
        options=(*environment.options, "--python", python),
    )
    obstacle = column.obstacle
    if not obstacle and python not in environment.pythons:
        offered = ", ".join(sorted(environment.pythons, key=Version))
        obstacle = (
            f"torch {environment.torch} has no wheel for Python {python}; it has them for {offered}"
        )
    return replace(column, environment=chosen, obstacle=obstacle)


def varied(column: Column, name: str, version: str) -> Column:
    """Returns the column with one version from --vary.

    As with torch, 1.26 means the newest 1.26.x.
    """
    environment = replace(column.environment, varied=(*column.environment.varied, name))
    if name == PYTHON:
        return with_python(replace(column, environment=environment), version)
    requirement = f"{name}=={version}"
    if re.fullmatch(r"\d+(\.\d+)?", version):
        requirement += ".*"
    separator = "-" if name[-1].isdigit() else ""
    environment = replace(
        environment,
        id=f"{environment.id}-{name}{separator}{version}",
        requirements=(*environment.requirements, requirement),
        options=(*environment.options, "--vary", f"{name}={version}"),
    )
    return replace(column, environment=environment)


def with_dependencies(column: Column, target: Target, package_options: PackageOptions) -> Column:
    """Adds the packages that a target needs. A given interpreter or image is used as it is."""
    environment = column.environment
    if environment.given or not environment.torch:
        return column
    needs = target.dependencies
    named, listed = list(package_options.named), list(package_options.listed)
    if target.project:
        named = target.project.without_itself(named)
        listed = target.project.without_itself(listed)

    sources = _RankedRequirements(environment.requirements)
    named = sources.add(named)
    reported = sources.add(_as_reported(column, target))
    listed = sources.add(listed)
    own = sources.add(needs.requirements)
    of_project = sources.add(needs.of_project)
    added = sources.add(_undeclared(needs.imported, sources.names))
    loose = [*reported, *added]
    if package_options.as_of in (None, RELEASE):  # a day that the user has named is binding
        loose += [*listed, *own, *of_project]
    companions = (companion_range(name, environment.torch) for name in sorted(sources.names))

    options = [word for item in (*named, *reported) for word in ("--with", item)]
    options += [word for file in package_options.files for word in ("-r", str(file))]
    if package_options.as_of:
        options += ["--as-of", package_options.as_of]
    environment = replace(
        environment,
        requirements=(*sorted(sources.requirements), *filter(None, companions)),
        options=(*environment.options, *options),
        as_of=package_options.as_of,
        loose=tuple(sorted(set(map(name_of, loose)))),
        added=tuple(added),
    )
    environment = _of_the_right_age(environment, target, chosen=[*named, *reported])
    # A project's cases share their environments, where two scripts may each need their own.
    of_the_script = [] if target.project else [*added, *environment.ceilings]
    labels = _reported_label(reported) + _label([*named, *own, *of_the_script])
    labels += _options_label(package_options)
    environment = replace(environment, id="-".join([environment.id, *labels]))
    column = _with_fitting_python(replace(column, environment=environment), target)
    return replace(column, obstacle=column.obstacle or _unfollowed_source(column.environment))


def with_requirements_from_build(
    environment: Environment, requirements: Sequence[str]
) -> Environment:
    """Adds the requirements that only a project's build reveals. All others overrule them."""
    assert environment.torch
    sources = _RankedRequirements(environment.requirements)
    added = sources.add(requirements)
    names = sorted(set(map(name_of, added)))
    companions = (companion_range(name, environment.torch) for name in names)
    may_give_way = environment.as_of in (None, RELEASE)
    return replace(
        environment,
        requirements=(*environment.requirements, *added, *filter(None, companions)),
        loose=(*environment.loose, *names) if may_give_way else environment.loose,
    )


def with_needed(environment: Environment, packages: Sequence[str]) -> Environment:
    """Adds the packages that a run has failed for the lack of. They may not be left out."""
    for package in packages:
        assert environment.torch
        if package == _HEADLESS_OPENCV:
            environment = _without_a_display(environment)
        if package not in map(name_of, environment.requirements):
            companion = companion_range(package, environment.torch or "")
            environment = replace(
                environment,
                requirements=(*environment.requirements, companion or package),
                loose=(*environment.loose, package),
                added=(*environment.added, package),
            )
        environment = replace(environment, needed=(*environment.needed, package))
    return environment


def packages_to_take(reported: Mapping[str, str], target: Target) -> dict[str, str]:
    """Returns a report's NumPy, and those of its packages that the target imports or requires."""
    if not reported:
        return {}
    required = [*target.dependencies.requirements, *target.dependencies.of_project]
    code_folders = (target.home, target.home / "src")
    own_modules = {path.stem for path in target.tree.paths if path.parent in code_folders}
    used = {"numpy", *map(name_of, required)}
    for module in target.imported_modules - own_modules:
        used.update(map(name_of, packages_of(module)))
    used -= {"torch", target.project.package if target.project else None}
    # A report gives only a version, and the index's package of that name may be another one.
    used -= {name_of(item) for item in required if parsed(item).url}
    return {name: reported[name] for name in sorted(used & reported.keys())}


def fits_python(python: str, requires_python: str) -> bool:
    """Whether the newest patch of a Python such as 3.9 meets a `requires-python`."""
    by_minor = re.sub(r"==(\d+\.\d+)[\d.*]*", r"==\1.*", requires_python)
    return f"{python}.99" in SpecifierSet(by_minor)


def _undeclared(modules: Iterable[str], declared: set[str]) -> list[str]:
    """Returns the well-known packages of those modules that no declared package may give."""
    packages = []
    for module in modules:
        package = well_known_package(module)
        is_declared = not declared.isdisjoint(map(name_of, packages_of(module)))
        # A fork often has a longer name, as mmpycocotools has.
        if package and not is_declared and not any(name.endswith(package) for name in declared):
            packages.append(package)
    return packages


def _without_a_display(environment: Environment) -> Environment:
    """Puts OpenCV's headless build in the place of the one that needs a desktop's libraries."""
    requirements = []
    for item in environment.requirements:
        if name_of(item) == "opencv-python":
            item = re.sub(r"^[\w.-]+", _HEADLESS_OPENCV, item)
        requirements.append(item)
    if tuple(requirements) == environment.requirements:
        return environment
    loose = [_HEADLESS_OPENCV] if "opencv-python" in environment.loose else []
    return replace(
        environment,
        requirements=tuple(requirements),
        left_out=(*environment.left_out, "opencv-python"),
        loose=(*environment.loose, *loose),
        added=(*environment.added, _HEADLESS_OPENCV),
    )


def _of_the_right_age(environment: Environment, target: Target, chosen: list[str]) -> Environment:
    """Gives an old release the packages that the code can have been written for.

    The versions of the `chosen` requirements are the user's or a report's, and so get no ceiling.
    """
    assert environment.torch
    if environment.as_of not in (None, RELEASE):
        return environment
    written = _day_of_old_code(environment, target.dependencies.written)
    if not written and Version(environment.torch).major > 1:
        return environment
    exempt = {*map(name_of, chosen), *environment.varied}
    if not target.project:  # a script's own requirements, and NumPy, may be what it is about
        exempt |= {"numpy", *map(name_of, environment.requirements)} - set(environment.added)
    ceilings = [each for each in target.dependencies.ceilings if name_of(each) not in exempt]
    if written and environment.as_of and environment.day_of_its_torch:
        written = min(written, environment.day_of_its_torch)
    return replace(environment, written=written, ceilings=tuple(ceilings))


def _day_of_old_code(environment: Environment, written: date | None) -> date | None:
    """None unless both the code and the release are old."""
    released = environment.day_of_its_torch
    is_newest = environment.torch == str(known_releases()[-1].version)
    if not written or not released or is_newest or date.today() - written < _LEAST_AGE:
        return None
    written = max(written, _FIRST_DAY)
    return written if released - written < _ONE_ERA else None


def _unfollowed_source(environment: Environment) -> str | None:
    for requirement in environment.requirements:
        why = why_unfollowed(requirement)
        if why and any(applies(requirement, python) for python in environment.pythons):
            name = name_of(requirement)
            return (
                f"{why}. Give --with '{name} @ URL', "
                f"or --with {name} if your own index has the right package"
            )
    return None


class _RankedRequirements:
    """Gathers requirements, from the strongest source down.

    The first source to name a package decides its version.
    """

    def __init__(self, requirements: Iterable[str]) -> None:
        self.requirements = set(requirements)

    @property
    def names(self) -> set[str]:
        return set(map(name_of, self.requirements))

    def add(self, requirements: Iterable[str]) -> list[str]:
        """Adds the requirements on packages that are not yet decided, and returns those."""
        decided = self.names
        counted = [item for item in dict.fromkeys(requirements) if name_of(item) not in decided]
        self.requirements.update(counted)
        return counted


def _as_reported(column: Column, target: Target) -> list[str]:
    taken = packages_to_take(column.reported, target)
    # The build of torch may not be the report's own, so the versions of torchvision and
    # torchaudio are left to their own metadata.
    return [name if name in COMPANIONS else f"{name}=={version}" for name, version in taken.items()]


def _reported_label(pins: list[str]) -> list[str]:
    return [pins[0].replace("==", "")] if len(pins) == 1 else _label(pins)


def _label(requirements: list[str]) -> list[str]:
    wanted = sorted(set(requirements))
    names = sorted(set(map(name_of, wanted)))
    is_plain = names == wanted and len(names) <= 2
    return names if is_plain else [names[0], short_hash(wanted, length=4)]


def _options_label(package_options: PackageOptions) -> list[str]:
    """Names the options in an environment's id.

    A project's own requirements are not in the id, so that its columns outlast a change to them.
    """
    files = [re.sub(r"[^\w.]+", "-", file.stem) for file in package_options.files]
    if package_options.as_of:
        return [*files, "asof", package_options.as_of]
    return files


def _with_fitting_python(column: Column, target: Target) -> Column:
    environment = column.environment
    requires_python = target.dependencies.requires_python
    fitting = [python for python in environment.pythons if fits_python(python, requires_python)]
    if len(fitting) == len(environment.pythons):
        return column
    if not fitting:
        needs = f"the {'project' if target.project else 'script'} needs Python {requires_python}"
        lacking = f"{needs}, for which torch {environment.torch} has no wheel"
        if "--python" in environment.options:
            lacking = f"{needs}, and {environment.pythons[0]} was asked for"
        return replace(column, obstacle=column.obstacle or lacking)
    if target.project:
        narrowed = replace(environment, pythons=tuple(fitting), official_image=None)
        return replace(column, environment=narrowed)
    return with_python(column, fitting[0])
