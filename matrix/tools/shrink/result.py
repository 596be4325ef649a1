"""What `shrink` found."""

from dataclasses import dataclass, field
from typing import Literal

from matrix.tools.shrink.script import ShrunkScript

Outcome = Literal["shrunk", "minimal", "passes", "unknown"]


@dataclass
class Shrunk:
    outcome: Outcome
    reason: str
    """The signature or the difference that the script keeps, or else why there is no script."""
    script: ShrunkScript | None = None
    tries: int = 0
    fails_on: list[str] = field(default_factory=list)
    passes_on: list[str] = field(default_factory=list)
    outputs: dict[str, str] = field(default_factory=dict)
    """For a difference: what each release prints."""
    notes: list[str] = field(default_factory=list)
    path: str | None = None
