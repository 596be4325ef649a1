"""Each function runs to its end with a wrong gradient. Comments mark what must be named."""

import torch
from torch import nn


def through_data():
    y = torch.rand(3, requires_grad=True).exp()  # saved
    y.data.mul_(2)  # write: data
    y.data.mul_(1)
    y.data[0] = 7  # write: data
    y.sum().backward()


def through_numpy():
    scale = torch.rand(3)
    array = scale.numpy()
    y = torch.rand(3, requires_grad=True) * scale  # saved
    array += 1  # write: memory
    y.sum().backward()


def through_a_reused_numpy_batch():
    net, batch, loss = nn.Linear(3, 1), torch.zeros(2, 3).numpy(), 0
    for value in range(2):
        batch[:] = value  # write: memory
        loss = loss + net(torch.from_numpy(batch)).sum()  # saved
    loss.backward()


def by_an_update_by_hand():
    net = nn.Sequential(nn.Linear(3, 3), nn.Linear(3, 3))
    loss = net(torch.rand(2, 3)).sum()  # saved
    for parameter in net.parameters():
        parameter.data.clamp_(-0.01, 0.01)  # write: data
    loss.backward()


def to_an_expanded_tensor():
    scale = torch.rand(3)
    y = torch.rand(2, 3, requires_grad=True) * scale.expand(2, 3)  # saved
    scale.data.add_(1)  # write: data
    y.sum().backward()


def to_what_a_view_was_multiplied_by():
    y, scale = torch.rand(2, 3, requires_grad=True) + 1, torch.rand(3)
    y[0].mul_(scale)  # saved
    scale.data.zero_()  # write: data
    y.sum().backward()


def between_two_backward_calls():
    x = torch.rand(3, requires_grad=True)
    loss = x.pow(3).sum()  # saved
    loss.backward(retain_graph=True)
    x.data.sub_(x.grad)  # write: data
    loss.backward()
