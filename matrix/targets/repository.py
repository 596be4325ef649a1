"""Makes `git` work in a cell's copy of a repository, without copying its history."""

import os
import re
from pathlib import Path

from matrix.targets.reader import Reader, exists
from matrix.targets.tree import File, Outline, Tree

_SHARED_BY_WORK_TREES = ("refs", "packed-refs", "reftable", "shallow", "info")
_TRUST_SIZE_AND_TIME = b"\n[core]\ncheckStat = minimal\ntrustctime = false\n"
"""Or git would read every file of the copy, to see whether it has changed."""


def repository_root(folder: Path) -> Path | None:
    return next((each for each in (folder, *folder.parents) if exists(each / ".git")), None)


def borrowed_git(root: Path, reader: Reader, *, is_whole: bool) -> Tree:
    """A .git folder that reads the real one's objects, and writes only to itself.

    Unless the work tree `is_whole`, `git status` would see deleted files. So the index is then left out.
    """
    git = root / ".git"
    try:
        own = _follow(git) if git.is_file() else git  # a file in a submodule or a linked work tree
        common = _follow(own / "commondir") if exists(own / "commondir") else own
        config = (common / "config").read_bytes()
    except OSError:
        return Tree(left_out={git: Outline(is_folder=True)})
    files = {
        git / "config": File(re.sub(rb"(?m)^\s*worktree\s*=.*\n", b"", config) + _TRUST_SIZE_AND_TIME),
        git / "objects/info/alternates": File(os.fsencode(common / "objects") + b"\n"),
    }
    own_files = ["HEAD", "index"] if is_whole else ["HEAD"]
    for folder, names in ((own, own_files), (common, _SHARED_BY_WORK_TREES)):
        found = reader.whole_if_they_fit(folder / name for name in names)
        files |= {git / path.relative_to(folder): file for path, file in found.files.items()}
    return Tree(files, folders={git / "refs": None}, left_out={} if is_whole else {git / "index": Outline(size=1024)})


def _follow(pointer: Path) -> Path:
    target = os.fsdecode(pointer.read_bytes()).removeprefix("gitdir:").strip()
    return (pointer.parent / target).resolve()
