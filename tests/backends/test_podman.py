"""The docker backend on a real Podman, through its Docker API."""

import docker
import pytest

from tests.index_server import serve_index
from tests.services import BASE_IMAGE, podman_engine

pytestmark = [pytest.mark.slow, pytest.mark.docker]


@pytest.mark.exhaustive
def test_it_builds_runs_refuses_a_gpu_that_it_would_not_give_and_evicts(
    torchmatrix, fake_gpus, tmp_path
):
    fake_gpus("Tesla T4, 580.65.06, 7.5")
    torchmatrix.case("mine", {"passes": "pass", "fails": "raise KeyError"})
    with podman_engine() as host, serve_index() as index:
        index.add_torch("1.5.0")
        torchmatrix.variables |= {"DOCKER_HOST": host, "UV_DEFAULT_INDEX": index.url}
        torchmatrix.variables |= {
            "TORCHMATRIX_BASE_IMAGE": BASE_IMAGE,
            "TORCHMATRIX_CACHE": tmp_path / "cache",
        }
        client = docker.APIClient(host)
        images_before = client.images(quiet=True)

        ran = torchmatrix("run", "mine", "--backend", "docker", "--torch", "1.5.0")
        assert [cell["status"] for cell in ran.cells] == ["pass", "fail", "skipped", "skipped"], (
            ran.text
        )
        assert (
            "Podman" in ran.cells[-1]["reason"]
            or "cannot give containers a GPU" in ran.cells[-1]["reason"]
        )
        assert client.containers(all=True) == []

        assert (
            "building"
            not in torchmatrix(
                "shell", "--backend", "docker", "--torch", "1.5.0", "--device", "cpu"
            ).text
        )
        assert "Podman" in torchmatrix("doctor").stdout
        assert "evicted" in torchmatrix("cache", "prune", "--all").stdout
        assert client.images(quiet=True) == images_before
