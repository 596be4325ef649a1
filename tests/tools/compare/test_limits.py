"""Where it cannot tell, it says so."""

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, NEWEST, exhaustive
from tests.tools.compare.asking import HEADER, PAIR, marked, of_code

FOR_EVER = """
    weight = torch.ones(1000, requires_grad=True)
    for step in range(10**9):
        (weight * (3 if NEW and step == 20 else 2)).sum().backward()  # late
"""


@pytest.mark.slow
def test_a_long_training_is_compared_up_to_a_bound(torchmatrix):
    found = of_code(torchmatrix, FOR_EVER, "--max-calls", "31")
    assert (found["verdict"], found["iterations"], found["unmatched"]) == ("unknown", 10, 0)
    assert "31 calls" in found["bound"]
    found = of_code(torchmatrix, FOR_EVER, "--max-disk", "1MB")
    assert marked(found) == [("late", "forward", "values")]
    assert "1 MB" in found["bound"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "doubt"),
    [
        ("print(1)", "no call into torch"),
        ("torch.ones(2) + 1\nimport absent", "absent"),
        exhaustive("torch.ones(2) + 1\n1 / 0", "Both sides fail with ZeroDivisionError"),
        exhaustive("torch.ones(2) + 1\nos._exit(0)", "findings are lost"),
        exhaustive("torch.ones(2).cuda()", "gives no result"),
        (
            "torch.ones(2)\nif not os.fork():\n    torch.ones(2) * NEW\n    os._exit(0)\nos.wait()",
            "other Python processes",
        ),
        ("torch.ones(2)\nos.system(sys.executable + ' -V')", "other Python processes"),
        exhaustive(
            (
                "import threading\ntorch.ones(2)\n"
                "threading.Thread(target=lambda: torch.ones(2) * NEW).start()"
            ),
            "threads",
        ),
        ("torch.ones(2)\nassert type(torch.add).__name__ != '_Function'", "the plain run does not"),
    ],
)
def test_what_was_not_seen_is_never_an_all_clear(torchmatrix, code, doubt):
    found = of_code(torchmatrix, code)
    assert found["verdict"] == "unknown"
    assert doubt in " ".join(found["doubts"])


@pytest.mark.slow
@pytest.mark.exhaustive
def test_compiled_code_and_a_missing_gpu_are_named(torchmatrix):
    code = (
        "torch.compile(lambda x: x * 2, backend='eager')(torch.ones(2, "
        "requires_grad=True)).sum().backward()"
    )
    found = of_code(torchmatrix, code, "--against", "train.py", releases=NEWEST)
    assert "torch.compile" in " ".join(found["doubts"])
    found = of_code(torchmatrix, code, "--device", "cuda,cpu", releases=AFTER_RELU)
    assert (found["verdict"], found["reference"]) == ("unknown", "cuda")
    assert "cuda cannot run here" in found["doubts"][0]


@pytest.mark.slow
def test_torchscript_is_compared_by_its_results(torchmatrix):
    code = """
        @torch.jit.script
        def scripted(x, scale: float):
            return F.dropout(F.max_pool1d(F.relu(x), 2), 0.0) * scale

        layer = torch.jit.trace(nn.Linear(2, 2), torch.ones(1, 2))
        layer(scripted(torch.ones(1, 1, 4), 2.0 if NEW else 1.0))  # scripted
    """
    found = of_code(torchmatrix, code)
    assert marked(found) == [("scripted", "forward", "values")]
    assert "TorchScript" in found["notes"][-1]


@pytest.mark.slow
def test_the_calls_that_took_the_time_are_named(torchmatrix):
    slow = (
        "class Slow(torch.autograd.Function):\n"
        "    forward = staticmethod(lambda _, x: time.sleep(NEW) or x)\n"
    )
    torchmatrix.write("train.py", f"{HEADER}{slow}Slow.apply(torch.ones(2)) + 1")
    ran = torchmatrix("compare", "train.py", "--torch", PAIR)
    assert ran.code == 0 and "  train.py:8, `Slow.apply`: 0." in ran.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--torch", AFTER_RELU], "compare takes two sides"),
        (["--torch", PAIR, "--device", "cpu,cuda"], "This gives 4"),
        (["--torch", "1.4,1.9,1.10", "--against", "a.py"], "gives 3"),
        (["--torch", BEFORE_RELU, "--against", "HEAD"], "is in no git repository"),
        (["--torch", PAIR, "--tolerance", "nan"], "--tolerance takes"),
        (["--torch", PAIR, "--max-disk", "lots"], "--max-disk"),
        (["--torch", PAIR, "--out", "."], "holds a run's report"),
        (["--torch", PAIR, "--out", "a.py"], "--out a.py"),
    ],
)
def test_bad_input(torchmatrix, options, message):
    torchmatrix.write_all({"a.py": "import torch", "results.json": "{}"})
    torchmatrix("compare", "a.py", *options).assert_refused(message)
