import pytest

from matrix.results.changes import compare, with_held_verdicts
from matrix.results.history import History
from tests.report.records import cell, run_of


@pytest.mark.parametrize(
    ("before", "after", "kinds"),
    [
        ("pass", "fail", ["newly fails"]),
        ("pass", "wrong", ["newly fails"]),
        ("crash", "pass", ["newly passes"]),
        ("fail", "wrong", ["fails differently"]),
        ("fail", "fail", []),
        ("pass", "error", []),
        ("fail", "skipped", []),
        ("error", "pass", ["new"]),
        ("skipped", "fail", ["new"]),
    ],
)
def test_kinds_of_change(before, after, kinds):
    comparison = compare(run_of([cell("1.10.0", before)]), run_of([cell("1.10.0", after)]))
    assert [change.kind for change in comparison.changes] == kinds


def test_another_error_is_a_change_and_another_gpu_is_another_cell():
    before = run_of([cell("1.10.0", "fail"), cell("1.10.0", "pass", device="cuda", gpu="T4")])
    after = run_of(
        [cell("1.10.0", "fail", message="other"), cell("1.10.0", "fail", device="cuda", gpu="A100")]
    )
    assert [change.kind for change in compare(before, after).changes] == [
        "fails differently",
        "new",
    ]


def test_package_differences_are_listed_only_between_opened_environments():
    before = run_of(
        [cell("1.10.0", "pass")], packages={"numpy": "1.26", "six": "1.0", "torch": "1.10.0"}
    )
    after = run_of(
        [cell("1.10.0", "fail")], packages={"numpy": "2.0", "sympy": "1.1", "torch": "1.10.0"}
    )
    assert compare(before, after).packages == {
        "1.10.0+cu102": ["numpy 1.26 to 2.0", "six 1.0 removed", "sympy 1.1 added"]
    }
    before.environments[0].python = None
    assert compare(before, after).packages == {}


def with_python(python, status, torch="1.10.0"):
    return cell(torch, status).model_copy(
        update={"environment": f"{torch}-py{python}", "python": python}
    )


def test_an_environment_is_compared_with_the_one_whose_place_it_took():
    comparison = compare(run_of([with_python("3.8", "pass")]), run_of([with_python("3.9", "fail")]))
    assert [change.kind for change in comparison.changes] == ["newly fails"]
    assert comparison.predecessors["1.10.0-py3.9"].differences == ["Python 3.8 to 3.9"]


@pytest.mark.parametrize(
    ("before", "kept"),
    [
        ([with_python("3.8", "pass", torch="1.9.1")], []),
        ([with_python("3.7", "pass"), with_python("3.8", "pass")], []),
        ([with_python("3.8", "pass")], [with_python("3.8", "pass")]),
    ],
    ids=["another torch", "two candidates", "still there"],
)
def test_an_environment_with_no_clear_predecessor_is_new(before, kept):
    comparison = compare(run_of(before), run_of([*kept, with_python("3.9", "fail")]))
    assert [change.kind for change in comparison.changes] == ["new"]


@pytest.mark.parametrize(
    ("last", "kind", "against"), [("fail", "newly fails", "3.8"), ("pass", "newly passes", "3.9")]
)
def test_a_night_on_another_python_hides_no_change(last, kind, against):
    first, second = run_of([with_python("3.8", "pass")]), run_of([with_python("3.9", "fail")])
    history = with_held_verdicts(first, second, History(runs=[]))
    (change,) = compare(second, run_of([with_python("3.8", last)]), history).changes
    assert (change.kind, change.before.environment) == (kind, f"1.10.0-py{against}")


@pytest.mark.parametrize(("failed_after", "is_a_change"), [(None, False), (50, False), (3, True)])
def test_a_stopped_run_says_nothing_about_a_later_failure(failed_after, is_a_change):
    stopped = run_of([cell("1.10.0", "pass", steps=20, stopped=True)])
    failed = run_of([cell("1.10.0", "fail", steps=failed_after)])
    assert bool(compare(stopped, failed).changes) == is_a_change
    assert bool(compare(failed, stopped).changes) == is_a_change
