"""A patch fits the file as its owner has saved it, and goes only where it should."""

import json
import subprocess
import venv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matrix.source.saved_file import SavedFile, unified_diff
from tests.harness import wait_until
from tests.tools.fix.asking import added, apply, fixed

CODE = (
    "import torch\n# Größe\nw = torch.ones(2, requires_grad=True)\ny = w.exp()\nif True:\n"
    "\ty += 1\ny.sum().backward()"
)
MENDED = CODE.replace("y += 1", "y = y + 1")
SAVED = {
    "UTF-8": lambda text: text.encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows text": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "declared": lambda text: f"# coding: latin-1\n{text}\n".encode("latin-1"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_an_edit_keeps_the_encoding_and_the_line_ends(tmp_path, saved):
    before = SavedFile("a b.py", SAVED[saved](CODE))

    after = before.with_code(before.code.replace("y += 1", "y = y + 1"))

    assert after.data == SAVED[saved](MENDED)
    if saved != "PowerShell":  # which patch cannot read
        (tmp_path / "a b.py").write_bytes(before.data)
        apply(unified_diff(before, after), tmp_path)
        assert (tmp_path / "a b.py").read_bytes() == after.data


LINES = st.lists(st.sampled_from(["a = 1\n", "b = 2\n", "\n", "# é\n"]), min_size=1, max_size=8)


@given(LINES, LINES, st.sampled_from(list(SAVED)[:2] + list(SAVED)[4:]))
def test_any_edit_is_saved_as_its_owner_would(old, new, saved):
    before = SavedFile("a.py", SAVED[saved]("".join(["x\n", *old])))
    assert before.with_code("".join(["x\n", *new])).data == SAVED[saved]("".join(["x\n", *new]))


def notebook(code):
    first, second = code.split("if True:")
    sources = ["%matplotlib inline\n" + first, "", f"%%time\nif True:{second}"]
    cells = [{"cell_type": "markdown", "metadata": {}, "source": ["Größe"]}]
    cells += [
        {"cell_type": "code", "metadata": {}, "source": each.splitlines(True), "outputs": []}
        for each in sources
    ]
    return json.dumps(
        {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 2},
        indent=1,
        ensure_ascii=False,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "save"), [("bug.py.txt", SAVED["PowerShell"]), ("bug.ipynb", notebook)]
)
def test_write_changes_only_the_faulty_line(torchmatrix, one_python, name, save):
    path = torchmatrix.write(name, save(CODE))
    path.chmod(0o750)
    expected = torchmatrix.write("expected", save(MENDED)).read_bytes()

    answer = fixed(torchmatrix, name, *one_python, "--write")

    assert (answer["verdict"], answer["written"]) == ("proved", [name])
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (expected, 0o750)


@pytest.mark.slow
def test_write_refuses_a_file_that_has_changed_meanwhile(torchmatrix, one_python, tmp_path):
    started, edited = tmp_path / "marks" / "started", tmp_path / "edited"
    started.parent.mkdir()
    waiting = (
        f"import os, time\nopen({str(started)!r}, 'w')\n"
        f"while not os.path.exists({str(edited)!r}): time.sleep(0.1)\n"
    )
    path = torchmatrix.write("bug.py", waiting + CODE)
    process = torchmatrix.start(
        "fix", "bug.py", *one_python, "--write", "--allow-write", started.parent
    )
    wait_until(started.exists)
    path.write_text("# my new work\n")
    edited.touch()

    ran = torchmatrix.finish(process)

    assert (ran.code, path.read_text()) == (2, "# my new work\n")
    assert "bug.py has changed since the command began" in ran.stdout
    assert "+\ty = y + 1" in ran.stdout


@pytest.mark.slow
def test_a_project_gets_a_patch_from_its_root_and_takes_a_pasted_diff(torchmatrix, one_python):
    torchmatrix.write_all({"repo/train.py": "import lib.model\n", "repo/lib/model.py": f"{CODE}\n"})
    pasted = (
        "Try this:\n```diff\n--- model.py\n+++ model.py\n@@ -1,9 +1,9 @@\n-\ty += 1 \n"
        "+\ty.data += 1\n```\n"
    )
    torchmatrix.write("advice.md", SAVED["PowerShell"](pasted))
    project = ("--project", "repo", "train.py", *one_python)

    theirs = fixed(torchmatrix, *project, "--check", "advice.md")
    ours = torchmatrix("fix", *project)

    assert (theirs["verdict"], added(theirs)) == ("differs", ["y.data += 1"])
    apply(ours.stdout, torchmatrix.folder / "repo")
    assert (torchmatrix.folder / "repo/lib/model.py").read_text() == f"{MENDED}\n"


@pytest.mark.slow
def test_a_line_in_an_installed_library_is_named_once_and_never_changed(
    torchmatrix, one_python, tmp_path
):
    subprocess.run(
        [one_python[1], "-m", venv.__name__, "--without-pip", tmp_path / "env"], check=True
    )
    (site,) = (tmp_path / "env").glob("lib/*/site-packages")
    (site / "torch.pth").write_text(str(next(one_python[1].parents[1].glob("lib/*/site-packages"))))
    neck = "from . import name\ndef merge(x):\n    y = x.relu()\n    y += x\n    return y\n"
    files = {
        "necks/__init__.py": "name = 1",
        "necks/fpn.py": neck,
        "my_necks-2.20.0.dist-info/RECORD": "necks/fpn.py,,",
    }
    for name, text in files.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(text)
    calls = "x = merge(x)\n" * 5
    torchmatrix.write(
        "bug.py",
        (
            "import torch\nfrom necks.fpn import merge\nx = torch.ones(2).requires_grad_()\n"
            f"{calls}x.sum().backward()"
        ),
    )
    target = ("bug.py", "--interpreter", tmp_path / "env/bin/python")

    explained = torchmatrix("explain", *target)
    answer = fixed(torchmatrix, *target, "--write")

    assert explained.stdout.count("Overwritten at") == 1
    assert (
        "Overwritten at necks/fpn.py:4 (my_necks 2.20.0), by `+=`\n      y += x\n"
        "    called from bug.py:8" in explained.stdout
    )
    assert (answer["verdict"], answer["packages"], answer["written"]) == (
        "proved",
        ["my_necks 2.20.0"],
        [],
    )
    assert (site / "necks/fpn.py").read_text() == neck
    apply(answer["patch"], site)
    assert "y = y + x" in (site / "necks/fpn.py").read_text()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("empty.diff", "", "holds no change"),
        ("words.patch", "use clone\n", "holds no change"),
        (
            "other.diff",
            "--- a/bug.py\n+++ b/bug.py\n@@ -1 +1 @@\n-x = 2\n+x = 3\n",
            "does not apply to bug.py",
        ),
        ("gone.diff", "--- a/bug.py\n+++ /dev/null\n@@ -1 +0,0 @@\n-x = 1\n", "deletes"),
        (
            "out.diff",
            "--- /dev/null\n+++ b/../new.py\n@@ -0,0 +1 @@\n+x = 1\n",
            "outside the folder",
        ),
        ("binary.py", b"\x00\x01\x02\x00\x00\xff", "binary"),
    ],
)
def test_a_bad_patch_is_refused(torchmatrix, no_torch, name, text, message):
    torchmatrix.write_all({"bug.py": "x = 1\n", name: text})
    torchmatrix("fix", "bug.py", *no_torch, "--check", name).assert_refused(message)


def test_write_leaves_a_bundled_case_alone(torchmatrix):
    torchmatrix("fix", "solov2", "--write").assert_refused("Copy its folder")
