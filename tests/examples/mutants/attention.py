import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.TransformerEncoderLayer(8, 2, 16, dropout=0.1), nn.Dropout(0.2), nn.Linear(8, 3)])
optimizer = torch.optim.AdamW(model.parameters(), lr=0.01, weight_decay=0.01)
sentences, labels = torch.randn(5, 6, 8), torch.arange(6) % 3


def predict(x):
    hidden = torch.relu(model[0](x))
    hidden = hidden + 0.1
    return model[2](model[1](hidden).mean(0))


for step in range(12):
    loss = F.cross_entropy(predict(sentences), labels) * 1.0
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
model.train(False)
with torch.no_grad():
    print(f"validation loss {F.cross_entropy(predict(sentences), labels).item():.4f}")
