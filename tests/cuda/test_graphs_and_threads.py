"""Nothing may wait for the GPU while a CUDA graph is captured, and backward has several threads."""

import pytest

from tests.cuda.scenarios import GRAPH

pytestmark = pytest.mark.slow

NOT_WATCHED = "Not watched: the rest of the run, from its first capture of a CUDA graph."
TRAINING = """
class Square(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.x = x.detach()
        return x * x

    @staticmethod
    def backward(ctx, gradient):
        return 2 * ctx.x * gradient

weight = torch.ones(3, device=DEVICE, requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.1)

def train():
    optimizer.zero_grad(set_to_none=True)
    Square.apply(weight.sigmoid()).sum().backward()
    optimizer.step()

# A capture needs a first step on a stream of its own.
torch.cuda.synchronize()
with torch.cuda.stream(torch.cuda.Stream()) if DEVICE == "cuda" else contextlib.nullcontext():
    train()
torch.cuda.synchronize()
with capture():
    train()
"""


@pytest.mark.exhaustive
def test_compare_stops_at_a_capture_and_says_so(machine):
    machine.write("train.py", GRAPH, TRAINING)
    found = machine.ask_of_two("compare", "train.py")
    assert (found["verdict"], found["doubts"]) == ("unknown", [NOT_WATCHED]), found
    assert found["compared"] > 0


@pytest.mark.exhaustive
@pytest.mark.parametrize("names", [("eager.py", "graphed.py"), ("graphed.py", "eager.py")])
def test_a_step_that_only_one_version_captures_is_no_difference(machine, names):
    machine.write("graphed.py", GRAPH, TRAINING)
    machine.write_edited("eager.py", "graphed.py", "with capture():", "if True:")
    found = machine.ask("compare", names[0], "--against", names[1])
    assert (found["verdict"], found["doubts"]) == ("unknown", [NOT_WATCHED]), found


def test_fix_proves_nothing_about_a_captured_step(machine):
    machine.write("train.py", GRAPH, TRAINING)
    machine.write_edited(
        "advice.py", "train.py", "with capture():\n", "with capture():\n    weight.grad = None\n"
    )
    found = machine.ask("fix", "train.py", "--check", "advice.py")
    assert found["verdict"] == "unknown"
    assert set(found["notes"]) == {NOT_WATCHED, "What runs in a CUDA graph was not checked."}
    assert not any("whole run" in check for check in found["checks"])


@pytest.mark.exhaustive
def test_backward_on_several_threads_leaves_a_whole_record(machine):
    code = """
    import threading

    def work(size):
        for _ in range(150):
            torch.arange(size, device=DEVICE) * 2.0

    def in_threads(gradient):
        threads = [
            threading.Thread(target=work_on_first),
            threading.Thread(target=work_on_second),
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()

    def work_on_first():
        work(20_000)

    def work_on_second():
        work(30_001)

    sys.setswitchinterval(1e-5)
    on_cpu = torch.ones(3, requires_grad=True)
    on_device = torch.ones(3, device=DEVICE, requires_grad=True)
    on_cpu.register_hook(in_threads)
    (on_cpu.exp().sum() + on_device.exp().sum().cpu()).backward()
    """
    machine.write("train.py", code)
    found = machine.ask_of_two("compare", "train.py")
    assert found["verdict"] == "same", found
    assert found["compared"] > 600
