"""How far apart two runs are, for each tensor and each printed number."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Subject = Literal["tensor", "saved", "printed"]
Key = tuple[object, ...]


class Point(NamedTuple):
    """One measurement of the distance between two runs."""

    position: int
    """Its place in the series: a step, or how often the line has been printed before."""
    step: int | None
    """This is None for a value that is seen only at the end."""
    distance: float
    size: float
    floor: float
    """Rounding explains a distance up to this one, whatever a control shows."""
    least_distance: float | None = None
    """The least distance to any step nearby, since two versions may update in another order."""
    reference: str = ""
    other: str = ""
    """The values of the two sides, as a message shows them."""

    @property
    def sure_distance(self) -> float:
        return self.distance if self.least_distance is None else self.least_distance

    @property
    def error(self) -> float:
        """The distance as a share of the size."""
        if self.size:
            return self.sure_distance / self.size
        return 1.0 if self.sure_distance > 0 else 0.0


@dataclass
class Series:
    """One tensor, or the number at one place of a line that may be printed many times."""

    subject: Subject
    name: str
    points: list[Point] = field(default_factory=list)
    """There are none if the two runs agree bit for bit."""
    saved_in: str = ""
    file: str | None = None
    line: int | None = None
    is_line: bool = False
    digits: int = 17
    """The most digits that a differing number is printed with."""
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

    @property
    def is_finite(self) -> bool:
        return all(math.isfinite(point.distance) for point in self.points)


@dataclass
class Distances:
    """All the distances of one run from the reference.

    The keys depend only on the reference, so they also find the same series in a control.
    """

    series: dict[Key, Series] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    """A sentence for each thing that only one side saves."""
    unread: list[str] = field(default_factory=list)
    """The files that differ, and whose contents cannot be compared."""
    doubts: list[str] = field(default_factory=list)
    """A sentence for each thing that could not be compared."""

    def unequal(self) -> dict[Key, Series]:
        return {key: series for key, series in self.series.items() if series.points}
