"""Makes an observation of a worker's reply, and finds what the run lacked through our doing.

Secrets are taken out here, before anything is derived from the reply.
"""

import base64
import errno
import os
import re
import shutil
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matrix.backends.interface import MOUNTED
from matrix.judge.signatures import IN_PLACE
from matrix.observation import Context, MissingResource, Observation
from matrix.results.redaction import Redactor
from matrix.targets.entries import Entry
from matrix.targets.pytest_files import READ_BY_PYTEST
from matrix.targets.tree import Tree, exists, is_too_large, is_worth_copying

Reply = dict[str, Any]
_CANNOT_OPEN = re.compile(
    r"Read-only file system|Permission denied|cannot be opened|rmtree on a symbolic link"
)
_DENIED = re.compile(
    r"Permission denied|cannot be opened|[Uu]nable to (open|create)|readonly|cross-device link"
)
_LIMIT_OF_AN_OVERLAY = re.compile(
    r"cross-device link|Value too large for defined data type|Device or resource busy"
)


@dataclass(frozen=True)
class ReplyReader:
    entry: Entry
    staged: Tree
    is_sandbox: bool
    context: Context
    redactor: Redactor
    project: Path | None
    """The project's root, if the target has one."""
    not_mounted: Collection[Path]

    def observation(self, reply: Reply) -> Observation:
        reply = dict(reply, refused_writes=self._refused_writes(reply))
        fields = Observation.model_fields.keys() - {"rows", "files"}
        facts = {name: reply[name] for name in reply.keys() & fields}
        if lack := self._lack(reply):
            facts["lack"] = lack.model_dump()
        observation = Observation(**self.redactor.value(facts), context=self.context)
        observation.files = {
            name: base64.b64decode(data) for name, data in reply.get("files", {}).items()
        }
        for test, row in reply.get("rows", {}).items():
            name = _unused_name(self.redactor.text(test), observation.rows)
            observation.rows[name] = self.observation(row)
        return observation

    def _refused_writes(self, reply: Reply) -> list[str]:
        """Returns the refused writes that would have worked without us.

        A container also refuses what this machine would, and that is the script's own fault.
        """
        paths: list[str] = reply.get("refused_writes", [])
        if not self.is_sandbox:
            return paths
        writable = []
        for name in paths:
            path = Path(name.removeprefix(MOUNTED) if name.startswith(f"{MOUNTED}/") else name)
            if os.access(path, os.W_OK) or os.access(path.parent, os.W_OK):
                writable.append(str(path))
        return writable

    def _lack(self, reply: Reply) -> MissingResource | None:
        """Finds something that the script wanted, and that this machine has but the copy lacks."""
        return (
            self._lack_of_a_read(reply)
            or self._lack_of_a_write(reply)
            or self._lack_of_a_file(reply)
            or self._limit_of_a_mount(reply)
            or self._lack_of_a_module(reply)
        )

    def _lack_of_a_read(self, reply: Reply) -> MissingResource | None:
        for path in map(Path, reply.get("reached", [])):
            if not self._was_needed(path):
                continue
            if path in self.staged.mounted:
                return MissingResource(kind="not mounted", name=str(path))
            return _not_copied(path)
        return None

    def _was_needed(self, path: Path) -> bool:
        """Tells whether the user's own command would have found a path that the script missed."""
        if path in self.staged.left_out or path in self.not_mounted:
            return True
        if self.entry.runs_tests and path.name in READ_BY_PYTEST:
            return False
        if any(part.startswith(".git") for part in path.parts):
            return False
        if self.project is not None and path.is_relative_to(self.project):
            return False  # all of a project is there, but for what earlier builds left
        if not self._was_withheld(path) or path.is_dir():
            return False
        on_the_way = [each for each in (path, *path.parents) if each not in self.staged.paths]
        return all(map(is_worth_copying, on_the_way))

    def _lack_of_a_write(self, reply: Reply) -> MissingResource | None:
        """Blames a failure on a write that we refused, since a script may react in any way."""
        errors = _errors(reply)
        if not errors and reply.get("exit_code") == 0:
            return None
        if any(IN_PLACE in error["message"] for error in errors):
            return None
        if refused := reply["refused_writes"]:
            return self._refused_write(refused[0])
        said = "\n".join([*(error["message"] for error in errors), reply.get("stderr", "")])
        if reply.get("diverted_writes") and _LIMIT_OF_AN_OVERLAY.search(said):
            return MissingResource(
                kind="private copy", name=str(Path(reply["diverted_writes"][-1]).parent)
            )
        if reply.get("refusals_are_unseen") and _DENIED.search(said):
            return MissingResource(kind="perhaps a write", name="")
        return None

    def _refused_write(self, path: str) -> MissingResource:
        if not self.is_sandbox:
            return MissingResource(kind="write", name=path)
        for mounted in self.staged.mounted:
            if Path(path).is_relative_to(mounted):
                return MissingResource(kind="read-only", name=str(mounted))
        return MissingResource(kind="write in the container", name=path)

    def _lack_of_a_file(self, reply: Reply) -> MissingResource | None:
        for missing in reply.get("missing", []):
            if missing.get("is_under_other_name"):
                return MissingResource(kind="other name", name=missing["path"])
            name, path = missing["name"], Path(missing["path"])
            if lack := self._missing_file(name, path, is_in_copy=missing["in_copy"]):
                return lack
        return None

    def _missing_file(self, name: str, path: Path, *, is_in_copy: bool) -> MissingResource | None:
        if not is_in_copy:
            if self.is_sandbox and exists(path):
                return MissingResource(kind="outside the container", name=name)
            return None
        for wanted in (path, path.parent):  # it may have meant to write into a folder
            if self._was_withheld(wanted):
                return _not_copied(wanted)
        if path in self.staged.paths or name.startswith("/"):
            return None
        for folder in {Path.cwd(), self.entry.script.parent} - {self.entry.cwd}:
            if exists(folder / name):
                return MissingResource(kind="working folder", name=str(folder))
        if self.is_sandbox and "/" not in name and shutil.which(name):
            return MissingResource(kind="program", name=name)
        return None

    def _limit_of_a_mount(self, reply: Reply) -> MissingResource | None:
        mounted = self.staged.mounted
        message = _message(reply)
        if self.is_sandbox and _CANNOT_OPEN.search(message):
            for path in mounted:
                if path.name in message:
                    return MissingResource(kind="read-only", name=str(path))
        if mounted and any(map(_crosses_a_mount, _errors(reply))):
            return MissingResource(kind="one disk", name=min(path.name for path in mounted))
        return None

    def _lack_of_a_module(self, reply: Reply) -> MissingResource | None:
        module = re.match(r"No module named '([\w.]+)'", _message(reply))
        if not module:
            return None
        stem = self.entry.script.parent / module[1].replace(".", "/")
        for path in (stem.with_suffix(".py"), stem / "__init__.py"):
            if self._was_withheld(path):
                return _not_copied(path)
        return None

    def _was_withheld(self, path: Path) -> bool:
        is_mounted = any(path.is_relative_to(each) for each in self.staged.mounted)
        return exists(path) and path not in self.staged.paths and not is_mounted


def _errors(reply: Reply) -> list[dict[str, str]]:
    """Returns the exception that ended the script and its causes, if there was one."""
    if not reply.get("error"):
        return []
    return [reply["error"], *reply.get("causes", [])]


def _message(reply: Reply) -> str:
    return str(reply.get("error", {}).get("message", ""))


def _crosses_a_mount(error: dict[str, str]) -> bool:
    """Looks for EXDEV, which an overlay gives for any folder that the user's tree has too."""
    return error["type"] == "OSError" and f"[Errno {errno.EXDEV}]" in error["message"]


def _not_copied(path: Path) -> MissingResource:
    return MissingResource(kind="too large" if is_too_large(path) else "not copied", name=str(path))


def _unused_name(name: str, taken: dict[str, Observation]) -> str:
    """Numbers a name that is taken, since two tests may differ only in their secrets."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name} ({number})"
    return candidate
