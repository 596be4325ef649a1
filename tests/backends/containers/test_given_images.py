"""Images that are named or pulled, and their pruning."""

import io
import json
import shutil

import pytest
import requests

from tests.backends.containers.common import IN_DOCKER, OFFICIAL, tag_of
from tests.harness import AFTER_RELU
from tests.index_server import serve_index
from tests.night import Night
from tests.services import BASE_IMAGE

pytestmark = [pytest.mark.slow, pytest.mark.docker]


def test_an_image_in_the_engine_is_a_column_that_is_recorded_by_id(docked, engine):
    tag = tag_of(engine, AFTER_RELU)
    ran = docked("run", "solov2", "--variant", "original", "--image", tag, "--explain")
    assert (ran.code, ran.cell()["torch"], ran.cell()["cuda"]) == (0, AFTER_RELU, "10.2"), ran.text
    assert ran.results["environments"][0]["image"] == engine.client.api.inspect_image(tag)["Id"]
    assert len(ran.cell()["explanation"]["findings"][0]["writes"]) == 3


def test_an_image_is_pulled_from_the_mirror_and_recorded_by_digest(docked, mirror, engine):
    ran = docked("run", docked.write("bug.py", "pass"), "--image", f"{mirror}/{OFFICIAL}")
    (digest,) = engine.client.api.inspect_image(f"{mirror}/{OFFICIAL}")["RepoDigests"]
    assert digest.endswith(ran.results["environments"][0]["image"])
    assert "pulling" not in docked("run", "bug.py", "--image", f"{mirror}/{OFFICIAL}").stderr


@pytest.mark.exhaustive
def test_a_night_with_a_missing_tag_a_mislabelled_image_and_a_deadline_is_true(
    docked, mirror, pages, tmp_path
):
    """The mirror's 1.10.0+cu113 holds 1.5.0, and it has no 1.5.1+cu101."""
    profile = 'torch = "1.5.1+cu101, 1.10.0+cu113"\ndevice = "cpu"\ncases = ["mine"]'
    docked.write("torchmatrix.toml", f"[profiles.small]\n{profile}")
    hangs = "import torch; torch.__version__.startswith('1.5') and time.sleep(600)"
    docked.case("mine", {"first": "pass", "hangs": hangs, "last": "pass"})
    with serve_index() as index:
        index.add_torch("1.5.1+cu101", cuda="10.1")
        index.add_torch("1.10.0+cu113", cuda="11.3")
        sources = {
            "TORCHMATRIX_REGISTRY": mirror,
            "TORCHMATRIX_TORCH_INDEX": index.url,
            "UV_DEFAULT_INDEX": index.url,
        }
        # The images are built beforehand, so that the deadline falls in the cell that hangs.
        ran = docked(
            "run", "--profile", "small", "--variant", "first", "--backend", "docker", **sources
        )
        assert ran.code == 0, ran.text
        shutil.rmtree(docked.variables["TORCHMATRIX_CACHE"] / "unusable-images")
        night = Night(docked.folder, tmp_path / "night", *pages, **docked.environment(**sources))
        night.context["vars.TORCHMATRIX_POOLS"] = '[{"label": "gpu", "gpu": "T4", "shards": 2}]'
        night.context["vars.TORCHMATRIX_DEADLINE"] = "30s"
        assert night.play() == [3, 0]
    results = json.loads((pages[0] / "repository" / "results.json").read_text())
    unfinished = {
        (cell["torch"], cell["variant"]): cell
        for cell in results["cells"]
        if cell["status"] != "pass"
    }
    assert (len(results["cells"]), set(unfinished)) == (6, {("1.5.1", "hangs"), ("1.5.1", "last")})
    assert all(
        cell["status"] == "error" and "deadline" in cell["reason"] for cell in unfinished.values()
    )
    page = (pages[0] / "repository" / "index.html").read_text()
    assert "has no such image" in page and "but what imports is 1.5.0+cu102" in page


@pytest.mark.exhaustive
def test_a_broken_credential_helper_stops_neither_a_public_pull_nor_a_build(
    docked, mirror, tmp_path
):
    config = docked.write(
        "docker/config.json", '{"credsStore": "absent", "credHelpers": {"example.com": "absent"}}'
    )
    docked.variables |= {"DOCKER_CONFIG": config.parent}
    ran = docked(
        "run",
        docked.write("bug.py", "pass"),
        "--image",
        f"{mirror}/bare:1",
        TORCHMATRIX_CACHE=tmp_path / "c",
    )
    assert "credential helper failed" in ran.stderr
    assert "no python on its PATH" in ran.cell()["reason"]
    docked("cache", "prune", "--all", TORCHMATRIX_CACHE=tmp_path / "c")
    with serve_index() as index:
        index.add_torch("1.6.0")
        shell = ("shell", "--backend", "docker", "--torch", "1.6.0", "--", "true")
        ran = docked(*shell, UV_DEFAULT_INDEX=index.url)
    assert ran.code == 0, ran.text


def test_an_image_for_another_processor_is_not_called_misspelt(docked, mirror):
    manifests = f"http://{mirror}/v2/bare/manifests"
    kind = "application/vnd.docker.distribution.manifest"
    own = requests.get(f"{manifests}/1", headers={"Accept": f"{kind}.v2+json"})
    entry = {
        "mediaType": f"{kind}.v2+json",
        "size": len(own.content),
        "digest": own.headers["Docker-Content-Digest"],
    }
    entry["platform"] = {"os": "linux", "architecture": "s390x"}
    listing = {"schemaVersion": 2, "mediaType": f"{kind}.list.v2+json", "manifests": [entry]}
    requests.put(
        f"{manifests}/other", json=listing, headers={"Content-Type": listing["mediaType"]}
    ).raise_for_status()
    ran = docked("run", docked.write("bug.py", "pass"), "--image", f"{mirror}/bare:other")
    reason = ran.cell()["reason"]
    assert "no build for the engine's processor" in reason and "Check the name" not in reason


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("program", "printed"), [("nvidia_entrypoint.sh", "on\n"), ("serve.sh", "None\n")]
)
def test_only_nvidias_entry_point_is_kept(docked, engine, stand_in, program, printed):
    script = '#!/bin/sh\\necho A banner; export COMPATIBILITY=on; exec "$@"'
    dockerfile = f"""
        FROM {tag_of(engine, "1.5.0")}
        RUN printf '{script}' > /{program} && chmod +x /{program}
        ENTRYPOINT ["/{program}"]
    """
    image, _ = engine.client.images.build(
        fileobj=io.BytesIO(dockerfile.encode()), rm=True, network_mode="none"
    )
    docked.write("bug.py", "import os; print(os.environ.get('COMPATIBILITY'))")
    cell = docked("run", "bug.py", "--image", image.id).cell()
    image.remove()
    assert cell["stdout"] == printed, cell


def test_a_missing_tag_is_an_error_column_and_the_rest_run(docked, mirror):
    ran = docked("run", "solov2", "--variant", "fix", "--image", f"{mirror}/bare:2", *IN_DOCKER)
    assert (ran.code, ran.statuses("torch")) == (3, {AFTER_RELU: "pass", None: "error"})
    assert "Check the name and the tag" in ran.cell(status="error")["reason"]
    assert ran.stderr.count("pulling") == 1


@pytest.mark.exhaustive
def test_only_images_that_it_pulled_or_built_are_pruned(docked, mirror, engine, tmp_path):
    before = engine.tags()
    docked.variables["TORCHMATRIX_CACHE"] = tmp_path / "cache"
    ran = docked(
        "run", "solov2", "--variant", "fix", "--image", f"{mirror}/bare:1", "--image", BASE_IMAGE
    )
    assert all("no python on its PATH" in cell["reason"] for cell in ran.cells)
    (entry,) = docked("cache").stdout.splitlines()[:-2]
    assert "bare" in entry and " 0 MB" not in entry
    docked("cache", "prune", "--all")
    assert engine.tags() == before
