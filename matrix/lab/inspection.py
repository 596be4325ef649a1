"""Compares what an environment really holds with what was asked for."""

from typing import Any

from packaging.version import InvalidVersion, Version

from matrix.catalog.releases import build_name
from matrix.errors import MachineFault
from matrix.plan.environment import Environment
from matrix.results.record import EnvironmentRecord


def planned_record(environment: Environment) -> EnvironmentRecord:
    return EnvironmentRecord(
        id=environment.id,
        backend=environment.backend,
        torch=environment.torch,
        build=environment.build,
        cuda=environment.cuda,
    )


def read_record(environment: Environment, found: dict[str, Any], image: str | None) -> EnvironmentRecord:
    try:
        torch = Version(found["version"]).public
    except InvalidVersion:
        raise MachineFault(f"Its torch calls itself {found['version']!r}, which is not a version.") from None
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


def mismatch(asked: Environment, found: EnvironmentRecord) -> str | None:
    if asked.given or not asked.torch or not found.torch:
        return None
    # The catalog describes x86_64; on other processors the default wheel is another build.
    build_is_known = asked.build and (not asked.default_build or (found.platform or "").startswith("x86_64"))
    if Version(found.torch) != Version(asked.torch) or (build_is_known and found.build != asked.build):
        return f"Asked for torch {asked.torch}+{asked.build}, but what imports is {found.torch}+{found.build}"
    return None
