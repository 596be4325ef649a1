"""A case, whatever it was loaded from."""

import contextlib
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from matrix.cases.manifest import Expectation, Role

Kind = Literal["folder", "script", "pytest"]
"""A folder's script takes `--variant` and `--device`. A notebook is made into a script."""

_NOT_DATA = ("/", ".ipynb", ".log", ".out")
_LOADS_CODE = re.compile(rb"importlib|__import__|runpy|exec\(|subprocess|os\.system|pickle|torch\.load|sys\.path|hydra")
ORIGINAL = "original"
ALL_TESTS = "(all tests)"
"""The one planned row of a pytest file: its tests are known only once an environment has collected them."""


@dataclass(frozen=True)
class Variant:
    name: str
    description: str = ""
    role: Role | None = None
    expectations: tuple[Expectation, ...] = ()


class _Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def role(self) -> str | None: ...


AnyVariant = TypeVar("AnyVariant", bound=_Named)


def reported_variant(variants: Sequence[AnyVariant]) -> AnyVariant | None:
    """The code as its bug report has it, among a case's variants or their records."""
    by_role = (variant for variant in variants if variant.role == "reported")
    return next(by_role, None) or next((variant for variant in variants if variant.name == ORIGINAL), None)


@dataclass(frozen=True)
class Case:
    name: str
    argument: str
    """What names this case on the command line."""
    kind: Kind
    folder: Path
    script: str
    source: bytes
    """The script as it was loaded, so that an edit during the run cannot mix two versions of it."""
    variants: tuple[Variant, ...] = (Variant(ORIGINAL),)
    files: dict[str, Path] = field(default_factory=dict)
    """What goes with it everywhere, by path relative to the script."""
    data: dict[str, Path] = field(default_factory=dict)
    """The files that it names. They stay out of containers, where a stranger's script could ask for any."""
    neighbours: dict[str, Path] = field(default_factory=dict)
    """The rest of a small folder. These stay out of containers too."""
    arguments: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()
    """Dependencies of torch that it is known to do without."""
    requires_python: str = ""
    options: tuple[str, ...] = ()
    """What else on the command line shaped it."""
    only_tests: tuple[str, ...] = ()
    forks: bool = False
    """Whether it may run in a fork of a process that has already imported torch."""
    network: bool = False
    timeout: float | None = None
    title: str = ""
    report: str | None = None
    cause: str = ""
    notes: tuple[str, ...] = ()

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.source).hexdigest()

    @cached_property
    def digest(self) -> str:
        """Changes with anything of the case's own that can change a cell."""
        digest = hashlib.sha256(repr((self.sha256, self.kind, self.arguments, self.network, self.timeout)).encode())
        # Logs and other scripts change all the time, so those count only where it may load code by a computed name.
        modules = [path.read_bytes() for name, path in self.files.items() if name.endswith(".py") and path.exists()]
        ignored = _NOT_DATA if any(map(_LOADS_CODE.search, [self.source, *modules])) else (*_NOT_DATA, ".py")
        nearby = {name: path for name, path in self.neighbours.items() if not name.endswith(ignored)}
        for name, path in sorted((nearby | self.data | self.files).items()):
            with contextlib.suppress(FileNotFoundError), path.open("rb") as file:
                digest.update(ascii(name).encode() + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def variant(self, name: str) -> Variant:
        return next((variant for variant in self.variants if variant.name == name), Variant(name))
