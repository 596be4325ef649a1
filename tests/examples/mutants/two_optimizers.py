import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(3, 8), nn.Linear(8, 2)])
critic = nn.Sequential(nn.Linear(2, 8), nn.LeakyReLU(0.2), nn.Linear(8, 1))
optimizer = torch.optim.Adam(model.parameters(), lr=0.01, weight_decay=0.0)
critic_optimizer = torch.optim.Adam(critic.parameters(), 0.02, betas=(0.5, 0.999))
for step in range(30):
    real = torch.randn(8, 2) + 2
    hidden = torch.relu(model[0](torch.randn(8, 3)))
    hidden = hidden + 0.1
    fake = model[1](hidden)
    critic_optimizer.zero_grad()
    (F.softplus(critic(fake.detach())) + F.softplus(-critic(real))).mean().backward()
    critic_optimizer.step()
    loss = F.softplus(-critic(fake)).mean() * 1.0
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
print(f"loss {loss.item():.4f}")
