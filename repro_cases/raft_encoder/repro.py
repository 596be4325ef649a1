"""RAFT's context encoder adds each block's shortcut into a ReLU's output with `+=`.

From PyTorch 1.10 ReLU keeps its output for backward, so the add overwrites a saved tensor and
backward raises "modified by an inplace operation". Earlier releases kept the input instead.
"""

from __future__ import annotations

import argparse
from typing import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

VARIANTS = ("original", "inplace_relu", "fix")
TOLERANCE = 1e-4


class WrongResult(Exception):
    """The script ran to the end, but its gradients are not those of its loss."""


def conv_norm(inputs: int, outputs: int, kernel: int, stride: int) -> nn.Module:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, padding=(kernel - 1) // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs))


class ResidualBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int, variant: str) -> None:
        super().__init__()
        self.variant = variant
        self.conv1 = conv_norm(inputs, inputs, 3, stride)
        self.conv2 = conv_norm(inputs, outputs, 1, 1)
        self.relu = nn.ReLU(inplace=variant == "inplace_relu")
        self.shortcut = conv_norm(inputs, outputs, 1, stride)

    def forward(self, x: Tensor) -> Tensor:
        identity = self.shortcut(x)
        out = F.relu(self.conv1(x))
        out = self.relu(self.conv2(out))
        if self.variant == "fix":
            out = out + identity
        else:
            out += identity  # BUG: overwrites the output that the ReLU saved for backward
        return F.relu(out)


def reference_gradients(encoder: nn.Sequential, images: Tensor) -> Sequence[Tensor]:
    """Differentiate the same layers, wired up afresh with nothing in place."""
    stem, *blocks = encoder
    x = stem(images)
    for block in blocks:
        x = (block.conv2(block.conv1(x).relu()).relu() + block.shortcut(x)).relu()
    return torch.autograd.grad(x.mean(), list(encoder.parameters()))


def check(name: str, got: Sequence[Tensor | None], want: Sequence[Tensor]) -> float:
    """Return a gradient's relative error, or raise WrongResult."""
    if any(grad is None or not (grad != 0).any() for grad in got):
        raise WrongResult(f"{name} gradient is missing or all zero for a parameter")
    difference = torch.cat([(a - b).flatten() for a, b in zip(got, want)])
    error = float(difference.norm() / torch.cat([b.flatten() for b in want]).norm())
    if not error <= TOLERANCE:  # NaN is wrong too
        raise WrongResult(f"{name} gradient is off by {error:.3g} of its norm (tolerance {TOLERANCE:.0e})")
    return error


def run(variant: str, device: str) -> None:
    encoder = nn.Sequential(
        conv_norm(3, 4, 4, stride=4),
        ResidualBlock(4, 4, stride=2, variant=variant),
        ResidualBlock(4, 128, stride=1, variant=variant),  # 2 x 128 x 36 x 120: backward gets here first
    ).to(device)
    images = torch.rand(2, 3, 288, 960).to(device)

    encoder(images).mean().backward()

    error = check("encoder", [p.grad for p in encoder.parameters()], reference_gradients(encoder, images))
    print(f"relative gradient error: encoder {error:.1e}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="original")
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    args = parser.parse_args()
    if args.device == "cuda":  # keep rounding noise far below the tolerance
        torch.backends.cudnn.deterministic = True
        if hasattr(torch.backends.cudnn, "allow_tf32"):
            torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = False
    torch.set_num_threads(1)  # at this size, more threads cost more than they save
    torch.manual_seed(0)
    run(args.variant, args.device)


if __name__ == "__main__":
    main()
