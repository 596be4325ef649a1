import pytest

from matrix.catalog.gpus import named_gpu, obstacle
from matrix.catalog.releases import build_name, known_release
from matrix.plan.frozen import load_plan
from matrix.sizes import GB
from tests.night import JOBS

POOLS = """
pools = [{ label = "old", gpu = "V100", shards = 2 }, { label = "new", gpu = "H100", shards = 1 }]
"""


def assert_each_environment_is_in_one_shard(plan):
    in_shards = [name for runner in plan.runners for name in runner.environments]
    assert sorted(in_shards) == sorted(plan.environments)


@pytest.mark.slow
def test_each_environment_goes_to_a_pool_that_can_run_it(torchmatrix, index):
    index.add_torch("2.16.0")
    torchmatrix.write("torchmatrix.toml", POOLS)
    arguments = ("plan", "solov2", "--profile", "nightly", "--pools", "--json")
    shards = torchmatrix(*arguments).json["shards"]
    assert [(shard["shard"], shard["label"]) for shard in shards] == [
        ("1/3", "old"),
        ("2/3", "old"),
        ("3/3", "new"),
    ]
    for shard in shards:
        gpu = named_gpu({"old": "V100", "new": "H100"}[shard["label"]])
        plan = torchmatrix(*arguments, "--shard", shard["shard"]).json
        cells = [cell for cell in plan["cells"] if cell["gpu"]]
        assert len(cells) > 30
        for cell in cells:
            release = known_release(cell["torch"])
            assert (cell["gpu"], cell["status"]) == (gpu.name, None)
            assert obstacle(release, release.build(build_name(cell["cuda"])), gpu) is None


@pytest.mark.slow
def test_with_no_pools_the_nightly_takes_cpu_wheels_to_hosted_runners(torchmatrix, index):
    index.add_torch("2.17.0")
    plan = torchmatrix("plan", "--profile", "nightly", "--pools", "--json").json
    assert {shard["label"] for shard in plan["shards"]} == {"ubuntu-latest"}
    kinds = {(cell["cuda"], cell["device"], cell["status"]) for cell in plan["cells"]}
    assert kinds == {(None, "cpu", None)}
    assert plan["cells"][-1]["environment"] == "2.17.0+cpu"


def test_a_pool_gets_as_many_shards_as_its_downloads_call_for(torchmatrix):
    torchmatrix.write("torchmatrix.toml", 'pools = [{ label = "t4", gpu = "T4", runners = 3 }]')
    torchmatrix("plan", "solov2", "--profile", "nightly", "--pools", "--out", "plan.json")
    plan = load_plan(torchmatrix.folder / "plan.json")
    sizes = [
        sum(plan.environments[name].download_size for name in runner.environments)
        for runner in plan.runners
    ]
    assert sum(sizes) > 200 * GB and 15 * GB < min(sizes) <= max(sizes) <= 30 * GB
    assert_each_environment_is_in_one_shard(plan)


@pytest.mark.parametrize(
    "pools",
    [
        '{ label = "t4", gpu = "T4" }',
        '{ label = "t4", gpu = "T4", shards = 9 }',
        '{ label = "both", gpu = "T4" }, { label = "both", gpu = "H100" }',
    ],
)
def test_one_runner_ends_all_its_shards_before_github_cancels_a_queued_one(torchmatrix, pools):
    torchmatrix.write("torchmatrix.toml", f"pools = [{pools}]")
    torchmatrix("plan", "solov2", "--profile", "nightly", "--pools", "--out", "plan.json")
    plan = load_plan(torchmatrix.folder / "plan.json")
    assert len(plan.runners) * JOBS["shard"]["timeout-minutes"] < 24 * 60
    assert_each_environment_is_in_one_shard(plan)
