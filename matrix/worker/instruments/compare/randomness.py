"""Seeds both sides alike, and reads and sets the generators."""

from __future__ import annotations

import functools
import importlib
import random
import sys
from typing import Any, Callable, Dict

import torch

from .values import memory

States = Dict[str, bytes]
"""Of torch's default generators, by device."""
CPU = "cpu"
_SEED = 1_234_567
_SEED_AND_OFFSET = 16
"""The bytes that end a CUDA generator's state. Older releases put padding before them."""
_NO_OFFSET = bytes(8)


def cpu_state() -> bytes:
    """It has had one layout since 1.4."""
    return _state_of(torch.default_generator)


def torch_states() -> States:
    """Each GPU has a generator of its own, once CUDA has started."""
    states = {CPU: cpu_state()}
    for device, generator in _cuda_generators().items():
        states[device] = _state_of(generator)[-_SEED_AND_OFFSET:]
    return states


def set_state(device: str, state: bytes) -> None:
    generator = torch.default_generator if device == CPU else _cuda_generators()[device]
    whole = generator.get_state()
    memory(whole)[-len(state) :] = state
    generator.set_state(whole)


def drawn_since(before: States) -> States:
    """The generators that have moved on, each with the state that it had before."""
    drawn = {}
    for device, state in torch_states().items():
        # One that has started in the meantime began at offset 0. Starting CUDA is no draw.
        earlier = before.get(device) or state[: -len(_NO_OFFSET)] + _NO_OFFSET
        if state != earlier:
            drawn[device] = earlier
    return drawn


def _state_of(generator: Any) -> bytes:
    state = generator.get_state()
    return bytes(memory(state))


def _cuda_generators() -> dict[str, Any]:
    generators = torch.cuda.default_generators if torch.cuda.is_initialized() else ()
    return {f"cuda:{index}": generator for index, generator in enumerate(generators)}


def _python_state() -> object:
    return random.getstate()


def numpy_state() -> object:
    if "numpy.random" not in sys.modules:
        return None
    _, keys, *rest = sys.modules["numpy.random"].get_state()
    return keys.tobytes(), rest


def other_states() -> list[object]:
    """Of the generators that are not torch's."""
    return [_python_state(), numpy_state()]


class Seeds:
    def __init__(self, offset: int = 0) -> None:
        """The processes of one run have their own offsets, or all would train on the same random data."""
        self._number = _SEED + offset
        self._unseeded: dict[str, tuple[Callable[[], object], object]] = {}
        self._seed("torch", torch, "manual_seed", cpu_state)
        self._seed("Python's random", random, "seed", _python_state)
        if "numpy" in sys.modules:
            self._seed("NumPy", importlib.import_module("numpy.random"), "seed", numpy_state)
            entropy = vars(importlib.import_module("numpy.random")).get("bit_generator")
            if entropy:  # which default_rng() asks
                entropy.randbits = random.Random(self._number).getrandbits

    def used(self) -> list[str]:
        """The generators that the script has drawn from, and has never seeded."""
        return [name for name, (state, at_first) in self._unseeded.items() if state() != at_first]

    def _seed(self, name: str, module: Any, function: str, state: Callable[[], object]) -> None:
        seed = getattr(module, function)
        seed(self._number)
        self._unseeded[name] = (state, state())

        @functools.wraps(seed)
        def seed_and_note(*arguments: Any, **options: Any) -> Any:
            if any(value is not None for value in (*arguments, *options.values())):
                self._unseeded.pop(name, None)
                return seed(*arguments, **options)
            return None  # it asks for a seed from the clock

        setattr(module, function, seed_and_note)
