"""One call into torch, as both sides know it."""

from __future__ import annotations

from typing import Any

from ..modules import RunningModule
from .places import Site
from .precision import autocast_epsilon, epsilon_of
from .values import typical_size


class Call:
    """Autograd's graph keeps it alive, so it lets go of its tensors when it ends."""

    def __init__(
        self, site: Site, key: str = "", phase: str = "forward", iteration: int = 0
    ) -> None:
        self.site = site
        self.key = key
        self.phase = phase
        self.iteration = iteration
        self.module: RunningModule | None = None
        self.is_own = False
        """Whether the user's code made it. What torch or a package passes around changes between releases."""
        self.must_match = False
        self.is_whole = True
        """False if calls inside it are compared too."""
        self.is_step = False
        self.is_out_of_order = False
        """Whether the sides may make it at different moments."""
        self.needs_gradient = False
        """Whether one of its inputs does."""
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
        """Whether a difference in what it gives, or in its gradients, follows from one that is known."""
        self.parted_inputs: set[str] = set()
        """Those that differed from the reference's."""
        self.unequal_inputs: set[str] = set()
        """Those that still differ as it runs, for a reason that is known."""
        self.rates: list[float] = []
        """Of an optimizer's step, the learning rates."""
        self.epsilon = 0.0
        """Of the coarsest type that it computes in."""
        self.seconds = 0.0
        """Without the calls inside it, or our own work."""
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

    def before(self, slot: str, origin: Call) -> Call:
        """Stands for the unmatched operations that have made one of its inputs."""
        maker = Call(origin.site, f"{self.key}<{slot}", origin.phase, origin.iteration)
        maker.module, maker.is_whole = origin.module, False
        maker.epsilon = max(epsilon_of([self.inputs[slot]]), autocast_epsilon())
        maker.follows = slot in self.parted_inputs | self.unequal_inputs
        return maker

    def note_incoming(self, gradient: Any) -> None:
        self.incoming = max(self.incoming, (typical_size(gradient), gradient.numel()))

    def release(self) -> None:
        self.inputs, self.outputs, self.result = {}, {}, None
