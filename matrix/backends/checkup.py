"""What `torchmatrix doctor` looks at."""

import platform
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from matrix.backends.containers.engine import (
    FIRST_PODMAN_WITH_GPUS,
    engine,
    has_gpu_support,
    podman_version,
)
from matrix.backends.index import newest_version
from matrix.backends.machine import Machine
from matrix.backends.nvidia import GpuList
from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.recipes import recipe_for
from matrix.catalog.releases import known_releases
from matrix.errors import MachineFault
from matrix.files import Lock
from matrix.sizes import show_size


@dataclass(frozen=True)
class Check:
    subject: str
    state: Literal["ok", "absent", "problem"]
    """A run can do without what is absent, but a problem stops it."""
    text: str


def checkup(machine: Machine) -> Iterator[Check]:
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    yield Check("system", "ok", system)
    yield from _engine()
    yield from _gpus(machine.cards("local"))
    yield _disk(machine)
    yield _index()


def _engine() -> Iterator[Check]:
    try:
        with engine("describing itself") as client:
            info = client.info()
            version = client.version()
            podman = podman_version(client)
    except MachineFault as problem:
        yield Check("engine", "absent", str(problem))
        yield Check("toolkit", "absent", "Unknown without an engine. Only GPU containers need it.")
        return
    name = "Podman" if podman else "Docker"
    yield Check("engine", "ok", f"{name} {version['Version']}, API {version['ApiVersion']}")
    if podman and podman < FIRST_PODMAN_WITH_GPUS:
        remedy = f"For GPU containers, upgrade Podman to {FIRST_PODMAN_WITH_GPUS} or later."
        yield Check("toolkit", "absent", remedy)
    elif podman:
        remedy = "Podman does not say. `torchmatrix doctor --gpu-cells` finds out."
        yield Check("toolkit", "absent", remedy)
    elif has_gpu_support(info):
        yield Check("toolkit", "ok", "The engine knows the NVIDIA Container Toolkit.")
    else:
        remedy = (
            "For GPU containers, install it, then: nvidia-ctk runtime configure --runtime=docker"
        )
        yield Check("toolkit", "absent", f"The engine lists no NVIDIA Container Toolkit. {remedy}")


def _gpus(cards: GpuList) -> Iterator[Check]:
    if not cards.by_id:
        yield Check("GPUs", "absent", f"Only CPU cells can run: {cards.missing}.")
        remedy = "For CUDA cells, install the NVIDIA driver, and check it with nvidia-smi."
        yield Check("driver", "absent", remedy)
    for gpu in cards.hardware().gpus:
        count = list(cards.by_id.values()).count(gpu)
        runs = _runnable_releases(gpu)
        yield Check("GPUs", "ok", f"{count} x {gpu.name} (sm_{gpu.sm}), which runs {runs}")
        best = _runnable_releases(Gpu(gpu.name, gpu.capability))  # with any driver
        if best == runs:
            yield Check("driver", "ok", str(gpu.driver))
        else:
            remedy = f"With a newer one, this GPU runs {best}."
            yield Check("driver", "absent", f"{gpu.driver} is too old for some builds. {remedy}")


def _runnable_releases(gpu: Gpu) -> str:
    versions = [release.version for release in known_releases() if runnable_builds(release, gpu)]
    return f"torch {versions[0]} to {versions[-1]}" if versions else "no release"


def _disk(machine: Machine) -> Check:
    cache = machine.cache
    try:
        with Lock(cache.root / "locks" / "doctor.lock"):
            size = cache.size()
    except OSError as problem:
        text = f"Cannot write to {cache.root}: {problem.strerror}. Set TORCHMATRIX_CACHE."
        return Check("disk", "problem", text)
    room = min(cache.budget(size), size + cache.free_space())
    needed = recipe_for(str(known_releases()[-1].version)).installed_size
    text = f"{cache.root} holds {show_size(size)} and may grow to {show_size(room)}."
    if room < needed:
        remedy = (
            "Free space, raise cache_budget, move it with TORCHMATRIX_CACHE, or use --cuda cpu."
        )
        return Check(
            "disk", "problem", f"{text} The newest release needs {show_size(needed)}. {remedy}"
        )
    return Check("disk", "ok", text)


def _index() -> Check:
    remedy = (
        "Check the network, the proxy, and the index set for uv or pip. "
        "Cached environments still run."
    )
    try:
        version = newest_version("torch", known_releases()[-1].pythons[0])
    except MachineFault as problem:
        return Check("index", "problem", f"{problem} {remedy}")
    if not version:
        return Check("index", "problem", f"It offers no torch for this platform. {remedy}")
    return Check("index", "ok", f"It offers torch {version}.")
