"""One run of one script, as the worker is asked for it."""

from dataclasses import dataclass, field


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
    preload: tuple[str, ...] = ()
    """Modules that the worker imports once, rather than every fork for itself."""
