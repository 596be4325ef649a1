"""Collects what a comparison has found so far."""

from __future__ import annotations

from typing import Any, Callable

from ..record_files import Place, RecordReader
from .tolerance import TensorContrast

_MOST_DIFFERENCES = 200
_POINTS = 600
_MOST_TELLING_TOLERANCE = 1e-3


class LockStepFindings:
    def __init__(self, record: RecordReader, tolerance: float | None) -> None:
        """`tolerance` is the user's own, which takes the place of ours."""
        self.compared = 0
        self.unmatched = 0
        self.has_consequences = False
        """Whether numbers have differed because of a known difference. Those are not shown."""
        self.doubts: dict[str, str] = {}
        """One sentence for each kind of doubt."""
        self._gradient_error = 0.0
        self._record = record
        self._tolerance = tolerance
        self._differences: dict[object, dict[str, Any]] = {}
        self._rounding: dict[str, Any] | None = None
        self._points: dict[tuple[int, str], dict[str, Any]] = {}

    @property
    def has_rounded(self) -> bool:
        return self._rounding is not None

    def note_gradient_error(self, found: TensorContrast | None) -> None:
        if found and found.error:
            self._gradient_error = max(self._gradient_error, found.error)

    def note_doubt_about(
        self, gradient: TensorContrast, name: Callable[[], str], *, is_strict: bool
    ) -> None:
        """Note any doubt about a gradient that passed for rounding after a whole free backward."""
        if self._tolerance is not None:
            return
        if gradient.tolerance > _MOST_TELLING_TOLERANCE:
            self.doubts["narrow"] = (
                "The gradients are not equal, and in a narrow type rounding can hide a real "
                "change. Run it in float32, or set --tolerance."
            )
        elif gradient.is_only_noise and is_strict and "noise" not in self.doubts:
            subject = f"The gradient of {name() or 'a tensor'}"
            self.doubts["noise"] = (
                f"{subject} differs, and is too small beside the others to tell that from noise."
            )

    def judged(self, found: TensorContrast) -> TensorContrast:
        return found if self._tolerance is None else found._replace(tolerance=self._tolerance)

    def note_rounding(
        self, found: TensorContrast, iteration: int, place: Callable[[], Place]
    ) -> None:
        assert found.error is not None
        self._plot("rounding", found.error, iteration)
        if self._rounding is None or found.error > self._rounding["error"]:
            self._rounding = {**place(), **found._asdict()}

    def note_difference(
        self, kind: str, found: TensorContrast, place: Place, **details: Any
    ) -> None:
        """Keep a difference once for its line and operation, and count its repeats."""
        self._plot(kind, found.error, place["iteration"], details.get("position"))
        line = (place.get("file"), place.get("line"))
        key = (kind, place["phase"], line, place["operation"], place.get("subject"))
        if key in self._differences:
            self._differences[key]["count"] += 1
        elif len(self._differences) < _MOST_DIFFERENCES or not self.has(kind):
            where = {"position": self._record.position, "count": 1}
            self._differences[key] = {"kind": kind, **place, **found._asdict(), **where, **details}

    def has(self, kind: str) -> bool:
        return any(each["kind"] == kind for each in self._differences.values())

    def summary(self) -> dict[str, Any]:
        return {
            "compared": self.compared,
            "unmatched": self.unmatched,
            "has_consequences": self.has_consequences,
            "differences": sorted(self._differences.values(), key=lambda each: each["position"]),
            "doubts": list(self.doubts.values()),
            "rounding": self._rounding,
            "gradient_error": self._gradient_error,
            "points": list(self._points.values()),
        }

    def _plot(
        self, kind: str, error: float | None, iteration: int, position: int | None = None
    ) -> None:
        """Keep the largest error in each stretch of the run."""
        position = self._record.position if position is None else position
        stretch = position * _POINTS // max(self._record.length, 1)
        size = 1.0 if error is None else error
        earlier = self._points.get((stretch, kind))
        if earlier is None or size > earlier["error"]:
            self._points[stretch, kind] = {
                "at": stretch / _POINTS,
                "kind": kind,
                "error": size,
                "iteration": iteration,
            }
