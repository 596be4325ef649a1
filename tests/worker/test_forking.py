"""Cases that could tell a fork from a process of their own."""

import subprocess
from pathlib import Path

import pytest

from tests.harness import OLDEST, ROOT

pytestmark = pytest.mark.slow

POLICY = Path("/sys/kernel/mm/transparent_hugepage/enabled")
CASES = {
    "sets_a_variable_in_a_helper": {
        "repro.py": "import config, torch\nprint(torch.get_num_threads())",
        "config.py": (
            "import os\nos.environ['OMP_NUM_THREADS'] = os.environ['MKL_NUM_THREADS'] = '1'"
        ),
    },
    "aborts_on_the_way_out": {
        "repro.py": "import os\nclass A:\n    def __del__(self, end=os.abort): end()\na = A()"
    },
    "hides_a_module": {"repro.py": "import bisect\nprint(bisect.MINE)", "bisect.py": "MINE = 1"},
    "prints_from_c": {"repro.py": "import ctypes\nctypes.CDLL(None).printf(b'from C')"},
}


@pytest.mark.exhaustive
def test_they_get_the_answer_of_a_fresh_process(torchmatrix):
    for name, files in CASES.items():
        for file, text in (files | {"case.toml": 'title = "t"\n[variants.original]'}).items():
            torchmatrix.write(f"cases/{name}/{file}", text)

    def answers(*options):
        cells = torchmatrix("run", "cases", "--torch", OLDEST, *options).cells
        return {cell["case"]: (cell["status"], cell["flaky"], cell["stdout"]) for cell in cells}

    usual, fresh = answers(), answers("--fresh")
    assert usual == fresh
    assert fresh["aborts_on_the_way_out"][0] == "crash" and fresh["prints_from_c"][2] == "from C"


@pytest.mark.exhaustive
def test_memory_that_only_huge_pages_would_take_is_no_error(torchmatrix):
    torchmatrix.case(
        "sparse",
        {"original": "import torch; x = torch.empty(1000, 2**19); x[:, 0] = 1; time.sleep(1)"},
    )
    ran = torchmatrix("run", "sparse", "--torch", OLDEST, TORCHMATRIX_MEMORY="500MB")
    assert ran.statuses() == {"sparse": "pass"}


@pytest.mark.exhaustive
@pytest.mark.huge_pages
def test_a_script_gets_huge_pages_unless_they_are_turned_off(torchmatrix):
    if not POLICY.exists() or "[madvise]" not in POLICY.read_text():
        pytest.skip("this kernel gives huge pages to all or to none")
    torchmatrix.case(
        "mine", {"original": "import torch; print(open('/proc/self/smaps').read().count(' hg'))"}
    )
    usual = torchmatrix("run", "mine", "--torch", OLDEST).cell()
    turned_off = torchmatrix(
        "run", "mine", "--torch", OLDEST, GLIBC_TUNABLES="glibc.malloc.hugetlb=0"
    ).cell()
    assert int(usual["stdout"]) > int(turned_off["stdout"]) == 0


@pytest.mark.exhaustive
def test_a_torch_that_touches_cuda_as_it_is_imported_is_never_forked(torchmatrix):
    torchmatrix.case("mine", {"original": "import torch; print(torch.cuda._is_in_bad_fork())"})
    assert torchmatrix("run", "mine", "--torch", "1.12.0").cell()["stdout"] == "False\n"
    # This proves that the release really does touch CUDA.
    forks = (
        "import os, torch\n"
        "if os.fork() == 0: os._exit(torch.cuda._is_in_bad_fork())\n"
        "assert os.wait()[1]"
    )
    assert torchmatrix("shell", "--torch", "1.12.0", "--", "python", "-c", forks).code == 0


def test_every_file_of_the_worker_compiles_on_its_oldest_python(torchmatrix):
    python = torchmatrix.python_of(OLDEST, "--python", "3.7")
    check = "import ast, sys; [ast.parse(open(name, 'rb').read(), name) for name in sys.argv[1:]]"
    subprocess.run([python, "-c", check, *(ROOT / "matrix" / "worker").rglob("*.py")], check=True)
