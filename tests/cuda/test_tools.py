"""Each command once on CUDA."""

import pytest

from tests.cuda.scenarios import rarely_on_the_cpu

pytestmark = pytest.mark.slow

BUG = """
layer = nn.Linear(4, 4).to(DEVICE)
optimizer = torch.optim.Adam(layer.parameters())
x = torch.rand(3, 4, device=DEVICE)
out = F.relu(layer(x))
out += x
out.pow(2).sum().backward()
optimizer.step()
"""


@rarely_on_the_cpu
def test_run_gives_what_the_cases_expect(machine):
    ran = machine.run("run")
    assert len(ran.cells) == 15, ran.text
    assert all(cell["expected"] and cell["device"] == machine.device for cell in ran.cells), (
        ran.text
    )
    message = ran.cell(case="solov2", variant="original")["error"]["message"]
    assert ("cuda" in message.lower()) == (machine.device == "cuda")


@rarely_on_the_cpu
def test_bisect_finds_the_environment_that_fails(machine):
    machine.write("bug.py", BUG.replace("out += x", "out = out.add_(x) if IS_SECOND else out + x"))
    found = machine.ask_of_two("bisect", "bug.py")
    (transition,) = found["transitions"]
    assert (transition["before"]["status"], transition["after"]["status"]) == ("pass", "fail")


@rarely_on_the_cpu
def test_explain_names_the_write(machine):
    machine.write("bug.py", BUG)
    found = machine.ask("explain", "bug.py")
    (finding,) = found["findings"]
    assert [write["source"] for write in finding["writes"]] == ["out += x"]
    assert finding["device"] == machine.device


@rarely_on_the_cpu
def test_compare_names_the_line_that_computes_otherwise(machine):
    machine.write("train.py", BUG.replace("out += x", "out = out + x * (2 if IS_SECOND else 1)"))
    found = machine.ask_of_two("compare", "train.py")
    assert [each["operation"] for each in found["differences"]] == ["*"], found
    assert (found["verdict"], found["doubts"]) == ("differs", [])


@rarely_on_the_cpu
def test_fix_proves_its_patch(machine):
    machine.write("bug.py", BUG)
    found = machine.ask("fix", "bug.py")
    assert found["verdict"] == "proved", found
    assert "+out = out + x" in found["patch"]


@rarely_on_the_cpu
def test_shrink_leaves_out_the_optimizer(machine):
    machine.write("bug.py", BUG)
    found = machine.ask("shrink", "bug.py", "--budget", 120)
    assert found["outcome"] == "shrunk", found
    assert "Overwrites it" in found["text"] and "optim" not in found["text"]


@rarely_on_the_cpu
def test_triage_answers_what_needs_no_other_release(machine):
    machine.write("bug.py", BUG)
    found = machine.ask("triage", "bug.py")
    assert (found["reproduced"], found["fix"]["verdict"]) == (True, "proved"), found
    assert [finding["device"] for finding in found["findings"]] == [machine.device]
    assert "Overwrites it" in (machine.project.folder / found["script"]).read_text()


@rarely_on_the_cpu
def test_doctor_says_whether_there_is_a_gpu(machine):
    states = dict(line.split()[:2] for line in machine.project("doctor").stdout.splitlines())
    assert states["GPUs"] == ("ok" if machine.device == "cuda" else "absent")
