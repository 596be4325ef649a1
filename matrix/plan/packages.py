"""Adds what a case and the command line ask for to an environment: packages, and a Python."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from packaging.specifiers import SpecifierSet

from matrix.catalog.recipes import companion_range
from matrix.plan.columns import Column
from matrix.plan.environment import RELEASE, Environment, short_hash
from matrix.plan.package_options import PYTHON, PackageOptions
from matrix.source.text import source_text
from matrix.targets.dependencies import packages_of
from matrix.targets.imports import top_level_imports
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
    offered = ", ".join(
        sorted(environment.pythons, key=lambda version: int(version.partition(".")[2]))
    )
    lacking = (
        f"torch {environment.torch} has no wheel for Python {python}; it has them for {offered}"
    )
    obstacle = column.obstacle or (None if python in environment.pythons else lacking)
    return replace(column, environment=chosen, obstacle=obstacle)


def varied(column: Column, name: str, version: str) -> Column:
    """One step along an axis. As with torch, 1.26 means the newest 1.26.x."""
    environment = replace(column.environment, varied=(*column.environment.varied, name))
    if name == PYTHON:
        return with_python(replace(column, environment=environment), version)
    is_a_series = re.fullmatch(r"\d+(\.\d+)?", version)
    environment = replace(
        environment,
        id=f"{environment.id}-{name}{'-' * name[-1].isdigit()}{version}",
        requirements=(*environment.requirements, f"{name}=={version}{'.*' if is_a_series else ''}"),
        options=(*environment.options, "--vary", f"{name}={version}"),
    )
    return replace(column, environment=environment)


def with_dependencies(column: Column, target: Target, package_options: PackageOptions) -> Column:
    """An interpreter or image that was given is used as it is."""
    environment = column.environment
    if environment.given or not environment.torch:
        return column
    needs = target.dependencies
    others = target.project.without_itself if target.project else list
    sources = _Sources(environment.requirements)
    named = sources.add(others(package_options.named))
    reported = sources.add(_as_reported(column, target))
    listed = sources.add(others(package_options.listed))
    own = sources.add(needs.requirements)
    of_project = sources.add(needs.of_project)
    loose = [*reported, *listed, *of_project] if package_options.as_of == RELEASE else reported
    companions = (companion_range(name, environment.torch) for name in sorted(sources.names))

    options = [word for item in (*named, *reported) for word in ("--with", item)]
    options += [word for file in package_options.files for word in ("-r", str(file))]
    options += ["--as-of", package_options.as_of] if package_options.as_of else []
    environment = replace(
        environment,
        id="-".join(
            [
                environment.id,
                *_reported_label(reported),
                *_label([*named, *own]),
                *_options_label(package_options),
            ]
        ),
        requirements=(*sorted(sources.requirements), *filter(None, companions)),
        options=(*environment.options, *options),
        as_of=package_options.as_of,
        loose=tuple(sorted(set(map(name_of, loose)))),
    )
    column = _with_fitting_python(replace(column, environment=environment), target)
    return replace(column, obstacle=column.obstacle or _unfollowed_source(column.environment))


def _unfollowed_source(environment: Environment) -> str | None:
    for requirement in environment.requirements:
        why = why_unfollowed(requirement)
        if why and any(applies(requirement, python) for python in environment.pythons):
            name = name_of(requirement)
            return f"{why}. Give --with '{name} @ URL', or --with {name} if your own index has the right package"
    return None


def with_requirements_from_build(
    environment: Environment, requirements: Sequence[str]
) -> Environment:
    """For those that a project turns out to have only once it is built. They are the weakest."""
    assert environment.torch
    sources = _Sources(environment.requirements)
    added = sources.add(requirements)
    names = sorted(set(map(name_of, added)))
    companions = (companion_range(name, environment.torch) for name in names)
    return replace(
        environment,
        requirements=(*environment.requirements, *added, *filter(None, companions)),
        loose=(*environment.loose, *names) if environment.as_of == RELEASE else environment.loose,
    )


class _Sources:
    """Gathers requirements, from the strongest source down. The first source to name a package decides it."""

    def __init__(self, requirements: Iterable[str]) -> None:
        self.requirements = set(requirements)

    @property
    def names(self) -> set[str]:
        return set(map(name_of, self.requirements))

    def add(self, requirements: Iterable[str]) -> list[str]:
        """Gives those that count."""
        decided = self.names
        counted = [item for item in dict.fromkeys(requirements) if name_of(item) not in decided]
        self.requirements.update(counted)
        return counted


def _as_reported(column: Column, target: Target) -> list[str]:
    taken = packages_to_take(column.reported, target)
    # The build of torch may not be the report's own, so its companions go by their own metadata.
    return [name if name in COMPANIONS else f"{name}=={version}" for name, version in taken.items()]


def packages_to_take(reported: Mapping[str, str], target: Target) -> dict[str, str]:
    """A report's NumPy, and those of its packages that the target imports or requires."""
    if not reported:
        return {}
    needs = target.dependencies
    imported = {
        name for module in target.modules for name in top_level_imports(source_text(module))
    }
    own_modules = {
        path.stem for path in target.tree.paths if path.parent in (target.home, target.home / "src")
    }
    used = {
        name_of(package) for module in imported - own_modules for package in packages_of(module)
    }
    used |= {"numpy", *map(name_of, (*needs.requirements, *needs.of_project))}
    used -= {"torch", target.project.package if target.project else None}
    # A report gives only a version, and the index's package of that name may be another one.
    used -= {name_of(item) for item in (*needs.requirements, *needs.of_project) if parsed(item).url}
    return {name: reported[name] for name in sorted(used & reported.keys())}


def _reported_label(pins: list[str]) -> list[str]:
    return [pins[0].replace("==", "")] if len(pins) == 1 else _label(pins)


def _label(requirements: list[str]) -> list[str]:
    wanted = sorted(set(requirements))
    names = sorted(set(map(name_of, wanted)))
    is_plain = names == wanted and len(names) <= 2
    return names if is_plain else [names[0], short_hash(wanted, length=4)]


def _options_label(package_options: PackageOptions) -> list[str]:
    """A project's own requirements are not in the name, so that its columns outlast a change to them."""
    files = [re.sub(r"[^\w.]+", "-", file.stem) for file in package_options.files]
    return [*files, "asof", package_options.as_of] if package_options.as_of else files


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
        return replace(
            column, environment=replace(environment, pythons=tuple(fitting), official_image=None)
        )
    return with_python(column, fitting[0])


def fits_python(python: str, requires_python: str) -> bool:
    """requires-python is met by the newest patch of a minor, if by any."""
    by_minor = re.sub(r"==(\d+\.\d+)[\d.*]*", r"==\1.*", requires_python)
    return f"{python}.99" in SpecifierSet(by_minor)
