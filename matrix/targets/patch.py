"""Changes to a target's files, as a value."""

import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from matrix.errors import BadInput
from matrix.files import all_or_none, read_bytes
from matrix.source.saved_file import SavedFile, unified_diff
from matrix.source.text import runnable
from matrix.targets.target import Target
from matrix.targets.tree import File, exists, normalised


class Location(NamedTuple):
    name: str
    """The path, relative to the target's home or to site-packages."""
    package: str = ""
    """For an installed file, its package and version."""


class Files:
    """The files that a patch may change, as they were when the command began."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.installed: dict[str, bytes] = {}
        """The contents of the installed files that findings have named."""
        self._staged = target.staged(in_sandbox=False).files
        self._script = target.saved_as or target.entry.script
        self._script_data = target.source
        if target.source and exists(self._script):  # a change's script is on no disk
            self._script_data = read_bytes(self._script)

    @property
    def script(self) -> Location | None:
        return self.own(self._script) if self.target.source else None

    @property
    def modules(self) -> list[Location]:
        script = self.script
        modules = [script] if script else []
        for path in self.target.tree.files:
            if path.suffix == ".py" and path != self.target.entry.script:
                modules.append(self.own(path))
        return modules

    @property
    def notebooks(self) -> list[Location]:
        return [self.own(path) for path in self.target.tree.files if path.suffix == ".ipynb"]

    def own(self, path: Path) -> Location:
        return Location(os.path.relpath(path, self.target.home))

    def named(self, name: str) -> Location:
        """Returns the file behind a name in a traceback.

        A notebook or an issue runs as a script with another name.
        """
        path = self.path(Location(name))
        return self.own(self._script if path == self.target.entry.script else path)

    def path(self, location: Location) -> Path:
        return normalised(self.target.home / location.name)

    def read(self, location: Location) -> SavedFile | None:
        if location.package:
            data = self.installed.get(location.name)
        elif location == self.script:
            data = self._script_data
        else:
            file = self._staged.get(self.path(location))
            data = file.data if file else None
        if data is None:
            return None
        return SavedFile(location.name, data, is_script=location == self.script)

    def staged(self, location: Location, new: SavedFile) -> tuple[Path, File]:
        """Returns the path and the contents that a changed file has in a cell."""
        path, data = self.path(location), new.data
        if location == self.script:
            path = self.target.entry.script
            if new.is_notebook or new.is_issue:
                data = new.code.encode(errors="replace")
            data = runnable(data)
        return path, File(data, self._staged.get(path, File(b"")).mode)


@dataclass(frozen=True, eq=False)
class Patch:
    files: Files
    changes: Mapping[Location, SavedFile] = field(default_factory=dict)
    may_change_the_build: bool = False
    """Whether its project is built again.

    Generated patches edit only source that ran in place, so they need no rebuild.
    """

    @property
    def packages(self) -> list[str]:
        packages = [location.package for location in self.changes if location.package]
        return list(dict.fromkeys(packages))

    def current(self, location: Location) -> SavedFile | None:
        return self.changes.get(location) or self.files.read(location)

    def plus(self, location: Location, new: SavedFile) -> "Patch":
        return replace(self, changes={**self.changes, location: new})

    def applied_to(self, target: Target) -> Target:
        own = {}
        installed = {}
        for location, new in self.changes.items():
            if location.package:
                installed[location.name] = (self._before(location).data, new.data)
            else:
                path, file = self.files.staged(location, new)
                own[path] = file
        changed = target.with_files(own) if own else target
        project = changed.project if self.may_change_the_build else target.project
        return replace(
            changed, project=project, edited_packages=installed, is_edited=bool(self.changes)
        )

    def diff(self) -> str:
        return "".join(
            unified_diff(self._before(location), new)
            for location, new in sorted(self.changes.items())
        )

    def write(self) -> list[str]:
        """Writes all of its files or none of them, and returns their names."""
        paths = {location: self.files.path(location).resolve() for location in self.changes}
        for location, path in paths.items():
            on_disk = read_bytes(path) if path.exists() else b""
            if on_disk != self._before(location).data:
                raise BadInput(
                    f"{location.name} has changed since the command began. Run it again."
                )
            if path.exists() and not os.access(path, os.W_OK):
                raise BadInput(f"{location.name} is read-only.")
        try:
            with all_or_none() as drafts:
                for location, path in paths.items():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    draft = drafts.write_bytes(path, self.changes[location].data)
                    if path.exists():
                        shutil.copymode(path, draft)
        except OSError as problem:
            raise BadInput(
                f"{problem.filename or 'A file'} cannot be written: {problem.strerror}."
            ) from problem
        return [location.name for location in paths]

    def _before(self, location: Location) -> SavedFile:
        return self.files.read(location) or SavedFile(location.name, b"")
