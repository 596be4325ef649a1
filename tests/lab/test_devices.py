import re
import threading

import pytest

from matrix.backends.machine import Machine
from matrix.settings import Settings
from tests.harness import NEWEST, OLDEST, ROOT, wait_until

pytestmark = pytest.mark.slow

T4, H100 = "Tesla T4, 580.65.06, 7.5", "NVIDIA H100 80GB HBM3, 580.65.06, 9.0"


def test_cuda_with_no_gpu_is_skipped_before_any_download_and_is_not_green(torchmatrix, index):
    ran = torchmatrix("run", "solov2", "--torch", OLDEST, "--device", "cuda")
    assert ran.code == 3
    assert {(cell["status"], cell["expected"]) for cell in ran.cells} == {("skipped", None)}
    assert "GPU" in ran.cells[0]["reason"]
    assert not index.requests


@pytest.mark.exhaustive
def test_a_build_too_old_for_the_gpu_is_skipped_with_the_way_out_and_its_cpu_cells_run(
    torchmatrix, fake_gpus
):
    fake_gpus(H100)
    ran = torchmatrix("run", "solov2", "--variant", "fix", "--torch", OLDEST, "--backend", "local")
    assert ran.statuses("device") == {"cpu": "pass", "cuda": "skipped"}
    assert ran.cell(device="cuda")["reason"] == (
        "built for sm_37 to sm_75; this NVIDIA H100 80GB HBM3 is sm_90; "
        "the oldest release that runs on it is 2.0.0+cu118"
    )


def test_the_default_build_gives_way_to_the_nearest_that_the_gpu_runs(torchmatrix):
    plan = torchmatrix("plan", "solov2", "--json", "--gpu", "RTX 4090", "--torch", "1.6,1.10,2.0")
    on_gpu = [cell for cell in plan.json["cells"] if cell["device"] == "cuda"]
    assert {(cell["torch"], cell["cuda"], cell["status"]) for cell in on_gpu} == {
        ("1.6.0", "10.2", "skipped"),
        ("1.10.2", "11.1", None),
        ("2.0.1", "11.7", None),
    }


@pytest.mark.exhaustive
def test_a_gpu_that_fails_the_self_test_gives_errors_and_never_a_cpu_result(torchmatrix, fake_gpus):
    fake_gpus(T4)
    ran = torchmatrix(
        "run", "solov2", "--variant", "fix", "--torch", f"{OLDEST},{NEWEST}", "--backend", "local"
    )
    assert ran.code == 3
    assert {(cell["device"], cell["status"]) for cell in ran.cells} == {
        ("cpu", "pass"),
        ("cuda", "error"),
    }
    assert "self-test" in ran.cell(device="cuda", torch=OLDEST)["reason"]


@pytest.mark.exhaustive
def test_the_self_test_passes_on_a_device_that_works(torchmatrix):
    ran = torchmatrix(
        "run", ROOT / "matrix/worker/gpu_check.py", "--torch", f"{OLDEST},{NEWEST}", "--", "cpu"
    )
    assert ran.code == 0, ran.text


def test_a_gpu_serves_one_environment_at_a_time(torchmatrix, fake_gpus, monkeypatch):
    fake_gpus(T4, T4, T4)
    monkeypatch.setenv("PATH", torchmatrix.variables["PATH"])
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "2,0")
    machine, said, third = Machine(Settings()), [], []

    def take_a_third():
        with machine.take_gpu("local", "T4", said.append) as uuid:
            third.append(uuid)

    waiter = threading.Thread(target=take_a_third)
    with machine.take_gpu("local", "T4", print) as first:
        with machine.take_gpu("local", "Tesla T4", print) as second:
            waiter.start()
            wait_until(lambda: said)
            assert not third
        waiter.join()
    assert (first, second, *third) == ("GPU-2fa4e", "GPU-0fa4e", "GPU-0fa4e")


def test_hard_coded_cuda_is_skipped_until_it_is_mapped_to_the_cpu(torchmatrix):
    torchmatrix.write(
        "bug.py",
        """
        import torch
        net = torch.nn.Linear(2, 1).cuda()
        device = torch.device("cuda:0")
        x = torch.ones(3, 2, device=device) + torch.cuda.FloatTensor([1]).to("cuda")
        x = x + torch.zeros(1).to(0)
        net.to(device)(x).sum().backward()
        torch.optim.Adam(net.parameters()).step()
        torch.cuda.synchronize()
        print(net.weight.grad.tolist())
        """,
    )
    plain = torchmatrix("run", "bug.py", "--torch", f"{OLDEST},{NEWEST}")
    assert all(
        cell["status"] == "skipped" and "--cuda-as-cpu" in cell["reason"] for cell in plain.cells
    )
    mapped = torchmatrix("run", "bug.py", "--torch", f"{OLDEST},{NEWEST}", "--cuda-as-cpu")
    assert {(cell["stdout"], cell["cuda_as_cpu"]) for cell in mapped.cells} == {
        ("[[6.0, 6.0]]\n", True)
    }


def test_doctor_names_each_part_and_its_remedy(torchmatrix, index, fake_gpus):
    fake_gpus("Tesla T4, 470.82.01, 7.5")
    index.fault = "503"
    ran = torchmatrix(
        "doctor", DOCKER_HOST=f"unix://{torchmatrix.folder}/none", TORCHMATRIX_CACHE_BUDGET="1GB"
    )
    lines = {line.split()[0]: line for line in ran.stdout.splitlines()}
    assert ran.code == 3
    assert "DOCKER_HOST" in lines["engine"] and "toolkit" in lines
    assert "1.4.0 to 2.7.1" in lines["GPUs"] and "1.4.0 to 2.16.0" in lines["driver"]
    assert "cache_budget" in lines["disk"] and "503" in lines["index"]


def test_gpu_cells_takes_the_oldest_and_newest_builds_and_never_proves_a_gpu_that_failed(
    torchmatrix, fake_gpus
):
    assert torchmatrix("doctor", "--gpu-cells").code == 3
    fake_gpus(T4)
    ran = torchmatrix("doctor", "--gpu-cells", "--backend", "local")
    assert ran.code == 3
    assert "Tesla T4 (sm_75), driver 580.65.06" in ran.stdout
    assert "as the cases say" not in ran.stdout
    assert re.findall(r"(?m)^torch (\S+),", ran.stdout) == ["1.4.0+cu101", "2.16.0+cu132"]
    assert ran.stdout.count("15 x error: The GPU failed its self-test") == 2
