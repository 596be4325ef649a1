"""Runs one call, which arrives as source text, and describes what came of it."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import io
import re
import warnings
from typing import Any, Callable, Iterator

import torch

_MOST_VALUES = 300
_MOST_LEAVES = 12
_M_PERTURB = -6
"""glibc's option that fills new memory with a byte."""
_NUDGE = 1e-9
_STEP = 1e-6
_on_cuda = False


def start(prelude: str) -> Callable[[], None]:
    """Returns what a fork does before its first call. The prelude chooses the device."""

    def prepare() -> None:
        global _on_cuda
        gc.freeze()  # or each collection would walk through all of torch
        torch.set_num_threads(1)
        if hasattr(torch, "set_warn_always"):
            torch.set_warn_always(True)
        exec(prelude, {"torch": torch})
        _on_cuda = torch.zeros(1).is_cuda

    return prepare


def observe(
    call: dict[str, Any], prepare: Callable[[dict[str, Any]], None] | None = None
) -> dict[str, Any]:
    """Runs the call and its backward pass. `prepare` may change the inputs first."""
    scope: dict[str, Any] = {"torch": torch}
    seen: dict[str, Any] = {}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            exec(call["inputs"], scope)
            if prepare:
                prepare(scope)
        except Exception as error:
            return {"lost": f"its inputs cannot be made: {error}"[:200]}
        del caught[:]
        try:
            _run(call, scope, seen)
        except _Undescribable as why:
            return {"lost": str(why)}
        except Exception as error:
            seen.update(_raised(error))
    if caught:
        seen["warnings"] = sorted({_first_line(each.message) for each in caught})
    return seen


def check(call: dict[str, Any]) -> dict[str, Any]:
    """Gathers what tells a real difference from rounding, and from an undefined result."""
    repeats = []
    for seed, filling in enumerate((0x3F, 0xC1, 0xFF)):
        torch.manual_seed(seed)
        ctypes.CDLL(None).mallopt(_M_PERTURB, filling)
        repeats.append(observe(call))
    ctypes.CDLL(None).mallopt(_M_PERTURB, 0)
    precise = _in_float64(call)
    with _default_dtype(torch.float64):
        return {
            "repeats": repeats,
            "precise": observe(precise),
            "nudged": observe(precise, _nudge),
            "slopes": _slopes(precise, *call["element"]) if call.get("element") else None,
        }


def operators_in(call: dict[str, Any]) -> dict[str, Any]:
    """Names the operators that the call runs, since it may differ only through one of those."""
    with torch.autograd.profiler.profile() as profile:
        observe({**call, "gradients": []})
    return {"operators": sorted({each.name.split("::")[-1] for each in profile.function_events})}


def run_script(script: str) -> dict[str, Any]:
    """Runs the text as Python would run it from a file."""
    printed = io.StringIO()
    seen = {}
    with contextlib.redirect_stdout(printed), warnings.catch_warnings(record=True) as caught:
        try:
            exec(compile(script, "script.py", "exec"), {"__name__": "__main__"})
        except Exception as error:
            seen = _raised(error)
    texts = sorted({_first_line(each.message) for each in caught})
    return {**seen, "printed": printed.getvalue(), "warnings": texts}


class _Undescribable(Exception):
    """The call worked, and its result cannot be read. That is no error of the call's."""


def _run(call: dict[str, Any], scope: dict[str, Any], seen: dict[str, Any]) -> None:
    exec(call["code"], scope)
    state = _random_state()
    result = eval(call["result"], scope)
    if _random_state() != state:
        seen["random"] = True
    outputs = list(_leaves("result", result))[:_MOST_LEAVES]
    seen["outputs"] = {path: _described(value) for path, value in outputs}
    path, output = _differentiable(outputs)
    if output is None or not call["gradients"]:
        return
    seen["backward"] = path
    _weighted(output).backward()
    seen["gradients"] = {}
    for expression in call["gradients"]:
        for path, value in list(_leaves(expression, eval(expression, scope)))[:_MOST_LEAVES]:
            seen["gradients"][path] = _described(value)


def _differentiable(outputs: list[tuple[str, Any]]) -> tuple[str, Any]:
    for path, value in outputs:
        if torch.is_tensor(value) and value.requires_grad and value.layout == torch.strided:
            if value.is_floating_point():
                return path, value
            return f"{path}.real", value.real
    return "", None


def _weighted(output: Any) -> Any:
    """A plain sum would hide the gradient of anything that is normalised, such as softmax."""
    weights = torch.arange(1.0, output.numel() + 1).view(output.shape)
    return (output * weights).sum()


def _leaves(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Yields each tensor or plain value, with the expression that gives it."""
    if isinstance(value, dict):
        items = sorted(value.items())
    elif _holds_tensors(value):
        items = list(enumerate(value))
    else:
        yield path, value
        return
    for key, item in items:
        yield from _leaves(f"{path}[{key!r}]", item)


def _holds_tensors(value: Any) -> bool:
    # On some releases, a named result of torch's is no tuple.
    if isinstance(value, (tuple, list)) or type(value).__module__ == "torch.return_types":
        return any(torch.is_tensor(each) or _holds_tensors(each) for each in value)
    return False


def _described(value: Any) -> dict[str, Any]:
    try:
        if not torch.is_tensor(value):
            return _plain(value)
        described = {"shape": list(value.shape), "dtype": str(value.dtype)}
        if value.layout != torch.strided:
            value = value.to_dense()
        if value.is_quantized:
            value = value.dequantize()
        numbers = value.detach().reshape(-1)[:_MOST_VALUES].clone().tolist()
    except Exception as error:
        raise _Undescribable(f"its result cannot be read: {error}"[:200]) from error
    if numbers and isinstance(numbers[0], complex):
        numbers = [part for number in numbers for part in (number.real, number.imag)]
    if numbers and isinstance(numbers[0], float):
        numbers = [float(f"{number:.9g}") for number in numbers]
    return {**described, "values": numbers}


def _plain(value: Any) -> dict[str, Any]:
    items = list(value) if isinstance(value, (tuple, list)) else [value]
    items = [each if isinstance(each, (int, float)) else repr(each) for each in items]
    kind = "sequence" if isinstance(value, (tuple, list)) else type(value).__name__
    return {"shape": [len(items)], "dtype": kind, "values": items[:_MOST_VALUES]}


def _raised(error: Exception) -> dict[str, Any]:
    classes = [each.__name__ for each in type(error).__mro__]
    return {"error": f"{classes[0]}: {_first_line(error)}", "classes": classes[:-3]}


def _first_line(message: object) -> str:
    text = re.sub(r"\s*\(Triggered internally at .*", "", str(message).strip(), flags=re.DOTALL)
    return text.split("\n")[0][:300]


def _random_state() -> bytes:
    state = torch.cuda.get_rng_state() if _on_cuda else torch.get_rng_state()
    return ctypes.string_at(state.data_ptr(), state.numel())


def _in_float64(call: dict[str, Any]) -> dict[str, Any]:
    widened = {}
    for key in ("inputs", "code", "result"):
        text = call[key].replace("torch.float32", "torch.float64")
        widened[key] = text.replace("torch.complex64", "torch.complex128")
    return {**call, **widened}


@contextlib.contextmanager
def _default_dtype(dtype: Any) -> Iterator[None]:
    torch.set_default_dtype(dtype)
    try:
        yield
    finally:
        torch.set_default_dtype(torch.float32)


def _nudge(scope: dict[str, Any]) -> None:
    for value in scope.values():
        if torch.is_tensor(value) and value.dtype == torch.float64:
            noise = torch.arange(1.0, value.numel() + 1).mul(2.3).sin().view(value.shape)
            value.data.add_(_NUDGE * noise)


def _slopes(call: dict[str, Any], variable: str, index: int) -> list[float] | None:
    """The finite differences on the left and on the right of one element of an input."""
    losses = []
    try:
        for step in (-_STEP, 0.0, _STEP):
            scope: dict[str, Any] = {"torch": torch}
            exec(call["inputs"], scope)
            tensor = scope[variable].data
            tensor[torch.arange(tensor.numel()).view(tensor.shape) == index] += step
            exec(call["code"], scope)
            outputs = list(_leaves("result", eval(call["result"], scope)))
            losses.append(_weighted(_differentiable(outputs)[1]).item())
    except Exception:
        return None  # as when the step leaves the function's domain
    return [(losses[1] - losses[0]) / _STEP, (losses[2] - losses[1]) / _STEP]
