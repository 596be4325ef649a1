from types import SimpleNamespace

import pytest

from matrix.lab.lab import EarlierRuns
from matrix.observation import Observation
from matrix.results.record import Cell
from matrix.tools.triage.state import TriageState
from tests.engine.endings import IN_PLACE, ended, passing, raising


def test_a_pass():
    ending = ended("1.10.0")
    assert (ending.torch, ending.failures, ending.obstacle) == ("1.10.0", {}, None)
    assert ending.passes
    assert ending.ran_to_its_end


def test_a_wrong_result_has_run_to_its_end_but_does_not_pass():
    ending = ended("1.10.0", raising("off by a half", "WrongResult"))
    assert ending.ran_to_its_end
    assert not ending.passes


def test_a_failure_is_a_result():
    ending = ended("1.10.0", raising("bad shape", "ValueError"))
    assert ending.obstacle is None
    assert not ending.ran_to_its_end
    assert ending.outcome == "ends with ValueError: bad shape."


@pytest.mark.parametrize(
    "seen",
    [
        Observation(started=True, timed_out=True),
        raising("No module named 'cv2'", "ModuleNotFoundError"),
        Observation(started=True, exit_code=1, obstacle="it reads from a terminal"),
    ],
)
def test_what_says_nothing_about_the_code_is_no_result(seen):
    ending = ended("1.10.0", seen)
    assert not ending.passes
    assert not ending.ran_to_its_end
    assert ending.outcome.startswith("gives no result: ")


def test_a_module_that_torch_has_dropped_is_a_result():
    ending = ended("2.0.1", raising("No module named 'torch._six'", "ModuleNotFoundError"))
    assert ending.obstacle is None


@pytest.mark.parametrize("package", ["cv2", "torchvision", "torch_geometric", "torchmetrics"])
def test_a_missing_package_is_never_the_problem_that_triage_looks_for(package):
    ending = ended("2.0.1", raising(f"No module named '{package}'", "ModuleNotFoundError"))
    cell = Cell.model_construct(**dict(ending.verdicts[""]), error=ending.seen.error, device="cpu")
    state = TriageState(SimpleNamespace(issue=None), [], None, None)
    assert ending.obstacle
    assert not state.shows_the_problem(cell)
    assert state.says_nothing(cell)


def test_tests_that_all_skip_themselves_do_not_pass():
    ending = ended("1.10.0", test_a=passing(skip="needs a GPU"))
    assert (ending.passes, ending.obstacle, ending.problem) == (False, None, "nothing that ran")


def test_the_last_error_of_autograds_is_the_one_that_is_traced():
    ending = ended("1.10.0", a=raising(IN_PLACE), b=raising(IN_PLACE), c=raising("other"))
    assert ending.autograd_row == "b"
    assert ending.with_row("c").seen.error.message == "other"


def test_rows_are_left_out_unless_none_would_remain():
    ending = ended("1.10.0", a=raising("broken"), b=passing())
    assert ending.without(["a"]).passes
    assert ending.without(["a"]).row == "b"
    assert list(ending.without(["a", "b"]).failures) == ["a"]


def test_which_run_came_further():
    early, late = (ended("1.10.0", raising("x", line=line)) for line in (3, 9))
    elsewhere = ended("1.10.0", raising("x", line=9, file="model.py"))
    assert early.stops_before(late)
    assert late.gets_past(early)
    assert ended("1.10.0").gets_past(late)
    assert not early.gets_past(late)
    assert not early.gets_past(early)
    assert not elsewhere.gets_past(early)


def test_a_tool_never_gets_one_run_twice():
    runs = EarlierRuns()
    runs.add("cell", passing(stdout="first"), fresh=True)
    assert runs.take("cell", fresh=True) is None  # it has made that run itself
    runs.offer_again()
    assert runs.take("another cell", fresh=True) is None
    assert runs.take("cell", fresh=True).stdout == "first"
    assert runs.take("cell", fresh=True) is None
    assert runs.take("cell", fresh=False) is None


def test_a_fork_does_not_stand_in_for_a_fresh_process():
    runs = EarlierRuns()
    runs.add("cell", passing(stdout="fork"), fresh=False)
    runs.offer_again()
    assert runs.take("cell", fresh=True) is None
    assert runs.take("cell", fresh=False).stdout == "fork"
