"""Generated programs: one harmful write among harmless ones, on tensors that all have the same
shape.
"""

import random

import pytest

from tests.harness import NEWEST, OLDEST
from tests.tools.explain.batches import explain_functions, functions_in, marks, named

pytestmark = pytest.mark.slow

PROGRAMS = 10
# `x` is an input and `y` the output. With each, which of the two it saves on every release.
OPERATIONS = [
    ("{x}.exp()", "y"),
    ("torch.sigmoid({x})", "y"),
    ("nn.Tanh()({x})", "y"),
    ("{x}.sin()", "x"),
    ("{x}.t().cos()", "x"),
    ("{x} * weight", "x"),
    ("{x} @ weight", "x"),
    ("nn.Linear(4, 4)({x})", "x"),
]
WRITES = [
    ("{t} += 1", "augmented"),
    ("{t}.mul_(0.5)", "method"),
    ("{t}[1] = 3", "slice"),
    ("{t}[:, 2].add_(1)", "slice"),
    ("{t}.detach().sub_(1)", "method"),
    ("with torch.no_grad(): {t} *= 2", "augmented"),
    ("torch.add(fixed, 1, out={t}.detach())", "out"),
]
# To columns: a row may rightly go unreported, when an assignment has cut it out of the gradient.
SILENT_WRITES = [
    ("{t}.data.add_(1)", "data"),
    ("{t}.data[:, 0] = 3", "data"),
    ("{t}.detach().numpy()[:, 1] += 1", "memory"),
]


def program(name, rng, harmful_writes):
    lines = ["weight, fixed = torch.rand(4, 4, requires_grad=True), torch.rand(4, 4)"]
    count = rng.randint(3, 7)
    victim = rng.randrange(count)
    later = []  # each write, with the first line that it may follow
    for number in range(count):
        x, y = f"x{number}", f"y{number}"
        operation, saves = rng.choice(OPERATIONS)
        saved, unsaved = (x, y) if saves == "x" else (y, x)
        lines.append(f"{x} = weight + {f'y{rng.randrange(number)}.mean()' if number else 0}")
        lines.append(rng.choice(WRITES)[0].format(t=x))  # harmless: before the save
        lines.append(f"{y} = {operation.format(x=x)}" + "  # saved" * (number == victim))
        for write, _ in rng.choices(WRITES + SILENT_WRITES, k=rng.randint(1, 2)):
            later.append((len(lines), write.format(t=unsaved)))
        later.append((len(lines), f"copy = {saved}.clone(); copy.add_(1)"))
        if number == victim:
            write, kind = rng.choice(harmful_writes)
            later.append((len(lines), f"{write.format(t=saved)}  # write: {kind}"))
    placed = [(rng.uniform(first - 1, len(lines)), write) for first, write in later]
    body = [line for _, line in sorted([*enumerate(lines), *placed])]
    body.append(f"({' + '.join(f'y{number}' for number in range(count))}).sum().backward()")
    return f"def {name}():\n" + "".join(f"    {line}\n" for line in body)


@pytest.mark.exhaustive
@pytest.mark.parametrize("torch", [OLDEST, NEWEST])
@pytest.mark.parametrize(
    ("status", "harmful_writes"),
    [("fail", WRITES), ("pass", SILENT_WRITES)],
    ids=["error", "silent"],
)
def test_the_one_harmful_write_is_found(torchmatrix, torch, status, harmful_writes):
    rng = random.Random(f"{torch} {status}")
    programs = [program(f"program{number}", rng, harmful_writes) for number in range(PROGRAMS)]
    source = "import torch\nfrom torch import nn\n" + "".join(programs)

    cells = explain_functions(torchmatrix, source, status, torch)

    assert len(cells) == PROGRAMS
    for name, text in zip(functions_in(source), programs, strict=True):
        assert (cells[name]["status"], cells[name]["notes"]) == (status, []), text
        assert [named(finding) for finding in cells[name]["findings"]] == [marks(source, name)], (
            text
        )
