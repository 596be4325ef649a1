"""This machine's cache, backends and GPUs, behind one object."""

import contextlib
from collections.abc import Iterator

from matrix.backends.cache import Cache
from matrix.backends.interface import Backend, Place, Say
from matrix.backends.local import LocalBackend
from matrix.backends.nvidia import Cards, local_cards
from matrix.errors import MachineFault
from matrix.plan.environment import Environment
from matrix.settings import Settings


class Machine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.cache = Cache(settings.cache, settings.cache_budget, lambda facts: False)
        self._cards: Cards | None = None

    def cards(self) -> Cards:
        if self._cards is None:
            self._cards = local_cards()
        return self._cards

    def download_size(self, environment: Environment) -> int | None:
        return self._backend(environment).download_size(environment)

    @contextlib.contextmanager
    def provide(self, environment: Environment, say: Say) -> Iterator[Place]:
        try:
            with self._backend(environment).provide(environment, say) as place:
                yield place
        except OSError as problem:
            raise MachineFault(f"{problem}. Check the disk, and that the cache can be written.") from problem

    def _backend(self, environment: Environment) -> Backend:
        return LocalBackend(self.cache, self.settings)
