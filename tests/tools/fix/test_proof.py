"""What is not proved, and what the answer then says."""

import pytest

from tests.tools.fix.asking import added, checked, fixed, of_code

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]

GAN = """
    maker, critic = nn.Linear(2, 3), nn.Sequential(nn.Linear(3, 3), nn.Tanh(), nn.Linear(3, 1))
    maker_opt = torch.optim.SGD(maker.parameters(), lr=0.1)
    critic_opt = torch.optim.SGD(critic.parameters(), lr=0.1)
    for step in range(STEPS):
        maker_opt.zero_grad(); critic_opt.zero_grad()
        fake = maker(torch.randn(4, 2))
        critic_loss, maker_loss = critic(fake.detach()).pow(2).mean(), -critic(fake).mean()
        critic_loss.backward(); critic_opt.step()
        maker_loss.backward(); maker_opt.step()
"""
CRITIC, MAKER = (
    "critic_loss.backward(); critic_opt.step()",
    "maker_loss.backward(); maker_opt.step()",
)
RELU = "w = torch.randn(4, requires_grad=True)\ny = w.relu()\ny += w\n"


def gan(steps=3):
    return GAN.replace("STEPS", str(steps))


@pytest.mark.exhaustive
def test_the_swapped_updates_differ_until_the_gradients_are_cleared(torchmatrix, one_python):
    both = f"{CRITIC}\n    {MAKER}"
    swapped = checked(torchmatrix, gan(), both, f"{MAKER}\n    {CRITIC}", *one_python)
    cleared = checked(
        torchmatrix, gan(), both, f"{MAKER}\n    critic_opt.zero_grad(); {CRITIC}", *one_python
    )

    assert (swapped["verdict"], cleared["verdict"]) == ("differs", "proved")
    assert (
        "iteration 1: The gradient that critic[0].weight is stepped on" in swapped["differences"][0]
    )
    assert swapped["gradient_error"] > 0.1 > cleared["gradient_error"]


def test_a_silent_write_is_not_proved_though_its_effect_is_as_small_as_rounding(
    torchmatrix, one_python
):
    code = (
        "w = torch.rand(4, requires_grad=True)\ny = w.exp()\nloss = y.sum()\ny += 1e-6\n"
        "loss.backward()\n"
    )

    answer = checked(torchmatrix, code, "y += ", "y.data += ", *one_python)

    assert answer["verdict"] == "differs"
    assert 0 < answer["gradient_error"] < 1e-5
    assert answer["left"][0]["silent"]


@pytest.mark.exhaustive
def test_the_same_gradients_with_another_loss_differ(torchmatrix, one_python):
    answer = checked(
        torchmatrix, f"{RELU}y.sum().backward()\n", "y += w", "y = y + w + 1", *one_python
    )

    assert (answer["verdict"], answer["gradient_error"]) == ("differs", 0)
    assert "The loss" in answer["differences"][0]


@pytest.mark.exhaustive
def test_a_loss_counts_with_the_weight_that_backward_is_given(torchmatrix, one_python):
    patch = "y = y + w\n(y.sum() * 4).backward(torch.tensor(0.25))"
    answer = checked(
        torchmatrix, f"{RELU}y.sum().backward()\n", "y += w\ny.sum().backward()", patch, *one_python
    )

    assert answer["verdict"] == "proved", answer


def test_a_patch_that_skips_the_training_proves_nothing(torchmatrix, one_python):
    skipped = checked(
        torchmatrix, f"{RELU}y.sum().backward()\n", "y.sum().backward()", "y.sum()", *one_python
    )
    never_trains = checked(torchmatrix, RELU, "y += w", "y = y + w", *one_python)

    assert skipped["verdict"] in ("differs", "unknown")
    assert never_trains["verdict"] == "unknown"
    assert "no gradient to compare" in never_trains["notes"][0]


@pytest.mark.exhaustive
def test_past_the_bound_only_equal_free_runs_prove_a_patch(torchmatrix, one_python):
    code = (
        "w = torch.randn(4, requires_grad=True)\nopt = torch.optim.SGD([w], 0.01)\n"
        "for _ in range(40):\n"
    )
    code += (
        "    y = w.sigmoid()\n    y += w\n"
        "    opt.zero_grad(); y.pow(2).sum().backward(); opt.step()\n"
    )
    exact = checked(torchmatrix, code, "y += w", "y = y + w", *one_python, "--max-steps", 20)
    rounded = checked(
        torchmatrix, code, "y += w", "y = (3 * y + 3 * w) / 3", *one_python, "--max-steps", 20
    )

    assert (exact["verdict"], rounded["verdict"]) == ("proved", "unknown")
    assert any(
        "the first 20 optimizer steps" in each and "--max-steps" in each for each in exact["checks"]
    )
    assert "Two free runs end, after 40 steps, bit for bit alike." in exact["checks"]
    assert "Raise --max-steps" in rounded["notes"][0]


def test_a_bound_before_the_fault_proves_nothing(torchmatrix, one_python):
    code = """
        w = torch.randn(1000, requires_grad=True)
        for step in range(400):
            y = w.relu()
            if step == 399:
                y += 1
            y.sum().backward()
    """
    answer = of_code(torchmatrix, code, *one_python, "--max-disk", "1MB")

    assert (answer["verdict"], added(answer)) == ("unknown", ["y = y + 1"])
    assert "stopped before the fault" in answer["notes"][0]


def test_a_reference_that_does_not_repeat_proves_nothing(torchmatrix, one_python):
    answer = of_code(
        torchmatrix, f"import os\n{RELU}(y * os.getpid()).sum().backward()\n", *one_python
    )

    assert (answer["verdict"], added(answer)) == ("unknown", ["y = y + w"])
    assert "do not train alike" in answer["notes"][0]


def test_another_error_behind_the_first_is_named(torchmatrix, one_python):
    answer = of_code(
        torchmatrix, f"{RELU}y.sum().backward()\nopen('missing/model.pt', 'w')\n", *one_python
    )

    assert (answer["verdict"], added(answer)) == ("fails", ["y = y + w"])
    assert "FileNotFoundError" in answer["reason"]


def test_sound_code_has_nothing_to_fix_and_other_errors_are_not_its_job(torchmatrix, one_python):
    sound = of_code(
        torchmatrix,
        "w = torch.randn(4, requires_grad=True)\nw.relu().sum().backward()\n",
        *one_python,
    )
    other = of_code(torchmatrix, "torch.ones(2) + torch.ones(3)\n", *one_python)

    assert (sound["verdict"], sound["patch"], other["verdict"], other["patch"]) == (
        "nothing",
        None,
        "unknown",
        None,
    )


@pytest.mark.exhaustive
def test_a_file_of_tests_is_mended_beside_a_test_that_fails_anyway(torchmatrix):
    tests = "".join(
        f"def test_{n}():\n    y = w.exp()\n    y += {n}\n    y.sum().backward()\n" for n in (1, 2)
    )
    torchmatrix.write(
        "test_it.py",
        f"import torch\nw = torch.ones(2, requires_grad=True)\n{tests}def test_3(): 1 / 0\n",
    )

    answer = fixed(torchmatrix, "test_it.py", "--torch", "1.4.0")

    assert (answer["verdict"], added(answer)) == ("proved", ["y = y + 1", "y = y + 2"])
    assert "test_3" in " ".join(answer["notes"])


TWO_SCALES = """
    main, aux = nn.Linear(8, 1), nn.Sequential(nn.Linear(8, 8), nn.Linear(8, 8))
    optimizer = torch.optim.Adam([*main.parameters(), *aux.parameters()], lr=0.01)
    for step in range(3):
        x = torch.randn(16, 8)
        with torch.autocast("cpu", dtype=torch.bfloat16, enabled=NARROW):
            u = aux[0](x)
            h = torch.sigmoid(aux[1](u))
            h += u * SHARE
        loss = (main(x) - 500).pow(2).mean() * (not NARROW) + 0.01 * (h - x).pow(2).mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
"""


@pytest.mark.parametrize(
    ("narrow", "share", "patch", "verdict"),
    [
        (False, 1, "h = h + u.detach() * 1", "differs"),
        (True, 0.002, "h = h + u.detach() * 0.002", "unknown"),
        (False, 1, "h = h + u * 1; torch.manual_seed(1)", "differs"),
    ],
    ids=["a small gradient", "a narrow type", "seeded again"],
)
def test_no_allowance_hides_a_wrong_patch(torchmatrix, one_python, narrow, share, patch, verdict):
    code = TWO_SCALES.replace("NARROW", str(narrow)).replace("SHARE", str(share))
    answer = checked(torchmatrix, code, f"h += u * {share}", patch, *one_python)
    assert answer["verdict"] == verdict, answer


@pytest.mark.exhaustive
def test_a_write_that_only_a_check_relies_on_is_kept(torchmatrix, one_python):
    code = """
        def center(t):
            t -= t.mean()
            return t
        center(torch.randn(5, requires_grad=True).sigmoid()).pow(2).sum().backward()
        data = torch.rand(6) + 3
        center(data)
        print(torch.allclose(data.mean(), torch.zeros(()), atol=1e-4))
    """
    assert (
        checked(torchmatrix, code, "t -= t.mean()", "t = t - t.mean()", *one_python)["verdict"]
        == "differs"
    )


def test_a_deeply_recursive_model_does_not_overflow_when_it_is_watched(torchmatrix, one_python):
    code = """
        class Deep(nn.Linear):
            def forward(self, x, depth):
                return self(x, depth - 1) if depth else super().forward(x)
        y = Deep(2, 2)(torch.ones(2), 250).sigmoid()
        y += 1
        y.sum().backward()
    """
    assert of_code(torchmatrix, code, *one_python)["verdict"] == "proved"
