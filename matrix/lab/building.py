"""Gives a project its installation in an open environment: from the cache, from a build, or without one."""

import os
import re
from dataclasses import replace
from pathlib import Path

from matrix.backends.interface import Say
from matrix.errors import CannotRunHere, MachineFault
from matrix.lab.build_run import ProjectBuild
from matrix.lab.installation import Installation, stored_installation
from matrix.lab.session import Session
from matrix.plan.environment import Environment, short_hash
from matrix.targets.project import Project

_STEER_A_BUILD = re.compile(r"CC|CXX|C(XX|PP)?FLAGS|LDFLAGS|CUDA_HOME|TORCH_CUDA_ARCH_LIST|FORCE_\w+|\w+_WITH_OPS")


def install_project(
    project: Project, environment: Environment, session: Session, store: Path, say: Say
) -> Installation:
    """Raises CannotRunHere if it has code to compile, and that fails. Any other project can do without its build."""
    installation = _built(project, environment, session, store, say)
    bytecode = store / f"{_key(project, session)}-{short_hash(session.record.packages.get('pytest'))}.bytecode"
    return installation if session.place.is_sandbox else replace(installation, bytecode=bytecode)


def _built(project: Project, environment: Environment, session: Session, store: Path, say: Say) -> Installation:
    if project.packaging is None:
        return Installation(tuple(project.usual_roots))
    archive = store / f"{_key(project, session)}.zip"
    if stored := stored_installation(archive, project):
        return stored
    say(f"building {project.name}")
    try:
        ProjectBuild(project, project.packaging, session, store).run(archive)
    except CannotRunHere as problem:
        if project.has_code_to_compile:
            raise CannotRunHere(f"{project.name} could not be built here. {problem}") from problem
        return Installation(tuple(project.usual_roots), failure=str(problem))
    except MachineFault as problem:
        if project.has_code_to_compile or not environment.given:  # a given one is often used where no index is
            raise
        return Installation(tuple(project.usual_roots), failure=str(problem))
    if installation := stored_installation(archive, project):
        return installation
    raise MachineFault(f"The build of {project.name} was lost from {store}. Run again.")


def _key(project: Project, session: Session) -> str:
    record = session.record
    variables = sorted(item for item in os.environ.items() if _STEER_A_BUILD.fullmatch(item[0]))
    place = (record.backend, record.platform, record.python, record.torch_version, record.build)
    return short_hash(str(project.root), place, record.packages.get("numpy"), session.has_gpu, variables, length=24)
