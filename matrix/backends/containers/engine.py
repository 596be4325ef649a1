"""The connection to a Docker engine, its failures in plain words, and which containers are ours."""

import contextlib
import queue
import re
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import docker
import docker.errors
import requests
import urllib3
from packaging.version import Version

from matrix import cancellation
from matrix.backends.commands import last_words
from matrix.errors import MachineFault
from matrix.files import Lock
from matrix.plan.environment import short_hash

_CONNECTION_ERRORS = (
    docker.errors.DockerException,
    requests.RequestException,
    urllib3.exceptions.HTTPError,
)
FIRST_PODMAN_WITH_GPUS = Version("5.4")
Event = dict[str, Any]

_OWNER_LABEL = "torchmatrix.owner"
_TOKEN_LABEL = "torchmatrix.token"


@contextlib.contextmanager
def engine(doing: str, seconds: int = 120) -> Iterator[docker.APIClient]:
    """Yields a new client, since one is not safe to share between threads.

    Its errors become a MachineFault, whose message says what we were `doing`.
    """
    try:
        client = docker.from_env(timeout=10).api
    except (*_CONNECTION_ERRORS, OSError) as problem:
        denied = "Permission denied" in str(problem)
        remedy = "Join the docker group" if denied else "Start it, or point DOCKER_HOST at one"
        raise MachineFault(
            f"No Docker engine answers ({_root_cause(problem)}). {remedy}; or use --backend local."
        ) from problem
    client.timeout = seconds
    try:
        with client:
            yield client
    except docker.errors.APIError as problem:
        raise MachineFault(
            f"The Docker engine refused {doing}: {explanation(problem)}"
        ) from problem
    except _CONNECTION_ERRORS as problem:
        raise MachineFault(
            f"The Docker engine stopped answering while {doing} ({_root_cause(problem)}). "
            "Restart it, then run again with --resume."
        ) from problem


def explanation(problem: docker.errors.APIError) -> str:
    return last_words(str(problem.explanation or problem))


def _root_cause(problem: BaseException) -> str:
    while cause := problem.__cause__ or problem.__context__:
        problem = cause
    return last_words(getattr(problem, "strerror", None) or str(problem), 200)


def follow(start: Callable[[], Iterable[Event]], stall_seconds: float) -> Iterator[Event]:
    """Yields the events of a pull or a build.

    The SDK alone has no time limit, and ignores Ctrl-C.
    """
    events: queue.Queue[Event | Exception | None] = queue.Queue()

    def read() -> None:
        try:
            for event in start():
                events.put(event)
            events.put(None)
        except Exception as problem:
            events.put(problem)

    threading.Thread(target=read, daemon=True).start()
    deadline = time.monotonic() + stall_seconds
    while time.monotonic() < deadline:
        cancellation.check()
        try:
            event = events.get(timeout=cancellation.POLL_SECONDS)
        except queue.Empty:
            continue
        if event is None:
            return
        if isinstance(event, Exception):
            raise event
        deadline = time.monotonic() + stall_seconds
        yield event
    raise MachineFault(
        f"The Docker engine made no progress for {stall_seconds:.0f} s. Check its network and disk."
    )


def error_in(event: Event) -> str | None:
    return str(event.get("error") or event.get("errorDetail", {}).get("message") or "") or None


def open_network(client: docker.APIClient) -> str:
    """Returns the network for what may reach outside. An engine can be set up with no bridge."""
    has_bridge = any(network["Driver"] == "bridge" for network in client.networks())
    return "default" if has_bridge else "host"


def podman_version(client: docker.APIClient) -> Version | None:
    """Returns None if the engine is Docker itself."""
    for component in client.version().get("Components") or ():
        if "podman" not in component["Name"].lower():
            continue
        number = re.match(r"\d+(\.\d+)*", component["Version"])
        if number:
            return Version(number[0])
    return None


def has_gpu_support(info: dict[str, Any]) -> bool:
    devices = [device.get("ID", "") for device in info.get("DiscoveredDevices") or ()]
    has_runtime = "nvidia" in (info.get("Runtimes") or {})
    return has_runtime or any(name.startswith("nvidia.com/") for name in devices)


def is_elsewhere(client: docker.APIClient) -> bool:
    """Tells whether the engine is on another machine."""
    return not re.match(r"http\+docker://localhost|\w+://(localhost|127\.)", client.base_url)


def owner_of(cache: Path) -> str:
    return short_hash(socket.gethostname(), str(cache), length=16)


@contextlib.contextmanager
def live_labels(cache: Path) -> Iterator[dict[str, str]]:
    """Yields the labels for a container, which counts as in use until the block ends."""
    token = secrets.token_hex(8)
    try:
        with Lock(_lock_file(cache, token)) as lock:
            lock.take()
            yield {_OWNER_LABEL: owner_of(cache), _TOKEN_LABEL: token}
    finally:
        _lock_file(cache, token).unlink(missing_ok=True)


def clear_abandoned(client: docker.APIClient, cache: Path) -> None:
    """Removes this cache's containers whose run has died."""
    filters = {"label": f"{_OWNER_LABEL}={owner_of(cache)}"}
    for container in client.containers(all=True, filters=filters):
        file = _lock_file(cache, container["Labels"].get(_TOKEN_LABEL, ""))
        with Lock(file) as lock:
            if lock.try_take():
                with contextlib.suppress(docker.errors.APIError):  # another run was quicker
                    client.remove_container(container["Id"], v=True, force=True)
                file.unlink(missing_ok=True)


def _lock_file(cache: Path, token: str) -> Path:
    return cache / "locks" / "containers" / f"{short_hash(token, length=16)}.lock"
