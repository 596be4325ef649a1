"""Sends the events of a training: backward passes, steps, module calls, batches and its end."""

from __future__ import annotations

import atexit
import contextlib
import multiprocessing.process
from typing import Any, Callable

import torch

from . import replace
from .calls import tensors_in
from .wrapping import PAUSE, CallEvent, ReentrancyGuard, Subscriber, find_loaded, wrap

_CUDA_GRAPH_CLASSES = ("torch.cuda.CUDAGraph", "torch.accelerator.Graph")
_capturing_graphs: set[int] = set()
_at_the_end: list[Callable[[], None]] = []


class BackwardEvent(CallEvent):
    """A call of `torch.autograd.backward` or `grad`. `Tensor.backward` calls the first."""

    @property
    def roots(self) -> list[Any]:
        """The tensors that are differentiated."""
        return tensors_in((self.args[:1], self.kwargs.get("tensors"), self.kwargs.get("outputs")))

    @property
    def is_traced(self) -> bool:
        """Whether torch.compile only traces it, on stand-ins that have no values."""
        return hasattr(torch, "compile") and any(map(_is_a_stand_in, self.roots))


class StepEvent(CallEvent):
    """A call of an optimizer's `step`."""

    @property
    def optimizer(self) -> Any:
        return self.args[0]

    @property
    def closure(self) -> Any:
        """The function that computes the gradients during the step, or None."""
        return next(filter(callable, (*self.args[1:], *self.kwargs.values())), None)

    @property
    def parameters(self) -> list[Any]:
        return [each for group in self.optimizer.param_groups for each in group["params"]]


def on_backward(
    subscriber: Callable[[BackwardEvent], Any],
    guard: ReentrancyGuard = PAUSE,
    *,
    permanent: bool = False,
) -> None:
    for name in ("backward", "grad"):
        wrap(torch.autograd, name, subscriber, guard, event_type=BackwardEvent, permanent=permanent)


def on_new_optimizer(subscriber: Callable[[Any], None]) -> None:
    """Call back with each optimizer, once torch's base class has initialised it."""

    def initialise(event: CallEvent) -> None:
        event.run()
        subscriber(event.args[0])

    wrap(torch.optim.Optimizer, "__init__", initialise)


def on_step(
    subscriber: Callable[[StepEvent], Any],
    guard: ReentrancyGuard = PAUSE,
    *,
    outermost_only: bool = False,
) -> None:
    """Subscribe to the steps of every optimizer that is made from now on.

    A `step` that calls `super().step()` is one event. Where one optimizer steps another, as
    Lookahead does, each sends an event, unless `outermost_only` is set.
    """
    wrapped_classes: set[type] = set()
    stepping: set[int | None] = set()

    def wrap_its_class(optimizer: Any) -> None:
        """Wrap each class only now, since it may be the user's own."""
        optimizer_class = type(optimizer)
        if optimizer_class not in wrapped_classes:
            wrapped_classes.add(optimizer_class)
            wrap(optimizer_class, "step", step_once, guard, event_type=StepEvent)

    def step_once(event: StepEvent) -> Any:
        key = None if outermost_only else id(event.optimizer)
        if key in stepping:
            return event.run()
        stepping.add(key)
        try:
            return subscriber(event)
        finally:
            stepping.discard(key)

    on_new_optimizer(wrap_its_class)


def on_module_call(subscriber: Subscriber, guard: ReentrancyGuard = PAUSE) -> None:
    wrap(torch.nn.Module, "__call__", subscriber, guard)


def on_batch(subscriber: Subscriber, guard: ReentrancyGuard = PAUSE) -> None:
    """Subscribe to each `next` on a DataLoader's iterator, which is the first argument."""
    iterator = torch.utils.data.dataloader._BaseDataLoaderIter
    wrap(iterator, "__next__", subscriber, guard)
    if hasattr(iterator, "next"):
        replace(iterator, "next", iterator.__next__)


def on_fetch_in_worker(subscriber: Subscriber) -> None:
    """Subscribe to the making of each batch in a DataLoader's worker process."""

    def fetch(event: CallEvent) -> Any:
        if is_loader_worker():
            return subscriber(event)
        return event.run()

    for name in ("_MapDatasetFetcher", "_IterableDatasetFetcher"):
        wrap(find_loaded(f"torch.utils.data._utils.fetch.{name}"), "fetch", fetch)


def is_loader_worker() -> bool:
    """Newer releases forget the worker's info before its process ends."""
    target = getattr(multiprocessing.current_process(), "_target", None)
    runs_the_loop = getattr(target, "__name__", "") == "_worker_loop"
    return runs_the_loop or torch.utils.data.get_worker_info() is not None


def watch_captures(before_each: Callable[[], None] = lambda: None) -> None:
    """Follow the captures of CUDA graphs, for `is_capturing`."""

    def begin(event: CallEvent) -> Any:
        before_each()
        result = event.run()
        _capturing_graphs.add(id(event.args[0]))
        return result

    def end(event: CallEvent) -> Any:
        try:
            return event.run()
        finally:
            _capturing_graphs.discard(id(event.args[0]))

    for graph_class in filter(None, map(find_loaded, _CUDA_GRAPH_CLASSES)):
        wrap(graph_class, "capture_begin", begin)
        wrap(graph_class, "capture_end", end)


def is_capturing() -> bool:
    """Whether a CUDA graph is being captured. No thread may then wait for the GPU or read from it.

    This is always False until `watch_captures` has been called.
    """
    return bool(_capturing_graphs)


def on_process_end(finish: Callable[[], None], *, in_children: bool = True) -> None:
    """Call `finish` as this process ends, and as each child of `multiprocessing` does.

    A forked child runs no exit handlers. A spawned one does, and so calls `finish` twice.
    """

    def run_child(event: CallEvent) -> Any:
        try:
            return event.run()
        finally:
            finish()

    if in_children:
        wrap(multiprocessing.process.BaseProcess, "_bootstrap", run_child)
    atexit.register(finish)
    _at_the_end.append(finish)


def end_process_early() -> None:
    """Call all that `on_process_end` was given, in a process that is about to be killed."""
    for finish in reversed(_at_the_end):
        with contextlib.suppress(Exception):  # As at an exit, the others still get their turn.
            finish()


def _is_a_stand_in(tensor: Any) -> bool:
    if type(tensor).__name__ in ("FakeTensor", "FunctionalTensor"):
        return True
    return bool(torch._is_functional_tensor(tensor))
