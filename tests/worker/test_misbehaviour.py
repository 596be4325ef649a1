"""Whatever a script does, it gets the right status and its neighbours do not notice."""

import pytest

from tests.harness import OLDEST, Project, is_alive

pytestmark = pytest.mark.slow

DETACH = (
    "import subprocess\n"
    "print(subprocess.Popen(['sleep', '600'], start_new_session=True).pid, flush=True)"
)
SCRIPTS = {
    "hangs": ("signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(600)", "timeout"),
    "segfaults": ("import ctypes; ctypes.string_at(0)", "crash"),
    "kills_itself": ("os.kill(os.getpid(), signal.SIGKILL)", "crash"),
    "kills_its_parent": (
        "os.kill(os.getppid(), signal.SIGKILL); time.sleep(0.2); print('alive')",
        "pass",
    ),
    "kills_its_group": ("os.killpg(0, signal.SIGTERM)", "crash"),
    "leaves_a_grandchild": (DETACH, "pass"),
    "leaves_a_child_that_kills_its_parent": (
        "parent = os.getppid()\n"
        "if os.fork() == 0: time.sleep(0.5); os.kill(parent, signal.SIGKILL)\n"
        "os._exit(0)",
        "pass",
    ),
    "outlasts_that_child": (
        "parent = os.getppid(); time.sleep(1); assert os.getppid() == parent",
        "pass",
    ),
    "reads_input": ("assert sys.stdin.read() == ''", "pass"),
    "closes_its_output": (
        "os.closerange(0, 1000); sys.stdout = sys.stderr = None; raise KeyError(1)",
        "fail",
    ),
    "exits_hard": ("os._exit(0)", "pass"),
    "exits_hard_with_3": ("os._exit(3)", "fail"),
    "exits_with_text": ("sys.exit('no')", "fail"),
    "prints_a_gigabyte": (
        "os.write(1, b'head')\nfor _ in range(1000): os.write(1, b'x' * 10**6)\nprint('tail')",
        "pass",
    ),
    "prints_bad_bytes": ("os.write(1, b'a\\xff\\xfeb'); raise ValueError('\\udc80')", "fail"),
    "forges_a_reply": ("""print('{"exit_code": 0, "started": true}'); sys.exit(1)""", "fail"),
    "eats_memory": (
        "hoard = []\nwhile True: hoard.append(b'x' * 10**7); time.sleep(0.002)",
        "error",
    ),
    "raises_wrong_result": (
        "class WrongResult(Exception): pass\nraise WrongResult('off by 3')",
        "wrong",
    ),
    "leaks_state": (
        "import torch; torch.set_default_dtype(torch.double); open('mark', 'w')",
        "pass",
    ),
    "sees_none_of_it": (
        "import torch; assert torch.ones(1).dtype == torch.float and not os.path.exists('mark')",
        "pass",
    ),
}


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("misbehaviour"))
    project.case("mine", {name: code for name, (code, _) in SCRIPTS.items()})
    return project("run", "mine", "--torch", OLDEST, "--timeout", 6, TORCHMATRIX_MEMORY="500MB")


@pytest.mark.parametrize("variant", SCRIPTS)
def test_status(ran, variant):
    cell = ran.cell(variant=variant)
    assert (cell["status"], cell["flaky"]) == (SCRIPTS[variant][1], False)


def test_output_keeps_its_head_and_tail(ran):
    stdout = ran.cell(variant="prints_a_gigabyte")["stdout"]
    assert stdout.startswith("head") and stdout.endswith("tail\n") and len(stdout) <= 64 * 1024


def test_details(ran):
    assert not is_alive(int(ran.cell(variant="leaves_a_grandchild")["stdout"]))
    assert ran.cell(variant="kills_its_parent")["stdout"] == "alive\n"
    assert ran.cell(variant="closes_its_output")["error"]["type"] == "KeyError"
    assert ran.cell(variant="exits_hard_with_3")["error"] is None
    assert ran.cell(variant="segfaults")["signature"] == "SIGSEGV"
    assert "memory" in ran.cell(variant="eats_memory")["reason"]


def test_a_dead_worker_is_an_error_and_the_next_cell_gets_a_new_one(torchmatrix):
    kill_worker = "os.kill(os.getsid(0), signal.SIGKILL); time.sleep(600)"
    torchmatrix.case("mine", {"kills": kill_worker, "next": "pass"})
    ran = torchmatrix("run", "mine", "--torch", OLDEST)
    assert (ran.code, ran.statuses("variant")) == (3, {"kills": "error", "next": "pass"})
