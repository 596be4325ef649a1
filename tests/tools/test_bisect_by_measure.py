"""bisect --by numbers, time and memory."""

import pytest

from matrix.tools.bisect.cost import Growth
from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, OLDEST

THREE = f"{OLDEST},{BEFORE_RELU},{AFTER_RELU}"
IS_NEW = f"import time, torch\nNEW = torch.__version__.startswith('{AFTER_RELU}')\n"


def steps(found):
    return [(each["before"]["torch"], each["after"]["torch"]) for each in found["transitions"]]


@pytest.mark.slow
@pytest.mark.exhaustive
def test_by_numbers_finds_the_release_and_the_line(torchmatrix):
    script = EXAMPLES / "compare" / "tied_maximum.py"
    found = torchmatrix(
        "bisect", script, "--by", "numbers", "--torch", f"{OLDEST},1.8.1,{AFTER_RELU}", "--json"
    ).json
    assert steps(found) == [("1.8.1", AFTER_RELU)]
    assert [each["line"] for each in found["transitions"][0]["differences"]] == [11]
    assert "best = torch.max(left(inputs), right(inputs))" in found["markdown"]


@pytest.mark.slow
def test_by_memory_finds_a_growth_and_leaves_out_imports(torchmatrix):
    torchmatrix.write("large.py", "held = b'x' * 10**8")
    torchmatrix.write("grows.py", f"{IS_NEW}import large\ntorch.ones(10**7 * (3 if NEW else 2))")
    found = torchmatrix(
        "bisect", "grows.py", "--by", "memory", "--torch", f"{BEFORE_RELU},{AFTER_RELU}", "--json"
    ).json
    assert steps(found) == [(BEFORE_RELU, AFTER_RELU)]
    assert found["transitions"][0]["ratio"] == pytest.approx(1.5, abs=0.1)


@pytest.mark.exhaustive
@pytest.mark.slow
def test_by_time_leaves_out_imports(torchmatrix):
    torchmatrix.write("slow.py", f"{IS_NEW}time.sleep(0 if NEW else 0.5)")
    torchmatrix.write("waits.py", f"{IS_NEW}import slow\ntime.sleep(0.4 if NEW else 0.1)")
    ran = torchmatrix(
        "bisect", "waits.py", "--by", "time", "--torch", f"{BEFORE_RELU},{AFTER_RELU}"
    )
    assert (
        ran.code == 0
        and f"### {BEFORE_RELU} to {AFTER_RELU}" in ran.stdout
        and "Its time grows" in ran.stdout
    )


@pytest.mark.slow
@pytest.mark.exhaustive
def test_what_cannot_be_measured_gives_no_answer(torchmatrix):
    torchmatrix.write("nothing.py", "import torch")
    ran = torchmatrix("bisect", "nothing.py", "--by", "numbers", "--torch", THREE)
    assert ran.code == 3 and "compare cannot tell" in ran.stdout


@pytest.mark.parametrize(
    ("ratios", "has_grown"),
    [
        ([2] * 4, None),
        ([1.3, 1.4, 1.5, 1.3, 1.6], True),
        ([0.5, 1.0, 1.1, 1.2, 0.9], False),
        ([1.0, 1.4, 1.4, 1.4, 1.4], None),
        ([1.0, *[1.4] * 8], True),
        ([0.8, 1.3, 2.0] * 5, None),
        ([1.2, 1.3, 1.4] * 5, True),
    ],
)
def test_a_growth_needs_enough_pairs_that_agree(ratios, has_grown):
    assert Growth("time", [1.0] * len(ratios), ratios).has_grown is has_grown
