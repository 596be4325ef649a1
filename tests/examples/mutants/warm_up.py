import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(5, 8), nn.Linear(8, 1)])
target = nn.Linear(5, 8).requires_grad_(False)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9, weight_decay=0.0)
x = torch.randn(16, 5)
y = x.prod(1, keepdim=True)
for step in range(120):
    hidden = torch.relu(model[0](x))
    hidden = hidden + 0.1
    loss = F.mse_loss(model[1](hidden), y) * 1.0
    if step >= 100:
        loss = loss + 0.01 * (hidden - target(x)).abs().mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    if step % 25 == 0:
        target.load_state_dict(model[0].state_dict())
print(f"loss {loss.item():.4f}")
