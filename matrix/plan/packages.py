"""Adds what a case and the command line ask for to an environment: packages, and a Python."""

import re
from collections.abc import Sequence
from dataclasses import replace

from packaging.specifiers import SpecifierSet

from matrix.catalog.recipes import companion_pin
from matrix.plan.columns import Column
from matrix.plan.environment import short_hash
from matrix.targets.dependencies import Dependencies, name_of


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
    offered = ", ".join(sorted(environment.pythons, key=lambda version: int(version.partition(".")[2])))
    lacking = f"torch {environment.torch} has no wheel for Python {python}; it has them for {offered}"
    obstacle = column.obstacle or (None if python in environment.pythons else lacking)
    return replace(column, environment=chosen, obstacle=obstacle)


def with_dependencies(column: Column, needs: Dependencies, extra: Sequence[str]) -> Column:
    """An interpreter or image that was given is used as it is."""
    environment = column.environment
    if environment.given or not environment.torch:
        return column
    named = {name_of(item) for item in extra}  # --with overrules the script
    wanted = sorted({*extra, *(item for item in needs.requirements if name_of(item) not in named)})
    if wanted:
        names = sorted(set(map(name_of, wanted)))
        is_plain = names == wanted and len(names) <= 2
        pins = filter(None, (companion_pin(name, environment.torch) for name in names))
        environment = replace(
            environment,
            id="-".join([environment.id, *(names if is_plain else [names[0], short_hash(wanted, length=4)])]),
            requirements=(*wanted, *pins),
            options=(*environment.options, *(word for item in extra for word in ("--with", item))),
        )
    column = replace(column, environment=environment)
    # requires-python is met by the newest patch of a minor, if by any.
    fitting = [python for python in environment.pythons if f"{python}.99" in _by_minor(needs.requires_python)]
    if environment.pythons and not fitting:
        lacking = f"the script needs Python {needs.requires_python}, for which torch {environment.torch} has no wheel"
        return replace(column, obstacle=column.obstacle or lacking)
    return with_python(column, fitting[0]) if len(fitting) < len(environment.pythons) else column


def _by_minor(requires_python: str) -> SpecifierSet:
    return SpecifierSet(re.sub(r"==(\d+\.\d+)[\d.*]*", r"==\1.*", requires_python))
