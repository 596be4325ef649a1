"""From uv's message to a reason. What can never work is a skip, and the rest is an error."""

import pytest

from matrix.backends.index import NO_SOLUTION
from matrix.backends.install_failures import build_tools_failure, install_failure
from matrix.errors import CannotRunHere, MachineFault
from matrix.plan.environment import Environment

ENVIRONMENT = Environment(
    "1.10.0", "local", "1.10.0", "cpu", pythons=("3.8",), requirements=("mylib==2",)
)
REQUIRED = f"{NO_SOLUTION}: Because you require mylib==2"


@pytest.mark.parametrize(
    ("log", "kind", "words"),
    [
        ("No space left on device", MachineFault, "The disk filled up"),
        ("Distribution not found at: file:///a/b.whl", CannotRunHere, "names /a/b.whl"),
        ("Git executable not found", CannotRunHere, "no git in the PATH"),
        ("Failed to build `mylib==2` gcc: not found", CannotRunHere, "no wheel for Python 3.8"),
        ("Failed to build `mylib @ file:///a` error: x", CannotRunHere, "from its folder failed"),
        ("Failed to build `mylib==2` Request failed", MachineFault, "Check the network"),
        (f"{NO_SOLUTION} `torch` lacks a matching platform tag", CannotRunHere, "this platform"),
        (f"{NO_SOLUTION} Because torch was not found", MachineFault, "cpu_wheels = false"),
        (f"{REQUIRED} mylib was not found in the package registry", CannotRunHere, "no such"),
        (f"{REQUIRED} and torch===1.10.0+cpu", CannotRunHere, "mylib==2 needs another torch"),
        (f"{REQUIRED} filtered by `exclude-newer`", CannotRunHere, "Name a later day"),
        (f"{REQUIRED} which depends on Python>=3.9", CannotRunHere, "and Python 3.8, which"),
        (REQUIRED, CannotRunHere, "and meets mylib==2"),
    ],
)
def test_an_install(log, kind, words):
    problem = install_failure(ENVIRONMENT, f"error: {log}")
    assert isinstance(problem, kind)
    assert words in str(problem)


@pytest.mark.parametrize(
    ("log", "kind", "words"),
    [
        ("Disk quota exceeded", MachineFault, "The disk filled up"),
        ("Distribution not found at: file:///a/b.whl", CannotRunHere, "names /a/b.whl"),
        (NO_SOLUTION, CannotRunHere, "cannot be had for Python 3.8"),
        (f"{NO_SOLUTION} since the network was disabled", MachineFault, "Check the network"),
    ],
)
def test_the_tools_of_a_build(log, kind, words):
    problem = build_tools_failure("3.8", f"error: {log}")
    assert isinstance(problem, kind)
    assert words in str(problem)
