"""The tools name a known change only where its boundary and its error, fault or operation all
match.
"""

import pytest

from matrix.engine.symptoms import outlines
from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, NEWEST, OLDEST, exhaustive

pytestmark = pytest.mark.slow
AROUND_RELU = ("--torch", f"{BEFORE_RELU},{AFTER_RELU}")


def ids(found):
    return [change["id"] for change in found["changes"]]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("example", "by", "releases", "expected"),
    [
        ("ip_dropout_after_relu.py", "outcome", "1.9.1,1.10.0", [["relu_saves_output"]]),
        ("ip_spectral_norm_twice.py", "outcome", "1.9.1,1.10.0", [[]]),
        ("meshgrid_warning.py", "warning", "1.9.1,1.10.0", [["meshgrid_indexing"]]),
        ("compare/tied_maximum.py", "output", "1.9.1,1.10.0", [["binary_max_gradient_ties"]]),
        exhaustive("ip_slice_border.py", "outcome", "1.9.1,1.10.0", [["relu_saves_output"]]),
        exhaustive("ip_sac_step_order.py", "outcome", "1.4.0,1.5.1", [["optimizer_step_version"]]),
        exhaustive("ip_gan_two_critics.py", "outcome", "1.4.0,1.5.1", [["optimizer_step_version"]]),
        exhaustive("sib_no_grad_view.py", "outcome", "1.8.1,1.9.1", [["inplace_on_split"]]),
        exhaustive(
            "int_div_beam.py",
            "outcome",
            "1.5.1,1.6.0,1.7.1",
            [["integer_division_raises"], ["true_division"]],
        ),
        exhaustive("int_zero_division.py", "outcome", "1.5.1,1.6.0", [["integer_fmod_by_zero"]]),
        exhaustive("six_import.py", "outcome", "1.13.1,2.0.1", [["six_removed"]]),
        exhaustive("floor_div_negative.py", "output", "1.12.0,1.13.1", [["floor_division"]]),
        exhaustive(
            "seeded_multinomial.py", "output", "1.13.1,2.6.0,2.7.1", [[], ["seeded_multinomial"]]
        ),
        exhaustive("compare/idle_branch.py", "numbers", "1.13.1,2.0.1", [["zero_grad_sets_none"]]),
        exhaustive(
            "compare/num_all_ignored_nan.py", "numbers", "1.10.0,1.12.0", [["all_targets_ignored"]]
        ),
        exhaustive(
            "compare/num_worker_numpy_seed.py", "output", "1.8.1,1.9.1", [["worker_numpy_seed"]]
        ),
        exhaustive("mha_no_bias_eval.py", "outcome", "1.8.1,1.9.1,1.12.0,1.13.1", [[], [], []]),
        exhaustive("other_python311_dataclass.py", "outcome", "1.13.1,2.0.1", [[]]),
        exhaustive("silent_fused_adam.py", "outcome", "1.12.0,1.13.1", [[]]),
    ],
)
def test_bisect_names_the_change_that_an_example_shows_and_no_other(
    torchmatrix, example, by, releases, expected
):
    found = torchmatrix(
        "bisect", EXAMPLES / example, "--by", by, "--torch", releases, "--all", "--json"
    ).json
    assert [ids(transition) for transition in found["transitions"]] == expected
    for change in (
        change for transition in found["transitions"] for change in transition["changes"]
    ):
        assert change["remedy"] in found["markdown"]
        assert f"pytorch/pytorch#{change['pull_requests'][0]}" in found["markdown"]


@pytest.mark.exhaustive
def test_a_warning_or_a_difference_on_the_way_is_not_why_the_code_fails(torchmatrix):
    code = """
        import torch
        torch.meshgrid(torch.arange(2), torch.arange(3))
        assert not hasattr(torch, "isin"), "modified by an inplace operation, output 0 of ReluBackward0, is at version"
        """  # noqa: E501
    torchmatrix.write("bug.py", code)
    (transition,) = torchmatrix("bisect", "bug.py", *AROUND_RELU, "--json").json["transitions"]
    assert (transition["after"]["status"], transition["changes"]) == ("fail", [])


def test_compare_tells_changes_of_one_operation_apart_in_either_direction(torchmatrix):
    code = """
        import torch
        x = torch.tensor([1.0, 3.0, 3.0], requires_grad=True)
        x.max().backward()
        beam = torch.tensor([7, 23]) / 10
        for batch in torch.utils.data.DataLoader(torch.arange(16), batch_size=4, shuffle=True):
            pass
        from torch._six import container_abcs
        """
    torchmatrix.write("old.py", code)
    ran = torchmatrix(
        "compare", "old.py", "--torch", f"{AFTER_RELU},{OLDEST}", "--json", "--out", "page"
    )
    assert sorted(ids(ran.json)) == [
        "full_max_gradient_ties",
        "seeded_shuffle_order",
        "six_container_abcs",
        "true_division",
    ]
    assert "pytorch/pytorch#42907" in (ran.out / "index.html").read_text()


@pytest.mark.exhaustive
def test_compare_tells_a_maximum_of_two_from_a_maximum_of_all(torchmatrix):
    code = """
        import torch
        x = torch.tensor([1.0, 3.0, 3.0], requires_grad=True)
        size = 3
        torch.max(x.view(1, size)).backward()
        """
    torchmatrix.write_all(
        {
            "whole.py": code,
            "pair.py": code.replace("torch.max(x.view(1, size))", "x.max(0 * x + 3).sum()"),
        }
    )
    for script, change in (
        ("whole.py", "full_max_gradient_ties"),
        ("pair.py", "binary_max_gradient_ties"),
    ):
        assert ids(
            torchmatrix("compare", script, "--torch", f"{OLDEST},{AFTER_RELU}", "--json").json
        ) == [change]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("if torch.max(x.view(1, n)) > 0:", ["x"]),
        ("y = a.max(b) + f(a).max(dim=-1)[0]", ["x, x", "x, dim=-1"]),
        ("y = argmax(a) + torch.max(a,", [""]),
        ("y = F.max(a, ')', None)", ["x, ')', None"]),
    ],
)
def test_the_outline_of_a_call(line, expected):
    assert outlines(line, "max") == expected


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("releases", "expected"),
    [(f"{OLDEST},{AFTER_RELU}", []), exhaustive("1.4.0,1.5.1", ["clone_keeps_strides"])],
)
def test_an_error_with_many_causes_names_a_change_only_across_its_own_release(
    torchmatrix, releases, expected
):
    torchmatrix.write("old.py", "import torch\ntorch.ones(4, 6).t().clone().view(-1)")
    (transition,) = torchmatrix("bisect", "old.py", "--torch", releases, "--json").json[
        "transitions"
    ]
    assert ids(transition) == expected
    found = torchmatrix("fix", "old.py", "--torch", releases, "--json").json
    assert ids(found) == expected
    assert ("the error has other causes too" in str(found["notes"])) == (not expected)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("earlier", "expected"), [(OLDEST, []), ("2.0.1", ["seeded_multinomial"])])
def test_an_operation_that_changed_several_times_names_the_last_only_against_the_one_before(
    torchmatrix, earlier, expected
):
    torchmatrix.write(
        "old.py", "import torch\ntorch.manual_seed(5)\ntorch.multinomial(torch.ones(12), 6)"
    )
    found = torchmatrix("compare", "old.py", "--torch", f"{earlier},{NEWEST}", "--json").json
    assert (found["differences"][0]["operation"], ids(found)) == ("multinomial", expected)


def test_a_deprecation_names_the_removal_that_it_leads_to(torchmatrix):
    torchmatrix.write("old.py", "import torch\ntorch.qr(torch.eye(2))")
    found = torchmatrix(
        "bisect", "old.py", "--by", "warning", "--torch", f"{OLDEST},{BEFORE_RELU}", "--json"
    ).json
    assert [ids(transition) for transition in found["transitions"]] == [["qr_removed"]]


@pytest.mark.exhaustive
def test_compare_names_nothing_where_the_operation_had_a_bug_of_its_own(torchmatrix):
    found = torchmatrix(
        "compare", EXAMPLES / "argmax_single_row.py", "--torch", f"1.5.1,{AFTER_RELU}", "--json"
    ).json
    if not found["differences"]:
        pytest.skip("the bug needs more than one thread")
    assert (found["differences"][0]["operation"], found["changes"]) == ("argmax", [])


@pytest.mark.exhaustive
def test_fix_gives_the_remedy_for_an_error_that_it_cannot_mend(torchmatrix):
    torchmatrix.write("old.py", "import torch\ntorch.irfft(torch.ones(2, 2), 1)")
    ran = torchmatrix("fix", "old.py", "--torch", f"{OLDEST},{BEFORE_RELU}")
    assert ran.code == 3
    assert "Why it broke\n  * This matches a change in PyTorch 1.8 (`rfft_removed`" in ran.stdout


@pytest.mark.exhaustive
def test_fix_only_hints_where_no_earlier_release_can_be_run(torchmatrix):
    torchmatrix.write("old.py", "import torch\ntorch.irfft(torch.ones(2, 2), 1)")
    found = torchmatrix(
        "fix", "old.py", "--interpreter", torchmatrix.python_of(BEFORE_RELU), "--json"
    ).json
    assert found["changes"] == []
    assert "`rfft_removed`" in found["notes"][-1] and "not confirmed" in found["notes"][-1]


@pytest.mark.exhaustive
def test_fix_names_nothing_where_the_earlier_release_has_the_same_error(torchmatrix):
    torchmatrix.write("old.py", "import torch\ntorch.ones(2, 3).t().view(-1)")
    found = torchmatrix("fix", "old.py", "--torch", f"{OLDEST},{BEFORE_RELU}", "--json").json
    assert "view size is not compatible" in found["reason"]
    assert found["changes"] == [] and "not confirmed" not in str(found["notes"])


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "code",
    [
        "torch.nn.BCELoss()(torch.rand(4, 2), torch.ones(4))",
        exhaustive(
            "torch.distributions.Normal(torch.zeros(2), torch.zeros(2), validate_args=True)"
        ),
    ],
)
def test_a_line_that_fails_on_both_sides_in_other_words_names_nothing(torchmatrix, code):
    torchmatrix.write("bug.py", f"import torch\n{code}")
    releases = ("--torch", f"{OLDEST},{AFTER_RELU}")
    (transition,) = torchmatrix("bisect", "bug.py", *releases, "--json").json["transitions"]
    found = torchmatrix("fix", "bug.py", *releases, "--json").json
    assert (ids(transition), ids(found)) == ([], [])
    assert "not confirmed" not in str(found["notes"])


@pytest.mark.exhaustive
def test_a_change_in_a_line_that_the_older_release_never_reaches_is_not_confirmed(torchmatrix):
    torchmatrix.write("old.py", "import torch\ntorch.nn.SiLU()\ntorch.irfft(torch.ones(2, 2), 1)")
    found = torchmatrix("fix", "old.py", "--torch", f"{OLDEST},{BEFORE_RELU}", "--json").json
    assert ids(found) == []
    assert (
        "`rfft_removed`" in found["notes"][-1]
        and "fails before it gets there" in found["notes"][-1]
    )


@pytest.mark.exhaustive
def test_an_error_has_not_ended_where_the_newer_release_never_reaches_its_line(torchmatrix):
    torchmatrix.write(
        "old.py", "import torch\nfrom torch._six import container_abcs\ntorch.tensor([4, 8]) / 2"
    )
    (transition,) = torchmatrix(
        "bisect", "old.py", "--torch", f"1.6.0,{BEFORE_RELU}", "--json"
    ).json["transitions"]
    assert ids(transition) == ["six_container_abcs"]
