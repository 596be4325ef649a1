import re

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, NEWEST, OLDEST

pytestmark = pytest.mark.slow


def test_at_the_deadline_it_hands_in_what_it_has_and_can_be_resumed(
    torchmatrix, no_torch, tmp_path
):
    block = torchmatrix.write("../block", "")
    torchmatrix.case(
        "mine",
        {
            "first": "pass",
            "hangs": f"os.path.exists('{block}') and time.sleep(600)",
            "last": "pass",
        },
    )
    ran = torchmatrix("run", "mine", "--deadline", "8s", *no_torch)
    assert (ran.code, ran.statuses("variant")) == (
        3,
        {"first": "pass", "hangs": "error", "last": "error"},
    )
    block.unlink()
    ran = torchmatrix("run", "mine", "--deadline", "1h", "--resume", *no_torch)
    assert ran.code == 0 and "mine first" not in ran.stderr


@pytest.mark.exhaustive
def test_the_newest_release_and_the_builds_that_were_named_go_first(torchmatrix):
    releases = f"{OLDEST}+cu101,{BEFORE_RELU},{AFTER_RELU},{NEWEST}"
    ran = torchmatrix(
        "run",
        torchmatrix.write("bug.py", "pass"),
        "--torch",
        releases,
        "--jobs",
        1,
        "--deadline",
        "1h",
    )
    assert re.findall(r"\] ([\d.]+)\+", ran.stderr) == [NEWEST, OLDEST, AFTER_RELU, BEFORE_RELU]
