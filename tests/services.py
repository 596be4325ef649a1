"""Real services that the tests start for themselves, on sockets and loopback ports of their own."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import docker
import docker.errors
import platformdirs
import pytest

from tests.harness import is_alive, wait_until

BASE_IMAGE = "test/base:bookworm"
# What is slow to make and never changes is kept between runs of the tests.
KEPT = platformdirs.user_cache_path("torchmatrix-tests")


def require(*programs, root=False):
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        pytest.skip(f"needs {', '.join(missing)}")
    if root and os.geteuid() != 0:
        pytest.skip(f"needs root to start {programs[0]}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listens(address):
    with socket.socket(socket.AF_UNIX if isinstance(address, str) else socket.AF_INET) as probe:
        return probe.connect_ex(address) == 0


@contextlib.contextmanager
def daemon(command, log, address, **options):
    with log.open("ab") as file:
        process = subprocess.Popen(
            command, stdout=file, stderr=file, stdin=subprocess.DEVNULL, **options
        )
    try:
        wait_until(lambda: process.poll() is not None or listens(address), 60)
        if process.poll() is not None:
            pytest.skip(f"{command[0]} cannot start here: {log.read_text()[-500:]}")
        yield process
    finally:
        process.terminate()
        try:
            process.wait(60)
        finally:
            process.kill()


@dataclass
class Engine:
    folder: Path
    running: contextlib.ExitStack

    @property
    def host(self):
        return f"unix://{self.folder}/docker.sock"

    @property
    def client(self):
        return docker.DockerClient(self.host, timeout=600)

    def start(self):
        folder = self.folder
        (folder / "daemon.json").write_text("{}")
        command = ["dockerd", "--host", self.host, "--config-file", folder / "daemon.json"]
        command += [
            "--data-root",
            folder / "data",
            "--exec-root",
            folder / "exec",
            "--pidfile",
            folder / "pid",
        ]
        command += ["--bridge=none", "--iptables=false", "--ip-forward=false", "--ip-masq=false"]
        self.running.enter_context(daemon(command, folder / "log", str(folder / "docker.sock")))
        self.client.ping()

    def stop(self):
        self.running.close()

    def kill(self):
        os.kill(int((self.folder / "pid").read_text()), signal.SIGKILL)

    def restart(self):
        self.stop()
        # Its containerd dies a moment later, and a new engine would wait in vain for one whose pid
        # it finds.
        pid_file = self.folder / "exec" / "containerd" / "containerd.pid"
        if pid_file.exists():
            pid = int(pid_file.read_text())
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            wait_until(lambda: not is_alive(pid), 30)
            pid_file.unlink()
        (self.folder / "pid").unlink(missing_ok=True)
        for _ in range(2):  # after a kill, a start can still fail on what the old engine left
            with contextlib.suppress(docker.errors.DockerException, OSError, pytest.skip.Exception):
                return self.start()
            self.stop()
        return self.start()

    def containers(self):
        return self.client.api.containers(all=True)

    def tags(self):
        return {tag for image in self.client.api.images() for tag in image["RepoTags"] or ()}


@contextlib.contextmanager
def docker_engine(disk_size=None):
    """With a `disk_size`, its images are on a file system of their own."""
    require("dockerd", "debootstrap", "docker-registry", root=True)
    # Not under pytest's own folder, whose path is too long for a socket.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.ExitStack() as running,
    ):
        if disk_size:
            subprocess.run(
                ["mount", "-t", "tmpfs", "-o", f"size={disk_size}", "none", folder], check=True
            )
            running.callback(subprocess.run, ["umount", "--lazy", folder])
        engine = Engine(Path(folder), running)
        engine.start()
        engine.client.api.import_image(str(_base_archive()), *BASE_IMAGE.split(":"))
        yield engine


@contextlib.contextmanager
def podman_engine():
    """Gives the address of Podman's Docker API."""
    require("podman", "catatonit", "debootstrap", root=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        podman = [
            "podman",
            "--root",
            folder / "data",
            "--runroot",
            folder / "run",
            "--tmpdir",
            folder / "tmp",
        ]
        podman += ["--cgroup-manager", "cgroupfs", "--events-backend", "file"]
        subprocess.run([*podman, "import", _base_archive(), f"docker.io/{BASE_IMAGE}"], check=True)
        host = f"unix://{folder}/podman.sock"
        # Its defaults are above what a sandboxed machine may grant.
        (folder / "containers.conf").write_text(
            '[containers]\ndefault_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]'
        )
        variables = os.environ | {"CONTAINERS_CONF": str(folder / "containers.conf")}
        try:
            service = [*podman, "system", "service", "--time", "0", host]
            with daemon(service, folder / "log", f"{folder}/podman.sock", env=variables):
                yield host
        finally:
            subprocess.run(["umount", "--lazy", folder / "data" / "overlay"], capture_output=True)


def _base_archive():
    archive = KEPT / "bookworm.tar"
    if not archive.exists():
        KEPT.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=KEPT) as folder:
            subprocess.run(
                ["debootstrap", "--variant=minbase", "bookworm", f"{folder}/root"], check=True
            )
            subprocess.run(["tar", "-C", f"{folder}/root", "-cf", f"{folder}/tar", "."], check=True)
            Path(folder, "tar").replace(archive)
    return archive


@contextlib.contextmanager
def registry(folder):
    address = ("127.0.0.1", free_port())
    name = "{}:{}".format(*address)
    config = folder / "registry.yml"
    config.write_text(
        f"version: 0.1\nstorage: {{filesystem: {{rootdirectory: {folder}/data}}}}\n"
        f"http: {{addr: '{name}'}}\n"
    )
    with daemon(["docker-registry", "serve", config], folder / "log", address):
        yield name
    shutil.rmtree(folder / "data", ignore_errors=True)


@contextlib.contextmanager
def slurm():
    """A cluster of one node. Gives the variables that lead Slurm's commands to it."""
    require("slurmctld", "slurmd", "sbatch", "munged", root=True)
    host = socket.gethostname().partition(".")[0]
    # The daemons bind to the address of the host name.
    if not socket.gethostbyname(host).startswith("127."):
        pytest.skip("needs a host name that resolves to loopback")
    controller, node = free_port(), free_port()
    with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as running:
        folder = Path(name)
        (folder / "key").write_bytes(os.urandom(64))
        (folder / "key").chmod(0o600)
        (folder / "slurm.conf").write_text(f"""
            ClusterName=test
            SlurmctldHost={host}(127.0.0.1)
            SlurmctldPort={controller}
            SlurmdPort={node}
            SlurmUser=root
            AuthInfo=socket={folder}/munge.sock
            CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
            ProctrackType=proctrack/linuxproc
            TaskPlugin=task/none
            SelectType=select/cons_tres
            SchedulerParameters=batch_sched_delay=0,sched_interval=1
            StateSaveLocation={folder}/state
            SlurmdSpoolDir={folder}/spool
            SlurmctldPidFile={folder}/controller.pid
            SlurmdPidFile={folder}/node.pid
            NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=4096
            PartitionName=main Nodes=ALL Default=YES State=UP
        """)
        variables = {"SLURM_CONF": str(folder / "slurm.conf")}
        munged = [
            "munged",
            "--foreground",
            "--force",
            f"--socket={folder}/munge.sock",
            f"--key-file={folder}/key",
        ]
        munged += [f"--pid-file={folder}/munge.pid", f"--seed-file={folder}/seed"]
        for command, address in [
            (munged, f"{folder}/munge.sock"),
            (["slurmctld", "-D"], (socket.gethostbyname(host), controller)),
            (["slurmd", "-D", "-N", host], (socket.gethostbyname(host), node)),
        ]:
            running.enter_context(
                daemon(command, folder / "log", address, env=os.environ | variables)
            )
        yield variables
