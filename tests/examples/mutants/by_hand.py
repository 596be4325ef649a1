import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(5, 8), nn.Linear(8, 1)])
x = torch.randn(16, 5)
y = x.sum(1, keepdim=True).cos()
for step in range(30):
    hidden = torch.relu(model[0](x))
    hidden = hidden + 0.1
    loss = F.mse_loss(model[1](hidden), y) * 1.0
    model.zero_grad()
    loss.backward()
    for parameter in model.parameters():
        parameter.data.copy_(parameter.data * 0.9999 - 0.05 * parameter.grad)
with open("metrics.csv", "w") as file:
    file.write(f"loss,size\n{loss.item()},{hidden.norm().item()}\n")
