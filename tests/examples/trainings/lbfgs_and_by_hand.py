import torch

torch.manual_seed(0)
inputs = torch.randn(200, 5, dtype=torch.float64)
targets = (inputs.sum(1) + torch.randn(200, dtype=torch.float64) > 0).double()
weights = torch.zeros(5, dtype=torch.float64, requires_grad=True)


def loss():
    chance = torch.sigmoid(inputs @ weights)
    return -(targets * chance.log() + (1 - targets) * (1 - chance).log()).mean()


def closure():
    optimizer.zero_grad()
    value = loss()
    value.backward()
    return value


for step in range(3):
    loss().backward()
    weights.data -= 0.1 * weights.grad.data
    weights.grad.zero_()
optimizer = torch.optim.LBFGS([weights], max_iter=4)
optimizer.step(closure)
