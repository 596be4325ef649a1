import pytest

from matrix.judge.signatures import signature
from matrix.observation import Observation, Raised

IN_PLACE = (
    "one of the variables needed for gradient computation has been modified by an "
    "inplace operation: "
)


def of(message, statement=""):
    return signature(
        Observation(
            exit_code=1, error=Raised(type="RuntimeError", message=message, statement=statement)
        )
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            IN_PLACE + "[torch.FloatTensor [2, 8]], "
            "which is output 0 of ReluBackward1, is at version 2; expected",
            IN_PLACE + "[torch.cuda.FloatTensor [2, 8]], "
            "which is output 0 of Relu, is at version 2; expected",
        ),
        (
            "__init__() got an unexpected keyword argument 'a'",
            "Adam.__init__() got an unexpected keyword argument 'a'",
        ),
        (
            "size mismatch at /pytorch/aten/src/TH/generic/THTensorMath.cpp:136",
            "size mismatch at ../TH/Math.cpp:41",
        ),
        ("Expected a tensor on cpu", "Expected a tensor on cuda:0"),
        (
            "<Net object at 0x7f3a2c001d90> is off by 0.071",
            "<Net object at 0x7f99aa001000> is off by 7e-02",
        ),
    ],
)
def test_drift_does_not_change_it(first, second):
    assert of(first) == of(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            IN_PLACE + "[torch.FloatTensor [2, 8]] is at version 2",
            IN_PLACE + "[torch.FloatTensor [2, 9]] is at version 2",
        ),
        ("index 3 is out of bounds", "index 4 is out of bounds"),
        (
            "Caught it.\nOriginal Traceback:\nKeyError: 'a'",
            "Caught it.\nOriginal Traceback:\nKeyError: 'b'",
        ),
    ],
)
def test_different_errors_differ(first, second):
    assert of(first) != of(second)


def test_bare_asserts_differ_by_their_line():
    assert of("", "assert a") != of("", "assert b")


def test_an_error_in_a_rank_is_the_same_however_spawn_wraps_it():
    message = (
        "\n\n-- Process 0 terminated with the following error:\n"
        'Traceback (most recent call last):\n  File "a.py", line 1, in f\nRuntimeError: no view\n'
    )
    kinds = ("Exception", "ProcessRaisedException")
    old, new = (signature(Observation(error=Raised(type=kind, message=message))) for kind in kinds)
    assert old == new == "ProcessRaisedException: RuntimeError: no view"
