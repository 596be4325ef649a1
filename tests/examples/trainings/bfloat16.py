import torch
from torch import nn

torch.manual_seed(0)
mixed = nn.Sequential(nn.Conv2d(3, 8, 3), nn.ReLU(), nn.Flatten(), nn.Linear(8 * 36, 16))
narrow = nn.Sequential(nn.Linear(16, 64), nn.Tanh(), nn.Linear(64, 4)).bfloat16()
optimizer = torch.optim.SGD([*mixed.parameters(), *narrow.parameters()], lr=0.05, momentum=0.9, nesterov=True)

for step in range(4):
    with torch.autocast("cpu", dtype=torch.bfloat16):
        features = mixed(torch.randn(16, 3, 8, 8))
    loss = nn.functional.mse_loss(narrow(features.bfloat16()).float(), torch.rand(16, 4))
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
