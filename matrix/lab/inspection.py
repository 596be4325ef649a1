"""Compares what an environment really holds with what was asked for."""

from collections.abc import Iterator
from typing import Any

from packaging.version import InvalidVersion, Version

from matrix.backends.fitting import may_be_left_out
from matrix.catalog.releases import build_name
from matrix.errors import MachineFault
from matrix.plan.environment import Environment
from matrix.results.record import EnvironmentRecord
from matrix.targets.requirements import applies, name_of, versions_of


def planned_record(environment: Environment) -> EnvironmentRecord:
    return EnvironmentRecord(
        id=environment.id,
        backend=environment.backend,
        torch=environment.torch,
        build=environment.build,
        cuda=environment.cuda,
    )


def read_record(
    environment: Environment, found: dict[str, Any], image: str | None
) -> EnvironmentRecord:
    try:
        torch = Version(found["version"]).public
    except InvalidVersion:
        raise MachineFault(
            f"Its torch calls itself {found['version']!r}, which is not a version."
        ) from None
    cuda = found["cuda"] and ".".join(found["cuda"].split(".")[:2])
    return EnvironmentRecord(
        id=environment.id,
        backend=environment.backend,
        torch=torch,
        build=build_name(cuda),
        cuda=cuda,
        torch_version=found["version"],
        python=found["python"],
        platform=found["platform"],
        packages=found["packages"],
        image=image,
    )


def package_notes(asked: Environment, found: EnvironmentRecord) -> list[str]:
    """Returns a note if the packages are not simply those that the user and torch ask for."""
    differences = [] if asked.given else list(_differences(asked, found))
    return [f"Packages in {asked.id}: {' '.join(differences)}"] if differences else []


def _differences(asked: Environment, found: EnvironmentRecord) -> Iterator[str]:
    installed, python = _installed(found), _python(found)
    if added := added_packages(asked, found):
        listed = ", ".join(f"{name} {version}" for name, version in added.items())
        yield f"The code imports these undeclared, so they were added: {listed}."
    if absent := uninstalled(asked, found):
        yield f"These cannot be installed, and were left out: {', '.join(absent)}."
    moved = []
    for item in asked.requirements:
        name = name_of(item)
        may_have_moved = name in asked.loose and name in installed and applies(item, python)
        if may_have_moved and not _is_met(item, installed):
            moved.append(f"{installed[name]} for {item}")
    if moved:
        yield f"It has the nearest version with a wheel for Python {python}: {'; '.join(moved)}."
    if asked.written and asked.requirements:
        yield f"Where the index allows, versions are of the code's own time, {asked.written}."
    if held := [each for each in asked.ceilings if _is_met(each, installed)]:
        yield f"The code uses what later versions lack, so it has {', '.join(held)}."
    for pin in asked.overruled:
        yield f"Your requirement overrules {pin}, which this torch needs."


def added_packages(asked: Environment, found: EnvironmentRecord) -> dict[str, str]:
    installed = _installed(found)
    return {name: installed[name] for name in asked.added if name in installed}


def uninstalled(asked: Environment, found: EnvironmentRecord) -> tuple[str, ...]:
    """Returns the names of the requirements that could not be installed."""
    applying = {name_of(item) for item in asked.requirements if applies(item, _python(found))}
    absent = applying - _installed(found).keys() - set(asked.left_out)
    return tuple(name for name in may_be_left_out(asked) if name in absent)


def _installed(found: EnvironmentRecord) -> dict[str, str]:
    return {name_of(name): version for name, version in found.packages.items()}


def _python(found: EnvironmentRecord) -> str:
    return ".".join((found.python or "").split(".")[:2])


def _is_met(requirement: str, installed: dict[str, str]) -> bool:
    version = installed.get(name_of(requirement))
    return version is not None and versions_of(requirement).contains(version, prereleases=True)


def mismatch(asked: Environment, found: EnvironmentRecord) -> str | None:
    """Says how the environment's torch differs from the one that was asked for, if it does."""
    if asked.given or not asked.torch or not found.torch:
        return None
    # The catalog describes x86_64; on other processors the default wheel is another build.
    is_x86 = (found.platform or "").startswith("x86_64")
    build_is_known = bool(asked.build) and (is_x86 or not asked.default_build)
    is_other_build = build_is_known and found.build != asked.build
    if Version(found.torch) != Version(asked.torch) or is_other_build:
        return (
            f"Asked for torch {asked.torch}+{asked.build}, but what imports is "
            f"{found.torch}+{found.build}"
        )
    return None
