"""Has both sides of a training run the same GPU kernels, in full float32.

A whole forward and backward run freely there. TF32, or another of cuDNN's algorithms, would take
two equal trainings further apart than a small real change does.
"""

from __future__ import annotations

import torch

from .findings import Findings
from .precision import uses_of_tf32
from .record import Reader, Writer

_KEY = "tf32"
_CUDNN_FLAGS = {"benchmark": False, "deterministic": True}


def hold_cudnn_to_one_algorithm() -> None:
    """The script may still set these flags and read them back, but cuDNN never sees its values."""
    cudnn = torch.backends.cudnn
    for name, value in _CUDNN_FLAGS.items():
        setattr(type(cudnn), name, getattr(cudnn, name))  # a plain attribute from now on
        getattr(torch._C, f"_set_cudnn_{name}")(value)
        setattr(torch._C, f"_set_cudnn_{name}", lambda _: None)  # which `cudnn.flags()` calls


class Tf32Settings:
    """The harness switches TF32 off, which would hide that two versions set it differently."""

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def note(self) -> None:
        if torch.cuda.is_initialized():
            self._seen.add(" ".join(sorted(uses_of_tf32())))

    def write(self, record: Writer) -> None:
        record.add(_KEY, {"seen": sorted(self._seen)})

    def check(self, record: Reader, findings: Findings) -> None:
        theirs = set((record.peek(_KEY) or {}).get("seen", ()))
        if theirs and self._seen and theirs != self._seen:
            findings.doubts[_KEY] = (
                "The two versions allow TF32 for different operations. They were compared "
                "without it, so it cannot tell what that changes."
            )
