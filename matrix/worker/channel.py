"""The worker's private line to the harness: JSON lines over what were its standard streams.

Files go over it in pieces: those for --keep, and an instrument's records.
"""

from __future__ import annotations

import base64
import contextlib
import fnmatch
import json
import os
import stat
import time
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, Iterator

from .staging import remove_folder

_LONGEST_SILENCE_SECONDS = 10
_CHUNK = 1 << 20


class HarnessGone(Exception):
    """The harness has closed its end, so the worker has to clean up and exit."""

    pass


class Channel:
    def __init__(self, incoming: BinaryIO, marker: str) -> None:
        """Takes over the standard streams.

        `marker` starts each line that we send, which tells it from whatever Python printed as it
        started.
        """
        self._incoming = incoming
        self._marker = marker
        self._outgoing = os.dup(1)
        self._last_sent = time.monotonic()
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, 0)
        os.close(nothing)
        os.dup2(2, 1)

    def fileno(self) -> int:
        return self._incoming.fileno()

    def receive(self) -> dict[str, Any]:
        line = self._incoming.readline()
        if not line.endswith(b"\n"):
            raise HarnessGone
        return dict(json.loads(line))

    def send(self, message: dict[str, Any]) -> None:
        data = f"\n{self._marker}{json.dumps(message)}\n".encode()
        try:
            while data:
                data = data[os.write(self._outgoing, data) :]
        except BrokenPipeError:
            raise HarnessGone from None
        self._last_sent = time.monotonic()

    def keep_alive(self) -> None:
        """Tells the harness that we still answer.

        It cannot know how long a file of tests may take.
        """
        if time.monotonic() > self._last_sent + _LONGEST_SILENCE_SECONDS:
            self.send({"alive": True})

    def close(self) -> None:
        self._incoming.close()
        os.close(self._outgoing)


def send_kept_files(job: dict[str, Any], staged: dict[str, Any], channel: Channel) -> list[str]:
    """Sends the files that match --keep, smallest first.

    Returns the names of those past the limit.
    """
    room = job["keep_limit"]
    too_large = []
    for size, name, path in sorted(_written_files(job, staged)):
        if size > room:
            too_large.append(name)
            continue
        room -= size
        with contextlib.suppress(PermissionError):
            for start, data in _pieces(path, size):
                channel.send({"kept": name, "start": start, "data": data})
    return too_large


class RecordTransfer:
    """Keeps a copy of an instrument's record folders, for a worker in a container."""

    def __init__(self, root: Path, channel: Channel) -> None:
        self._incoming = root / "record-in"
        self._outgoing = root / "record-out"
        self._channel = channel

    def append(self, name: str, data: str) -> None:
        self._incoming.mkdir(exist_ok=True)
        with (self._incoming / name).open("ab") as file:
            file.write(base64.b64decode(data))

    @contextlib.contextmanager
    def serving(self, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """Yields the request with this copy's folders, and afterwards sends what the run wrote."""
        if not (request.get("record_out") and request["is_sandbox"]):
            yield request
            return
        self._outgoing.mkdir()
        try:
            yield dict(
                request,
                record_in=request["record_in"] and str(self._incoming),
                record_out=str(self._outgoing),
            )
            for path in self._outgoing.iterdir():
                for _, data in _pieces(path, path.stat().st_size):
                    self._channel.send({"record_file": path.name, "data": data})
        finally:
            for folder in (self._incoming, self._outgoing):
                if folder.exists():
                    remove_folder(folder)


def _written_files(job: dict[str, Any], staged: dict[str, Any]) -> Iterator[tuple[int, str, Path]]:
    """Yields the size, the name from the working folder and the path of each file to keep."""
    for name, path in _files_below(Path(job["cwd"]), job["top"]):
        facts = path.lstat()
        real = str(path)[len(job["top"]) :]
        before = staged["files"].get(real) or staged["left_out"].get(real)
        is_as_it_was = before is not None and before[2] in (None, facts.st_mtime_ns)
        if is_as_it_was or not stat.S_ISREG(facts.st_mode):
            continue
        if any(matches_pattern(name, pattern) for pattern in job["keep"]):
            yield facts.st_size, name, path


def _files_below(start: Path, top: str) -> Iterator[tuple[str, Path]]:
    """Walks a folder. It follows only our own links, to left-out or mounted folders."""
    for folder, folders, files in os.walk(start):
        for name in files:
            yield os.path.relpath(Path(folder, name), start), Path(folder, name)
        for link in (Path(folder, name) for name in folders):
            if link.is_symlink() and os.readlink(link).startswith(f"{top}-"):
                for name, path in _files_below(link.resolve(), "\0"):
                    yield os.path.relpath(link / name, start), path


def matches_pattern(name: str, pattern: str) -> bool:
    """Matches a file's name much as .gitignore does.

    A pattern with no slash matches at any depth, and a folder stands for all that is in it.
    """
    pattern = os.path.normpath(pattern)
    path = PurePosixPath(name)
    if "/" not in pattern:
        return pattern == "." or any(fnmatch.fnmatchcase(part, pattern) for part in path.parts)
    for form in (pattern, pattern.replace("**/", "")):
        if any(fnmatch.fnmatchcase(str(each), form) for each in (path, *path.parents)):
            return True
    return False


def _pieces(path: Path, size: int) -> Iterator[tuple[int, str]]:
    """Yields each piece's offset and its data in base64. An empty file has one piece."""
    with path.open("rb") as file:
        for start in range(0, max(size, 1), _CHUNK):
            yield start, base64.b64encode(file.read(_CHUNK)).decode()
