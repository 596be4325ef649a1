"""Adds what a case and the command line ask for to an environment: packages, and a Python."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from matrix.catalog.recipes import companion_range
from matrix.plan.columns import Column
from matrix.plan.environment import RELEASE, Environment, short_hash
from matrix.plan.package_options import PYTHON, PackageOptions
from matrix.targets.dependencies import packages_of
from matrix.targets.requirements import COMPANIONS, applies, name_of, parsed
from matrix.targets.sources import why_unfollowed
from matrix.targets.target import Target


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
    loose = list(reported)
    if package_options.as_of == RELEASE:
        loose += [*listed, *of_project]
    companions = (companion_range(name, environment.torch) for name in sorted(sources.names))

    options = [word for item in (*named, *reported) for word in ("--with", item)]
    options += [word for file in package_options.files for word in ("-r", str(file))]
    if package_options.as_of:
        options += ["--as-of", package_options.as_of]
    labels = [*_reported_label(reported), *_label([*named, *own]), *_options_label(package_options)]
    environment = replace(
        environment,
        id="-".join([environment.id, *labels]),
        requirements=(*sorted(sources.requirements), *filter(None, companions)),
        options=(*environment.options, *options),
        as_of=package_options.as_of,
        loose=tuple(sorted(set(map(name_of, loose)))),
    )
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
    return replace(
        environment,
        requirements=(*environment.requirements, *added, *filter(None, companions)),
        loose=(*environment.loose, *names) if environment.as_of == RELEASE else environment.loose,
    )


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
