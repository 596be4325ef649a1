"""The paths that a run has read or asked about. Its result holds only while those stay as they are."""

from __future__ import annotations

import os
import sys
from typing import Any

from ..placeholders import Placeholders
from .file_calls import READ, Access
from .rules import is_bytecode

_MOST = 20_000


class Inputs:
    def __init__(self, *, are_wanted: bool) -> None:
        self.are_known = are_wanted
        self._by_path: dict[str, dict[str, bool]] = {}
        libraries = {f"{prefix}/lib/python" for prefix in (sys.prefix, sys.base_prefix)}
        self._ignored = (*libraries, "/proc/", "/sys/", "/dev/")

    def add(self, access: Access, job: dict[str, Any], placeholders: Placeholders) -> None:
        if access.name.startswith(self._ignored):
            return
        path = access.absolute()
        in_copy = os.path.normpath(path).startswith(f"{job['top']}/")
        if in_copy:
            path = os.path.normpath(path)[len(job["top"]) :]
            if not is_bytecode(path) and (job["is_sandbox"] or os.path.lexists(path)):
                placeholders.notice(path, is_read=access.action == READ)
        elif path.startswith(
            f"{job['top']}-mounted"
        ):  # it has changed into a mounted folder, by a link
            self.are_known = False
        if not in_copy and (job["is_sandbox"] or path.startswith((job["worker"], *self._ignored))):
            return
        if path not in self._by_path:
            if len(self._by_path) == _MOST:
                self.are_known = False
                return
            real = job["mounted_below"] + path
            self._by_path[path] = {
                "in_copy": in_copy,
                "existed": os.path.exists(real),
                "was_read": False,
            }  # noqa: PTH110
        facts = self._by_path[path]
        facts["in_copy"] &= in_copy
        facts["was_read"] |= access.action == READ

    def for_the_harness(self) -> dict[str, dict[str, bool]] | None:
        """By real path. None unless all of them are known."""
        return self._by_path if self.are_known else None
