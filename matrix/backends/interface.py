"""What the lab needs from a backend: a place in which it can start a Python."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from matrix.plan.environment import Environment

MOUNTED = "/mounted"
Say = Callable[[str], None]
"""Tells the user what a slow step is doing."""


@dataclass(frozen=True)
class Access:
    """What a worker may use besides the CPU."""

    gpu_id: str | None = None
    network: bool = False
    mounted: tuple[Path, ...] = ()
    """The paths that a sandbox may read, below MOUNTED. Any other place can read them anyway."""


class Process(Protocol):
    """A running Python. It ends by itself when its input closes."""

    def write(self, data: bytes) -> None:
        """Writes to its standard input. Raises OSError once it has ended."""

    def output(self) -> Iterator[bytes]:
        """Yields its standard output, until it ends."""

    def describe_exit(self) -> str:
        """Says how it ended, with the end of its standard error."""


class Place(Protocol):
    """An environment that is ready, and that the cache will not evict while it is held."""

    @property
    def image(self) -> str | None:
        """The digest or id of its image, if it is one."""

    @property
    def is_sandbox(self) -> bool:
        """Whether it keeps a script from the user's files."""

    @property
    def note(self) -> str | None:
        """What the results should say about where it came from."""

    def start(self, arguments: Sequence[str], access: Access) -> AbstractContextManager[Process]:
        """Runs `python ARGUMENTS` in a scratch folder."""

    def shell(self, command: Sequence[str], access: Access) -> int:
        """Runs a command, or else a shell, on the user's terminal."""

    def is_damaged(self) -> bool: ...

    def discard(self) -> None:
        """Has the environment built anew the next time."""

    def reject(self, reason: str) -> bool:
        """Gives up a place that holds the wrong torch.

        Tells whether there is another source to try.
        """


class Backend(Protocol):
    def download_size(self, environment: Environment) -> int | None:
        """Estimates the bytes to fetch: 0 if the environment is ready, None if unknown."""

    def provide(self, environment: Environment, say: Say) -> AbstractContextManager[Place]:
        """Yields the environment, built first if need be. Raises MachineFault or CannotRunHere."""
