"""Generated programs with writes, each beside a twin that computes the same with none."""

import json
import os
import random
import subprocess

import pytest

from tests.tools.fix.asking import apply, fixed

pytestmark = [pytest.mark.slow, pytest.mark.planted, pytest.mark.usefixtures("warm_lab")]

PROGRAMS = int(os.environ.get("TORCHMATRIX_TESTS_PLANTED", "4"))
# With each, the name of the tensor that it saves.
OPERATIONS = [
    ("{x}.exp()", "y"),
    ("torch.sigmoid({x})", "y"),
    ("nn.Tanh()({x})", "y"),
    ("F.relu({x})", "y"),
    ("{x}.sin()", "x"),
    ("{x} * weight", "x"),
    ("weight @ {x}", "x"),
    ("layer({x})", "x"),
]
# Each with what the tensor is afterwards.
WRITES = [
    ("{t} += weight", "{t} + weight"),
    ("{t} -= 2 - fixed", "{t} - (2 - fixed)"),
    ("{t}.mul_(0.5)", "{t} * 0.5"),
    ("{t}.clamp_(max=0.6).add_(1)", "{t}.clamp(max=0.6) + 1"),
    ("{t}[1] = 3", "torch.where(row, torch.tensor(3.0), {t})"),
    ("{t}[1] *= 2", "torch.where(row, {t} * 2, {t})"),
    ("part = {t}[1]; part.zero_()", "{t} * ~row"),
    ("F.leaky_relu({t}, 0.3, inplace=True)", "F.leaky_relu({t}, 0.3)"),
    ("{t}.masked_fill_(row, 0.25)", "{t}.masked_fill(row, 0.25)"),
    ("{t}.data.add_(1)", "{t} + 1"),
]
HEAD = """import json, torch
import torch.nn.functional as F
from torch import nn
torch.manual_seed(0)
weight, fixed, layer = torch.randn(4, 4, requires_grad=True), torch.rand(4, 4), nn.Linear(4, 4)
row = (torch.arange(4) == 1).view(4, 1)
"""


def programs(rng):
    """With the writes, and without."""
    written, pure, used = [], [], []
    count = rng.randint(2, 4)
    victims = rng.sample(range(count), rng.randint(1, 2))
    for number in range(count):
        names = {"x": f"x{number}", "y": f"y{number}"}
        operation, saves = rng.choice(OPERATIONS)
        source = f"y{rng.randrange(number)} / 3" if number else "0"
        shared = [
            f"{names['x']} = weight + {source}",
            f"{names['y']} = {operation.format(x=names['x'])}",
        ]
        written += shared
        pure += shared
        tensor = names[saves] if number in victims else names["y" if saves == "x" else "x"]
        write, result = (each.format(t=tensor) for each in rng.choice(WRITES))
        has_another_name = rng.random() < 0.4
        written += [f"alias{number} = {tensor}"] * has_another_name + write.split("; ")
        pure += [f"{tensor} = {result}"] + [f"alias{number} = {tensor}"] * has_another_name
        used += [*names.values()] + [f"alias{number}"] * has_another_name
    loss = " + ".join(f"({name} * fixed).pow(2).sum()" for name in used)
    tail = [f"({loss}).backward()", "print(json.dumps(weight.grad.flatten().tolist()))\n"]
    return (HEAD + "\n".join(lines + tail) for lines in (written, pure))


@pytest.mark.exhaustive
def test_a_proved_patch_gives_the_true_gradients(torchmatrix, one_python):
    def gradients(name):
        return json.loads(subprocess.check_output([one_python[1], name], cwd=torchmatrix.folder))

    unproved = []
    for seed in range(PROGRAMS):
        written, pure = programs(random.Random(seed))
        torchmatrix.write_all({"written.py": written, "pure.py": pure})
        answer = fixed(torchmatrix, "written.py", *one_python)
        if answer["verdict"] == "proved":
            apply(answer["patch"], torchmatrix.folder)
        if answer["verdict"] in ("proved", "nothing"):
            assert gradients("written.py") == pytest.approx(
                gradients("pure.py"), rel=1e-4, abs=1e-5
            ), (written, answer)
        if answer["verdict"] != "proved":
            unproved.append((seed, written, answer))
    assert len(unproved) <= PROGRAMS // 10, unproved
