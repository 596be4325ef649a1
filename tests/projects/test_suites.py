"""A project's suite gives what `pytest` in its root gives, test by test."""

import os
import shlex
from xml.etree import ElementTree

import pytest

PASSES = "def test_a(): pass"


@pytest.mark.exhaustive
def test_a_suite_has_a_row_for_each_test_and_for_each_file_that_gives_none(torchmatrix, no_torch):
    torchmatrix.write_all(
        {
            "pytest.ini": "[pytest]\ntestpaths = tests",
            "src/mylib/__init__.py": "def half(n): return n // 0",
            "examples/test_elsewhere.py": "def test_never(): assert False",
            "tests/test_good.py": PASSES,
            "tests/test_bad.py": "import mylib\ndef test_half(): mylib.half(2)",
            "tests/test_broken.py": "import torch; torch.nothing",
            "tests/test_dies_as_imported.py": "import os; os.abort()",
            "tests/test_ends.py": (
                "import os\ndef test_aborts(): os.abort()\ndef test_after(): pass"
            ),
            "tests/test_optional.py": "import pytest; pytest.importorskip('absent')\n" + PASSES,
        }
    )
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert ran.statuses("variant") == {
        "tests/test_good.py::test_a": "pass",
        "tests/test_bad.py::test_half": "fail",
        "tests/test_broken.py": "fail",
        "tests/test_dies_as_imported.py": "crash",
        "tests/test_ends.py::test_aborts": "crash",
        "tests/test_ends.py::test_after": "pass",
        "tests/test_optional.py": "skipped",
    }
    assert not any(cell["flaky"] for cell in ran.cells)
    assert ran.cell(variant="tests/test_broken.py")["label"] == "missing-api"
    failed = ran.cell(variant="tests/test_bad.py::test_half")
    assert "src/mylib/__init__.py:1" in failed["error"]["traceback"]
    assert len(list(ElementTree.parse(ran.out / "junit.xml").iter("failure"))) == 4
    replayed = torchmatrix(*shlex.split(failed["replay"])[1:])
    assert replayed.statuses("variant") == {failed["variant"]: "fail"}


def test_a_folder_a_file_a_test_and_pytests_own_options_narrow_it(torchmatrix, no_torch):
    files = {
        "lib/tests/unit/test_x.py": "def test_a(): pass\ndef test_b(): pass",
        "lib/tests/test_y.py": PASSES,
    }
    torchmatrix.write_all(files)

    def rows(*arguments):
        ran = torchmatrix("run", "--project", "lib", *no_torch, *arguments)
        return list(ran.statuses("variant"))

    assert rows("tests/unit") == ["tests/unit/test_x.py::test_a", "tests/unit/test_x.py::test_b"]
    assert rows("lib/tests/unit/test_x.py::test_b") == ["test_b"]
    assert rows("--isolate", "--", "-k", "test_b") == ["tests/unit/test_x.py::test_b"]


@pytest.mark.exhaustive
def test_bytecode_from_an_earlier_run_changes_no_result(torchmatrix, no_torch):
    def errors():
        return [cell["error"] for cell in torchmatrix("run", "--project", ".", *no_torch).cells]

    torchmatrix.write("test_it.py", "import lib\ndef test_it(): assert lib.VALUE == 0")
    module = torchmatrix.write("lib.py", "VALUE = 1")
    os.utime(module, (10**9, 10**9))
    assert errors() == errors() != [None]
    (archive,) = torchmatrix.variables["TORCHMATRIX_CACHE"].rglob("*.bytecode")
    assert b"test_it.cpython" in archive.read_bytes()
    module.write_text("VALUE = 0")
    os.utime(module, (10**9, 10**9))  # With the same size and time, Python would not notice.
    assert errors() == [None]


@pytest.mark.exhaustive
def test_a_failure_that_needs_the_tests_before_it_is_not_called_flaky(torchmatrix, no_torch):
    torchmatrix.write("state.py", "seen = []")
    torchmatrix.write("test_1.py", "import state\ndef test_spoils(): state.seen.append(1)")
    torchmatrix.write("test_2.py", "import state\ndef test_suffers(): assert not state.seen")
    cell = torchmatrix("run", "--project", ".", *no_torch).cell(variant="test_2.py::test_suffers")
    assert (cell["status"], cell["flaky"]) == ("fail", False)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("files", "status", "code"),
    [
        ({"lib.py": "pass"}, "skipped", 3),
        ({"conftest.py": "raise KeyError", "test_a.py": PASSES}, "fail", 1),
    ],
)
def test_a_suite_in_which_no_test_ran_supports_nothing(torchmatrix, no_torch, files, status, code):
    torchmatrix.write_all(files)
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert (ran.code, ran.statuses("variant")) == (code, {"(all tests)": status})
    assert ran.results["supported"] == {"project": []}


@pytest.mark.parametrize("option", ["--setup-plan", "--setup-only"])
def test_a_test_that_is_never_called_does_not_pass(torchmatrix, no_torch, option):
    torchmatrix.write("test_a.py", "def test_a(): assert False")
    ran = torchmatrix("run", "--project", ".", *no_torch, "--", option)
    assert ran.cell()["status"] == "skipped" and "did not call" in ran.cell()["reason"]
    assert ran.results["supported"] == {"project": []}


@pytest.mark.exhaustive
def test_a_file_that_belongs_to_a_project_is_told_what_to_add(torchmatrix, no_torch):
    torchmatrix.write_all(
        {
            "lib/setup.py": "",
            "lib/src/mylib/__init__.py": "",
            "lib/tools/use.py": "import mylib",
            "lib/alone.py": "pass",
        }
    )
    ran = torchmatrix("run", "lib/tools/use.py", *no_torch)
    assert "add --project lib" in ran.stderr
    assert ran.cell()["reason"].endswith("Add --project lib") and "--with" not in ran.text
    assert "--project" not in torchmatrix("run", "lib/alone.py", *no_torch).text
    from_the_index = torchmatrix("plan", "lib/tools/use.py", "--with", "mylib", "--torch", "1.10")
    assert "not from the checkout" in from_the_index.stderr
    in_its_project = torchmatrix("run", "lib/tools/use.py", "--project", "lib", *no_torch)
    assert in_its_project.cell()["status"] == "pass"


@pytest.mark.exhaustive
def test_a_frozen_plan_carries_the_tree_and_resume_sees_an_edit(torchmatrix, no_torch):
    torchmatrix.write_all(
        {
            "lib.py": "VALUE = 1",
            "tests/test_a.py": "import lib\ndef test_a(): assert lib.VALUE == 1",
        }
    )
    assert torchmatrix("plan", "--project", ".", *no_torch, "--out", "reports/plan.json").code == 0
    assert torchmatrix("run", "--project", ".", *no_torch).code == 0
    assert "[1/1]" not in torchmatrix("run", "--project", ".", *no_torch, "--resume").stderr
    torchmatrix.write("lib.py", "VALUE = 2")
    assert torchmatrix("run", "--project", ".", *no_torch, "--resume").code == 1
    for shard in (1, 2):
        out = f"reports/shards/{shard}"
        torchmatrix("run", "--plan", "reports/plan.json", "--shard", f"{shard}/2", "--out", out)
    merged = torchmatrix("report", "reports/shards", "--out", "reports/merged")
    assert (merged.code, merged.statuses("variant")) == (0, {"tests/test_a.py::test_a": "pass"})
    assert merged.results["supported"] == {"project": ["2.16.0"]}
