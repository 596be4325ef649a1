"""Follows a run's parameters, buffers and optimizer state, step by step.

Each tensor is kept as a sketch: a few numbers from which its distance to another can be estimated.
"""

from __future__ import annotations

import functools
import math
import weakref
import zlib
from typing import Any, Callable, Iterator

import torch

from ...intercept.events import (
    BackwardEvent,
    StepEvent,
    is_capturing,
    on_backward,
    on_new_optimizer,
    on_step,
    watch_captures,
)
from ...intercept.wrapping import PAUSE, CallEvent, wrap
from ..modes import epsilon_of
from ..tensors import (
    is_dense,
    is_readable,
    is_zero,
    leaves_behind,
    plain,
    raw_bytes,
    show,
    type_name,
)
from ..user_code import names_of_tensors

_MOST_SAMPLES = 60_000
_MOST_SAMPLED_ELEMENTS = 10**8
"""Past either limit, only some steps are sampled."""
_MOST_LOOSE_ELEMENTS = 5 * 10**7
_MOST_LOOSE_TENSORS = 1000
"""Limits for leaves that no module or optimizer holds, such as a new input in each iteration."""
_MOST_LOSSES = 2000
_WIDTH = 13
"""The number of sums in a sketch. It is prime, so as not to line up with a tensor's dimensions."""
_ROWS_AT_ONCE = 2**14
"""A whole large tensor in float64 would take new pages each time, which is three times slower."""
_ANGLE = 2.399963229728653
"""The golden angle. The cosines of its multiples serve as random weights on any release."""


class _Tracked:
    def __init__(self, name: str) -> None:
        self.name = name
        self.tensor: Any = None
        self.samples: list[list[float]] = []
        """Each is a step, and then the sketch at that step."""
        self.ending: dict[str, Any] | None = None
        """Its last description, which is taken when the script drops it."""


class TrainingState:
    """Counts the steps, and samples the tensors. Without an optimizer, each backward is a step."""

    def __init__(self, on_first_step: Callable[[], None], *, with_steps: bool) -> None:
        self.steps = 0
        self.gaps: set[str] = set()
        self.losses: list[float] = []
        """The number that went backward, for each of the first calls of `backward`."""
        self._on_first_step = on_first_step
        self._with_steps = with_steps
        self._modules: list[tuple[weakref.ref[Any], str, dict[str, Any]]] = []
        """Each module, its class name and its attributes, which outlive it until described."""
        self._optimizers: list[Any] = []
        self._leaves: dict[int, Any] = {}
        self._tracked: dict[object, _Tracked] = {}
        self._dropped: list[_Tracked] = []
        self._samples = 0
        self._sampled_elements = 0
        wrap(torch.nn.Module, "__init__", self._on_new_module)
        wrap(torch.nn.Module, "__setstate__", self._on_new_module)  # This makes a copy.
        on_new_optimizer(self._on_new_optimizer)
        on_step(self._on_step, outermost_only=True)
        on_backward(self._on_backward)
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

    def _on_new_module(self, event: CallEvent) -> None:
        event.run()
        module = event.args[0]
        self._modules.append((weakref.ref(module), type(module).__name__, vars(module)))

    def _on_new_optimizer(self, optimizer: Any) -> None:
        self._optimizers.append(optimizer)

    def _on_step(self, event: StepEvent) -> Any:
        result = event.run()
        self._count_step()
        return result

    def _on_backward(self, event: BackwardEvent) -> Any:
        if event.name == "backward" and not event.is_traced and len(self.losses) < _MOST_LOSSES:
            self._safely(self._note_the_loss, event.roots)
        if self._optimizers or event.is_traced:
            return event.run()
        self._safely(self._adopt_leaves, event.roots)
        result = event.run()
        self._count_step()
        return result

    def _note_the_loss(self, roots: list[Any]) -> None:
        if all(is_readable(root) and root.numel() == 1 for root in roots):
            self.losses.append(
                sum(
                    float(plain(root).abs() if root.is_complex() else plain(root)) for root in roots
                )
            )

    def _adopt_leaves(self, roots: list[Any]) -> None:
        loose = [each for each in self._leaves.values() if not isinstance(each, torch.nn.Parameter)]
        elements = sum(leaf.numel() for leaf in loose)
        has_room = len(self._leaves) < _MOST_LOOSE_TENSORS and elements < _MOST_LOOSE_ELEMENTS
        for leaf in leaves_behind(roots):
            if has_room or isinstance(leaf, torch.nn.Parameter):
                self._leaves[id(leaf)] = leaf

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps == 1:
            self._on_first_step()
        has_room = self._samples < _MOST_SAMPLES and self._sampled_elements < _MOST_SAMPLED_ELEMENTS
        if self.steps == 1 or (self._with_steps and has_room) or _is_always_sampled(self.steps):
            self._safely(self._sample)

    def _sample(self) -> None:
        self._update_tracked()
        for tracked in self._tracked.values():
            if self._with_steps or not tracked.samples:
                tracked.samples.append([self.steps, *sketch_of(tracked.tensor)])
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
        """Return names and tensors, by a key that lasts even if a module replaces a buffer."""
        found: dict[object, tuple[str, Any]] = {}
        for _, class_name, attributes in self._modules:
            for name, parameter in attributes.get("_parameters", {}).items():
                found[id(parameter)] = (f"{class_name}.{name}", parameter)
            for name, buffer in attributes.get("_buffers", {}).items():
                found[id(attributes), name] = (f"{class_name}.{name}", buffer)
        for tensor in self.trained_tensors():
            found.setdefault(id(tensor), ("a trained tensor", tensor))
        by_memory: dict[object, object] = {}  # A scripted module shares the original's tensors.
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
            parts["gradient"] = tracked.tensor.grad  # It is all that such a run yields.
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

    def _safely(self, work: Callable[..., Any], *args: Any) -> Any:
        """Do our own work, which no instrument sees and which must never fail the script."""
        if is_capturing():
            return None
        try:
            return PAUSE.run(work, *args)
        except Exception as problem:
            reason = f"{type(problem).__name__}: {str(problem)[:200]}"
            self.gaps.add(f"some tensors, whose reading failed with {reason}")
            return None


def _is_always_sampled(step: int) -> bool:
    """True for steps 1, 2, 3, 4, 6, 8, 12, 16 and so on."""
    while step % 2 == 0:
        step //= 2
    return step <= 3


def sketch_of(tensor: Any) -> list[float]:
    """Return how many elements are not finite, and then 13 weighted sums of the others.

    The sums are linear, so two sketches are about as far apart as their tensors are.
    """
    values = plain(tensor)
    if values.is_complex():
        values = torch.view_as_real(values)
    flat = values.reshape(-1)
    sums = _weighted_sums(flat)
    if all(map(math.isfinite, sums)):
        return [0, *sums]
    flat = flat.double()
    is_odd = ~torch.isfinite(flat)
    return [int(is_odd.sum()), *_weighted_sums(flat.masked_fill(is_odd, 0))]


def are_close(first: list[float], second: list[float], share: float) -> bool:
    """Whether two sketches, or other lists, differ by at most that share of their size."""
    if len(first) != len(second):
        return False
    size = max(map(abs, first), default=0.0)
    return all(a == b or abs(a - b) <= share * size for a, b in zip(first, second))


def _weighted_sums(flat: Any) -> list[float]:
    rows = len(flat) // _WIDTH
    rest = flat[rows * _WIDTH :].double().tolist()
    if not rows:
        return list(rest)
    blocks = flat[: rows * _WIDTH].view(rows, _WIDTH).split(_ROWS_AT_ONCE)
    total = torch.zeros(_WIDTH, dtype=torch.float64, device="cpu")
    for block, weights in zip(blocks, _weights(rows).split(_ROWS_AT_ONCE)):
        total += torch.mv(block.double().t(), weights)
    sums = total.tolist()
    for column, value in enumerate(rest):
        sums[column] += value * math.cos(rows * _ANGLE)
    return list(sums)


@functools.lru_cache(maxsize=256)
def _weights(rows: int) -> Any:
    return torch.cos(torch.arange(rows, dtype=torch.float64, device="cpu") * _ANGLE)


def describe_tensor(name: str, tensor: Any) -> dict[str, Any]:
    values = plain(tensor)
    return {
        "name": name,
        "shape": list(values.shape),
        "type": type_name(values),
        "epsilon": epsilon_of([values]),
        "digest": zlib.crc32(raw_bytes(values)),
        "sketch": sketch_of(values),
        "shown": show(values) if values.numel() else "[]",
    }
