"""Each kind of difference, shown once and at its own line."""

import json

import pytest

from tests.harness import AFTER_RELU, OLDEST, exhaustive
from tests.tools.compare.asking import PAIR, compared, marked, of_code

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]


def test_one_does_not_hide_the_next_and_what_follows_is_not_shown(torchmatrix):
    code = """
        torch.manual_seed(0)
        net = nn.Sequential(nn.Linear(4, 4), nn.Tanh())
        optimizer = torch.optim.SGD(net.parameters(), lr=0.2 if NEW else 0.1)

        def scaled(x):
            return x * (1.001 if NEW else 1)  # scale

        for step in range(3):
            hidden = scaled(net(torch.rand(5, 4)))
            wide = hidden.sum(1, keepdim=NEW)  # shape
            exact = torch.arange(5).to(torch.float64 if NEW else torch.float32)  # type
            root = torch.full([5], -1.0 if NEW and step == 1 else 1.0).abs_().sub(2 if NEW and step == 2 else 0)  # two
            loss = (wide * exact * root).sum()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()  # rate
        print(torch.zeros(2).div(0 if NEW else 1))  # nan
    """  # noqa: E501
    found = of_code(torchmatrix, code)
    assert marked(found) == [
        ("scale", "forward", "values"),
        ("shape", "forward", "shape"),
        ("type", "forward", "type"),
        ("rate", "step", "values"),
        ("two", "forward", "values"),
        ("two", "forward", "values"),
        ("nan", "forward", "not finite"),
    ]
    scale, _, _, rate, full, subtraction, _ = found["differences"]
    assert (scale["count"], scale["operation"], scale["iteration"]) == (3, "*", 1)
    assert scale["error"] == pytest.approx(0.001, rel=0.01)
    assert [caller["source"] for caller in scale["callers"]] == [
        "hidden = scaled(net(torch.rand(5, 4)))"
    ]
    assert (rate["parameter"], rate["causes"]) == (
        "net[0].weight",
        [["learning rate", "0.1", "0.2"]],
    )
    assert (full["iteration"], subtraction["iteration"]) == (2, 3)


def test_a_branch_is_one_difference_whichever_side_takes_it(torchmatrix):
    code = """
        weight = torch.ones(3, requires_grad=True)
        for step in range(3):
            x = weight * 2
            if NEW:
                x = x.tanh().exp()  # new
            x = x + 1
            if not NEW:
                x = x.sin() * 3  # old
            x = x + weight
            if NEW:
                x = x.cos()  # either
            else:
                x = x.sin()
            x.pow(2).sum().backward()
    """
    found = of_code(torchmatrix, code)
    assert marked(found) == [(name, "forward", "branch") for name in ("new", "old", "either")]
    assert found["unmatched"] == 18


def test_gradients_that_are_lost_or_changed(torchmatrix):
    code = """
        class Cut(torch.autograd.Function):
            forward = staticmethod(lambda ctx, x: x.clone())
            backward = staticmethod(lambda ctx, gradient: None if NEW else gradient)

        first, second, third = layers = nn.ModuleList(nn.Linear(3, 3) for _ in range(3))
        optimizer = torch.optim.Adam(layers.parameters())
        for step in range(3):
            x = torch.rand(2, 3)
            with torch.set_grad_enabled(not NEW):
                a = first(x)  # frozen
            b = Cut.apply(second(x))  # cut
            c = third(x)
            c[0] += 1
            c.register_hook(lambda gradient: gradient * (2 if NEW else 1))  # hook
            optimizer.zero_grad()
            (a * b * c).sum().backward()
            optimizer.step()
    """
    assert marked(of_code(torchmatrix, code)) == [
        ("frozen", "forward", "requires_grad"),
        ("hook", "backward", "values"),
        ("cut", "backward", "gradient"),
    ]


def test_random_numbers_do_not_drown_or_hide_a_change(torchmatrix):
    code = """
        from torch.utils.data import DataLoader

        torch.manual_seed(1 if NEW else 2)
        net = nn.Sequential(nn.Linear(8, 64), nn.Dropout(0.5), nn.Linear(64, 1))  # weights
        optimizer = torch.optim.Adam(net.parameters())
        data = torch.arange(96.0).view(12, 8)
        order = torch.Generator().manual_seed(int(NEW))
        for batch in DataLoader(data, batch_size=4, shuffle=True, generator=order, num_workers=1):  # order
            hidden = net(batch + torch.randn(8, generator=order))  # noise
            loss = F.leaky_relu(hidden - 1000, 0.2 if NEW else 0.1).sum()  # slope
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        torch.empty(500).normal_(0, 2 if NEW else 1)  # spread
        F.dropout(torch.ones(50), 0.5 if NEW else 0.2)  # rate
    """  # noqa: E501
    found = of_code(torchmatrix, code)
    assert marked(found) == [
        ("slope", "forward", "values"),
        ("spread", "forward", "distribution"),
        ("rate", "forward", "kept"),
    ]
    assert {name for name, _, _ in marked(found, "random")} == {"weights", "order", "noise"}


@pytest.mark.exhaustive
def test_an_unseeded_script_is_seeded_alike_with_a_note(torchmatrix):
    code = """
        import random, numpy
        numbers = [random.random(), numpy.random.rand(), numpy.random.default_rng().random()]
        print(torch.rand(3) + torch.tensor(numbers), torch.FloatTensor(4000)[:2] * 0, torch.empty(9).shape)
    """  # noqa: E501
    found = of_code(torchmatrix, code)
    assert found["verdict"] == "same"
    assert "does not seed torch or Python's random or NumPy" in found["notes"][0]


def test_what_differs_between_two_runs_of_the_reference_is_random(torchmatrix):
    found = of_code(torchmatrix, "x = torch.FloatTensor(list(os.urandom(16))) + 1\nprint(x * 2)")
    assert found["verdict"] == "random"
    assert [each["is_unrepeatable"] for each in found["differences"]] == [True]


@pytest.mark.exhaustive
def test_the_tolerance_fits_the_type_and_the_sum_and_can_be_set(torchmatrix):
    code = """
        torch.manual_seed(0)
        x = torch.randn(1000)
        cancelling = torch.cat([x, -x])
        cancelling.sum(dtype=torch.float32) + 0
        torch.ones(3) * (1 + 1e-6 * NEW)  # single
        torch.ones(3).bfloat16() * (1 + 8e-3 * NEW)  # narrow
        torch.ones(3).half() * (1 + 8e-3 * NEW)  # half
        torch.ones(3).double() * (1 + 1e-9 * NEW)  # double
        torch.tensor([-1e9, 1.0]) + 0.01 * NEW  # beside a mask
    """
    assert [name for name, _, _ in marked(of_code(torchmatrix, code))] == [
        "half",
        "double",
        "beside a mask",
    ]
    found = of_code(torchmatrix, code, "--tolerance", "0.02")
    assert found["verdict"] == "rounding" and found["rounding"]["source"].endswith(
        "# beside a mask"
    )


@pytest.mark.exhaustive
def test_the_first_named_is_the_reference_and_the_text_shows_both(torchmatrix):
    torchmatrix.write(
        "beam.py",
        "import torch\nbest = torch.tensor([7, 23])\nbeam = (\n    best / 10\n)\nprint(beam + 1)",
    )
    ran = torchmatrix("compare", "beam.py", "--torch", f"{AFTER_RELU},{OLDEST}", "--python", "3.7")
    assert ran.code == 1
    assert ran.stdout.startswith(
        f"differs: {OLDEST} against {AFTER_RELU}: behaviour changed in 1 place."
    )
    for part in (
        "beam.py:4, `/`, forward",
        "best / 10",
        "1.10.0  float32 [0.7, 2.3]",
        "1.4.0   int64 [0, 2]",
    ):
        assert part in ran.stdout


@pytest.mark.exhaustive
def test_sides_on_different_pythons_agree_on_the_calls(torchmatrix):
    code = """
        rows = [torch.ones(2) * n for n in range(3)]
        total = torch.stack(
            rows,
            0,
        ).sum(
            1
        )
    """
    torchmatrix.write("rows.py", f"import torch\nif True:{code}")
    found = compared(torchmatrix, "rows.py", "--torch", AFTER_RELU, "--vary", "python=3.7,3.9")
    assert (found["verdict"], found["compared"], found["unmatched"]) == ("same", 8, 0)


@pytest.mark.exhaustive
def test_a_failure_on_one_side_is_a_difference_after_its_cause(torchmatrix):
    code = """
        index = torch.tensor([1]) + (5 if NEW else 0)  # cause
        torch.ones(3)[index]
    """
    assert marked(of_code(torchmatrix, code))[0] == ("cause", "forward", "values")
    code = (
        "y = torch.ones(2, requires_grad=True).relu()\ny += 1\ny.sum().backward()  # fails\n"
        "print(y * 2)"
    )
    assert marked(of_code(torchmatrix, code)) == [("fails", "backward", "ending")]


@pytest.mark.parametrize(
    "target",
    [
        exhaustive(["test_it.py"]),
        exhaustive(["--project", "."]),
        ["--project", ".", "--command", "python -m test_it"],
        exhaustive(["book.ipynb"]),
    ],
)
def test_any_target(torchmatrix, target):
    code = (
        "import torch\ndef test_it():\n    torch.ones(2) * len(torch.__version__.split('+')[0])\n"
    )
    book = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": []}
    book["cells"].append(
        {"cell_type": "code", "source": code + "test_it()", "metadata": {}, "outputs": []}
    )
    torchmatrix.write("book.ipynb", json.dumps(book))
    torchmatrix.write("test_it.py", code + "if __name__ == '__main__':\n    test_it()\n")
    (difference,) = compared(torchmatrix, *target, "--torch", PAIR)["differences"]
    assert (difference["operation"], difference["function"]) == ("*", "test_it")


@pytest.mark.exhaustive
def test_a_few_draws_at_another_scale_are_no_matter_of_chance(torchmatrix):
    found = of_code(
        torchmatrix, "nn.init.normal_(torch.zeros(3, 4), std=1.0 if NEW else 0.02)  # scaled"
    )
    assert marked(found) == [("scaled", "forward", "distribution")]
