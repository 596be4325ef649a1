"""The harness's end of the worker protocol."""

import base64
import contextlib
import json
import os
import queue
import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from matrix import cancellation
from matrix.backends.commands import last_words
from matrix.backends.interface import Access, Place, Process
from matrix.errors import MachineFault
from matrix.lab.artifacts import KEEP_LIMIT, Keep
from matrix.lab.instrument import RecordFolders
from matrix.targets.tree import File, Tree

WORKER_SOURCE = Path(__file__).parents[1] / "worker"
_IMPORT_SECONDS = 300
_SILENCE_SECONDS = 120
"""A worker says that it is alive far more often than this."""
_CHUNK = 1 << 20
_MOST_WAITING = 32
"""How many replies may queue up. The pieces of a large file must not pile up in memory."""
# This is all that has to fit on a command line. The worker itself arrives as the first line of
# input, so a container needs no mount. It removes its own scratch folder, since the harness may
# have been killed.
_BOOT = """
import sys
del sys.path[0]
import json, os, pathlib, shutil, tempfile, traceback
scratch, code = pathlib.Path.cwd(), 0
try:
    incoming = os.fdopen(os.dup(0), "rb")
    greeting = json.loads(incoming.readline())
    root = pathlib.Path(tempfile.mkdtemp(prefix="", dir=scratch))
    for name, text in greeting["modules"].items():
        path = root / "torchmatrix_worker" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    sys.path.insert(0, str(root))
    from torchmatrix_worker.serve import main
    del sys.path[0]
    main(incoming, root, greeting)
except BaseException:
    code = 1
    traceback.print_exc()
    sys.stderr.flush()
finally:
    if scratch.name.startswith("tmx-"):
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(code)  # torch's own shutdown takes up to a second, and has nothing to save
"""


class WorkerLost(MachineFault):
    """The worker has died, failed or stopped answering."""

    pass


@contextlib.contextmanager
def start_worker(place: Place, access: Access) -> Iterator["Worker"]:
    with place.start(["-c", _BOOT], access) as process:
        yield Worker(process)


class Worker:
    """A running worker. Each method raises WorkerLost if it has died."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._marker = secrets.token_hex(8)
        self._replies: queue.Queue[bytes | None] = queue.Queue(_MOST_WAITING)
        self._stored: set[str] = set()
        self._imported: set[str] = set()
        self.fork_is_safe = False
        """Known once torch has been imported."""
        threading.Thread(target=self._listen, daemon=True).start()
        self._send(
            {
                "modules": _worker_modules(),
                "marker": self._marker,
                "import_seconds": _IMPORT_SECONDS,
            }
        )
        self.description = self._receive("starting", _IMPORT_SECONDS)

    def import_torch(self, other_modules: Sequence[str] = ()) -> None:
        """Has the worker import these once, so that no fork has to."""
        if not self._imported.issuperset(["torch", *other_modules]):
            self._send({"op": "import", "modules": other_modules})
            self.fork_is_safe = self._receive("importing torch", _IMPORT_SECONDS)["fork_is_safe"]
            self._imported.update(["torch", *other_modules])

    def run(
        self,
        tree: Tree,
        request: dict[str, Any],
        keep: Keep | None = None,
        record_folders: RecordFolders | None = None,
    ) -> dict[str, Any]:
        """Runs one request, and returns the reply.

        A file's contents are sent only the first time.
        """
        for file in tree.files.values():
            if file.digest not in self._stored:
                self._store(file)
        message = {"op": "run", "tree": _listing(tree), **request}
        message.update(keep=keep.patterns if keep else (), keep_limit=KEEP_LIMIT)
        if record_folders:
            message.update(self._offer(record_folders, is_copied=request["is_sandbox"]))
        self._send(message)
        while True:
            reply = self._receive("running the script")
            if "kept" in reply:
                if keep:
                    keep.write(reply["kept"], reply["start"], reply["data"])
            elif "record_file" in reply:
                if record_folders:
                    record_folders.receive(reply["record_file"], reply["data"])
            else:
                break
        if keep:
            keep.too_large.update(reply.get("too_large_to_keep", ()))
        return reply

    def _offer(self, record_folders: RecordFolders, *, is_copied: bool) -> dict[str, str | None]:
        """Returns the request's keys for an instrument's records. A container gets a copy."""
        record_folders.clear()
        if record_folders.reads and is_copied:
            for path in record_folders.reads.iterdir():
                self._send_record_file(path)
        return {
            "record_in": str(record_folders.reads) if record_folders.reads else None,
            "record_out": str(record_folders.writes),
        }

    def _send_record_file(self, path: Path) -> None:
        with path.open("rb") as file:
            for _ in range(0, max(path.stat().st_size, 1), _CHUNK):
                cancellation.check()
                chunk = base64.b64encode(file.read(_CHUNK)).decode()
                self._send({"op": "append_to_record", "name": path.name, "data": chunk})

    def _store(self, file: File) -> None:
        for start in range(0, max(len(file.data), 1), _CHUNK):
            cancellation.check()
            chunk = base64.b64encode(file.data[start : start + _CHUNK]).decode()
            self._send({"op": "store", "digest": file.digest, "data": chunk})
        self._stored.add(file.digest)

    def _send(self, message: dict[str, Any]) -> None:
        with contextlib.suppress(OSError):  # the next reply, or its absence, says why
            self._process.write(json.dumps(message).encode() + b"\n")

    def _listen(self) -> None:
        """Queues each line that starts with our marker, and None at the end of the output."""
        marker = self._marker.encode()
        unfinished: list[bytes] = []
        try:
            for data in self._process.output():
                *ends, rest = data.split(b"\n")
                for end in ends:
                    line = b"".join([*unfinished, end])
                    unfinished.clear()
                    if line.startswith(marker):
                        self._replies.put(line.removeprefix(marker))
                unfinished.append(rest)
        finally:
            self._replies.put(None)

    def _receive(self, activity: str, extra_seconds: float = 0) -> dict[str, Any]:
        deadline = time.monotonic() + _SILENCE_SECONDS + extra_seconds
        while time.monotonic() < deadline:
            cancellation.check()
            try:
                line = self._replies.get(timeout=cancellation.POLL_SECONDS)
            except queue.Empty:
                continue
            if line is None:
                raise WorkerLost(
                    f"The worker died while {activity}: {self._process.describe_exit()}"
                )
            reply = dict(json.loads(line))
            if "fault" in reply:
                raise WorkerLost(
                    f"The worker failed while {activity}: {last_words(reply['fault'])}"
                )
            if "alive" not in reply:
                return reply
            deadline = time.monotonic() + _SILENCE_SECONDS
        raise WorkerLost(
            f"The worker stopped answering while {activity}. Check the machine's load and memory."
        )


@cache
def _worker_modules() -> dict[str, str]:
    # The tests measure coverage on a marked copy of the worker.
    folder = Path(os.environ.get("TORCHMATRIX_WORKER_SOURCE") or WORKER_SOURCE)
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for path in folder.rglob("*.py")
    }


def _listing(tree: Tree) -> dict[str, Any]:
    files = {
        str(path): (file.digest, file.mode, file.modified) for path, file in tree.files.items()
    }
    return {
        "files": files,
        "folders": {str(path): modified for path, modified in tree.folders.items()},
        "left_out": {str(path): outline for path, outline in tree.left_out.items()},
        "mounted": {str(path): outline for path, outline in tree.mounted.items()},
    }
