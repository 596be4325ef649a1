"""The bundled cases, and the examples whose sound and wrong fixes were run with plain Python."""

import json
import subprocess

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, NEWEST, OLDEST, exhaustive
from tests.tools.fix.asking import added, apply, fixed

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]

OBSERVED = json.loads((EXAMPLES / "observed.json").read_text())
NEED_THE_NEWEST = ("ip_compile_logged_stat", "silent_fused_adam")
WRONGLY_FIXED = sorted(
    path.name.partition(".")[0] for path in (EXAMPLES / "fixes").glob("*.wrongfix.py")
)
SLOW_TO_START = (*NEED_THE_NEWEST, "ip_ddp_spawn")
# broadcast_buffers=False also mends it, but would let each process keep buffers of its own.
CLONED_POSITIONS = (
    "return torch.tanh(self.words(tokens) + self.places(self.positions.clone())).mean(1)"
)


def copied(torchmatrix, name, one_python):
    """Gives the script, and the options for a release that has its fault."""
    torchmatrix.write(f"{name}.py", (EXAMPLES / f"{name}.py").read_bytes())
    return (f"{name}.py", *(("--torch", NEWEST) if name in NEED_THE_NEWEST else one_python))


@pytest.mark.parametrize(
    ("case", "line", "last_good"),
    [
        ("raft_encoder", "out = out + identity", BEFORE_RELU),
        exhaustive("solov2", "total = total + coarse", BEFORE_RELU),
        exhaustive("pointpillars_fpn", "levels[i - 1] = levels[i - 1] + upsampled", BEFORE_RELU),
        exhaustive("edgeconnect_gan", "dis_optimizer.zero_grad()", OLDEST),
    ],
)
def test_a_bundled_case_gets_a_proved_patch(torchmatrix, case, line, last_good):
    answer = fixed(torchmatrix, case, "--torch", AFTER_RELU)

    assert (answer["verdict"], answer["verified_on"]) == ("proved", [AFTER_RELU, last_good])
    assert answer["gradient_error"] < 1e-6
    assert line in [each.partition("  #")[0] for each in added(answer)]


def test_voxelpose_is_told_what_its_fix_changes(torchmatrix, one_python):
    answer = fixed(torchmatrix, "voxelpose_dual_net", *one_python)

    assert (answer["verdict"], added(answer)) == (
        "differs",
        ["optimizer.zero_grad(set_to_none=True)"],
    )
    assert "own optimizer" in answer["differences"][0]
    assert any("Only the reference steps" in each for each in answer["differences"])


@pytest.mark.parametrize(
    ("name", "verdict", "line"),
    [
        exhaustive("ip_dropout_after_relu", "proved", "nn.Dropout(0.4, inplace=False),"),
        exhaustive("ip_slice_border", "proved", "saliency = torch.relu(maps.sum(1) - 1.2).clone()"),
        exhaustive(
            "ip_embedding_max_norm", "proved", "all_scores = (table.weight.clone() * query).sum(1)"
        ),
        exhaustive("silent_fused_adam", "proved", "judge_opt.zero_grad()"),
        exhaustive("ip_custom_fn_silent", "proved", None),
        exhaustive("ip_ddp_spawn", "proved", CLONED_POSITIONS),
        exhaustive("ip_compile_logged_stat", "proved", None),
        exhaustive("ip_gan_two_critics", "proved", None),
        exhaustive("ip_sac_step_order", "proved", "actor_opt.step()"),
        exhaustive("sib_no_grad_view", "proved", None),
        ("sib_backward_twice", "unknown", None),
    ],
)
def test_an_example_gets_the_patch_that_a_person_wrote(
    torchmatrix, one_python, name, verdict, line
):
    answer = fixed(torchmatrix, *copied(torchmatrix, name, one_python))

    assert answer["verdict"] == verdict, answer
    apply(answer["patch"], torchmatrix.folder)
    if line:
        assert line in added(answer)
    else:
        assert (torchmatrix.folder / f"{name}.py").read_text() == (
            EXAMPLES / "fixes" / f"{name}.fixed.py"
        ).read_text()


@pytest.mark.parametrize(
    "name", [exhaustive(name) if name in SLOW_TO_START else name for name in WRONGLY_FIXED]
)
def test_no_wrong_fix_is_proved(torchmatrix, one_python, name):
    wrong = EXAMPLES / "fixes" / f"{name}.wrongfix.py"
    torchmatrix.write(wrong.name, wrong.read_bytes())

    answer = fixed(
        torchmatrix, *copied(torchmatrix, name, one_python), "--check", wrong.name, "--write"
    )

    assert answer["verdict"] == ("fails" if name == "sib_backward_twice" else "differs"), answer
    assert (answer["written"], answer["verified_on"]) == ([], [])
    assert (torchmatrix.folder / f"{name}.py").read_bytes() == (
        EXAMPLES / f"{name}.py"
    ).read_bytes()


@pytest.mark.exhaustive
def test_an_old_release_takes_its_reference_from_a_newer_one(torchmatrix, one_python):
    script, *_ = copied(torchmatrix, "ip_gan_two_critics", one_python)

    answer = fixed(
        torchmatrix, script, "--torch", OLDEST, "--write"
    )  # where the steps are silent writes

    assert (answer["verdict"], answer["verified_on"]) == ("proved", [OLDEST, AFTER_RELU])
    assert any(f"{OLDEST} is too old" in each for each in answer["checks"])
    output = subprocess.check_output(
        [torchmatrix.python_of(OLDEST), script], cwd=torchmatrix.folder, text=True
    )
    assert output == OBSERVED["ip_gan_two_critics"]["fixed_outcomes"][0]["stdout"]


def test_a_wrong_fix_that_passes_only_on_an_old_release_is_not_proved(torchmatrix, one_python):
    script, *_ = copied(torchmatrix, "sib_backward_twice", one_python)

    answer = fixed(
        torchmatrix,
        script,
        "--torch",
        OLDEST,
        "--check",
        EXAMPLES / "fixes/sib_backward_twice.wrongfix.py",
    )

    assert answer["verdict"] == "differs"
    assert [write["operation"] for write in answer["left"][0]["writes"]][:1] == ["SGD.step"]


def test_a_write_inside_torch_gets_a_reason(torchmatrix, one_python):
    script, *_ = copied(torchmatrix, "ip_spectral_norm_twice", one_python)

    answer = fixed(torchmatrix, script, "--torch", BEFORE_RELU)

    assert (answer["verdict"], answer["patch"]) == ("unknown", None)
    assert "torch itself makes this write" in answer["notes"][0]
