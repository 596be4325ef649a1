"""What an instrumented run found out about a saved tensor that was overwritten."""

from pydantic import BaseModel


class Site(BaseModel):
    """A line of the user's code. `file` is relative to the script."""

    file: str
    line: int
    source: str = ""
    operation: str = ""
    module: str = ""


class Finding(BaseModel):
    saved: Site | None = None
    writes: list[Site] = []
    backward: Site | None = None
    advice: list[str] = []


class Explanation(BaseModel):
    torch: str = ""
    """The release that it was worked out on."""
    findings: list[Finding] = []
    notes: list[str] = []
    """What it could not tell."""
