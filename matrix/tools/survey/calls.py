"""A call: a few lines of Python that use one name. It is what is run, and also what is shown."""

import math
from dataclasses import dataclass, replace
from typing import Any

from matrix.tools.survey.samples import Sample, SampleTensor, Verbatim

ORDINARY = "ordinary"
_VARIABLES = "xyzuvw"
_FILL_THE_LAYER = """for weight in layer.parameters():
    weight.data.copy_(torch.arange(1.0, weight.numel() + 1).sin().view_as(weight) / 2)"""
_LAYER_GRADIENTS = "{name: weight.grad for name, weight in layer.named_parameters()}"
_OPERATORS = {
    "__add__": "+",
    "__sub__": "-",
    "__mul__": "*",
    "__truediv__": "/",
    "__floordiv__": "//",
    "__mod__": "%",
    "__pow__": "**",
    "__matmul__": "@",
}


@dataclass(frozen=True)
class SampleCall:
    name: str
    kind: str
    """What makes it hard, or ORDINARY."""
    inputs: str
    """Makes the tensors. If that fails on a release, the call says nothing about it."""
    result: str
    """The expression whose value is compared."""
    code: str = ""
    """Comes before that, and is under test too."""
    gradients: tuple[str, ...] = ()
    """The expressions that give the gradients after a backward pass."""
    has_defined_values: bool = True

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.inputs, self.code, f"result = {self.result}"]))

    def task(self) -> dict[str, Any]:
        """Returns what the worker needs of it."""
        return {key: getattr(self, key) for key in ("inputs", "code", "result", "gradients")}


def operator_call(name: str, kind: str, sample: Sample, *, is_property: bool = False) -> SampleCall:
    inputs, gradients, written = _with_variables(sample, kind)
    owner, _, attribute = name.rpartition(".")
    if owner != "torch.Tensor" or not written.arguments:
        return SampleCall(name, kind, inputs, f"{name}({_listed(written)})", gradients=gradients)
    tensor, *others = written.arguments
    rest = _listed(replace(written, arguments=tuple(others)))
    if is_property:
        result = f"{_source(tensor)}.{attribute}"
    elif attribute in _OPERATORS:
        result = f"{_source(tensor)} {_OPERATORS[attribute]} {rest}"
    else:
        result = f"{_source(tensor)}.{attribute}({rest})"
    return SampleCall(name, kind, inputs, result, gradients=gradients)


def layer_call(name: str, kind: str, sample: Sample) -> SampleCall:
    assert sample.constructor
    inputs, gradients, written = _with_variables(sample, kind)
    own = sample.constructor.with_tensors(lambda _, tensor: Verbatim(_tensor(tensor)))
    code = f"layer = {name}({_listed(own)})"
    if kind == "bfloat16":
        code += ".to(torch.bfloat16)"
    gradients = (*gradients, _LAYER_GRADIENTS) if gradients else ()
    code = f"{code}\n{_FILL_THE_LAYER}"
    return SampleCall(name, kind, inputs, f"layer({_listed(written)})", code, gradients)


def without_weights(call: SampleCall) -> SampleCall:
    """For a layer that has no parameters, and so needs no lines about them."""
    code = call.code.removesuffix(f"\n{_FILL_THE_LAYER}")
    gradients = tuple(each for each in call.gradients if each != _LAYER_GRADIENTS)
    return replace(call, code=code, gradients=gradients)


def for_inference(call: SampleCall) -> SampleCall:
    """Some layers take another path when they need not train."""
    code = f"{call.code}\nlayer.eval().requires_grad_(False)"
    inputs = call.inputs.replace(", requires_grad=True", "").replace(".requires_grad_()", "")
    return replace(call, kind="inference", inputs=inputs, code=code, gradients=())


def with_buffers(call: SampleCall) -> SampleCall:
    """Looks at the running statistics that the call leaves behind."""
    code = f"{call.code}\n{call.result}"
    result = "dict(layer.named_buffers())"
    return replace(call, kind="buffers", code=code, result=result, gradients=())


def overwritten(call: SampleCall, *, gives_several: bool) -> SampleCall:
    """Writes to the output before the backward pass, as `out += identity` does."""
    output = f"{call.result}[0]" if gives_several else call.result
    # No release lets a view of a leaf be written to, so the input is itself a result.
    lines = [call.code, "leaf, x = x, x * 1", f"output = {output}", "output += 1"]
    code = "\n".join(filter(None, lines))
    return replace(call, kind="overwritten", code=code, result="output", gradients=("leaf.grad",))


def for_its_layout(call: SampleCall, *, gives_several: bool) -> SampleCall:
    """Whether the result is contiguous decides whether `.view` works on it."""
    output = f"{call.result}[0]" if gives_several else f"({call.result})"
    if call.result.endswith(")") and not gives_several:
        output = call.result
    return replace(call, kind="layout", result=f"{output}.is_contiguous()", gradients=())


def optimizer_calls(name: str, kind: str, options: Sample) -> list[SampleCall]:
    inputs = "start = torch.tensor([[1.0, -2.0], [0.5, 0.0]])"
    gradient = "slope.to_sparse()" if name.endswith("SparseAdam") else "slope"
    trained = f"""weight = start.clone().requires_grad_()
optimizer = {name}([weight], {_listed(options)})
def closure():
    slope = 4 * weight.detach() ** 3
    weight.grad = {gradient}
    return weight.detach().pow(4).sum()
for step in range(7):
    optimizer.step(closure)""".replace(", )", ")")
    cleared = f"{trained}\nlast = weight.detach().clone()\noptimizer.zero_grad()\noptimizer.step()"
    moved = "weight.detach() - start"
    has_moved = "not torch.equal(weight, last)"
    state = "{key: type(value).__name__ for key, value in optimizer.state[weight].items()}"
    return [
        SampleCall(name, kind, inputs, moved, trained),
        SampleCall(
            "torch.optim.Optimizer.zero_grad", "no new gradient", inputs, has_moved, cleared
        ),
        SampleCall(name, "state", inputs, state, trained),
    ]


def scheduler_call(name: str, options: str, metric: str) -> SampleCall:
    inputs = "optimizer = torch.optim.SGD([torch.ones(1, requires_grad=True)], 1.0, momentum=0.9)"
    code = f"""scheduler = {name}(optimizer, {options})
rates = []
for step in range(12):
    rates.append(optimizer.param_groups[0]["lr"])
    optimizer.step()
    scheduler.step({metric})"""
    return SampleCall(name, ORDINARY, inputs, "torch.tensor(rates)", code)


def _with_variables(sample: Sample, kind: str) -> tuple[str, tuple[str, ...], Sample]:
    """Gives each tensor a variable. Returns their lines, their gradients, and the new sample."""
    lines, gradients = [], []

    def variable(position: int, tensor: SampleTensor) -> Verbatim:
        name = _VARIABLES[position] if position < len(_VARIABLES) else f"x{position}"
        # Targets, weights and statistics often may not have a gradient.
        is_trained = tensor.is_float and (position == 0 or kind in ("ties", "all gradients"))
        lines.append(f"{name} = {_tensor(tensor, is_trained=is_trained)}")
        if is_trained:
            gradients.append(f"{name}.grad")
        return Verbatim(name)

    written = sample.with_tensors(variable)
    return "\n".join(lines), tuple(gradients), written


def _tensor(tensor: SampleTensor, *, is_trained: bool = False) -> str:
    options = "" if _is_implied(tensor) else f", dtype=torch.{tensor.dtype}"
    trained = ".requires_grad_()" if is_trained else ""
    if not tensor.is_listed:
        low, high = (each.real for each in tensor.values)
        wave = f"torch.arange({tensor.size}.0).sin().view({list(tensor.shape)})"
        return f"({wave} * {(high - low) / 2:.3g} + {(high + low) / 2:.3g}){trained}"
    if tensor.is_transposed:
        rows = _source(_nested(list(tensor.values), tensor.shape[::-1]))
        return f"torch.tensor({rows}{options}).t(){trained}"
    if is_trained:
        options += ", requires_grad=True"
    if not tensor.size:
        return f"torch.zeros({list(tensor.shape)}{options})"
    if tensor.size > 1 and len(set(tensor.values)) == 1:
        typed = (
            ""
            if tensor.dtype == "float32" or "dtype" in options
            else f", dtype=torch.{tensor.dtype}"
        )
        return f"torch.full({list(tensor.shape)}, {_source(tensor.values[0])}{typed}{options})"
    return f"torch.tensor({_source(_nested(list(tensor.values), tensor.shape))}{options})"


def _is_implied(tensor: SampleTensor) -> bool:
    """Whether the elements alone give the tensor its type."""
    return tensor.dtype == "float32" or (tensor.size > 0 and tensor.dtype in ("int64", "bool"))


def _nested(values: list[Any], shape: tuple[int, ...]) -> Any:
    if not shape:
        return values[0]
    step = len(values) // shape[0]
    return [_nested(values[at : at + step], shape[1:]) for at in range(0, len(values), step)]


def _listed(sample: Sample) -> str:
    keywords = [f"{key}={_source(each)}" for key, each in sample.keywords.items()]
    return ", ".join([*map(_source, sample.arguments), *keywords])


def _source(value: Any) -> str:
    if isinstance(value, Verbatim):
        return value.text
    if isinstance(value, list):
        return f"[{', '.join(map(_source, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(_source, value))}{',' * (len(value) == 1)})"
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    return repr(value).replace("'", '"')
