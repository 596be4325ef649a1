"""Matching by what two runs have shown. tests/tools/test_known_changes.py does it on real torch."""

from matrix.catalog.changes import known_changes as catalogue
from matrix.engine import known_changes
from matrix.engine.symptoms import Sign
from matrix.results.explanation import Finding, Site
from tests.engine.endings import IN_PLACE, ended, passing, raising

NO_SIX = raising("No module named 'torch._six'", "ModuleNotFoundError")
RELU_FAULT = Finding(
    saved=Site(file="train.py", line=1, operation="relu"),
    writes=[Site(file="train.py", line=2, operation="+=", kind="augmented")],
)


def ids(changes):
    return [change.id for change in changes]


def behind(first, second):
    return ids(known_changes.behind_all_rows(None, first, second))  # nothing is traced here


def test_an_error_that_begins_is_named_in_either_order():
    good, bad = ended("1.13.1"), ended("2.0.1", NO_SIX)
    (name,) = behind(good, bad)
    assert "six" in name
    assert behind(bad, good) == [name]


def test_a_shared_release_is_no_match():
    assert behind(ended("1.13.1"), ended("2.0.1", raising("my own error"))) == []


def test_the_same_error_across_another_release_is_no_match():
    assert behind(ended("2.0.1"), ended("2.1.0", NO_SIX)) == []


def test_a_run_that_stops_short_says_nothing_of_a_later_line():
    stops_short = ended("1.13.1", raising("my own error", line=1))
    assert behind(stops_short, ended("2.0.1", NO_SIX)) == []


def test_each_test_of_a_file_is_matched_by_itself():
    older = ended("1.13.1", a=raising("always"), b=passing())
    newer = ended("2.0.1", a=raising("always"), b=NO_SIX)
    assert len(behind(older, newer)) == 1


def test_a_warning_that_begins():
    warning = "torch.meshgrid: in an upcoming release, it will be required to pass the indexing arg"
    newer = ended("1.10.0", passing(warnings=[f"UserWarning: {warning}ument."]))
    (name,) = ids(known_changes.behind_warnings(ended("1.9.1"), newer))
    assert "meshgrid" in name
    assert known_changes.behind_warnings(ended("1.9.1"), ended("1.10.0")) == []


def test_a_difference_is_known_by_its_operation_and_its_arguments():
    def named(source, releases=("1.4.0", "1.10.0")):
        sign = Sign("max", "backward", "values", "", source)
        return ids(known_changes.behind_signs([sign], releases))

    assert named("y = torch.max(a, b)")
    assert named("y = torch.max(a, b)") != named("y = a.max()")
    assert named("y = torch.max(a, b)", ("2.0.1", "2.16.0")) == []


def test_a_failure_is_confirmed_only_by_a_release_that_does_better():
    failed = ended("1.10.0", raising(IN_PLACE))

    def weigh(earlier):
        changes, resemblances = known_changes.behind_failure(
            failed, [RELU_FAULT], lambda change: earlier
        )
        return ids(changes), resemblances

    assert weigh(ended("1.9.1")) == (["relu_saves_output"], [])
    assert weigh(ended("1.9.1", raising(IN_PLACE))) == ([], [])
    confirmed, (resemblance,) = weigh(None)
    assert confirmed == []
    assert "not confirmed, since no release before 1.10 gave a result" in resemblance


def test_an_earlier_release_that_fails_sooner_leaves_a_resemblance():
    earlier = ended("1.13.1", raising("my own error", line=1))
    changes, (resemblance,) = known_changes.behind_failure(
        ended("2.0.1", NO_SIX), [], lambda change: earlier
    )
    assert changes == []
    assert "on 1.13.1 the code fails before it gets there" in resemblance


def test_no_change_lies_between_a_release_and_itself():
    for release in {change.release for change in catalogue()}:
        assert known_changes.changes_between(release, release) == []
