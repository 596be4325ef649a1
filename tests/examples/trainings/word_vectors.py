import numpy as np
import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

pairs = torch.from_numpy(np.random.randint(0, 200, (96, 2)))
centres, contexts = nn.Embedding(200, 16, sparse=True), nn.EmbeddingBag(200, 16)
optimizers = [torch.optim.SparseAdam(list(centres.parameters())), torch.optim.Adagrad(contexts.parameters())]

for epoch in range(2):
    for (batch,) in DataLoader(TensorDataset(pairs), batch_size=32, shuffle=True, num_workers=2 * epoch):
        centre = centres(batch[:, 0])
        others = torch.multinomial(torch.ones(200), 32 * 3, replacement=True).view(32, 3)
        near, far = (centre * contexts(batch[:, 1:])).sum(1), (centre * contexts(others)).sum(1)
        loss = -(F.logsigmoid(near) + F.logsigmoid(-far)).mean()
        for optimizer in optimizers:
            optimizer.zero_grad()
        loss.backward()
        for optimizer in optimizers:
            optimizer.step()
