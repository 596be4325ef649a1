import torch
import torch.nn.functional as F
from torch import nn


class Pictures(torch.utils.data.Dataset):
    def __len__(self):
        return 16

    def __getitem__(self, index):
        picture = (torch.arange(16.0) * index).sin().view(1, 1, 4, 4)
        picture = F.interpolate(picture, size=3, mode="bilinear", align_corners=False)
        return picture.flatten() + 0.05 * torch.randn(9), torch.tensor([index / 16])


torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(9, 8), nn.Linear(8, 1)])
optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9, weight_decay=0.0)
for epoch in range(2):
    for x, y in torch.utils.data.DataLoader(Pictures(), batch_size=4, shuffle=True, num_workers=1):
        hidden = torch.relu(model[0](x))
        hidden = hidden + 0.1
        loss = F.mse_loss(model[1](hidden), y) * 1.0
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    print(f"epoch {epoch}: loss {loss.item():.4f}")
