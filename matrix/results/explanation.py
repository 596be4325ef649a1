"""What an instrumented run found out about a saved tensor that was overwritten."""

from pydantic import BaseModel


class SourceLine(BaseModel):
    """`file` is relative to the script."""

    file: str
    line: int
    source: str = ""


class Call(SourceLine):
    function: str = ""


class Loop(SourceLine):
    iteration: int
    """From 1."""


class Site(SourceLine):
    """A line of the user's code, at the moment when it saved, wrote or went backward."""

    operation: str = ""
    module: str = ""
    built: SourceLine | None = None
    """The line that built the module."""
    stack: list[Call] = []
    """Outermost first, without torch's own frames."""
    loops: list[Loop] = []
    kind: str = ""
    """For a write: a key of the advice."""
    zero_gradient: bool = False
    """For an optimizer's step: it moved a weight whose gradient was all zeros."""


class Finding(BaseModel):
    saved: Site | None = None
    writes: list[Site] = []
    backward: Site | None = None
    advice: list[str] = []
    tensor: str = ""
    """Its shape."""
    node: str = ""
    """The autograd node that needed it."""
    silent: bool = False
    """Autograd did not notice the writes."""
    effect: float | None = None
    """For silent writes: how far they moved that node's gradient, relative to its norm."""


class Explanation(BaseModel):
    torch: str = ""
    """The release that it was worked out on."""
    findings: list[Finding] = []
    notes: list[str] = []
    """What it could not tell."""
    saw_backward: bool = False
