"""A notebook gives what Jupyter gives."""

import json

import nbclient
import nbformat
import pytest

NOTEBOOKS = {
    "variables": [
        "%env A=1 2",
        "%set_env B 3",
        "import os\na = %env A\nassert (a, os.environ['B']) == ('1 2', '3')",
    ],
    "folders": [
        "!mkdir -p 'a b'",
        "%cd a b",
        "%%writefile made.py\nONE = 1",
        "import made\nhere = %pwd\nassert made.ONE and here.endswith('a b')",
    ],
    "output": [
        "word = 'hi'\nlines = !echo {word} $word; echo there\n"
        "assert lines == ['hi hi', 'there'] and lines.s"
    ],
    "in_a_function": [
        "def say(word):\n    said = !echo $word\n    return said[0]\nassert say('x') == 'x'"
    ],
    "timed": [
        "%time x = 1",
        "%%time\ny = x",
        "z = %time x + y",
        "%timeit -n 1 -r 1 pass",
        "assert z == 2",
    ],
    "captured": [
        "%%capture caught\n%env C=1\nprint('in')",
        "assert caught.stdout.endswith('in\\n')",
    ],
    "not_magic": [
        "text = '''\n%kept\n'''\nrest = (7\n% 4)\nassert '%kept' in text",
        "from __future__ import annotations",
    ],
    "awaits": ["import asyncio\nawait asyncio.sleep(0)\ndisplay(1)"],
    "runs": [
        "%%writefile other.py\nVALUE = 3",
        "%run other.py",
        "assert VALUE == 3",
        "%load_ext autoreload",
    ],
    "ignores_a_command": ["!exit 3", "%cd nowhere", "len?"],
    "goes_back": ["start = %pwd", "%cd /", "%cd -", "ls", "pwd", "assert _ == start"],
    "cells_stand_apart": [
        "x = 1",
        "global x\ntext = '''\nfrom __future__ import x\n'''\nassert 'x' in text",
    ],
    "more_magics": [
        "x = 1",
        "%reset -f",
        "%history",
        "%%bash -e\ntrue",
        "t = %timeit -o -n1 -r1 1",
        "t.best",
        "x",
    ],
    "bash_fails": ["%%bash\nexit 1"],
    "exits": ["import sys\nsys.exit(0)"],
    "has_no_file": ["__file__"],
    "fails_under_time": ["%time 1 / 0"],
}


def notebook(*sources):
    return json.dumps({"cells": [{"cell_type": "code", "source": source} for source in sources]})


def under_jupyter(sources, folder):
    folder.mkdir()
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    try:
        nbclient.execute(book, cwd=folder)
    except nbclient.exceptions.CellExecutionError as problem:
        return "fail", problem.ename
    return "pass", None


@pytest.mark.slow
def test_magics_do_what_they_do_under_jupyter(torchmatrix, no_torch, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    for name, sources in NOTEBOOKS.items():
        torchmatrix.write(f"{name}.ipynb", notebook(*sources))
    cells = torchmatrix("run", ".", *no_torch).cells
    ours = {}
    for cell in cells:
        error = cell["error"]["type"] if cell["error"] else None
        ours[cell["case"]] = (cell["status"], error)
    theirs = {name: under_jupyter(sources, tmp_path / name) for name, sources in NOTEBOOKS.items()}
    assert ours == theirs


def test_any_name_any_age_and_what_cannot_be_given(torchmatrix, no_torch):
    old = {
        "nbformat": 3,
        "worksheets": [{"cells": [{"cell_type": "code", "input": ["1 /", " 0"]}]}],
    }
    may_raise = {"cell_type": "code", "source": "1 / 0", "metadata": {"tags": ["raises-exception"]}}
    tagged = {"cells": [may_raise]}
    torchmatrix.write("upper.IPYNB", notebook("1 / 0"))
    torchmatrix.write("attached.ipynb.txt", notebook("1 / 0"))
    torchmatrix.write("unnamed.json", notebook("1 / 0"))
    torchmatrix.write("old.ipynb", json.dumps(old))
    torchmatrix.write("tagged.ipynb", json.dumps(tagged))
    torchmatrix.write(
        "installs.ipynb", notebook("!pip install 'it", "pip install einops", "import einops")
    )
    torchmatrix.write("chain.ipynb", notebook("!pip install einops && touch made", "open('made')"))
    torchmatrix.write("unknown.ipynb", notebook("%%cython\npass"))
    torchmatrix.write("broken.ipynb", "{")
    ran = torchmatrix("run", ".", "unnamed.json", *no_torch)
    assert ran.statuses() == {
        **dict.fromkeys(["upper", "attached", "unnamed", "old"], "fail"),
        **dict.fromkeys(["installs", "unknown", "broken"], "skipped"),
        **dict.fromkeys(["tagged", "chain"], "pass"),
    }
    assert "--with" in ran.cell(case="installs")["reason"]
    assert "not valid JSON" in ran.cell(case="broken")["reason"]
