"""Runs a project's build backend inside an open environment."""

import json
import os
import re
import tempfile
import zipfile
from pathlib import Path

from matrix.backends.build_tools import build_tools
from matrix.backends.install_failures import compilers_words
from matrix.catalog.recipes import recipe_for
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.faults import machine_fault
from matrix.judge.signatures import signature
from matrix.lab.installation import FACTS, store_installation
from matrix.lab.keeping import Keep
from matrix.lab.session import RunOptions, Session
from matrix.lab.worker_client import WORKER_SOURCE
from matrix.targets.entries import Entry
from matrix.targets.project import Packaging, Project
from matrix.targets.reader import Reader
from matrix.targets.requirements import name_of, versions_of
from matrix.targets.surroundings import around_project
from matrix.targets.target import Conditions, Target
from matrix.targets.tree import File, Tree

_WORKSHOP = Path("/torchmatrix-build")
"""Within the copy."""
_BUILD_SECONDS = 3600
_WITH_PKG_RESOURCES = "setuptools<70"
"""Old releases of torch need it to compile anything, and so does many an old setup.py."""
_FAILED_EXTENSION = re.compile(r'building extension "([\w.]+)" failed')
"""What setuptools says of an optional one."""


class ProjectBuild:
    def __init__(self, project: Project, packaging: Packaging, session: Session, store: Path) -> None:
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
        options = RunOptions(keep=Keep((built.name,), built.parent), is_strict=False)
        seen = session.observe(self._target(tools), "cuda" if session.has_gpu else "cpu", options, fork=False)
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
            "files": {os.path.relpath(path, project.root): file.digest for path, file in self._own_files().items()},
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
            path: file for path, file in self._project.tree.files.items() if path.is_relative_to(self._project.root)
        }

    def _tools_folder(self, tools: list[str]) -> Path | None:
        wanted = [item for item in tools if name_of(item) not in ("torch", "numpy")]
        setup = self._project.tree.files.get(self._project.root / "setup.py", File(b"")).data
        record = self._session.record
        torch_needs_it = b"torch" in setup and _WITH_PKG_RESOURCES in recipe_for(record.torch or "0").requirements
        limit = versions_of(_WITH_PKG_RESOURCES)
        is_ruled_out = any(name_of(item) == "setuptools" and versions_of(item).is_disjoint(limit) for item in wanted)
        if (torch_needs_it or b"pkg_resources" in setup) and not is_ruled_out:
            wanted.append(_WITH_PKG_RESOURCES)
        return build_tools(wanted, self._session.python, record.platform or "", self._store) if wanted else None


def _wanted_first(built: Path) -> list[str]:
    """The tools that the backend asks for before it will build."""
    with zipfile.ZipFile(built) as contents:
        return list(json.loads(contents.read(FACTS)).get("more_tools", []))
