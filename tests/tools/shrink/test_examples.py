"""The bundled cases and the examples, each checked again by `run` and `explain`."""

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, NEWEST, OLDEST, exhaustive
from tests.tools.shrink.asking import alone, shrunk

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]


@pytest.mark.parametrize(
    ("case", "good", "kind"),
    [
        exhaustive("raft_encoder", BEFORE_RELU, "augmented"),
        ("edgeconnect_gan", OLDEST, "optimizer"),
        exhaustive("solov2", BEFORE_RELU, "augmented"),
        exhaustive("pointpillars_fpn", BEFORE_RELU, "augmented"),
        exhaustive("voxelpose_dual_net", "2.0.1", "optimizer"),
    ],
)
def test_a_bundled_case_keeps_its_boundary_and_its_write(torchmatrix, case, good, kind):
    answer = shrunk(torchmatrix, case, "--torch", AFTER_RELU, "--good", good)

    assert answer["lines"] <= 20 and answer["tries"] < 100
    assert (answer["fails_on"], answer["passes_on"], answer["packages"]) == (
        [AFTER_RELU],
        [good],
        [],
    )
    cells = alone(torchmatrix, answer, AFTER_RELU, good)
    assert (cells[AFTER_RELU]["signature"], cells[good]["status"]) == (answer["reason"], "pass")
    (finding,) = torchmatrix("explain", answer["script"], "--torch", AFTER_RELU, "--json").json[
        "findings"
    ]
    assert [write["kind"] for write in finding["writes"]] == [kind]
    assert "Overwrites it, as repro.py:" in finding["writes"][0]["source"]
    assert ("optimizer.step()" in answer["text"]) == (kind == "optimizer")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "bad", "good"),
    [
        ("int_zero_division", OLDEST, None),
        ("sib_no_grad_view", AFTER_RELU, OLDEST),
        exhaustive("ip_spectral_norm_twice", BEFORE_RELU, AFTER_RELU),
        ("mha_no_bias_eval", "1.8.1", AFTER_RELU),
        exhaustive("ip_dropout_after_relu", NEWEST, BEFORE_RELU),
        exhaustive("ip_slice_border", AFTER_RELU, BEFORE_RELU),
        exhaustive("ip_sac_step_order", NEWEST, OLDEST),
        exhaustive("ip_gan_two_critics", AFTER_RELU, OLDEST),
        exhaustive("ip_embedding_max_norm", OLDEST, None),
        exhaustive("ip_ddp_spawn", AFTER_RELU, None),
        exhaustive("ip_compile_logged_stat", NEWEST, None),
        exhaustive("sib_backward_twice", AFTER_RELU, None),
        exhaustive("silent_fused_adam", AFTER_RELU, NEWEST),
        exhaustive("six_import", "2.0.1", AFTER_RELU),
        exhaustive("mha_no_bias_eval", "1.12.0", AFTER_RELU),
        exhaustive("other_python311_dataclass", "2.0.1", AFTER_RELU),
        exhaustive("weight_norm_abort", "1.12.0", AFTER_RELU),
    ],
)
def test_a_failing_example_shrinks(torchmatrix, name, bad, good):
    example = EXAMPLES / f"{name}.py"
    answer = shrunk(torchmatrix, example, "--torch", bad, *(["--good", good] if good else []))

    code = [line for line in answer["text"].splitlines() if line and not line.startswith("#")]
    assert len(code) < len([line for line in example.read_text().splitlines() if line]), answer
    cells = alone(torchmatrix, answer, *filter(None, (bad, good)))
    assert cells[bad]["status"] in ("fail", "crash") and (
        good is None or cells[good]["status"] == "pass"
    )
    assert ("boundary was not kept" in " ".join(answer["notes"])) == (good is None)


@pytest.mark.parametrize(
    ("name", "reference", "other", "call"),
    [
        exhaustive("tied_maximum", "1.8.1", AFTER_RELU, "torch.max("),
        exhaustive("num_all_ignored_nan", AFTER_RELU, "2.0.1", "F.cross_entropy("),
        exhaustive("idle_branch", AFTER_RELU, "2.0.1", "optimizer.step()"),
    ],
)
def test_a_difference_becomes_a_script_that_prints_it(torchmatrix, name, reference, other, call):
    answer = shrunk(
        torchmatrix, EXAMPLES / "compare" / f"{name}.py", "--torch", other, "--good", reference
    )

    assert call in answer["text"] and answer["lines"] <= 14, answer
    printed = {
        release: cell["stdout"]
        for release, cell in alone(torchmatrix, answer, reference, other).items()
    }
    assert printed == answer["outputs"] and printed[reference] != printed[other]
