"""Where a run may write. The rules only look at the disk, so nothing here is confined."""

import os
from pathlib import Path

import pytest

from matrix.worker.confinement.file_calls import (
    APPEND,
    CHANGE,
    CREATE,
    REMOVE,
    WRITE,
    PathAccess,
    SystemCall,
)
from matrix.worker.confinement.referee import Leftovers
from matrix.worker.confinement.rules import WriteRules, is_bytecode, is_within


@pytest.fixture
def rules(tmp_path):
    """Makes the rules for a little machine, each of whose folders holds a file `old`."""
    root = tmp_path.resolve()
    for name in ("home/project/__pycache__", "home/notes", "tmp", "cache", "allowed", "copy"):
        (root / name).mkdir(parents=True)
        (root / name.removesuffix("/__pycache__") / "old").touch()
    (root / "ledger").touch()

    def make(*, is_strict):
        writes = {
            "is_strict": is_strict,
            "protected": [f"{root}/home/project"],
            "allowed": [f"{root}/allowed"],
            "temporary": [f"{root}/tmp"],
            "caches": [f"{root}/cache"],
            "our_cache": f"{root}/ours",
            "ledger": f"{root}/ledger",
        }
        return WriteRules({"writes": writes, "worker": f"{root}/worker"}, [f"{root}/copy"])

    return make


@pytest.mark.parametrize(
    ("action", "name", "for_run", "for_a_tool"),
    [
        (WRITE, "copy/old", True, True),
        (REMOVE, "allowed/old", True, True),
        (WRITE, "cache/old", True, True),
        (WRITE, "home/project/old", False, False),
        (APPEND, "home/project/old", False, False),
        (CREATE, "home/project/new", False, False),
        (CREATE, "home/project/__pycache__/a.pyc", False, False),
        (REMOVE, "home", False, False),  # the project would go with it
        (CREATE, "home/project-2", True, False),
        (CREATE, "home/notes/new", True, False),
        (APPEND, "home/notes/old", True, False),
        (WRITE, "home/notes/old", False, False),
        (CREATE, "tmp/new", True, True),
        (WRITE, "tmp/old", True, False),
        # These fail anyway, and the script should get the kernel's own error.
        (CREATE, "home/project/old", True, True),
        (CHANGE, "home/project/absent", True, True),
        (WRITE, "home/project/absent/new", True, True),
    ],
)
def test_who_may_write_where(rules, tmp_path, action, name, for_run, for_a_tool):
    path = str(tmp_path.resolve() / name)
    assert rules(is_strict=True).permits(action, path) is for_a_tool
    assert rules(is_strict=False).permits(action, path) is for_run


def test_a_later_run_may_overwrite_what_this_command_made(rules, tmp_path):
    made = tmp_path.resolve() / "home/notes/new"
    assert rules(is_strict=False).permits(CREATE, str(made))
    made.touch()
    assert rules(is_strict=False).permits(WRITE, str(made))
    assert not rules(is_strict=True).permits(WRITE, str(made))


@pytest.mark.parametrize("is_strict", [True, False])
def test_only_a_tool_loses_its_temporary_files(rules, tmp_path, is_strict):
    path = str(tmp_path.resolve() / "tmp/new")
    own = rules(is_strict=is_strict)
    assert own.permits(CREATE, path)
    assert (path in own.temporary_files) is is_strict
    assert own.outlasts_the_run(path) is not is_strict


def test_paths_are_compared_by_whole_names():
    assert is_within("/a/b", ["/a/b"]) and is_within("/a/b/c", ["/a"]) and is_within("/a", ["/"])
    assert not is_within("/a/bc", ["/a/b"]) and not is_within("/a", ["/a/b"])
    assert is_bytecode("/a/__pycache__") and not is_bytecode("/a/not__pycache__/b")


@pytest.mark.parametrize(("action", "resolved"), [(WRITE, "file"), (REMOVE, "link")])
def test_a_write_follows_a_link_and_a_removal_does_not(tmp_path, action, resolved):
    (tmp_path / "link").symlink_to("file")
    access = PathAccess(action, "link", str(tmp_path))
    assert Path(access.real_path()) == tmp_path.resolve() / resolved


@pytest.mark.parametrize(
    ("flags", "only_reads"),
    [(os.O_RDONLY, True), (os.O_RDWR, False), (os.O_CREAT, False), (os.O_TRUNC, False)],
)
def test_an_open_is_judged_by_its_flags(flags, only_reads):
    assert SystemCall(1, 1, "openat", [0, 0, flags, 0, 0, 0]).only_reads is only_reads


@pytest.mark.parametrize("moves_an_old_file", [False, True])
def test_a_new_start_removes_new_files_unless_one_may_hold_old_data(tmp_path, moves_an_old_file):
    old, new = tmp_path / "old", tmp_path / "new"
    old.touch()
    leftovers = Leftovers()
    leftovers.notice(WRITE, str(new))
    new.touch()
    if moves_an_old_file:
        leftovers.notice(REMOVE, str(old))
    leftovers.start_again()
    assert new.exists() is moves_an_old_file
