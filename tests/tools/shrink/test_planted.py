"""Generated trainings with one harmful write among harmless ones.

A result must keep both sides, and that write.
"""

import os
import random
import re

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU
from tests.tools.shrink.asking import RELU, alone, shrunk

pytestmark = [pytest.mark.slow, pytest.mark.planted, pytest.mark.usefixtures("warm_lab")]
SEEDS = range(int(os.environ.get("TORCHMATRIX_TESTS_PLANTED", "1")))
PROLOGUE = """import torch
import torch.nn.functional as F
from torch import nn
torch.manual_seed(0)
layers = nn.ModuleList([nn.Linear(6, 6), nn.BatchNorm1d(6), nn.GRU(6, 6), nn.ReLU()])
optimizer = torch.optim.Adam(layers.parameters())
for step in range(4):
    v0 = layers[0](torch.randn(8, 6))
"""
HARMLESS = [
    "{a} + {b}",
    "{a} * {b}.tanh()",
    "layers[1]({a})",
    "layers[2]({a}[None])[0][0]",
    "torch.cat([{a}[:, :2], {b}[:, 2:]], 1)",
    "{a}.relu().clone().add_(1)",
    "{a}.sigmoid().clone().mul_(2)",
    "sum({a}.t().chunk(2)).t().repeat(1, 2)",
]
RELUS = ["{a}.relu()", "F.relu({a})", "layers[3]({a})"]
WRITES = [
    "{v} += {a}",
    "{v}[:, 0] = 0",
    "{v}.view(-1).mul_(2)",
    "{v}.clamp_(max=1)",
    "F.dropout({v}, inplace=True)",
]


def program(seed):
    """With the line of the write, which is made from some iteration on."""
    choose = random.Random(seed)
    forms = choose.choices(HARMLESS, k=choose.randint(4, 9))
    planted = choose.randint(1, len(forms))
    forms.insert(planted - 1, choose.choice(RELUS))
    lines = PROLOGUE.splitlines()
    for number, form in enumerate(forms, 1):
        operands = {name: f"v{choose.randrange(number)}" for name in "ab"}
        lines.append(f"    v{number} = {form.format(**operands)}")
        if number == planted:
            lines.append(
                f"    if step >= {choose.randrange(4)}: "
                f"{choose.choice(WRITES).format(v=f'v{number}', **operands)}"
            )
            write_line = len(lines)
    loss = " + ".join(f"v{number}.sum()" for number in range(len(forms) + 1))
    lines += ["    optimizer.zero_grad()", f"    ({loss}).backward()", "    optimizer.step()"]
    return "\n".join(lines), write_line


@pytest.mark.parametrize("seed", SEEDS)
def test_a_result_keeps_both_sides(torchmatrix, seed):
    code, line = program(seed)
    torchmatrix.write("planted.py", code)
    answer = shrunk(torchmatrix, "planted.py", *RELU)

    cells = alone(torchmatrix, answer, BEFORE_RELU, AFTER_RELU)
    assert (cells[BEFORE_RELU]["status"], cells[AFTER_RELU]["signature"]) == (
        "pass",
        answer["reason"],
    ), code
    assert re.findall(r"Overwrites it, as planted.py:(\d+)", answer["text"]) == [str(line)], answer[
        "text"
    ]
    assert answer["lines"] <= 12, answer["text"]
