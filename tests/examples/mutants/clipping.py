import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.GRU(2, 6), nn.Linear(6, 1)])
optimizer = torch.optim.RMSprop(model.parameters(), lr=0.01, alpha=0.99, weight_decay=0.0)
x = torch.randn(5, 4, 2)
y = 3 * x.sum((0, 2)).unsqueeze(1)
for step in range(30):
    hidden = torch.relu(model[0](x)[0][-1])
    hidden = hidden + 0.1
    loss = F.mse_loss(model[1](hidden), y) * 1.0
    optimizer.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 0.5)
    optimizer.step()
print(f"loss {loss.item():.4f}")
