import torch
from torch import nn

torch.manual_seed(0)
generator = nn.Sequential(nn.Linear(4, 32), nn.ELU(), nn.Linear(32, 2))
critic = nn.Sequential(nn.Linear(2, 32), nn.Softplus(), nn.Dropout(0.1), nn.Linear(32, 32), nn.Tanh(), nn.Linear(32, 1))
for_generator = torch.optim.RMSprop(generator.parameters(), 1e-3)
for_critic = torch.optim.Adam(critic.parameters(), 1e-3)

for step in range(4):
    real, fake = torch.randn(16, 2) + 3, generator(torch.randn(16, 4))
    share = torch.rand(16, 1)
    between = (share * real + (1 - share) * fake.detach()).requires_grad_()
    (slope,) = torch.autograd.grad(critic(between).sum(), between, create_graph=True)
    loss = critic(fake.detach()).mean() - critic(real).mean() + 10 * ((slope.norm(2, dim=1) - 1) ** 2).mean()
    for_critic.zero_grad()
    loss.backward()
    for_critic.step()
    for_generator.zero_grad()
    (-critic(fake).mean()).backward()
    for_generator.step()
