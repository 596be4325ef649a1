"""What a cell's result depends on besides its target: the variables, and the paths that it read."""

import os
import re
import stat
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from matrix.backends.commands import clean_variables
from matrix.files import user_path
from matrix.plan.environment import short_hash
from matrix.results.journal import Input
from matrix.targets.target import Target
from matrix.targets.tree import Tree

_SET_FOR_EACH_CELL = re.compile(r"_|PWD|OLDPWD|SHLVL|TMPDIR|CUDA_VISIBLE_DEVICES|TORCHMATRIX_\w+")
_OF_A_LOGIN_OR_A_JOB = re.compile(
    r"(SSH|TMUX|XDG_SESSION|DBUS|VSCODE|KITTY|WEZTERM|ALACRITTY|KONSOLE|GNOME_TERMINAL|ITERM|WT"
    r"|ZELLIJ|SLURMD?|SRUN|SUBMITIT|GITHUB|RUNNER|ACTIONS)(_\w+)?"
    r"|STY|WINDOW(ID)?|TERM_SESSION_ID|GPG_TTY|XAUTHORITY|WSL_INTEROP|MOTD_SHOWN|HOSTNAME"
    r"|INVOCATION_ID|JOURNAL_STREAM|SYSTEMD_EXEC_PID"
)
_ABSENT = "absent"
_CHANGED_MEANWHILE = "changed while the cell ran"


def variables_digest(target: Target) -> str:
    """Hashes the environment variables that a cell gets.

    Any library may read any variable, in C too, so all count. Those that differ in each login or
    job count only if the target's own code names them.
    """
    code = f"{target.own_code}\n{target.entry.label}"
    counted = []
    for name, value in sorted(clean_variables().items()):
        is_incidental = _OF_A_LOGIN_OR_A_JOB.fullmatch(name) and name not in code
        if not is_incidental and not _SET_FOR_EACH_CELL.fullmatch(name):
            counted.append((name, value))
    return short_hash(counted, length=24)


@dataclass
class Inputs:
    """Collects the paths that the runs of one cell have read or asked about."""

    our_cache: Path
    by_path: dict[str, Input] | None = field(default_factory=dict)
    """None if some of them are not known."""
    started: int = field(default_factory=time.time_ns)

    def add(self, measured: Mapping[str, Mapping[str, bool]] | None, target: Target) -> None:
        """Adds the paths that the worker measured in one run. None means that it could not."""
        if measured is None or self.by_path is None:
            self.by_path = None
            return
        tree = target.staged(in_sandbox=False)
        for name, facts in measured.items():
            path = Path(name)
            if path.is_relative_to(self.our_cache) or "__pycache__" in path.parts:
                continue
            entry = Input(in_copy=facts["in_copy"], was_read=facts["was_read"])
            entry.stamp = _stamp(path, entry, tree, unchanged_since=self.started)
            exists = entry.stamp != _ABSENT
            if not _is_copied(path, entry, tree) and exists != facts["existed"]:
                entry.stamp = _CHANGED_MEANWHILE
            self.by_path.setdefault(_without_home(path), entry)


def changed_input(inputs: Mapping[str, Input], target: Target) -> str | None:
    """Returns the first path that is no longer as the cell saw it, if there is one."""
    tree = target.staged(in_sandbox=False)
    for name, entry in inputs.items():
        if _stamp(user_path(name), entry, tree) != entry.stamp:
            return name
    return None


def _without_home(path: Path) -> str:
    """Writes the home folder as ~, since the journal may be published with the report."""
    return f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path)


def _is_copied(path: Path, entry: Input, tree: Tree) -> bool:
    is_mounted = not tree.mounted.keys().isdisjoint((path, *path.parents))
    return entry.in_copy and path in tree.paths and not is_mounted


def _stamp(path: Path, entry: Input, tree: Tree, unchanged_since: float = float("inf")) -> str:
    """Returns a text that changes when the path changes in a way that the cell could see."""
    if _is_copied(path, entry, tree):
        return tree.files[path].digest if entry.was_read and path in tree.files else "there"
    try:
        facts = os.stat(path)  # noqa: PTH116
    except OSError:
        return _ABSENT
    is_plain_file = stat.S_ISREG(facts.st_mode)
    was_listed = stat.S_ISDIR(facts.st_mode) and entry.was_read
    if not is_plain_file and not was_listed:
        return "there"
    if facts.st_ctime_ns > unchanged_since:
        return _CHANGED_MEANWHILE
    # Files that were written in one tick share their times, and a link may be moved from one to
    # another.
    return f"{facts.st_ino} {facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns}"
