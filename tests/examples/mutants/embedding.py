import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Embedding(20, 4), nn.Linear(4, 1)])
optimizer = torch.optim.Adam(model.parameters(), lr=0.01, weight_decay=0.0)
words = torch.arange(5)
y = 10 * torch.arange(5.0).unsqueeze(1)
for step in range(30):
    hidden = torch.relu(model[0](words))
    hidden = hidden + 0.1
    penalty = model[0].weight.pow(2).sum()
    loss = F.mse_loss(model[1](hidden), y) * 1.0 + 1e-6 * penalty
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
