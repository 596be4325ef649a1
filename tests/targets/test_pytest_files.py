"""A pytest file gives what `pytest FILE` gives, test by test."""

import shlex

import pytest

from matrix.targets.pytest_files import ScriptOrTests, runner_for

SHARES_STATE = """
import os, random, time
random.seed(0)
seen = []

def test_first(): seen.append(random.random())
def test_crashes(): os.abort()
def test_hangs(): time.sleep(600)
def test_needs_the_first(): assert seen and random.random() != seen[0]
"""


@pytest.mark.parametrize(
    ("name", "text", "runner"),
    [
        ("check", "import torch, pytest\ndef test_a(): pass", ScriptOrTests.PYTEST),
        ("test_x", "if True:\n    def test_a(): pass", ScriptOrTests.PYTEST),
        (
            "test_x",
            "try: pass\nexcept Exception:\n    async def test_a(): pass",
            ScriptOrTests.PYTEST,
        ),
        (
            "test_x",
            "from unittest import TestCase as T\nclass A(T):\n    def test_a(self): pass",
            ScriptOrTests.PYTEST,
        ),
        (
            "test_x",
            "def test_a(): pass\ndef test_b(): pass\nif __name__ == '__main__': test_a()",
            ScriptOrTests.PYTEST,
        ),
        ("test_x", "def test_a[T](): pass", ScriptOrTests.PYTEST),
        ("test_x", "from base import *", ScriptOrTests.EITHER),
        ("test_x", "from base import Checks\nclass Mine(Checks): pass", ScriptOrTests.EITHER),
        ("test_x", "test_a = make()", ScriptOrTests.EITHER),
        ("bug", "import torch\ntorch.manual_seed(0)\ndef test_a(): pass", ScriptOrTests.EITHER),
        ("test_bug", "def test_a(): pass\ntest_a()", ScriptOrTests.PYTHON),
        ("test_bug", "test_data = [1]\nprint(test_data)", ScriptOrTests.PYTHON),
        ("mnist", "def test(model): pass\ndef main(): test(1)\nmain()", ScriptOrTests.PYTHON),
        (
            "bug",
            "import unittest\nclass A(unittest.TestCase):\n    def test_a(s): pass\n"
            "unittest.main()",
            ScriptOrTests.PYTHON,
        ),
        (
            "test_x",
            "class TestA(B):\n    def test_a(self): super(TestA, self).f()",
            ScriptOrTests.PYTEST,
        ),
        ("test_x", "def test_a(): pass\ntest_a.slow = True", ScriptOrTests.PYTEST),
        ("test_x", "def check_a(): pass", ScriptOrTests.EITHER),
        (
            "test_eval",
            "def test_tta(args): pass\nif __name__ == '__main__': print()",
            ScriptOrTests.PYTHON_DESPITE_TESTS,
        ),
        (
            "bug",
            "def test(): pass\nif __name__ == '__main__':\n    code = train()",
            ScriptOrTests.PYTHON_DESPITE_TESTS,
        ),
        (
            "bug",
            "def test(): pass\nfor step in range(3): print(step)",
            ScriptOrTests.PYTHON_DESPITE_TESTS,
        ),
        (
            "bug",
            "def test(model): pass\ndef train(): pass\nloss = train()",
            ScriptOrTests.PYTHON_DESPITE_TESTS,
        ),
        ("mnist", "def test(model): pass\nprint('train')", ScriptOrTests.PYTHON_DESPITE_TESTS),
    ],
)
def test_who_runs_it(name, text, runner):
    assert runner_for(name, text) is runner


@pytest.mark.exhaustive
def test_no_file_passes_without_a_test_having_run(torchmatrix, no_torch):
    torchmatrix.write("base.py", "def test_imported(): assert False")
    torchmatrix.write("test_star.py", "from base import *")
    torchmatrix.write("test_never.py", "if False:\n    def test_a(): pass")
    torchmatrix.write(
        "test_script.py", "from os import *\nif __name__ == '__main__': raise KeyError"
    )
    torchmatrix.write("test_exits.py", "import os\ndef test_exits(): os._exit(0)")
    torchmatrix.write("test_attached.py.txt", "def test_attached(): assert False")
    ran = torchmatrix("run", ".", "test_attached.py.txt", *no_torch)
    assert ran.statuses("variant") == {
        "test_imported": "fail",
        "(all tests)": "skipped",
        "original": "fail",
        "test_exits": "skipped",
        "test_attached": "fail",
    }


@pytest.mark.exhaustive
@pytest.mark.slow
def test_one_session_goes_on_after_a_crash_and_a_hang_and_isolate_parts_the_tests(
    torchmatrix, no_torch
):
    torchmatrix.write("test_state.py", SHARES_STATE)
    together = {
        "test_first": "pass",
        "test_crashes": "crash",
        "test_hangs": "timeout",
        "test_needs_the_first": "pass",
    }
    ran = torchmatrix("run", "test_state.py", "--timeout", 4, *no_torch)
    assert ran.statuses("variant") == together
    assert not any(cell["flaky"] for cell in ran.cells)
    apart = torchmatrix("run", "test_state.py", "--timeout", 4, "--isolate", *no_torch)
    assert apart.statuses("variant") == together | {"test_needs_the_first": "fail"}
    replay = shlex.split(apart.cell(variant="test_needs_the_first")["replay"])[1:]
    assert torchmatrix(*replay).statuses("variant") == {"test_needs_the_first": "fail"}


@pytest.mark.exhaustive
@pytest.mark.slow
def test_the_time_limit_is_each_tests_own(torchmatrix, no_torch):
    tests = "".join(f"def test_{n}(): time.sleep(2)\n" for n in range(4))
    torchmatrix.write("test_slow.py", "import time\n" + tests)
    ran = torchmatrix("run", "test_slow.py", "--timeout", 6, *no_torch)
    assert set(ran.statuses("variant").values()) == {"pass"}


@pytest.mark.exhaustive
@pytest.mark.slow
def test_what_goes_wrong_outside_the_tests_is_the_files_own_row(torchmatrix, no_torch):
    passes = "def test_a(): pass"
    torchmatrix.write("a/conftest.py", "def pytest_sessionfinish(session): session.exitstatus = 1")
    torchmatrix.write("b/conftest.py", "raise KeyError('in conftest')")
    torchmatrix.write("c/pytest.ini", "[pytest]\naddopts = --cov")
    files = [torchmatrix.write(f"{folder}/test_{folder}.py", passes) for folder in "abc"]
    ran = torchmatrix("run", *files, *no_torch)
    rows = [(cell["variant"], cell["status"]) for cell in ran.cells if cell["case"] == "test_a"]
    assert rows == [("(all tests)", "fail"), ("test_a", "pass")]
    assert ran.cell(case="test_b")["signature"] == "KeyError: 'in conftest'"
    assert ran.cell(case="test_c")["status"] == "skipped"
    assert "--with" in ran.cell(case="test_c")["reason"]


@pytest.mark.exhaustive
@pytest.mark.slow
def test_pytests_timing_makes_nothing_flaky(torchmatrix, no_torch):
    sleeps = "import random, time\nimport pytest\ntime.sleep(random.random() / 3)\n"
    torchmatrix.write(
        "test_strict.py", sleeps + "@pytest.mark.xfail(strict=True)\ndef test_passes(): pass"
    )
    torchmatrix.write("inner/test_inner.py", sleeps + "def test_fails(): raise KeyError")
    torchmatrix.write(
        "calls.py", "import pytest, sys\nsys.stdout = sys.stderr\nsys.exit(pytest.main(['inner']))"
    )
    ran = torchmatrix("run", ".", *no_torch)
    outcomes = {(cell["status"], cell["flaky"], cell["repeatable"]) for cell in ran.cells}
    assert outcomes == {("fail", False, True)}


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_test_is_named_as_for_pytest_and_strict_counts_only_our_skips(torchmatrix, no_torch):
    tests = (
        "import pytest\n@pytest.mark.parametrize('n', [0, 1])\ndef test_a(n): n or pytest.skip()\n"
        "def test_b(): 1/0"
    )
    torchmatrix.write("checks.py", tests)
    torchmatrix.write("gpu.py", "raise SystemExit('CUDA is required')")
    ran = torchmatrix("run", "checks.py::test_a", "--strict", *no_torch)
    assert (ran.code, ran.statuses("variant")) == (0, {"test_a[0]": "skipped", "test_a[1]": "pass"})
    assert torchmatrix("run", "checks.py::test_a", "gpu.py", "--strict", *no_torch).code == 3
