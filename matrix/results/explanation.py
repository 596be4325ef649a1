"""What an instrumented run found out about a tensor that autograd needed."""

from typing import Literal

from pydantic import BaseModel


class SourceLine(BaseModel):
    """A line of source. `file` is relative to the script."""

    file: str
    line: int
    source: str = ""
    package: str = ""
    """The installed package that the file belongs to, if any."""
    version: str = ""

    @property
    def key(self) -> tuple[str, int]:
        return (self.file, self.line)

    @property
    def short_file(self) -> str:
        """The file's path, relative to site-packages if it belongs to a package."""
        return self.file.rpartition("-packages/")[2] if self.package else self.file

    @property
    def where(self) -> str:
        location = f"{self.short_file}:{self.line}"
        if not self.package:
            return location
        owner = f"{self.package} {self.version}".strip()
        return f"{location} ({owner})"


class Call(SourceLine):
    function: str = ""


class Loop(SourceLine):
    iteration: int
    """The first iteration is 1."""


class Variable(SourceLine):
    """A variable that holds a tensor, with the line that its function has reached."""

    name: str


class Site(SourceLine):
    """The innermost line outside torch that saved a tensor, wrote to it or called backward."""

    operation: str = ""
    module: str = ""
    built: SourceLine | None = None
    """The line that built the module."""
    stack: list[Call] = []
    """Outermost first, without torch's own frames."""
    loops: list[Loop] = []
    kind: str = ""
    """The kind of a write, which selects the advice."""
    zero_gradient: bool = False
    """Whether an optimizer's step moved a weight whose gradient was all zeros."""
    cleared: list[SourceLine] = []
    """For an optimizer's step: the lines that have called its zero_grad()."""
    names: list[Variable] = []
    """For a write: the variables that hold its tensor."""
    holder: str = ""
    """For a line that carries a graph over: the name that it gives the tensor."""
    holds_several: bool = False


class Finding(BaseModel):
    error: Literal["overwritten", "freed", "leaf", "view"] = "overwritten"
    saved: Site | None = None
    """Where the tensor was saved or, for a leaf or a view, where it was made."""
    writes: list[Site] = []
    backward: Site | None = None
    earlier_backward: Site | None = None
    """The backward call that freed the graph."""
    carried: list[Site] = []
    """For a tensor that was saved in an earlier iteration: the lines that have kept its graph."""
    backwards: int = 0
    """How many backward calls had begun by then."""
    operand: str = ""
    """Which of the saving operation's tensors it is, as `input 1`."""
    on_ctx: bool = False
    """Whether a custom Function kept the tensor as an attribute of `ctx`."""
    advice: list[str] = []
    tensor: str = ""
    """The tensor's shape."""
    node: str = ""
    """The autograd node that needed it."""
    silent: bool = False
    """Autograd did not notice the writes."""
    effect: float | None = None
    """For silent writes: how far they moved that node's gradient, relative to its norm."""


class Explanation(BaseModel):
    torch: str = ""
    """The release on which the run was traced."""
    findings: list[Finding] = []
    notes: list[str] = []
    """What the trace could not tell."""
    saw_backward: bool = False
