"""The images that torchmatrix builds."""

import re

import pytest

from tests.backends.containers.common import IN_DOCKER, tag_of
from tests.index_server import serve_index
from tests.services import BASE_IMAGE, docker_engine

pytestmark = [pytest.mark.slow, pytest.mark.docker]


def test_an_image_gets_packages_of_the_right_age_and_a_local_source_folder(docked):
    backend = "def build_wheel(folder, *_): import shutil; shutil.copy(NAME, folder); return NAME"
    with serve_index() as index:
        index.add_torch("1.6.0", day="2020-07-28")
        index.add("aged", "1", day="2020-01-01")
        index.add("aged", "2", day="2022-01-01")
        index.add("own", "3")
        docked.write("own/own-3-py3-none-any.whl", index.wheels["own-3-py3-none-any.whl"])
        docked.write("own/backend.py", f"NAME = 'own-3-py3-none-any.whl'\n{backend}")
        docked.write(
            "own/pyproject.toml",
            '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]',
        )
        options = ("--torch", "1.6.0", "--with", "aged", "--with", "./own", "--as-of", "release")
        listing = ("--", "sh", "-c", "ls /opt/venv/lib/*/site-packages")
        ran = docked("shell", "--backend", "docker", *options, *listing, UV_DEFAULT_INDEX=index.url)
    assert {"aged-1.dist-info", "own-3.dist-info"} <= set(ran.stdout.split()), ran.text


@pytest.mark.exhaustive
def test_room_for_an_image_is_measured_on_the_engines_disk(torchmatrix, tmp_path):
    with docker_engine(disk_size="1g") as small:
        variables = {
            "DOCKER_HOST": small.host,
            "TORCHMATRIX_BASE_IMAGE": BASE_IMAGE,
            "TORCHMATRIX_CACHE": tmp_path,
        }
        run = ("run", "solov2", "--variant", "fix", *IN_DOCKER)
        ran = torchmatrix(*run, TORCHMATRIX_CACHE_BUDGET="50GB", **variables)
        refusal = r"nothing was downloaded.* the engine's disk allow \d+ MB"
        assert re.search(refusal, ran.cell()["reason"]), ran.text


@pytest.mark.exhaustive
def test_a_build_is_retried_and_keeps_no_password(stand_in, engine):
    assert (stand_in.code, stand_in.stderr.count("Step 1/")) == (0, 2), stand_in.text
    all_layers = b"".join(engine.client.api.get_image(tag_of(engine, "1.5.0")))
    assert b"hunter22" not in all_layers
    assert engine.client.api.images(filters={"dangling": True}) == []


@pytest.mark.exhaustive
def test_a_rebuilt_local_wheel_gets_a_new_image(torchmatrix, variables):
    with serve_index() as index:
        index.add_torch("1.5.1")
        for build in ("1", "2"):
            index.add("mine", "0.1", f"print({build})")
            wheel = torchmatrix.write(
                "mine-0.1-py3-none-any.whl", index.wheels.pop("mine-0.1-py3-none-any.whl")
            )
            shell = ("shell", "--backend", "docker", "--torch", "1.5.1", "--with", wheel, "--")
            ran = torchmatrix(
                *shell, "python", "-c", "import mine", UV_DEFAULT_INDEX=index.url, **variables
            )
            assert ran.stdout == f"{build}\n", ran.text


@pytest.mark.exhaustive
def test_an_image_gets_the_torchvision_of_its_build_and_is_not_evicted_in_vain(
    torchmatrix, variables, engine, mirror
):
    torchmatrix.variables |= variables | {"TORCHMATRIX_CACHE": torchmatrix.folder.parent / "cache"}
    shell = ("shell", "--backend", "docker", "--torch")
    with serve_index() as index, serve_index() as pytorchs:
        index.add("timm", "1", requires=["torchvision"])
        index.add("torchvision", "0.8.1", "print('CUDA')", requires=["torch==1.7.0"])
        pytorchs.add_torch("1.7.0+cpu", cuda=None)
        pytorchs.add("torchvision", "0.8.1+cpu", "print('CPU')", requires=["torch==1.7.0"])
        torchmatrix.variables |= {
            "UV_DEFAULT_INDEX": index.url,
            "TORCHMATRIX_TORCH_INDEX": pytorchs.url,
        }
        ran = torchmatrix(
            *shell, "1.7.0+cpu", "--with", "timm", "--", "python", "-c", "import torchvision"
        )
        assert ran.stdout == "CPU\n", ran.text

        # The mirror lacks the official image, which is reckoned at 8 GB, and no index has this
        # build.
        missing = {"TORCHMATRIX_REGISTRY": mirror, "TORCHMATRIX_CACHE_BUDGET": "8100MB"}
        ran = torchmatrix(*shell, "1.9.1+cu111", "--", "true", **missing)
        assert "has no such image" in ran.text and "evicted" not in ran.text, ran.text
        ran = torchmatrix(
            *shell, "1.7.1", "--with", "absent", "--", "true", TORCHMATRIX_CACHE_BUDGET="2600MB"
        )
        assert "No solution found" in ran.text and "evicted" not in ran.text, ran.text
    assert tag_of(engine, "1.7.0")
    assert engine.client.api.images(filters={"dangling": True}) == []
