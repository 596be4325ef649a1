"""PointPillars' FPN adds each upsampled level into a lateral that ends in a ReLU, with `+=`.

From PyTorch 1.10 ReLU keeps its output for backward, so the top-down pass overwrites a saved tensor
and backward raises "modified by an inplace operation". Earlier releases kept the input instead.
"""

from __future__ import annotations

import argparse
from typing import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

VARIANTS = ("original", "inplace_relu", "fix")
TOLERANCE = 1e-4
WIDTHS = (100, 50)  # the real pyramid also has a level 200 wide, which backward never reaches


class WrongResult(Exception):
    """The script ran to the end, but its gradients are not those of its loss."""


class Lateral(nn.Module):
    """A lateral convolution as configured for nuScenes. Without the ReLU the `+=` is harmless."""

    def __init__(self, inplace: bool) -> None:
        super().__init__()
        self.conv = nn.Conv2d(4, 256, 1, bias=False)
        self.norm = nn.BatchNorm2d(256)
        self.relu = nn.ReLU(inplace=inplace)

    def forward(self, x: Tensor) -> Tensor:
        return self.relu(self.norm(self.conv(x)))


class FPN(nn.Module):
    def __init__(self, variant: str) -> None:
        super().__init__()
        self.variant = variant
        self.laterals = nn.ModuleList(Lateral(inplace=variant == "inplace_relu") for _ in WIDTHS)
        self.outputs = nn.ModuleList(nn.Conv2d(256, 1, 1) for _ in WIDTHS)

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        levels = [lateral(x) for lateral, x in zip(self.laterals, features)]
        for i in range(len(levels) - 1, 0, -1):
            upsampled = F.interpolate(levels[i], scale_factor=2, mode="nearest")
            if self.variant == "fix":
                levels[i - 1] = levels[i - 1] + upsampled
            else:
                levels[i - 1] += upsampled  # BUG: overwrites the output that the ReLU saved for backward
        return [output(level) for output, level in zip(self.outputs, levels)]


def reference_gradients(fpn: FPN, features: list[Tensor]) -> Sequence[Tensor]:
    """Differentiate the same layers, wired up afresh with nothing in place."""
    fine, coarse = (lateral.norm(lateral.conv(x)).relu() for lateral, x in zip(fpn.laterals, features))
    merged = fine + F.interpolate(coarse, size=fine.shape[2:], mode="nearest")
    loss = fpn.outputs[0](merged).pow(2).mean() + fpn.outputs[1](coarse).pow(2).mean()
    return torch.autograd.grad(loss, list(fpn.parameters()))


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
    fpn = FPN(variant).to(device)
    features = [torch.randn(1, 4, width, width).to(device) for width in WIDTHS]

    loss = sum(output.pow(2).mean() for output in fpn(features))
    loss.backward()

    error = check("FPN", [p.grad for p in fpn.parameters()], reference_gradients(fpn, features))
    print(f"relative gradient error: FPN {error:.1e}")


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
