"""A program as a straight list of calls into torch.

Its tensors, layers and optimizers are numbered. Number 7 is spelt `_tm7` in a step's code, until
`writing` gives it a name.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from pydantic import BaseModel

from matrix.tools.shrink.script import Origin

NUMBERED = re.compile(r"\b_tm(\d+)\b")
Kind = Literal["call", "backward", "optimizer", "setting", "declaration", "print"]


@dataclass(frozen=True)
class Step:
    code: str
    kind: Kind = "call"
    results: str = ""
    """The left side of its assignment, if any."""
    writes: frozenset[int] = frozenset()
    """The memory that it changes. All parameters of a layer count as that layer's number."""
    context: str = ""
    """What the `with` statement around it holds, such as `torch.no_grad()`."""
    origins: tuple[Origin, ...] = ()
    operation: str = ""
    holds: tuple[str, ...] = ()
    """If it declares an optimizer, the code of each tensor that the optimizer trains."""
    kept_values: int = 0
    position: int = -1
    """Its index in the recording. This tells equal steps apart, and stays when one is edited."""

    @cached_property
    def defines(self) -> frozenset[int]:
        return frozenset(numbers_in(self.results))

    @cached_property
    def reads(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(numbers_in(self.code)))

    @property
    def held_numbers(self) -> list[int]:
        """The layers and tensors that `holds` names."""
        return numbers_in(" ".join(self.holds))

    @property
    def builds_a_layer(self) -> bool:
        return self.code.startswith("nn.")

    def substituted(self, old: int, new: int) -> Self:
        """Returns the step that reads `new` in the place of `old`."""
        if old not in self.reads:
            return self
        return replace(self, code=re.sub(rf"\b{code_of(old)}\b", code_of(new), self.code))


Program = tuple[Step, ...]


class Facts(BaseModel, frozen=True):
    """What a made-up tensor must share with the real one."""

    shape: tuple[int, ...]
    dtype: str
    device: str
    requires_grad: bool
    memory: int
    """The number of the tensor whose memory it is a view of, or else its own."""

    def keywords(self, plain_dtype: str = "torch.float32") -> str:
        """Returns the end of a factory's arguments. That gives `plain_dtype` without being told."""
        keywords = ""
        if self.dtype != plain_dtype:
            keywords += f", dtype={self.dtype.replace('int64', 'long')}"
        if self.device != "cpu":
            keywords += f", device={self.device!r}"
        if self.requires_grad:
            keywords += ", requires_grad=True"
        return keywords

    @property
    def sizes(self) -> str:
        return ", ".join(map(str, self.shape)) or "()"

    @property
    def made_up(self) -> str:
        """Code for such a tensor, with the values that suit the most calls."""
        if "float" in self.dtype or "complex" in self.dtype:
            factory = "rand"
        elif self.dtype == "torch.bool":
            factory = "ones"  # As a mask, this keeps everything.
        else:
            factory = "zeros"  # As an index, this is always in range.
        return f"torch.{factory}({self.sizes}{self.keywords()})"


def declaration(number: int, code: str, holds: tuple[str, ...] = ()) -> Step:
    """Returns the step that makes an input, a layer or an optimizer."""
    return Step(code, "declaration", code_of(number), holds=holds)


def code_of(number: int) -> str:
    return f"_tm{number}"


def numbers_in(code: str) -> list[int]:
    return [int(number) for number in NUMBERED.findall(code)]
