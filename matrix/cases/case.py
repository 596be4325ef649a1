"""A case, whatever it was loaded from."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from matrix.cases.manifest import Expectation, Role

Launch = Literal["fork", "script"]
"""`fork`: in a fork of the worker, with `--variant` and `--device`. `script`: as `python script.py`."""


@dataclass(frozen=True)
class Variant:
    name: str
    description: str = ""
    role: Role | None = None
    expectations: tuple[Expectation, ...] = ()


@dataclass(frozen=True)
class Case:
    name: str
    argument: str
    """What names this case on the command line."""
    launch: Launch
    script: str
    source: bytes
    """The script as it was loaded, so that an edit during the run cannot mix two versions of it."""
    variants: tuple[Variant, ...]
    files: dict[str, Path] = field(default_factory=dict)
    """What else it needs, by path relative to the script."""
    title: str = ""
    report: str | None = None
    cause: str = ""
    timeout: float | None = None

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.source).hexdigest()
