"""Real changes in PyTorch, and correct trainings that must raise no alarm."""

import json
import subprocess

import pytest

from tests.harness import AFTER_RELU, EXAMPLES, NEWEST, exhaustive
from tests.tools.compare.asking import compared

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]
TRUTH = json.loads((EXAMPLES / "compare" / "truth.json").read_text())
TRAININGS = sorted(
    path.name for path in (EXAMPLES / "trainings").glob("*.py") if path.name != "vision.py"
)
USUAL_TRAININGS = ("bfloat16.py", "gradient_penalty.py", "rnn_tagger.py")
# Releases that other tests use, on the same sides of the change.
NEARBY = {"1.13.1,2.0.1": "1.12.0,2.0.1", "1.10.0,1.13.1": "1.10.0,1.12.0"}


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", sorted(TRUTH.keys() - {"dropout_training"}))
def test_each_example_gives_its_verdict_and_line(torchmatrix, name):
    truth = TRUTH[name]
    releases = NEARBY.get(truth["releases"], truth["releases"])
    found = compared(torchmatrix, EXAMPLES / "compare" / f"{name}.py", "--torch", releases)
    assert found["verdict"] in truth["verdicts"], found
    if "lines" in truth:
        (difference,) = found["differences"]
        assert difference["file"] == f"{name}.py" and difference["line"] in truth["lines"]
        assert difference["phase"] == truth["phase"]


@pytest.mark.parametrize("release", [AFTER_RELU, "2.0.1"])
@pytest.mark.exhaustive
def test_dropout_is_random_where_plain_python_draws_other_masks(torchmatrix, release):
    """Which releases do depends on the processor's maker."""
    script = EXAMPLES / "compare" / "dropout_training.py"
    losses = {
        subprocess.check_output([torchmatrix.python_of(each), script]) for each in (release, NEWEST)
    }
    found = compared(torchmatrix, script, "--torch", f"{release},{NEWEST}")
    lines = [(each["kind"], each["line"], each["module"]) for each in found["differences"]]
    assert lines == ([("random", 10, "net[2] (Dropout)")] if len(losses) == 2 else [])
    assert found["verdict"] in (["random"] if lines else ["same", "rounding"])


@pytest.mark.parametrize(
    "name", [name if name in USUAL_TRAININGS else exhaustive(name) for name in TRAININGS]
)
def test_a_correct_training_raises_no_alarm(torchmatrix, name):
    found = compared(
        torchmatrix, EXAMPLES / "trainings" / name, "--torch", f"{AFTER_RELU},{NEWEST}"
    )
    assert found["verdict"] in ("same", "rounding", "random"), found
    assert found["compared"] > 30 and found["unmatched"] == 0


@pytest.mark.exhaustive
@pytest.mark.parametrize("model", ["resnet18", "mobilenet_v3_small"])
def test_a_torchvision_model_raises_no_alarm(torchmatrix, model):
    options = ["--torch", f"{AFTER_RELU},{NEWEST}", "--with", "torchvision", "--json", "--", model]
    found = torchmatrix("compare", EXAMPLES / "trainings" / "vision.py", *options).json
    assert found["verdict"] in ("rounding", "random"), found
    assert found["compared"] > 100
