"""A script keeps its place. What cannot be given makes the cell `skipped`, with the option to add."""

import os
import subprocess

import pytest

GIT = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com"]


def big_file(project, name):
    with project.write(name, "").open("wb") as file:
        file.truncate(300 * 10**6)


def test_it_has_the_files_above_it_their_times_and_its_own_modules(torchmatrix, no_torch):
    os.utime(torchmatrix.write("runs/old/model.txt", "").parent, (1000, 1000))
    os.utime(torchmatrix.write("data/d.txt", ""), (2000, 2000))
    torchmatrix.write("top.py", "")
    for module in ("token", "json", "signal", "traceback"):
        torchmatrix.write(f"hides/{module}.py", "MINE = True")
    scripts = {
        "sub/exists.py": "from pathlib import Path\nassert (Path(__file__).parents[1] / ('da' + 'ta')).exists()",
        "sub/imports.py": "import sys\nsys.path.insert(0, '..')\nimport top",
        "sub/times.py": "from os.path import getmtime as t\nassert t('../runs/old') + t('../data/d.txt') == 3000",
        "sub/typed.py": "open('data/d.txt')",
        "hides/shadows.py": "import json, signal, token, traceback\njson.MINE, signal.MINE, token.MINE, traceback.MINE",
    }
    files = [torchmatrix.write(name, code) for name, code in scripts.items()]
    assert torchmatrix("run", *files, *no_torch).statuses() == {file.stem: "pass" for file in files}


@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.slow
def test_git_works_and_cannot_change_the_repository(torchmatrix, no_torch, tmp_path, linked):
    def git(*words):
        return subprocess.check_output([*GIT, *words], cwd=torchmatrix.folder, text=True)

    commit = [*GIT, "commit", "-q", "--allow-empty", "-m", "from the cell"]
    torchmatrix.write("README", "")
    describe = ["git", "describe", "--dirty", "--tags"]
    torchmatrix.write("sub/version.py", f"from subprocess import check_call as run\nrun({describe})\nrun({commit})")
    for words in ("init -q", "add .", "commit -qm first", "tag v1", f"worktree add -q {tmp_path}/linked"):
        git(*words.split())
    script = tmp_path / "linked/sub/version.py" if linked else "sub/version.py"
    cell = torchmatrix("run", script, *no_torch).cell()
    assert (cell["status"], cell["stdout"]) == ("pass", "v1\n"), cell
    assert "from the cell" not in git("log", "--all")


def test_reaching_for_what_was_not_copied_is_no_verdict_and_writing_there_is_fine(torchmatrix, no_torch):
    big_file(torchmatrix, "weights.pt")
    big_file(torchmatrix, "checkpoints/1.pt")
    for number in range(600):
        torchmatrix.write(f"photos/{number}.txt", "")
    torchmatrix.write("../above.txt", "")
    scripts = {
        "checks": ("import os\nif os.path.exists('weights.pt'): raise KeyError", "skipped"),
        "globs": ("import glob\nassert not glob.glob('pho' + 'tos/' + '*')", "skipped"),
        "child": ("import os\nos.system('test -e .' + './above.txt')", "skipped"),
        "saves": ("import os\nos.makedirs('checkpoints', exist_ok=True)\nopen('weights.pt', 'w')\n1 / 0", "fail"),
        "ignores": ("pass", "pass"),
    }
    for name, (code, _) in scripts.items():
        torchmatrix.write(f"{name}.py", code)
    torchmatrix.write("test_some.py", "import os\ndef test_looks(): os.stat('weights.pt')\ndef test_does_not(): pass")
    ran = torchmatrix("run", ".", *no_torch)
    assert {name: ran.cell(case=name)["status"] for name in scripts} == {name: s for name, (_, s) in scripts.items()}
    assert [cell["status"] for cell in ran.cells if cell["case"] == "test_some"] == ["skipped", "pass"]
    assert ran.cell(case="globs")["reason"].endswith(f"--include {torchmatrix.folder}/photos")
    assert (torchmatrix.folder / "weights.pt").stat().st_size == 300 * 10**6


@pytest.mark.slow
def test_a_computed_path_that_needs_another_folder_names_the_option(torchmatrix, no_torch):
    torchmatrix.write("data.txt", "")
    torchmatrix.write("sub/computes.py", "open('da' + 'ta.txt')")
    cell = torchmatrix("run", "sub/computes.py", *no_torch).cell()
    assert cell["status"] == "skipped" and f"--cwd {torchmatrix.folder}" in cell["reason"]
    assert torchmatrix("run", "sub/computes.py", "--cwd", ".", *no_torch).cell()["status"] == "pass"
