"""--steps and --batches, what a timeout says, and CUDA code on the CPU."""

import psutil
import pytest

from tests.harness import AFTER_RELU, EXAMPLES, NEWEST, OLDEST, exhaustive

pytestmark = pytest.mark.slow
TRAININGS = EXAMPLES / "trainings"
EPOCHS = """
import sys, torch
from torch.utils.data import DataLoader, IterableDataset

class Endless(IterableDataset):
    def __iter__(self):
        while True:
            yield torch.ones(1)

def test_a_pass_and_the_length_are_cut():
    loader = DataLoader(range(100), num_workers=1)
    assert [len(list(enumerate(loader))), len(list(loader)), len(loader)] == [3, 3, 3]

def test_a_short_loader_is_left_alone():
    assert len(list(DataLoader(range(2)))) == 2

def test_an_endless_loader_ends_only_for_a_loop():
    assert len([batch for batch in DataLoader(Endless())]) == 3
    batches = iter(DataLoader(Endless()))
    assert len([next(batches) for _ in range(10)]) == 10

def test_next_that_expects_no_end():
    batches = iter(DataLoader(range(100)))
    for _ in range(10):
        next(batches)

def test_that_is_stopped():
    while True:
        torch.ones(1, requires_grad=True).backward()

def test_within_the_limit():
    for _ in range(3):
        torch.ones(1, requires_grad=True).backward()

def test_that_gets_the_whole_limit_again():
    test_within_the_limit()
"""


@pytest.fixture
def endless(torchmatrix):
    torchmatrix.write("endless.py", (TRAININGS / "endless.py").read_text())
    yield
    folders = (each.info["cwd"] or "" for each in psutil.process_iter(["cwd"]))
    assert not [each for each in folders if str(torchmatrix.folder) in each]  # as a copy's has


def assert_stopped(ran, ranks):
    cell = ran.cell()
    assert (ran.code, cell["status"], cell["steps"], cell["stopped"]) == (0, "pass", 4, True), cell
    steps = [f"rank {rank} step {step}" for rank in range(ranks) for step in (1, 2, 3, 4)]
    assert sorted(cell["stdout"].splitlines()) == sorted([*steps, *["validated"] * ranks])


@pytest.mark.usefixtures("endless")
@pytest.mark.parametrize(
    ("kind", "ranks", "release"),
    [
        ("loader", 1, OLDEST),
        ("fork", 2, OLDEST),
        ("ddp", 2, OLDEST),
        *(exhaustive(kind, 1, OLDEST) for kind in ("thread", "subprocess")),
        *(exhaustive(kind, 2, OLDEST) for kind in ("spawn", "forkserver")),
        exhaustive("loader", 1, NEWEST),
        exhaustive("ddp", 2, NEWEST),
    ],
)
def test_a_training_stops_in_every_kind_of_process(torchmatrix, kind, ranks, release):
    limits = ("--steps", 4, "--batches", 3, "--cuda-as-cpu")
    ran = torchmatrix("run", "endless.py", "--torch", release, *limits, "--", kind)
    assert_stopped(ran, ranks)
    assert "pass*" in ran.stdout and "stopped after 4 optimizer steps" in ran.stdout
    assert "stopped after 4 optimizer steps" in (ran.out / "index.html").read_text()
    assert "--steps 4 --batches 3" in ran.cell()["replay"]


@pytest.mark.usefixtures("endless")
@pytest.mark.parametrize(
    ("command", "ranks", "release"),
    [
        ("python endless.py | cat && false", 1, OLDEST),
        exhaustive("python -m torch.distributed.launch {} endless.py launched", 2, OLDEST),
        exhaustive("torchrun {} endless.py launched", 2, AFTER_RELU),
        exhaustive("torchrun {} endless.py launched", 2, NEWEST),
    ],
)
def test_a_command_stops_with_its_training(torchmatrix, command, ranks, release):
    command = command.format("--nproc_per_node 2 --master_port 29617")
    limits = ("--steps", 4, "--batches", 3, "--cuda-as-cpu")
    assert_stopped(torchmatrix("run", "--command", command, "--torch", release, *limits), ranks)


@pytest.mark.exhaustive
@pytest.mark.parametrize("has_begun", [True, False])
def test_a_rank_that_fails_is_not_hidden_by_one_that_has_stopped(torchmatrix, has_begun):
    torchmatrix.write(
        "ranks.py",
        f"""
        import time, torch

        def train(rank):
            while True:
                if rank == 0 or {has_begun}: torch.ones(1, requires_grad=True).backward()
                if rank:
                    time.sleep(2)
                    raise KeyError(rank)

        if __name__ == "__main__":
            torch.multiprocessing.spawn(train, nprocs=2)
        """,
    )
    ran = torchmatrix("run", "ranks.py", "--torch", OLDEST, "--steps", 3)
    assert (ran.cell()["status"], ran.cell()["stopped"]) == ("fail", False)
    assert "at ranks.py:8: raise KeyError(rank)" in ran.stdout


def test_the_stop_does_not_erase_the_failure_of_a_parent(torchmatrix):
    torchmatrix.write(
        "parent.py",
        """
        import torch

        def train():
            while True:
                torch.ones(1, requires_grad=True).backward()

        torch.multiprocessing.Process(target=train).start()
        raise KeyError
        """,
    )
    cell = torchmatrix("run", "parent.py", "--torch", OLDEST, "--steps", 3).cell()
    assert (cell["status"], cell["error"]["type"], cell["stopped"]) == ("fail", "KeyError", False)


@pytest.mark.parametrize("release", [OLDEST, exhaustive(NEWEST)])
def test_batches_and_the_limits_of_tests(torchmatrix, release):
    torchmatrix.write("test_epochs.py", EPOCHS)
    ran = torchmatrix("run", "test_epochs.py", "--torch", release, "--batches", 3, "--steps", 5)
    others = {name: status for name, status in ran.statuses("variant").items() if status != "pass"}
    assert len(ran.cells) == 7
    assert others == {"test_next_that_expects_no_end": "skipped", "test_that_is_stopped": "skipped"}


def test_a_timeout_says_what_the_code_was_doing(torchmatrix):
    step = "torch.ones(1, requires_grad=True).backward()"
    torchmatrix.write("trains.py", f"import torch\nwhile True:\n    {step}\n")
    torchmatrix.write(
        "stuck.py",
        """
        import time, torch
        while True:
            try:
                torch.no_such_thing
            except:
                time.sleep(0.01)
        """,
    )
    ran = torchmatrix("run", "trains.py", "stuck.py", "--torch", OLDEST, "--timeout", 3)
    assert set(ran.statuses().values()) == {"timeout"}
    assert "calls of backward, and was still training" in ran.cell(case="trains")["reason"]
    stuck = ran.cell(case="stuck")["reason"]
    assert "no training step. It spent the most time at stuck.py:6" in stuck
    assert "no attribute 'no_such_thing'` from stuck.py:4" in stuck


def test_an_error_in_a_loaders_worker_has_the_workers_line(torchmatrix):
    torchmatrix.write(
        "data.py",
        """
        import numpy

        class Images:
            def __len__(self):
                return 1

            def __getitem__(self, index):
                return numpy.stack([])
        """,
    )
    loop = "list(torch.utils.data.DataLoader(data.Images(), num_workers=1))"
    torchmatrix.write("train.py", f"import data, torch\n{loop}\n")
    ran = torchmatrix("run", "train.py", "--torch", OLDEST, "--batches", 1)
    assert "at data.py:8, raised in numpy: return numpy.stack([])" in ran.stdout
    assert "<worker>" not in ran.cell()["error"]["traceback"]


def test_each_mapped_form_of_cuda(torchmatrix):
    torchmatrix.write("test_forms.py", (TRAININGS / "cuda_forms.py").read_text())
    ran = torchmatrix("run", "test_forms.py", "--torch", f"{OLDEST},{NEWEST}", "--cuda-as-cpu")
    assert all(cell["status"] == "pass" or cell["own_skip"] for cell in ran.cells), ran.stdout
    passed = {cell["variant"] for cell in ran.cells if cell["status"] == "pass"}
    assert passed == {cell["variant"] for cell in ran.cells}
    assert (
        "mixed precision" in ran.cell(torch=NEWEST, variant="test_mixed_precision")["cuda_left_out"]
    )
