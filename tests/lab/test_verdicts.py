import shlex
import socket
from pathlib import Path

import pytest

from tests.harness import NEWEST, OLDEST

pytestmark = pytest.mark.slow

EXPECTS_KEY_ERROR = 'expect = [{ status = "fail", error = "KeyError", message = "known" }]'


@pytest.mark.exhaustive
def test_expectations_judge_a_result_and_never_make_one(torchmatrix):
    variants = {
        "same": "raise KeyError('known')",
        "type": "raise ValueError('known')",
        "text": "raise KeyError('new')",
    }
    torchmatrix.case(
        "mine", variants, "".join(f"[variants.{name}]\n{EXPECTS_KEY_ERROR}\n" for name in variants)
    )
    ran = torchmatrix("run", "mine", "--torch", OLDEST)
    assert ran.code == 1
    assert {cell["variant"]: cell["expected"] for cell in ran.cells} == {
        "same": True,
        "type": False,
        "text": False,
    }
    assert len({cell["signature"] for cell in ran.cells}) == 3
    assert torchmatrix("report", "reports/latest", "--out", "again").code == 1


def test_a_retry_never_turns_red_into_green(torchmatrix, tmp_path):
    def first_time(name):
        return f"first = not os.path.exists('{tmp_path}/{name}'); open('{tmp_path}/{name}', 'w')\n"

    variants = {
        "fails_once": first_time("a") + "assert not first",
        "bug_hides_once": first_time("b") + "if not first: raise KeyError('known')",
    }
    torchmatrix.case("mine", variants, f"[variants.bug_hides_once]\n{EXPECTS_KEY_ERROR}")
    ran = torchmatrix("run", "mine", "--torch", OLDEST)
    assert {(cell["status"], cell["flaky"], cell["expected"]) for cell in ran.cells} == {
        ("fail", True, False)
    }
    attempts = ran.cell(variant="fails_once")["attempts"]
    assert [(attempt["status"], attempt["forked"]) for attempt in attempts] == [
        ("fail", True),
        ("pass", False),
    ]


@pytest.mark.exhaustive
def test_a_cells_replay_command_runs_just_that_cell(torchmatrix):
    torchmatrix.case("my case", {"a": "pass", "b": "raise KeyError(sys.argv[-1])"})
    cell = torchmatrix("run", "my case", "--torch", OLDEST, "--", "an argument").cell(variant="b")
    again = torchmatrix(*shlex.split(cell["replay"])[1:]).cell()
    assert again["signature"] == cell["signature"] == "KeyError: 'an argument'"


@pytest.mark.exhaustive
def test_nothing_that_is_published_holds_the_home_the_host_or_a_secret(torchmatrix):
    torchmatrix.write(
        "bug.py",
        """
        import os, socket, torch
        print(os.path.expanduser("~/data"), socket.gethostname(), torch.__file__)
        raise ValueError(os.environ["HF_TOKEN"] + " " + os.environ["MIRROR"])
        """,
    )
    ran = torchmatrix(
        "run",
        "bug.py",
        "--torch",
        OLDEST,
        HF_TOKEN="hf_abcdefgh",
        MIRROR="https://me:hunter22@example.com",
    )
    assert ran.cell()["stdout"].startswith("~/data <host> <env>/lib/")
    published = "".join(path.read_text() for path in ran.out.rglob("*") if path.is_file())
    for private in (f"{Path.home()}/", f" {socket.gethostname()} ", "hf_abcdefgh", "hunter22"):
        assert private not in published


@pytest.mark.exhaustive
def test_the_machines_fault_is_seen_however_the_script_passes_it_on(torchmatrix):
    scripts = {
        "asserts": ("import torch\nassert torch.cuda.is_available(), 'no'", "skipped"),
        "wraps": (
            "import torch\ntry: torch.ones(1).cuda()\nexcept Exception as e: raise KeyError from e",
            "skipped",
        ),
        "exits": ("raise SystemExit('CUDA is required')", "skipped"),
        "only_warned": (
            "import os, warnings\nwarnings.warn('Found no NVIDIA driver'); os.abort()",
            "crash",
        ),
        "saves": ("import torch\ntorch.save(torch.ones(3000000), '/dev/full')", "error"),
        "comments": ("assert 1 == 2  # this no longer requires CUDA", "fail"),
        "falls_back": (
            "import torch\ntry: torch.ones(1).cuda()\nexcept Exception:\n"
            "    x = torch.ones(2, requires_grad=True).exp(); x += 1; x.sum().backward()",
            "fail",
        ),
        "half": ("import torch\nx = torch.ones(2, 2).half(); x @ x", "fail"),
        "says_a": ("raise SystemExit('error A')", "fail"),
        "says_b": ("raise SystemExit('error B')", "fail"),
    }
    for name, (code, _) in scripts.items():
        torchmatrix.write(f"{name}.py", code)
    ran = torchmatrix("run", ".", "--torch", OLDEST)
    assert ran.statuses() == {name: status for name, (_, status) in scripts.items()}
    assert ran.cell(case="says_a")["signature"] != ran.cell(case="says_b")["signature"]
    mapped = torchmatrix("run", "half.py", "--torch", OLDEST, "--cuda-as-cpu")
    assert mapped.statuses() == {"half": "skipped"}
    assert torchmatrix("run", "saves.py", "--torch", NEWEST).statuses() == {"saves": "error"}


def test_a_script_cannot_help_itself_to_another_gpu(torchmatrix):
    torchmatrix.write(
        "bug.py",
        "import os; os.environ['CUDA_VISIBLE_DEVICES'] = '0'\n"
        "os.system('echo [$CUDA_VISIBLE_DEVICES]')",
    )
    ran = torchmatrix("run", "bug.py", "--torch", f"{OLDEST},{NEWEST}")
    assert [cell["stdout"] for cell in ran.cells] == ["[]\n", "[]\n"]
