"""An image as a place to run in, with the containers that it starts."""

import contextlib
import os
import re
import shutil
import socket
import struct
import subprocess
import sys
import termios
import threading
import time
import tty
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import docker
import docker.errors
import requests
from docker.types import DeviceRequest, LogConfig, Mount

from matrix import cancellation
from matrix.backends.commands import last_words
from matrix.backends.containers.engine import (
    FIRST_PODMAN_WITH_GPUS,
    engine,
    explanation,
    is_elsewhere,
    live_labels,
    open_network,
    podman_version,
)
from matrix.backends.interface import MOUNTED, Access
from matrix.errors import GpuRefused, MachineFault
from matrix.settings import Settings
from matrix.sizes import GB

_STDERR = 2
_KEPT_OF_STDERR = 2000

_NOBODY = "65534:65534"
_REMOVAL_PAUSES = (0, 0.2, 1)
_MOST_PROCESSES = 4096
_MOST_MOUNTS = 200
_SHARED_MEMORY = 2 * GB
_WORKER_MEMORY = 1 * GB
# Python is found through the image's PATH, and with no login shell, which would reset it.
_START_PYTHON = """
python=$(command -v python || command -v python3) ||
  { echo "The image has no python on its PATH." >&2; exit 127; }
exec "$python" "$@"
"""
_START_SHELL = 'exec "$(command -v bash || command -v sh)"'
_NO_GPU = re.compile(
    r"could not select device driver|failed to discover GPU vendor|CDI device|nvidia-container-cli"
)


class Container:
    """A running container, with its standard streams attached."""

    def __init__(self, client: docker.APIClient, container_id: str) -> None:
        """Attaches before the start, so that no output is missed."""
        self._client = client
        self.id = container_id
        self._attached = client.attach_socket(
            container_id, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
        )
        self.socket: Any = getattr(self._attached, "_sock", self._attached)
        self.socket.settimeout(None)
        self._stderr = b""

    def write(self, data: bytes) -> None:
        self.socket.sendall(data)

    def frames(self) -> Iterator[tuple[bool, bytes]]:
        """Yields whether each piece of output is from standard error, and its data."""
        while len(header := self._read(8)) == 8:
            stream, size = struct.unpack(">BxxxL", header)
            yield stream == _STDERR, self._read(size)

    def output(self) -> Iterator[bytes]:
        for is_stderr, data in self.frames():
            if is_stderr:
                self._stderr = (self._stderr + data)[-_KEPT_OF_STDERR:]
            else:
                yield data

    def exit_code(self) -> int:
        return int(self._client.wait(self.id, timeout=10)["StatusCode"])

    def describe_exit(self) -> str:
        try:
            code = self.exit_code()
            ending = f"exit code {code}"
            if code == 128 + 9:
                ending = "killed, perhaps for lack of memory"
        except docker.errors.NotFound:
            ending = "its container was removed"
        except (docker.errors.DockerException, requests.RequestException):
            ending = "the Docker engine stopped answering"
        return last_words(f"{ending}. {self._stderr.decode(errors='replace')}")

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()

    def _read(self, size: int) -> bytes:
        data = b""
        with contextlib.suppress(OSError):
            while len(data) < size and (more := self.socket.recv(size - len(data))):
                data += more
        return data


@dataclass
class ImagePlace:
    details: dict[str, Any]
    """The engine's description of the image. It is started by id, since a tag can move."""
    image: str | None
    variables: dict[str, str]
    settings: Settings
    is_sandbox: bool = True
    note: str | None = None
    on_rejection: Callable[[str], None] | None = None
    """Set for an official image, in whose place one of our own can be built."""

    def start(self, arguments: Sequence[str], access: Access) -> AbstractContextManager[Container]:
        command = [*self._nvidia_entry_point(), "/bin/sh", "-c", _START_PYTHON, "sh", *arguments]
        return self._run(command, access)

    def shell(self, command: Sequence[str], access: Access) -> int:
        is_terminal = os.isatty(0) and os.isatty(1)
        command = command or ["/bin/sh", "-c", _START_SHELL]
        if access.gpu_id:  # without a GPU, the entry point would only add its banner
            command = [*self._nvidia_entry_point(), *command]
        with self._run(command, access, is_terminal=is_terminal) as container:
            _connect_terminal(container, is_terminal=is_terminal)
            return container.exit_code()

    def capture(self, command: Sequence[str], access: Access) -> subprocess.CompletedProcess[str]:
        with self._run(command, access) as container:
            output = b"".join(data for _, data in container.frames())
            text = output.decode(errors="replace")
            return subprocess.CompletedProcess(command, container.exit_code(), text, "")

    def is_damaged(self) -> bool:
        return False

    def discard(self) -> None:
        """An image cannot change, so another pull or build would give the same."""

    def reject(self, reason: str) -> bool:
        if self.on_rejection:
            self.on_rejection(reason)
        return self.on_rejection is not None

    def free_space(self) -> int:
        """Measures the disk that holds the engine's images, which is that of a container's root."""
        answer = self.capture(["stat", "--file-system", "--format=%a %S", "/"], Access())
        blocks = re.fullmatch(r"(\d+) (\d+)", answer.stdout.strip())
        if not blocks:
            raise MachineFault(f"Could not measure the engine's disk: {last_words(answer.stdout)}")
        return int(blocks[1]) * int(blocks[2])

    def _nvidia_entry_point(self) -> list[str]:
        """Returns the image's entry point, if it is NVIDIA's. Any other may start a server.

        NVIDIA's turns on the libraries that let the image's CUDA run on an older driver, and then
        runs our command.
        """
        entry_point = self.details["Config"].get("Entrypoint") or []
        if entry_point and entry_point[-1].endswith("/nvidia_entrypoint.sh"):
            return list(entry_point)
        return []

    @contextlib.contextmanager
    def _run(
        self, command: Sequence[str], access: Access, *, is_terminal: bool = False
    ) -> Iterator[Container]:
        with engine("running a container") as client, live_labels(self.settings.cache) as labels:
            refusals = []
            for devices in _device_requests(client, access.gpu_id):
                created = self._create(
                    client, command, access, devices, labels=labels, tty=is_terminal
                )
                try:
                    container = _attach_and_start(client, created)
                    if isinstance(container, str):
                        refusals.append(container)
                        continue
                    with contextlib.closing(container):
                        if is_terminal:
                            _fit_to_terminal(client, created)
                        yield container
                        return
                finally:
                    _remove(client, created)
            raise GpuRefused(
                f"Docker cannot give containers a GPU ({refusals[0]}). "
                "Install the NVIDIA Container Toolkit, or use --backend local."
            )

    def _create(
        self,
        client: docker.APIClient,
        command: Sequence[str],
        access: Access,
        devices: list[DeviceRequest],
        **more: Any,
    ) -> str:
        """Returns the container's id. auto_remove would race with reading how it ended."""
        try:
            options = self._options(client, command, access, devices)
            return str(client.create_container(**options, **more)["Id"])
        except docker.errors.APIError:
            if not access.mounted:
                raise
            # The engine does not see our files, as when we are in a container. The worker notices
            # that they are missing.
            options = self._options(client, command, replace(access, mounted=()), devices)
            return str(client.create_container(**options, **more)["Id"])

    def _options(
        self,
        client: docker.APIClient,
        command: Sequence[str],
        access: Access,
        devices: list[DeviceRequest],
    ) -> dict[str, Any]:
        own_user = self.details["Config"].get("User") or "0"
        memory = self.settings.memory + _WORKER_MEMORY
        # Official images ask for every GPU, which they get wherever nvidia is the default runtime.
        gpus = {
            "NVIDIA_VISIBLE_DEVICES": access.gpu_id or "void",
            "NVIDIA_DRIVER_CAPABILITIES": "compute,utility",
            # The base image's CUDA is not torch's, so the self-test decides.
            "NVIDIA_DISABLE_REQUIRE": "true",
        }
        return {
            "image": self.details["Id"],
            "entrypoint": list(command),
            "command": [],
            "user": _NOBODY if own_user.partition(":")[0] in ("0", "root") else own_user,
            "working_dir": "/tmp",
            "environment": {
                "HOME": "/tmp",
                "USER": "nobody",
                "LANG": "C.UTF-8",
                **gpus,
                **self.variables,
            },
            # It is closed with our connection, which ends the worker after a kill -9.
            "stdin_open": True,
            "use_config_proxy": access.network,
            "healthcheck": {"test": ["NONE"]},
            "host_config": client.create_host_config(
                network_mode=open_network(client) if access.network else "none",
                cap_drop=["ALL"],
                security_opt=["no-new-privileges"],
                init=True,
                mem_limit=memory,
                memswap_limit=memory,
                pids_limit=_MOST_PROCESSES,
                shm_size=_SHARED_MEMORY,
                log_config=LogConfig(type="none"),
                device_requests=devices or None,
                mounts=_mounts(client, access.mounted) or None,
            ),
        }


def _connect_terminal(container: Container, *, is_terminal: bool) -> None:
    """Connects our standard streams to the container's, until it ends."""

    def send() -> None:
        with contextlib.suppress(OSError):
            while data := os.read(0, 1 << 16):
                container.write(data)
            container.socket.shutdown(socket.SHUT_WR)

    def receive() -> None:
        # With a terminal, the engine sends one stream and no frames.
        raw = ((False, data) for data in iter(lambda: container.socket.recv(1 << 16), b""))
        with contextlib.suppress(OSError):
            for is_stderr, data in raw if is_terminal else container.frames():
                stream = sys.stderr if is_stderr else sys.stdout
                stream.buffer.write(data)
                stream.flush()

    receiver = threading.Thread(target=receive, daemon=True)
    with _raw_mode() if is_terminal else contextlib.nullcontext():
        threading.Thread(target=send, daemon=True).start()
        receiver.start()
        while receiver.is_alive():
            cancellation.check()
            receiver.join(cancellation.POLL_SECONDS)


@contextlib.contextmanager
def _raw_mode() -> Iterator[None]:
    before = termios.tcgetattr(0)
    tty.setraw(0)
    try:
        yield
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, before)


def _mounts(client: docker.APIClient, mounted: Sequence[Path]) -> list[Mount]:
    if is_elsewhere(client):  # where the same path may hold anything
        return []
    return [
        Mount(f"{MOUNTED}{path}", str(path.resolve()), "bind", read_only=True)
        for path in mounted[:_MOST_MOUNTS]
    ]


def _device_requests(client: docker.APIClient, gpu_id: str | None) -> list[list[DeviceRequest]]:
    """Returns the ways to ask for the GPU, in the order to try them."""
    if gpu_id is None:
        return [[]]
    by_cdi = [DeviceRequest(driver="cdi", device_ids=[f"nvidia.com/gpu={gpu_id}"])]
    podman = podman_version(client)
    if podman:
        # Podman ignores a request that it does not know, and starts the container with no GPU.
        if podman < FIRST_PODMAN_WITH_GPUS:
            raise GpuRefused(
                f"Podman {podman} cannot give a container a GPU through its Docker API. "
                f"Upgrade it to {FIRST_PODMAN_WITH_GPUS} or later, or use --backend local."
            )
        return [by_cdi]
    return [[DeviceRequest(device_ids=[gpu_id], capabilities=[["gpu"]])], by_cdi]


def _attach_and_start(client: docker.APIClient, container_id: str) -> Container | str:
    """Returns the running container, or the engine's message if it refuses the GPU.

    Docker does that at the start, and Podman as we attach.
    """
    try:
        with contextlib.ExitStack() as unless_started:
            container = Container(client, container_id)
            unless_started.callback(container.close)
            client.start(container_id)
            unless_started.pop_all()
    except docker.errors.APIError as problem:
        if _NO_GPU.search(explanation(problem)):
            return explanation(problem)
        raise
    return container


def _remove(client: docker.APIClient, container_id: str) -> None:
    """Removes the container. One that stays is cleared by the next run.

    It takes several tries, since Podman refuses while a container is in the act of ending.
    """
    for pause in _REMOVAL_PAUSES:
        time.sleep(pause)
        try:
            client.remove_container(container_id, v=True, force=True)
        except docker.errors.APIError as problem:
            if problem.is_server_error():
                continue
        except (docker.errors.DockerException, OSError):
            pass  # the engine has gone
        return


def _fit_to_terminal(client: docker.APIClient, container_id: str) -> None:
    size = shutil.get_terminal_size()
    with contextlib.suppress(docker.errors.APIError):  # the container has already ended
        client.resize(container_id, size.lines, size.columns)
