"""A project, as a value: its working tree, and how its code is installed."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from matrix.source.text import source_text
from matrix.targets.requirements import local_path, name_of
from matrix.targets.tree import Tree
from matrix.targets.working_tree import BUILD_FILES, COMPILED, is_code

TEST_EXTRAS = ("test", "tests", "testing")
_A_BUILD_COMPILES = re.compile(
    r"(?i)ext.modules|extension\b|cython|cffi|pybind|cmake|meson|skbuild|scikit.build|maturin"
    r"|rust\b"
    r"|\b(make|g?cc|nvcc)\b"
)
_A_MODULE_COMPILES = re.compile(r"ext_modules|build_ext|cythonize|(Cpp|CUDA|\b)Extension\(")
"""Finds a build script among a project's modules, since one may be anywhere."""


@dataclass(frozen=True)
class Packaging:
    """How a project is built, in the terms of PEP 517."""

    backend: str = "setuptools.build_meta:__legacy__"
    tools: tuple[str, ...] = ("setuptools", "wheel")
    backend_path: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    """The extras that the user asked for, and that only its build can tell about."""
    with_tests: bool = False


@dataclass(frozen=True, eq=False)
class Project:
    name: str
    root: Path
    tree: Tree
    packaging: Packaging | None = None
    """None for a repository that cannot be built as a package."""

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
        """Whether it has C or the like, and something that compiles it.

        An example is not enough.
        """
        files = self.tree.files
        if not any(path.suffix in COMPILED for path in files):
            return False
        for name in BUILD_FILES:
            file = files.get(self.root / name)
            if file and _A_BUILD_COMPILES.search(source_text(file.data)):
                return True
        return bool(_A_MODULE_COMPILES.search(self.python_text))

    def without_itself(self, requirements: Iterable[str]) -> list[str]:
        """Drops `-e .` and the like.

        That would install a second copy, and so rebuild the environment after every edit.
        """
        return [item for item in requirements if local_path(item) != self.root]

    @cached_property
    def python_text(self) -> str:
        return "\n".join(
            source_text(file.data) for path, file in self.tree.files.items() if path.suffix == ".py"
        )

    @cached_property
    def code_digest(self) -> str:
        """A hash of its code, which is the same in every checkout and ignores logs and data."""
        files = self.tree.files
        code = sorted(
            (str(path)[len(str(self.root)) :], files[path].digest)
            for path in files
            if is_code(path)
        )
        return hashlib.sha256(ascii(code).encode()).hexdigest()
