"""Building, caching and evicting, with stand-in wheels from an index on loopback."""

import os
import signal
import subprocess

import pytest

from tests.harness import exhaustive, is_alive, wait_until

pytestmark = pytest.mark.slow

MB = 10**6
# An environment is reckoned at 2 GB before it is built, so this has room beside two of these and
# not three.
TIGHT = {"TORCHMATRIX_CACHE_BUDGET": "2050MB"}


@pytest.fixture
def releases(index):
    for version in ("1.5.0", "1.5.1", "1.6.0", "1.7.0"):
        index.add_torch(version, ballast=20 * MB)


def cached(torchmatrix):
    return [line.partition("+")[0] for line in torchmatrix("cache").stdout.splitlines()[:-2]]


def use(torchmatrix, version, **variables):
    return torchmatrix("shell", "--torch", version, "--", "true", **variables)


def hold(torchmatrix, version):
    process = torchmatrix.start(
        "shell", "--torch", version, "--", "sh", "-c", "echo open; exec sleep 600"
    )
    assert process.stdout.readline() == "open\n"
    return process


@pytest.mark.exhaustive
def test_a_second_use_asks_the_index_for_nothing(torchmatrix, index, releases):
    assert use(torchmatrix, "1.5.0").code == 0
    index.requests.clear()
    assert use(torchmatrix, "1.5.0").code == 0
    assert not index.requests


@pytest.mark.exhaustive
def test_the_least_recently_used_goes_first_with_its_download(torchmatrix, releases, tmp_path):
    for version in ("1.5.0", "1.5.1", "1.6.0", "1.5.0", "1.7.0"):
        assert use(torchmatrix, version, **TIGHT).code == 0
    assert cached(torchmatrix) == ["1.6.0", "1.5.0", "1.7.0"]
    assert int(subprocess.check_output(["du", "-sm", tmp_path / "cache"]).split()[0]) < 65
    assert use(torchmatrix, "1.5.1", **TIGHT).code == 0  # uv copes with the wheel that was swept


@pytest.mark.exhaustive
def test_what_another_process_uses_is_never_evicted(torchmatrix, releases):
    holder = hold(torchmatrix, "1.5.0")
    try:
        for version in ("1.5.1", "1.6.0", "1.7.0"):
            assert use(torchmatrix, version, **TIGHT).code == 0
        assert cached(torchmatrix) == ["1.5.0", "1.6.0", "1.7.0"]
        torchmatrix("cache", "prune", "--all")
        assert cached(torchmatrix) == ["1.5.0"]
    finally:
        holder.terminate()
        torchmatrix.finish(holder)


@pytest.mark.exhaustive
def test_pruning_deletes_only_what_it_made(torchmatrix, releases, tmp_path):
    mine = tmp_path / "cache" / "environments" / "mine" / "thesis.txt"
    mine.parent.mkdir(parents=True)
    mine.write_text("precious")
    use(torchmatrix, "1.5.0")
    assert "evicted 1.5.0" in torchmatrix("cache", "prune", "--all").stdout
    assert (cached(torchmatrix), mine.read_text()) == ([], "precious")


def test_too_little_room_is_said_before_the_download(torchmatrix, index, releases):
    ran = torchmatrix("run", "solov2", "--torch", "1.5.0", TORCHMATRIX_CACHE_BUDGET="1GB")
    assert (ran.code, ran.cells[0]["status"], index.requests) == (3, "error", [])
    assert "needs about 2.0 GB" in ran.cells[0]["reason"]


@pytest.mark.parametrize("lacking", [("1.5.0", "--with", "absent"), exhaustive(("1.8.0",))])
def test_nothing_is_evicted_for_an_install_that_cannot_be_resolved(torchmatrix, releases, lacking):
    assert use(torchmatrix, "1.5.1").code == 0
    ran = torchmatrix("shell", "--torch", *lacking, "--", "true", TORCHMATRIX_CACHE_BUDGET="2010MB")
    assert "No solution found" in ran.text and "evicted" not in ran.text
    assert cached(torchmatrix) == ["1.5.1"]


@pytest.mark.exhaustive
def test_two_runs_share_one_build(torchmatrix, index, releases):
    both = [torchmatrix.start("shell", "--torch", "1.5.0", "--", "true") for _ in range(2)]
    ran = list(map(torchmatrix.finish, both))
    assert [one.code for one in ran] == [0, 0]
    assert sum("installing" in one.stderr for one in ran) == 1


@pytest.mark.exhaustive
def test_a_build_that_was_killed_is_never_used_and_leaves_no_installer_running(
    torchmatrix, index, releases
):
    index.fault = "silent"
    process = torchmatrix.start("shell", "--torch", "1.5.0", "--", "true")
    wait_until(lambda: any("torch" in path for path in index.requests))
    installers = subprocess.check_output(["pgrep", "-P", str(process.pid)]).split()
    os.kill(process.pid, signal.SIGKILL)
    torchmatrix.finish(process)
    wait_until(lambda: not any(is_alive(int(pid)) for pid in installers), 2)
    assert "unfinished" in torchmatrix("cache").stdout
    index.fault = None
    assert torchmatrix("shell", "--torch", "1.5.0", "--", "python", "-c", "import torch").code == 0


@pytest.mark.exhaustive
@pytest.mark.parametrize("damage", ["truncate", "delete python", "garble note"])
def test_a_damaged_environment_is_built_again(torchmatrix, releases, damage):
    venv = torchmatrix.python_of("1.5.0").parents[1]
    if damage == "truncate":  # in place, so that the installer's linked copy is damaged too
        next(venv.glob("lib/*/site-packages/torch/__init__.py")).write_text("")
    elif damage == "delete python":
        (venv / "bin" / "python").unlink()
    else:
        (venv.parent / "ready.json").write_text("{")
    ran = torchmatrix(
        "shell", "--torch", "1.5.0", "--", "python", "-c", "import torch; print(torch.__version__)"
    )
    assert ran.stdout == "1.5.0\n", ran.text


@pytest.mark.exhaustive
def test_a_wheel_from_a_local_folder_can_be_installed_again_after_eviction(
    torchmatrix, index, releases
):
    name = next(name for name in index.wheels if name.startswith("numpy"))
    wheel = torchmatrix.write(f"wheelhouse/{name}", index.wheels.pop(name))
    local = {"UV_FIND_LINKS": wheel.parent}
    assert use(torchmatrix, "1.5.0", **local).code == 0
    assert "evicted" in torchmatrix("cache", "prune", "--to", "1MB").stdout
    ran = use(torchmatrix, "1.5.1", **local)
    assert ran.code == 0, ran.text


@pytest.mark.parametrize(
    "damaged",
    [
        "module0.py",
        exhaustive("__pycache__/module0.*.pyc"),
        exhaustive("__pycache__/__init__.*.pyc"),
    ],
)
def test_damage_is_repaired_even_where_a_failure_is_expected(torchmatrix, index, damaged):
    index.add_torch("1.5.0", modules=1)
    expects_failure = '[variants.original]\nexpect = [{ status = "fail" }]'
    torchmatrix.case("mine", {"original": "import torch.module0; raise KeyError"}, expects_failure)
    torchmatrix("run", "mine", "--torch", "1.5.0")
    (file,) = torchmatrix.python_of("1.5.0").parents[1].glob(f"lib/*/site-packages/torch/{damaged}")
    if file.suffix == ".py":
        file.unlink()
    else:
        os.truncate(file, 20)
    ran = torchmatrix("run", "mine", "--torch", "1.5.0")
    assert "building it again" in ran.text and ran.cell()["error"]["type"] == "KeyError"
