"""One operation of a generated program is changed, in forward or in backward.

It must be the first difference.
"""

import os
import random

import pytest

from tests.harness import AFTER_RELU, OLDEST
from tests.tools.compare.asking import HEADER, compared

pytestmark = [pytest.mark.slow, pytest.mark.planted, pytest.mark.usefixtures("warm_lab")]
SEEDS = range(int(os.environ.get("TORCHMATRIX_TESTS_PLANTED", "4")))
PROLOGUE = """
# Made from text, so that it is not the script's own code, and is as closed to the watcher as a kernel is.
exec('''
class Skewed(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, skew):
        ctx.skew = skew
        return x.clone()
    @staticmethod
    def backward(ctx, gradient):
        return ctx.skew(gradient) if NEW else gradient, None
scale, roll = lambda g: g * 1.01, lambda g: g.roll(1, 1)
''')
torch.manual_seed(0)
layers = nn.ModuleList([nn.Linear(6, 6), nn.Linear(6, 6), nn.BatchNorm1d(6), nn.LayerNorm(6), nn.Dropout(0.2)])
optimizer = torch.optim.Adam(layers.parameters(), lr=0.01)
for step in range(3):
    v0 = layers[0](torch.randn(8, 6))
"""  # noqa: E501
HARMLESS = [
    "{a} + {b}",
    "{a} * {b}.tanh()",
    "layers[1]({a})",
    "layers[2]({a})",
    "layers[3]({a})",
    "layers[4]({a})",
    "{a} @ layers[1].weight",
    "torch.cat([{a}[:, :2], {b}[:, 2:]], 1)",
    "{a}.clone().relu_() + 0",
    "{a} - {b}.mean(0, keepdim=True)",
    "F.softmax({a}, 1)",
    "sum({a}.t().chunk(2)).t().repeat(1, 2)",
]
PLANTED = {
    "forward": [
        "{a} * (1.001 if NEW else 1)",
        "F.leaky_relu({a} - {a}.mean(), 0.02 if NEW else 0.01)",
        "F.log_softmax({a}, int(NEW))",
        "torch.add({a}, {b}, alpha=1.01 if NEW else 1)",
        "{a} + {b}.var(1, unbiased=NEW, keepdim=True)",
        "{a}.flip(int(NEW))",
    ],
    "backward": ["Skewed.apply({a}, scale)", "Skewed.apply({a}, roll)"],
}


def program(seed):
    """With the planted line's number and phase.

    Each value also feeds the loss, so gradients have several sources.
    """
    choose = random.Random(seed)
    phase = ("forward", "backward")[seed % 2]
    forms = choose.choices(HARMLESS, k=choose.randint(4, 10))
    place = choose.randint(0, len(forms))
    forms.insert(place, choose.choice(PLANTED[phase]))
    lines = (HEADER + PROLOGUE).splitlines()
    planted_line = len(lines) + place + 1
    for number, form in enumerate(forms, 1):
        operands = {name: f"v{choose.randrange(number)}" for name in "ab"}
        lines.append(f"    v{number} = {form.format(**operands)}")
    values = ", ".join(f"v{number}" for number in range(len(forms) + 1))
    lines.append(f"    loss = sum((value * torch.rand(8, 6)).sum() for value in [{values}])")
    lines += ["    optimizer.zero_grad()", "    loss.backward()", "    optimizer.step()"]
    return "\n".join(lines), planted_line, phase


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", SEEDS)
def test_the_planted_operation_is_the_only_difference(torchmatrix, seed):
    code, line, phase = program(seed)
    torchmatrix.write("planted.py", code)
    found = compared(torchmatrix, "planted.py", "--torch", f"{OLDEST},{AFTER_RELU}")
    changes = [
        (each["line"], each["phase"])
        for each in found["differences"]
        if each["kind"] == "behaviour"
    ]
    assert changes == [(line, phase)], code
