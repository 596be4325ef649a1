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
    r"(?i)ext.modules|extension\b|cython|cffi|pybind|cmake|meson|skbuild|scikit.build|maturin|rust\b"
    r"|\b(make|g?cc|nvcc)\b"
)
_A_MODULE_COMPILES = re.compile(r"ext_modules|build_ext|cythonize|(Cpp|CUDA|\b)Extension\(")
"""A build script may be anywhere."""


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
        """An example or a note in C does not count: something must speak of compiling it."""
        files = self.tree.files
        if not any(path.suffix in COMPILED for path in files):
            return False
        build_files = [
            files[self.root / name].data for name in BUILD_FILES if self.root / name in files
        ]
        is_in_build_file = any(_A_BUILD_COMPILES.search(source_text(data)) for data in build_files)
        return is_in_build_file or bool(_A_MODULE_COMPILES.search(self.python_text))

    def without_itself(self, requirements: Iterable[str]) -> list[str]:
        """`-e .` would install a second copy of it, and so build the environment again after every edit."""
        return [item for item in requirements if local_path(item) != self.root]

    @cached_property
    def python_text(self) -> str:
        return "\n".join(
            source_text(file.data) for path, file in self.tree.files.items() if path.suffix == ".py"
        )

    @cached_property
    def code_digest(self) -> str:
        """The same wherever it is checked out, and whatever logs lie in it."""
        files = self.tree.files
        code = sorted(
            (str(path)[len(str(self.root)) :], files[path].digest)
            for path in files
            if is_code(path)
        )
        return hashlib.sha256(ascii(code).encode()).hexdigest()
