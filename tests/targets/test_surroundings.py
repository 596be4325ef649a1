"""A script keeps its place. A cell that needs more is `skipped`, and names the option to add."""

import os
import subprocess

import pytest

from tests.harness import Project, exhaustive

GIT = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com"]


def big_file(project, name, size=300 * 10**6):
    with project.write(name, "").open("wb") as file:
        file.truncate(size)


@pytest.mark.exhaustive
def test_it_has_the_files_above_it_their_times_and_its_own_modules(torchmatrix, no_torch):
    os.utime(torchmatrix.write("runs/old/model.txt", "").parent, (1000, 1000))
    os.utime(torchmatrix.write("data/d.txt", ""), (2000, 2000))
    torchmatrix.write("top.py", "")
    for module in ("token", "json", "signal", "traceback"):
        torchmatrix.write(f"hides/{module}.py", "MINE = True")
    scripts = {
        "sub/exists.py": (
            "from pathlib import Path\nassert (Path(__file__).parents[1] / ('da' + 'ta')).exists()"
        ),
        "sub/imports.py": "import sys\nsys.path.insert(0, '..')\nimport top",
        "sub/times.py": (
            "from os.path import getmtime as t\n"
            "assert t('../runs/old') + t('../data/d.txt') == 3000"
        ),
        "sub/recurses.py": "def down(n): return n and down(n - 1)\ndown(995)",
        "sub/hook.py": "import sys\nsys.excepthook = lambda *_: sys.exit(0)\n1 / 0",
        "sub/typed.py": "open('data/d.txt')",
        "hides/shadows.py": (
            "import json, signal, token, traceback\n"
            "json.MINE, signal.MINE, token.MINE, traceback.MINE"
        ),
    }
    files = [torchmatrix.write(name, code) for name, code in scripts.items()]
    assert torchmatrix("run", *files, *no_torch).statuses() == {file.stem: "pass" for file in files}


@pytest.mark.parametrize("linked", [exhaustive(False), True])
@pytest.mark.slow
def test_git_works_and_cannot_change_the_repository(torchmatrix, no_torch, tmp_path, linked):
    def git(*words):
        return subprocess.check_output([*GIT, *words], cwd=torchmatrix.folder, text=True)

    commit = [*GIT, "commit", "-q", "--allow-empty", "-m", "from the cell"]
    big_file(torchmatrix, "weights.pt", 30 * 10**6)
    describe = ["git", "describe", "--dirty", "--tags"]
    torchmatrix.write(
        "sub/version.py",
        f"from subprocess import check_call as run\nrun({describe})\nrun({commit})",
    )
    # Git reads a file again if it is as new as the index.
    os.utime(torchmatrix.folder / "weights.pt", (1000, 1000))
    for words in ("init -q", "add .", "commit -qm first", "tag v1"):
        git(*words.split())
    git("worktree", "add", "-q", tmp_path / "linked")
    os.utime(tmp_path / "linked/weights.pt", (1000, 1000))
    git("-C", tmp_path / "linked", "status")
    script = tmp_path / "linked/sub/version.py" if linked else "sub/version.py"
    cell = torchmatrix("run", script, *no_torch).cell()
    assert (cell["status"], cell["stdout"]) == ("pass", "v1\n"), cell
    assert "from the cell" not in git("log", "--all")


@pytest.mark.exhaustive
def test_needing_what_was_not_copied_is_no_verdict_and_looking_or_writing_there_is_fine(
    torchmatrix, no_torch
):
    big_file(torchmatrix, "weights.pt")
    for folder, count in (("photos", 600), ("videos", 3000)):
        for number in range(count):
            torchmatrix.write(f"{folder}/{number}.txt", "x")
    torchmatrix.write("../above.txt", "x")
    scripts = {
        "reads": ("assert open('weights.pt', 'rb').read(1) == b'x'", "skipped"),
        "removes": (
            "import os\ndata = open('weights.pt').read(1)\nos.remove('weights.pt')\n1 / 0",
            "skipped",
        ),
        "lists": ("import os\nassert not os.listdir('vid' + 'eos')", "skipped"),
        "child": ("import os\nos.system('cat .' + './above.txt')", "skipped"),
        "looks": (
            "import os\n"
            "assert os.path.getsize('weights.pt') and len(os.listdir('pho' + 'tos')) == 600",
            "pass",
        ),
        "saves": (
            "import os\nos.makedirs('pho' + 'tos', exist_ok=True)\nopen('weights.pt', 'w')\n1 / 0",
            "fail",
        ),
    }
    files = [torchmatrix.write(f"{name}.py", code) for name, (code, _) in scripts.items()]
    tests = torchmatrix.write(
        "test_some.py", "def test_reads(): open('weights.pt').read(1)\ndef test_does_not(): pass"
    )
    ran = torchmatrix("run", *files, tests, *no_torch)
    for name, (_, status) in scripts.items():
        assert ran.cell(case=name)["status"] == status, name
    of_tests = [cell["status"] for cell in ran.cells if cell["case"] == "test_some"]
    assert of_tests == ["skipped", "pass"]
    assert ran.cell(case="lists")["reason"].endswith(f"--include {torchmatrix.folder}/videos")
    assert "too large to copy" in ran.cell(case="reads")["reason"]
    assert (torchmatrix.folder / "weights.pt").stat().st_size == 300 * 10**6


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_plan_that_runs_far_from_its_data_gives_no_verdict(torchmatrix, no_torch, tmp_path):
    torchmatrix.write("data.txt", "x")
    torchmatrix.write("named.py", "assert open('data.txt').read() == 'x'")
    torchmatrix.write("computed.py", "assert open('da' + 'ta.txt').read() == 'x'")
    torchmatrix("plan", ".", *no_torch, "--out", tmp_path / "plan.json")
    elsewhere = Project(tmp_path / "elsewhere")
    elsewhere.folder.mkdir()
    ran = elsewhere("run", "--plan", tmp_path / "plan.json")
    assert ran.statuses() == {"named": "skipped", "computed": "skipped"}


@pytest.mark.slow
def test_in_a_repository_that_is_too_large_only_gits_status_is_out_of_reach(torchmatrix, no_torch):
    for number in range(3000):
        torchmatrix.write(f"videos/{number}.txt", "x")
    torchmatrix.write(
        "commit.py", "import os; assert os.system('git rev-parse HEAD && git log -1') == 0"
    )
    torchmatrix.write("status.py", "import os; assert os.system('git diff --exit-code') == 0")
    for words in ("init -q", "add .", "commit -qm first"):
        subprocess.check_call([*GIT, *words.split()], cwd=torchmatrix.folder)
    assert torchmatrix("run", ".", *no_torch).statuses() == {"commit": "pass", "status": "skipped"}


@pytest.mark.slow
def test_a_computed_path_that_needs_another_folder_names_the_option(torchmatrix, no_torch):
    torchmatrix.write("data.txt", "")
    torchmatrix.write("sub/computes.py", "open('da' + 'ta.txt')")
    cell = torchmatrix("run", "sub/computes.py", *no_torch).cell()
    assert cell["status"] == "skipped" and f"--cwd {torchmatrix.folder}" in cell["reason"]
    assert torchmatrix("run", "sub/computes.py", "--cwd", ".", *no_torch).cell()["status"] == "pass"


def test_a_file_that_it_only_looks_for_far_above_or_reads_and_then_overwrites_is_noticed(
    torchmatrix, no_torch
):
    torchmatrix.write_all({"far.txt": "", "a/b/c/d/large.bin": bytes(21 * 10**6)})
    scripts = {
        "looks": "import os; os.path.exists(4 * (2 * chr(46) + '/') + 'far' + '.txt')",
        "looks_in_vain": "import os; os.path.exists(4 * (2 * chr(46) + '/') + 'absent' + '.txt')",
        "overwrites": "name = 'large' + '.bin'; open(name).read(1); open(name, 'w')",
    }
    for name, code in scripts.items():
        torchmatrix.write(f"a/b/c/d/{name}.py", code)
    statuses = torchmatrix("run", "a/b/c/d", *no_torch).statuses()
    assert statuses == {"looks": "skipped", "looks_in_vain": "pass", "overwrites": "skipped"}
