"""Tells our containers from everyone else's, and a dead run's from a live one's."""

import contextlib
import secrets
import socket
from collections.abc import Iterator
from pathlib import Path

import docker
import docker.errors

from matrix.locks import Lock
from matrix.plan.environment import short_hash

_OWNER, _TOKEN = "torchmatrix.owner", "torchmatrix.token"


def owner_of(cache: Path) -> str:
    return short_hash(socket.gethostname(), str(cache), length=16)


@contextlib.contextmanager
def live_labels(cache: Path) -> Iterator[dict[str, str]]:
    """Labels for a container that is in use for as long as this is held."""
    token = secrets.token_hex(8)
    try:
        with Lock(_lock_file(cache, token)) as lock:
            lock.take()
            yield {_OWNER: owner_of(cache), _TOKEN: token}
    finally:
        _lock_file(cache, token).unlink(missing_ok=True)


def clear_abandoned(client: docker.APIClient, cache: Path) -> None:
    for container in client.containers(all=True, filters={"label": f"{_OWNER}={owner_of(cache)}"}):
        file = _lock_file(cache, container["Labels"].get(_TOKEN, ""))
        with Lock(file) as lock:
            if lock.try_take():
                with contextlib.suppress(docker.errors.APIError):  # another run was quicker
                    client.remove_container(container["Id"], v=True, force=True)
                file.unlink(missing_ok=True)


def _lock_file(cache: Path, token: str) -> Path:
    return cache / "locks" / "containers" / f"{short_hash(token, length=16)}.lock"
