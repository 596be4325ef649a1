"""A run or an engine that is missing or dies."""

import pytest

from tests.backends.containers.common import IN_DOCKER, start_and_wait_for_the_long_cell
from tests.harness import is_alive, wait_until
from tests.services import BASE_IMAGE

pytestmark = [pytest.mark.slow, pytest.mark.docker]


@pytest.mark.exhaustive
def test_after_kill_9_the_container_ends_and_the_next_run_clears_only_its_own(docked, engine):
    process = start_and_wait_for_the_long_cell(docked)
    process.kill()
    docked.finish(process)
    wait_until(lambda: [container["State"] for container in engine.containers()] == ["exited"], 30)
    other = engine.client.api.create_container(
        BASE_IMAGE, "true", labels={"torchmatrix.owner": "another"}
    )["Id"]
    ran = docked("shell", *IN_DOCKER, "--", "sh", "-c", "id -u; exit 7")
    assert (ran.code, ran.stdout) == (7, "65534\n")
    assert [container["Id"] for container in engine.containers()] == [other]
    engine.client.api.remove_container(other)


def test_no_engine(torchmatrix):
    ran = torchmatrix("run", "solov2", *IN_DOCKER, DOCKER_HOST=f"unix://{torchmatrix.folder}/none")
    assert (ran.code, {cell["status"] for cell in ran.cells}) == (3, {"error"})
    assert "No Docker engine answers" in ran.stdout and "Traceback" not in ran.text


def test_an_engine_that_dies_keeps_the_finished_cells(docked, engine):
    process = start_and_wait_for_the_long_cell(docked)
    (container,) = engine.containers()
    init = engine.client.api.inspect_container(container["Id"])["State"]["Pid"]
    engine.kill()
    ran = docked.finish(process)
    engine.restart()
    docked("cache", "prune")
    assert (ran.code, ran.statuses("variant")) == (3, {"quick": "pass", "waits": "error"})
    assert "Docker engine" in ran.cell(variant="waits")["reason"]
    assert not is_alive(init)
