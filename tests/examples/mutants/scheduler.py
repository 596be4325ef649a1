import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(5, 8), nn.Linear(8, 1)])
optimizer = torch.optim.AdamW(model.parameters(), lr=0.01, weight_decay=0.01)
scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=10, gamma=0.5)
x = torch.randn(16, 5)
y = x[:, :1] * x[:, 1:2]
for step in range(30):
    hidden = torch.relu(model[0](x))
    hidden = hidden + 0.1
    loss = F.mse_loss(model[1](hidden), y) * 1.0
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    scheduler.step()
    if step % 10 == 9:
        print(f"step {step}: loss {loss.item():.4f}")
