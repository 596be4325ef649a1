"""The workflows that run the tests."""

import pytest

from matrix.sizes import GB, parse_size
from tests.harness import ROOT
from tests.night import WORKFLOWS


@pytest.fixture(params=["pull-request", "exhaustive"])
def job(request):
    return WORKFLOWS[request.param]["jobs"]["tests"]


def test_the_cache_leaves_room_on_a_hosted_runner_for_the_venv_and_the_tests_own_files(job):
    assert parse_size(job["steps"][-1]["env"]["TORCHMATRIX_CACHE_BUDGET"]) + 2 * GB <= 14 * GB


def test_each_test_file_is_in_exactly_one_part(job):
    def has(part, file):
        words = part["paths"].split()
        ignored = [word.removeprefix("--ignore=") for word in words if word.startswith("--ignore=")]
        return any(map(file.is_relative_to, words)) and not any(map(file.is_relative_to, ignored))

    for file in (ROOT / "tests").rglob("test_*.py"):
        assert (
            sum(has(part, file.relative_to(ROOT)) for part in job["strategy"]["matrix"]["include"])
            == 1
        ), file
