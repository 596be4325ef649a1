"""The offer of CPU wheels, at a real terminal."""

import os
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture
def laptop(torchmatrix, index, tmp_path):
    index.add_torch("2.13.0", cuda="13.0")
    torchmatrix.variables |= {
        "TORCHMATRIX_CPU_WHEELS": None,
        "XDG_CONFIG_HOME": tmp_path / "config",
        "CI": None,
    }
    torchmatrix.variables |= {
        "TORCHMATRIX_TORCH_INDEX": index.url,
        "PIP_FIND_LINKS": None,
        "TERM": "xterm",
    }
    torchmatrix.write("bug.py", "pass")
    return torchmatrix


@pytest.mark.exhaustive
@pytest.mark.cpu_wheel
def test_yes_takes_a_real_cpu_wheel_and_is_remembered(laptop, index):
    folders = os.environ.get("PIP_FIND_LINKS", "").split()
    wheels = [wheel for folder in folders for wheel in Path(folder).glob("torch-*+cpu-cp311-*.whl")]
    if not wheels:
        pytest.skip("PIP_FIND_LINKS names no folder with a CPU wheel of torch for Python 3.11")
    index.wheels[wheels[0].name] = wheels[0].read_bytes()
    index.uploaded[wheels[0].name] = None
    release = wheels[0].name.split("-")[1].removesuffix("+cpu")
    laptop.variables["UV_DEFAULT_INDEX"] = os.environ.get(
        "UV_DEFAULT_INDEX"
    )  # for what torch depends on
    run = ("run", "solov2", "--torch", release)

    ran = laptop.at_a_terminal(b"maybe\ny\n", *run)

    assert (
        ran.stdout.count("[y/n]") == 2
        and " GB, mostly CUDA" in ran.stdout
        and "about 200 MB" in ran.stdout
    )
    assert (ran.code, ran.results["environments"][0]["torch_version"]) == (0, f"{release}+cpu"), (
        ran.text
    )
    assert [cell["status"] for cell in ran.cells] == ["fail", "fail", "pass"]
    assert {cell["environment"] for cell in laptop(*run).cells} == {f"{release}+cpu"}
    assert laptop("plan", "--json", *run[1:], "--cuda", "all").json["cells"][0]["cuda"]


@pytest.mark.exhaustive
def test_no_is_remembered_too_and_keeps_the_users_other_settings(laptop, tmp_path):
    own = laptop.write(
        tmp_path / "config/torchmatrix/torchmatrix.toml", '[profiles.mine]\ntorch = "2.13.0"\n'
    )
    assert (
        laptop.at_a_terminal(b"n\n", "run", "bug.py", "--profile", "mine").cell()["cuda"] == "13.0"
    )
    assert own.read_text() == 'cpu_wheels = false\n[profiles.mine]\ntorch = "2.13.0"\n'
    assert "[y/n]" not in laptop.at_a_terminal(b"y\n", "run", "bug.py", "--torch", "2.12.0").stdout


@pytest.mark.exhaustive
def test_nothing_is_asked_with_no_terminal_for_a_chosen_build_or_with_a_gpu(
    laptop, fake_gpus, tmp_path
):
    assert "[y/n]" not in laptop("run", "bug.py", "--torch", "2.12.0").text
    assert (
        "[y/n]"
        not in laptop.at_a_terminal(b"y\n", "run", "bug.py", "--torch", "2.12.0+cu130").stdout
    )
    fake_gpus("Tesla T4, 580.65.06, 7.5")
    assert (
        "[y/n]"
        not in laptop.at_a_terminal(
            b"y\n", "run", "bug.py", "--torch", "2.12.0", "--backend", "local"
        ).stdout
    )
    assert not (tmp_path / "config").exists()
