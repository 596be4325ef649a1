"""`upgrade --static`, through the real command, with an empty cache and no network."""

import json
import subprocess

import pytest
import yaml

from tests.harness import ROOT

OLD = "import numpy as np\nimport torch\nx = torch.full((2,), 1)\ny = np.float(x[0] / 2)\n"


def static(torchmatrix, *arguments):
    return torchmatrix("upgrade", "--static", "--json", *arguments)


def places(found):
    return [(each["file"], each["line"], each["change"]) for each in found]


def test_it_finds_writes_and_then_has_nothing_to_do(torchmatrix):
    torchmatrix.write_all({"train.py": "import lib.model", "lib/model.py": OLD, ".venv/x.py": OLD})
    before = torchmatrix.snapshot()
    ran = static(torchmatrix)
    assert (ran.code, ran.json["verdict"], ran.json["from"]) == (1, "found", None)
    assert ran.json["edits"] == [
        {"file": "lib/model.py", "line": 4, "change": "numpy_aliases_removed", "ran": False}
    ]
    assert torchmatrix.snapshot() == before
    assert static(torchmatrix, "train.py", "--write").json["written"] == ["lib/model.py"]
    again = static(torchmatrix, "--project", ".")
    assert (again.code, again.json["verdict"], again.json["patch"]) == (0, "nothing", None)


@pytest.mark.parametrize(
    ("requirement", "options", "is_edited"),
    [
        ("torch==1.4.0", [], True),
        ("torch", ["--from", "1.5"], True),
        ("torch", ["--from", "0.4.1"], True),
        ("torch==1.8.1", [], False),
        ("torch>=1.4", [], False),
        ("torch==1.4.0", ["--to", "1.5"], False),
    ],
)
def test_a_silent_change_is_undone_only_in_code_from_before_it(
    torchmatrix, requirement, options, is_edited
):
    torchmatrix.write_all({"train.py": OLD, "requirements.txt": requirement})
    changes = [each["change"] for each in static(torchmatrix, *options).json["edits"]]
    assert ("full_integer_dtype" in changes) == is_edited


def test_numpy_2s_own_bool_stays(torchmatrix):
    torchmatrix.write("new.py", "import numpy as np\nisinstance(x, np.bool)\n")
    torchmatrix.write("old.py", "import numpy as np\nx.astype(np.bool)\nx.astype(np.int)\n")
    edits = places(static(torchmatrix).json["edits"])
    assert [place[:2] for place in edits] == [("old.py", 2), ("old.py", 3)]


def test_what_has_no_edit_is_listed(torchmatrix):
    torchmatrix.write("a.py", "import torch\n\nmodel = torch.jit.load(f)\n")
    torchmatrix.write("b.py", "print 'Python 2'\n")
    ran = static(torchmatrix)
    assert places(ran.json["left"]) == [("a.py", 3, "torchscript_removed"), ("b.py", 1, None)]
    assert (ran.code, ran.json["patch"]) == (1, None)


def test_what_the_text_cannot_decide_is_listed_and_not_edited(torchmatrix):
    torchmatrix.write("a.py", "import torch\nq, r = matrix.qr()\n")
    torchmatrix.write("b.py", "import sympy\nq, r = matrix.qr()\n")
    torchmatrix.write("c.py", "import yaml\nyaml.add_constructor('!a', f)\nyaml.load(text)\n")
    ran = static(torchmatrix)
    assert [place[:2] for place in places(ran.json["left"])] == [("a.py", 2), ("c.py", 3)]
    assert ran.json["patch"] is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_file_keeps_its_bytes_through_the_patch(torchmatrix, encoding):
    text = "import numpy as np\r\n# größe\r\n\r\nif x:\r\n\ty = np.int(1)"
    file = torchmatrix.write("my train.py", text.encode(encoding))
    torchmatrix("upgrade", "--static", "--out", "out")
    subprocess.run(
        ["patch", "-p1", "--binary", "-i", "out/upgrade.patch"], cwd=torchmatrix.folder, check=True
    )
    assert file.read_bytes() == text.replace("np.int", "int").encode(encoding)


def test_a_notebook_changes_only_in_its_code(torchmatrix):
    cells = [
        {"cell_type": "code", "metadata": {}, "execution_count": 1, "outputs": [], "source": source}
        for source in (["%matplotlib inline\n", "import numpy as np"], ["np.float(1)"])
    ]
    text = json.dumps(
        {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 2}, indent=1
    )
    file = torchmatrix.write("train.ipynb", text)
    static(torchmatrix, "train.ipynb", "--write")
    assert file.read_text() == text.replace("np.float", "float")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nothing.py", "There is no file or folder 'nothing.py'"),
        ("--from 2.0 --to 1.8", "2.0.1 is after 1.8.1"),
        ("mine/upgrade.patch", "is no Python file"),
        ("--steps 3", "runs nothing"),
        ("--to soon", "is not a torch release"),
        ("--out mine", "would replace"),
    ],
)
def test_bad_input(torchmatrix, arguments, message):
    torchmatrix.write_all({"train.py": OLD, "mine/upgrade.patch": "my own"})
    static(torchmatrix, *arguments.split()).assert_refused(message)


def test_the_hook_is_a_command_that_fails_on_old_code(torchmatrix):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    program, *words = [*hook["entry"].split(), *hook["args"]]
    file = torchmatrix.write("train.py", OLD)
    assert program == "torchmatrix" and not hook["pass_filenames"]
    assert [torchmatrix(*words).code for _ in range(2)] == [1, 0]
    assert "np.float" not in file.read_text()
