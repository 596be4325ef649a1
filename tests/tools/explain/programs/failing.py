"""Each function ends in the in-place error. Comments mark what must be named, and each write's kind."""

import contextlib
import threading

import elsewhere
import torch
from torch import nn
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint


def _leaf(*shape):
    return torch.rand(*(shape or (3, 3)), requires_grad=True)


def through_a_view():
    y = _leaf().exp()  # saved
    y.t()[0].add_(1)  # write: slice
    y.sum().backward()


def to_the_base_of_a_saved_view():
    base = _leaf() + 1
    loss = base[1].sin().sum()  # saved
    base *= 2  # write: augmented
    loss.backward()


def through_detach():
    y = _leaf().exp()  # saved
    y.detach().clamp_(max=1)  # write: method
    y.sum().backward()


def under_no_grad():
    weight = _leaf()
    loss = (weight @ _leaf()).sum()  # saved
    with torch.no_grad():
        weight -= 0.1  # write: augmented
    loss.backward()


def to_a_temporary_on_the_line_of_the_save():
    _leaf().sigmoid().mul_(2).sum().backward()  # saved # write: method


def by_the_operation_that_saves():
    y = _leaf() + 1
    y *= y  # saved # write: augmented
    y.sum().backward()


def after_an_in_place_save():
    y = _leaf() + 1
    y.add_(1)
    y.tanh_()  # saved
    y.add_(1)  # write: method
    y.sum().backward()


def after_an_in_place_save_on_a_view():
    y, scale = _leaf() + 1, torch.rand(3)
    y[0].mul_(scale)  # saved
    scale.zero_()  # write: method
    y.sum().backward()


def to_an_index():
    index = torch.tensor([0, 1])
    picked = _leaf()[index]  # saved
    index += 1  # write: augmented
    picked.sum().backward()


def to_the_mask_of_an_assignment():
    y, mask = _leaf() + 1, torch.rand(3, 3) < 0.5
    y[mask] = 0  # saved
    mask[0] = True  # write: slice
    y.sum().backward()


def with_out():
    scale = torch.rand(3, 3)
    y = _leaf() * scale  # saved
    torch.add(scale, 1, out=scale)  # write: out
    y.sum().backward()


def with_an_inplace_argument():
    y = _leaf().tanh()  # saved
    F.relu(y, inplace=True).sum().backward()  # write: argument


def inside_sequential():
    net = nn.Sequential(nn.Linear(3, 3), nn.Sigmoid(), nn.ReLU(inplace=True))
    net(_leaf()).sum().backward()  # saved # write: module


def to_a_buffer():
    class Scale(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("scale", torch.ones(3))

        def forward(self, x):
            self.scale.mul_(0.9)  # write: buffer
            return x * self.scale  # saved

    net = Scale()
    (net(_leaf()) + net(_leaf())).sum().backward()


def hidden_in_load_state_dict():
    net = nn.Linear(3, 3)
    loss = net(_leaf()).sum()  # saved
    net.load_state_dict(nn.Linear(3, 3).state_dict())  # write: hidden
    loss.backward()


def beside_a_twin_that_was_not_saved():
    x, twin = _leaf() + 1, torch.rand(3, 3)
    y = x * twin  # saved
    x.add_(1)
    twin.add_(1)  # write: method
    y.sum().backward()


def beside_a_twin_in_a_graph_that_is_not_run():
    x = _leaf()
    used = x.exp()  # saved
    unused = x.exp()
    unused.add_(1)
    used.add_(1)  # write: method
    used.sum().backward()


def beside_a_twin_that_grad_does_not_need():
    x, other = _leaf(), _leaf()
    needed = x.exp()  # saved
    unneeded = other.exp()
    unneeded.add_(1)
    needed.add_(1)  # write: method
    torch.autograd.grad((needed + unneeded).sum(), x)


def beside_a_write_through_data():
    y = _leaf().exp()  # saved
    y.data.add_(0)
    y.add_(1)  # write: method
    y.sum().backward()


def after_an_error_that_was_caught():
    with contextlib.suppress(RuntimeError):
        _leaf().exp().add_(1).sum().backward()
    y = _leaf().exp()  # saved
    y.add_(1)  # write: method
    y.sum().backward()


def to_what_a_custom_function_saved():
    class Square(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x)
            return x * x

        @staticmethod
        def backward(context, gradient):
            return 2 * context.saved_tensors[0] * gradient

    x = _leaf() + 1
    y = Square.apply(x)  # saved
    x.add_(1)  # write: method
    y.sum().backward()


def inside_a_checkpoint():
    def block(x):
        y = x.exp()  # saved
        return y.add_(1)  # write: method

    options = {"use_reentrant": True} if torch.__version__.startswith("2.") else {}
    checkpoint(block, _leaf(), **options).sum().backward()


def to_a_node_with_several_outputs():
    x = _leaf() + 1
    _, second = torch.var_mean(x, 0)  # saved
    x.add_(1)  # write: method
    second.sum().backward()


def to_a_node_whose_last_output_is_unused():
    x = _leaf() + 1
    first, _ = torch.var_mean(x, 0)  # saved
    x.add_(1)  # write: method
    first.sum().backward()


def under_a_gradient_penalty():
    x, weight = _leaf(), torch.rand(3, 3)
    (slope,) = torch.autograd.grad((x * weight * _leaf()).sum(), x, create_graph=True)  # saved
    weight.add_(1)  # write: method
    slope.sum().backward()


def in_another_thread():
    def write():
        y.add_(1)  # write: method

    y = _leaf().exp()  # saved
    thread = threading.Thread(target=write)
    thread.start()
    thread.join()
    y.sum().backward()


def inside_torchscript():
    bump = torch.jit.CompilationUnit("def bump(x):\n    return x.add_(1)\n").bump
    y = _leaf().exp()  # saved
    bump(y)  # write: hidden
    y.sum().backward()


def to_a_recurrent_weight():
    net = nn.LSTM(3, 3)
    loss = net(_leaf(2, 1, 3))[0].sum()  # saved
    nn.init.zeros_(net.weight_ih_l0)  # write: method
    loss.backward()


def inside_the_closure_of_a_step():
    weight = _leaf()

    def closure():
        y = weight.sigmoid()  # saved
        y *= 2  # write: augmented
        y.sum().backward()

    torch.optim.LBFGS([weight]).step(closure)


def in_an_earlier_iteration():
    weight, losses = _leaf(), []
    for step in range(5):
        if step == 1:
            losses.append(weight.sin().sum())  # saved
        for part in range(3):
            if step == 2 and part:
                weight.detach().add_(1)  # write: method # write: method
        if step == 3:
            losses[0].backward()


def in_another_file():
    y = _leaf().exp()
    elsewhere.halve(y)
    y.sum().backward()


def by_autograd_itself():
    x = _leaf()
    x.sum().backward()
    loss = (_leaf() * x.grad).sum()
    x.sum().backward()  # accumulates into x.grad
    loss.backward()
