"""Installs a project in an open environment: from the cache, from a build, or without a build."""

import email
import json
import os
import re
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

from matrix.backends.install_failures import compiler_errors
from matrix.backends.installer import build_tools
from matrix.backends.interface import Say
from matrix.catalog.recipes import recipe_for
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.faults import machine_fault
from matrix.judge.signatures import signature
from matrix.lab.artifacts import Keep
from matrix.lab.installation import FACTS, Installation, store_installation, stored_installation
from matrix.lab.session import ObserveOptions, Session
from matrix.lab.worker_client import WORKER_SOURCE
from matrix.plan.environment import Environment, short_hash
from matrix.plan.packages import fits_python, with_requirements_from_build
from matrix.targets.entries import Entry
from matrix.targets.project import TEST_EXTRAS, Packaging, Project
from matrix.targets.requirements import (
    applies,
    name_of,
    parsed,
    versions_of,
    with_own_extras,
    without_torch,
)
from matrix.targets.surroundings import around_project
from matrix.targets.target import Conditions, Target
from matrix.targets.tree import File, Reader, Tree

_BUILD_VARIABLES = re.compile(
    r"CC|CXX|C(XX|PP)?FLAGS|LDFLAGS|CUDA_HOME|TORCH_CUDA_ARCH_LIST|FORCE_\w+|\w+_WITH_OPS"
)

_BUILD_FOLDER = Path("/torchmatrix-build")
"""Where the build's script and tools lie, within the copy."""
_BUILD_SECONDS = 3600
_WITH_PKG_RESOURCES = "setuptools<70"
"""Old releases of torch need pkg_resources to compile anything, and so do many old setup.py."""
_FAILED_EXTENSION = re.compile(r'building extension "([\w.]+)" failed')
"""What setuptools prints when it goes on without an optional extension."""


def install_project(
    project: Project, environment: Environment, session: Session, store: Path, say: Say
) -> Installation:
    """Makes the project importable in the session's environment.

    Raises CannotRunHere if it has code to compile, and that fails. Any other project can do without
    its build.
    """
    installation = _cached_or_built(project, environment, session, store, say)
    if session.place.is_sandbox:  # a container cannot reach the cache
        return installation
    pytest_key = short_hash(session.record.packages.get("pytest"))
    return replace(installation, bytecode=store / f"{_key(project, session)}-{pytest_key}.bytecode")


def with_build_requirements(
    environment: Environment, project: Project, session: Session
) -> Environment:
    """Adds the requirements that the project's build declares, and the environment lacks.

    A setup.py may compute its requirements, which are then known only from its build.
    """
    if not project.packaging or not session.installation.metadata or environment.given:
        return environment
    metadata = email.message_from_string(session.installation.metadata)
    python = session.python
    if not fits_python(python, metadata.get("Requires-Python", "")):
        raise CannotRunHere(
            f"{project.name} needs Python {metadata['Requires-Python']}, not {python}. "
            "See --python."
        )
    provided = map(name_of, metadata.get_all("Provides-Extra", []))
    if unknown := set(project.packaging.extras).difference(provided):
        raise CannotRunHere(f"{project.name} has no extra {min(unknown)!r}.")
    extras = ["", *project.packaging.extras]
    if project.packaging.with_tests:
        extras += TEST_EXTRAS

    def required_for(extra: str) -> list[str]:
        listed = metadata.get_all("Requires-Dist", [])
        return [item.partition(";")[0].strip() for item in listed if applies(item, python, extra)]

    direct = [item for extra in extras for item in required_for(extra)]
    wanted = with_own_extras(direct, project.package, required_for)
    lacking = [item for item in without_torch(wanted) if not _is_met(item, session.record.packages)]
    return with_requirements_from_build(environment, [str(parsed(item)) for item in lacking])


def _cached_or_built(
    project: Project, environment: Environment, session: Session, store: Path, say: Say
) -> Installation:
    if project.packaging is None:
        return Installation(tuple(project.usual_roots))
    archive = store / f"{_key(project, session)}.zip"
    if stored := stored_installation(archive, project):
        return stored
    say(f"building {project.name}")
    try:
        _ProjectBuild(project, project.packaging, session, store).run(archive)
    except CannotRunHere as problem:
        if project.has_code_to_compile:
            raise CannotRunHere(f"{project.name} could not be built here. {problem}") from problem
        return Installation(tuple(project.usual_roots), failure=str(problem))
    except MachineFault as problem:
        # A given interpreter is often used where there is no index to fetch build tools from.
        if project.has_code_to_compile or not environment.given:
            raise
        return Installation(tuple(project.usual_roots), failure=str(problem))
    if installation := stored_installation(archive, project):
        return installation
    raise MachineFault(f"The build of {project.name} was lost from {store}. Run again.")


def _key(project: Project, session: Session) -> str:
    record = session.record
    variables = sorted(item for item in os.environ.items() if _BUILD_VARIABLES.fullmatch(item[0]))
    place = (record.backend, record.platform, record.python, record.torch_version, record.build)
    numpy = record.packages.get("numpy")
    return short_hash(str(project.root), place, numpy, session.has_gpu, variables, length=24)


class _ProjectBuild:
    """Runs worker/build_project.py in the environment, and stores what it makes."""

    def __init__(
        self, project: Project, packaging: Packaging, session: Session, store: Path
    ) -> None:
        self._project = project
        self._packaging = packaging
        self._session = session
        self._store = store

    def run(self, archive: Path) -> None:
        self._store.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="draft-", dir=self._store) as folder:
            built = Path(folder, "built.zip")
            tools = list(self._packaging.tools)
            log = self._attempt(tools, built)
            if more_tools := _more_tools_wanted(built):
                log = self._attempt([*tools, *more_tools], built)
            failed_modules = dict.fromkeys(_FAILED_EXTENSION.findall(log), compiler_errors(log))
            store_installation(built, archive, self._project, failed_modules)

    def _attempt(self, tools: list[str], built: Path) -> str:
        """Builds with those tools, and returns what the build printed."""
        session = self._session
        built.unlink(missing_ok=True)  # an earlier try's, which Keep would not replace
        options = ObserveOptions(keep=Keep((built.name,), built.parent), is_strict=False)
        device = "cuda" if session.has_gpu else "cpu"
        seen = session.observe(self._target(tools), device, options, fork=False)
        if fault := machine_fault(seen):
            raise MachineFault(f"While building {self._project.name}: {fault}")
        log = f"{seen.stdout}\n{seen.stderr}"
        if not seen.succeeded or not built.exists():
            session.import_torch()  # raises if it is the environment that is broken
            said = signature(seen) if seen.timed_out else compiler_errors(log)
            raise CannotRunHere(f"Its build said: {said}")
        return log

    def _target(self, tools: list[str]) -> Target:
        project = self._project
        reader = Reader()
        request = {
            "root": os.path.relpath(project.root, _BUILD_FOLDER),
            "backend": self._packaging.backend,
            "backend_path": self._packaging.backend_path,
            "tools": tools,
            "files": self._digests(),
            "mounted": [os.path.relpath(path, project.root) for path in project.tree.mounted],
        }
        script = _BUILD_FOLDER / "build_project.py"
        files = {
            script: File((WORKER_SOURCE / script.name).read_bytes()),
            _BUILD_FOLDER / "request.json": File(json.dumps(request).encode()),
        }
        if folder := self._tools_folder(tools):
            for path in filter(Path.is_file, folder.rglob("*")):
                files[_BUILD_FOLDER / "tools" / path.relative_to(folder)] = reader.file(path)
        return Target(
            Entry(script, _BUILD_FOLDER, ("request.json",)),
            project.tree | Tree(files),
            around_project(project.root, (), reader),
            conditions=Conditions(_BUILD_SECONDS),
            project=project,
        )

    def _digests(self) -> dict[str, str]:
        """Returns the digest of each of the project's files, by its path from the root."""
        root = self._project.root
        return {
            os.path.relpath(path, root): file.digest
            for path, file in self._project.tree.files.items()
            if path.is_relative_to(root)
        }

    def _needs_pkg_resources(self) -> bool:
        setup = self._project.tree.files.get(self._project.root / "setup.py", File(b"")).data
        if b"torch" in setup:
            recipe = recipe_for(self._session.record.torch or "0")
            if _WITH_PKG_RESOURCES in recipe.requirements:
                return True
        return b"pkg_resources" in setup

    def _tools_folder(self, tools: list[str]) -> Path | None:
        wanted = [item for item in tools if name_of(item) not in ("torch", "numpy")]
        if self._needs_pkg_resources() and not _rules_out_pkg_resources(wanted):
            wanted.append(_WITH_PKG_RESOURCES)
        if not wanted:
            return None
        platform = self._session.record.platform or ""
        return build_tools(wanted, self._session.python, platform, self._store)


def _rules_out_pkg_resources(tools: list[str]) -> bool:
    limit = versions_of(_WITH_PKG_RESOURCES)
    setuptools = [item for item in tools if name_of(item) == "setuptools"]
    return any(versions_of(item).is_disjoint(limit) for item in setuptools)


def _more_tools_wanted(built: Path) -> list[str]:
    """Returns the tools that the build backend asks for before it will build."""
    with zipfile.ZipFile(built) as contents:
        return list(json.loads(contents.read(FACTS)).get("more_tools", []))


def _is_met(requirement: str, packages: dict[str, str]) -> bool:
    installed = {name_of(name): version for name, version in packages.items()}
    version = installed.get(name_of(requirement))
    return version is not None and versions_of(requirement).contains(version, prereleases=True)
