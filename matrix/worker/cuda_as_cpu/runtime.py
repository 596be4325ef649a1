"""Maps `torch.cuda` itself: its queries, streams and events, and mixed precision."""

from __future__ import annotations

import contextlib
import functools
import inspect
import os
import sys
import time
from collections import defaultdict
from types import SimpleNamespace
from typing import Any, Callable

import torch

from .. import WORKER
from ..events import Events
from ..intercept import replace
from ..intercept.wrapping import find_loaded

_MEMORY = 16 * 2**30
_CAPABILITY = (7, 0)
"""Code asks for it to choose a kernel. Few special kernels are made for a GPU as old as this."""
_DO_NOTHING = """
    init synchronize set_device empty_cache ipc_collect set_per_process_memory_fraction
    reset_peak_memory_stats reset_accumulated_memory_stats reset_max_memory_allocated
    reset_max_memory_cached set_stream
"""
_BYTES_IN_USE = """
    memory_allocated max_memory_allocated memory_reserved max_memory_reserved
    memory_cached max_memory_cached
"""


class ScriptOnGpu:
    """The script, which is told that it has a GPU."""

    def __init__(self, top: str, events: Events) -> None:
        self._top = top + os.sep
        self._events = events
        self._not_its_own = (f"{sys.prefix}/lib", f"{sys.base_prefix}/lib", WORKER, "<frozen")
        self._left_out: set[str] = set()

    def is_asking(self) -> bool:
        """Whether the caller's caller is the user's code. torch's own would go and use the GPU."""
        file = sys._getframe(2).f_code.co_filename
        if file.startswith(self._top):
            return True
        return not file.startswith(self._not_its_own) and "-packages/" not in file

    def goes_without(self, what: str) -> None:
        """Notes something that the script has asked for, and that does not happen on the CPU."""
        if what not in self._left_out and not is_compiling():
            self._left_out.add(what)
            self._events.add("cuda_left_out", what)

    def answer(self, owner: Any, name: str, answer: Callable[..., Any]) -> None:
        """Makes the script's calls of that function, if this release has it, go to `answer`."""
        function = getattr(owner, name, None)
        if function is None:
            return

        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            if self.is_asking():
                return answer(*args, **kwargs)
            return function(*args, **kwargs)

        replace(owner, name, call)


is_compiling: Callable[[], bool] = find_loaded("torch.compiler.is_compiling") or (lambda: False)


def is_cuda(device: Any) -> bool:
    """A number stands for a GPU too."""
    if isinstance(device, (str, torch.device)):
        return str(device).partition(":")[0] == "cuda"
    return type(device) is int


def change_arguments(owner: Any, name: str, change: Callable[[dict[str, Any]], None]) -> None:
    """Has `change` edit the arguments of each call by name. The function must be in Python."""
    function = getattr(owner, name)
    signature = inspect.signature(function)

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        change(bound.arguments)
        return function(*bound.args, **bound.kwargs)

    replace(owner, name, call)


def map_runtime(script: ScriptOnGpu) -> None:
    def new_stream() -> _Stream:
        script.goes_without("streams, whose work ran in order")
        return _Stream()

    def no_bytes() -> int:
        script.goes_without("measuring GPU memory, which read as 0")
        return 0

    properties = SimpleNamespace(
        name="CPU",
        major=_CAPABILITY[0],
        minor=_CAPABILITY[1],
        total_memory=_MEMORY,
        multi_processor_count=1,
    )
    default_stream = _Stream()
    answers: dict[str, Callable[[], Any]] = {
        **dict.fromkeys(_DO_NOTHING.split(), lambda: None),
        **dict.fromkeys(_BYTES_IN_USE.split(), no_bytes),
        "is_available": lambda: True,
        "device_count": _ranks_on_this_machine,
        "current_device": current_gpu,
        "get_device_name": lambda: properties.name,
        "get_device_capability": lambda: _CAPABILITY,
        "get_device_properties": lambda: properties,
        "is_bf16_supported": lambda: True,
        "mem_get_info": lambda: (_MEMORY, _MEMORY),
        "memory_stats": lambda: defaultdict(no_bytes),
        "memory_summary": str,
        "get_rng_state": torch.get_rng_state,
        "get_rng_state_all": lambda: [torch.get_rng_state()],
        "current_stream": lambda: default_stream,
        "default_stream": lambda: default_stream,
        "stream": contextlib.nullcontext,
    }
    for name, answer in answers.items():
        script.answer(torch.cuda, name, _ignoring_arguments(answer))
    script.answer(torch.cuda, "set_rng_state", _set_generator)
    script.answer(torch.cuda, "set_rng_state_all", lambda states: _set_generator(states[0]))

    # torch's compiler needs these classes to stay themselves, so only their instances are ours.
    makers: dict[str, Any] = {
        "Stream": new_stream,
        "Event": _Event,
        "device": contextlib.nullcontext,
    }
    for name, make in makers.items():
        replace(getattr(torch.cuda, name), "__new__", staticmethod(_ignoring_arguments(make)))
    replace(torch.Tensor, "record_stream", lambda *_: None)


def map_mixed_precision(script: ScriptOnGpu) -> None:
    """torch would switch these off too, but with a warning that a GPU does not give."""

    def switch_off(what: str, arguments: dict[str, Any]) -> None:
        if not is_cuda(arguments.get("device_type", arguments.get("device", "cuda"))):
            return
        if arguments["enabled"]:
            script.goes_without(what)
        arguments["enabled"] = False
        if "dtype" in arguments:  # for bfloat16, old releases ask the GPU even so
            arguments["dtype"] = torch.float16

    classes = {
        "mixed precision": ("torch.autocast", "torch.cuda.amp.autocast"),
        "loss scaling": ("torch.amp.GradScaler", "torch.cuda.amp.GradScaler"),
    }
    for what, names in classes.items():
        # Where a release has both, the second is a subclass of the first.
        base = next(filter(None, map(find_loaded, names)), None)
        if base:
            change_arguments(base, "__init__", functools.partial(switch_off, what))


def current_gpu() -> int:
    return int(os.environ.get("LOCAL_RANK", 0))


def _ranks_on_this_machine() -> int:
    """A launcher's ranks each expect a GPU of their own."""
    return int(os.environ.get("LOCAL_WORLD_SIZE") or os.environ.get("WORLD_SIZE") or 1)


def _ignoring_arguments(make: Callable[[], Any]) -> Any:
    return lambda *_, **__: make()


def _set_generator(new_state: Any, device: Any = None) -> None:
    if new_state.shape == torch.get_rng_state().shape:  # a real GPU's state has no use here
        torch.set_rng_state(new_state)


class _Event:
    def __init__(self) -> None:
        self._time = 0.0

    def record(self, stream: Any = None) -> None:
        self._time = time.perf_counter()

    def elapsed_time(self, end_event: _Event) -> float:
        return 1000 * (end_event._time - self._time)

    def query(self) -> bool:
        return True

    def wait(self, stream: Any = None) -> None:
        """Work on the CPU is done when its call returns."""

    synchronize = wait


class _Stream(contextlib.nullcontext):  # type: ignore[type-arg]
    def record_event(self, event: _Event | None = None) -> _Event:
        event = event or _Event()
        event.record()
        return event

    def query(self) -> bool:
        return True

    def wait_stream(self, stream: Any = None) -> None:
        """Work on the CPU is done when its call returns."""

    wait_event = synchronize = wait_stream
