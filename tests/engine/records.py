"""Records of free runs, written by hand."""

from matrix.engine.comparison.record import ProcessRecord, RunRecord, Tensor, TextLine

PROCESS = "ending-main"


def tensor(name, values, shape=(1,), epsilon=2**-23, parts=()):
    """A tensor that takes the next of these values at each step."""
    return Tensor(
        name=name,
        shape=shape,
        type="float32",
        epsilon=epsilon,
        digest=hash(values[-1]),
        sketch=[0, values[-1]],
        shown=str(values[-1]),
        samples=[[step, 0, value] for step, value in enumerate(values, 1)],
        parts=parts,
    )


def run(*tensors, printed=(), files=(), cuda="10.2", optimizers=1, gaps=(), has_tf32=False):
    """A run of one process. A line that is given as text is printed before the first step."""
    lines = []
    for line in printed:
        lines.append(TextLine(text=line, source=line) if isinstance(line, str) else line)
    process = ProcessRecord(
        steps=max((len(each.samples) for each in tensors), default=0),
        optimizers=optimizers,
        tensors=tensors,
        lines=lines,
        files=files,
        gaps=gaps,
        versions={"cuda": cuda},
        has_tf32=has_tf32,
        time=1.8e9,
    )
    return RunRecord(torch="1.10.0", processes={PROCESS: process})
