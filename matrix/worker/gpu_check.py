"""A script that tests a device.

`torch.cuda.is_available()` is true even where no kernel can run.
"""

from __future__ import annotations

import sys
from typing import Any


def results_on(device: str) -> dict[str, Any]:
    import torch

    # Small whole numbers, so that TF32 and the order of additions change nothing.
    values = (torch.arange(2 * 8 * 16 * 16) % 7).float().reshape(2, 8, 16, 16).to(device)
    weights = (torch.arange(8 * 8 * 3 * 3) % 3).float().reshape(8, 8, 3, 3).to(device)
    weights.requires_grad_()
    convolved = torch.nn.functional.conv2d(values, weights)
    convolved.sum().backward()
    return {
        "kernel": values * 2 + 1,
        "matrix product": values.reshape(64, 64) @ values.reshape(64, 64),
        "convolution": convolved.detach(),
        "convolution's gradient": weights.grad,
    }


if __name__ == "__main__":
    found, wanted = results_on(sys.argv[1]), results_on("cpu")
    for name in wanted:
        error = (found[name].cpu() - wanted[name]).abs().max()
        if not error <= 0.01 * wanted[name].abs().max():  # a NaN fails too
            raise RuntimeError(f"a {name} gave wrong numbers")
