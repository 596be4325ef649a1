"""A finding in words: what the fault is, what to change, and why it used to work."""

from matrix.catalog.changes import Change, Fault, known_changes
from matrix.engine.symptoms import faults_in
from matrix.report.text import code
from matrix.results.explanation import Finding, Site

_BY_KIND = {
    "augmented": (
        "`{operation}` overwrites the tensor. Make a new one: `x = x {symbol} y` for `x "
        "{operation} y`."
    ),
    "method": (
        "`{operation}` overwrites the tensor. Use a form that makes a new one, or apply it to a "
        "`.clone()`."
    ),
    "module": "{module} runs with `inplace=True`. Build it with `inplace=False`.",
    "argument": "The call passes `inplace=True`. Pass `inplace=False`, and use the result.",
    "slice": (
        "A write to a slice or view changes the whole tensor. Write to a copy (`x = x.clone()` "
        "before taking the slice), or build the result with `torch.cat` or `torch.where`."
    ),
    "out": "`out=` overwrites the tensor. Leave it out, and use the result.",
    "optimizer": (
        "`{operation}` updates a weight that a waiting graph still needs. If the waiting loss "
        "trains another part, as a GAN's generator loss does, call its `backward()` first. Then "
        "call this optimizer's `zero_grad()` to drop the gradients that it left here, and only "
        "then the backward and step of this optimizer's own loss. If the waiting loss trains this "
        "weight, step the weight only after that loss's backward, with an optimizer of its own if "
        "other weights must step sooner."
    ),
    "buffer": (
        "{module} updates one of its buffers, which an earlier call saved. Compute with "
        "`buffer.clone()`, assign a new tensor to the buffer, or go backward before the next call."
    ),
    "hidden": (
        "This call looks read-only, but it writes to the tensor, with `{operation}`. Make the call "
        "before the tensor is used, or give the earlier use a `.clone()`."
    ),
    "data": (
        "`{operation}` writes through `.data` or another alias that autograd does not track. Do it "
        "after backward, or on a `.clone()`."
    ),
    "memory": (
        "This line changes the values without a torch operation, as a NumPy view or an assignment "
        "to `.data` does. Do it after backward, or on a copy."
    ),
    "broadcast": (
        "{module} copies the first process's buffers over its own at the start of each forward. "
        "Build it with `broadcast_buffers=False`, or go backward before the next forward."
    ),
    "carried": (
        "A tensor keeps the graph that an earlier backward has been through. If it is a state or a "
        "running loss, `.detach()` it, which ends its history there. If its gradient is wanted, "
        "compute it anew for each backward."
    ),
    "freed": (
        "Two losses share a graph, and the first backward frees it. If the first is not meant to "
        "train the shared part, `.detach()` its input. If it is, pass `retain_graph=True` there, "
        "or go backward once through the sum."
    ),
}
_BY_ERROR = {
    "leaf": (
        "A leaf that requires a gradient cannot be written to, nor can its views. Do an update of "
        "its values under `torch.no_grad()`. If the result is to be differentiated, make a new "
        "tensor, or write to a `.clone()`."
    ),
    "view": (
        "autograd cannot follow a write to a view that was made under `no_grad`, by a custom "
        "Function, or as one of several by `chunk`, `split` or `unbind`. Make a new tensor (`x = x "
        "+ y`), or write to a `.clone()`."
    ),
}
_ON_CTX = (
    "autograd does not check a tensor that is kept on `ctx`. With `ctx.save_for_backward`, this "
    "would raise."
)
_OLD_GRAPH = (
    "The tensor was saved in an earlier iteration. If that graph is not meant to be kept, "
    "`.detach()` what is carried over, such as a hidden state or a running loss."
)


def describe_fault(finding: Finding) -> str:
    write = finding.writes[0] if finding.writes else None
    at = write.where if write else "A line that it could not find"
    made = finding.saved.where if finding.saved else "another line"
    by = f", by `{write.operation}`," if write and write.operation else ""
    sentence = _fault_sentence(finding, at, made, by)
    if finding.effect:
        sentence += f" That gradient is off by {finding.effect:.2g} of its norm."
    return sentence


def describe_fault_in_markdown(finding: Finding) -> str:
    """It quotes the line that writes, so the finding must have one."""
    write = finding.writes[0]
    at = f"{code(write.where)}, {code(write.source)},"
    made = code(finding.saved.where) if finding.saved else "another line"
    return _fault_sentence(finding, at, made)


def _fault_sentence(finding: Finding, at: str, made: str, by: str = "") -> str:
    if finding.error == "freed" and finding.writes and finding.writes[0].kind == "carried":
        return f"{at} carries over a graph that a backward has freed."
    if finding.error == "freed":
        return f"{at} frees a graph that is needed again."
    if finding.error != "overwritten":
        return f"{at} writes{by} to a {finding.error} that {made} made."
    verb = "silently overwrites" if finding.silent else "overwrites"
    return f"{at} {verb}{by} a tensor that {made} saved for backward."


def advise(finding: Finding, torch: str) -> list[str]:
    """The finding comes from release `torch`."""
    advice = _what_to_change(finding)
    for change in known_changes():
        advice += [_history(change, fault) for fault in faults_in(change, finding, torch)]
    return advice


def _what_to_change(finding: Finding) -> list[str]:
    if finding.error in _BY_ERROR:
        return [_BY_ERROR[finding.error]]
    earlier, later = finding.earlier_backward, finding.backward
    if earlier and later and earlier.key != later.key:
        return [_BY_KIND["freed"]]
    remedies = [_remedy(write) for write in finding.writes if write.kind in _BY_KIND]
    advice = list(dict.fromkeys(remedies))
    if finding.on_ctx:
        advice.append(_ON_CTX)
    elif _keeps_an_old_graph(finding):
        advice.append(_OLD_GRAPH)
    return advice


def _remedy(write: Site) -> str:
    symbol = write.operation.removesuffix("=")
    template = _BY_KIND[write.kind]
    return template.format(operation=write.operation, symbol=symbol, module=write.module)


def _keeps_an_old_graph(finding: Finding) -> bool:
    """Whether the overwritten tensor was saved in an earlier iteration, perhaps by mistake."""
    if finding.error != "overwritten" or not finding.saved or not finding.backward:
        return False
    # A weight with no gradient yet is waiting for this graph, and would never train without it.
    if any(write.zero_gradient for write in finding.writes):
        return False
    loops = zip(finding.saved.loops, finding.backward.loops, strict=False)
    return any(then.key == now.key and then.iteration < now.iteration for then, now in loops)


def _history(change: Change, fault: Fault) -> str:
    links = ", ".join(f"pytorch/pytorch#{number}" for number in change.pull_requests)
    return f"PyTorch {change.release} changed this ({links}). {fault.text}"
