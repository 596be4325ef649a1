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
from matrix.targets.imports import top_level_imports
from matrix.targets.project import Project
from matrix.targets.tree import File, Outline, Tree

DEFAULT_TIMEOUT = 300
ONLY_COUNTED = 2**62
"""A limit of steps or batches that is never reached, and only has them counted."""
_NOT_DATA = (".ipynb", ".log", ".out")
_LOADS_CODE = re.compile(
    rb"importlib|__import__|runpy|exec\(|subprocess|os\.system|pickle|torch\.load|sys\.path|hydra"
)
_RUNS_STTY = re.compile(rb"\bstty\b")
_STARTS_RANKS = re.compile(
    rb"init_process_group|init_rpc|TCPStore|torchrun|distributed\.(launch|run)|accelerate launch"
)
# In a fork, a variable that is set for torch's import would come too late.
# And a fork ends without destroying its objects.
_NEEDS_OWN_PROCESS = re.compile(
    rb"environ|putenv|load_dotenv|__del__|\bfinalize\(|magic\('(?:set_)?env'"
)


@dataclass(frozen=True)
class Surroundings:
    """What lies around a target.

    It stays out of containers, where an untrusted script could ask for anything.
    """

    local: Tree = field(default_factory=Tree)
    named: Mapping[Path, Outline] = field(default_factory=dict)
    """The paths that the script names. A container gets only their outlines."""


@dataclass(frozen=True)
class NearbyProject:
    """A project that a script lies in, and that it was not told to run in."""

    option: str
    """The option that would make the script run in it."""
    modules: frozenset[str]
    """Its own top-level modules."""


@dataclass(frozen=True)
class Conditions:
    timeout: float | None = None
    network: bool = False
    cuda_as_cpu: bool = False
    fresh: bool = False
    """Whether it must run in a fresh process, and never in a fork."""
    writable: tuple[str, ...] = ()
    """The real paths that the user lets it change."""
    steps: int | None = None
    batches: int | None = None

    @property
    def seconds(self) -> float:
        return self.timeout or DEFAULT_TIMEOUT


@dataclass(frozen=True)
class Target:
    entry: Entry
    tree: Tree
    """The files that go with it everywhere, including the script."""
    surroundings: Surroundings = field(default_factory=Surroundings)
    dependencies: Dependencies = field(default_factory=Dependencies)
    conditions: Conditions = field(default_factory=Conditions)
    project: Project | None = None
    """The project whose code it can import. That project's files are in `tree`."""
    nearby: NearbyProject | None = None
    saved_as: Path | None = None
    """The user's file that the script was made from, which may be a notebook or an issue."""
    edited_packages: Mapping[str, tuple[bytes, bytes]] = field(default_factory=dict)
    """The installed files that a patch changes.

    Each is keyed by its path in site-packages, and has its old and its new contents.
    """
    is_edited: bool = False
    """Whether a tool has changed its code, so that nobody knows what it may do."""

    @property
    def home(self) -> Path:
        """The folder that paths in its results are relative to."""
        return self.project.root if self.project else self.entry.script.parent

    @property
    def source(self) -> bytes:
        """The script's contents. Empty for a suite or a command."""
        script = self.tree.files.get(self.entry.script)
        return script.data if script else b""

    @cached_property
    def own_code(self) -> str:
        """The script or, in a project, all its Python files."""
        return self.project.python_text if self.project else self.text

    @property
    def may_import_the_compiler(self) -> bool:
        """Whether it uses something that makes torch import its compiler, which is slow.

        A wrong guess only costs time.
        """
        words = ("optim", "utils.checkpoint", "key_padding_mask")
        return any(word in self.own_code for word in words)

    @cached_property
    def asks_for_the_terminal(self) -> bool:
        """Whether it may run `stty size`, as a much copied progress bar does."""
        return self._code_matches(_RUNS_STTY)

    @cached_property
    def may_take_a_port(self) -> bool:
        """Whether its ranks may meet on a fixed port. A wrong guess only costs time."""
        return self._code_matches(_STARTS_RANKS) or bool(
            _STARTS_RANKS.search(self.entry.label.encode())
        )

    @cached_property
    def code_digest(self) -> str:
        """A hash that changes when the code under test does."""
        code = self.source or self.entry.label.encode()
        if self.project:
            code += self.project.code_digest.encode()
        return hashlib.sha256(code).hexdigest()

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

    @property
    def imported_modules(self) -> set[str]:
        """The top-level modules that those files import."""
        return {name for module in self.modules for name in top_level_imports(source_text(module))}

    @cached_property
    def imports_torch(self) -> bool:
        return any(name.startswith("torch") for name in self.imported_modules)

    def edited(self, source: bytes, path: Path | None = None) -> Self:
        """Returns a copy with other contents for one file, which by default is the script."""
        return replace(self, tree=self.tree | Tree({path or self.entry.script: File(source)}))

    def with_files(self, changes: Mapping[Path, File | None]) -> Self:
        """Returns a copy with these files changed, where None removes a file.

        Its project changes too, and so gets a build and a worker of its own.
        """
        present = Tree({path: file for path, file in changes.items() if file})

        def without(tree: Tree) -> Tree:
            files = {path: file for path, file in tree.files.items() if path not in changes}
            return replace(tree, files=files)

        project = self.project
        if project:
            project = replace(project, tree=without(project.tree) | present)
        surroundings = replace(self.surroundings, local=without(self.surroundings.local))
        return replace(
            self, tree=without(self.tree) | present, surroundings=surroundings, project=project
        )

    def repeating(self, rows: Sequence[str]) -> Self:
        return replace(self, entry=self.entry.repeating(rows))

    def narrowed(self, rows: Sequence[str]) -> Self:
        return replace(self, entry=self.entry.narrowed(rows))

    def under(self, **conditions: float | bool | tuple[str, ...] | None) -> Self:
        changed = replace(self.conditions, **conditions)  # type: ignore[arg-type]
        return replace(self, conditions=changed)

    def staged(self, *, in_sandbox: bool) -> Tree:
        """Returns all the files that a cell's copy holds."""
        around = Tree(left_out=self.surroundings.named) if in_sandbox else self.surroundings.local
        return Tree(folders={self.entry.cwd: None}) | around | self.tree

    @property
    def can_fork(self) -> bool:
        """Whether it gives the same answer in a fork of a process that has imported torch."""
        if self.conditions.fresh or self.edited_packages or isinstance(self.entry, Command):
            return False
        return not self._code_matches(_NEEDS_OWN_PROCESS)

    @cached_property
    def digest(self) -> str:
        """A hash of everything of the target's own that can change a cell."""
        # Logs and other scripts change all the time. So logs are ignored, and other scripts count
        # only if the target may load code by a computed name.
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
        packaging = self.project.packaging if self.project else None
        parts = (self.entry, self.conditions, contents, mounted, packaging)
        return hashlib.sha256(ascii(parts).encode()).hexdigest()

    def _code_matches(self, pattern: re.Pattern[bytes]) -> bool:
        return any(map(pattern.search, self.modules))
