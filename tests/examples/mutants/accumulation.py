import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(5, 8), nn.LayerNorm(8, eps=1e-5), nn.Linear(8, 1)])
optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9, weight_decay=0.0)
for step in range(30):
    x = torch.randn(4, 5)
    y = x.sum(1, keepdim=True)
    hidden = torch.relu(model[1](model[0](x)))
    hidden = hidden + 0.1
    loss = F.mse_loss(model[2](hidden), y) * 1.0
    (loss / 3).backward()
    if step % 3 == 2:
        optimizer.step()
        optimizer.zero_grad()
print("loss", loss.item())
