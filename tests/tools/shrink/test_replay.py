"""The replay of recorded calls, on recordings that are written by hand."""

import json
import math

import pytest

from matrix.tools.shrink.replay.passes import Reducer, shortest_ending
from matrix.tools.shrink.replay.recording import Recording, read_recordings
from matrix.tools.shrink.replay.slicing import sliced
from matrix.tools.shrink.replay.steps import Facts, Step, declaration
from matrix.tools.shrink.replay.values import with_the_values_it_needs
from matrix.tools.shrink.replay.writing import written

SGD = "torch.optim.SGD(_tmparameters, lr=0.1)"


def facts(memory, shape=(2,), dtype="float32", device="cpu", requires_grad=False):
    dtype = f"torch.{dtype}"
    return Facts(
        shape=shape, dtype=dtype, device=device, requires_grad=requires_grad, memory=memory
    )


def steps(*lines):
    """Each line is a statement such as `_tm2 = _tm1.exp()`, perhaps with other fields of a step."""
    made = []
    for position, line in enumerate(lines):
        statement, fields = (line, {}) if isinstance(line, str) else line
        results, _, code = statement.rpartition(" = ")
        made.append(Step(code, results=results, position=position, **fields))
    return tuple(made)


def recording(*lines, **tensors):
    """The numbers from 1 to 9 are alike tensors, each with its own memory."""
    all_facts = {number: facts(number, **tensors) for number in range(1, 10)}
    return Recording(list(steps(*lines)), facts=all_facts)


def writing(*numbers):
    return {"writes": frozenset(numbers)}


def statements(program):
    return [f"{step.results} = {step.code}".removeprefix(" = ") for step in program]


def body(program, names=None):
    """The lines of the written script, without its imports and its seed."""
    _, _, code = written(program, names or {}).text.partition("\n\n")
    return code.removeprefix("torch.manual_seed(0)\n").splitlines()


def showing(*parts):
    """A program is interesting if its script has all these parts."""
    return lambda program: all(part in "\n".join(body(program)) for part in parts)


def reduced(recorded, is_interesting):
    reducer = Reducer(sliced(recorded.steps, recorded), recorded, is_interesting)
    reducer.reduce()
    return body(reducer.program)


# Reading the log.


def write_log(path, *entries, rest=""):
    path.write_text("".join(json.dumps(entry) + "\n" for entry in entries) + rest)


def test_a_log_is_read_with_parameters_spelt_through_their_layer(tmp_path):
    layer = {"number": 1, "code": "nn.Sequential(nn.Linear(2, 2))", "parts": {2: "0.weight"}}
    optimizer = {"number": 5, "code": SGD, "holds": [2]}
    tensors = {3: facts(3).model_dump()}
    write_log(
        tmp_path / "calls-7-before",
        {"code": "_tm1(_tm3)", "declares": layer, "tensors": tensors, "names": {3: "images"}},
        {"results": "_tm4"},
    )
    write_log(
        tmp_path / "calls-7",
        {"code": "_tm2.add_(_tm3)", "origins": [["bug.py", 9]], "values": {3: [0.5, 2.0]}},
        {"writes": [2]},
        {"code": "_tm5.step()", "kind": "optimizer", "declares": optimizer},
        {},
    )
    (recorded,) = read_recordings(tmp_path)

    assert statements(recorded.steps) == [
        "_tm4 = _tm1(_tm3)",
        "_tm1[0].weight.add_(_tm3)",
        "_tm5.step()",
    ]
    assert (recorded.steps[1].writes, recorded.steps[1].origins) == ({1}, (("bug.py", 9),))
    assert recorded.declarations[5].holds == ("_tm1[0].weight",)
    assert (recorded.names, recorded.values) == ({3: "images"}, {1: {3: [0.5, 2.0]}})
    assert recorded.unfinished is None


def test_the_unfinished_call_is_the_one_that_raised_or_died(tmp_path):
    write_log(tmp_path / "calls-1", {"code": "f()"}, {"raised": True}, {"code": "g()"}, {})
    write_log(tmp_path / "calls-2", {"code": "f()"}, {}, {"code": "g()"}, rest='{"resu')
    assert [each.unfinished for each in read_recordings(tmp_path)] == [0, 1]


# Slicing.


@pytest.mark.parametrize(
    ("tensor", "code"),
    [
        (facts(1, (2, 3)), "torch.rand(2, 3)"),
        (facts(1, (), requires_grad=True), "torch.rand((), requires_grad=True)"),
        (facts(1, dtype="int64"), "torch.zeros(2, dtype=torch.long)"),
        (facts(1, dtype="bool", device="cuda"), "torch.ones(2, dtype=torch.bool, device='cuda')"),
        (facts(1, dtype="complex64"), "torch.rand(2, dtype=torch.complex64)"),
    ],
)
def test_a_tensor_that_no_step_makes_is_made_up(tensor, code):
    program = sliced(steps("f(_tm1)"), Recording(facts={1: tensor}))
    assert statements(program) == [f"_tm1 = {code}", "f(_tm1)"]


def test_there_is_no_program_if_a_tensor_cannot_be_made_up():
    assert sliced(steps("f(_tm1)"), Recording(facts={1: None})) is None


def test_only_what_the_last_step_needs_is_kept():
    recorded = recording(
        ("torch.set_num_threads(1)", {"kind": "setting"}),
        "_tm2 = _tm1.exp()",
        "_tm3 = _tm1.unused()",
        ("_tm3.add_(1)", writing(3)),
        "f(_tm2)",
    )
    assert statements(sliced(recorded.steps, recorded)) == [
        "_tm1 = torch.rand(2)",
        "torch.set_num_threads(1)",
        "_tm2 = _tm1.exp()",
        "f(_tm2)",
    ]


def test_a_later_write_through_a_view_of_a_saved_tensor_is_kept():
    lines = [
        "_tm2 = _tm1.sin()",
        "_tm3 = _tm1.view(-1)",
        ("_tm3.add_(1)", writing(1)),
        ("_tm2.backward()", {"kind": "backward"}),
    ]
    recorded = recording(*lines)
    recorded.facts[3] = facts(memory=1)
    assert sliced(recorded.steps, recorded)[1:] == steps(*lines)


def test_layers_come_first_and_an_optimizer_after_what_it_holds():
    recorded = recording(
        "_tm2 = _tm1.requires_grad_()",
        "_tm3 = _tm10(_tm2)",
        ("_tm11.step()", {"kind": "optimizer"}),
        ("_tm12.step()", {"kind": "optimizer"}),
        "f(_tm3)",
    )
    recorded.declarations = {
        10: declaration(10, "nn.Linear(2, 2)"),
        11: declaration(11, SGD, holds=("_tm10.weight", "_tm2")),
        12: declaration(12, SGD, holds=("_tm9",)),
    }
    program = sliced(recorded.steps, recorded)
    assert [step.results or step.code for step in program] == [
        "_tm10",
        "_tm1",
        "_tm2",
        "_tm11",
        "_tm3",
        "_tm11.step()",
        "f(_tm3)",
    ]


# The passes.


def test_the_shortest_ending_keeps_the_last_value_of_each_setting():
    setting = {"kind": "setting", "operation": "mode"}
    recorded = recording(
        ("mode(1)", setting),
        ("mode(2)", setting),
        "_tm2 = a(_tm1)",
        "_tm3 = b(_tm2)",
        "c(_tm3)",
    )
    program = shortest_ending(recorded.steps, recorded, showing("b("), 1)
    assert body(program) == ["mode(2)", "c(b(torch.rand(2)))"]
    assert shortest_ending(recorded.steps, recorded, showing("never"), 1) is None


def test_calls_before_and_between_the_needed_ones_go():
    recorded = recording(
        "_tm2 = before(_tm1)",
        "_tm3 = needed(_tm2)",
        ("_tm3.add_(1)", writing(3)),
        "_tm4 = between(_tm3)",
        "last(_tm4)",
    )
    assert reduced(recorded, showing("needed(", "last(")) == ["last(needed(torch.rand(2)))"]


def test_a_step_stays_if_its_result_cannot_be_made_up():
    recorded = recording("_tm2 = _tm1.to_sparse()", "last(_tm2)")
    recorded.facts[2] = None
    assert reduced(recorded, lambda program: "last(torch.rand(2))" not in body(program)) == [
        "last(torch.rand(2).to_sparse())"
    ]


@pytest.mark.parametrize("keyword", ["", "retain_graph=True"])
def test_a_backward_starts_as_near_the_fault_as_it_can(keyword):
    recorded = recording(
        "_tm2 = _tm1.exp()",
        ("_tm2.add_(1)", writing(2)),
        "_tm3 = head(_tm2)",
        "_tm4 = loss(_tm3)",
        (f"_tm4.backward({keyword})", {"kind": "backward"}),
        requires_grad=True,
    )
    is_interesting = showing("requires_grad", ".exp()", "add_", f".sum().backward({keyword})")
    assert reduced(recorded, is_interesting) == [
        "x = torch.rand(2, requires_grad=True)",
        "out = x.exp()",
        "out.add_(1)",
        f"out.sum().backward({keyword})",
    ]


@pytest.mark.parametrize(
    ("call", "needed", "simpler"),
    [
        ("f(a=1, b=2)", "f(", "f()"),
        ("f(a=1, b=2, c=3)", "b=2", "f(b=2)"),
        ("f(0.123456789, 0.25, 1e-300)", "f(", "f(0.1, 0.25, 1e-300)"),
        ("nn.Dropout().eval()", "Dropout", "nn.Dropout()"),
        ("nn.Dropout().eval()", "eval", "nn.Dropout().eval()"),
        ("spectral_norm(nn.Linear(2, 2))", "Linear", "nn.Linear(2, 2)"),
        ("f(64, 3, 64.0)", "f(", "f(2, 3, 64.0)"),
        ("f(64)", "4)", "f(4)"),
    ],
)
def test_a_call_is_simplified(call, needed, simpler):
    recorded = recording((call, {"context": "torch.no_grad()"}))
    assert reduced(recorded, showing(needed)) == [simpler]


def test_a_size_shrinks_everywhere_or_else_where_it_can():
    recorded = recording("_tm1.view(64)", shape=(64,))
    assert reduced(recorded, showing("view")) == ["torch.rand(2).view(2)"]
    assert reduced(recorded, showing("view(64)")) == ["torch.rand(2).view(64)"]


def test_values_that_were_kept_are_not_touched():
    kept = Step("torch.tensor([64, 0.123456789])", "declaration", "_tm1", kept_values=2)
    reducer = Reducer((kept, *steps("f(_tm1)")), Recording(), lambda program: True)
    reducer.reduce()
    assert reducer.program[0] == kept


# Values.


def with_values(values, is_interesting, **tensors):
    """The first of two tensors has had these values."""
    recorded = recording("f(_tm1, _tm2)", **tensors)
    recorded.values = {0: {1: values}}
    return with_the_values_it_needs(recorded.steps, recorded, is_interesting)


def test_tensors_are_cropped_together_to_the_value_that_matters():
    program = with_values([0.0, 0.0, 0.0, 0.0, -7.25, 0.0], showing("-7"), shape=(2, 3))
    assert body(program) == ["x = torch.tensor([[-7.0]])", "f(x, torch.rand(1, 1))"]
    assert written(program, {}).kept_values == 1


@pytest.mark.parametrize(
    ("values", "dtype", "code"),
    [
        ([0.5, math.nan], "float32", "torch.tensor([1.0, float('nan')])"),
        ([0.5, -3.0], "float64", "torch.tensor([1.0, -3.0], dtype=torch.float64)"),
        ([0, 99], "int64", "torch.tensor([1, 99])"),
        ([0, 99], "int32", "torch.tensor([1, 99], dtype=torch.int32)"),
        ([False, False], "bool", "torch.tensor([True, False])"),
    ],
)
def test_the_values_that_do_not_matter_become_ones(values, dtype, code):
    last = "float('nan')" if math.isnan(values[1]) else values[1]
    program = with_values(values, showing(f", {last}]"), dtype=dtype)
    assert body(program)[0] == f"x = {code}"


@pytest.mark.parametrize(("requires_grad", "target"), [(False, "w"), (True, "w.data")])
def test_a_few_values_of_a_large_tensor_are_assigned(requires_grad, target):
    values = [0.5] * 20
    values[7] = -3.0
    is_interesting = showing("-3", "rand(4, 5")
    program = with_values(values, is_interesting, shape=(4, 5), requires_grad=requires_grad)
    *_, made, assigned, _ = body(program, {1: "w"})
    assert made.startswith("w = torch.ones(4, 5")
    assert assigned == f"{target}[1, 2] = -3.0"


def test_a_tensor_whose_values_do_not_matter_is_made_up():
    assert body(with_values([3.0, 4.0], showing("f("))) == ["f(torch.rand(1), torch.rand(1))"]


def test_there_is_no_program_without_values_that_show_it():
    assert with_values([3.0, 4.0], showing("never")) is None
    recorded = recording("f(_tm1)")
    assert with_the_values_it_needs(recorded.steps, recorded, showing("f(")) is None


# Writing.


@pytest.mark.parametrize(
    ("code", "heading"),
    [
        ("torch.ones(2)", "import torch\n\n"),
        ("F.relu(1)", "import torch\nimport torch.nn.functional as F\n\n"),
        ("nn.ReLU()", "import torch\nfrom torch import nn\n\ntorch.manual_seed(0)\n"),
        ("torch.randn(2)", "import torch\n\ntorch.manual_seed(0)\n"),
    ],
)
def test_a_script_has_the_imports_and_the_seed_that_it_needs(code, heading):
    assert written(steps(code), {}).text == f"{heading}{code}\n"


def test_a_tensor_that_is_used_at_once_moves_into_that_line_with_its_origin():
    program = steps(
        ("_tm1 = a('\\\\d') + b()", {"origins": (("bug.py", 3),)}),
        ("_tm1 * 2", {"origins": (("bug.py", 4),)}),
    )
    script = written(program, {})
    assert script.text == "import torch\n\n(a('\\\\d') + b()) * 2\n"
    assert script.origins == {3: (("bug.py", 4), ("bug.py", 3))}


@pytest.mark.parametrize(
    "lines",
    [
        ["f(_tm1, _tm1)"],
        ["between()", "f(_tm1)"],
        [("_tm1.add_(1)", writing(1))],
        ["_tm1 += 1"],
        [("f(_tm1)", {"context": "torch.no_grad()"})],
        [f"f(_tm1, {'x' * 80})"],
    ],
    ids=["used twice", "used later", "written", "assigned", "another context", "too wide"],
)
def test_a_tensor_keeps_its_line(lines):
    assert body(steps("_tm1 = make()", *lines))[0] == "x = make()"


@pytest.mark.parametrize(
    ("recorded", "name"),
    [("logits", "logits"), ("torch", "value"), ("lambda", "value"), ("a.b", "value")],
)
def test_a_name_of_the_users_is_kept_if_it_can_be(recorded, name):
    program = steps("_tm1 = make()", "f(_tm1)")
    assert body(program, {1: recorded}) == [f"{name} = make()", f"f({name})"]


def test_a_name_is_used_again_only_after_its_tensors_last_use():
    program = steps(
        "_tm1 = a()",
        "_tm2 = b(_tm1)",
        "_tm3, _tm4 = c(_tm1, _tm2)",
        "_tm5 = d(_tm3)",
    )
    assert body(program, {1: "h", 2: "h", 3: "h"}) == [
        "h = a()",
        "h_2 = b(h)",
        "h, _ = c(h, h_2)",
        "d(h)",
    ]


def test_neighbours_share_their_with_statement():
    no_grad = {"context": "torch.no_grad()"}
    assert body(steps(("a()", no_grad), ("b()", no_grad), "c()")) == [
        "with torch.no_grad():",
        "    a()",
        "    b()",
        "c()",
    ]


@pytest.mark.parametrize(
    ("holds", "parameters"),
    [
        (("_tm1.weight", "_tm1.bias", "_tm8.weight"), "net.parameters()"),
        (("_tm2", "_tm1.weight"), "[*net.parameters(), w]"),
        (("_tm2", "_tm9"), "[w]"),
    ],
)
def test_an_optimizer_holds_what_is_left_of_its_tensors(holds, parameters):
    program = (
        declaration(1, "nn.Linear(2, 2)"),
        declaration(2, "torch.rand(2, requires_grad=True)"),
        declaration(3, SGD, holds),
        *steps("_tm1(_tm2)", "_tm3.step()"),
    )
    lines = body(program, {1: "net", 2: "w", 3: "optimizer"})
    assert lines[2] == f"optimizer = torch.optim.SGD({parameters}, lr=0.1)"
