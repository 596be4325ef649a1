"""Each function is correct, and must get no finding and no note."""

import copy
import io
import pickle

import torch
from torch import nn
from torch.nn import functional as F


def _train(net, optimizer, *shape):
    for _ in range(3):
        optimizer.zero_grad()
        (net(torch.rand(*shape)).pow(2).mean() - net(torch.rand(*shape)).mean()).backward()
        nn.utils.clip_grad_norm_(net.parameters(), 1)
        optimizer.step()


def norms_called_twice():
    norms = [nn.BatchNorm2d(4), nn.InstanceNorm2d(4, track_running_stats=True), nn.GroupNorm(2, 4)]
    net = nn.Sequential(nn.Conv2d(2, 4, 3), *norms, nn.ReLU(inplace=True), nn.Dropout(), nn.RReLU(), nn.MaxPool2d(2))
    _train(net, torch.optim.SGD(net.parameters(), 0.1, momentum=0.9), 3, 2, 6, 6)


def spectral_norm_called_twice():
    net = nn.Sequential(nn.utils.spectral_norm(nn.Linear(3, 4)), nn.Tanh(), nn.utils.weight_norm(nn.Linear(4, 1)))
    _train(net, torch.optim.Adam(net.parameters()), 2, 3)


def recurrence_and_attention():
    recurrent, attention = nn.LSTM(4, 4), nn.TransformerEncoderLayer(4, 2, 8)
    loss = attention(recurrent(torch.rand(3, 2, 4))[0]).pow(2).sum()
    loss.backward(retain_graph=True)
    loss.backward()


def weights_clipped_after_the_step():
    net = nn.Linear(3, 1)
    for _ in range(3):
        x = torch.rand(2, 3, requires_grad=True)
        (slope,) = torch.autograd.grad(net(x).tanh().sum(), x, create_graph=True)
        slope.norm().backward()
        net.weight.data.sub_(net.weight.grad).clamp_(-0.1, 0.1)


def a_change_that_is_undone():
    x = torch.ones(3, requires_grad=True)
    loss = x.sin().sum()
    x.data.add_(1)
    x.data.sub_(1)
    loss.backward()


def a_saved_weight_that_backward_never_reads():
    net = nn.Conv2d(1, 1, 1)
    loss = net(torch.rand(1, 1, 2, 2)).sum()
    net.weight.data.add_(1)
    loss.backward()


def a_change_to_a_gradient_that_was_not_asked_for():
    x, weight = torch.rand(3, requires_grad=True), torch.rand(3, requires_grad=True)
    loss = (x * weight).sum()
    weight.data.add_(1)
    torch.autograd.grad(loss, weight)


def a_change_in_a_graph_that_is_dropped():
    x = torch.rand(3, requires_grad=True)
    x.exp().data.zero_()
    x.sum().backward()


def a_backward_that_reuses_what_it_saved():
    class Exp(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x.exp())
            return x.exp()

        @staticmethod
        def backward(context, gradient):
            return context.saved_tensors[0].data.mul_(gradient)

    (100 * Exp.apply(torch.rand(3, requires_grad=True))).sum().backward()


def values_that_are_not_numbers():
    (torch.tensor([float("nan"), 1.0]) * torch.rand(2, requires_grad=True)).sum().backward()


def sparse_gradients():
    nn.Embedding(5, 3, sparse=True)(torch.tensor([1, 2])).pow(2).sum().backward()
    torch.sparse.mm(torch.eye(3).to_sparse(), torch.rand(3, 3, requires_grad=True)).sum().backward()


def what_wrappers_could_break():
    class Net(nn.Module):
        squash = torch.tanh

        def forward(self, x):
            return F.linear(torch.relu(x), x) + torch.zeros(1)

    class Special(torch.Tensor):
        pass

    x = torch.rand(3, 3, requires_grad=True)
    assert torch.tensor([x[0, 0], nn.Parameter(torch.tensor(1.0))]).shape == (2,)
    assert torch.tensor([torch.Tensor._make_subclass(Special, torch.tensor(1.0))]).shape == (1,)
    assert [row.shape for row in x] == [(3,)] * 3
    assert copy.deepcopy(torch.relu)(-x).sum() == 0
    if torch.__version__.startswith("2."):
        assert pickle.loads(pickle.dumps(torch.relu))(-x).sum() == 0
        with torch.device("meta"):
            assert torch.zeros(1).is_meta
        with torch.inference_mode():
            torch.rand(3).add_(1)
    torch.save(nn.Linear(3, 3), io.BytesIO())
    if hasattr(torch.jit, "script"):
        (torch.jit.script(Net())(x) + torch.jit.trace(Net(), x)(x)).sum().backward()
    Net().squash(x).sum().backward()
