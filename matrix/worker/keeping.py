"""Sends the harness the files that a run has written, where they match the user's patterns."""

from __future__ import annotations

import base64
import contextlib
import fnmatch
import os
import stat
from pathlib import Path, PurePosixPath
from typing import Any, Iterator

from .channel import Channel

_CHUNK = 1 << 20


def send_kept_files(job: dict[str, Any], staged: dict[str, Any], channel: Channel) -> list[str]:
    """The smallest first. Gives the names of those that are past the limit."""
    room = job["keep_limit"]
    too_large = []
    for size, name, path in sorted(_written_files(job, staged)):
        if size > room:
            too_large.append(name)
            continue
        room -= size
        with contextlib.suppress(PermissionError), path.open("rb") as file:
            for start in range(0, max(size, 1), _CHUNK):
                channel.send(
                    {
                        "kept": name,
                        "start": start,
                        "data": base64.b64encode(file.read(_CHUNK)).decode(),
                    }
                )
    return too_large


def _written_files(job: dict[str, Any], staged: dict[str, Any]) -> Iterator[tuple[int, str, Path]]:
    """Each with its size, and its name from the working folder."""
    for name, path in _files_below(Path(job["cwd"]), job["top"]):
        facts = path.lstat()
        real = str(path)[len(job["top"]) :]
        before = staged["files"].get(real) or staged["left_out"].get(real)
        is_as_it_was = before is not None and before[2] in (None, facts.st_mtime_ns)
        if (
            stat.S_ISREG(facts.st_mode)
            and not is_as_it_was
            and any(_matches(name, each) for each in job["keep"])
        ):
            yield facts.st_size, name, path


def _files_below(start: Path, top: str) -> Iterator[tuple[str, Path]]:
    """Follows only our own links, which stand for a folder that was left out or mounted."""
    for folder, folders, files in os.walk(start):
        for name in files:
            yield os.path.relpath(Path(folder, name), start), Path(folder, name)
        for link in (Path(folder, name) for name in folders):
            if link.is_symlink() and os.readlink(link).startswith(f"{top}-"):
                for name, path in _files_below(link.resolve(), "\0"):
                    yield os.path.relpath(link / name, start), path


def _matches(name: str, pattern: str) -> bool:
    """As in .gitignore, a pattern with no slash matches at any depth, and a folder stands for all that is in it."""
    pattern = os.path.normpath(pattern)
    path = PurePosixPath(name)
    if "/" not in pattern:
        return pattern == "." or any(fnmatch.fnmatchcase(part, pattern) for part in path.parts)
    forms = {pattern, pattern.replace("**/", "")}
    return any(
        fnmatch.fnmatchcase(str(each), form) for each in (path, *path.parents) for form in forms
    )
