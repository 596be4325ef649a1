"""--command and --keep."""

import sys

import pytest

FILES = {
    "pkg/__init__.py": "",
    "pkg/train.py": "import sys\nprint(sys.argv[1:])\nif '--bad' in sys.argv: raise KeyError('bad')",
    "launch.py": "import subprocess; subprocess.run(['python', '-m', 'pkg.train', '--bad'], check=True)",
    "run.sh": "cd pkg\npython -c 'import pkg, os; os.abort()'\nexit $?",
}


@pytest.mark.parametrize(
    ("command", "status", "signature"),
    [
        ("python -m pkg.train --steps 5", "pass", None),
        ("A=1 python3 -m pkg.train --bad && echo never", "fail", "KeyError: 'bad'"),
        ("python launch.py", "fail", "KeyError: 'bad'"),
        ("python -m pkg.train --bad || true", "pass", None),
        ("python -m pkg.train --bad 2>log; python -c 'exit(4)'", "fail", "exit code 4"),
        ("bash -o pipefail -c 'python -m pkg.train --bad | tee log'", "fail", "KeyError: 'bad'"),
        ("python -m pkg.train --bad & wait $!", "fail", "KeyError: 'bad'"),
        ("sh run.sh", "crash", "SIGABRT"),
        ("no-such-program", "skipped", None),
        (f"{sys.executable} -c 'import torch'", "skipped", None),
    ],
)
def test_a_command_is_one_row_that_ends_as_its_python_did(torchmatrix, no_torch, command, status, signature):
    torchmatrix.write_all(FILES)
    cell = torchmatrix("run", "--project", ".", "--command", command, *no_torch).cell()
    assert (cell["status"], cell["signature"]) == (status, signature)


@pytest.mark.parametrize("rest", ["| tee log", "; echo done", "& wait", "; python -c pass"])
def test_an_exception_that_the_shell_passes_over_is_named(torchmatrix, no_torch, rest):
    torchmatrix.write_all(FILES)
    ran = torchmatrix("run", "--project", ".", "--command", f"python launch.py {rest}", *no_torch)
    assert (ran.code, ran.cell()["status"]) == (0, "pass")
    for text in (ran.cell()["reason"], ran.stdout, (ran.out / "summary.md").read_text()):
        assert "a Python in it ended with KeyError: 'bad'" in text and "pipefail" in text


def test_with_no_project_it_runs_in_a_copy_of_this_folder(torchmatrix, no_torch):
    torchmatrix.write_all(FILES)
    ran = torchmatrix("run", "--command", "touch new; python -m pkg.train", *no_torch, "--", "a b")
    assert ran.cell()["stdout"] == "['a b']\n"
    assert not (torchmatrix.folder / "new").exists()


def test_keep_brings_back_what_was_written_up_to_the_limit(torchmatrix, no_torch):
    script = """
    import os
    os.makedirs("runs/1")
    open("runs/1/model.pt", "wb").write(bytes(range(256)) * 10000)
    open("runs/1/log.txt", "w").write("loss")
    open("huge.pt", "wb").truncate(2 * 10**9)
    os.symlink("/etc/passwd", "link.pt")
    raise KeyError
    """
    torchmatrix.write_all({"train.py": script, "old.pt": "as it was"})
    ran = torchmatrix("run", "train.py", "--keep", "*.pt", *no_torch)
    (kept,) = [path for path in (ran.out / "artifacts").rglob("*") if path.is_file()]
    assert kept.match("artifacts/train/*-cpu/runs/1/model.pt") and kept.read_bytes() == bytes(range(256)) * 10000
    assert "limit of 1.0 GB a cell: huge.pt" in ran.stdout
    again = torchmatrix("run", "train.py", "--keep", "checkpoints", *no_torch)
    assert "none was kept" in again.stdout and not kept.exists()
