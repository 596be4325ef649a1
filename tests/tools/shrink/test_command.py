"""Projects, values, the source, and the options."""

import signal

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, OLDEST
from tests.tools.shrink.asking import RELU, alone, shrunk

pytestmark = pytest.mark.slow
PROJECT = {
    "config.json": '{"width": 96}',
    "data.txt": "0.7312345 0.4198765\n",
    "nets/__init__.py": "",
    "nets/blocks.py": """
        from torch import nn
        class Block(nn.Module):
            def __init__(self, width):
                super().__init__()
                self.expand, self.gate = nn.Linear(width, 5), nn.ReLU()
            def forward(self, features):
                gated = self.gate(self.expand(features))
                kept = gated.clone()
                kept *= 2
                gated += features.mean().item()
                return gated + kept
    """,
    "train.py": """
        import json, sys
        import numpy, torch
        from nets import blocks
        width = json.load(open(sys.argv[1]))["width"]
        rows = torch.from_numpy(numpy.resize(numpy.loadtxt("data.txt"), (6, width))).float()
        block = blocks.Block(width)
        for batch in torch.utils.data.DataLoader(rows, batch_size=3):
            block(batch).pow(2).mean().backward()
    """,
}


@pytest.mark.exhaustive
def test_a_project_becomes_a_script_with_none_of_its_data(torchmatrix):
    torchmatrix.write_all({f"project/{name}": text for name, text in PROJECT.items()})
    answer = shrunk(
        torchmatrix, "--project", "project", "project/train.py", *RELU, "--", "config.json"
    )

    assert "gated += 0.6  # Overwrites it, as nets/blocks.py:10 does" in answer["text"]
    assert "gate = nn.ReLU()" in answer["text"] and "96" not in answer["text"]
    assert (answer["packages"], answer["kept_values"], answer["needs_files"]) == ([], 0, False)
    cells = alone(torchmatrix, answer, BEFORE_RELU, AFTER_RELU)
    assert (cells[BEFORE_RELU]["status"], cells[AFTER_RELU]["signature"]) == (
        "pass",
        answer["reason"],
    )


def test_it_keeps_the_one_value_that_the_failure_needs(torchmatrix):
    code = """
        import torch
        labels = torch.tensor([3, 1, 4, 1, 5, 2, 6, 5, 3, 5, 8, 97, 7, 3, 2, 3, 8, 4, 6, 2])
        scores = torch.nn.Linear(30, 10)(torch.randn(20, 30))
        total = 0
        for _ in range(2):
            loss = torch.nn.functional.cross_entropy(scores, labels)
            total += loss.item()
        print(total)
    """
    torchmatrix.write("bug.py", code)
    answer = shrunk(torchmatrix, "bug.py", "--torch", AFTER_RELU)

    assert "labels = torch.tensor([97])" in answer["text"] and answer["kept_values"] == 1
    assert "holds one value" in answer["notes"][0]


@pytest.mark.exhaustive
def test_a_failure_outside_the_calls_is_reduced_across_modules(torchmatrix):
    files = {
        "helpers.py": (
            "import numpy\nSCALE = 2\ndef make():\n    return numpy.array([lambda: SCALE])\n"
        ),
        "main.py": """
            import pickle, shutil, sys
            import torch
            from helpers import make as build
            def main():
                shutil.rmtree(sys.argv[1], ignore_errors=True)
                print(torch.ones(3))
                state = {"step": 1, "hooks": build()}
                pickle.dumps(state)
            main()
        """,
    }
    torchmatrix.write_all(files)
    answer = shrunk(torchmatrix, "main.py", "--torch", AFTER_RELU, "--", "nothing")

    assert not any(
        word in answer["text"] for word in ("helpers import", "rmtree", "torch.ones", "def main")
    )
    assert answer["packages"] == ["numpy"] and "It still needs numpy." in answer["notes"]
    assert alone(torchmatrix, answer, AFTER_RELU)[AFTER_RELU]["signature"] == answer["reason"]


@pytest.mark.exhaustive
def test_a_case_has_what_was_run_and_predicts_the_rest(torchmatrix):
    ran = torchmatrix("shrink", EXAMPLES / "ip_slice_border.py", *RELU, "--case", "border")
    assert ran.code == 0, ran.text

    cells = torchmatrix("run", "border", "--torch", f"{OLDEST},{BEFORE_RELU},{AFTER_RELU}").cells
    assert [(cell["status"], cell["expected"], cell["predicted"]) for cell in cells] == [
        ("pass", True, False),
        ("pass", True, False),
        ("fail", True, False),
    ]
    assert '{ torch = ">1.10.0' in (torchmatrix.folder / "border" / "case.toml").read_text()


def test_what_does_not_fail_or_has_no_boundary_gives_no_script(torchmatrix):
    torchmatrix.write("fine.py", "import torch\nprint(torch.ones(2) + 1)\n")
    assert shrunk(torchmatrix, "fine.py", "--torch", AFTER_RELU)["outcome"] == "passes"
    answer = shrunk(torchmatrix, EXAMPLES / "ip_embedding_max_norm.py", *RELU)
    assert (answer["outcome"], answer["script"]) == ("unknown", None) and "no boundary" in answer[
        "reason"
    ]
    assert not list(torchmatrix.folder.glob("repro*"))


@pytest.mark.exhaustive
def test_a_script_that_cannot_be_shorter_is_returned_as_it_is(torchmatrix):
    script = torchmatrix.write("tiny.py", "from torch import no_such_name\n")
    answer = shrunk(torchmatrix, "tiny.py", "--torch", AFTER_RELU)
    assert (answer["outcome"], answer["text"]) == ("minimal", script.read_text())


def test_the_budget_and_ctrl_c_give_a_checked_script(torchmatrix):
    slow = "".join(f"def step{n}(): time.sleep(0.02); step{n + 1}()\n" for n in range(40))
    torchmatrix.write(
        "slow.py", f"import time\nx = []\n{slow}def step40(): assert x, 'empty'\nstep0()\n"
    )
    answer = shrunk(torchmatrix, "slow.py", "--torch", AFTER_RELU, "--budget", "0.01")
    assert answer["reason"] == "AssertionError: empty" and "0.01 s ran out" in " ".join(
        answer["notes"]
    )

    process = torchmatrix.start("shrink", "slow.py", "--torch", AFTER_RELU, "--out", "cut.py")
    assert any("lines of code" in line for line in process.stderr)
    process.send_signal(signal.SIGINT)
    ran = torchmatrix.finish(process)
    assert ran.code == 0 and "It was interrupted" in ran.stdout
    assert "assert x, 'empty'" in (torchmatrix.folder / "cut.py").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--out", "bug.py"], "is a file of what is being shrunk"),
        (["--out", "."], "is a folder"),
        (["--case", "."], "is there already"),
        (["--budget", "0"], "--budget takes seconds above 0"),
        (["--good", AFTER_RELU], "both the failing release and a --good one"),
    ],
)
def test_bad_options_are_refused_before_anything_runs(torchmatrix, options, message):
    torchmatrix.write("bug.py", "raise ValueError\n")
    torchmatrix("shrink", "bug.py", "--torch", AFTER_RELU, *options).assert_refused(message)


@pytest.mark.exhaustive
def test_no_edited_copy_writes_where_the_original_only_reads(torchmatrix):
    precious = torchmatrix.write("store/best.txt", "weights")
    code = f"""
        import pickle
        path = {str(precious)!r}
        table = {{"old": open(path).read(), "hook": lambda: 0}}
        path = path + ".new"
        pickle.dump(table, open(path, "wb"))
    """
    torchmatrix.write("bug.py", code)
    answer = shrunk(torchmatrix, "bug.py", "--torch", AFTER_RELU)

    assert precious.read_text() == "weights" and "'old'" not in answer["text"]
    assert answer["needs_files"] and str(precious) in answer["notes"][0]


@pytest.mark.exhaustive
def test_with_no_boundary_a_check_keeps_what_it_is_about(torchmatrix):
    code = """
        import torch
        unrelated = torch.ones(3)
        x = torch.zeros(2, requires_grad=True)
        x.sqrt().sum().backward()
        healthy = False
        healthy = bool(x.grad.isfinite().all())
        if not healthy:
            raise ValueError("diverged")
    """
    torchmatrix.write("bug.py", code)
    text = shrunk(torchmatrix, "bug.py", "--torch", AFTER_RELU)["text"]
    assert "x.sqrt().sum().backward()" in text and "isfinite" in text and "unrelated" not in text
