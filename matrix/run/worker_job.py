"""One run of one script, as the worker is asked for it."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Job:
    timeout: float
    memory: int
    device: str = "cpu"
    fork: bool = False
    arguments: tuple[str, ...] = ()
    variables: dict[str, str] = field(default_factory=dict)
    test: str | None = None
    """For a pytest file, the test to run. None collects them."""
    cuda_as_cpu: bool = False
    exit_seconds: int = 0
    """If set, how long the process may linger after Python's last exit handler, before its exit code counts."""
    preload: tuple[str, ...] = ()
    """Modules that the worker imports once, rather than every fork for itself."""
    explain: Literal["error", "silent"] | None = None
    """Instruments the run, to explain autograd's in-place error or to look for writes that it misses."""
    follow: tuple[tuple[int, str, str], ...] = ()
    """The line, operation and shape of the saved tensors whose silent writes are to be located."""
