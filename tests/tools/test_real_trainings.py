"""The tools on trainings that do not end, need CUDA, or have several ranks."""

import json
import socket

import pytest

from matrix.engine import limits
from matrix.engine.comparison.lock_step import LockStepOptions
from tests.harness import AFTER_RELU, BEFORE_RELU, OLDEST, exhaustive

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]
BOTH = f"{BEFORE_RELU},{AFTER_RELU}"
TRAINING = """
import os, sys, tempfile, torch
from torch import nn

def train(rank, store):
    torch.manual_seed(0)
    net = nn.Sequential(nn.Linear(2, 2), nn.ReLU()).cuda()
    if store:
        torch.distributed.init_process_group("nccl", store, rank=rank, world_size=2)
        net = nn.parallel.DistributedDataParallel(net, device_ids=[rank])
    optimizer = torch.optim.SGD(net.parameters(), 0.01)
    for step in range(10**9):
        out = net(torch.randn(4, 2).cuda() + rank)
        {line}
        if step > 10**8:
            out = 2 * out
        optimizer.zero_grad()
        out.pow(2).mean().backward()
        optimizer.step()

if __name__ == "__main__" and "ddp" in sys.argv:
    torch.multiprocessing.spawn(train, ("file://" + tempfile.mkdtemp() + "/store",), nprocs=2)
elif __name__ == "__main__":
    train(0, None)
"""
HARMLESS, IN_PLACE = "out = out + 1", "out += 1"
OTHER_IN_RANK_1 = f"out = out + (2 if rank and torch.__version__ == '{BEFORE_RELU}+cu102' else 1)"


@pytest.fixture
def ask(torchmatrix, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 4)

    def ask(tool, line, *options):
        torchmatrix.write("train.py", TRAINING.format(line=line))
        return torchmatrix.ask(tool, "train.py", *options)

    return ask


def test_fix_sets_its_own_conditions_and_claims_no_more(ask):
    found = ask("fix", IN_PLACE, "--torch", AFTER_RELU, "--json").json
    conditions = found["conditions"]
    assert found["verdict"] == "proved", found
    assert conditions["steps"] >= 2 and conditions["cuda_as_cpu"]
    assert conditions["unreached"][0] == {
        "file": "train.py",
        "line": 15,
        "source": "out = 2 * out",
        "condition": "if step > 10**8:",
    }


@pytest.mark.exhaustive
def test_the_limits_do_not_hide_a_late_failure(ask):
    line = "out = out.add_(1) if step == 50 else out"
    found = ask("triage", line, "--torch", BOTH, "--json").json
    assert found["reproduced"] and found["conditions"]["steps"] > 50, found
    assert found["fix"]["verdict"] == "proved"
    assert f"first {found['conditions']['steps']} optimizer" in found["reply"].splitlines()[0]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("line", "verdict"), [(HARMLESS, "same"), (OTHER_IN_RANK_1, "differs")], ids=["alike", "unlike"]
)
def test_compare_takes_each_rank_against_its_twin(ask, line, verdict):
    options = ("--steps", 3, "--cuda-as-cpu", "--", "ddp")
    text = ask("compare", line, "--torch", BOTH, *options).stdout
    assert text.startswith(f"{verdict} (in the first 3 optimizer steps, with CUDA on the CPU)"), (
        text
    )
    assert ("Behaviour, at train.py:13" in text) == (verdict == "differs")
    assert "in whose place Gloo ran" in " ".join(text.split())


@pytest.mark.exhaustive
def test_fix_and_shrink_work_on_ranks(ask):
    options = ("--torch", AFTER_RELU, "--steps", 3, "--json")
    assert ask("fix", IN_PLACE, *options, "--", "ddp").json["verdict"] == "proved"
    shrunk = ask("shrink", IN_PLACE, *options, "--good", BEFORE_RELU, "--", "ddp").json
    assert shrunk["outcome"] == "shrunk" and shrunk["lines"] < 15, shrunk


@pytest.mark.exhaustive
def test_the_cpu_cannot_clear_a_fault_in_a_kernel(torchmatrix):
    code = "import torch\nprint(torch.ones(2).cuda().sum())"
    error = "Traceback (most recent call last):\nRuntimeError: CUDA error: misaligned address"
    torchmatrix.write("issue.md", f"```python\n{code}\n```\n\n```\n{error}\n```\n")
    ran = torchmatrix("triage", "issue.md", "--torch", OLDEST, "--backend", "local", "--json")
    found = json.loads(ran.stdout)
    assert (found["reproduced"], found["conditions"]["cuda_as_cpu"]) == (None, True)
    assert "the report is of a CUDA kernel, and none ran" in found["reply"]


@pytest.mark.exhaustive
def test_ranks_that_cannot_be_told_apart_are_not_paired(torchmatrix):
    torchmatrix.write(
        "ranks.py",
        """
        import subprocess, sys, tempfile, torch
        if sys.argv[1:]:
            rank, store = int(sys.argv[1]), sys.argv[2]
            torch.distributed.init_process_group("gloo", store, rank=rank, world_size=2)
            print(torch.ones(2) + rank)
            torch.distributed.barrier()
        else:
            store = "file://" + tempfile.mkdtemp() + "/store"
            for each in [subprocess.Popen([sys.executable, __file__, n, store]) for n in "01"]:
                each.wait()
        """,
    )
    found = torchmatrix.ask("compare", "ranks.py", "--torch", BOTH, "--json").json
    assert found["verdict"] == "unknown" and "whose twin" in found["doubts"][0], found


EMPTY_EPOCHS = """
import torch
def swallowed(read):
    try:
        return read()
    except Exception:
        return []
swallowed(lambda: 1 / 0)
data = swallowed(lambda: [torch.ones(1)] * bool(torch.nn.Module.get_submodule))
while not list(torch.utils.data.DataLoader(data)):
    pass
"""


@pytest.mark.parametrize("command", [("run", "--timeout", 3), exhaustive(("compare",))])
def test_a_timeout_names_what_only_that_release_swallows(torchmatrix, monkeypatch, command):
    monkeypatch.setattr(limits, "PATIENCE", 3)
    monkeypatch.setattr(limits, "_PATIENCE_WITH_A_WATCHED_RUN", 6)
    torchmatrix.write("train.py", EMPTY_EPOCHS)
    ask = torchmatrix if "run" in command else torchmatrix.ask
    text = " ".join(ask(*command, "train.py", "--torch", f"{AFTER_RELU},{OLDEST}").stdout.split())
    assert "kept going over a loader that gives no batch" in text
    only_there = text.partition("it does not swallow")[2].partition("may be the cause")[0]
    assert "get_submodule" in only_there and "ZeroDivisionError" not in only_there, text


def test_two_releases_do_not_take_one_port_at_once(torchmatrix):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    meet = f"init_process_group('gloo', 'tcp://127.0.0.1:{port}', rank=0, world_size=1)"
    torchmatrix.write("ranks.py", f"import time, torch\ntorch.distributed.{meet}\ntime.sleep(2)")
    ran = torchmatrix("run", "ranks.py", "--torch", BOTH, "--jobs", 2)
    assert [cell["status"] for cell in ran.cells] == ["pass", "pass"]
    with socket.create_server(("127.0.0.1", port)):
        assert torchmatrix("run", "ranks.py", "--torch", AFTER_RELU).cell()["status"] == "error"


@pytest.mark.exhaustive
def test_a_script_that_starts_a_rank_for_each_gpu_gets_one(torchmatrix):
    counting = TRAINING.replace("nprocs=2", "nprocs=torch.cuda.device_count()")
    torchmatrix.write("train.py", counting.replace("size=2", "size=1").format(line=IN_PLACE))
    found = torchmatrix.ask(
        "explain", "train.py", "--torch", AFTER_RELU, "--json", "--", "ddp"
    ).json
    assert found["conditions"]["cuda_as_cpu"] and found["findings"], found


@pytest.mark.exhaustive
def test_compare_lowers_its_own_steps_to_what_the_disk_holds(ask, monkeypatch):
    monkeypatch.setattr(LockStepOptions, "has_the_default_bounds", True)
    found = ask("compare", HARMLESS, "--torch", BOTH, "--max-calls", 100, "--json").json
    assert found["verdict"] in ("same", "rounding") and found["conditions"]["steps"] < 20, found


@pytest.mark.exhaustive
def test_a_case_that_is_shrunk_from_an_endless_training_needs_no_limits(ask, torchmatrix):
    ask("shrink", IN_PLACE, "--torch", AFTER_RELU, "--good", BEFORE_RELU, "--case", "found")
    assert torchmatrix("run", "found", "--torch", BOTH).code == 0
