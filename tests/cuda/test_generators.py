"""CUDA has a generator of its own, which is kept in step as the CPU's is."""

import pytest

from tests.cuda.scenarios import GENERATOR

pytestmark = pytest.mark.slow

TWO_DRAWS = """
weight = torch.ones(3, requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.1)
for step in range(3):
    inputs = torch.rand(3, **ON_GPU).cpu()
    targets = torch.rand(3, **ON_GPU).cpu()
    optimizer.zero_grad()
    F.mse_loss(weight * inputs, targets).backward()
    optimizer.step()
"""
INPUTS = "    inputs = torch.rand(3, **ON_GPU).cpu()\n"
TARGETS = "    targets = torch.rand(3, **ON_GPU).cpu()\n"


def kinds(found):
    return [(each["kind"], each["what"]) for each in found["differences"]]


@pytest.mark.exhaustive
def test_a_change_in_the_call_that_starts_cuda_is_not_put_down_to_chance(machine):
    machine.write("train.py", GENERATOR, "torch.full((4,), 2.0 if IS_SECOND else 1.0, **ON_GPU)")
    found = machine.ask_of_two("compare", "train.py")
    assert (found["verdict"], kinds(found)) == ("differs", [("behaviour", "values")]), found


@pytest.mark.exhaustive
def test_both_sides_draw_the_references_numbers(machine):
    code = """
    torch.cuda.init()
    torch.cuda.manual_seed(1 if IS_SECOND else 2)
    torch.rand(3, **ON_GPU) + torch.rand(3, **ON_GPU)
    """
    machine.write("train.py", GENERATOR, code)
    found = machine.ask_of_two("compare", "train.py")
    assert (found["verdict"], kinds(found)) == ("random", [("random", "generator")]), found


@pytest.mark.exhaustive
def test_two_versions_may_draw_in_another_order(machine):
    machine.write("old.py", GENERATOR, TWO_DRAWS)
    machine.write_edited("train.py", "old.py", INPUTS + TARGETS, TARGETS + INPUTS)
    found = machine.ask("compare", "train.py", "--against", "old.py")
    assert (found["verdict"], found["compared"]) == ("random", 3), found


@pytest.mark.exhaustive
def test_a_version_that_seeds_cuda_in_its_loop_differs(machine):
    machine.write("old.py", GENERATOR, TWO_DRAWS)
    machine.write_edited("train.py", "old.py", INPUTS, "    torch.cuda.manual_seed(0)\n" + INPUTS)
    found = machine.ask("compare", "train.py", "--against", "old.py")
    assert ("behaviour", "repeats") in kinds(found), found


def test_a_patch_may_move_a_dropout_and_take_it_out_of_place(machine):
    recurrent = "    memory, _ = rnn(x)\n"
    in_place = "    hidden = F.dropout(F.relu(layer(x)), inplace=True)\n"
    code = f"""
layer, rnn = nn.Linear(8, 8).to(DEVICE), nn.LSTM(8, 8, num_layers=2, dropout=0.5).to(DEVICE)
optimizer = torch.optim.SGD([*layer.parameters(), *rnn.parameters()], lr=0.1)
x = torch.rand(5, 4, 8).to(DEVICE)
for step in range(3):
{recurrent}{in_place}
    optimizer.zero_grad()
    F.dropout((hidden * memory).sigmoid(), training=False, inplace=True).sum().backward()
    optimizer.step()
"""
    machine.write("train.py", code)
    moved = in_place.replace(", inplace=True", "") + recurrent
    machine.write_edited("advice.py", "train.py", recurrent + in_place, moved)
    found = machine.ask("fix", "train.py", "--check", "advice.py")
    assert found["verdict"] == "proved", found
