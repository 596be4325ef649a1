"""`survey` on real releases."""

import json
import subprocess

import pytest

from matrix.lab.worker_client import WORKER_SOURCE
from tests.harness import NEWEST, OLDEST
from tests.index_server import serve_index

pytestmark = pytest.mark.slow
# A stand-in for a nightly: the newest release under another version, perhaps with a planted change.
NIGHT = """
import sys
__version__ = {version!r}
sys.path.insert(0, {packages!r})
del sys.modules["torch"]
import torch
torch.__version__, torch.version.cuda, torch.version.git_version = {version!r}, None, {commit!r}
if {is_changed}:
    real = torch.trace
    torch.trace = lambda x: real(x) * 2
"""


def only(*names):
    return [word for name in names for word in ("--only", name)]


def test_it_finds_changes_and_no_noise_and_resumes(torchmatrix):
    names = only("trace", "Tensor.__floordiv__", "eig", "dropout", "empty_like", "sort", "exp")
    command = ["survey", "--torch", f"{OLDEST},{NEWEST}", *names, "--json"]
    ran = torchmatrix(*command)
    assert (ran.code, ran.json["removed"]) == (0, ["torch.eig"]), ran.text
    rows = [each for row in ran.json["differences"] for each in (row, *row["also"])]
    numbers = [
        row for row in rows if row["what"] in ("value", "gradient") and row["input"] != "layout"
    ]
    assert {(row["name"], row["what"], row["right"], row["change"]) for row in numbers} == {
        ("torch.trace", "gradient", "after", "trace_gradient"),
        ("torch.Tensor.__floordiv__", "value", None, "floor_division"),
    }
    python = torchmatrix.python_of(OLDEST)
    for row in numbers:
        assert (
            subprocess.check_output([python, "-c", row["script"]], text=True).strip() == row["old"]
        )

    again = torchmatrix(*command, "--resume")
    assert again.json == ran.json
    assert "starting" not in again.stderr


def test_a_crash_or_a_hang_costs_one_task(torchmatrix):
    code = """
import os, signal, forks
def work(task):
    if task == "crash": os.kill(os.getpid(), signal.SIGSEGV)
    if task == "killed": os.kill(os.getpid(), signal.SIGKILL)
    while task == "hang": pass
    return {"done": task}
print(*forks.answers(work, ["a", "crash", "b", "hang", "killed", "c"], 1), sep="", end="")
"""
    torchmatrix.write("forks.py", (WORKER_SOURCE / "survey" / "forks.py").read_text())
    output = subprocess.check_output(
        [torchmatrix.python_of(OLDEST), "-c", code], cwd=torchmatrix.folder
    )
    assert list(map(json.loads, output.splitlines())) == [
        {"done": "a"},
        {"crash": "SIGSEGV"},
        {"done": "b"},
        {"crash": "hang"},
        {"lost": "the process was ended by SIGKILL"},
        {"done": "c"},
    ]


@pytest.mark.exhaustive
def test_a_nightly_is_dated_and_an_earlier_date_is_kept(torchmatrix):
    (packages,) = torchmatrix.python_of(NEWEST).parents[1].glob("lib/*/site-packages")
    versions = [f"2.17.0.dev2027010{day}" for day in range(1, 5)]
    with serve_index() as index:
        for version in versions:
            values = {
                "version": f"{version}+cpu",
                "commit": f"c{version[-1]}",
                "packages": str(packages),
            }
            index.add(
                "torch",
                values["version"],
                NIGHT.format(**values, is_changed=version >= versions[2]),
            )
        torchmatrix.variables["TORCHMATRIX_TORCH_INDEX"] = index.url
        command = ["survey", "--torch", f"{NEWEST},nightly", *only("trace", "exp"), "--json"]
        ran = torchmatrix(*command)
        assert ran.code == 0, ran.text
        assert "/simple/nightly/cpu/torch/" in index.requests
        (row,) = [each for each in ran.json["differences"] if each["input"] == "ordinary"]
        assert (row["name"], row["after"]) == ("torch.trace", versions[-1])
        assert row["night"] == {"version": versions[2], "commit": "c3"}
        assert row["night_before"] == {"version": versions[1], "commit": "c2"}

        kept = [
            each | {"night_before": None}
            for row in ran.json["differences"]
            for each in (row, *row["also"])
        ]
        site = {
            "format": 1,
            "releases": [],
            "coming": {"changes": kept},
            "names": {},
            "changes": [],
        }
        torchmatrix.write("site/api.json", json.dumps(site))
        again = torchmatrix(*command, "--resume", "--baseline", "site")
        assert {each["night_before"] for each in again.json["differences"]} == {None}


def test_an_environment_with_no_result_is_named_and_gives_exit_code_3(torchmatrix, no_torch):
    ran = torchmatrix("survey", "--torch", NEWEST, *no_torch, *only("exp"), "--json")
    assert (ran.code, ran.json["differences"], len(ran.json["no_result"])) == (3, [], 1), ran.text


@pytest.mark.exhaustive
def test_one_release_twice_gives_no_difference(torchmatrix):
    python = torchmatrix.python_of(NEWEST)
    ran = torchmatrix("survey", "--torch", NEWEST, "--interpreter", python, "--json")
    assert ran.json["operators"] > 550
    assert [ran.json[key] for key in ("differences", "warnings", "added", "removed")] == [[]] * 4


@pytest.mark.exhaustive
def test_shards_join_without_another_run(torchmatrix):
    command = ["survey", "--torch", f"{OLDEST},1.10.0,{NEWEST}", *only("trace"), "--json"]
    shards = [torchmatrix(*command, "--shard", f"{index}/2").json for index in (1, 2)]
    joined = torchmatrix(*command, "--resume")
    assert joined.json["differences"] == shards[0]["differences"] + shards[1]["differences"] != []
    assert "starting" not in joined.stderr


def test_a_name_with_no_samples_is_refused(torchmatrix):
    torchmatrix("survey", "--torch", NEWEST, "--only", "traec").assert_refused("torch.trace?")
