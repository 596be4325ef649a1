"""As many training steps of ResNet-18 as its argument says."""

import sys

import torch
from resnet18_step import SIDE, resnet18  # type: ignore[import-not-found]
from torch.nn import functional as F

BATCH = 4

torch.manual_seed(0)
net = resnet18()
optimizer = torch.optim.SGD(net.parameters(), lr=0.01, momentum=0.9)
for _ in range(int(sys.argv[1])):
    images, labels = torch.rand(BATCH, 3, SIDE, SIDE), torch.randint(1000, (BATCH,))
    optimizer.zero_grad()
    F.cross_entropy(net(images), labels).backward()
    optimizer.step()
