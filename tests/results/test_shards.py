import json

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, OLDEST, Project

pytestmark = pytest.mark.slow

SELECT = ("--torch", f"{OLDEST},{BEFORE_RELU},{AFTER_RELU}")


def comparable(ran):
    return sorted(json.dumps(cell | {"seconds": 0}, sort_keys=True) for cell in ran.cells)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("shards"))
    project.write("helper.py", "SIZE = 2")
    script = project.write("bug.py", "import helper, torch; print(torch.ones(helper.SIZE))")
    assert project("plan", "bug.py", "solov2", *SELECT, "--out", "plan.json").code == 0
    project.whole = project("run", "bug.py", "solov2", *SELECT, "--out", "whole")
    script.write_text("raise SystemExit('edited after the plan was frozen')")
    (project.folder / "helper.py").unlink()
    for shard in "123":
        assert (
            project("run", "--plan", "plan.json", "--shard", f"{shard}/3", "--out", shard).code == 0
        )
    return project


@pytest.mark.exhaustive
def test_three_shards_equal_one_run_and_one_given_twice_does_no_harm(project):
    merged = project("report", "3", "1", "2", "1", "--out", "merged")
    assert merged.code == 0
    assert [cell | {"repeatable": None} for cell in map(json.loads, comparable(merged))] == [
        cell | {"repeatable": None} for cell in map(json.loads, comparable(project.whole))
    ]


@pytest.mark.parametrize("folders", [["1", "3"], ["1", "never-made", "3"]])
def test_a_shard_that_never_arrived_is_errors(project, folders):
    merged = project("report", *folders, "--out", "partial")
    assert (merged.code, len(merged.cells)) == (3, 12)
    assert {cell["torch"] for cell in merged.cells if cell["status"] == "error"} == {BEFORE_RELU}
    assert "Shard 2/3 never arrived" in merged.stdout


def test_with_the_plan_even_no_shard_gives_the_whole_matrix(project):
    merged = project("report", "never-made", "--plan", "plan.json", "--out", "none")
    assert (merged.code, [cell["status"] for cell in merged.cells]) == (3, ["error"] * 12)


def test_shards_of_different_plans_are_refused(project):
    empty = project("run", "solov2", "--torch", OLDEST, "--shard", "2/3", "--out", "other")
    assert (empty.code, empty.cells) == (0, [])
    project("report", "1", "other").assert_refused(
        "different plans", "cases and environments differ"
    )


def test_a_plan_that_is_not_one_is_refused(project):
    project("run", "--plan", "whole/results.json").assert_refused("not a whole plan")
    project("run", "--plan", "plan.json", "--torch", OLDEST).assert_refused("already fixes")


def test_runs_on_different_gpus_share_a_report(torchmatrix, fake_gpus, tmp_path):
    fake_gpus("NVIDIA H100, 580.65.06, 9.0")
    run = ("run", "solov2", "--variant", "fix", "--torch", OLDEST, "--backend", "local")
    torchmatrix(*run, "--out", "a")
    listing = tmp_path / "bin" / "nvidia-smi"
    listing.write_text(listing.read_text().replace("H100", "H200"))
    torchmatrix(*run, "--out", "b")
    merged = torchmatrix("report", "a", "b")
    assert merged.statuses("gpu") == {
        None: "pass",
        "NVIDIA H100": "skipped",
        "NVIDIA H200": "skipped",
    }
    assert len(merged.cells) == 3


@pytest.mark.exhaustive
def test_the_split_is_balanced_and_a_new_release_moves_nothing(torchmatrix):
    def shards(spec):
        plans = (
            torchmatrix("plan", "--json", "--torch", spec, "--shard", f"{i}/3").json
            for i in (1, 2, 3)
        )
        return [{cell["environment"] for cell in plan["cells"]} for plan in plans]

    before, after = shards(">=1.4,<2"), shards(">=1.4,<2.1")
    assert [len(shard) for shard in before] == [4, 3, 3]
    assert len(set.union(*before)) == 10
    assert all(old <= new for old, new in zip(before, after, strict=True))


def test_a_runner_that_lacks_its_gpu_is_an_error(torchmatrix):
    pools = '[{"label": "gpu", "gpu": "T4"}]'
    select = ("solov2", "--variant", "fix", "--torch", OLDEST, "--backend", "local")
    torchmatrix("plan", *select, "--pools", "--out", "plan.json", TORCHMATRIX_POOLS=pools)
    ran = torchmatrix("run", "--plan", "plan.json", "--shard", "1/1")
    assert (ran.code, ran.statuses("device")) == (3, {"cpu": "pass", "cuda": "error"})


def test_a_shard_with_other_options_is_refused_and_a_damaged_one_never_arrived(project):
    slow = project(
        "run", "--plan", "plan.json", "--shard", "1/3", "--timeout", "0.000001", "--out", "hasty"
    )
    assert {cell["status"] for cell in slow.cells} <= {"error", "timeout"}
    assert all(cell["started"] for cell in slow.cells if cell["status"] == "timeout")
    project("report", "hasty", "2", "3").assert_refused("options differ")
    project.write("hasty/results.json", "{")
    merged = project("report", "hasty", "2", "3", "--plan", "plan.json", "--out", "damaged")
    assert (merged.code, sum(cell["status"] == "error" for cell in merged.cells)) == (3, 4)


@pytest.mark.exhaustive
def test_a_narrower_run_hides_no_regression_and_an_older_one_is_not_compared(torchmatrix):
    script = torchmatrix.write("a.py", "pass")
    torchmatrix.write("b.py", "pass")
    torchmatrix("run", "a.py", "--torch", OLDEST, "--out", "old")
    torchmatrix("report", "old")
    torchmatrix("run", "b.py", "--torch", OLDEST)
    script.write_text("raise KeyError")
    assert "newly fails" in torchmatrix("run", "a.py", "--torch", OLDEST).stdout
    assert "newly passes" not in torchmatrix("report", "old").stdout
