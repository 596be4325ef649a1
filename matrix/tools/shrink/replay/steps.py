"""A straight program of calls. Its tensors, layers and optimizers are spelt `_tm7` until it is written out."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from pydantic import BaseModel

from matrix.tools.shrink.script import Origin

NUMBERED = re.compile(r"\b_tm(\d+)\b")
Kind = Literal["call", "backward", "optimizer", "setting", "declaration", "print"]


def code_of(number: int) -> str:
    return f"_tm{number}"


def numbers_in(code: str) -> list[int]:
    return [int(number) for number in NUMBERED.findall(code)]


class Facts(BaseModel, frozen=True):
    """What a made-up tensor must share with the real one."""

    shape: tuple[int, ...]
    dtype: str
    device: str
    requires_grad: bool
    memory: int

    def keywords(self, plain_dtype: str = "torch.float32") -> str:
        keywords = (
            [] if self.dtype == plain_dtype else [f"dtype={self.dtype.replace('int64', 'long')}"]
        )
        keywords += [] if self.device == "cpu" else [f"device={self.device!r}"]
        keywords += ["requires_grad=True"] if self.requires_grad else []
        return "".join(f", {keyword}" for keyword in keywords)

    @property
    def sizes(self) -> str:
        return ", ".join(map(str, self.shape)) or "()"

    @property
    def made_up(self) -> str:
        """These suit the most calls: numbers from 0 to 1, the first index, a mask that keeps all."""
        is_real = "float" in self.dtype or "complex" in self.dtype
        function = "rand" if is_real else "ones" if self.dtype == "torch.bool" else "zeros"
        return f"torch.{function}({self.sizes}{self.keywords()})"


@dataclass(frozen=True)
class Step:
    code: str
    kind: Kind = "call"
    results: str = ""
    """The left side of its assignment, if any."""
    writes: frozenset[int] = frozenset()
    """The memory that it changes. A layer's parameters count as one, with its number."""
    context: str = ""
    origins: tuple[Origin, ...] = ()
    operation: str = ""
    holds: tuple[str, ...] = ()
    """For an optimizer's declaration: its tensors."""
    kept_values: int = 0
    position: int = -1
    """In the recording. It tells a step from its like, and stays when the step is edited."""

    @cached_property
    def defines(self) -> frozenset[int]:
        return frozenset(numbers_in(self.results))

    @cached_property
    def reads(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(numbers_in(self.code)))

    def substituted(self, old: int, new: int) -> Self:
        if old not in self.reads:
            return self
        return replace(self, code=re.sub(rf"\b{code_of(old)}\b", code_of(new), self.code))


def declaration(number: int, code: str, holds: tuple[str, ...] = ()) -> Step:
    return Step(code, "declaration", code_of(number), holds=holds)


Program = tuple[Step, ...]
