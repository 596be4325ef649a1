"""What commit c525696 wrote still opens whole, and what it offered still works.

`stored/` was written by that commit, on the files in `stored/project`. Never write it again with a
later one.
"""

import json
import shutil
from pathlib import Path

import pytest
import typer

from matrix.cli.commands import app
from matrix.results.folder import load_baseline, load_results
from matrix.settings import load_settings

STORED = Path(__file__).with_name("stored")


@pytest.fixture
def project(torchmatrix):
    shutil.copytree(STORED / "project", torchmatrix.folder, dirs_exist_ok=True)
    return torchmatrix


def assert_holds(now, then, path=""):
    """Keys may have been added, and nothing else."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key], f"{path}.{key}")
    elif isinstance(then, list):
        for new, old in zip(now, then, strict=True):
            assert_holds(new, old, path)
    else:
        assert now == then, path


def stored(name):
    return json.loads((STORED / name).read_text())


def outcomes(cells):
    keys = ("case", "variant", "environment", "status", "signature", "expected", "stdout")
    return sorted(tuple(str(cell[key]) for key in keys) for cell in cells)


@pytest.mark.parametrize("run", ["run", "shard-1", "shard-2"])
def test_results_open_whole(run):
    assert_holds(load_results(STORED / run).model_dump(mode="json"), stored(f"{run}/results.json"))


def test_history_opens_whole():
    assert_holds(
        load_baseline(STORED / "run").history.model_dump(mode="json"), stored("run/history.json")
    )


def test_a_run_is_rendered_again_with_its_history(torchmatrix):
    ran = torchmatrix("report", STORED / "run")
    assert ran.code == 1 and "newly fails: flaky" in ran.stdout
    assert_holds(ran.results, stored("run/results.json"))
    assert_holds(json.loads((ran.out / "history.json").read_text()), stored("run/history.json"))


def test_settings_and_a_case_open_whole(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    settings = load_settings()
    assert (settings.cache_budget, settings.memory, settings.slurm) == (
        45 * 10**9,
        4 * 2**30,
        {"time": "30"},
    )
    assert (settings.official_images, settings.registry) == (False, "mirror.example.com/hub")
    assert (
        project(
            "plan",
            "--profile",
            "supported",
            "--device",
            "cpu,cuda",
            "--pools",
            "--out",
            "again.json",
        ).code
        == 0
    )
    now, then = (
        json.loads((project.folder / "again.json").read_text())["plan"],
        stored("pools-plan.json")["plan"],
    )
    for key in ("variants", "source", "timeout", "unused", "title", "report", "cause"):
        assert_holds(now["cases"]["my_case"][key], then["cases"]["my_case"][key])
    assert_holds(now, {key: then[key] for key in ("cells", "environments", "runners")})


@pytest.mark.slow
def test_a_plan_runs_and_its_new_shard_joins_an_old_one(project):
    for name in (
        "sub/script.py",
        "sub/helper.py",
        "sub/extra.txt",
        "checks.py",
        "book.ipynb",
        "my_case/repro.py",
    ):
        (project.folder / name).unlink()  # they are in the plan
    project("run", "--plan", STORED / "plan.json", "--shard", "1/2", "--out", "first")
    merged = project("report", "first", STORED / "shard-2", "--plan", STORED / "plan.json")
    assert outcomes(merged.cells) == outcomes(
        stored("shard-1/results.json")["cells"] + stored("shard-2/results.json")["cells"]
    )


def test_every_command_and_option_is_still_there():
    for name, options in stored("options.json").items():
        command = typer.main.get_command(app)
        for word in name.split():
            command = command.commands[word]
        assert set(options) <= {
            option for parameter in command.params for option in parameter.opts
        }, name
