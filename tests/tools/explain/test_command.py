import json

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, OLDEST

pytestmark = pytest.mark.slow

BUG = """
import torch
y = torch.ones(2, requires_grad=True).exp()
for _ in range(3):
    y += 1
y.sum().backward()
"""
COUNTED = f"""
import sys
with open(sys.argv[-1], "a") as log:
    log.write("watched " if sys.gettrace() else "plain ")
{BUG}"""


def test_prints_the_lines_the_iterations_and_what_to_change(torchmatrix):
    torchmatrix.write("bug.py", BUG.replace("y += 1", "y += 1  # \x1b[2J"))

    ran = torchmatrix("explain", "bug.py", "--torch", OLDEST)

    assert ran.code == 0
    for text in (
        "Saved for backward at bug.py:2, by `exp`",
        "Writes 1 to 3 of 3 at bug.py:4, by `+=`\n      y += 1  # \\x1b[2J",
        "in iterations 1, 2, 3 of bug.py:3",
        "Backward failed at bug.py:5",
        "`x = x + y`",
    ):
        assert text in ran.stdout


def test_has_nothing_to_add_to_another_error(torchmatrix):
    torchmatrix.write("other.py", "values = {}\nvalues['missing']\n")

    ran = torchmatrix("explain", "other.py", "--torch", OLDEST)

    assert ran.code == 0
    assert "nothing to add" in ran.stdout
    assert 'File "other.py", line 2' in ran.stdout


@pytest.mark.exhaustive
def test_does_not_use_an_instrumented_run_that_ends_differently(torchmatrix):
    torchmatrix.write(
        "shy.py",
        f"import sys, torch\ntry:\n    exec({BUG!r})\nfinally:\n    assert not sys.gettrace()\n",
    )

    ran = torchmatrix("explain", "shy.py", "--torch", OLDEST, "--json")

    assert (ran.code, ran.json["findings"]) == (1, [])
    (cell,) = ran.json["cells"]
    assert cell["error"]["type"] == "RuntimeError"
    assert "ended differently, with AssertionError" in cell["notes"][0]


@pytest.mark.exhaustive
def test_explains_a_notebook(torchmatrix):
    cells = [
        {"cell_type": "code", "source": source} for source in ("%matplotlib inline", BUG.strip())
    ]
    torchmatrix.write("book.ipynb", json.dumps({"cells": cells}))

    (finding,) = torchmatrix("explain", "book.ipynb", "--torch", OLDEST, "--json").json["findings"]

    assert [write["source"] for write in finding["writes"]] == ["y += 1"] * 3


@pytest.mark.exhaustive
def test_explains_each_test_of_a_pytest_file(torchmatrix):
    body = BUG.replace("\n", "\n    ")
    torchmatrix.write("test_bug.py", f"def test_bug():{body}\ndef test_fine():\n    pass\n")

    answer = torchmatrix("explain", "test_bug.py", "--torch", OLDEST, "--json").json

    assert [cell["status"] for cell in answer["cells"]] == ["fail", "pass"]
    (finding,) = answer["findings"]
    assert (finding["variant"], finding["saved"]["line"]) == ("test_bug", 3)
    assert [call["function"] for call in finding["writes"][0]["stack"]] == ["test_bug"]


def test_without_a_release_takes_one_where_the_case_is_known_to_fail(torchmatrix):
    torchmatrix.write(
        "torchmatrix.toml", f'[profiles.quick]\ntorch = "{OLDEST}, {BEFORE_RELU}, {AFTER_RELU}"'
    )
    expect = (
        'expect = [{ torch = "<1.5", status = "fail", message = "modified by an inplace '
        'operation" }]'
    )
    torchmatrix.case("old", {"fix": "", "bug": BUG}, f'[variants.bug]\nrole = "reported"\n{expect}')

    ran = torchmatrix("explain", "old", "--json")

    assert [(cell["variant"], cell["torch"]) for cell in ran.json["cells"]] == [("bug", OLDEST)]
    assert "--torch" in ran.stderr


def test_exits_3_when_nothing_can_run(torchmatrix):
    ran = torchmatrix("explain", "solov2", "--torch", OLDEST, "--device", "cuda")

    assert ran.code == 3
    assert "skipped" in ran.stdout


@pytest.mark.exhaustive
def test_run_explains_each_distinct_failure_once_and_keeps_it_when_resumed(torchmatrix, tmp_path):
    log = tmp_path / "log"
    log.touch()
    expect = '[variants.bug]\nexpect = [{ status = "fail" }]'
    torchmatrix.case("counted", {"fine": "", "bug": ""}, expect)
    torchmatrix.write(
        "counted/repro.py",
        "import sys, torch\nif sys.argv[2] == 'fine':\n    sys.exit()\n" + COUNTED,
    )

    def run(*options):
        options = ("--torch", f"{OLDEST},{BEFORE_RELU}", "--allow-write", log, *options)
        ran = torchmatrix("run", "counted", *options, "--", log)
        assert ran.code == 0
        return [
            cell["variant"]
            for cell in ran.cells
            if cell["explanation"] and cell["explanation"]["findings"]
        ]

    assert run() == []
    assert run("--explain", "--resume") == ["bug", "bug"]
    assert run("--explain", "--resume") == ["bug", "bug"]
    assert log.read_text() == "plain plain watched "
    log.write_text("")
    assert run("--explain") == ["bug", "bug"]
    assert sorted(log.read_text().split()) == ["plain", "plain", "watched"]
