"""A project, as a value: its working tree, and how its code is installed."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from matrix.targets.requirements import name_of
from matrix.targets.source import source_text
from matrix.targets.tree import Tree
from matrix.targets.working_tree import COMPILED, is_code

TEST_EXTRAS = ("test", "tests", "testing")


@dataclass(frozen=True)
class Packaging:
    """How it is built, as PEP 517 has it."""

    backend: str = "setuptools.build_meta:__legacy__"
    tools: tuple[str, ...] = ("setuptools", "wheel")
    backend_path: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    """Those that the user asked for, and that only its build can tell about."""
    with_tests: bool = False


@dataclass(frozen=True, eq=False)
class Project:
    name: str
    root: Path
    tree: Tree
    packaging: Packaging | None = None
    """None for a bare repository."""

    @property
    def package(self) -> str | None:
        """The name under which an index might offer another copy of it."""
        return name_of(self.name) if self.packaging else None

    @property
    def usual_roots(self) -> list[Path]:
        """Where its code is imported from, as far as can be said without building it."""
        return [folder for folder in (self.root / "src", self.root) if folder in self.tree.paths]

    @property
    def has_code_to_compile(self) -> bool:
        return any(path.suffix in COMPILED for path in self.tree.files)

    @cached_property
    def python_text(self) -> str:
        return "\n".join(source_text(file.data) for path, file in self.tree.files.items() if path.suffix == ".py")

    @cached_property
    def code_digest(self) -> str:
        """The same wherever it is checked out, and whatever logs lie in it."""
        files = self.tree.files
        code = sorted((str(path)[len(str(self.root)) :], files[path].digest) for path in files if is_code(path))
        return hashlib.sha256(ascii(code).encode()).hexdigest()
