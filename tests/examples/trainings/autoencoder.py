import torch
import torch.nn.functional as F
from torch import nn
from torch.distributions import Normal, kl_divergence
from torch.utils.checkpoint import checkpoint
from torch.utils.data import DataLoader, Dataset


class Digits(Dataset):
    def __len__(self):
        return 24

    def __getitem__(self, index):
        return (torch.rand(1, 8, 8) < (index + 1) / 25).float()


torch.manual_seed(0)
encoder = nn.Sequential(
    nn.Conv2d(1, 8, 3), nn.GroupNorm(2, 8), nn.SiLU(), nn.MaxPool2d(2), nn.Flatten(), nn.Linear(72, 8)
)
decoder = nn.Sequential(nn.Linear(4, 32), nn.PReLU(), nn.Linear(32, 64))
optimizer = torch.optim.Adamax([*encoder.parameters(), *decoder.parameters()])
scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=8)

for epoch in range(2):
    for images in DataLoader(Digits(), batch_size=8, shuffle=True):
        mean, spread = encoder(images).chunk(2, dim=1)
        code = Normal(mean, F.softplus(spread))
        logits = checkpoint(decoder, code.rsample(), **({"use_reentrant": True} if torch.__version__ >= "2" else {}))
        loss = F.binary_cross_entropy_with_logits(logits, images.flatten(1), reduction="sum")
        loss = loss + kl_divergence(code, Normal(0.0, 1.0)).sum()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        scheduler.step()
