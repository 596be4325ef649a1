"""Decides which calls cross from the user's code into torch, and what each reads and writes."""

from __future__ import annotations

import functools
import inspect
import itertools
from typing import Any

import torch

from ...intercept.events import (
    BackwardEvent,
    StepEvent,
    on_backward,
    on_batch,
    on_fetch_in_worker,
    on_module_call,
    on_step,
)
from ...intercept.wrapping import CallEvent, wrap
from ..randomness import cpu_state, numpy_state, other_states
from ..tensors import named_tensors
from ..user_code import TORCH, file_of
from .call import ComparedCall
from .operations import (
    GRADIENT_CLIPS,
    MOVES,
    PREDICATES,
    READERS,
    UNINITIALISED,
    identity_of,
    on_compared_operations,
    overwrites,
    spell_operation,
    writes_first_argument,
)
from .watcher import CallWatcher, Collect

_WHOLE_BELOW = 1 << 16
"""From this many elements on, only the part of a tensor that an assignment writes is compared."""
_UPDATE_STATISTICS = ("batch_norm", "instance_norm")
"""These write their running statistics without raising a version."""
_PARTS_OF_A_LAYER = {"out_proj", "parametrizations"}
_WATCHED, _DREW, _DREW_FROM_NUMPY = "workers-watched", "workers-drew", "workers-drew-from-numpy"
_OF_DISTRIBUTIONS = ("__init__", "sample", "rsample", "log_prob", "entropy", "cdf", "icdf")


def watch_calls(watcher: CallWatcher) -> None:
    guard = watcher.session.guard
    boundary = _CallBoundary(watcher)
    on_compared_operations(boundary.on_function, guard)
    on_module_call(boundary.on_module, guard)
    for distribution in _with_subclasses(torch.distributions.Distribution):
        for name in vars(distribution).keys() & _OF_DISTRIBUTIONS:
            wrap(distribution, name, boundary.on_distribution, guard)
    on_backward(boundary.on_backward, guard)
    on_step(boundary.on_step, guard)

    loaders = _LoaderBoundary(watcher)
    on_batch(loaders.on_batch, guard)
    wrap(torch.utils.data.dataloader._BaseDataLoaderIter, "_next_index", loaders.on_indices, guard)
    on_fetch_in_worker(loaders.on_fetch)


class _CallBoundary:
    """Turns each kind of event into a `ComparedCall`, and has the watcher run that."""

    def __init__(self, watcher: CallWatcher) -> None:
        self._watcher = watcher
        self._session = watcher.session
        self._is_own = watcher.places.is_own
        self._paths: dict[int, str] = {}
        """The paths of the modules inside the running one, if that is torch's or a package's."""

    def on_function(self, event: CallEvent) -> Any:
        if self._session.is_over:
            return event.run()
        caller = event.caller
        if not self._is_own(file_of(caller)):
            if self._watcher.thread.is_in_whole_call:
                return event.run()
            return self._watcher.run_unmatched(event, caller)
        if not self._watcher.may_watch():
            return event.run()
        if event.name in GRADIENT_CLIPS:
            return self._clip(event)
        call = self._session.safely(self._function_call, event)
        if call is None:
            return event.run()
        if event.name in PREDICATES:
            return bool(self._watcher.run(call, functools.partial(_answer_as_a_tensor, event)))
        return self._watcher.run(call, event.run, _collector_for(event))

    def on_distribution(self, event: CallEvent) -> Any:
        if not self._is_own(file_of(event.caller)) or not self._watcher.may_watch():
            return event.run()
        class_name = type(event.args[0]).__name__
        event.name = class_name if event.name == "__init__" else f"{class_name}.{event.name}"
        call = self._session.safely(self._function_call, event)
        if call is None:
            return event.run()
        return self._watcher.run(call, event.run)

    def on_module(self, event: CallEvent) -> Any:
        if not self._watcher.may_watch():
            return event.run()
        module = event.args[0]
        earlier_paths = self._paths
        self._watcher.modules.append(module)
        try:
            is_own = self._is_own(file_of(event.caller))
            call = self._session.safely(self._module_call, event, is_own)
            if call is None:
                return event.run()
            return self._watcher.run(call, event.run, functools.partial(_add_new_state, module))
        finally:
            self._watcher.modules.pop()
            self._paths = earlier_paths

    def on_backward(self, event: BackwardEvent) -> Any:
        if self._watcher.graph.backward or not self._watcher.may_watch():
            return event.run()
        prepared = self._session.safely(self._backward_call, event)
        if prepared is None:
            return event.run()
        call, wanted = prepared
        return self._watcher.run_backward(call, event.run, wanted)

    def on_step(self, event: StepEvent) -> Any:
        if not self._watcher.may_watch():
            return event.run()
        call = self._session.safely(self._step_call, event)
        if call is None:
            return event.run()
        earlier_phase = self._watcher.phase
        if event.closure is None:
            self._watcher.phase = "step"
        try:
            return self._watcher.run(call, event.run, _without_result)
        finally:
            self._watcher.phase = earlier_phase

    def _own_call(self, operation: str, identity: str = "") -> ComparedCall:
        call = self._watcher.new_call(operation, identity)
        call.is_own = True
        # Releases differ in how much of a checkpoint they compute again during backward.
        call.must_match = call.phase != "backward"
        return call

    def _function_call(self, event: CallEvent) -> ComparedCall:
        operation = event.name
        call = self._own_call(spell_operation(operation), identity_of(operation))
        call.inputs = _inputs_of(event.args, event.kwargs)
        call.drew = isinstance(event.kwargs.get("generator"), torch.Generator)
        call.is_whole = not operation.endswith(".apply")
        if operation in READERS or operation in MOVES:
            call.must_match = False
        if operation in ("TorchScript", "torch.ops"):
            self._session.opaque.add(operation)
        if writes_first_argument(event):
            call.written = {slot for slot in call.inputs if slot.startswith("argument[0]")}
            if overwrites(operation):
                call.unread = set(call.written)
        if operation in _UPDATE_STATISTICS:
            vectors = [slot for slot, tensor in call.inputs.items() if tensor.dim() == 1]
            call.written = {slot for slot in vectors if not call.inputs[slot].requires_grad}
        if "keyword[out]" in call.inputs:
            call.written.add("keyword[out]")
            call.unread.add("keyword[out]")
        return call

    def _clip(self, event: CallEvent) -> Any:
        """Compare the clipped gradients. The norm that it returns is only a float before 1.5."""
        given = event.kwargs.pop("parameters") if "parameters" in event.kwargs else event.args[0]
        parameters = [given] if isinstance(given, torch.Tensor) else list(given)
        event.args = (parameters, *event.args[1:])  # A generator has now been used up.
        gradients = [each.grad for each in parameters]
        on_gradients = CallEvent(event.name, event.function, (gradients,), {})
        call = self._session.safely(self._function_call, on_gradients)
        if call is None:
            return event.run()
        call.written = set(call.inputs)
        return self._watcher.run(call, event.run, _without_result)

    def _module_call(self, event: CallEvent, is_own: bool) -> ComparedCall | None:
        """Return None for a module that is compared only by the calls inside it."""
        module = event.args[0]
        is_scripted = isinstance(module, getattr(torch.jit, "ScriptModule", ()))
        file = TORCH if is_scripted else _source_file(module.forward)
        is_layer = is_scripted or (
            file.startswith(TORCH) and module._modules.keys() <= _PARTS_OF_A_LAYER
        )
        if self._is_own(file) or not (is_own or is_layer):
            return None
        name = "TorchScript" if is_scripted else type(module).__name__
        inputs = _inputs_of(event.args[1:], event.kwargs)
        if is_own:
            call = self._own_call(name, "module")  # A package may rename its classes.
        else:
            first_shape = [list(tensor.shape) for tensor in inputs.values()][:1]
            identity = f"{self._paths.get(id(module))} {name} {first_shape}"
            call = self._watcher.new_call(name, identity)
        call.is_whole = is_layer
        call.inputs = {**inputs, **_state_of(module)}
        if is_layer and module.training:
            buffers = named_tensors(dict(module.named_buffers()), "state")
            call.written = buffers.keys() & call.inputs.keys()
        if is_scripted:
            self._session.opaque.add("TorchScript")
        if not is_layer:
            self._paths = {id(part): path for path, part in module.named_modules()}
        return call

    def _backward_call(self, event: BackwardEvent) -> tuple[ComparedCall, list[Any] | None]:
        """For `grad`, also return the tensors whose gradients it gives."""
        given = event.named_arguments()
        call = self._watcher.new_call(event.name)
        roots = given.get("tensors", given.get("outputs"))
        if isinstance(roots, torch.Tensor):
            roots = [roots]
        call.inputs = named_tensors(roots, "argument")
        if event.name == "backward":
            return call, None
        return call, _as_tensor_list(given["inputs"])

    def _step_call(self, event: StepEvent) -> ComparedCall:
        call = self._watcher.new_call(f"{type(event.optimizer).__name__}.step", "step")
        call.phase = "step"
        call.is_step = call.must_match = True
        has_closure = event.closure is not None
        call.is_whole = not has_closure
        rates = [group.get("lr") for group in event.optimizer.param_groups]
        call.rates = [float(rate) for rate in rates if rate is not None]
        for slot, parameter in named_tensors(event.parameters, "parameter").items():
            if parameter.requires_grad or parameter.grad is not None:
                call.inputs[slot] = parameter
                call.written.add(slot)
                if not has_closure:
                    call.inputs.update(named_tensors(parameter.grad, f"{slot}.grad"))
        return call


class _LoaderBoundary:
    """Gives both sides the same batches. Of a worker process, only the batch is compared."""

    def __init__(self, watcher: CallWatcher) -> None:
        self._watcher = watcher
        self._session = watcher.session
        self._passes = itertools.count()

    def on_batch(self, event: CallEvent) -> Any:
        if not self._watcher.may_watch():
            return event.run()
        call = self._watcher.new_call("DataLoader")
        call.is_own = True
        call.is_whole = False
        collect = self._ask_the_workers if event.args[0]._num_workers else None
        return self._watcher.run(call, event.run, collect)

    def on_indices(self, event: CallEvent) -> Any:
        """Releases shuffle differently, and ask for the indices at other moments."""
        indices = event.run()
        numbers = indices if isinstance(indices, list) else [indices]
        if any(type(each) is not int for each in numbers) or not self._watcher.may_watch():
            return indices
        iterator = event.args[0]
        name, count = vars(iterator).get("_torchmatrix_indices") or (next(self._passes), 0)
        iterator._torchmatrix_indices = (name, count + 1)
        call = self._watcher.describe_here("DataLoader")
        call.key = f"indices {name}#{count}"
        call.drew = call.is_out_of_order = True
        call.drawn = "order"
        return self._watcher.run(call, lambda: torch.tensor(indices, device="cpu")).tolist()

    def on_fetch(self, event: CallEvent) -> Any:
        """In a worker process, only mark whether it draws random numbers."""
        self._session.is_over = True
        before = (cpu_state(), other_states())
        numpy_before = numpy_state()
        batch = event.run()
        self._session.mark(_WATCHED)
        if (cpu_state(), other_states()) != before:
            self._session.mark(_DREW)
        if numpy_state() != numpy_before:
            self._session.mark(_DREW_FROM_NUMPY)
        return batch

    def _ask_the_workers(self, call: ComparedCall) -> None:
        """Workers that were not forked leave no marks, and are taken to have drawn."""
        self._session.opaque.add("loader workers")
        if self._session.is_marked(_DREW) or not self._session.is_marked(_WATCHED):
            call.drew = True
        call.drawn = "numpy" if self._session.is_marked(_DREW_FROM_NUMPY) else ""


def _state_of(module: Any) -> dict[str, Any]:
    state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
    return named_tensors(state, "state")


def _inputs_of(args: Any, kwargs: dict[str, Any]) -> dict[str, Any]:
    return {**named_tensors(args, "argument"), **named_tensors(kwargs, "keyword")}


def _as_tensor_list(value: Any) -> list[Any]:
    if isinstance(value, torch.Tensor):
        return [value]
    if isinstance(value, (list, tuple)) and all(isinstance(each, torch.Tensor) for each in value):
        return list(value)
    return []


def _source_file(function: Any) -> str:
    code = getattr(inspect.unwrap(getattr(function, "__func__", function)), "__code__", None)
    return str(code.co_filename) if code else ""


def _answer_as_a_tensor(event: CallEvent) -> Any:
    return torch.tensor(bool(event.run()), device="cpu")


def _collector_for(event: CallEvent) -> Collect | None:
    """Return what adjusts the outputs of an operation whose result is not what is compared."""
    if event.name == "__setitem__":
        return functools.partial(_narrow_to_the_part, event.args[1])
    if event.name in UNINITIALISED:
        return _clear
    if event.name in READERS:
        return _show_input
    return None


def _add_new_state(module: Any, call: ComparedCall) -> None:
    """A lazy module makes parameters in its first call, and old releases replace their buffers."""
    if not call.is_whole:
        return
    for slot, tensor in _state_of(module).items():
        if call.inputs.get(slot) is not tensor:
            call.outputs[slot] = tensor
            call.written.add(slot)


def _without_result(call: ComparedCall) -> None:
    """Compare only what the call has written. For a step, those are the parameters alone."""
    call.outputs = {}
    for slot, tensor in call.inputs.items():
        is_gradient_of_a_step = call.is_step and slot.endswith(".grad")
        if slot in call.written and not is_gradient_of_a_step:
            call.outputs[slot] = tensor


def _show_input(call: ComparedCall) -> None:
    call.outputs = {f"read {slot}": tensor.detach() for slot, tensor in call.inputs.items()}


def _clear(call: ComparedCall) -> None:
    for tensor in call.outputs.values():
        tensor.data.zero_()


def _narrow_to_the_part(index: Any, call: ComparedCall) -> None:
    whole = call.outputs.get("argument[0]")
    if whole is not None and whole.numel() >= _WHOLE_BELOW and not whole.requires_grad:
        call.outputs["argument[0]"] = whole[index]


def _with_subclasses(base: type) -> set[type]:
    return {base}.union(*map(_with_subclasses, base.__subclasses__()))
