"""What uv is told, and what the cache keys are made of."""

import os

import pytest

from matrix.backends.index import index_settings
from matrix.backends.installer import install_arguments, requested_contents
from matrix.plan.environment import Environment


@pytest.mark.parametrize(
    ("build", "requirements", "is_new_key"),
    [
        ("cpu", ("timm",), True),
        ("cpu", (), False),
        ("cpu", ("torchvision",), False),
        ("cu117", ("timm",), False),
    ],
)
def test_only_an_entry_that_may_hold_another_builds_torchvision_has_a_new_key(
    build, requirements, is_new_key
):
    environment = Environment(
        "id", "local", "2.0.1", build, build == "cu117", ("3.11",), requirements
    )
    earlier_key = install_arguments(environment, "index")
    assert (requested_contents(environment, "index") != earlier_key) == is_new_key


def test_pips_lists_may_run_over_several_lines(tmp_path, monkeypatch):
    config = tmp_path / "pip.conf"
    config.write_text(
        "[global]\n"
        "index-url =\n    http://a.invalid/simple\n"
        "trusted-host =\n    a.invalid\n    b.invalid:81"
    )
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(config))
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    settings = index_settings()
    assert settings["UV_DEFAULT_INDEX"] == "http://a.invalid/simple"
    assert settings["UV_INSECURE_HOST"] == "a.invalid b.invalid:81"
