"""What both sides know about one call into torch, and about the tensors that calls pass on."""

from __future__ import annotations

import weakref
from typing import Any, NamedTuple

from ..modes import autocast_epsilon, epsilon_of
from ..record_files import Blob
from ..tensors import base_of, is_dense, typical_size
from ..user_code import OperationSite, RunningModule

_MOST_VIEWS = 16


class ComparedCall:
    """One call into torch. Autograd's graph keeps it alive, so it drops its tensors as it ends."""

    def __init__(
        self, site: OperationSite, key: str = "", phase: str = "forward", iteration: int = 0
    ) -> None:
        self.site = site
        self.key = key
        self.phase = phase
        self.iteration = iteration
        self.module: RunningModule | None = None
        self.is_own = False
        """Whether the user's code made it. The insides of torch change between releases."""
        self.must_match = False
        self.is_whole = True
        """False if calls inside it are compared too."""
        self.is_step = False
        self.is_out_of_order = False
        """Whether the sides may make it at different moments."""
        self.needs_gradient = False
        """Whether one of its inputs requires a gradient."""
        self.inputs: dict[str, Any] = {}
        self.outputs: dict[str, Any] = {}
        """What it has returned or written."""
        self.written: set[str] = set()
        self.unread: set[str] = set()
        """The inputs that it only overwrites."""
        self.result: Any = None
        self.raised: str | None = None
        self.drew = False
        self.drawn = ""
        """For a loader: `order`, or `numpy` if its workers draw from NumPy."""
        self.follows = False
        """Whether a difference in its outputs or gradients follows from one that is known."""
        self.parted_inputs: set[str] = set()
        """The inputs that differed from the reference's."""
        self.unequal_inputs: set[str] = set()
        """The inputs that still differ as it runs, for a reason that is known."""
        self.rates: list[float] = []
        """The learning rates, if it is an optimizer's step."""
        self.epsilon = 0.0
        """The epsilon of the coarsest type that it computes in."""
        self.seconds = 0.0
        """Its time, without the calls inside it or our own work."""
        self.largest = 0
        """How many elements its largest tensor has."""
        self.gain = 1.0
        """The size of what it multiplies a gradient by."""
        self.incoming = (0.0, 0)
        """The typical size of the gradient that it was given, and how many elements that has."""

    def describe(self) -> dict[str, Any]:
        module = self.module.name() if self.module else ""
        return dict(
            self.site.describe(),
            phase=self.phase,
            iteration=self.iteration,
            module=module,
            drawn=self.drawn,
        )

    @property
    def is_branch(self) -> bool:
        """Whether it is a difference if only one side makes it."""
        return self.must_match and bool(self.outputs)

    def before(self, slot: str, origin: ComparedCall) -> ComparedCall:
        """Return a call that stands for the unmatched operations which made one of its inputs."""
        maker = ComparedCall(origin.site, f"{self.key}<{slot}", origin.phase, origin.iteration)
        maker.module, maker.is_whole = origin.module, False
        maker.epsilon = max(epsilon_of([self.inputs[slot]]), autocast_epsilon())
        maker.follows = slot in self.parted_inputs | self.unequal_inputs
        return maker

    def note_incoming(self, gradient: Any) -> None:
        self.incoming = max(self.incoming, (typical_size(gradient), gradient.numel()))

    def release(self) -> None:
        self.inputs, self.outputs, self.result = {}, {}, None


class TensorOrigin(NamedTuple):
    """Where a tensor was made or written, if the sides cannot be matched call by call there."""

    call: ComparedCall
    drew: bool = False
    follows: bool = False


class _MemoryFacts:
    def __init__(self, owner: weakref.ref[Any]) -> None:
        self.owner = owner
        self.is_equal = False
        """Whether all of it is equal on both sides."""
        self.blobs: dict[object, Blob] = {}
        """The reference's values for the views of it that were compared."""
        self.origin: TensorOrigin | None = None


class EqualityLedger:
    """Knows which tensors are equal on both sides, and where the others came from.

    It goes by memory, which a tensor shares with its views and its `.data`.
    """

    def __init__(self) -> None:
        self._memories: dict[int, _MemoryFacts] = {}

    def is_equal(self, tensor: Any) -> bool:
        memory = self._memory(tensor)
        return memory.is_equal or _geometry(tensor) in memory.blobs

    def blob(self, tensor: Any) -> Blob | None:
        return self._memory(tensor).blobs.get(_geometry(tensor))

    def origin(self, tensor: Any) -> TensorOrigin | None:
        return None if self.is_equal(tensor) else self._memory(tensor).origin

    def note_equal(self, tensor: Any, blob: Blob) -> None:
        memory = self._memory(tensor)
        if len(memory.blobs) >= _MOST_VIEWS:
            memory.blobs.clear()
        memory.blobs[_geometry(tensor)] = blob
        if tensor._base is None or tensor._base.numel() == tensor.numel():
            memory.is_equal = True

    def note_write(self, tensor: Any) -> None:
        """Note a write by a compared call, which leaves the tensor as equal as it was."""
        self._memory(tensor).blobs.clear()

    def note_origin(self, tensor: Any, origin: TensorOrigin) -> None:
        memory = self._memory(tensor)
        memory.is_equal = False
        memory.blobs.clear()
        memory.origin = origin

    def _memory(self, tensor: Any) -> _MemoryFacts:
        base = base_of(tensor)
        address = _address(base)
        memory = self._memories.get(address)
        owner = memory.owner() if memory else None
        if memory is None or owner is None or _address(owner) != address:
            memory = _MemoryFacts(weakref.ref(base, lambda _: self._memories.pop(address, None)))
            self._memories[address] = memory
        return memory


def _address(tensor: Any) -> int:
    address = tensor.data_ptr() if is_dense(tensor) else 0
    return address or id(tensor)


def _geometry(tensor: Any) -> object:
    if not is_dense(tensor):
        return None
    return tensor.data_ptr(), tensor.shape, tensor.stride(), tensor.dtype
