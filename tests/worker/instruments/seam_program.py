"""Runs small programs under the seam, in an environment's Python, and prints what it sent."""

import json
import multiprocessing
import os
import sys
from pathlib import Path

import torch
from worker.intercept import calls, events
from worker.intercept.wrapping import PAUSE, ReentrancyGuard

seen = []
guard = ReentrancyGuard()


def noting(describe):
    def subscriber(event):
        seen.append(describe(event))
        return event.run()

    return subscriber


def is_relu(namespace, name, function):
    return name == "relu"


class Subclass(torch.optim.SGD):
    def step(self, closure=None):
        return super().step(closure)


class Lookahead(torch.optim.Optimizer):
    def __init__(self, inner):
        super().__init__([torch.ones(1, requires_grad=True)], {})
        self.inner = inner

    def step(self):
        self.inner.step()


class Square(torch.autograd.Function):
    @staticmethod
    def forward(ctx, value):
        return value * value


def first_subscriber_of_a_function():
    torch.relu(torch.ones(1))


def guarded():
    guard.run(torch.relu, torch.ones(1))
    guard.run(torch.ones(1, requires_grad=True).backward)


def paused():
    PAUSE.run(torch.relu, torch.ones(1))
    PAUSE.run(torch.ones(1, requires_grad=True).backward)


def with_torchs_own_functions():
    with calls.original_torch():
        torch.relu(torch.ones(1))
    torch.tensor([torch.ones(2)[0]])  # This fails if Tensor has become a sequence.


def custom_function():
    Square.apply(torch.ones(1))


def backward_and_grad():
    leaf = torch.ones(1, requires_grad=True)
    leaf.backward()
    torch.autograd.grad(outputs=[leaf * 2, leaf * 3], inputs=leaf)


def step_of_a_subclass():
    parameters = [torch.ones(1, requires_grad=True)]
    torch.optim.SGD(parameters, lr=1)
    Subclass(parameters, lr=1).step()


def step_inside_a_step():
    Lookahead(torch.optim.SGD([torch.ones(1, requires_grad=True)], lr=1)).step()


def batches():
    for _ in torch.utils.data.DataLoader([1, 2], collate_fn=list):
        pass


def forked_child():
    ended = Path("ended")
    parent = os.getpid()

    def finish():
        if os.getpid() != parent:
            ended.write_text(json.dumps(seen))

    events.on_process_end(finish)
    child = multiprocessing.get_context("fork").Process(target=step_of_a_subclass)
    child.start()
    child.join()
    seen.extend(json.loads(ended.read_text()))


def compiled():
    if hasattr(torch, "compile"):
        with calls.original_torch():
            function = torch.compile(lambda value: value.sin().sum(), backend="aot_eager")
            function(torch.ones(2, requires_grad=True)).backward()
        while seen.count("traced") > 1:  # How often the compiler traces is its own affair.
            seen.remove("traced")


def describe_backward(event):
    return "traced" if event.is_traced else f"{event.name} of {len(event.roots)}"


def main():
    from_where = noting(lambda event: f"{event.name} from {event.caller.f_code.co_name}")
    calls.on_functions(from_where, ["torch"], is_relu, guard)
    calls.on_functions(noting(lambda _: "second subscriber"), ["torch"], is_relu)
    calls.on_tensor_methods(from_where, ["__getitem__"], guard)
    calls.on_custom_functions(from_where)
    events.on_backward(noting(describe_backward), permanent=True)
    events.on_backward(noting(lambda _: "guarded"), guard)
    events.on_step(noting(lambda event: type(event.optimizer).__name__))
    events.on_step(noting(lambda _: "outermost"), outermost_only=True)
    events.on_batch(noting(lambda _: "batch"))

    sent = {}
    for name in sys.argv[1:]:
        seen.clear()
        globals()[name]()
        sent[name] = list(seen)
    print(json.dumps(sent))


main()
