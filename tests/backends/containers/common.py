"""What the tests of containers share."""

from tests.harness import AFTER_RELU

IN_DOCKER = ("--backend", "docker", "--torch", AFTER_RELU)
OFFICIAL = "pytorch/pytorch:1.10.0-cuda11.3-cudnn8-runtime"
WAITS = {"quick": "pass", "waits": "time.sleep(600)"}


def tag_of(engine, release):
    (tag,) = [tag for tag in engine.tags() if tag.startswith(f"torchmatrix:{release}")]
    return tag


def start_and_wait_for_the_long_cell(project):
    project.case("mine", WAITS)
    process = project.start("run", "mine", *IN_DOCKER)
    next(line for line in process.stderr if "quick: pass" in line)
    return process
