"""Compares what an environment really holds with what was asked for."""

from typing import Any

from packaging.version import InvalidVersion, Version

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
    """Returns a note wherever the installed version is not what the user or torch asks for."""
    if asked.given or not asked.requirements:
        return []
    installed = {name_of(name): version for name, version in found.packages.items()}
    python = ".".join((found.python or "").split(".")[:2])

    moved = []
    for item in asked.requirements:
        name = name_of(item)
        if name not in asked.loose or name not in installed or not applies(item, python):
            continue
        if not versions_of(item).contains(installed[name], prereleases=True):
            moved.append(f"{installed[name]} for {item}")
    notes = []
    if moved:
        notes.append(
            f"{asked.id} has the nearest version with a wheel for Python {python}: "
            f"{'; '.join(moved)}."
        )
    for pin in asked.overruled:
        notes.append(f"In {asked.id}, your requirement overrules {pin}, which this torch needs.")
    return notes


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
