"""What is said of a suite, and of a failure that is not torch's."""

import pytest

from matrix.analysis.boundaries import row_sentence
from matrix.analysis.suite_summary import Condensed
from matrix.analysis.suites import ranges_of, supported_by_case
from matrix.observation import Raised
from tests.report.records import cell, row, suite

RELEASES = ["1.8.1", "1.9.1", "1.10.2", "1.11.0"]
LACKS_API = {"message": "module 'torch' has no attribute 'inference_mode'", "label": "missing-api"}
REMOVED = {"kind": "AttributeError", "message": "`np.float_` was removed in the NumPy 2.0 release."}


def sentence(cells, declared):
    results = suite(cells, declared_torch=declared)
    return Condensed(results).sentence(results.cases[0])


def test_it_says_what_is_supported_what_was_declared_and_what_sets_the_floor():
    cells = row("pass pass pass pass", RELEASES, variant="a") + row(
        "pass pass pass", RELEASES[1:], variant="b"
    )
    cells.append(cell("1.8.1", "fail", variant="b", **LACKS_API))
    said = sentence(cells, [">=1.8"])
    assert "Supports torch 1.9.1 to 1.11.0." in said
    assert "does not agree with what it declares, torch>=1.8: it fails on 1.8.1." in said
    assert "Its floor is set by what 1.8.1 lacks: torch.inference_mode." in said
    said = sentence(cells, [">=1.10"])
    assert (
        "That agrees" in said
        and "1.10.0, has no verdict" in said
        and "also passes on 1.9.1" in said
    )


def test_an_api_that_no_release_has_sets_no_floor():
    said = sentence(row("fail fail fail fail", RELEASES, **LACKS_API), [">=1.8"])
    assert "floor" not in said and "No release passes every test" in said


def test_a_release_with_a_lost_cell_or_only_skips_is_not_supported():
    cells = row("pass pass skipped pass", RELEASES, variant="a") + row(
        "skipped error skipped fail", RELEASES, variant="b"
    )
    assert supported_by_case(suite(cells)) == {"relu": ["1.8.1"]}
    assert "no verdict on 1.9.1, 1.10.2" in sentence(cells, [])


def test_a_range_never_takes_in_a_failing_release_or_an_untested_minor():
    assert ranges_of(["1.4.0", "1.9.1", "2.16.0"], []) == ["1.4.0", "1.9.1", "2.16.0"]
    assert ranges_of(RELEASES, ["1.9.0"]) == ["1.8.1", "1.9.1 to 1.11.0"]


def on(
    torch, status, python, numpy, raised_in="bug.py", message="bad", kind="ValueError", **fields
):
    made = cell(
        torch,
        status,
        message=message,
        expected=status == "pass",
        packages={"numpy": numpy},
        **fields,
    )
    error = made.error and Raised(
        type=kind, message=message, traceback=f'  File "{raised_in}", line 1'
    )
    return made.model_copy(
        update={"python": python, "error": error, "environment": f"{torch}-{python}-{numpy}"}
    )


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        (
            [on("2.0.1", "pass", "3.11", "1.26"), on("2.0.1", "fail", "3.11", "2.0")],
            "follows NumPy, not torch",
        ),
        (
            [on("2.0.1", "pass", "3.8", "1.24"), on("2.0.1", "fail", "3.11", "1.26")],
            "follows Python, not torch",
        ),
        (
            [on("1.13.1", "pass", "3.8", "1.24"), on("2.16.0", "fail", "3.11", "2.4", **REMOVED)],
            "follows NumPy: it fails with NumPy 2.4, and passes with 1.24",
        ),
    ],
)
def test_a_failure_that_follows_something_else_names_no_release(cells, said):
    assert row_sentence(cells).startswith(said)
    assert not any(each.torch in row_sentence(cells) for each in cells)


def test_where_it_cannot_tell_it_says_what_else_changed():
    before = on("1.13.1", "pass", "3.8", "1.24")
    assert "Python (3.8 to 3.11) also changed at 2.0.1" in row_sentence(
        [before, on("2.0.1", "fail", "3.11", "1.26")]
    )
    torchs_own = on(
        "2.0.1",
        "fail",
        "3.11",
        "1.26",
        raised_in="<env>/lib/python3.11/site-packages/torch/serialization.py",
    )
    assert "Python" not in row_sentence([before, torchs_own])


def test_a_package_that_matters_on_some_releases_only_is_named_for_those():
    cells = [on("2.0.1", "pass", "3.11", "1.26"), on("2.0.1", "fail", "3.11", "2.0")]
    cells += [on("2.16.0", "pass", "3.11", numpy) for numpy in ("1.26", "2.0")]
    assert row_sentence(cells).startswith("fails or passes, by the version of NumPy, on 2.0.1")


def test_the_other_causes_of_a_suite_are_one_sentence_and_clear_torch_only_if_certain():
    endings = {
        "a": REMOVED,
        "b": REMOVED,
        "c": {"kind": "ImportError", "message": "cannot import name 'x' from 'os'"},
    }
    cells = [on("1.13.1", "pass", "3.8", "1.24", variant=name) for name in endings]
    cells += [
        on("2.16.0", "fail", "3.11", "2.4", variant=name, **ending)
        for name, ending in endings.items()
    ]
    said = sentence(cells, [">=1.13"])
    assert "Of the failures, 2 follow NumPy and 1 follows Python." in said and "That agrees" in said
    cells += [on("1.13.1", "pass", "3.8", "1.24", variant="d")]
    cells += [on("2.16.0", "fail", "3.11", "2.4", "<env>/lib/python3.11/random.py", variant="d")]
    said = sentence(cells, [">=1.13"])
    assert (
        "It fails on 2.16.0 (1 row)" in said
        and "1 may follow Python" in said
        and "does not agree" in said
    )
