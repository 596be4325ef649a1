"""What the free runs show, and the sentences for it."""

import math
from dataclasses import dataclass, field

from matrix.tools.compare.result import Difference
from matrix.tools.witness.series import Point, Series
from matrix.tools.witness.weighing import Excess

_LONGEST_LINE = 200
_WHAT = {"tensor": "state", "saved": "saved", "printed": "printed"}


@dataclass
class Testimony:
    steps: int = 0
    compared: int = 0
    """Tensors, and places of numbers in lines."""
    is_exact: bool = False
    """Bit for bit."""
    largest_error: float = 0.0
    differences: list[Difference] = field(default_factory=list)
    differing: int = 0
    """How many there are. Only the first tensor, saved value and printed line are listed."""
    other_draws: set[str] = field(default_factory=set)
    """Each `file:line` at which the sides were seen to draw other numbers, and `DataLoader` for its workers."""
    was_disturbed: bool = False
    """Watching changes what the reference computes, so nothing that the lock step found counts."""
    printed: list[tuple[str, str]] = field(default_factory=list)
    """The first lines that differ."""
    doubts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def agrees(self) -> bool:
        return not self.differences and not self.doubts

    def add_facts(self, sentences: list[str]) -> None:
        """Differences that have no size."""
        self.differences += [
            Difference(kind="behaviour", what="file", summary=each) for each in sentences
        ]

    def extent(self) -> str:
        """For free runs that agree."""
        steps = f", after {self.steps:,} step{'s' * (self.steps != 1)}," if self.steps else ""
        shared = " on the same random numbers" if self.other_draws else ""
        if self.is_exact:
            return f"Two free runs{shared} end{steps} bit for bit alike."
        return f"Two free runs{shared} end{steps} no further apart than rounding takes the reference from itself."


def describe(series: Series, point: Point) -> str:
    where = f" in {series.saved_in}" if series.saved_in else ""
    if series.is_line:
        return f"{'the words' if series.is_words else 'a number'} of `{point.reference.strip()[:_LONGEST_LINE]}`{where}"
    return f"{series.name or 'the tensor'}{where}"


def doubt(excess: Excess) -> str:
    series, point = excess.series, excess.shown
    if not series.may_be_no_result:
        return f"In the free runs {describe(series, point)} differs, and it cannot tell that from rounding."
    texts = (point.reference, point.other)
    ours, theirs = (f"`{text.strip()[:_LONGEST_LINE]}`" if text else "no line" for text in texts)
    place = series.saved_in or "the output"
    return (
        f"In {place}, the reference has {ours} where the other side has {theirs}. "
        "It cannot tell whether that is a result, or only a setting or a message."
    )


def parting(excess: Excess) -> Difference:
    series, point = excess.series, excess.shown
    has_size = math.isfinite(point.distance) and point.size > 0
    error = point.distance / point.size if has_size else None
    subject = describe(series, point)
    if series.is_line:
        subject = f"a line of {series.saved_in}" if series.saved_in else "a printed line"
    step = excess.first.step
    when = (
        "at the end"
        if step is None
        else f"from step {step:,} on"
        if step
        else "before the first step"
    )
    summary = f"In two free runs, {subject} differs {when}."
    if error is not None and point.distance > excess.allowed:
        shown_at = "It ends" if not series.is_line else "It is"
        summary += f" {shown_at} off by {error:.2g} of its size, where rounding explains {excess.allowed / point.size:.2g}."
    return Difference(
        kind="behaviour",
        what=_WHAT[series.subject],
        summary=summary,
        phase="step" if series.subject == "tensor" else "forward",
        parameter=series.name,
        saved_in=series.saved_in,
        file=series.file,
        line=series.line,
        iteration=step or 0,
        error=error,
        tolerance=excess.allowed / point.size if has_size else 0.0,
        reference=point.reference.strip()[:_LONGEST_LINE],
        other=point.other.strip()[:_LONGEST_LINE],
    )
