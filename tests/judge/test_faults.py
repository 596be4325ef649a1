"""Only a measured fact, or the exception that ended the script, changes a status."""

import subprocess

import pytest

from matrix.judge.status import judge
from matrix.observation import Context, Observation, Raised
from tests.harness import COMMAND, NEWEST, OLDEST, Ran

FALLS_BACK = "import torch\ntry: torch.ones(1).cuda()\nexcept Exception: {}\n"
LOGS = "import logging, os, sys\nlogging.warning({!r})\n"
LEAKS = "import os\nwhile True: os.open(os.devnull, os.O_RDONLY)"
IN_A_LOADER = """
import torch
class Data(torch.utils.data.Dataset):
    def __len__(self): return 1
    def __getitem__(self, index):
        try: torch.ones(1).cuda()
        except Exception: raise KeyError(index)
list(torch.utils.data.DataLoader(Data(), num_workers=1))
"""


def status_of(kind, message, device="cpu", **facts):
    error = Raised(type=kind, message=message) if kind else None
    facts = {"started": True, "exit_code": int(bool(error)), "used_gpu": True} | facts
    return judge(Observation(error=error, context=Context(device=device), **facts)).status


@pytest.mark.exhaustive
def test_printed_text_gives_at_most_a_hint(torchmatrix, no_torch):
    scripts = {
        "raises": (LOGS.format("CUDA is not available") + "raise KeyError", "fail"),
        "exits": (LOGS.format("No space left on device") + "sys.exit(2)", "fail"),
        "segfaults": (LOGS.format("Found no NVIDIA driver") + "os.kill(os.getpid(), 11)", "crash"),
        "child": (
            "import subprocess\n"
            "subprocess.check_call('echo std::bad_alloc >&2; false', shell=True)",
            "fail",
        ),
        "own_words": ("raise ValueError('not enough memory in the replay buffer')", "fail"),
        "quotes": ("int('[Errno 28] No space left on device')", "fail"),
        "relays": ("raise RuntimeError('the child said: Found no NVIDIA driver')", "fail"),
        "own_limit": ("raise ValueError('File too large: 12 rows')", "fail"),
        "would_block": (
            "import socket\nend, _ = socket.socketpair()\nend.setblocking(False)\nend.recv(1)",
            "fail",
        ),
        "needs_nvidia_smi": (
            "import subprocess\nsubprocess.run('nvidia-smi', env={'PATH': '/nowhere'})",
            "skipped",
        ),
        "mentions": (
            "raise SystemExit('loss is NaN (CUDA is not available, so this ran on the CPU)')",
            "fail",
        ),
    }
    for name, (code, _) in scripts.items():
        torchmatrix.write(f"{name}.py", code)
    ran = torchmatrix("run", ".", *no_torch)
    assert ran.statuses() == {name: status for name, (_, status) in scripts.items()}
    assert "not confirmed" in ran.cell(case="segfaults")["reason"]


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_scripts_own_bug_is_not_the_machines(torchmatrix):
    scripts = {
        "handling": FALLS_BACK.format("torch.ones(2) @ torch.ones(3)"),
        "loader": IN_A_LOADER,
        "terabytes": "import torch; torch.ones(3 * 10**6, 3 * 10**6)",
        "numpy_terabytes": "import numpy; numpy.ones((3 * 10**6, 3 * 10**6))",
    }
    for name, code in scripts.items():
        torchmatrix.write(f"{name}.py", code)
    ran = torchmatrix("run", ".", "--torch", f"{OLDEST},{NEWEST}")
    assert {(cell["case"], cell["status"]) for cell in ran.cells} == {
        (name, "fail") for name in scripts
    }


@pytest.mark.parametrize(("limit", "status"), [(1024, "fail"), (200, "error")])
def test_leaked_descriptors_are_the_scripts_unless_the_limit_is_low(
    torchmatrix, no_torch, limit, status
):
    torchmatrix.write("leaks.py", LEAKS)
    command = [
        "sh",
        "-c",
        f'ulimit -n {limit}; exec "$@"',
        "sh",
        COMMAND,
        "run",
        "leaks.py",
        *no_torch,
    ]
    done = subprocess.run(
        command, cwd=torchmatrix.folder, env=torchmatrix.environment(), capture_output=True
    )
    cell = Ran(done.returncode, "", "", torchmatrix.out).cell()
    assert (cell["status"], cell["error"]["type"]) == (status, "OSError")


def test_an_allocation_is_the_machines_fault_if_some_machine_could_grant_it():
    message = "DefaultCPUAllocator: can't allocate memory: you tried to allocate {} bytes."
    assert status_of("RuntimeError", message.format(60 * 10**9)) == "error"
    assert status_of("RuntimeError", message.format(36 * 10**12)) == "fail"
    assert (
        status_of("RuntimeError", "CUDA out of memory. Tried to allocate 20.00 MiB", "cuda")
        == "error"
    )
    assert (
        status_of("RuntimeError", "CUDA out of memory. Tried to allocate 33527.61 GiB", "cuda")
        == "fail"
    )


def test_a_cublas_error_is_the_scripts_if_its_kernel_has_spoilt_cuda():
    cublas = "CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`"
    assert status_of("RuntimeError", cublas, "cuda") == "error"
    assert (
        status_of(
            "RuntimeError", cublas, "cuda", gpu_error="CUDA error: device-side assert triggered"
        )
        == "fail"
    )


def test_what_the_gpu_does_wrong_is_never_the_scripts_fail():
    assert (
        status_of("RuntimeError", "CUDA error: no kernel image is available for execution", "cuda")
        == "skipped"
    )
    assert (
        status_of("AssertionError", "\nThe NVIDIA driver on your system is too old (found", "cuda")
        == "error"
    )
    assert status_of("RuntimeError", "CUDA error: device-side assert triggered", "cuda") == "fail"
    assert (status_of(None, "", "cuda"), status_of(None, "", "cuda", used_gpu=False)) == (
        "pass",
        "skipped",
    )


def test_values_that_an_assertion_quotes_are_not_its_cause():
    assert status_of("AssertionError", "assert 'No space left on device' in ''") == "fail"
    assert status_of("AssertionError", "'Found no NVIDIA driver' not found in []") == "fail"
    assert status_of("AssertionError", "False is not true : No space left on device") == "fail"
    by_pytest = Raised(
        type="AssertionError", message="Found no NVIDIA driver\nassert 0", statement="assert 0, log"
    )
    assert judge(Observation(started=True, exit_code=1, error=by_pytest)).status == "fail"
