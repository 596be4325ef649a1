"""What befalls a process after its script has ended."""

import pytest

AT_SHUTDOWN = (
    "import os, sys, time\nclass Last:\n    def __del__(self, act={}): act()\nlast = Last()\n"
)


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_hang_costs_seconds_and_leaves_the_scripts_result(torchmatrix, no_torch):
    torchmatrix.write("passes.py", AT_SHUTDOWN.format("__import__('signal').pause"))
    torchmatrix.write(
        "thread.py",
        "import threading, time\nthreading.Thread(target=time.sleep, args=[600]).start()",
    )
    cell = torchmatrix("run", "passes.py", "--timeout", 3000, *no_torch).cell()
    assert cell["status"] == "pass" and "hung as it shut down" in cell["reason"]
    assert torchmatrix("run", "thread.py", "--timeout", 2, *no_torch).cell()["status"] == "timeout"


def test_an_abort_counts_only_if_it_always_comes(torchmatrix, no_torch, tmp_path):
    first_time = f"first = not os.path.exists('{tmp_path}/mark'); open('{tmp_path}/mark', 'w')\n"
    torchmatrix.write(
        "once.py",
        "import os\n" + first_time + AT_SHUTDOWN.format("os.abort if first else os.getpid"),
    )
    torchmatrix.write("always.py", AT_SHUTDOWN.format("os.abort"))
    ran = torchmatrix("run", ".", *no_torch)
    assert {(c["case"], c["status"], c["flaky"]) for c in ran.cells} == {
        ("once", "pass", False),
        ("always", "crash", False),
    }
    assert "In an earlier run" in ran.cell(case="once")["reason"]
