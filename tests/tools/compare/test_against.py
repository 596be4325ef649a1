"""Two versions of the code, compared by how they train."""

import subprocess

import pytest

from tests.harness import AFTER_RELU, EXAMPLES
from tests.tools.compare.asking import compared

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]
FIXED = EXAMPLES / "fixes" / "ip_gan_two_critics.fixed.py"
TRAINING = """
    import torch
    from torch import nn
    from model import make_loss

    torch.manual_seed(0)
    net = nn.Sequential(nn.Linear(3, 4), nn.BatchNorm1d(4), nn.Dropout(), nn.Linear(4, 3))
    optimizer = torch.optim.Adam(net.parameters(), lr=0.1)
    for step in range(4):
        inputs = torch.randn(8, 3)
        targets = torch.randn(8, 3)
        optimizer.zero_grad()
        make_loss(net(inputs), targets).backward()
        optimizer.step()
"""
LOSS = "def make_loss(outputs, targets):\n    return (outputs - targets).pow(2).mean()\n"


def against(torchmatrix, *arguments):
    return compared(torchmatrix, *arguments, "--torch", AFTER_RELU)


@pytest.mark.exhaustive
def test_the_wrong_fix_of_a_gan_differs_in_the_critics_gradients(torchmatrix):
    found = against(
        torchmatrix, FIXED.with_name("ip_gan_two_critics.wrongfix.py"), "--against", FIXED
    )
    shown = [
        (each["line"], each["parameter"], each["what"], each["iteration"])
        for each in found["differences"]
    ]
    assert shown == [
        (34, "frame_critic[0].weight", "gradient values", 1),
        (35, "clip_critic[0].weight", "gradient values", 1),
    ]


def test_other_names_and_another_order_of_updates_are_the_same(torchmatrix):
    *before, frame, clip, after = FIXED.read_text().replace("\n\n\n", "\n\n").split("\n\n")
    assert "opt_frame.step" in frame and "opt_clip.step" in clip
    copy = "\n\n".join([*before, clip, frame, after])
    for old, new in {
        "frame": "picture",
        "clip": "film",
        "generator": "artist",
        "opt_": "for_",
    }.items():
        copy = copy.replace(old, new)
    torchmatrix.write("renamed.py", copy)
    found = against(torchmatrix, "renamed.py", "--against", FIXED)
    assert (found["verdict"], found["compared"]) == ("same", 36)


@pytest.mark.exhaustive
def test_a_revision_of_a_project(torchmatrix):
    torchmatrix.write_all({"train.py": TRAINING, "model.py": LOSS})
    for words in (
        "init -q",
        "add .",
        "-c user.name=n -c user.email=n@example.invalid commit -qm first",
    ):
        subprocess.run(["git", *words.split()], cwd=torchmatrix.folder, check=True)

    def edited(old, new, file="train.py"):
        torchmatrix.write_all({"train.py": TRAINING, "model.py": LOSS})
        torchmatrix.write(file, (TRAINING if file == "train.py" else LOSS).replace(old, new))
        found = against(torchmatrix, "--project", ".", "train.py", "--against", "HEAD")
        return found["verdict"], [each["what"] for each in found["differences"]]

    assert edited(".pow(2).mean()", ".pow(2).div(7).mean() * 0.7 * 10", "model.py") == (
        "rounding",
        [],
    )
    assert edited(".mean()", ".sum()", "model.py") == ("differs", ["gradient values"])
    assert edited("lr=0.1", "lr=0.101") == ("differs", ["values"])
    assert edited("range(4)", "range(3)") == ("differs", ["stepped"])
    assert edited("manual_seed(0)", "manual_seed(1)") == ("random", ["generator"])
    draws = ["inputs = torch.randn(8, 3)", "targets = torch.randn(8, 3)"]
    assert edited("\n        ".join(draws), "\n        ".join(reversed(draws))) == (
        "random",
        ["generator"],
    )
    ran = torchmatrix("compare", "train.py", "--torch", AFTER_RELU, "--against", "nowhere")
    ran.assert_refused("no such file, folder or git revision")


@pytest.mark.exhaustive
def test_a_folder_and_code_with_no_optimizer_or_no_training(torchmatrix):
    by_hand = "import torch\nfrom model import make_loss\nw = torch.rand(3, requires_grad=True)\n"
    code = by_hand + "make_loss(w, 1).backward()"
    torchmatrix.write_all({"new/a.py": code, "new/model.py": LOSS, "old/a.py": code})
    torchmatrix.write("old/model.py", LOSS.replace("mean", "sum"))
    for version in ("old", "old/a.py"):
        (difference,) = against(torchmatrix, "new/a.py", "--against", version)["differences"]
        assert (difference["phase"], difference["line"]) == ("backward", 4)
    torchmatrix.write("new/b.py", by_hand)
    assert (
        "compares their training"
        in against(torchmatrix, "new/b.py", "--against", "new/b.py")["doubts"][0]
    )


@pytest.mark.parametrize(("factor", "differs"), [("1.00001", False), ("1.05", True)])
def test_an_update_by_hand_is_judged_by_how_far_it_moves(torchmatrix, factor, differs):
    code = """import torch
w = torch.full([50], 0.01, requires_grad=True)
for step in range(3):
    w.grad = None
    (w - torch.arange(50.0)).pow(2).mean().backward()
    w.data -= w.grad * {}
"""
    torchmatrix.write_all({"old.py": code.format(1), "new.py": code.format(factor)})
    verdict = against(torchmatrix, "new.py", "--against", "old.py")["verdict"]
    assert (verdict == "differs") == differs
