"""What is too large to copy is mounted: a cell reads the real thing, and cannot change it."""

import os
import subprocess

import pytest

from tests.harness import COMMAND, Ran, exhaustive

USES_IT_ALL = """
import os, shutil
assert os.path.getsize("data/huge.bin") == 50 * 10**9
assert open("data/huge.bin", "rb").read(4) == b"head"
assert sum(len(files) for _, _, files in os.walk("images")) == 2100
assert open("linked/labels.txt").read() == "cat" and not os.path.exists("__pycache__/stale.pyc")
for name in ("weights.pt", "data/new.txt", "linked/labels.txt", "train.py"):
    open(name, "w").write("changed")
    assert open(name).read() == "changed"
shutil.rmtree("images")
"""


@pytest.fixture
def with_data(torchmatrix, tmp_path):
    torchmatrix.write_all({f"images/{number % 3}/{number}.png": "" for number in range(2100)})
    torchmatrix.write_all(
        {"__pycache__/stale.pyc": "", "../elsewhere/labels.txt": "cat", "train.py": USES_IT_ALL}
    )
    os.truncate(torchmatrix.write("data/huge.bin", "head"), 50 * 10**9)
    os.truncate(torchmatrix.write("weights.pt", ""), 10**9)
    (torchmatrix.folder / "linked").symlink_to(tmp_path / "elsewhere")
    if subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("needs mount namespaces")
    return torchmatrix


def run_inside(torchmatrix, wrapper, *arguments):
    command = [*wrapper, COMMAND, "run", "--project", ".", *map(str, arguments)]
    done = subprocess.run(
        command,
        cwd=torchmatrix.folder,
        env=torchmatrix.environment(),
        capture_output=True,
        text=True,
    )
    return Ran(done.returncode, done.stdout, done.stderr, torchmatrix.out)


@pytest.mark.parametrize(
    "wrapper",
    [exhaustive([]), ["unshare", "--map-user=1000", "--map-group=1000"]],
    ids=["root", "user"],
)
def test_a_cell_reads_it_and_writes_only_to_its_own_copy(with_data, no_torch, wrapper):
    (with_data.folder / "reports").mkdir()
    before = with_data.snapshot()
    ran = run_inside(with_data, wrapper, "train.py", "--keep", "*.txt", "--keep", "*.pt", *no_torch)
    assert ran.cell()["status"] == "pass", ran.text
    assert with_data.snapshot() == before
    assert (with_data.folder / "linked/labels.txt").read_text() == "cat"
    (kept,) = (ran.out / "artifacts/train").iterdir()
    names = sorted(str(path.relative_to(kept)) for path in kept.rglob("*.*"))
    assert names == ["data/new.txt", "linked/labels.txt", "weights.pt"]


def test_a_rename_that_the_overlay_refuses_gives_no_verdict(with_data, no_torch):
    with_data.write("logs/old.txt", "")
    scripts = {
        f"move_{name}.py": f"import os; os.rename({name!r}, 'moved')"
        for name in ("data", "logs", "absent")
    }
    with_data.write_all(scripts)
    ran = run_inside(
        with_data, ["unshare", "--map-user=1000", "--map-group=1000"], *scripts, *no_torch
    )
    assert ran.statuses() == {"move_data": "skipped", "move_logs": "skipped", "move_absent": "fail"}
    assert "shutil.move" in ran.cell(case="move_data")["reason"]


def test_where_nothing_can_be_mounted_only_a_cell_that_needs_it_is_skipped(with_data, no_torch):
    with_data.write("quick.py", "import os; assert os.path.exists('weights.pt')")
    # This limit holds only in the new user namespace.
    forbid = 'echo 0 > /proc/sys/user/max_mnt_namespaces && exec "$@"'
    ran = run_inside(
        with_data, ["unshare", "-r", "sh", "-c", forbid, "sh"], "train.py", "quick.py", *no_torch
    )
    assert ran.statuses() == {"train": "skipped", "quick": "pass"}
    assert "could not be mounted" in ran.cell(case="train")["reason"]


@pytest.mark.exhaustive
def test_a_plan_names_it_and_a_machine_that_lacks_it_gives_no_verdict(with_data, no_torch):
    with_data.write("reads.py", "print(open('data/huge.bin').read(4))")
    with_data("plan", "--project", ".", "reads.py", *no_torch, "--out", "reports/plan.json")
    assert (with_data.folder / "reports/plan.json").stat().st_size < 10**6
    assert with_data("run", "--plan", "reports/plan.json").cell()["stdout"] == "head\n"
    (with_data.folder / "data/huge.bin").unlink()
    (with_data.folder / "data").rmdir()
    assert with_data("run", "--plan", "reports/plan.json").cell()["status"] == "skipped"
