"""The harness's end of the worker protocol."""

import base64
import contextlib
import io
import json
import posixpath
import queue
import secrets
import threading
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import IO, Any

from matrix import interrupt
from matrix.backends.commands import last_words
from matrix.backends.interface import Access, Place, Process
from matrix.cases.case import Case
from matrix.errors import MachineFault
from matrix.results.record import Observation
from matrix.run.worker_job import Job

_IMPORT_SECONDS = 300
_SLACK_SECONDS = 60
_CHUNK = 1 << 20
# All that has to fit on a command line. The worker itself arrives as the first line of input, so a
# container needs no mount.
_BOOT = """
import sys
del sys.path[0]
import json, os, pathlib, tempfile
incoming = os.fdopen(os.dup(0), "rb")
greeting = json.loads(incoming.readline())
root = pathlib.Path(tempfile.mkdtemp(prefix="", dir=os.getcwd()))
for name, text in greeting["modules"].items():
    path = root / "torchmatrix_worker" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
sys.path.insert(0, str(root))
from torchmatrix_worker.serve import main
del sys.path[0]
main(incoming, root, greeting)
"""


class WorkerLost(MachineFault):
    pass


@cache
def _worker_modules() -> dict[str, str]:
    folder = Path(__file__).parents[1] / "worker"
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.py")}


@contextlib.contextmanager
def start_worker(place: Place, access: Access) -> Iterator["Worker"]:
    with place.start(["-c", _BOOT], access) as process:
        yield Worker(process)


class Worker:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._marker = secrets.token_hex(8)
        self._replies: queue.Queue[bytes | None] = queue.Queue()
        self._staged: dict[str, dict[str, str]] = {}
        threading.Thread(target=self._listen, daemon=True).start()
        self._send({"modules": _worker_modules(), "marker": self._marker, "import_seconds": _IMPORT_SECONDS})
        self.description = self._receive(_IMPORT_SECONDS + _SLACK_SECONDS, "importing torch")

    def observe(self, case: Case, files: dict[str, Path], job: Job) -> Observation:
        if case.name not in self._staged:
            self._staged[case.name] = self._stage(case, files)
        self._send({"op": "run", "script": case.script, "kind": case.kind, **self._staged[case.name], **vars(job)})
        return Observation.model_validate(self._receive(job.timeout + _SLACK_SECONDS, "running the script"))

    def _stage(self, case: Case, files: dict[str, Path]) -> dict[str, str]:
        """Sends a case's files. Gives their folder, and the script's place in it."""
        folder = f"case{len(self._staged)}"
        depth = max((name.split("/").count("..") for name in files), default=0)
        cwd = "/".join(case.folder.parts[len(case.folder.parts) - depth :])
        targets = {
            posixpath.normpath(posixpath.join(folder, cwd, name)) + "/" * name.endswith("/"): path
            for name, path in files.items()
        }
        script = posixpath.join(folder, cwd, case.script)
        self._upload(script, io.BytesIO(case.source), 0o755)
        for target, path in targets.items():
            # One that has gone since the case was loaded is missing for the script, as it would be anywhere.
            with contextlib.suppress(FileNotFoundError), path.open("rb") as file:
                if target != script:
                    self._upload(target, file, path.stat().st_mode & 0o777 | 0o600)
        return {"files": folder, "cwd": cwd}

    def _upload(self, path: str, file: IO[bytes], mode: int) -> None:
        while True:
            interrupt.check()
            data = file.read(_CHUNK)
            self._send({"op": "append", "path": path, "data": base64.b64encode(data).decode(), "mode": mode})
            if len(data) < _CHUNK:
                return

    def _send(self, message: dict[str, Any]) -> None:
        with contextlib.suppress(OSError):  # the next reply, or its absence, says why
            self._process.write(json.dumps(message).encode() + b"\n")

    def _listen(self) -> None:
        marker, pending = self._marker.encode(), b""
        try:
            for data in self._process.output():
                *lines, pending = (pending + data).split(b"\n")
                for line in lines:
                    if line.startswith(marker):
                        self._replies.put(line.removeprefix(marker))
        finally:
            self._replies.put(None)

    def _receive(self, seconds: float, activity: str) -> dict[str, Any]:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            interrupt.check()
            try:
                line = self._replies.get(timeout=interrupt.POLL_SECONDS)
            except queue.Empty:
                continue
            if line is None:
                raise WorkerLost(f"The worker died while {activity}: {self._process.obituary()}")
            reply = dict(json.loads(line))
            if "fault" in reply:
                raise WorkerLost(f"The worker failed while {activity}: {last_words(reply['fault'])}")
            return reply
        raise WorkerLost(f"The worker stopped answering while {activity}. Check the machine's load and memory.")
