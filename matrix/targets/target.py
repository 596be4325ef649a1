"""What is run, as a value. An edited copy is simply another target."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from matrix.source.text import source_text
from matrix.targets.dependencies import Dependencies
from matrix.targets.entries import Command, Entry
from matrix.targets.project import Project
from matrix.targets.tree import File, Outline, Tree

DEFAULT_TIMEOUT = 300
_NOT_DATA = (".ipynb", ".log", ".out")
_LOADS_CODE = re.compile(
    rb"importlib|__import__|runpy|exec\(|subprocess|os\.system|pickle|torch\.load|sys\.path|hydra"
)
# A variable that is set for torch's import would come too late, and a fork ends without destroying its objects.
_NEEDS_OWN_PROCESS = re.compile(
    rb"environ|putenv|load_dotenv|__del__|\bfinalize\(|magic\('(?:set_)?env'"
)


@dataclass(frozen=True)
class Surroundings:
    """What lies around a target. It stays out of containers, where a stranger's script could ask for anything."""

    local: Tree = field(default_factory=Tree)
    named: Mapping[Path, Outline] = field(default_factory=dict)
    """What the script names. A container gets only their outlines."""


@dataclass(frozen=True)
class NearbyProject:
    """One that a script belongs to, and that it was not told to run in."""

    option: str
    """What to add to the command."""
    modules: frozenset[str]
    """Its own, at the top level."""


@dataclass(frozen=True)
class Conditions:
    timeout: float | None = None
    network: bool = False
    cuda_as_cpu: bool = False
    fresh: bool = False
    """Never fork."""
    writable: tuple[str, ...] = ()
    """The real paths that the user lets it change."""

    @property
    def seconds(self) -> float:
        return self.timeout or DEFAULT_TIMEOUT


@dataclass(frozen=True)
class Target:
    entry: Entry
    tree: Tree
    """What goes with it everywhere, the script included."""
    surroundings: Surroundings = field(default_factory=Surroundings)
    dependencies: Dependencies = field(default_factory=Dependencies)
    conditions: Conditions = field(default_factory=Conditions)
    project: Project | None = None
    """The one whose code it can import. Its files are in `tree`."""
    nearby: NearbyProject | None = None
    saved_as: Path | None = None
    """The user's file that the script was made from. It may be a notebook, or have another ending."""
    edited_packages: Mapping[str, tuple[bytes, bytes]] = field(default_factory=dict)
    """For a patch: installed files by their path in site-packages, as they are and as it is to import them."""
    is_edited: bool = False
    """Whether a tool has changed its code, so that nobody knows what it may do."""

    @property
    def home(self) -> Path:
        """The folder that paths in its results are relative to."""
        return self.project.root if self.project else self.entry.script.parent

    @property
    def source(self) -> bytes:
        """Empty for a suite or a command."""
        script = self.tree.files.get(self.entry.script)
        return script.data if script else b""

    @cached_property
    def own_code(self) -> str:
        """The script or, in a project, all that is Python."""
        return self.project.python_text if self.project else self.text

    @property
    def may_import_the_compiler(self) -> bool:
        """Torch does so, slowly, on the first use of these. A wrong guess only costs time."""
        return any(
            word in self.own_code for word in ("optim", "utils.checkpoint", "key_padding_mask")
        )

    @cached_property
    def code_digest(self) -> str:
        """Changes when the code under test does."""
        script = self.source or self.entry.label.encode()
        return hashlib.sha256(
            script + (self.project.code_digest.encode() if self.project else b"")
        ).hexdigest()

    @property
    def text(self) -> str:
        return source_text(self.source)

    @property
    def modules(self) -> list[bytes]:
        """The script, and the Python files that go with it."""
        script = self.entry.script
        return [
            file.data
            for path, file in self.tree.files.items()
            if path == script or path.suffix == ".py"
        ]

    def edited(self, source: bytes, path: Path | None = None) -> Self:
        """With other contents for one file: by default, the script."""
        return replace(self, tree=self.tree | Tree({path or self.entry.script: File(source)}))

    def with_files(self, changes: Mapping[Path, File | None]) -> Self:
        """None removes a file. Its project changes too, and so gets a build and a worker of its own."""
        present = Tree({path: file for path, file in changes.items() if file})

        def without(tree: Tree) -> Tree:
            return replace(
                tree, files={path: file for path, file in tree.files.items() if path not in changes}
            )

        project = self.project and replace(self.project, tree=without(self.project.tree) | present)
        surroundings = replace(self.surroundings, local=without(self.surroundings.local))
        return replace(
            self, tree=without(self.tree) | present, surroundings=surroundings, project=project
        )

    def repeating(self, rows: Sequence[str]) -> Self:
        return replace(self, entry=self.entry.repeating(rows))

    def narrowed(self, rows: Sequence[str]) -> Self:
        return replace(self, entry=self.entry.narrowed(rows))

    def under(self, **conditions: float | bool | tuple[str, ...] | None) -> Self:
        return replace(self, conditions=replace(self.conditions, **conditions))  # type: ignore[arg-type]

    def staged(self, *, in_sandbox: bool) -> Tree:
        """All that a cell's copy holds."""
        around = Tree(left_out=self.surroundings.named) if in_sandbox else self.surroundings.local
        return Tree(folders={self.entry.cwd: None}) | around | self.tree

    @property
    def can_fork(self) -> bool:
        """Whether it gives the same answer in a fork of a process that has already imported torch."""
        if self.conditions.fresh or self.edited_packages or isinstance(self.entry, Command):
            return False
        return not self._code_matches(_NEEDS_OWN_PROCESS)

    @cached_property
    def digest(self) -> str:
        """Changes with anything of the target's own that can change a cell."""
        # Logs and other scripts change all the time, so those count only where it may load code by a computed name.
        ignored = _NOT_DATA if self._code_matches(_LOADS_CODE) else (*_NOT_DATA, ".py")
        files = {
            path: file
            for path, file in self.tree.files.items()
            if not (self.project and path.suffix == ".log")
        }
        for path, file in self.surroundings.local.files.items():
            is_named = not self.surroundings.named.keys().isdisjoint((path, *path.parents))
            if is_named or not (path.suffix in ignored or ".git" in path.parts):
                files.setdefault(path, file)
        contents = sorted((str(path), file.digest) for path, file in files.items())
        mounted = sorted({**self.surroundings.local.mounted, **self.tree.mounted}.items())
        packaging = self.project and self.project.packaging
        return hashlib.sha256(
            ascii((self.entry, self.conditions, contents, mounted, packaging)).encode()
        ).hexdigest()

    def _code_matches(self, pattern: re.Pattern[bytes]) -> bool:
        return any(map(pattern.search, self.modules))
