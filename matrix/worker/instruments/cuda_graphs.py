"""Knows when a CUDA graph is being captured. No thread may then wait for the GPU, or read from it."""

from __future__ import annotations

from typing import Any, Callable

from .interception import loaded, wrap_method

_GRAPH_CLASSES = ("torch.cuda.CUDAGraph", "torch.accelerator.Graph")
_capturing: set[int] = set()


def is_capturing() -> bool:
    """Always False until `watch_captures` has been called."""
    return bool(_capturing)


def watch_captures(before_each: Callable[[], None] = lambda: None) -> None:
    def begin(_: str, function: Any, arguments: Any, options: Any) -> Any:
        before_each()
        result = function(*arguments, **options)
        _capturing.add(id(arguments[0]))
        return result

    def end(_: str, function: Any, arguments: Any, options: Any) -> Any:
        try:
            return function(*arguments, **options)
        finally:
            _capturing.discard(id(arguments[0]))

    for graph_class in filter(None, map(loaded, _GRAPH_CLASSES)):
        wrap_method(begin, graph_class, "capture_begin")
        wrap_method(end, graph_class, "capture_end")
