"""What an error's text alone points to."""

import pytest

from matrix.catalog.changes import all_changes, read_message
from matrix.engine.diagnosis import ErrorReport, diagnose
from matrix.judge.signatures import IN_PLACE
from matrix.source.writes import steps_before_a_backward, writes_after

VIEW = "view size is not compatible with input tensor's size and stride"
RELU = ", which is output 0 of ReluBackward0,"


def in_place(shape, node, version, expected):
    counts = f"is at version {version}; expected version {expected} instead."
    return (
        f"one of the variables has been {IN_PLACE}: [torch.cuda.FloatTensor {shape}]{node} {counts}"
    )


def ids(changes):
    return [change.id for change in changes]


def test_each_message_of_the_catalogue_finds_its_own_entry():
    for change in (each for each in all_changes() if each.has_worked):
        for message in map(read_message, change.distinctive_messages):
            kind = "" if message.type == "Warning" else message.type
            found = diagnose(ErrorReport(kind, " x ".join(message.parts)))
            assert change.id in ids(found.likely), message


@pytest.mark.parametrize(
    ("message", "context", "likely", "possible"),
    [
        ("No module named 'torch._six", "", ["six_removed"], []),
        ("No module named 'importlib_x'", "", [], []),
        ("No module named 'distutils.util'", "", [], []),
        (
            "cannot import name 'imread'",
            "from scipy.misc import imread",
            ["scipy_image_functions_removed"],
            [],
        ),
        ("cannot import name 'imread'", "from mine import imread", [], []),
        ("'NoneType' object has no attribute 'shape'", "image.shape", [], []),
        (
            "'NoneType' object has no attribute 'data'",
            "p.grad.data",
            ["grad_is_none_after_zero_grad"],
            [],
        ),
        ("module 'collections' has no attribute 'OrderDict'", "", [], []),
        ("__init__() got an unexpected keyword argument 'use_cuda'", "Net(use_cuda=1)", [], []),
        ("'str' object has no attribute 'size'", "robert.size()", [], []),
        ("invalid syntax", "print 'a'", [], []),
        ("torch.cat(): expected a non-empty list of Tensors", "", [], []),
        (VIEW, "", [], ["clone_keeps_strides", "elementwise_keeps_strides"]),
        (in_place([3], RELU, 2, 1), "", [], ["relu_saves_output"]),
        (in_place([3], ", which is output 0 of SigmoidBackward0,", 1, 0), "", [], []),
    ],
)
def test_what_fits(message, context, likely, possible):
    found = diagnose(ErrorReport("RuntimeError", message, context))
    assert (ids(found.likely), ids(found.possible)) == (likely, possible)


def test_a_clue_in_the_prose_and_a_version_in_conflict_leave_a_doubt():
    message = "'NoneType' object has no attribute 'shape'"
    found = diagnose(ErrorReport("AttributeError", message, prose="Is it p.grad?"))
    assert (found.likely, ids(found.possible)) == ([], ["grad_is_none_after_zero_grad"])
    message = "module 'torch' has no attribute 'rfft'"
    found = diagnose(ErrorReport("AttributeError", message, failing={"torch": "1.4"}))
    assert (found.likely, found.possible) == ([], found.ruled_out) and found.possible


def test_the_reported_versions_rule_changes_out():
    found = diagnose(ErrorReport("RuntimeError", VIEW, good_torch="1.6.0"))
    assert (found.change.id, ids(found.ruled_out)) == (
        "elementwise_keeps_strides",
        ["clone_keeps_strides"],
    )
    found = diagnose(
        ErrorReport("RuntimeError", in_place([3], RELU, 1, 0), failing={"torch": "1.8"})
    )
    assert (found.fitting, ids(found.ruled_out)) == ([], ["relu_saves_output"])


@pytest.mark.parametrize(
    ("tensor", "change", "case"),
    [
        (([2, 128, 36, 120], RELU, 1, 0), "relu_saves_output", "raft_encoder"),
        (([2, 128, 120, 160], RELU, 3, 0), "relu_saves_output", "solov2"),
        (([4, 256, 100, 100], RELU, 1, 0), "relu_saves_output", "pointpillars_fpn"),
        (([1, 512, 4, 4], "", 2, 1), "optimizer_step_version", "edgeconnect_gan"),
        (([1, 32, 1], "", 7, 5), "optimizer_step_version", "voxelpose_dual_net"),
    ],
)
def test_the_errors_of_the_five_threads_find_their_case_and_its_fix(tensor, change, case):
    found = diagnose(ErrorReport("RuntimeError", in_place(*tensor)))
    assert (ids(found.likely), found.case.name, found.case.has_the_tensor) == ([change], case, True)
    assert '"fix"' in found.case.code


def test_the_writes_that_fit_an_operation():
    code = """class Net:
    def __init__(self):
        self.act = nn.Sequential(nn.Linear(1, 1), nn.ReLU())
        self.head = nn.Sequential(nn.ReLU(), nn.Dropout(inplace=True))
    def forward(self, x):
        y = self.act(x)
        y += x - 1
        y = self.norm(y)
        y += x
        z = F.leaky_relu(y)
        z *= 2
        w = x.relu()
        w[0] = 1
        w.mul_(2)
"""
    writes = writes_after("Relu", code)
    assert [write.line for write in writes] == [4, 7, 13, 14]
    assert "y = y + (x - 1)\n" in writes[1].edited


def test_only_a_step_before_a_backward_fits_a_weight():
    code = "def f():\n    a.backward()\n    first.step()\n    b.backward()\n    second.step()\n"
    assert [write.source for write in steps_before_a_backward(code)] == ["first.step()"]
