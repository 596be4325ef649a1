"""What counts as a difference between two sides, and as one cause."""

import contextlib
import json
import math

import pytest

from matrix.catalog.api import MeasuredChange
from matrix.errors import MachineFault
from matrix.tools.survey.calls import SampleCall
from matrix.tools.survey.differences import (
    candidates,
    is_more_than_rounding,
    is_shown_by,
    right_side,
)
from matrix.tools.survey.findings import Confirmed, with_causes
from matrix.tools.survey.jobs import require_answers

CALL = SampleCall("torch.f", "ordinary", "x = torch.ones(2)", "torch.f(x)", gradients=("x.grad",))


def tensor(*values, dtype="torch.float32"):
    return {"shape": [len(values)], "dtype": dtype, "values": list(values)}


def gives(*values, gradient=None, dtype="torch.float32", **more):
    seen = {"outputs": {"result": tensor(*values, dtype=dtype)}, **more}
    if gradient is not None:
        seen |= {"backward": "result", "gradients": {"x.grad": tensor(gradient)}}
    return seen


def raises(message, *classes):
    return {"error": f"{classes[0]}: {message}", "classes": list(classes)}


def checked(seen, *, again=None, precise=None, nudged=None, slopes=None):
    precise = precise or seen
    repeats = [seen, again or seen]
    return {"repeats": repeats, "precise": precise, "nudged": nudged or precise, "slopes": slopes}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (gives(1.0), gives(1.00001), []),
        (gives(math.nan), gives(math.nan), []),
        (gives(1.0), gives(2.0, random=True), []),
        (gives(1.0), {"lost": "the process was ended by SIGKILL"}, []),
        (raises("f() got an unexpected keyword argument 'a'", "TypeError"), gives(1.0), []),
        (raises("no", "RuntimeError"), raises("no", "NotImplementedError", "RuntimeError"), []),
        (raises("too short", "RuntimeError"), raises("wrong type of x", "TypeError"), []),
        (raises("no", "RuntimeError"), raises("no", "ValueError"), [("error", "fails otherwise")]),
        (gives(1.0), gives(math.nan), [("value", "differs")]),
        (gives(1.0), gives(1.0, 1.0), [("shape", "differs")]),
        (gives(1.0), gives(1, dtype="torch.int64"), [("dtype", "differs")]),
        (gives(1.0, gradient=1.0), gives(1.0, gradient=0.5), [("gradient", "differs")]),
        (gives(1.0), raises("no", "RuntimeError"), [("error", "fails")]),
        ({"crash": "SIGFPE"}, raises("no", "RuntimeError"), [("crash", "works")]),
        (gives(1.0), gives(1.0, warnings=["old"]), [("warning", "warns")]),
    ],
)
def test_what_differs(before, after, expected):
    assert [(each.what, each.how) for each in candidates(CALL, before, after)] == expected


@pytest.mark.parametrize(
    ("after", "is_real"),
    [
        (checked(gives(2.0)), True),
        (checked(gives(2.0), again=gives(3.0)), False),  # random, or unset memory
        (checked(gives(2.0), precise=gives(1.0)), False),  # rounding
        (checked(gives(2.0), nudged=gives(5.0)), False),  # as at a singular matrix
        ({"crash": "SIGSEGV"}, False),
    ],
)
def test_rounding_and_undefined_results_are_no_differences(after, is_real):
    (found,) = candidates(CALL, gives(1.0), gives(2.0))
    assert is_more_than_rounding(found, checked(gives(1.0)), after) == is_real


@pytest.mark.parametrize(
    ("slopes", "right"),
    [
        ([1.0, 1.0], "before"),
        ([0.5, 0.5], "after"),
        ([0.5, 1.0], None),
        ([2.0, 2.0], None),
        (None, None),
    ],
)
def test_only_a_smooth_point_tells_which_gradient_is_right(slopes, right):
    old, new = gives(1.0, gradient=1.0), gives(1.0, gradient=0.5)
    (found,) = candidates(CALL, old, new)
    assert right_side(found, checked(old, slopes=slopes), checked(new, slopes=slopes)) == right


def test_a_script_must_show_the_difference_itself():
    (found,) = candidates(CALL, gives(1.0), gives(2.0))
    one, two = {"printed": "1"}, {"printed": "2"}
    assert is_shown_by(found, one, two)
    assert not is_shown_by(found, one, one)
    assert not is_shown_by(found, one, {"printed": "", **raises("no", "RuntimeError")})


def confirmed(name, kind, operators, what="dtype", how="differs", old="int64", new="float32"):
    measured = MeasuredChange(name, "a", "b", what, how, kind, "", old, new)
    return Confirmed(measured, "", [kind], operators)


def test_a_name_that_runs_another_on_like_input_shares_its_cause():
    found = with_causes(
        [
            confirmed("torch.nn.functional.softsign", "integers", ["abs", "add", "div"]),
            confirmed("torch.div", "integers", ["div"]),
            confirmed("torch.mean", "empty", ["sum", "div"]),
        ],
        ("1.5.1", "1.7.1"),
    )
    assert [(each.name, each.cause, each.change) for each in found] == [
        ("torch.div", "torch.div", "true_division"),
        ("torch.mean", "torch.mean", None),
        ("torch.nn.functional.softsign", "torch.div", "true_division"),
    ]


def test_an_entry_is_not_named_for_another_operators_error_on_an_earlier_release():
    error = "RuntimeError: Complex dtype not supported."
    angle = confirmed("torch.angle", "ordinary", [], "error", "fails", "runs", error)
    assert [each.change for each in with_causes([angle], ("1.4.0", "1.5.1"))] == [None]


@pytest.mark.parametrize(
    ("kind", "why", "is_the_machines"),
    [
        ("calls", "the process was ended by SIGKILL", True),
        ("scripts", "the process ended without an answer", True),
        ("calls", "its inputs cannot be made", False),
    ],
)
def test_a_task_that_the_machine_loses_leaves_no_result(kind, why, is_the_machines):
    lines = [json.dumps({"lost": why}), "{}", "{}"]
    with pytest.raises(MachineFault, match=why) if is_the_machines else contextlib.nullcontext():
        require_answers(kind, lines)
