import math

import torch
import torch.nn.functional as F
from torch import nn


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.query, self.key, self.value = (nn.Linear(32, 32) for _ in range(3))
        self.first, self.second = nn.LayerNorm(32), nn.LayerNorm(32)
        self.mlp = nn.Sequential(nn.Linear(32, 64), nn.GELU(), nn.Linear(64, 32))
        self.register_buffer("mask", torch.ones(12, 12).tril())

    def forward(self, x):
        normal = self.first(x)
        q, k, v = [layer(normal).view(-1, 12, 4, 8).transpose(1, 2) for layer in (self.query, self.key, self.value)]
        scores = (q @ k.transpose(-2, -1) / math.sqrt(8)).masked_fill(self.mask == 0, -1e9)
        mixed = torch.einsum("bhts,bhsd->bthd", F.softmax(scores, dim=-1), v)
        x = x + mixed.reshape(x.shape)
        return x + self.mlp(self.second(x))


embed = nn.Embedding(30, 32)
model = nn.Sequential(embed, Block(), Block(), nn.Linear(32, 30, bias=False))
model[-1].weight = embed.weight
for parameter in model.parameters():
    if parameter.dim() > 1:
        parameter.data.normal_(0, 0.02)
optimizer = torch.optim.AdamW(model.parameters(), lr=3e-3, weight_decay=0.1)
scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, 4)

for step in range(8):
    text = torch.randint(30, (4, 13))
    loss = F.cross_entropy(model(text[:, :-1]).view(-1, 30), text[:, 1:].reshape(-1))
    (loss / 2).backward()
    if step % 2:
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()
