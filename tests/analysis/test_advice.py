"""What the report concludes from a row: none of it may claim more than was run."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packaging.requirements import Requirement

from matrix.analysis.advice import pin_for, remedy_verdict, requirement
from matrix.analysis.boundaries import case_prose, leading_cells, row_prose, rows
from matrix.analysis.gpu_advice import gpu_answers
from matrix.analysis.variant_lines import variant_lines
from matrix.catalog.releases import known_releases
from matrix.results.explanation import Explanation, Finding, Site
from tests.report.records import QUICK, cell, row, run_of, story

CATALOG = [str(release.version) for release in known_releases()]
V100, A100, H100 = "7.0", "8.0", "9.0"


@pytest.mark.parametrize(
    ("statuses", "releases", "prose"),
    [
        (
            "pass fail",
            ["1.9.1", "1.10.0"],
            "Fails from 1.10.0. Last good: 1.9.1. Not tested after 1.10.0.",
        ),
        (
            "pass error fail",
            ["2.14.1", "2.15.0", "2.16.0"],
            "Fails from 2.16.0. Last good: 2.14.1 (2.15.0 not tested).",
        ),
        ("pass pass skipped pass", QUICK[:4], "Passes on all 3 tested releases."),
        ("error skipped", QUICK[:2], "Did not run."),
        (
            "fail fail fail pass",
            QUICK[:4],
            "Fails on the 3 tested releases from 1.4.0 to 1.9.1. Passes from 1.10.0.",
        ),
    ],
)
def test_sentences(statuses, releases, prose):
    assert row_prose(row(statuses, releases)).startswith(prose)


def test_a_fix_that_fails_somewhere_is_not_said_to_pass():
    results = run_of(
        [*row("fail " * 7), *row("fail pass pass pass pass pass error", variant="fix")]
    )
    assert case_prose(results.cases[0], rows(results)).endswith(
        "The fix passes on only 5 of 6 tested releases."
    )


@pytest.mark.parametrize(
    ("reported", "changed", "verdict"),
    [
        ("pass fail", "pass pass", "works"),
        ("pass fail", "fail pass", "works in part"),
        ("fail fail", "pass fail", "works in part"),
        ("pass fail", "pass fail", "does not help"),
        ("wrong fail", "wrong fail", "does not help"),
        ("pass fail", "pass wrong", "runs with wrong gradients"),
        ("wrong wrong", "wrong wrong", "runs with wrong gradients"),
        ("pass fail", "pass error", "not put to the test"),
        ("pass skipped", "pass pass", "not put to the test"),
    ],
)
def test_workaround_verdicts(reported, changed, verdict):
    assert remedy_verdict(row(reported, QUICK[:2]), row(changed, QUICK[:2])) == verdict


def test_gradients_are_blamed_only_if_the_script_names_them():
    assert (
        remedy_verdict([], [cell("1.4.0", "wrong", message="the sum is off")])
        == "runs with wrong results"
    )


@pytest.mark.parametrize(
    ("statuses", "text"),
    [
        ("pass pass pass fail fail fail fail", "torch>=1.4,<1.10"),
        ("pass pass pass pass fail fail fail", "torch>=1.4,<=1.10.0"),
        ("pass fail fail fail fail fail fail", "torch==1.4.0"),
        ("pass fail fail fail fail pass pass", "torch>=2.0.1,<"),
    ],
)
def test_requirements(statuses, text):
    assert requirement(row(statuses)).text.startswith(text)


@given(
    st.dictionaries(
        st.sampled_from(CATALOG), st.sampled_from(["pass", "pass", "wrong", "fail", "error"])
    )
)
def test_a_requirement_admits_only_what_passed_or_is_listed_as_untested(statuses):
    found = requirement([cell(torch, status) for torch, status in statuses.items()])
    assert (found is not None) == ("pass" in statuses.values())
    if found:
        admitted = list(Requirement(found.text).specifier.filter(CATALOG))
        assert set(admitted) == {*found.tested, *found.untested}
        assert {statuses[release] for release in (admitted[0], *found.tested, admitted[-1])} == {
            "pass"
        }
        assert {statuses.get(release, "error") for release in found.untested} <= {"error"}


def test_a_release_does_not_pass_while_one_of_its_tests_is_lost():
    results = run_of(
        [
            *row("pass pass", QUICK[:2], variant="test_a"),
            *row("pass error", QUICK[:2], variant="test_b"),
        ]
    )
    assert requirement(leading_cells(results.cases[0], rows(results))).text == "torch==1.4.0"


@pytest.mark.parametrize(
    ("cells", "capability", "answer"),
    [
        (
            story(),
            V100,
            "Passing builds that can run on it: 1.4.0+cu101, 1.5.1+cu102, 1.9.1+cu102.",
        ),
        (story(), A100, "Untested builds of passing releases that can run on it: 1.9.1+cu111."),
        (
            story(),
            H100,
            "No downgrade is possible: no build of the 3 releases that passed can run on it. "
            "Only the fix",
        ),
        (
            story(["1.4.0", "2.16.0"]),
            A100,
            "No release that passed is known to run on it. This run does not settle",
        ),
        (row("pass " * 7, variant="fix"), V100, "The code as reported was not run"),
    ],
)
def test_gpu_answers(cells, capability, answer):
    results = run_of(cells)
    assert gpu_answers(results.cases[0], rows(results), [capability])[capability].text.startswith(
        answer
    )


def test_the_command_for_a_gpu_installs_a_build_that_runs_on_it():
    results = run_of(story())
    answers = gpu_answers(results.cases[0], rows(results), [V100, A100, H100])
    assert [answer.command for answer in answers.values()] == [
        "pip install torch==1.9.1",
        "pip install torch==1.9.1+cu111 --extra-index-url https://download.pytorch.org/whl/cu111",
        "",
    ]


def test_the_fix_is_not_the_only_way_where_a_workaround_passes():
    results = run_of(
        [each for each in story() if each.variant != "swap"] + row("pass " * 7, variant="swap")
    )
    assert "Only the fix" not in gpu_answers(results.cases[0], rows(results), [H100])[H100].text


BRANCHES = """\
relu = ReLU(inplace=args.variant in ("inplace",))
if variant == "original":
    a()
else:
    b()
    if self.variant == "fix":
        c()
if device == "fix":
    d()
if variant == "late":
    seen = 1  # for the check
else:
    step()  # early
backward()
if variant == "late": step()
"""


@pytest.mark.parametrize(
    ("variant", "lines"),
    [
        ("fix", [(3, "-", 4), (5, "+", 4), (7, "+", 8)]),
        ("inplace", [(1, " ", 0), (3, "-", 4), (5, "+", 4)]),
        ("late", [(3, "-", 4), (5, "+", 4), (13, "-", 4), (15, "+", 0)]),
    ],
)
def test_a_variants_lines_are_those_that_it_runs(variant, lines):
    assert variant_lines(BRANCHES, "original", variant) == lines


def said_of(cells, **case_fields):
    results = run_of(cells, **case_fields)
    (case,), found = results.cases, rows(results)
    answer = gpu_answers(case, found, [V100])[V100].text
    return case_prose(case, found), pin_for(case, leading_cells(case, found)), answer


def test_a_cpu_pass_does_not_stand_for_a_gpu_failure():
    cells = [
        *row("pass pass", QUICK[2:4]),
        *row("error fail", QUICK[2:4], device="cuda", gpu="V100"),
    ]
    prose, pin, answer = said_of(cells)
    assert (
        "Last good" not in prose
        and "On 1.9.1 it did not run on the device where it fails." in prose
    )
    assert pin.requirement is None and "1.9.1+" not in answer


def test_a_cpu_pass_stands_for_a_failure_that_the_cpu_has_too():
    cells = [
        *row("pass fail", QUICK[2:4]),
        *row("skipped fail", QUICK[2:4], device="cuda", gpu="V100"),
    ]
    assert said_of(cells)[1].requirement.text == "torch==1.9.1"


def test_a_release_that_skipped_the_failing_test_is_not_recommended():
    cells = [
        *row("pass pass", QUICK[2:4], variant="test_a"),
        *row("skipped fail", QUICK[2:4], variant="test_b"),
    ]
    assert said_of(cells, kind="pytest")[1].requirement is None


def test_a_fix_whose_gpu_cells_were_all_lost_says_so():
    lost = row("error error", QUICK[2:4], variant="fix", device="cuda", gpu="V100")
    assert said_of([*story(QUICK[2:4]), *lost])[0].endswith("1.10.0; it could not be run on cuda.")


@pytest.mark.parametrize(
    ("write", "source", "text", "caution"),
    [
        (None, "", "torch==1.4.0", "Find the write"),
        ("optimizer", "", None, "Do not pin"),
        ("augmented", "", "torch==1.4.0", ""),
        ("optimizer", "raise WrongResult", "torch==1.4.0", ""),
    ],
)
def test_a_pin_that_may_only_hide_an_optimizers_write(write, source, text, caution):
    traced = write and Explanation(
        findings=[Finding(writes=[Site(file="repro.py", line=1, kind=write)])]
    )
    _, pin, _ = said_of(
        [cell("1.4.0", "pass"), cell("1.10.0", "fail", explanation=traced)], source=source
    )
    assert (pin.requirement and pin.requirement.text) == text
    assert pin.caution.startswith(caution) and bool(pin.caution) == bool(caution)
