"""Trainings on which the lock step alone gives a false verdict, and variants of each."""

import subprocess
import textwrap

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, NEWEST, OLDEST, exhaustive
from tests.tools.compare.asking import compared, of_code
from tests.tools.fix.asking import added, fixed
from tests.tools.shrink.asking import shrunk

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]
BOTH = ("--torch", f"{BEFORE_RELU},{AFTER_RELU}")
AROUND_FLOOR_DIVISION = ("--torch", f"{AFTER_RELU},1.13.1")
TRAINING = """
    import torch
    from torch import nn
    torch.manual_seed(0)
    net = nn.Sequential(nn.Linear(4, 8), nn.Dropout(0.2), nn.Linear(8, 1))
    optimizer = torch.optim.SGD(net.parameters(), lr=0.05)
    x = torch.rand(8, 4)
    for step in range(6):
        optimizer.zero_grad()
        loss = (net(x) - 1).pow(2).mean()
        loss.backward()
        optimizer.step()
    net.eval()
"""


def behaviour(found):
    return [each for each in found["differences"] if each["kind"] == "behaviour"]


def against(torchmatrix, old_ending, new_ending, edit=("", "")):
    code = textwrap.dedent(TRAINING)
    torchmatrix.write_all({"old.py": code + old_ending, "new.py": code.replace(*edit) + new_ending})
    return compared(torchmatrix, "new.py", "--against", "old.py", "--torch", AFTER_RELU)


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("small_grad", "table.weight differs from step 1 on"),
        exhaustive("weight_decay", "net.weight differs from step 1 on"),
        ("export_only", "ema.weight differs from step"),
        exhaustive("past_bound", "differs from step 1,001 on"),
    ],
)
def test_a_patch_that_ends_otherwise_is_not_proved(torchmatrix, name, what):
    torchmatrix.example(f"verdicts/{name}")
    answer = fixed(torchmatrix, "train.py", *BOTH, "--check", "patched.py")
    assert (answer["verdict"], answer["verified_on"]) == ("differs", [])
    assert what in answer["differences"][0]


@pytest.mark.exhaustive
def test_our_patch_keeps_the_value_of_another_name(torchmatrix):
    torchmatrix.example("verdicts/own_patch")
    plain_run = [torchmatrix.python_of(BEFORE_RELU), "train.py"]
    before = subprocess.check_output(plain_run, cwd=torchmatrix.folder)
    answer = fixed(torchmatrix, "train.py", *BOTH, "--write")
    assert (answer["verdict"], answer["verified_on"]) == ("proved", [AFTER_RELU, BEFORE_RELU])
    assert subprocess.check_output(plain_run, cwd=torchmatrix.folder) == before


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("later", "line"),
    [
        ("if False:\n    print(kept)", "y = w.exp().clone()"),
        ("kept = None\nprint(kept)", "y = y + 1"),
    ],
    ids=["read in a branch that this run does not take", "given a new value first"],
)
def test_the_edit_depends_on_whether_another_name_is_read(torchmatrix, later, line):
    code = (
        "import torch\nw = torch.ones(2, requires_grad=True)\ny = w.exp()\nkept = y\ny += 1\n"
        "y.sum().backward()\n"
    )
    torchmatrix.write("train.py", code + later)
    assert added(fixed(torchmatrix, "train.py", "--torch", AFTER_RELU)) == [line]


@pytest.mark.exhaustive
def test_a_patch_that_is_wrong_on_a_named_release_is_not_proved(torchmatrix):
    torchmatrix.example("verdicts/last_good")
    crashes = fixed(torchmatrix, "train.py", *BOTH, "--check", "patched.py")
    assert (crashes["verdict"], crashes["verified_on"]) == ("fails", [])
    assert "concat" in crashes["reason"]
    patched = (torchmatrix.folder / "patched.py").read_text()
    torchmatrix.write(
        "patched.py",
        patched.replace("torch.concat(", "(2 - hasattr(torch, 'concat')) * torch.cat("),
    )
    assert fixed(torchmatrix, "train.py", *BOTH, "--check", "patched.py")["verdict"] == "differs"
    unnamed = fixed(torchmatrix, "train.py", "--torch", AFTER_RELU, "--check", "patched.py")
    assert (unnamed["verdict"], unnamed["verified_on"]) == ("proved", [AFTER_RELU])
    assert BEFORE_RELU in unnamed["caveat"]


@pytest.mark.parametrize(
    ("name", "line", "operation"),
    [
        exhaustive("fastpath", 16, "TransformerEncoder"),
        ("drew_worker", 19, "DataLoader"),
        exhaustive("early_seed", 13, "//"),
    ],
)
def test_the_line_that_differs_is_named(torchmatrix, name, line, operation):
    torchmatrix.example(f"verdicts/{name}")
    found = compared(torchmatrix, "train.py", *AROUND_FLOOR_DIVISION)
    first = found["differences"][0]
    assert (first["kind"], first["line"], first["operation"]) == ("behaviour", line, operation)
    assert not any("seed" in note for note in found["notes"])


@pytest.mark.exhaustive
def test_what_is_only_saved_is_compared(torchmatrix):
    torchmatrix.example("verdicts/saved_only")
    found = compared(torchmatrix, "train.py", "--torch", f"1.13.1,{NEWEST}")
    assert [(each["what"], each["saved_in"]) for each in behaviour(found)] == [
        ("state", ""),
        ("saved", "ema.pt"),
    ]


@pytest.mark.exhaustive
def test_a_buffer_and_the_printed_line_are_named_with_their_step(torchmatrix):
    torchmatrix.example("verdicts/against_state")
    buffer, line = compared(torchmatrix, "train.py", "--torch", AFTER_RELU, "--against", "old.py")[
        "differences"
    ]
    assert (buffer["parameter"], buffer["iteration"]) == ("model[1].running_mean", 1)
    assert (line["line"], line["iteration"], line["reference"][:20]) == (
        14,
        40,
        "validation loss 0.31",
    )


@pytest.mark.parametrize("name", [exhaustive("draw_window"), "hand_step", "version_guard"])
def test_other_calls_that_end_bit_for_bit_alike_are_the_same(torchmatrix, name):
    torchmatrix.example(f"verdicts/{name}")
    options = (
        AROUND_FLOOR_DIVISION
        if name == "version_guard"
        else ("--torch", AFTER_RELU, "--against", "old.py")
    )
    assert compared(torchmatrix, "train.py", *options)["verdict"] == "same"


@pytest.mark.exhaustive
def test_a_draw_does_not_excuse_a_scripted_function(torchmatrix):
    code = """
        @torch.jit.script
        def noisy(x, scale: float):
            return x * scale + torch.rand(3)

        print(noisy(torch.ones(3), 2.0 if NEW else 1.0))  # scripted
    """
    first = of_code(torchmatrix, code)["differences"][0]
    assert (first["kind"], first["operation"]) == ("behaviour", "TorchScript")


@pytest.mark.parametrize(("scale", "verdict"), [exhaustive(1.0, "random"), (1.1, "differs")])
def test_other_draws_hide_no_change_in_a_worker(torchmatrix, scale, verdict):
    code = f"""
        class Noisy(torch.utils.data.Dataset):
            __len__ = lambda self: 4
            __getitem__ = lambda self, index: torch.rand(3) * ({scale} if NEW else 1.0)

        torch.manual_seed(0)
        order = torch.Generator().manual_seed(int(NEW))
        for batch in torch.utils.data.DataLoader(Noisy(), 2, num_workers=1, generator=order):
            print(batch.sum().item())
    """
    assert of_code(torchmatrix, code)["verdict"] == verdict


@pytest.mark.exhaustive
def test_a_run_that_watching_changes_is_no_witness(torchmatrix):
    code = """
        net = nn.Linear(2, 2)
        optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
        is_watched = type(torch.add).__name__ == "_Function"
        (net(torch.ones(2)) * (2 + NEW if is_watched else 1)).sum().backward()
        optimizer.step()
    """
    found = of_code(torchmatrix, code)
    assert (found["verdict"], found["differences"]) == ("unknown", [])
    assert "Watching the reference changes" in found["doubts"][0]


@pytest.mark.parametrize(
    ("ending", "saved_in"),
    [
        exhaustive(
            "import numpy; numpy.save('scores.npy', net(x).detach().numpy() * SCALE)", "scores.npy"
        ),
        exhaustive(
            "import pickle; pickle.dump({'w': net[0].weight * SCALE}, open('w.pkl', 'wb'))", "w.pkl"
        ),
        exhaustive(
            "import json; json.dump({'loss': loss.item() * SCALE}, open('log.json', 'w'))",
            "log.json",
        ),
        exhaustive(
            "import tempfile; torch.save(x * SCALE, tempfile.gettempdir() + '/x.pt')", "<tmp>/x.pt"
        ),
        exhaustive(
            "import os; os.mkdir('.runs'); torch.save(x * SCALE, '.runs/x.pt')", ".runs/x.pt"
        ),
        exhaustive(
            "import gzip\nwith gzip.open('x.gz', 'wt') as file: file.write(str(SCALE))", "x.gz"
        ),
        ("open('raw.bin', 'wb').write(bytes([0, 255, int(SCALE)]))", ""),
    ],
)
def test_each_kind_of_file_is_compared(torchmatrix, ending, saved_in):
    found = against(torchmatrix, ending.replace("SCALE", "1"), ending.replace("SCALE", "2"))
    assert [each["saved_in"] for each in behaviour(found)] == [saved_in]


@pytest.mark.exhaustive
def test_times_and_new_logging_are_no_difference_and_are_shown(torchmatrix):
    ending = "import os, time\nprint('done', time.perf_counter(), os.getpid(), loss.item())\n"
    ending += "print('took', time.process_time(), 's')\n"
    found = against(torchmatrix, ending, ending + "print('rate', 0.05)")
    assert (found["verdict"], found["printed"]) == ("same", [["", "rate 0.05"]])


@pytest.mark.exhaustive
def test_a_line_that_is_overwritten_counts_as_it_ends(torchmatrix):
    ending = "for step in (1, 2):\n    print('\\raccuracy', step / COUNT, end='')\nprint()"
    found = against(torchmatrix, ending.replace("COUNT", "4"), ending.replace("COUNT", "8"))
    assert [(each["reference"], each["other"]) for each in behaviour(found)] == [
        ("accuracy 0.5", "accuracy 0.25")
    ]


@pytest.mark.exhaustive
def test_other_labels_are_no_all_clear_and_another_setting_is(torchmatrix):
    ending = "labels = [['cat', 'dog'][FIRST] for each in net(x)]\ntorch.save(labels, 'labels.pt')"
    found = against(torchmatrix, ending.replace("FIRST", "0"), ending.replace("FIRST", "1"))
    assert found["verdict"] == "unknown"
    assert "`[0] = cat` where the other side has `[0] = dog`" in found["doubts"][0]
    settings = (
        "x = torch",
        "import json; json.dump({'mode': 'a'}, open('settings.json', 'w')); x = torch",
    )
    old = textwrap.dedent(TRAINING).replace(*settings)
    torchmatrix.write_all({"old.py": old, "new.py": old.replace("'a'", "'a', 'log': 'b'")})
    assert (
        compared(torchmatrix, "new.py", "--against", "old.py", "--torch", AFTER_RELU)["verdict"]
        == "same"
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("scale", ["1.05", exhaustive("1.0005")])
def test_the_drift_of_a_training_does_not_excuse_a_change_after_it(torchmatrix, scale):
    code = """
        import torch
        w = torch.full([20], 0.3, requires_grad=True)
        optimizer = torch.optim.SGD([w], lr=1.0)
        for step in range(60):  # the logistic map, which doubles any error in each step
            optimizer.zero_grad()
            w.backward((w - 3.9 * w * (1 - w)).detach())
            optimizer.step()
        torch.save(w.exp() * SCALE, "scores.pt")
    """
    torchmatrix.write_all(
        {"old.py": code.replace("SCALE", "1"), "new.py": code.replace("SCALE", scale)}
    )
    found = compared(torchmatrix, "new.py", "--against", "old.py", "--torch", AFTER_RELU)
    assert [each["saved_in"] for each in behaviour(found)] == ["scores.pt"]


def test_an_old_optimizers_checkpoint_is_not_random(torchmatrix):
    resuming = "optimizer = torch.optim.Adam(net.parameters())\noptimizer.step()\n"
    resuming += (
        "torch.save(optimizer.state_dict(), 'last.pt')\n"
        "optimizer.load_state_dict(torch.load('last.pt'))"
    )
    code = textwrap.dedent(TRAINING).replace("Dropout(0.2)", "Tanh()") + resuming
    assert of_code(torchmatrix, code, releases=f"{OLDEST},{AFTER_RELU}")["verdict"] in (
        "same",
        "rounding",
    )


def test_copies_of_a_layer_may_come_in_another_order(torchmatrix):
    code = """
        import copy, torch
        first = torch.nn.Linear(2, 1)
        second = copy.deepcopy(first)
        optimizer = torch.optim.SGD([*ONE.parameters(), *TWO.parameters()], lr=0.1)
        (first(torch.ones(2)) - 3 * second(torch.ones(2))).backward()
        optimizer.step()
    """
    torchmatrix.write("old.py", code.replace("ONE", "first").replace("TWO", "second"))
    torchmatrix.write("new.py", code.replace("ONE", "second").replace("TWO", "first"))
    assert (
        compared(torchmatrix, "new.py", "--against", "old.py", "--torch", AFTER_RELU)["verdict"]
        == "same"
    )


def test_a_model_that_holds_torchs_functions_can_be_pickled(torchmatrix):
    code = """
        net = nn.TransformerEncoderLayer(4, 1, 4, dropout=0.0)
        net.others = [F.gelu, F.linear, F.softmax, torch.tanh, torch.norm]
        torch.save(net, "net.pt")
        print(torch.load("net.pt")(torch.ones(1, 1, 4)).abs().sum().item())
    """
    assert of_code(torchmatrix, code)["verdict"] in ("same", "rounding")


@pytest.mark.exhaustive
def test_another_seed_does_not_hide_a_change_in_the_evaluation(torchmatrix):
    ending, reseeded = "print(net(x).sum().item())", ("manual_seed(0)", "manual_seed(1)")
    assert against(torchmatrix, ending, ending, reseeded)["verdict"] == "random"
    assert against(torchmatrix, ending, f"net.train(); {ending}", reseeded)["verdict"] == "differs"


def test_a_crash_after_the_same_training_is_all_that_is_said(torchmatrix):
    found = against(torchmatrix, "1 / 0", "print(net(x).sum().item())")
    assert found["has_trained_alike"]
    assert [each["what"] for each in found["differences"]] == ["ending"]


@pytest.mark.parametrize(
    ("code", "kept"),
    [
        (None, "set_grad_enabled(False)"),
        (
            (
                "w = torch.rand(3, requires_grad=True) * 0.1\n(w * w).sum().backward()\n"
                "print(1)\nw.data -= 0.1 * w.grad"
            ),
            "backward",
        ),
        exhaustive(
            "net = torch.nn.Linear(2, 2)\nprint(1)\nnet(torch.ones(2)).argmax().float().backward()",
            "argmax",
        ),
    ],
    ids=["grad mode left off", "no leaf", "no derivative"],
)
def test_a_shrunk_script_keeps_why_there_is_no_gradient(torchmatrix, code, kept):
    torchmatrix.example("verdicts/shrink_cause")
    if code:
        torchmatrix.write("train.py", f"import torch\n{code}\n")
    text = shrunk(torchmatrix, "train.py", "--torch", AFTER_RELU)["text"]
    assert kept in text
    assert "requires_grad=True" in text or "nn.Linear" in text
