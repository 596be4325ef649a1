"""The docker backend, on a real engine that these tests start."""

import io
import json
import os
import re
import shutil
import signal

import pytest
import requests

from tests.harness import AFTER_RELU, Project, is_alive, wait_until
from tests.index_server import serve_index
from tests.night import Night
from tests.services import BASE_IMAGE, docker_engine, registry

pytestmark = [pytest.mark.slow, pytest.mark.docker]
IN_DOCKER = ("--backend", "docker", "--torch", AFTER_RELU)
OFFICIAL = "pytorch/pytorch:1.10.0-cuda11.3-cudnn8-runtime"
WAITS = {"quick": "pass", "waits": "time.sleep(600)"}


@pytest.fixture(scope="module")
def engine():
    with docker_engine() as started:
        yield started


@pytest.fixture(scope="module")
def variables(engine, tmp_path_factory):
    cache = tmp_path_factory.mktemp("docker-cache")
    return {"DOCKER_HOST": engine.host, "TORCHMATRIX_BASE_IMAGE": BASE_IMAGE, "TORCHMATRIX_CACHE": cache}


@pytest.fixture(scope="module")
def built(variables, tmp_path_factory):
    """The five cases, in an image that is built from docker/Dockerfile."""
    project = Project(tmp_path_factory.mktemp("built"))
    return project("run", *IN_DOCKER, **variables)


@pytest.fixture
def docked(torchmatrix, variables, engine, built):
    torchmatrix.variables |= variables
    yield torchmatrix
    assert engine.containers() == []


@pytest.fixture(scope="module")
def stand_in(variables, tmp_path_factory):
    """A small image whose torch is a stand-in for 1.5.0, built from an index that needs a password and fails once."""
    with serve_index() as index:
        index.add_torch("1.5.0")
        index.fault, index.faults_left = "503", 1
        settings = {"UV_DEFAULT_INDEX": index.url.replace("//", "//me:hunter22@"), "UV_HTTP_RETRIES": 0}
        project = Project(tmp_path_factory.mktemp("stand-in"))
        return project("shell", "--backend", "docker", "--torch", "1.5.0", "--", "true", **variables, **settings)


@pytest.fixture(scope="module")
def mirror(engine, stand_in, tmp_path_factory):
    """A registry that has the stand-in under an official name, and an image with no Python."""
    with registry(tmp_path_factory.mktemp("registry")) as name:
        for source, reference in [(tag_of(engine, "1.5.0"), OFFICIAL), (BASE_IMAGE, "bare:1")]:
            engine.client.api.tag(source, f"{name}/{reference}")
            assert '"error"' not in engine.client.api.push(f"{name}/{reference}")
            engine.client.api.remove_image(f"{name}/{reference}")
        yield name


def tag_of(engine, release):
    (tag,) = [tag for tag in engine.tags() if tag.startswith(f"torchmatrix:{release}")]
    return tag


def start_and_wait_for_the_long_cell(project):
    project.case("mine", WAITS)
    process = project.start("run", "mine", *IN_DOCKER)
    next(line for line in process.stderr if "quick: pass" in line)
    return process


def test_containers_give_the_same_statuses_as_the_local_backend(built, engine, tmp_path):
    def outcomes(ran):
        return {(c["case"], c["variant"], c["torch"]): (c["status"], c["signature"]) for c in ran.cells}

    assert built.code == 0, built.text
    assert outcomes(built) == outcomes(Project(tmp_path)("run", "--torch", AFTER_RELU))
    assert {cell["backend"] for cell in built.cells} == {"docker"}
    assert engine.containers() == []


def test_a_container_is_confined_and_serves_every_cell(docked, engine):
    process = start_and_wait_for_the_long_cell(docked)
    (container,) = engine.containers()
    details = engine.client.api.inspect_container(container["Id"])
    process.send_signal(signal.SIGINT)
    ran = docked.finish(process)
    limits = details["HostConfig"]
    assert (ran.code, details["Config"]["User"], details["Mounts"]) == (130, "65534:65534", [])
    assert (limits["NetworkMode"], limits["CapDrop"], limits["Init"]) == ("none", ["ALL"], True)
    assert min(limits["Memory"], limits["ShmSize"]) >= 10**9 and limits["PidsLimit"] > 0
    assert "building" not in ran.stderr


def test_a_hang_a_hog_and_a_segfault_leave_their_neighbours_alone(docked):
    variants = {
        "hangs": "time.sleep(600)",
        "eats": "hoard = []\nwhile True: hoard.append(b'x' * 10**9)",
        "segfaults": "import ctypes; ctypes.string_at(0)",
        "loads": "import torch; list(torch.utils.data.DataLoader([torch.ones(3 * 10**7)], num_workers=1))",
    }
    docked.case("mine", variants)
    ran = docked("run", "mine", *IN_DOCKER, "--timeout", 12, TORCHMATRIX_MEMORY="1GB")
    assert ran.statuses("variant") == {"hangs": "timeout", "eats": "error", "segfaults": "crash", "loads": "pass"}


def test_only_the_script_its_imports_and_what_is_included_travel(docked):
    docked.write("helper.py", "")
    docked.write("secret.txt", "hidden")
    docked.write("data/rows.csv", "")
    docked.write("lists.py", "import os, helper; print(sorted(set(os.listdir()) - {'__pycache__'}))")
    docked.write("peeks.py", "print(open('secret.txt').read())")
    docked.write("calls.py", "import socket; socket.getaddrinfo('torchmatrix.invalid', 80)")
    docked.write("checks.py", "import os; assert os.path.exists('secret.txt')")
    ran = docked("run", "lists.py", "peeks.py", "calls.py", "checks.py", "--include", "data", *IN_DOCKER)
    assert ran.cell(case="lists")["stdout"] == "['data', 'helper.py', 'lists.py']\n"
    assert ran.statuses() == {"lists": "pass", "peeks": "skipped", "calls": "skipped", "checks": "pass"}
    assert "hidden" not in ran.cell(case="peeks")["stdout"]
    assert "peeks names secret.txt, which did not travel" in ran.stdout
    assert "--include" in ran.cell(case="peeks")["reason"] and "--network" in ran.cell(case="calls")["reason"]


def test_a_project_is_built_in_its_container_and_reads_its_data_but_not_what_it_links_to(docked, tmp_path):
    pyproject = '[project]\nname = "mylib"\nversion = "1.5"\ndependencies = ["torch>=2"]'
    scripts = {
        "reads.py": "import mylib, importlib.metadata as m; open('out.txt', 'w').write(m.version('mylib'))\n"
        "print(open('data/huge.bin').read(4))",
        "writes.py": "open('data/huge.bin', 'w')",
        "follows.py": "print(open('linked/secret.txt').read())",
    }
    docked.write_all({"pyproject.toml": pyproject, "src/mylib/__init__.py": "", "../away/secret.txt": "x", **scripts})
    os.truncate(docked.write("data/huge.bin", "head"), 50 * 10**9)
    (docked.folder / "linked").symlink_to(tmp_path / "away")
    ran = docked("run", "--project", ".", *scripts, "--keep", "out.txt", *IN_DOCKER)
    assert ran.statuses() == {"reads": "pass", "writes": "skipped", "follows": "skipped"}, ran.text
    assert ran.cell(case="reads")["stdout"] == "head\n"
    assert [path.read_text() for path in ran.out.glob("artifacts/reads/*/out.txt")] == ["1.5"]
    assert (docked.folder / "data/huge.bin").stat().st_size == 50 * 10**9
    command = ("--command", "python follows.py", "--include", "linked")
    assert docked("run", "--project", ".", *command, *IN_DOCKER).cell()["stdout"] == "x\n"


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
            "own/pyproject.toml", '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
        )
        options = ("--torch", "1.6.0", "--with", "aged", "--with", "./own", "--as-of", "release")
        listing = ("--", "sh", "-c", "ls /opt/venv/lib/*/site-packages")
        ran = docked("shell", "--backend", "docker", *options, *listing, UV_DEFAULT_INDEX=index.url)
    assert {"aged-1.dist-info", "own-3.dist-info"} <= set(ran.stdout.split()), ran.text


def test_after_kill_9_the_container_ends_and_the_next_run_clears_only_its_own(docked, engine):
    process = start_and_wait_for_the_long_cell(docked)
    process.kill()
    docked.finish(process)
    wait_until(lambda: [container["State"] for container in engine.containers()] == ["exited"], 30)
    other = engine.client.api.create_container(BASE_IMAGE, "true", labels={"torchmatrix.owner": "another"})["Id"]
    ran = docked("shell", *IN_DOCKER, "--", "sh", "-c", "id -u; exit 7")
    assert (ran.code, ran.stdout) == (7, "65534\n")
    assert [container["Id"] for container in engine.containers()] == [other]
    engine.client.api.remove_container(other)


def test_cuda_names_what_is_missing(docked, fake_gpus):
    run = ("run", "solov2", "--variant", "fix", *IN_DOCKER)
    ran = docked(*run, "--device", "cuda")
    assert (ran.code, ran.cell()["status"]) == (3, "skipped")
    assert "GPU" in ran.cell()["reason"] and "Container Toolkit" in ran.cell()["reason"]
    fake_gpus("Tesla T4, 580.65.06, 7.5")  # so the engine itself refuses
    ran = docked(*run, "--device", "cpu,cuda")
    assert (ran.code, ran.statuses("device")) == (3, {"cpu": "pass", "cuda": "skipped"})
    assert "could not select device driver" in ran.cell(device="cuda")["reason"]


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


def test_a_night_with_a_missing_tag_a_mislabelled_image_and_a_deadline_is_true(docked, mirror, pages, tmp_path):
    """The mirror's 1.10.0+cu113 holds 1.5.0, and it has no 1.5.1+cu101."""
    profile = 'torch = "1.5.1+cu101, 1.10.0+cu113"\ndevice = "cpu"\ncases = ["mine"]'
    docked.write("torchmatrix.toml", f"[profiles.small]\n{profile}")
    hangs = "import torch; torch.__version__.startswith('1.5') and time.sleep(600)"
    docked.case("mine", {"first": "pass", "hangs": hangs, "last": "pass"})
    with serve_index() as index:
        index.add_torch("1.5.1+cu101", cuda="10.1")
        index.add_torch("1.10.0+cu113", cuda="11.3")
        sources = {"TORCHMATRIX_REGISTRY": mirror, "TORCHMATRIX_TORCH_INDEX": index.url, "UV_DEFAULT_INDEX": index.url}
        # The images are built beforehand, so that the deadline falls in the cell that hangs.
        ran = docked("run", "--profile", "small", "--variant", "first", "--backend", "docker", **sources)
        assert ran.code == 0, ran.text
        shutil.rmtree(docked.variables["TORCHMATRIX_CACHE"] / "unusable-images")
        night = Night(docked.folder, tmp_path / "night", *pages, **docked.environment(**sources))
        night.context["vars.TORCHMATRIX_POOLS"] = '[{"label": "gpu", "gpu": "T4", "shards": 2}]'
        night.context["vars.TORCHMATRIX_DEADLINE"] = "30s"
        assert night.play() == [3, 0]
    results = json.loads((pages[0] / "repository" / "results.json").read_text())
    unfinished = {(cell["torch"], cell["variant"]): cell for cell in results["cells"] if cell["status"] != "pass"}
    assert (len(results["cells"]), set(unfinished)) == (6, {("1.5.1", "hangs"), ("1.5.1", "last")})
    assert all(cell["status"] == "error" and "deadline" in cell["reason"] for cell in unfinished.values())
    page = (pages[0] / "repository" / "index.html").read_text()
    assert "has no such image" in page and "but what imports is 1.5.0+cu102" in page


def test_a_broken_credential_helper_stops_neither_a_public_pull_nor_a_build(docked, mirror, tmp_path):
    config = docked.write("docker/config.json", '{"credsStore": "absent", "credHelpers": {"example.com": "absent"}}')
    docked.variables |= {"DOCKER_CONFIG": config.parent}
    ran = docked("run", docked.write("bug.py", "pass"), "--image", f"{mirror}/bare:1", TORCHMATRIX_CACHE=tmp_path / "c")
    assert "credential helper failed" in ran.stderr and "no python on its PATH" in ran.cell()["reason"]
    docked("cache", "prune", "--all", TORCHMATRIX_CACHE=tmp_path / "c")
    with serve_index() as index:
        index.add_torch("1.6.0")
        ran = docked("shell", "--backend", "docker", "--torch", "1.6.0", "--", "true", UV_DEFAULT_INDEX=index.url)
    assert ran.code == 0, ran.text


def test_an_image_for_another_processor_is_not_called_misspelt(docked, mirror):
    manifests = f"http://{mirror}/v2/bare/manifests"
    kind = "application/vnd.docker.distribution.manifest"
    own = requests.get(f"{manifests}/1", headers={"Accept": f"{kind}.v2+json"})
    entry = {"mediaType": f"{kind}.v2+json", "size": len(own.content), "digest": own.headers["Docker-Content-Digest"]}
    entry["platform"] = {"os": "linux", "architecture": "s390x"}
    listing = {"schemaVersion": 2, "mediaType": f"{kind}.list.v2+json", "manifests": [entry]}
    requests.put(f"{manifests}/other", json=listing, headers={"Content-Type": listing["mediaType"]}).raise_for_status()
    reason = docked("run", docked.write("bug.py", "pass"), "--image", f"{mirror}/bare:other").cell()["reason"]
    assert "no build for the engine's processor" in reason and "Check the name" not in reason


@pytest.mark.parametrize(("program", "printed"), [("nvidia_entrypoint.sh", "on\n"), ("serve.sh", "None\n")])
def test_only_nvidias_entry_point_is_kept(docked, engine, stand_in, program, printed):
    dockerfile = f"""
        FROM {tag_of(engine, "1.5.0")}
        RUN printf '#!/bin/sh\\necho A banner; export COMPATIBILITY=on; exec "$@"' > /{program} && chmod +x /{program}
        ENTRYPOINT ["/{program}"]
    """
    image, _ = engine.client.images.build(fileobj=io.BytesIO(dockerfile.encode()), rm=True, network_mode="none")
    docked.write("bug.py", "import os; print(os.environ.get('COMPATIBILITY'))")
    cell = docked("run", "bug.py", "--image", image.id).cell()
    image.remove()
    assert cell["stdout"] == printed, cell


def test_room_for_an_image_is_measured_on_the_engines_disk(torchmatrix, tmp_path):
    with docker_engine(disk_size="1g") as small:
        variables = {"DOCKER_HOST": small.host, "TORCHMATRIX_BASE_IMAGE": BASE_IMAGE, "TORCHMATRIX_CACHE": tmp_path}
        ran = torchmatrix("run", "solov2", "--variant", "fix", *IN_DOCKER, TORCHMATRIX_CACHE_BUDGET="50GB", **variables)
    assert re.search(r"nothing was downloaded.* the engine's disk allow \d+ MB", ran.cell()["reason"]), ran.text


def test_a_missing_tag_is_an_error_column_and_the_rest_run(docked, mirror):
    ran = docked("run", "solov2", "--variant", "fix", "--image", f"{mirror}/bare:2", *IN_DOCKER)
    assert (ran.code, ran.statuses("torch")) == (3, {AFTER_RELU: "pass", None: "error"})
    assert "Check the name and the tag" in ran.cell(status="error")["reason"]
    assert ran.stderr.count("pulling") == 1


def test_only_images_that_it_pulled_or_built_are_pruned(docked, mirror, engine, tmp_path):
    before = engine.tags()
    docked.variables["TORCHMATRIX_CACHE"] = tmp_path / "cache"
    ran = docked("run", "solov2", "--variant", "fix", "--image", f"{mirror}/bare:1", "--image", BASE_IMAGE)
    assert all("no python on its PATH" in cell["reason"] for cell in ran.cells)
    (entry,) = docked("cache").stdout.splitlines()[:-2]
    assert "bare" in entry and " 0 MB" not in entry
    docked("cache", "prune", "--all")
    assert engine.tags() == before


def test_a_build_is_retried_and_keeps_no_password(stand_in, engine):
    assert (stand_in.code, stand_in.stderr.count("Step 1/")) == (0, 2), stand_in.text
    assert b"hunter22" not in b"".join(engine.client.api.get_image(tag_of(engine, "1.5.0")))  # in any layer
    assert engine.client.api.images(filters={"dangling": True}) == []


def test_a_rebuilt_local_wheel_gets_a_new_image(torchmatrix, variables):
    with serve_index() as index:
        index.add_torch("1.5.1")
        for build in ("1", "2"):
            index.add("mine", "0.1", f"print({build})")
            wheel = torchmatrix.write("mine-0.1-py3-none-any.whl", index.wheels.pop("mine-0.1-py3-none-any.whl"))
            shell = ("shell", "--backend", "docker", "--torch", "1.5.1", "--with", wheel, "--")
            ran = torchmatrix(*shell, "python", "-c", "import mine", UV_DEFAULT_INDEX=index.url, **variables)
            assert ran.stdout == f"{build}\n", ran.text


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
