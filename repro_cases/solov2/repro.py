"""SOLOv2's mask feature head sums four pyramid levels into the first level's ReLU output.

From PyTorch 1.10 ReLU keeps its output for backward, so the three `+=` overwrite a saved tensor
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


class WrongResult(Exception):
    """The script ran to the end, but its gradients are not those of its loss."""


class Level(nn.Module):
    def __init__(self, channels: int, inplace: bool) -> None:
        super().__init__()
        self.conv = nn.Conv2d(4, channels, 1, bias=False)
        self.norm = nn.GroupNorm(min(channels, 32), channels)
        self.relu = nn.ReLU(inplace=inplace)

    def forward(self, x: Tensor) -> Tensor:
        return self.relu(self.norm(self.conv(x)))


def upsample(x: Tensor) -> Tensor:
    return F.interpolate(x, size=(120, 160), mode="bilinear", align_corners=False)


class MaskFeatureHead(nn.Module):
    def __init__(self, variant: str) -> None:
        super().__init__()
        self.variant = variant
        # The real levels all have 128 channels. One is quicker, and broadcasts in the sum.
        self.levels = nn.ModuleList(Level(width, variant == "inplace_relu") for width in (128, 1, 1, 1))
        self.predict = nn.Conv2d(128, 1, 1)

    def forward(self, pyramid: list[Tensor]) -> Tensor:
        total = self.levels[0](pyramid[0])  # 2 x 128 x 120 x 160
        for level, features in zip(self.levels[1:], pyramid[1:]):
            coarse = upsample(level(features))
            if self.variant == "fix":
                total = total + coarse
            else:
                total += coarse  # BUG: overwrites the output that level 0's ReLU saved for backward
        return self.predict(total)


def reference_gradients(head: MaskFeatureHead, pyramid: list[Tensor], masks: Tensor) -> Sequence[Tensor]:
    """Differentiate the same layers, wired up afresh with nothing in place."""
    fine, *coarse = (level.norm(level.conv(x)).relu() for level, x in zip(head.levels, pyramid))
    logits = head.predict(fine + sum(upsample(x) for x in coarse))
    return torch.autograd.grad(F.binary_cross_entropy_with_logits(logits, masks), list(head.parameters()))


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
    head = MaskFeatureHead(variant).to(device)
    pyramid = [torch.randn(2, 4, 120 // scale, 160 // scale).to(device) for scale in (1, 2, 4, 8)]
    masks = (torch.rand(2, 1, 120, 160) < 0.1).float().to(device)

    F.binary_cross_entropy_with_logits(head(pyramid), masks).backward()

    error = check("mask head", [p.grad for p in head.parameters()], reference_gradients(head, pyramid, masks))
    print(f"relative gradient error: mask head {error:.1e}")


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
