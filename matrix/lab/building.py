"""Installs a project in an open environment: from the cache, from a build, or without a build."""

import email
import json
import os
import re
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

from matrix.backends.install_failures import compilers_words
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
    around_torch,
    name_of,
    parsed,
    versions_of,
    with_own_extras,
)
from matrix.targets.surroundings import around_project
from matrix.targets.target import Conditions, Target
from matrix.targets.tree import File, Reader, Tree

_STEER_A_BUILD = re.compile(
    r"CC|CXX|C(XX|PP)?FLAGS|LDFLAGS|CUDA_HOME|TORCH_CUDA_ARCH_LIST|FORCE_\w+|\w+_WITH_OPS"
)


def install_project(
    project: Project, environment: Environment, session: Session, store: Path, say: Say
) -> Installation:
    """Raises CannotRunHere if it has code to compile, and that fails. Any other project can do without its build."""
    installation = _built(project, environment, session, store, say)
    bytecode = (
        store
        / f"{_key(project, session)}-{short_hash(session.record.packages.get('pytest'))}.bytecode"
    )
    return installation if session.place.is_sandbox else replace(installation, bytecode=bytecode)


def _built(
    project: Project, environment: Environment, session: Session, store: Path, say: Say
) -> Installation:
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
        if (
            project.has_code_to_compile or not environment.given
        ):  # a given one is often used where no index is
            raise
        return Installation(tuple(project.usual_roots), failure=str(problem))
    if installation := stored_installation(archive, project):
        return installation
    raise MachineFault(f"The build of {project.name} was lost from {store}. Run again.")


def _key(project: Project, session: Session) -> str:
    record = session.record
    variables = sorted(item for item in os.environ.items() if _STEER_A_BUILD.fullmatch(item[0]))
    place = (record.backend, record.platform, record.python, record.torch_version, record.build)
    return short_hash(
        str(project.root),
        place,
        record.packages.get("numpy"),
        session.has_gpu,
        variables,
        length=24,
    )


_WORKSHOP = Path("/torchmatrix-build")
"""Within the copy."""
_BUILD_SECONDS = 3600
_WITH_PKG_RESOURCES = "setuptools<70"
"""Old releases of torch need it to compile anything, and so does many an old setup.py."""
_FAILED_EXTENSION = re.compile(r'building extension "([\w.]+)" failed')
"""What setuptools says of an optional one."""


class ProjectBuild:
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
            log = self._try(tools, built)
            if more_tools := _wanted_first(built):
                log = self._try([*tools, *more_tools], built)
            failed_modules = dict.fromkeys(_FAILED_EXTENSION.findall(log), compilers_words(log))
            store_installation(built, archive, self._project, failed_modules)

    def _try(self, tools: list[str], built: Path) -> str:
        """Gives what it printed."""
        session = self._session
        built.unlink(missing_ok=True)  # an earlier try's, which Keep would not replace
        options = ObserveOptions(keep=Keep((built.name,), built.parent), is_strict=False)
        seen = session.observe(
            self._target(tools), "cuda" if session.has_gpu else "cpu", options, fork=False
        )
        if fault := machine_fault(seen):
            raise MachineFault(f"While building {self._project.name}: {fault}")
        log = f"{seen.stdout}\n{seen.stderr}"
        if not seen.succeeded or not built.exists():
            session.import_torch()  # or it is the environment that is broken
            said = signature(seen) if seen.timed_out else compilers_words(log)
            raise CannotRunHere(f"Its build said: {said}")
        return log

    def _target(self, tools: list[str]) -> Target:
        project, reader = self._project, Reader()
        request = {
            "root": os.path.relpath(project.root, _WORKSHOP),
            "backend": self._packaging.backend,
            "backend_path": self._packaging.backend_path,
            "tools": tools,
            "files": {
                os.path.relpath(path, project.root): file.digest
                for path, file in self._own_files().items()
            },
            "mounted": [os.path.relpath(path, project.root) for path in project.tree.mounted],
        }
        script = _WORKSHOP / "build_project.py"
        files = {
            script: File((WORKER_SOURCE / script.name).read_bytes()),
            _WORKSHOP / "wheel_layout.py": File((WORKER_SOURCE / "wheel_layout.py").read_bytes()),
            _WORKSHOP / "request.json": File(json.dumps(request).encode()),
        }
        if folder := self._tools_folder(tools):
            for path in filter(Path.is_file, folder.rglob("*")):
                files[_WORKSHOP / "tools" / path.relative_to(folder)] = reader.file(path)
        return Target(
            Entry(script, _WORKSHOP, ("request.json",)),
            project.tree | Tree(files),
            around_project(project.root, (), reader),
            conditions=Conditions(_BUILD_SECONDS),
            project=project,
        )

    def _own_files(self) -> dict[Path, File]:
        return {
            path: file
            for path, file in self._project.tree.files.items()
            if path.is_relative_to(self._project.root)
        }

    def _tools_folder(self, tools: list[str]) -> Path | None:
        wanted = [item for item in tools if name_of(item) not in ("torch", "numpy")]
        setup = self._project.tree.files.get(self._project.root / "setup.py", File(b"")).data
        record = self._session.record
        torch_needs_it = (
            b"torch" in setup
            and _WITH_PKG_RESOURCES in recipe_for(record.torch or "0").requirements
        )
        limit = versions_of(_WITH_PKG_RESOURCES)
        is_ruled_out = any(
            name_of(item) == "setuptools" and versions_of(item).is_disjoint(limit)
            for item in wanted
        )
        if (torch_needs_it or b"pkg_resources" in setup) and not is_ruled_out:
            wanted.append(_WITH_PKG_RESOURCES)
        return (
            build_tools(wanted, self._session.python, record.platform or "", self._store)
            if wanted
            else None
        )


def _wanted_first(built: Path) -> list[str]:
    """The tools that the backend asks for before it will build."""
    with zipfile.ZipFile(built) as contents:
        return list(json.loads(contents.read(FACTS)).get("more_tools", []))


def with_what_it_requires(
    environment: Environment, project: Project, session: Session
) -> Environment:
    """A setup.py may compute its requirements, which are then known only from its build."""
    if not project.packaging or not session.installation.metadata or environment.given:
        return environment
    metadata = email.message_from_string(session.installation.metadata)
    python = session.python
    if not fits_python(python, metadata.get("Requires-Python", "")):
        raise CannotRunHere(
            f"{project.name} needs Python {metadata['Requires-Python']}, not {python}. See --python."
        )
    if unknown := set(project.packaging.extras).difference(
        map(name_of, metadata.get_all("Provides-Extra", []))
    ):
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
    version = {name_of(name): version for name, version in packages.items()}.get(
        name_of(requirement)
    )
    return version is not None and versions_of(requirement).contains(version, prereleases=True)
