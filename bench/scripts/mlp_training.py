"""As many steps of a tiny network as its argument says. Any cost for each step shows most here."""

import itertools
import sys

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

torch.set_num_threads(1)
torch.manual_seed(0)
loader = DataLoader(TensorDataset(torch.rand(1024, 32), torch.rand(1024, 1)), batch_size=32)
net = nn.Sequential(nn.Linear(32, 64), nn.ReLU(), nn.Linear(64, 1))
optimizer = torch.optim.Adam(net.parameters())
batches = itertools.chain.from_iterable(itertools.repeat(loader))
for inputs, wanted in itertools.islice(batches, int(sys.argv[1])):
    optimizer.zero_grad()
    nn.functional.mse_loss(net(inputs), wanted).backward()
    optimizer.step()
