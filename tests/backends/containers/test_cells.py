"""What a cell gets in a container, and what it cannot do there."""

import os
import signal

import pytest

from tests.backends.containers.common import IN_DOCKER, start_and_wait_for_the_long_cell
from tests.harness import AFTER_RELU, Project

pytestmark = [pytest.mark.slow, pytest.mark.docker]


def test_containers_give_the_same_statuses_as_the_local_backend(built, engine, tmp_path):
    def outcomes(ran):
        return {
            (c["case"], c["variant"], c["torch"]): (c["status"], c["signature"]) for c in ran.cells
        }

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


@pytest.mark.exhaustive
def test_a_hang_a_hog_and_a_segfault_leave_their_neighbours_alone(docked):
    variants = {
        "hangs": "time.sleep(600)",
        "eats": "hoard = []\nwhile True: hoard.append(b'x' * 10**9)",
        "segfaults": "import ctypes; ctypes.string_at(0)",
        "loads": (
            "import torch\n"
            "list(torch.utils.data.DataLoader([torch.ones(3 * 10**7)], num_workers=1))"
        ),
    }
    docked.case("mine", variants)
    ran = docked("run", "mine", *IN_DOCKER, "--timeout", 12, TORCHMATRIX_MEMORY="1GB")
    assert ran.statuses("variant") == {
        "hangs": "timeout",
        "eats": "error",
        "segfaults": "crash",
        "loads": "pass",
    }


@pytest.mark.exhaustive
def test_only_the_script_its_imports_and_what_is_included_travel(docked):
    docked.write("helper.py", "")
    docked.write("secret.txt", "hidden")
    docked.write("data/rows.csv", "")
    docked.write(
        "lists.py", "import os, helper; print(sorted(set(os.listdir()) - {'__pycache__'}))"
    )
    docked.write("peeks.py", "print(open('secret.txt').read())")
    docked.write("calls.py", "import socket; socket.getaddrinfo('torchmatrix.invalid', 80)")
    docked.write("checks.py", "import os; assert os.path.exists('secret.txt')")
    ran = docked(
        "run", "lists.py", "peeks.py", "calls.py", "checks.py", "--include", "data", *IN_DOCKER
    )
    assert ran.cell(case="lists")["stdout"] == "['data', 'helper.py', 'lists.py']\n"
    assert ran.statuses() == {
        "lists": "pass",
        "peeks": "skipped",
        "calls": "skipped",
        "checks": "pass",
    }
    assert "hidden" not in ran.cell(case="peeks")["stdout"]
    assert "peeks names secret.txt, which did not travel" in ran.stdout
    assert "--include" in ran.cell(case="peeks")["reason"]
    assert "--network" in ran.cell(case="calls")["reason"]


@pytest.mark.exhaustive
def test_a_write_that_only_the_container_refuses_is_no_fail(docked):
    best = docked.write("best.pt", "a week of training")
    scripts = {
        "saves": f"import torch; torch.save(1, {str(best)!r})",
        "saves_anew": f"import os; assert os.system('echo > {docked.folder}/new.pt') == 0",
        "has_no_folder": f"open('{docked.folder}/absent/new.pt', 'w')",
        "uses_tmp": (
            "import pathlib; pathlib.Path('/tmp/a/b/c').mkdir(parents=True); raise KeyError"
        ),
    }
    for name, code in scripts.items():
        docked.write(f"{name}.py", code)
    statuses = docked("run", ".", *IN_DOCKER).statuses()
    assert list(map(statuses.get, scripts)) == ["skipped", "skipped", "fail", "fail"]
    assert best.read_text() == "a week of training"


def test_a_project_is_built_in_its_container_and_reads_its_data_but_not_what_it_links_to(
    docked, tmp_path
):
    pyproject = '[project]\nname = "mylib"\nversion = "1.5"\ndependencies = ["torch>=2"]'
    scripts = {
        "reads.py": (
            "import mylib, importlib.metadata as m\n"
            "open('out.txt', 'w').write(m.version('mylib'))\n"
            "print(open('data/huge.bin').read(4))"
        ),
        "writes.py": "open('data/huge.bin', 'w')",
        "follows.py": "print(open('linked/secret.txt').read())",
    }
    docked.write_all(
        {
            "pyproject.toml": pyproject,
            "src/mylib/__init__.py": "",
            "../away/secret.txt": "x",
            **scripts,
        }
    )
    os.truncate(docked.write("data/huge.bin", "head"), 50 * 10**9)
    (docked.folder / "linked").symlink_to(tmp_path / "away")
    ran = docked("run", "--project", ".", *scripts, "--keep", "out.txt", *IN_DOCKER)
    assert ran.statuses() == {"reads": "pass", "writes": "skipped", "follows": "skipped"}, ran.text
    assert ran.cell(case="reads")["stdout"] == "head\n"
    assert [path.read_text() for path in ran.out.glob("artifacts/reads/*/out.txt")] == ["1.5"]
    assert (docked.folder / "data/huge.bin").stat().st_size == 50 * 10**9
    command = ("--command", "python follows.py", "--include", "linked")
    assert docked("run", "--project", ".", *command, *IN_DOCKER).cell()["stdout"] == "x\n"


def test_cuda_names_what_is_missing(docked, fake_gpus):
    run = ("run", "solov2", "--variant", "fix", *IN_DOCKER)
    ran = docked(*run, "--device", "cuda")
    assert (ran.code, ran.cell()["status"]) == (3, "skipped")
    assert "GPU" in ran.cell()["reason"] and "Container Toolkit" in ran.cell()["reason"]
    fake_gpus("Tesla T4, 580.65.06, 7.5")  # so the engine itself refuses
    ran = docked(*run, "--device", "cpu,cuda")
    assert (ran.code, ran.statuses("device")) == (3, {"cpu": "pass", "cuda": "skipped"})
    assert "could not select device driver" in ran.cell(device="cuda")["reason"]
