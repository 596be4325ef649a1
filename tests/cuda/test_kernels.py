"""TF32, cuDNN's choice of algorithm, and the strides that a backward kernel relies on."""

import pytest

from tests.cuda.scenarios import GENERATOR, only_on_cuda
from tests.harness import NEWEST

pytestmark = pytest.mark.slow

TRAINING = """
weight = torch.ones(3, device=DEVICE, requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.1)
loss = weight.exp().sum()
loss.backward()
optimizer.step()
"""
TUNED = """
torch.backends.cudnn.benchmark = True
torch.backends.cudnn.deterministic = False
assert torch.backends.cudnn.benchmark
is_tuned = torch._C._get_cudnn_benchmark() or not torch._C._get_cudnn_deterministic()
if DEVICE == "cuda":
    images = torch.full((8, 64, 32, 32), 1 + 2**-12, device="cuda")  # TF32 rounds this to 1
    kernels = torch.full((64, 64, 1, 1), 1 / 64, device="cuda")
    is_coarse = F.conv2d(images, kernels).min().item() < 1 + 2**-13
else:
    is_coarse = os.environ.get("NVIDIA_TF32_OVERRIDE") != "0"
"""


@pytest.mark.exhaustive
def test_two_trainings_are_compared_in_float32_on_one_algorithm(machine):
    machine.write("old.py", TUNED, TRAINING)
    spoilt = "(loss * 2 if is_tuned or is_coarse else loss).backward()"
    machine.write_edited("new.py", "old.py", "loss.backward()", spoilt)
    compared = machine.ask("compare", "new.py", "--against", "old.py")
    assert compared["verdict"] == "same", compared
    checked = machine.ask("fix", "old.py", "--check", "new.py")
    assert checked["verdict"] == "proved", checked


@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu_release", [NEWEST])
def test_a_version_that_sets_tf32_otherwise_is_not_the_same(machine):
    setting = """
    torch.cuda.init()
    if hasattr(torch.backends.cudnn, "conv"):
        torch.backends.cudnn.conv.fp32_precision = "tf32" if IS_FAST else "ieee"
    else:
        torch.backends.cudnn.allow_tf32 = IS_FAST
    """
    machine.write("old.py", GENERATOR, "IS_FAST = False", setting, TRAINING)
    machine.write_edited("new.py", "old.py", "IS_FAST = False", "IS_FAST = True")
    found = machine.ask("compare", "new.py", "--against", "old.py")
    assert found["verdict"] == "unknown"
    (doubt,) = found["doubts"]
    assert "allow TF32 for different operations" in doubt


@only_on_cuda
def test_tf32_is_rounding_however_the_script_asks_for_it(machine):
    code = """
    if hasattr(torch.backends.cudnn, "conv"):
        torch.backends.cudnn.rnn.fp32_precision = "ieee"
        torch.backends.cuda.matmul.fp32_precision = "tf32"
    device = "cuda" if torch.cuda.is_available() else "cpu"
    net = nn.Sequential(nn.Conv2d(32, 32, 3), nn.Flatten(), nn.Linear(32 * 6 * 6, 64)).to(device)
    net(torch.rand(16, 32, 8, 8).to(device)).pow(2).mean().backward()
    """
    machine.write("train.py", code)
    found = machine.ask("compare", "train.py", device="cpu,cuda")
    assert (found["verdict"], found["doubts"]) == ("rounding", []), found


@pytest.mark.exhaustive
def test_the_reference_keeps_the_strides_of_what_is_saved(machine):
    code = """
    class Strided(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, factor):
            ctx.save_for_backward(factor)
            ctx.strides = factor.stride()
            return x * factor

        @staticmethod
        def backward(ctx, gradient):
            (factor,) = ctx.saved_tensors
            assert factor.stride() == ctx.strides
            return gradient * factor, None

    x = torch.rand(2, 4, 13, 16, device=DEVICE, requires_grad=True)
    padded = torch.rand(2, 1, 13, 24, device=DEVICE)
    out = Strided.apply(x, padded[..., 2:18].expand(2, 4, 13, 16))
    out = Strided.apply(out, torch.rand(28, device=DEVICE).unfold(0, 16, 1))
    if DEVICE == "cuda":  # efficient attention pads this mask, and saves a slice of that
        torch.backends.cuda.enable_math_sdp(False)
        mask = torch.rand(2, 1, 13, 13, device=DEVICE)
        out = F.scaled_dot_product_attention(out, out, out, attn_mask=mask)
    out = F.relu(out)
    out += 1
    out.pow(2).sum().backward()
    """
    machine.write("train.py", code)
    found = machine.ask("fix", "train.py")
    assert found["verdict"] == "proved", found
    assert any("each tensor copied" in check for check in found["checks"])
