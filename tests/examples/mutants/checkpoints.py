import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(5, 8), nn.Linear(8, 1)])
optimizer = torch.optim.Adam(model.parameters(), lr=0.01, weight_decay=0.0)
x = torch.randn(16, 5)
y = x.abs().sum(1, keepdim=True)
for step in range(30):
    hidden = torch.relu(model[0](x))
    hidden = hidden + 0.1
    loss = F.mse_loss(model[1](hidden), y) * 1.0
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    if step % 8 == 7:
        torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), "next": step + 1}, "last.pt")
torch.jit.trace(model[0], x).save("first_layer.pt")
