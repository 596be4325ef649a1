"""This machine's cache, backends and GPUs, behind one object.

The docker SDK is imported only once something needs it, since that takes a tenth of a second.
"""

import contextlib
import threading
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from matrix import cancellation
from matrix.backends.cache import Cache, Facts
from matrix.backends.host import interpreter_column
from matrix.backends.index import newest_releases, nightly_versions
from matrix.backends.interface import Backend, Place, Say
from matrix.backends.local import LocalBackend
from matrix.backends.nvidia import GpuList, local_cards
from matrix.catalog.gpus import Gpu, recognise_gpu
from matrix.catalog.releases import Release
from matrix.errors import GpuRefused, MachineFault
from matrix.plan.cells import Hardware
from matrix.plan.columns import Column
from matrix.plan.environment import BackendName, Environment
from matrix.settings import Settings

if TYPE_CHECKING:
    from matrix.backends.containers.backend import DockerBackend


class Machine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.cache = Cache(settings.cache, settings.cache_budget, _EngineImages())
        self._cards: dict[BackendName, GpuList] = {}
        self._nights: dict[str, list[str]] = {}
        self._busy_gpus: set[str] = set()
        self._gpu_lock = threading.Lock()

    def default_backend(self) -> BackendName:
        return "docker" if self.cards("local").by_id and self.has_engine else "local"

    @cached_property
    def has_engine(self) -> bool:
        from matrix.backends.containers.engine import engine

        with contextlib.suppress(MachineFault), engine("answering"):
            return True
        return False

    def cards(self, backend: BackendName, say: Say = lambda _: None) -> GpuList:
        if backend not in self._cards:
            is_local = backend == "local"
            self._cards[backend] = local_cards() if is_local else self._docker().cards(say)
        return self._cards[backend]

    def hardware(self, backend: BackendName, say: Say) -> Hardware:
        return self.cards(backend, say).hardware()

    def newest_releases(self) -> tuple[list[Release], str | None]:
        return newest_releases(self.cache.root)

    def nights(self, build: str, most: int) -> list[str]:
        if len(self._nights.get(build, ())) < most:  # a new night must not come between two plans
            self._nights[build] = nightly_versions(self.settings.torch_index, build, most)
        return self._nights[build][-most:]

    def interpreter_column(self, path: str) -> Column:
        return interpreter_column(path)

    @contextlib.contextmanager
    def take_gpu(self, backend: BackendName, model: str | None, say: Say) -> Iterator[str | None]:
        """Yields the id of a GPU of that model, which no other environment gets meanwhile."""
        if model is None:
            yield None
            return
        cards = self.cards(backend)
        ids = [uuid for uuid, gpu in cards.by_id.items() if _is_model(gpu, model)]
        if not ids:
            raise GpuRefused(cards.missing or f"this machine has no {model}")
        taken = self._take_free(ids)
        if taken is None:
            say("waiting for a GPU")
        while taken is None:
            cancellation.sleep()
            taken = self._take_free(ids)
        try:
            yield taken
        finally:
            self._busy_gpus.remove(taken)

    def download_size(self, environment: Environment) -> int | None:
        return self._backend(environment).download_size(environment)

    def is_cached(self, environment: Environment) -> bool:
        return self.download_size(environment) == 0

    @contextlib.contextmanager
    def provide(self, environment: Environment, say: Say) -> Iterator[Place]:
        try:
            with self._backend(environment).provide(environment, say) as place:
                yield place
        except OSError as problem:
            raise MachineFault(
                f"{problem}. Check the disk, and that the cache can be written."
            ) from problem

    def clear_abandoned_containers(self) -> None:
        if (self.cache.root / "locks" / "containers").exists():  # else this cache has never had one
            with contextlib.suppress(MachineFault):
                self._docker().clear_abandoned()

    def _take_free(self, ids: list[str]) -> str | None:
        with self._gpu_lock:
            for uuid in ids:
                if uuid not in self._busy_gpus:
                    self._busy_gpus.add(uuid)
                    return uuid
            return None

    def _backend(self, environment: Environment) -> Backend:
        if environment.backend == "local":
            return LocalBackend(self.cache, self.settings)
        return self._docker()

    def _docker(self) -> "DockerBackend":
        from matrix.backends.containers.backend import DockerBackend

        return DockerBackend(self.cache, self.settings)


def _is_model(gpu: Gpu, model: str) -> bool:
    if model in (gpu.name, f"sm_{gpu.sm} GPU"):
        return True
    known = recognise_gpu(gpu.name)  # a plan that was made elsewhere says T4 for a Tesla T4
    return known is not None and known.name == model


class _EngineImages:
    def size(self, facts: Facts) -> int:
        from matrix.backends.containers.images import size_in_engine

        return size_in_engine(facts)

    def remove(self, facts: Facts) -> bool:
        from matrix.backends.containers.images import remove

        return remove(facts)
