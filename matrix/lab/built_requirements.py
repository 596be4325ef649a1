"""The requirements that only a project's build can tell."""

import email

from matrix.errors import CannotRunHere
from matrix.lab.session import Session
from matrix.plan.environment import Environment
from matrix.plan.packages import fits_python, with_requirements_from_build
from matrix.targets.extras import with_own_extras
from matrix.targets.project import TEST_EXTRAS, Project
from matrix.targets.requirements import applies, name_of, parsed, versions_of
from matrix.targets.torch_pins import around_torch


def with_what_it_requires(environment: Environment, project: Project, session: Session) -> Environment:
    """A setup.py may compute its requirements, which are then known only from its build."""
    if not project.packaging or not session.installation.metadata or environment.given:
        return environment
    metadata = email.message_from_string(session.installation.metadata)
    python = session.python
    if not fits_python(python, metadata.get("Requires-Python", "")):
        raise CannotRunHere(f"{project.name} needs Python {metadata['Requires-Python']}, not {python}. See --python.")
    if unknown := set(project.packaging.extras).difference(map(name_of, metadata.get_all("Provides-Extra", []))):
        raise CannotRunHere(f"{project.name} has no extra {min(unknown)!r}.")
    extras = ["", *project.packaging.extras, *(TEST_EXTRAS if project.packaging.with_tests else ())]

    def required_for(extra: str) -> list[str]:
        listed = metadata.get_all("Requires-Dist", [])
        return [item.partition(";")[0].strip() for item in listed if applies(item, python, extra)]

    direct = [item for extra in extras for item in required_for(extra)]
    wanted = with_own_extras(direct, project.package, required_for)
    lacking = [item for item in around_torch(wanted) if not _is_met(item, session.record.packages)]
    return with_requirements_from_build(environment, [str(parsed(item)) for item in lacking])


def _is_met(requirement: str, packages: dict[str, str]) -> bool:
    version = {name_of(name): version for name, version in packages.items()}.get(name_of(requirement))
    return version is not None and versions_of(requirement).contains(version, prereleases=True)
