"""Seeds two runs alike, reads and sets their generators, and pairs their random draws."""

from __future__ import annotations

import functools
import importlib
import linecache
import random
import re
import sys
import zlib
from collections import defaultdict, deque
from typing import Any, Callable, Dict, Iterable

import torch

from ..intercept.calls import is_native, native_methods, on_functions, on_tensor_methods
from ..intercept.wrapping import PAUSE, CallEvent, ReentrancyGuard, Subscriber
from ..seeding import seeded_by_the_script
from .record_files import Place, RecordEntry, RecordReader, number_of_this_process
from .tensors import named_tensors, raw_bytes

States = Dict[str, bytes]
"""The states of torch's default generators, by device."""
CPU = "cpu"
_SEED = 1_234_567
_NAMES = {"torch": "torch", "random": "Python's random", "numpy.random": "NumPy"}
_SEED_AND_OFFSET = 16
"""The bytes that end a CUDA generator's state. Older releases put padding before them."""
_NO_OFFSET = bytes(8)
_MAY_DRAW = re.compile(
    r"^rand|normal_?$|uniform|bernoulli|multinomial|dropout|exponential|poisson|gamma$|dirichlet"
    r"|cauchy|geometric|binomial|rrelu|^lstm$|^gru$|^rnn_(tanh|relu)$|attention"
)


class DefaultSeeds:
    """Seeds each generator that the script has not seeded yet. Its later seeds count as usual."""

    def __init__(self) -> None:
        # With one seed, all processes would train on the same random data.
        self._number = _SEED + number_of_this_process()
        self._first_states: dict[str, tuple[Callable[[], object], object]] = {}
        self._seed(torch, "manual_seed", cpu_state)
        self._seed(random, "seed", _python_state)
        if "numpy" in sys.modules:
            numpy_random = importlib.import_module("numpy.random")
            self._seed(numpy_random, "seed", numpy_state)
            entropy = vars(numpy_random).get("bit_generator")
            if entropy:  # `default_rng()` takes its seed from here.
                entropy.randbits = random.Random(self._number).getrandbits

    def used(self) -> list[str]:
        """Return the generators that the script has drawn from, and has never seeded."""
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


def cpu_state() -> bytes:
    """Return the CPU generator's state, whose layout has been the same since 1.4."""
    return _state_of(torch.default_generator)


def torch_states() -> States:
    """Each GPU has a generator of its own, once CUDA has started."""
    states = {CPU: cpu_state()}
    for device, generator in _cuda_generators().items():
        states[device] = _state_of(generator)[-_SEED_AND_OFFSET:]
    return states


def numpy_state() -> object:
    if "numpy.random" not in sys.modules:
        return None
    _, keys, *rest = sys.modules["numpy.random"].get_state()
    return keys.tobytes(), rest


def other_states() -> list[object]:
    """Return the states of Python's and NumPy's generators."""
    return [_python_state(), numpy_state()]


def start_generators(devices: Iterable[str]) -> None:
    """Start CUDA if one of these is a GPU, since the draw itself may be what would start it."""
    if set(devices) - {CPU} and torch.cuda.is_available():
        torch.cuda.init()


def set_state(device: str, state: bytes) -> None:
    generator = torch.default_generator if device == CPU else _cuda_generators()[device]
    whole = generator.get_state()
    raw_bytes(whole)[-len(state) :] = state
    generator.set_state(whole)


def drawn_since(before: States) -> States:
    """Return the generators that have moved on, each with the state that it had before."""
    drawn = {}
    for device, state in torch_states().items():
        # One that has started in the meantime began at offset 0. Starting CUDA is no draw.
        earlier = before.get(device) or state[: -len(_NO_OFFSET)] + _NO_OFFSET
        if state != earlier:
            drawn[device] = earlier
    return drawn


def on_draw(subscriber: Subscriber, guard: ReentrancyGuard = PAUSE) -> None:
    """Subscribe to the native calls that may draw random numbers."""

    def may_draw(namespace: str, name: str, function: Any) -> bool:
        return is_native(function) and _MAY_DRAW.search(name) is not None

    on_functions(subscriber, ["torch", "torch._C._nn", "torch.nn.functional"], may_draw, guard)
    on_tensor_methods(subscriber, filter(_MAY_DRAW.search, native_methods()), guard)


def name_of_draw(event: CallEvent) -> str:
    """Name a draw by its operation and shapes. Its line's text tells draws of one name apart."""
    shapes: list[Any] = [list(tensor.shape) for tensor in named_tensors(event.args).values()]
    if not shapes:
        for each in event.args:
            if type(each) is int:
                shapes.append(each)
            elif type(each) in (torch.Size, tuple, list) and not named_tensors(each):
                shapes.append(list(each))
    return f"draw {event.name.rstrip('_')} {shapes}"


class DrawPairing:
    """Finds the draw of the reference that belongs to each of this side's."""

    def __init__(self, record: RecordReader) -> None:
        self._record = record
        self._taken: set[str] = set()
        self._by_line: dict[tuple[str, str | None], deque[str]] = defaultdict(deque)
        self._by_start: dict[int, deque[str]] = defaultdict(deque)
        self._by_name: dict[str, deque[str]] = defaultdict(deque)
        for key, _ in record.untaken():
            entry = record.peek(key) if key.startswith("draw ") else None
            if entry:
                name = key.rpartition("#")[0]
                self._by_line[name, entry["source"]].append(key)
                self._by_start[entry["start"]].append(key)
                self._by_name[name].append(key)

    @staticmethod
    def digest(states: States) -> int:
        return zlib.crc32(b"".join(states.values()))

    def take(self, name: str, place: Place) -> RecordEntry | None:
        """Take the reference's next draw from the same line.

        A line that the reference lacks has replaced one of its lines. It gets a draw that began
        where a generator now is, marked `is_in_step`. Failing that, it gets the next of its name.
        """
        on_this_line = self._by_line[name, place.get("source")]
        if on_this_line:
            return self._take(on_this_line.popleft())
        for device, state in torch_states().items():
            key = self._first_free(self._by_start[self.digest({device: state})])
            if key and not self._has_its_line(key, place):
                return dict(self._take(key), is_in_step=True, key=key)
        key = self._first_free(self._by_name[name])
        return self._take(key) if key else None

    def give_back(self, entry: RecordEntry) -> None:
        """Free a draw that was taken `is_in_step` by a call which then drew nothing."""
        self._taken.discard(entry["key"])

    def _has_its_line(self, key: str, place: Place) -> bool:
        """Whether another line of this file is still to make that draw."""
        source = (self._record.peek(key) or {})["source"]
        return source != place.get("source") and source in _lines_of(place.get("file", ""))

    def _take(self, key: str) -> RecordEntry:
        self._taken.add(key)
        return self._record.peek(key) or {}

    def _first_free(self, keys: deque[str]) -> str | None:
        while keys and keys[0] in self._taken:
            keys.popleft()
        return keys[0] if keys else None


def _state_of(generator: Any) -> bytes:
    state = generator.get_state()
    return bytes(raw_bytes(state))


def _cuda_generators() -> dict[str, Any]:
    generators = torch.cuda.default_generators if torch.cuda.is_initialized() else ()
    return {f"cuda:{index}": generator for index, generator in enumerate(generators)}


def _python_state() -> object:
    return random.getstate()


@functools.lru_cache(maxsize=None)
def _lines_of(file: str) -> set[str]:
    return {line.strip() for line in linecache.getlines(file)}
