"""Compares what an environment really holds with what was asked for."""

from collections.abc import Iterable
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
    """Where what was installed is not what a requirement, or torch itself, asks for."""
    if asked.given or not asked.requirements:
        return []
    installed = {name_of(name): version for name, version in found.packages.items()}
    python = ".".join((found.python or "").split(".")[:2])

    def unmet(requirements: Iterable[str]) -> list[str]:
        present = [
            item for item in requirements if name_of(item) in installed and applies(item, python)
        ]
        wrong = [
            item
            for item in present
            if not versions_of(item).contains(installed[name_of(item)], prereleases=True)
        ]
        return [f"{installed[name_of(item)]} for {item}" for item in wrong]

    notes = []
    if moved := unmet(item for item in asked.requirements if name_of(item) in asked.loose):
        notes.append(
            f"{asked.id} has the nearest version with a wheel for Python {python}: {'; '.join(moved)}."
        )
    notes += [
        f"In {asked.id}, your requirement overrules {pin}, which this torch needs."
        for pin in asked.overruled
    ]
    return notes


def mismatch(asked: Environment, found: EnvironmentRecord) -> str | None:
    if asked.given or not asked.torch or not found.torch:
        return None
    # The catalog describes x86_64; on other processors the default wheel is another build.
    build_is_known = asked.build and (
        not asked.default_build or (found.platform or "").startswith("x86_64")
    )
    if Version(found.torch) != Version(asked.torch) or (
        build_is_known and found.build != asked.build
    ):
        return f"Asked for torch {asked.torch}+{asked.build}, but what imports is {found.torch}+{found.build}"
    return None
