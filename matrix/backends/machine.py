"""This machine's cache, backends and GPUs, behind one object."""

import contextlib
import threading
from collections.abc import Iterator

from matrix import interrupt
from matrix.backends.cache import Cache
from matrix.backends.interface import Backend, Place, Say
from matrix.backends.local import LocalBackend
from matrix.backends.nvidia import Cards, local_cards
from matrix.errors import GpuRefused, MachineFault
from matrix.plan.environment import Environment
from matrix.settings import Settings


class Machine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.cache = Cache(settings.cache, settings.cache_budget, lambda facts: False)
        self._cards: Cards | None = None
        self._busy_gpus: set[str] = set()
        self._gpu_lock = threading.Lock()

    def cards(self) -> Cards:
        if self._cards is None:
            self._cards = local_cards()
        return self._cards

    @contextlib.contextmanager
    def take_gpu(self, model: str | None, say: Say) -> Iterator[str | None]:
        """The id of a GPU of that model, which no other environment gets meanwhile."""
        if model is None:
            yield None
            return
        ids = [uuid for uuid, gpu in self.cards().by_id.items() if gpu.name == model]
        if not ids:
            raise GpuRefused(f"This machine has no {model}.")
        if not (taken := self._take_free(ids)):
            say("waiting for a GPU")
        while not (taken := taken or self._take_free(ids)):
            interrupt.sleep()
        try:
            yield taken
        finally:
            self._busy_gpus.remove(taken)

    def _take_free(self, ids: list[str]) -> str | None:
        with self._gpu_lock:
            free = [uuid for uuid in ids if uuid not in self._busy_gpus][:1]
            self._busy_gpus.update(free)
        return free[0] if free else None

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
