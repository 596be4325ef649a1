"""Other processes, compiled code, custom Functions, further faults behind the first, and the
sibling errors.
"""

import json

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, NEWEST, OLDEST, exhaustive
from tests.tools.explain.batches import explain_functions, marks

pytestmark = pytest.mark.slow

OBSERVED = json.loads((EXAMPLES / "observed.json").read_text())
SIBLINGS = """import torch
from torch import nn

def leaf():
    w = torch.ones(3, requires_grad=True)  # saved
    w += 1  # write: augmented

def parameter():
    layer = nn.Linear(2, 2)  # saved
    layer.weight[0] = 1  # write: slice
    layer(torch.ones(2)).sum().backward()

def flagged_later():
    x = torch.ones(3)  # saved
    x.requires_grad = True
    x.view(-1).mul_(2)  # write: method

def part_of_a_chunk():
    a, b = (torch.ones(4, 2, requires_grad=True) * 2).chunk(2)  # saved
    a[0] += 1  # write: slice

def base_of_a_split():
    whole = torch.ones(4, requires_grad=True) * 2
    a, b = whole.split(2)  # saved
    whole += 1  # write: augmented
    a * 2

def running_loss():
    w = torch.ones(3, requires_grad=True)
    total = 0
    for _ in range(2):
        loss = w.exp().sum()  # saved
        total = total + loss  # write: carried
        total.backward()

def two_losses():
    y = torch.ones(3, requires_grad=True).exp()  # saved
    first, second = y.sum(), y.mean()
    first.backward()  # write: freed
    second.backward()
"""


def written_lines(findings):
    return sorted(write["line"] for finding in findings for write in finding["writes"])


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "torch"),
    [
        ("ip_custom_fn_silent", OLDEST),
        ("ip_custom_fn_silent", NEWEST),
        ("ip_ddp_spawn", OLDEST),
        exhaustive("ip_compile_logged_stat", NEWEST),
        ("ip_gan_two_critics", BEFORE_RELU),
        ("sib_backward_twice", OLDEST),
        ("sib_no_grad_view", AFTER_RELU),
    ],
)
def test_gives_the_observed_lines(torchmatrix, name, torch):
    torchmatrix.write("bug.py", (EXAMPLES / f"{name}.py").read_bytes())

    ran = torchmatrix("explain", "bug.py", "--torch", torch, "--json")

    assert ran.code == 0, ran.text
    assert written_lines(ran.json["findings"]) == OBSERVED[name]["write_lines"]


@pytest.mark.parametrize("torch", [AFTER_RELU, exhaustive(NEWEST)])
def test_names_both_lines_of_a_sibling(torchmatrix, torch):
    cells = explain_functions(torchmatrix, SIBLINGS, "fail", torch)

    for name, cell in cells.items():
        (finding,) = cell["findings"]
        named = (
            finding["saved"]["line"],
            [(write["line"], write["kind"]) for write in finding["writes"]],
        )
        assert (named, cell["notes"]) == (marks(SIBLINGS, name), []), name


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "command",
    [
        "python -m torch.distributed.run --standalone --nproc_per_node 2 bug.py",
        (
            "python -c \"import subprocess, sys; subprocess.run([sys.executable, 'bug.py'], "
            'check=True)"'
        ),
    ],
    ids=["torchrun", "subprocess"],
)
def test_a_fault_of_several_processes_is_one_finding(torchmatrix, command):
    torchmatrix.write(
        "bug.py",
        "import torch\ny = torch.ones(2, requires_grad=True).exp()\ny += 1\ny.sum().backward()\n",
    )

    ran = torchmatrix(
        "explain", "--project", ".", "--command", command, "--torch", AFTER_RELU, "--json"
    )

    assert written_lines(ran.json["findings"]) == [3], ran.text
