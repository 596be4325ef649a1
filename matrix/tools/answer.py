"""What every tool hands back to the command line."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    text: str = ""
    exit_code: int = 0
    data: object = None
    """What --json prints in place of the text."""
