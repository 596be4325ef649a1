import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(5, 8), nn.Linear(8, 1)])
optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9, weight_decay=0.0)
average = {name: value.clone() for name, value in model.state_dict().items()}
x = torch.randn(16, 5)
y = x.sum(1, keepdim=True).sin()
for step in range(30):
    hidden = torch.relu(model[0](x))
    hidden = hidden + 0.1
    loss = F.mse_loss(model[1](hidden), y) * 1.0
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    for name, value in model.state_dict().items():
        average[name].copy_(0.9 * average[name] + 0.1 * value)
torch.save(average, "average.pt")
