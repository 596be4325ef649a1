import pytest

from matrix.results.changes import compare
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
    after = run_of([cell("1.10.0", "fail", message="other"), cell("1.10.0", "fail", device="cuda", gpu="A100")])
    assert [change.kind for change in compare(before, after).changes] == ["fails differently", "new"]


def test_package_differences_are_listed_only_between_opened_environments():
    before = run_of([cell("1.10.0", "pass")], packages={"numpy": "1.26", "six": "1.0", "torch": "1.10.0"})
    after = run_of([cell("1.10.0", "fail")], packages={"numpy": "2.0", "sympy": "1.1", "torch": "1.10.0"})
    assert compare(before, after).packages == {
        "1.10.0+cu102": ["numpy 1.26 to 2.0", "six 1.0 removed", "sympy 1.1 added"]
    }
    before.environments[0].python = None
    assert compare(before, after).packages == {}
