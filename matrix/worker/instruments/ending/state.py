"""Follows a run's parameters, buffers and optimizer state, step by step."""

from __future__ import annotations

import weakref
from typing import Any, Callable, Iterator

import torch

from ..compare.training import leaves_behind
from ..compare.values import is_dense, is_readable, is_zero
from ..compare.wiring import watch_backward, watch_steps
from ..cuda_graphs import is_capturing, watch_captures
from ..interception import paused, wrap_method
from ..modules import names_of_tensors
from ..tensors import tensors_in
from .sketch import describe_tensor, sketch

_MOST_SAMPLES = 60_000
_MOST_SAMPLED_ELEMENTS = 10**8
"""Past either limit, only some steps are sampled."""
_MOST_LOOSE_ELEMENTS = 5 * 10**7
_MOST_LOOSE_TENSORS = 1000
"""Of the leaves that no module or optimizer holds. A new input may be one in each iteration."""


class _Tracked:
    def __init__(self, name: str) -> None:
        self.name = name
        self.tensor: Any = None
        self.samples: list[list[float]] = []
        """Each is a step, and then the sketch at that step."""
        self.ending: dict[str, Any] | None = None
        """Set once the script has dropped it."""


class TrainingState:
    """A step is an optimizer's. In a run that has no optimizer, it is a call of backward."""

    def __init__(self, on_first_step: Callable[[], None], *, with_steps: bool) -> None:
        self.steps = 0
        self.gaps: set[str] = set()
        self._on_first_step = on_first_step
        self._with_steps = with_steps
        self._modules: list[tuple[weakref.ref[Any], str, dict[str, Any]]] = []
        """Each with its class and attributes, which outlive it until they have been described."""
        self._optimizers: list[Any] = []
        self._leaves: dict[int, Any] = {}
        self._tracked: dict[object, _Tracked] = {}
        self._dropped: list[_Tracked] = []
        self._is_stepping = False
        self._samples = 0
        self._sampled_elements = 0
        for name in ("__init__", "__setstate__"):  # a copy is made by the second
            wrap_method(self._on_new_module, torch.nn.Module, name)
        wrap_method(self._on_new_optimizer, torch.optim.Optimizer, "__init__")
        watch_steps(self._on_step)
        watch_backward(self._on_backward)
        watch_captures()

    @property
    def optimizer_count(self) -> int:
        return len(self._optimizers)

    def trained_tensors(self) -> Iterator[Any]:
        for optimizer in self._optimizers:
            for group in optimizer.param_groups:
                yield from group["params"]
        yield from self._leaves.values()

    def finish(self) -> list[dict[str, Any]]:
        self._safely(self._update_tracked)
        descriptions = []
        for tracked in [*self._dropped, *self._tracked.values()]:
            ending = tracked.ending or self._safely(self._describe, tracked)
            if ending:
                descriptions.append(dict(ending, samples=tracked.samples))
        return descriptions

    def _on_new_module(self, _: str, function: Any, arguments: Any, options: Any) -> None:
        function(*arguments, **options)
        module = arguments[0]
        self._modules.append((weakref.ref(module), type(module).__name__, vars(module)))

    def _on_new_optimizer(self, _: str, function: Any, arguments: Any, options: Any) -> None:
        function(*arguments, **options)
        self._optimizers.append(arguments[0])

    def _on_step(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        if self._is_stepping:  # one optimizer wraps another
            return function(*arguments, **options)
        self._is_stepping = True
        try:
            result = function(*arguments, **options)
        finally:
            self._is_stepping = False
        self._count_step()
        return result

    def _on_backward(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        if self._optimizers:
            return function(*arguments, **options)
        roots = tensors_in((arguments[:1], options.get("tensors"), options.get("outputs")))
        if any(map(_is_the_compilers, roots)):
            return function(*arguments, **options)
        self._safely(self._adopt_leaves, roots)
        result = function(*arguments, **options)
        self._count_step()
        return result

    def _adopt_leaves(self, roots: list[Any]) -> None:
        elements = sum(
            leaf.numel()
            for leaf in self._leaves.values()
            if not isinstance(leaf, torch.nn.Parameter)
        )
        has_room = len(self._leaves) < _MOST_LOOSE_TENSORS and elements < _MOST_LOOSE_ELEMENTS
        for leaf in leaves_behind(roots):
            if has_room or isinstance(leaf, torch.nn.Parameter):
                self._leaves[id(leaf)] = leaf

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps == 1:
            self._on_first_step()
        has_room = self._samples < _MOST_SAMPLES and self._sampled_elements < _MOST_SAMPLED_ELEMENTS
        if self.steps == 1 or (self._with_steps and has_room) or _is_a_landmark(self.steps):
            self._safely(self._sample)

    def _sample(self) -> None:
        self._update_tracked()
        for tracked in self._tracked.values():
            if self._with_steps or not tracked.samples:
                tracked.samples.append([self.steps, *sketch(tracked.tensor)])
                self._samples += 1
                self._sampled_elements += tracked.tensor.numel()

    def _update_tracked(self) -> None:
        current = self._current_tensors()
        names = names_of_tensors() if current.keys() - self._tracked.keys() else {}
        for key, (name, tensor) in current.items():
            tracked = self._tracked.setdefault(key, _Tracked(names.get(id(tensor), name)))
            tracked.tensor = tensor
        for key in [key for key in self._tracked if key not in current]:
            tracked = self._tracked.pop(key)
            tracked.ending = self._describe(tracked)
            tracked.tensor = None
            self._dropped.append(tracked)
        self._modules = [each for each in self._modules if each[0]() is not None]

    def _current_tensors(self) -> dict[object, tuple[str, Any]]:
        """By a key that lasts. A module may replace a buffer by a new tensor of the same name."""
        found: dict[object, tuple[str, Any]] = {}
        for _, class_name, attributes in self._modules:
            for name, parameter in attributes.get("_parameters", {}).items():
                found[id(parameter)] = (f"{class_name}.{name}", parameter)
            for name, buffer in attributes.get("_buffers", {}).items():
                found[id(attributes), name] = (f"{class_name}.{name}", buffer)
        for tensor in self.trained_tensors():
            found.setdefault(id(tensor), ("a trained tensor", tensor))
        by_memory: dict[object, object] = {}  # a scripted module shares the original's tensors
        for key, (_, tensor) in found.items():
            if isinstance(tensor, torch.Tensor) and is_readable(tensor):
                place = (tensor.data_ptr(), tensor.shape) if is_dense(tensor) else id(tensor)
                by_memory.setdefault(place, key)
        return {key: found[key] for key in by_memory.values()}

    def _describe(self, tracked: _Tracked) -> dict[str, Any]:
        description = describe_tensor(tracked.name, tracked.tensor)
        parts = self._optimizer_state(tracked.tensor)
        is_unchanged = bool(tracked.samples) and tracked.samples[0][1:] == description["sketch"]
        is_a_leaf = id(tracked.tensor) in self._leaves
        if is_a_leaf and is_unchanged and not self._optimizers and not is_zero(tracked.tensor.grad):
            parts["gradient"] = tracked.tensor.grad  # which is all that such a run yields
        description["parts"] = [describe_tensor(name, tensor) for name, tensor in parts.items()]
        return description

    def _optimizer_state(self, parameter: Any) -> dict[str, Any]:
        parts = {}
        for optimizer in self._optimizers:
            for name, value in optimizer.state.get(parameter, {}).items():
                # Newer releases keep the count of steps in a tensor.
                if isinstance(value, torch.Tensor) and is_readable(value) and name != "step":
                    parts[f"optimizer state {name}"] = value
        return parts

    def _safely(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Our own use of torch is hidden from other instruments, and must never fail the script."""
        if is_capturing():
            return None
        try:
            with paused():
                return work(*arguments)
        except Exception as problem:
            self.gaps.add(
                f"some tensors, whose reading failed with {type(problem).__name__}: {str(problem)[:200]}"
            )
            return None


def _is_the_compilers(tensor: Any) -> bool:
    """torch.compile traces a backward on stand-ins that have no values. That is no step of the training."""
    if not hasattr(torch, "compile"):
        return False
    return type(tensor).__name__ in ("FakeTensor", "FunctionalTensor") or bool(
        torch._is_functional_tensor(tensor)
    )


def _is_a_landmark(step: int) -> bool:
    """1, 2, 3, 4, 6, 8, 12, 16 and so on. Every run samples these."""
    while step % 2 == 0:
        step //= 2
    return step <= 3
