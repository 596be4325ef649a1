"""Gives both sides the same batches. Of what a loader's workers do, only the batch is compared."""

from __future__ import annotations

import functools
import itertools
from typing import Any

import torch

from .call import Call
from .randomness import cpu_state, numpy_state, other_states
from .watcher import Watcher

_WATCHED, _DREW, _DREW_FROM_NUMPY = "workers-watched", "workers-drew", "workers-drew-from-numpy"


class Loaders:
    """Each public method is an `Around`."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._session = watcher.session
        self._passes = itertools.count()

    def next_batch(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        made = functools.partial(function, *arguments, **options)
        if self._session.is_passive or not self._watcher.may_watch():
            return made()
        call = self._watcher.new_call("DataLoader")
        call.is_own, call.is_whole = True, False
        return self._watcher.run(
            call, made, self._ask_the_workers if arguments[0]._num_workers else None
        )

    def next_indices(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        """Releases shuffle differently, and ask for the indices at other moments."""
        indices = function(*arguments, **options)
        numbers = indices if isinstance(indices, list) else [indices]
        if (
            self._session.is_passive
            or any(type(each) is not int for each in numbers)
            or not self._watcher.may_watch()
        ):
            return indices
        name, count = vars(arguments[0]).get("_torchmatrix_indices") or (next(self._passes), 0)
        arguments[0]._torchmatrix_indices = (name, count + 1)
        call = self._watcher.describe_here("DataLoader")
        call.key = f"indices {name}#{count}"
        call.drew = call.is_out_of_order = True
        call.drawn = "order"
        return self._watcher.run(call, lambda: torch.tensor(indices, device="cpu")).tolist()

    def fetch(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        if torch.utils.data.get_worker_info() is None:
            return function(*arguments, **options)
        self._session.is_over = True
        before = (cpu_state(), other_states())
        numpy_before = numpy_state()
        batch = function(*arguments, **options)
        self._session.mark(_WATCHED)
        if (cpu_state(), other_states()) != before:
            self._session.mark(_DREW)
        if numpy_state() != numpy_before:
            self._session.mark(_DREW_FROM_NUMPY)
        return batch

    def _ask_the_workers(self, call: Call) -> None:
        """Workers that were not forked cannot say whether they draw random numbers."""
        self._session.opaque.add("loader workers")
        call.drew = (
            call.drew or self._session.is_marked(_DREW) or not self._session.is_marked(_WATCHED)
        )
        call.drawn = "numpy" if self._session.is_marked(_DREW_FROM_NUMPY) else ""
