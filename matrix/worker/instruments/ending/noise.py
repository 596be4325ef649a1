"""Makes a run a control, which shows how far rounding alone can take it.

It adds noise of the size of rounding to each gradient, and to the result of each operation that
kernels may round in different ways.
"""

from __future__ import annotations

import contextlib
import inspect
import re
import time
from typing import Any

import torch

from ...intercept.calls import (
    native_methods,
    on_custom_functions,
    on_functions,
    on_opaque_calls,
    on_tensor_methods,
    tensors_in,
)
from ...intercept.events import BackwardEvent, is_capturing, on_backward
from ...intercept.wrapping import PAUSE, CallEvent
from ..modes import SINGLE, epsilon_of
from ..tensors import is_dense, is_readable, memory_of, typical_size
from .state import TrainingState

_INEXACT = re.compile(
    r"\w*(mm|matmul|mv|dot|linear|einsum|sum|mean|norm|softmax|loss|entropy|logits|attention"
    r"|solve|pool\dd)"
    r"|conv\w*[^_]|lstm\w*|gru\w*|rnn_\w+|upsample\w+|grid_sampler|var|std|prod|cdist|det|logdet"
    r"|inverse|svd|cholesky|exp|expm1|log|log1p|log2|log10|logsumexp|sin|cos|tan|tanh|sigmoid"
    r"|gelu|silu|elu|softplus|erf|pow|r?sqrt"
    r"|linalg_\w+|fft_\w+|special_\w+|_transformer_encoder_layer_fwd|__(matmul|pow)__"
)
_MATHEMATICS = ("torch.linalg", "torch.fft", "torch.special")
_NAMESPACES = ("torch", "torch._C._nn", "torch.nn.functional", *_MATHEMATICS)
_ROUNDINGS = 32
_ROUNDINGS_IN_A_NARROW_TYPE = 1
_SIGNS = 65_521
_SAMPLE = 2048
_PAUSE_SECONDS = 1.1


class RoundingNoise:
    def __init__(self, options: dict[str, Any], state: TrainingState) -> None:
        """Two controls of opposite `sign` push each value both ways, across any nearby kink."""
        self._sign = options["sign"]
        self._least = options["least"]
        self._must_pause = options["pause"]
        self._quiet_steps = options["quiet_steps"]
        self._state = state
        self._offset = 0
        self._signs: dict[object, Any] = {}
        on_backward(self._on_backward)
        if not options["is_compiled"]:  # The compiler knows torch's functions by identity.
            on_functions(self._on_call, _NAMESPACES, _is_inexact)
            on_tensor_methods(self._on_call, filter(_INEXACT.fullmatch, native_methods()))
            on_opaque_calls(self._on_call)
            on_custom_functions(self._on_call)

    def _on_call(self, event: CallEvent) -> Any:
        result = event.run()
        with PAUSE.held(), contextlib.suppress(RuntimeError):
            inputs = {memory_of(tensor) for tensor in tensors_in((event.args, event.kwargs))}
            for tensor in tensors_in(result):
                if inputs and memory_of(tensor) not in inputs:
                    self._disturb(tensor, by_element=False)
        return result

    def _on_backward(self, event: BackwardEvent) -> Any:
        result = event.run()
        if event.name == "grad":
            gradients = tensors_in(result)
        else:
            trained = {id(tensor): tensor for tensor in self._state.trained_tensors()}
            gradients = [tensor.grad for tensor in trained.values()]
        with PAUSE.held(), contextlib.suppress(RuntimeError):
            for gradient in gradients:
                if gradient is not None:
                    self._disturb(gradient, by_element=True)
        return result

    def _disturb(self, tensor: Any, *, by_element: bool) -> None:
        if self._state.steps < self._quiet_steps or torch._C._get_tracing_state() or is_capturing():
            return
        has_floats = tensor.is_floating_point() and is_readable(tensor) and is_dense(tensor)
        if not has_floats or not tensor.numel():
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
        else:  # Its terms may have cancelled, so a small element is as uncertain as a large one.
            noisy = wide.add_(noise, alpha=share * typical_size(wide))
        if noisy is not values:
            values.copy_(noisy)

    def _next_signs(self, like: Any) -> Any:
        """Return a stretch of one fixed sequence. A draw would cost as much as the operation."""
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
        """Sleep, so that a printed number which comes from a clock moves too."""
        if self._must_pause:
            self._must_pause = False
            time.sleep(_PAUSE_SECONDS)


def _is_inexact(namespace: str, name: str, function: Any) -> bool:
    is_mathematics = namespace in _MATHEMATICS
    return inspect.isbuiltin(function) and (is_mathematics or _INEXACT.fullmatch(name) is not None)


def _has_both_signs(values: Any) -> bool:
    sample = values.reshape(-1)[:: values.numel() // _SAMPLE | 1]
    return bool(sample.min() < 0 < sample.max())
