import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
body = nn.Sequential(nn.Conv2d(1, 4, 3), nn.BatchNorm2d(4, momentum=0.1))
head = nn.Linear(4, 3)
model = nn.ModuleList([body, head])
optimizer = torch.optim.Adam(model.parameters(), lr=0.01, weight_decay=0.0)
images, labels = torch.randn(24, 1, 6, 6), torch.arange(24) % 3


def predict(x):
    hidden = torch.relu(body(x))
    hidden = hidden + 0.1
    return head(hidden.mean((2, 3)))


for step in range(30):
    rows = torch.randperm(24)[:8]
    loss = F.cross_entropy(predict(images[rows]), labels[rows]) * 1.0
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
model.train(False)
with torch.no_grad():
    print(f"validation loss {F.cross_entropy(predict(images), labels).item():.4f}")
