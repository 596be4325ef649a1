"""Faster-VoxelPose trains two nets with one Adam, and one of them goes backward only every fourth step.

Once the detection net's gradients are zeros rather than None, momentum moves its weights on every step
of the joint net, under the graphs that are waiting. PyTorch 1.4 silently computes wrong gradients, and
1.5 raises "modified by an inplace operation". From 2.0 zero_grad() leaves None, which hides the bug.
"""

from __future__ import annotations

import argparse
from typing import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

VARIANTS = ("original", "zeroed_grads", "fix")
TOLERANCE = 1e-4
LEARNING_RATE = 1e-2  # high, so that moved weights show clearly in the gradient
PERIOD = 4  # iterations between the detection net's steps


class WrongResult(Exception):
    """The script ran to the end, but its gradients are not those of its loss."""


def make_detection_net() -> nn.Module:
    last = nn.Conv1d(32, 1, 1)  # its weight is the tensor in the message
    nn.init.normal_(last.weight, std=0.05)  # initialised a second time, so it starts at version 2
    return nn.Sequential(nn.Conv1d(4, 32, 3, padding=1), nn.ReLU(), last)


def clear_gradients(optimizer: torch.optim.Optimizer, variant: str) -> None:
    if variant == "zeroed_grads":  # zero_grad(set_to_none=False), for releases without that argument too
        for parameter in optimizer.param_groups[0]["params"]:
            if parameter.grad is not None:
                parameter.grad.zero_()
    else:
        optimizer.zero_grad()


def reference_gradients(net: nn.Module, inputs: Tensor, target: Tensor) -> Sequence[Tensor]:
    """Differentiate one batch's loss in a graph of its own, before any weight can move."""
    return torch.autograd.grad((net(inputs) - target).pow(2).mean(), list(net.parameters()))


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
    detection_net = make_detection_net().to(device)
    joint_net = nn.Sequential(nn.Conv1d(4, 8, 3, padding=1), nn.ReLU(), nn.Conv1d(8, 3, 1)).to(device)
    if variant == "fix":
        detection_optimizer = torch.optim.Adam(detection_net.parameters(), lr=LEARNING_RATE)
        joint_optimizer = torch.optim.Adam(joint_net.parameters(), lr=LEARNING_RATE)
    else:
        both = [*detection_net.parameters(), *joint_net.parameters()]
        detection_optimizer = joint_optimizer = torch.optim.Adam(both, lr=LEARNING_RATE)

    waiting_losses, waiting_references, errors = [], [], []
    for iteration in range(1, 2 * PERIOD + 1):
        voxels, heatmap, joints = (torch.rand(2, channels, 20).to(device) for channels in (4, 1, 3))
        detection_want = reference_gradients(detection_net, voxels, heatmap)
        joint_want = reference_gradients(joint_net, voxels, joints)
        detection_loss = F.mse_loss(detection_net(voxels), heatmap)
        joint_loss = F.mse_loss(joint_net(voxels), joints)

        clear_gradients(joint_optimizer, variant)
        joint_loss.backward()
        errors.append(check("joint net", [p.grad for p in joint_net.parameters()], joint_want))
        joint_optimizer.step()  # BUG: a shared Adam also moves weights that waiting_losses saved

        if iteration % PERIOD:
            waiting_losses.append(detection_loss)
            waiting_references.append(detection_want)
        else:  # as in the report, this iteration's own detection loss is left out
            clear_gradients(detection_optimizer, variant)
            (sum(waiting_losses) / PERIOD).backward()
            want = [sum(grads) / PERIOD for grads in zip(*waiting_references)]
            errors.append(check("detection net", [p.grad for p in detection_net.parameters()], want))
            detection_optimizer.step()
            waiting_losses, waiting_references = [], []

    print(f"relative gradient error: at most {max(errors):.1e} over both nets")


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
