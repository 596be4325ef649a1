"""Builds scripts and pytest trees from awkward parts, and compares each cell with the user's own
command.
"""

import os
import random
import re
import shutil
import subprocess
import textwrap
from xml.etree import ElementTree

import pytest

from tests.harness import AFTER_RELU, exhaustive

pytestmark = pytest.mark.slow

DOINGS = [
    "print('CUDA is not available', file=sys.stderr)",
    "logging.error('RuntimeError: not enough memory')",
    "sys.stderr.write('OSError: No space left on device\\nstd::bad_alloc\\n')",
    "try: torch.ones(1).cuda()\nexcept Exception: traceback.print_exc()",
    "assert json.loads((HERE.parent / 'configs' / 'model.json').read_text()) == 6",
    "assert (HERE.parent / 'configs').is_dir()",
    "assert open('configs/model.json').read() == '6'",
    "assert os.path.getmtime(HERE.parent / 'configs' / 'model.json') == 1000",
    "assert subprocess.check_output(['git', 'log', '--format=%s']) == b'first\\n'",
    "warnings.warn('deprecated')",
    "open(HERE / 'log.txt', 'a').write('x')",
    "assert not (HERE.parent / 'nowhere').exists()",
]
ENDINGS = [
    "pass",
    "pass",
    "raise KeyError('lost')",
    "sys.exit('too few are right')",
    "torch.ones(2) @ torch.ones(3)",
    "try: torch.ones(1).cuda()\nexcept Exception: [][0]",
    "torch.empty(3 * 10**6, 3 * 10**6)",
    "open(HERE / 'nowhere.txt')",
]
SCRIPT_ENDINGS = [
    *ENDINGS,
    "os.kill(os.getpid(), 11)",
    "sys.exit(0)",
    "os._exit(3)",
    "import colorsys; colorsys.MINE",
]
TEST_ENDINGS = [
    *ENDINGS,
    "shared.append(1)",
    "assert shared",
    "assert len(shared) % 2 == 0",
    "assert torch.rand(1).item() < 0.5",
    "assert from_parent == 2",
    "pytest.skip('not today')",
    "pytest.xfail('known')",
]
OPENING = """\
import json, logging, os, subprocess, sys, traceback, warnings
from pathlib import Path
from unittest import TestCase as Base
import torch{more}
HERE = Path(__file__).resolve().parent
torch.manual_seed(0)
"""
SHAPES = [
    "def test_{n}(shared, from_parent):\n{body}",
    "if torch:\n def test_{n}(shared, from_parent):\n{body}",
    "class TestGroup{n}:\n def test_it(self, shared, from_parent):\n{body}",
    "@pytest.mark.parametrize('size', [1, 2])\ndef test_{n}(size, shared, from_parent):\n{body}",
    "@pytest.mark.xfail(strict=True)\ndef test_{n}(shared, from_parent):\n{body}",
    "class Checks{n}(Base):\n def test_it(self):\n    shared = from_parent = []\n{body}",
]
SETTINGS = [
    ("pyproject.toml", '[tool.pytest.ini_options]\nfilterwarnings = ["error::UserWarning"]'),
    ("pytest.ini", "[pytest]\naddopts = --maxfail=3"),
    ("setup.cfg", "[tool:pytest]\naddopts = -k 'not 1'"),
]
CONFTEST = """
import pytest
@pytest.fixture(scope="module")
def shared(): return []
@pytest.fixture
def from_parent(): return 2
"""


def body(chance, endings):
    return "\n".join([*chance.sample(DOINGS, chance.randint(0, 3)), chance.choice(endings)])


def build(project, chance):
    """Gives the scripts and the pytest files."""
    project.write("configs/model.json", "6")
    project.write("code/colorsys.py", "MINE = True")
    project.write("conftest.py", CONFTEST)
    project.write(*chance.choice(SETTINGS))
    scripts = [f"code/script{number}.py" for number in range(8)]
    for name in scripts:
        project.write(name, OPENING.format(more="") + body(chance, SCRIPT_ENDINGS))
    test_files = ["code/test_one.py", "code/checks.py"]
    for name in test_files:
        bodies = [textwrap.indent(body(chance, TEST_ENDINGS), "    ") for _ in range(12)]
        tests = [
            chance.choice(SHAPES).format(n=number, body=text) for number, text in enumerate(bodies)
        ]
        project.write(name, OPENING.format(more=", pytest") + "\n".join(tests))
    os.utime(project.folder / "configs/model.json", (1000, 1000))
    setup = (
        "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm "
        "first"
    )
    subprocess.run(setup, shell=True, check=True, cwd=project.folder)
    return scripts, test_files


def plain(project, python, *arguments):
    """In a copy, as every cell has."""
    copy = project.folder.with_name("copy")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(project.folder, copy)
    return subprocess.run(
        [python, *arguments], cwd=copy, env=project.environment(), capture_output=True
    ).returncode


def pytest_statuses(report):
    statuses = {}
    for test in ElementTree.parse(report).iter("testcase"):
        group = re.findall(r"\.([A-Z]\w+)$", test.get("classname"))
        tags = {child.tag for child in test}
        status = (
            "fail" if tags & {"failure", "error"} else "skipped" if "skipped" in tags else "pass"
        )
        statuses["::".join([*group, test.get("name")])] = status
    return statuses


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", [0, exhaustive(1), exhaustive(2)])
def test_every_cell_is_what_the_plain_command_gives(torchmatrix, tmp_path, seed):
    python = torchmatrix.python_of(AFTER_RELU, "--with", "pytest")
    scripts, test_files = build(torchmatrix, random.Random(seed))
    ran = torchmatrix(
        "run", *scripts, *test_files, "--interpreter", python, "--out", tmp_path / "out"
    )
    assert not any(cell["flaky"] for cell in ran.cells)
    for script in scripts:
        code = plain(torchmatrix, python, script)
        truth = "pass" if code == 0 else "crash" if code < 0 else "fail"
        assert ran.cell(case=script[5:-3])["status"] == truth, script
    for file in test_files:
        plain(torchmatrix, python, "-m", "pytest", file, "--junitxml", tmp_path / "junit.xml")
        own = [cell for cell in ran.cells if cell["case"] == file[5:-3]]
        reached = {
            cell["variant"]: cell["status"]
            for cell in own
            if "did not come to" not in (cell["reason"] or "")
        }
        assert reached == pytest_statuses(tmp_path / "junit.xml"), file
