import subprocess

import pytest

from tests.harness import COMMAND, OLDEST


@pytest.mark.parametrize(
    ("arguments", "fragment"),
    [
        ("run raft_encodr", "Did you mean raft_encoder?"),
        ("run raft", "Did you mean raft_encoder?"),
        ("run missing.py", "no case or file 'missing.py'"),
        ("run --torch 1.10.7", "Did you mean 1.10.2?"),
        ("run --torch 1.1", "Did you mean 1.10."),
        ("run --torch 1.14", "Did you mean 1.13."),
        ("run --torch banana", "not a torch release"),
        ("run --torch >=1.9,<1.8", "No torch release matches"),
        ("run --torch >=x", "not a range"),
        ("run --torch ===x", "not a range"),
        ("run ~nobody-at-all/x.py", "no case or file"),
        ("run --torch 1.4 --cuda 11.3", "no cu113 build; it has cu92, cu100, cu101, cpu"),
        ("run --cuda eleven", "not a build"),
        ("run --device gpu", "Did you mean cuda?"),
        ("run --profile quik", "Did you mean quick?"),
        ("run --variant orignal", "Did you mean original?"),
        ("run --torch 1.4 --timeout 0", "--timeout"),
        ("run --torch 1.4 --timeout nan", "--timeout"),
        ("run --torch 1.4 --out /proc/nowhere", "Cannot write to /proc/nowhere"),
        ("run --torch 1.4 --shard 0/3", "counting from 1"),
        ("run --torch 1.4 --deadline soon", "such as 90s"),
        ("run --torch 1.4 --with torch==2.0", "would replace the torch under test"),
        ("run --torch 1.4 --python three", "--python takes a version"),
        ("run --interpreter /no/such/python", "is not a program"),
        ("run --interpreter /bin/true", "did not answer as Python does"),
        ("run --image=-x", "not the name of an image"),
        ("plan --torch 1.4 --gpu RTX4091", "Did you mean rtx 4090?"),
        ("shell --torch 1.4,1.5", "one environment"),
        ("bisect solov2 --torch 1.4", "at least two releases"),
        ("report nowhere", "no results.json in nowhere"),
        ("cache prune --to 12", "with its unit"),
    ],
)
def test_arguments(torchmatrix, arguments, fragment):
    torchmatrix(*arguments.split()).assert_refused(fragment)


@pytest.mark.parametrize(
    ("toml", "fragments"),
    [
        ("[variants.a]\nexpcet = []", ["variants.a.expcet", "Did you mean expect?"]),
        (
            '[variants.a]\nexpect = [{ staus = "pass" }]',
            ["variants.a.expect[1].staus", "Did you mean status?"],
        ),
        (
            '[variants.a]\nexpect = [{ torch = 1.10, status = "pass" }]',
            ["expect[1].torch", "in quotes"],
        ),
        ('[variants.a]\nexpect = [{ torch = [1.10], status = "pass" }]', ["in quotes"]),
        ('[variants.a]\nexpect = [{ status = "passes" }]', ["expect[1].status", "'pass'"]),
        (
            '[variants.a]\nexpect = [{ status = "pass" }, { torch = "1.10", status = "fail" }]',
            ["both cover 1.10.0"],
        ),
        ('report = "javascript:alert(1)"', ["report", "https://"]),
        ("format = 2", ["format 2"]),
        pytest.param("x = " + "[" * 5000 + "]" * 5000, ["nested more than"], id="nested arrays"),
        pytest.param("format" + ".a" * 2000 + " = 1", ["nested more than"], id="nested tables"),
        ("title = ", ["not valid TOML", "line 2"]),
    ],
)
def test_case_files(torchmatrix, toml, fragments):
    torchmatrix.case("mine", {"a": "pass"}, toml)
    torchmatrix("plan", "mine", "--torch", OLDEST).assert_refused("mine/case.toml", *fragments)


@pytest.mark.parametrize(
    ("name", "contents", "fragment"),
    [
        ("bug.py", b"\x7fELF\x00\x01\x02", "binary"),
        ("bug.py", b" \n", "empty"),
        ("bug.ipynb", b'{"cells": [', "broken notebook"),
        ("bug.ipynb", b"[1]", "broken notebook"),
        ("bug.ipynb", b'{"cells": [{"cell_type": "code", "source": "x\\u0000"}]}', "NUL character"),
        pytest.param(
            "bug.py",
            b"# /// script\n# x = " + b"[" * 5000 + b"\n# ///\n",
            "nested more than",
            id="nested",
        ),
        ("bug.ipynb", b'{"cells": []}', "no code cells"),
        ("bug.py", b"# /// script\n# dependencies = [\n# ///\n", "block is not valid"),
        ("bug.py", b"# /// script\n# dependencies = []\nimport torch\n", "does not end"),
    ],
)
def test_scripts(torchmatrix, name, contents, fragment):
    torchmatrix.write(name, contents)
    torchmatrix("run", name, "--torch", OLDEST).assert_refused(name, fragment)


def test_two_scripts_of_one_name(torchmatrix):
    torchmatrix.write("a/bug.py", "print(1)")
    torchmatrix.write("b/bug.py", "print(2)")
    torchmatrix("run", "a/bug.py", "b/bug.py").assert_refused("a/bug.py and b/bug.py")


def test_an_include_of_gigabytes(torchmatrix):
    torchmatrix.write("bug.py", "print(1)")
    with torchmatrix.write("weights.pt", "").open("wb") as file:
        file.truncate(5 * 10**9)
    torchmatrix("run", "bug.py", "--include", "weights.pt").assert_refused("weights.pt", "256 MB")


def test_settings(torchmatrix):
    torchmatrix("plan", TORCHMATRIX_CACHE_BUDGET="lots").assert_refused(
        "TORCHMATRIX_CACHE_BUDGET", "25GB"
    )
    torchmatrix.write("torchmatrix.toml", "[profiles.mine]\ntorch = 1.10")
    torchmatrix("plan").assert_refused("torchmatrix.toml", "profiles.mine.torch", "in quotes")


@pytest.mark.parametrize(
    ("redirection", "code", "message"),
    [(">&-", 0, "is closed"), (">/dev/full", 3, "No space"), ("<&- 2>&-", 0, "")],
)
def test_a_stream_that_cannot_be_written(torchmatrix, redirection, code, message):
    command = f"{COMMAND} plan --torch {OLDEST} {redirection}"
    ran = subprocess.run(
        command, shell=True, cwd=torchmatrix.folder, capture_output=True, text=True
    )
    assert ran.returncode == code
    assert message in ran.stderr and len(ran.stderr.splitlines()) <= 1
