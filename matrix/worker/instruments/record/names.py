"""What the running code calls a tensor, a layer or an optimizer."""

from __future__ import annotations

import contextlib
import re
from types import FrameType
from typing import Any, Iterable, Sequence

from ..modules import RunningModule


def name_of(value: Any, frames: Sequence[FrameType]) -> str | None:
    """`frames` are the callers, innermost first. The outermost name says most: `logits`, and not `x`."""
    for frame in reversed(frames):
        with contextlib.suppress(RuntimeError):  # another thread has changed the variables
            variables = frame.f_locals
            attributes = (
                getattr(variables.get("self"), "__dict__", {}) if frame is frames[0] else {}
            )
            name = _key_of(value, variables.items()) or _key_of(value, attributes.items())
            if name:
                return name
    return None


def _key_of(value: Any, items: Iterable[tuple[str, Any]]) -> str | None:
    return next(
        (name for name, each in items if each is value and name != "self" and name.isidentifier()),
        None,
    )


def name_of_layer(layers: list[Any]) -> str:
    """`layers` are those being called, innermost first. `head[2] (Dropout)` becomes `head_dropout`."""
    path = RunningModule(layers).name().partition(" ")[0]
    last = re.findall(r"[^\W\d]\w*", path)[-1]
    kind = type(layers[0]).__name__.lower()
    if last == type(layers[0]).__name__:
        return kind
    return f"{last}_{kind}" if path.endswith("]") else last
