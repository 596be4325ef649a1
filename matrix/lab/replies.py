"""Makes an observation of a worker's reply. Secrets are taken out here, before anything is derived from it."""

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
from matrix.observation import Context, Lack, Observation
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
    """Its root."""
    not_mounted: Collection[Path]
    """What could not be mounted."""

    def observation(self, reply: Reply) -> Observation:
        reply = dict(reply, refused_writes=self._refused_writes(reply))
        facts = {
            name: reply[name]
            for name in reply.keys() & Observation.model_fields.keys() - {"rows", "files"}
        }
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
        """A container also refuses what this machine would, and that is the script's own fault."""
        paths: list[str] = reply.get("refused_writes", [])
        if not self.is_sandbox:
            return paths
        here = [
            Path(path.removeprefix(MOUNTED) if path.startswith(f"{MOUNTED}/") else path)
            for path in paths
        ]
        return [
            str(path)
            for path in here
            if os.access(path, os.W_OK) or os.access(path.parent, os.W_OK)
        ]

    def _lack(self, reply: Reply) -> Lack | None:
        """Something that exists on this machine, that the copy did not have, and that the script wanted."""
        for reached in filter(self._was_needed, map(Path, reply.get("reached", []))):
            return (
                Lack(kind="not mounted", name=str(reached))
                if reached in self.staged.mounted
                else _not_copied(reached)
            )
        if lack := self._lack_of_a_write(reply):
            return lack
        for missing in reply.get("missing", []):
            if missing.get("is_under_other_name"):
                return Lack(kind="other name", name=missing["path"])
            if lack := self._missing_file(
                missing["name"], Path(missing["path"]), is_in_copy=missing["in_copy"]
            ):
                return lack
        error = reply.get("error", {})
        if self.is_sandbox and _CANNOT_OPEN.search(error.get("message", "")):
            for path in self.staged.mounted:
                if path.name in error["message"]:
                    return Lack(kind="read-only", name=str(path))
        if (
            error
            and self.staged.mounted
            and any(map(_crosses_a_mount, [error, *reply.get("causes", [])]))
        ):
            return Lack(kind="one disk", name=min(path.name for path in self.staged.mounted))
        module = re.match(r"No module named '([\w.]+)'", error.get("message", ""))
        return self._missing_module(module[1]) if module else None

    def _was_needed(self, path: Path) -> bool:
        """Of what the script sought in vain, only what the user's own command would have found counts."""
        if path in self.staged.left_out or path in self.not_mounted:
            return True
        is_only_a_setting = self.entry.runs_tests and path.name in READ_BY_PYTEST
        is_only_a_setting |= any(part.startswith(".git") for part in path.parts)
        is_in_the_project = self.project is not None and path.is_relative_to(self.project)
        if is_only_a_setting or is_in_the_project or not self._was_withheld(path) or path.is_dir():
            return False  # all of a project is there, but for what earlier builds left
        on_the_way = [each for each in (path, *path.parents) if each not in self.staged.paths]
        return all(map(is_worth_copying, on_the_way))

    def _lack_of_a_write(self, reply: Reply) -> Lack | None:
        """A script may answer a refusal in any way, so no ending after one counts against it."""
        errors = [reply["error"], *reply.get("causes", [])] if reply.get("error") else []
        if not errors and reply.get("exit_code") == 0:
            return None
        if any(IN_PLACE in error["message"] for error in errors):
            return None
        if refused := reply["refused_writes"]:
            for mounted in self.staged.mounted if self.is_sandbox else ():
                if Path(refused[0]).is_relative_to(mounted):
                    return Lack(kind="read-only", name=str(mounted))
            return Lack(
                kind="write in the container" if self.is_sandbox else "write", name=refused[0]
            )
        said = "\n".join([*(error["message"] for error in errors), reply.get("stderr", "")])
        if reply.get("diverted_writes") and _LIMIT_OF_AN_OVERLAY.search(said):
            return Lack(kind="private copy", name=str(Path(reply["diverted_writes"][-1]).parent))
        if reply.get("refusals_are_unseen") and _DENIED.search(said):
            return Lack(kind="perhaps a write", name="")
        return None

    def _missing_file(self, name: str, path: Path, *, is_in_copy: bool) -> Lack | None:
        if not is_in_copy:
            return (
                Lack(kind="outside the container", name=name)
                if self.is_sandbox and exists(path)
                else None
            )
        for wanted in (path, path.parent):  # it may have meant to write into a folder
            if self._was_withheld(wanted):
                return _not_copied(wanted)
        if path in self.staged.paths or name.startswith("/"):
            return None
        for folder in {Path.cwd(), self.entry.script.parent} - {self.entry.cwd}:
            if exists(folder / name):
                return Lack(kind="working folder", name=str(folder))
        if self.is_sandbox and "/" not in name and shutil.which(name):
            return Lack(kind="program", name=name)
        return None

    def _missing_module(self, module: str) -> Lack | None:
        stem = self.entry.script.parent / module.replace(".", "/")
        for path in (stem.with_suffix(".py"), stem / "__init__.py"):
            if self._was_withheld(path):
                return _not_copied(path)
        return None

    def _was_withheld(self, path: Path) -> bool:
        is_mounted = any(path.is_relative_to(each) for each in self.staged.mounted)
        return exists(path) and path not in self.staged.paths and not is_mounted


def _crosses_a_mount(error: dict[str, str]) -> bool:
    """An overlay answers so for any folder that the user's tree has too, mounted or not."""
    return error["type"] == "OSError" and f"[Errno {errno.EXDEV}]" in error["message"]


def _not_copied(path: Path) -> Lack:
    return Lack(kind="too large" if is_too_large(path) else "not copied", name=str(path))


def _unused_name(name: str, taken: dict[str, Observation]) -> str:
    """Two tests may differ only in their secrets."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name} ({number})"
    return candidate
