"""Options that commands share do not mean the same in all of them."""

import re

import pytest

from matrix.cli.help import EXAMPLES


def help_of(torchmatrix, command):
    return " ".join(torchmatrix(command, "--help").stdout.split())


@pytest.mark.parametrize("command", ["bisect", "compare", "fix", "shrink", "triage"])
def test_a_tool_that_takes_the_cpu_promises_neither_cuda_nor_a_profile(torchmatrix, command):
    text = help_of(torchmatrix, command)
    assert "--device cpu,cuda [default: cpu] " in text
    assert "quick (the default)" not in text


@pytest.mark.parametrize("command", ["run", "plan", "explain"])
def test_the_others_say_that_they_take_a_gpu(torchmatrix, command):
    assert "and cuda where there is a GPU]" in help_of(torchmatrix, command)


def test_compare_still_accepts_fresh_and_does_not_offer_it(torchmatrix):
    assert "--fresh" not in help_of(torchmatrix, "compare")
    assert "--fresh" in help_of(torchmatrix, "fix")
    torchmatrix("compare", "--fresh").assert_refused("compare needs something to run")


@pytest.mark.parametrize("command", EXAMPLES)
def test_help_leads_with_examples_whose_options_exist(torchmatrix, command):
    lead, options = help_of(torchmatrix, command).split("Common options:")
    for example in EXAMPLES[command]:
        assert f"torchmatrix {example}" in lead
        own_part = example.partition(" -- ")[0]
        assert all(f"{flag} " in options for flag in re.findall(r"--[a-z-]+", own_part))


def test_no_option_of_run_is_left_without_a_topic(torchmatrix):
    assert help_of(torchmatrix, "run").endswith(
        "Other options: -h, --help Show this message and exit."
    )
