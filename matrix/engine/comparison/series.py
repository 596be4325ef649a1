"""How far apart two runs are, for each tensor and each printed number."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Subject = Literal["tensor", "saved", "printed"]
Key = tuple[object, ...]


class Point(NamedTuple):
    position: int
    """In its series: a step, or the count of the line."""
    step: int | None
    """None for what is seen only at the end."""
    distance: float
    size: float
    floor: float
    """A distance that rounding explains whatever a control says."""
    least_distance: float | None = None
    """Between two versions of the code: the least to any step nearby, since they may update in another order."""
    reference: str = ""
    other: str = ""

    @property
    def sure_distance(self) -> float:
        return self.distance if self.least_distance is None else self.least_distance

    @property
    def error(self) -> float:
        return self.sure_distance / self.size if self.size else float(self.sure_distance > 0)


@dataclass
class Series:
    """One tensor, or the number at one place of a line that may be printed many times."""

    subject: Subject
    name: str
    points: list[Point] = field(default_factory=list)
    """Empty if it is bit for bit the same."""
    saved_in: str = ""
    file: str | None = None
    line: int | None = None
    is_line: bool = False
    digits: int = 17
    """The most that a number is printed with."""
    is_late: bool = False
    """It differs only in what was printed or saved after the last step."""
    is_words: bool = False
    """It counts the lines whose words differ."""
    may_be_a_time: bool = False
    """It has a unit of time, or stands in a progress bar."""
    may_be_no_result: bool = False
    """It may be a setting or a message, or the two lines may not show the same thing."""

    @property
    def error(self) -> float:
        return max((point.error for point in self.points), default=0.0)


@dataclass
class Distances:
    """Of one run from the reference. The keys are the reference's, so they also serve for a control."""

    series: dict[Key, Series] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    """A sentence for each thing that only one side saves."""
    unread: list[str] = field(default_factory=list)
    """The files that differ, and whose contents cannot be compared."""
    doubts: list[str] = field(default_factory=list)

    def unequal(self) -> dict[Key, Series]:
        return {key: series for key, series in self.series.items() if series.points}
