"""CUDA's late errors, and autocast's type."""

import pytest

from tests.cuda.scenarios import LATE_ERRORS
from tests.harness import NEWEST

pytestmark = pytest.mark.slow

LAUNCHES = {
    "cuda": """
    table = torch.rand(4, 3, device="cuda")
    rows = F.embedding(torch.tensor([1, 7], device="cuda"), table)  # the launch
    torch.cuda.synchronize()
    """,
    "cpu": """
    table = torch.rand(4, 3)
    try:
        rows = table.cumsum()  # the launch
    except TypeError as error:
        failed.append(error)
        if os.environ.get("CUDA_LAUNCH_BLOCKING"):
            raise
    torch.cuda.synchronize()
    """,
}


def line_with(fragment, text):
    return next(number for number, line in enumerate(text.splitlines(), 1) if fragment in line)


def test_a_kernels_error_is_put_down_to_its_launch(machine):
    script = machine.write("train.py", LATE_ERRORS, LAUNCHES[machine.device])
    launch = line_with("# the launch", script.read_text())
    found = machine.ask("shrink", "train.py", "--budget", 120)
    assert f"# Fails, as train.py:{launch} does" in found["text"], found
    assert "os.environ['CUDA_LAUNCH_BLOCKING'] = '1'" in found["text"]
    (cell,) = machine.run("run", found["script"]).cells
    assert f"line {line_with('# Fails, as', found['text'])}," in cell["error"]["traceback"]


@pytest.mark.parametrize("cpu_release", [NEWEST])
def test_a_replay_keeps_autocasts_type(machine):
    """Autocast refuses to promote the other narrow type, so this passes under its default."""
    if machine.device == "cpu":
        usual, chosen, call = "torch.bfloat16", "torch.float16", "torch.cat([x, x])"
    else:
        usual, chosen, call = "torch.float16", "torch.bfloat16", "torch.dot(x, x)"
    code = f"""
    x = torch.rand(4, device=DEVICE, dtype={usual})
    with torch.autocast(DEVICE, dtype={chosen}):
        {call}
    """
    machine.write("train.py", code)
    found = machine.ask("shrink", "train.py", "--budget", 120)
    assert f"with torch.autocast('{machine.device}', dtype={chosen}):" in found["text"], found
