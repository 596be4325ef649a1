"""Makes a run a control: it adds noise of the size of rounding, to show how far rounding can take the run.

The noise goes to each gradient, and to the result of each operation that kernels may round in different ways.
"""

from __future__ import annotations

import contextlib
import inspect
import re
import time
from typing import Any

import torch

from .. import interception
from ..compare.precision import SINGLE, epsilon_of
from ..compare.values import is_dense, is_readable, typical_size
from ..compare.wiring import watch_backward
from ..cuda_graphs import is_capturing
from ..tensors import memory_of, tensors_in
from .state import TrainingState

_INEXACT = re.compile(
    r"\w*(mm|matmul|mv|dot|linear|einsum|sum|mean|norm|softmax|loss|entropy|logits|attention|solve|pool\dd)"
    r"|conv\w*[^_]|lstm\w*|gru\w*|rnn_\w+|upsample\w+|grid_sampler|var|std|prod|cdist|det|logdet|inverse|svd|cholesky"
    r"|exp|expm1|log|log1p|log2|log10|logsumexp|sin|cos|tan|tanh|sigmoid|gelu|silu|elu|softplus|erf|pow|r?sqrt"
    r"|linalg_\w+|fft_\w+|special_\w+|_transformer_encoder_layer_fwd|__(matmul|pow)__"
)
_NAMESPACES = "torch torch._C._nn torch.nn.functional torch.linalg torch.fft torch.special"
_ROUNDINGS = 32
_ROUNDINGS_IN_A_NARROW_TYPE = 1
_SIGNS = 65_521
_SAMPLE = 2048
_PAUSE_SECONDS = 1.1


class Noise:
    def __init__(self, options: dict[str, Any], state: TrainingState) -> None:
        """Two controls of opposite `sign` push each value both ways, so one of them crosses any kink that is near."""
        self._sign = options["sign"]
        self._least = options["least"]
        self._must_pause = options["pause"]
        self._quiet_steps = options["quiet_steps"]
        self._state = state
        self._offset = 0
        self._signs: dict[object, Any] = {}
        watch_backward(self._on_backward)
        if not options["is_compiled"]:  # the compiler knows torch's functions by identity
            interception.wrap_functions(self._on_call, _NAMESPACES, _is_inexact)
            interception.wrap_tensor_methods(
                self._on_call, filter(_INEXACT.fullmatch, interception.native_methods())
            )
            interception.wrap_opaque_calls(self._on_call)

    def _on_call(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        result = function(*arguments, **options)
        with interception.paused(), contextlib.suppress(RuntimeError):
            inputs = {memory_of(tensor) for tensor in tensors_in((arguments, options))}
            for tensor in tensors_in(result):
                if inputs and memory_of(tensor) not in inputs:
                    self._disturb(tensor, by_element=False)
        return result

    def _on_backward(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        result = function(*arguments, **options)
        trained = {id(tensor): tensor for tensor in self._state.trained_tensors()}
        gradients = (
            tensors_in(result) if operation == "grad" else [each.grad for each in trained.values()]
        )
        with interception.paused(), contextlib.suppress(RuntimeError):
            for gradient in gradients:
                if gradient is not None:
                    self._disturb(gradient, by_element=True)
        return result

    def _disturb(self, tensor: Any, *, by_element: bool) -> None:
        if self._state.steps < self._quiet_steps or torch._C._get_tracing_state() or is_capturing():
            return
        if not (
            tensor.is_floating_point()
            and is_readable(tensor)
            and is_dense(tensor)
            and tensor.numel()
        ):
            return
        self._pause_once()
        epsilon = epsilon_of([tensor])
        roundings = _ROUNDINGS if epsilon <= SINGLE else _ROUNDINGS_IN_A_NARROW_TYPE
        share = self._sign * max(roundings * epsilon, self._least)
        values = tensor.data
        wide = values if epsilon <= SINGLE else values.float()
        # Whole numbers are exact on every kernel. They include zeros, counts and masks.
        noise = wide.frac().abs_().ceil_().mul_(self._next_signs(wide))
        noise.masked_fill_(noise != noise, 0)
        if by_element or not _has_both_signs(wide):
            noisy = wide.mul_(noise.mul_(share).add_(1))
        else:  # its terms may have cancelled, so a small element is as uncertain as a large one
            noisy = wide.add_(noise, alpha=share * typical_size(wide))
        if noisy is not values:
            values.copy_(noisy)

    def _next_signs(self, like: Any) -> Any:
        """A stretch of one fixed sequence, since drawing them would cost as much as the operation."""
        kind = (like.device, like.dtype)
        if kind not in self._signs:
            generator = torch.Generator().manual_seed(0)
            bits = torch.randint(0, 2, [_SIGNS], generator=generator, device="cpu")
            self._signs[kind] = (2 * bits - 1).to(*kind)
        self._offset = (self._offset + like.numel()) % _SIGNS
        end = self._offset + like.numel()
        if end > len(self._signs[kind]):
            self._signs[kind] = self._signs[kind][:_SIGNS].repeat(end // _SIGNS + 1)
        return self._signs[kind][self._offset : end].view(like.shape)

    def _pause_once(self) -> None:
        """A printed number that comes from a clock then moves too."""
        if self._must_pause:
            self._must_pause = False
            time.sleep(_PAUSE_SECONDS)


def _is_inexact(namespace: str, name: str, function: Any) -> bool:
    is_mathematics = namespace in ("torch.linalg", "torch.fft", "torch.special")
    return inspect.isbuiltin(function) and (is_mathematics or _INEXACT.fullmatch(name) is not None)


def _has_both_signs(values: Any) -> bool:
    sample = values.reshape(-1)[:: values.numel() // _SAMPLE | 1]
    return bool(sample.min() < 0 < sample.max())
