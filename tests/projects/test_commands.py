"""--command and --keep."""

import shutil
import sys

import pytest

from matrix.worker.entries.shell_syntax import make_may_ignore_failure, may_handle_failure
from tests.harness import exhaustive

FILES = {
    "pkg/__init__.py": "",
    "pkg/train.py": (
        "import sys\nprint(sys.argv[1:])\nif '--bad' in sys.argv: raise KeyError('bad')"
    ),
    "launch.py": (
        "import subprocess; subprocess.run(['python', '-m', 'pkg.train', '--bad'], check=True)"
    ),
    "run.sh": "cd pkg\npython -c 'import pkg, os; os.abort()'\nexit $?",
}


@pytest.mark.parametrize(
    ("command", "status", "signature"),
    [
        exhaustive("python -m pkg.train --steps 5", "pass", None),
        exhaustive("A=1 python3 -m pkg.train --bad && echo never", "fail", "KeyError: 'bad'"),
        ("python launch.py", "fail", "KeyError: 'bad'"),
        ("python -m pkg.train --bad || true", "pass", None),
        exhaustive("python -m pkg.train --bad 2>log; python -c 'exit(4)'", "fail", "exit code 4"),
        exhaustive(
            "bash -o pipefail -c 'python -m pkg.train --bad | tee log'", "fail", "KeyError: 'bad'"
        ),
        exhaustive("python -m pkg.train --bad & wait $!", "fail", "KeyError: 'bad'"),
        ("sh run.sh", "crash", "SIGABRT"),
        ("no-such-program", "skipped", None),
        (f"{sys.executable} -c 'import torch'", "skipped", None),
    ],
)
def test_a_command_is_one_row_that_ends_as_its_python_did(
    torchmatrix, no_torch, command, status, signature
):
    torchmatrix.write_all(FILES)
    cell = torchmatrix("run", "--project", ".", "--command", command, *no_torch).cell()
    assert (cell["status"], cell["signature"]) == (status, signature)


BAD = "python -m pkg.train --bad"
KEY_ERROR = ("fail", "KeyError: 'bad'")
SPAWNS = (
    "import multiprocessing as mp, os\n"
    "p = mp.Process(target=os._exit, args=(3,)); p.start(); p.join()\n"
)
PASSED_OVER = {
    **dict.fromkeys(
        [
            "python launch.py | tee log",
            "python launch.py ; echo done",
            "python launch.py & wait",
            "python launch.py ; python -c pass",
            f"{BAD} 2>&1 | tee log || exit 1",
            f"{BAD} | python -c 'import sys; sys.stdin.read()'",
            f"{BAD}; python -c 1/0 || true",
            "sh sweep.sh",
            "python careless.py",
            f"bash -c 'exec {BAD}' | cat",
            f"({BAD} &) | cat; sleep 1",
        ],
        KEY_ERROR,
    ),
    "python -c 'exit(4)' | cat": ("fail", "exit code 4"),
    "python -I -c 'exit(4)' | cat": ("fail", "exit code 4"),
    "python -c 'import os; os.abort()' | cat": ("crash", "SIGABRT"),
    "timeout 0.5 python -c 'import time; time.sleep(60)' | cat": ("crash", "SIGTERM"),
    "python exits.py": ("fail", "exit code 4"),
    "python joins.py": ("fail", "exit code 3"),
    "python -c 'exit(120)' | tee log": ("fail", "exit code 120"),
}
HANDLED = [
    "python -c 'import apex' 2>/dev/null || python -m pkg.train",
    f"if {BAD}; then echo good; fi",
    "sh sweep.sh || true",
    f"({BAD} || true) | tee log",
    "python careful.py",
    "python greps.py",
    f"train() {{ {BAD}; }}; train || true",
    f"""awk 'BEGIN {{ if (system("{BAD}")) print "expected" }}'""",
    "sh < tolerant.sh",
    "python checks.py",
    "python -c 'while True: print(1)' | head -1",
    "env -u PYTHONUNBUFFERED python -c 'import time; time.sleep(0.5); print(1)' | true",
    "python -c 'import time; time.sleep(60)' & sleep 0.5; kill $!; wait",
]
CALLERS = {
    "sweep.sh": "for option in --bad --good; do\n  python -m pkg.train $option\ndone",
    "careless.py": f"import os\nos.system('{BAD}')",
    "careful.py": f"import os\nassert os.system('{BAD}')\nos.system('false')",
    "exits.py": "import subprocess, sys\nsubprocess.run([sys.executable, '-c', 'exit(4)'])",
    "greps.py": "import os\nos.system('python -m pkg.train | grep loss')",
    "tolerant.sh": f"{BAD} || true",
    "joins.py": SPAWNS,
    "checks.py": f"{SPAWNS}assert p.exitcode == 3",
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("command", PASSED_OVER)
def test_a_python_whose_death_nothing_handles_ends_the_cell(torchmatrix, no_torch, command):
    torchmatrix.write_all(FILES | CALLERS)
    ran = torchmatrix("run", "--project", ".", "--command", command, *no_torch)
    assert (ran.code, ran.cell()["status"], ran.cell()["signature"]) == (1, *PASSED_OVER[command])
    assert "The command gave exit code 0" in ran.cell()["reason"]


@pytest.mark.parametrize("command", HANDLED)
def test_a_death_that_the_command_handles_or_causes_does_not(torchmatrix, no_torch, command):
    torchmatrix.write_all(FILES | CALLERS)
    ran = torchmatrix("run", "--project", ".", "--command", command, *no_torch)
    assert ran.cell()["status"] == "pass"


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    ("command", "recipe", "status"),
    [
        exhaustive("make", f"-{BAD}", "pass"),
        ("make", f"@-{BAD} > log", "pass"),
        ("make -i", BAD, "pass"),
        exhaustive("make", BAD, "fail"),
        ("make | tee log", BAD, "fail"),
        ("make", f"{BAD} | tee log\n\t-rm absent", "fail"),
    ],
)
def test_a_death_that_make_ignores_on_purpose_is_no_failure(
    torchmatrix, no_torch, command, recipe, status
):
    torchmatrix.write_all(FILES | {"Makefile": f"all:\n\t{recipe}\n"})
    ran = torchmatrix("run", "--project", ".", "--command", command, *no_torch)
    assert ran.cell()["status"] == status


@pytest.mark.parametrize(
    ("makefile", "may_ignore"),
    [
        ("all: a.py\n\t-$(PYTHON) $<", True),
        ("all: ; -python3 a.py", True),
        ("TRY = -\nall:\n\t$(TRY)python a.py", True),
        ("HAS_APEX := $(shell python a.py)", True),
        (".IGNORE:\nall:\n\tpython a.py", True),
        ("include rules.mk", True),
        ("FLAGS = -O2\nall:\n\t-rm -r $(BUILD)\n\tpython a.py", False),
    ],
)
def test_which_failures_make_may_ignore(makefile, may_ignore):
    assert make_may_ignore_failure(makefile, ["/env/bin/python", "a.py"]) is may_ignore


@pytest.mark.parametrize(
    ("source", "is_handled"),
    [
        ("python a.py || true", True),
        ("cd x && A=1 python3 $HOME/a.py >log 2>&1 && echo ok ||\n  echo no", True),
        ("! python a.py", True),
        ("until python a.py; do sleep 1; done", True),
        ("{ python a.py; } || true", True),
        ("(python a.py) || true", True),
        ("python a.py\nif [ $? -ne 0 ]; then echo no; fi", True),
        ("set -o pipefail; python a.py | tee log || true", True),
        ("(python a.py || true) | tee log", True),
        ("for s in a.py b.py; do $PYTHON $s || echo failed; done", True),
        ('try() { "$@" || echo skipped; }\ntry python a.py', True),
        ("nice -n 10 taskset -c 0-3 python a.py || true", True),
        ("cat <<'EOF' > notes\nit's python a.py\nEOF\npython a.py || true", True),
        ("train() {\n  python a.py\n}\nif train; then echo ok; fi", True),
        ("for n in 1 2; do python a.py; done || true", True),
        ("(python a.py; exit) || true", True),
        ("python a.py & wait $! || true", True),
        ("trap 'echo expected' ERR; python a.py", True),
        ("python a.py | tee log; test ${PIPESTATUS[0]} = 1", True),
        # For these there is no way to tell, so the failure may be handled.
        ("$PYTHON $first; $PYTHON $second || true", True),
        ("python a.py || python a.py; echo", True),
        ("python a.py || echo 'open quote", True),
        (". ./steps.sh", True),
        ("cd x || exit; for s in *.py; do python $s; done", False),
        ("train() { python a.py; }; train; rm x || true", False),
        ("python a.py; now=$(date) || true", False),
        ("sh becomes_python.sh | tee log", False),
        ("nice python a.py; $CLEAN_UP || true", False),
        ("python a.py | tee log || true", False),
        ("python a.py; echo $?", False),
        ("python a.py # || true", False),
        ("python a.py; python b.py || true", False),
        ("python a.py; python $OTHER || true", False),
        ("if true; then python a.py; fi", False),
        ("echo 'python a.py || true'; python a.py &", False),
    ],
)
def test_which_failures_a_shell_may_handle(source, is_handled):
    assert may_handle_failure(source, ["/env/bin/python", "a.py"]) is is_handled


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
    assert kept.match("artifacts/train/*-cpu/runs/1/model.pt")
    assert kept.read_bytes() == bytes(range(256)) * 10000
    assert "limit of 1.0 GB a cell: huge.pt" in ran.stdout
    again = torchmatrix("run", "train.py", "--keep", "checkpoints", *no_torch)
    assert "none was kept" in again.stdout and not kept.exists()
