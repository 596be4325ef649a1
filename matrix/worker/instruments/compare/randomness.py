"""Seeds both sides alike, and reads and sets the generators."""

from __future__ import annotations

import importlib
import multiprocessing
import os
import random
import sys
import zlib
from pathlib import Path
from typing import Any, Callable, Dict, Iterable

import torch

from ...seeding import seeded_by_the_script
from .values import memory

States = Dict[str, bytes]
"""Of torch's default generators, by device."""
CPU = "cpu"
_SEED = 1_234_567
_NAMES = {"torch": "torch", "random": "Python's random", "numpy.random": "NumPy"}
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


def start_generators(devices: Iterable[str]) -> None:
    """The draw that needs a GPU's generator may be the call that starts CUDA."""
    if set(devices) - {CPU} and torch.cuda.is_available():
        torch.cuda.init()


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


def number_of_this_process() -> int:
    """The same in each run, unlike its id. 0 for a script's first."""
    name = multiprocessing.current_process().name.replace("MainProcess", "") + os.environ.get(
        "RANK", ""
    )
    return zlib.crc32(name.encode()) % 1_000_000


def claim_a_suffix(folder: Path, stem: str) -> str:
    """Makes an empty file for this process, under a name that the same process gets in another run."""
    turn = 0
    while True:
        suffix = f"-{number_of_this_process()}-{turn}"
        try:
            (folder / f"{stem}{suffix}").touch(exist_ok=False)
        except FileExistsError:
            turn += 1
        else:
            return suffix


class Seeds:
    """Seeds each generator that the script has not seeded yet. Its later seeds count as usual."""

    def __init__(self) -> None:
        self._number = (
            _SEED + number_of_this_process()
        )  # or all processes would train on the same random data
        self._first_states: dict[str, tuple[Callable[[], object], object]] = {}
        self._seed(torch, "manual_seed", cpu_state)
        self._seed(random, "seed", _python_state)
        if "numpy" in sys.modules:
            numpy_random = importlib.import_module("numpy.random")
            self._seed(numpy_random, "seed", numpy_state)
            entropy = vars(numpy_random).get("bit_generator")
            if entropy:  # which default_rng() asks
                entropy.randbits = random.Random(self._number).getrandbits

    def used(self) -> list[str]:
        """The generators that the script has drawn from, and has never seeded."""
        return [
            _NAMES[module]
            for module, (state, at_first) in self._first_states.items()
            if module not in seeded_by_the_script and state() != at_first
        ]

    def _seed(self, module: Any, function: str, state: Callable[[], object]) -> None:
        if module.__name__ not in seeded_by_the_script:
            getattr(module, function)(self._number)
            seeded_by_the_script.discard(module.__name__)
            self._first_states[module.__name__] = (state, state())
