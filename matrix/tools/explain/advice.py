"""What to change about a finding, and why it used to work."""

from packaging.specifiers import SpecifierSet

from matrix.catalog.changes import KnownChange, known_changes
from matrix.results.explanation import Finding, Site

_BY_KIND = {
    "augmented": "`{operation}` overwrites the tensor. Make a new one: `x = x {symbol} y` for `x {operation} y`.",
    "method": "`{operation}` overwrites the tensor. Use a form that makes a new one, or apply it to a `.clone()`.",
    "module": "{module} runs with `inplace=True`. Build it with `inplace=False`.",
    "argument": "The call passes `inplace=True`. Pass `inplace=False`, and use the result.",
    "slice": "A write to a slice or view changes the whole tensor. Write to a copy (`x = x.clone()` before taking "
    "the slice), or build the result with `torch.cat` or `torch.where`.",
    "out": "`out=` overwrites the tensor. Leave it out, and use the result.",
    "optimizer": "`{operation}` updates a weight that a waiting graph still needs. Step only after every backward "
    "through that weight, or run the forward again after the step. If two losses train different parts, give each "
    "part its own optimizer, and keep one loss's gradients out of the other's step.",
    "buffer": "{module} updates one of its buffers, which an earlier call saved. Compute with `buffer.clone()`, "
    "assign a new tensor to the buffer, or go backward before the next call.",
    "hidden": "This call looks read-only, but it writes to the tensor, with `{operation}`. Make the call before the "
    "tensor is used, or give the earlier use a `.clone()`.",
    "data": "`{operation}` writes through `.data` or another alias that autograd does not track. Do it after "
    "backward, or on a `.clone()`.",
    "memory": "This line changes the values without a torch operation, as a NumPy view or an assignment to `.data` "
    "does. Do it after backward, or on a copy.",
}
_OLD_GRAPH = (
    "The tensor was saved in an earlier iteration. If that graph is not meant to be kept, `.detach()` what is "
    "carried over, such as a hidden state or a running loss."
)


def advise(finding: Finding, torch: str) -> list[str]:
    advice = list(dict.fromkeys(_remedy(write) for write in finding.writes if write.kind in _BY_KIND))
    if finding.saved and finding.backward and _is_from_earlier_iteration(finding.saved, finding.backward):
        advice.append(_OLD_GRAPH)
    return advice + [_history(change) for change in known_changes() if _applies(change, finding, torch)]


def _remedy(write: Site) -> str:
    symbol = write.operation.removesuffix("=")
    return _BY_KIND[write.kind].format(operation=write.operation, symbol=symbol, module=write.module)


def _is_from_earlier_iteration(saved: Site, backward: Site) -> bool:
    return any(
        (then.file, then.line) == (now.file, now.line) and then.iteration < now.iteration
        for then, now in zip(saved.loops, backward.loops, strict=False)
    )


def _applies(change: KnownChange, finding: Finding, torch: str) -> bool:
    writes = [write for write in finding.writes if change.write in (None, write.kind)]
    return (
        SpecifierSet(change.torch).contains(torch, prereleases=True)
        and change.silent in (None, finding.silent)
        and change.saved_by in (None, finding.saved and finding.saved.operation)
        and any(write.zero_gradient or not change.zero_gradient for write in writes)
    )


def _history(change: KnownChange) -> str:
    links = ", ".join(f"pytorch/pytorch#{number}" for number in change.pull_requests)
    return f"PyTorch {change.release} changed this ({links}). {change.text}"
