"""What uv is told, and what the cache keys are made of."""

import pytest

from matrix.backends.installer import install_arguments, requested_contents
from matrix.plan.environment import Environment


@pytest.mark.parametrize(
    ("build", "requirements", "is_new_key"),
    [("cpu", ("timm",), True), ("cpu", (), False), ("cpu", ("torchvision",), False), ("cu117", ("timm",), False)],
)
def test_only_an_entry_that_may_hold_another_builds_torchvision_has_a_new_key(build, requirements, is_new_key):
    environment = Environment("id", "local", "2.0.1", build, build == "cu117", ("3.11",), requirements)
    earlier_key = install_arguments(environment, "index")
    assert (requested_contents(environment, "index") != earlier_key) == is_new_key
