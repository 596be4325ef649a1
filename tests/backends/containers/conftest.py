"""The engine, a registry, and the images that the tests need."""

import pytest

from tests.backends.containers.common import IN_DOCKER, OFFICIAL, tag_of
from tests.harness import Project
from tests.index_server import serve_index
from tests.services import BASE_IMAGE, docker_engine, registry


@pytest.fixture(scope="package")
def engine():
    with docker_engine() as started:
        yield started


@pytest.fixture(scope="package")
def variables(engine, tmp_path_factory):
    cache = tmp_path_factory.mktemp("docker-cache")
    return {
        "DOCKER_HOST": engine.host,
        "TORCHMATRIX_BASE_IMAGE": BASE_IMAGE,
        "TORCHMATRIX_CACHE": cache,
    }


@pytest.fixture(scope="package")
def built(variables, tmp_path_factory):
    """The five cases, in an image that is built from docker/Dockerfile."""
    project = Project(tmp_path_factory.mktemp("built"))
    return project("run", *IN_DOCKER, **variables)


@pytest.fixture
def docked(torchmatrix, variables, engine, built):
    torchmatrix.variables |= variables
    yield torchmatrix
    assert engine.containers() == []


@pytest.fixture(scope="package")
def stand_in(variables, tmp_path_factory):
    """A small image whose torch is a stand-in for 1.5.0.

    It is built from an index that needs a password, and that fails once.
    """
    with serve_index() as index:
        index.add_torch("1.5.0")
        index.fault, index.faults_left = "503", 1
        settings = {
            "UV_DEFAULT_INDEX": index.url.replace("//", "//me:hunter22@"),
            "UV_HTTP_RETRIES": 0,
        }
        project = Project(tmp_path_factory.mktemp("stand-in"))
        shell = ("shell", "--backend", "docker", "--torch", "1.5.0", "--", "true")
        return project(*shell, **variables, **settings)


@pytest.fixture(scope="package")
def mirror(engine, stand_in, tmp_path_factory):
    """A registry that has the stand-in under an official name, and an image with no Python."""
    with registry(tmp_path_factory.mktemp("registry")) as name:
        for source, reference in [(tag_of(engine, "1.5.0"), OFFICIAL), (BASE_IMAGE, "bare:1")]:
            engine.client.api.tag(source, f"{name}/{reference}")
            assert '"error"' not in engine.client.api.push(f"{name}/{reference}")
            engine.client.api.remove_image(f"{name}/{reference}")
        yield name
