import torch
from torch import nn

torch.manual_seed(0)
embed = nn.Embedding(40, 32)
model = nn.Transformer(32, 4, 2, 2, dim_feedforward=64, dropout=0.1)
head = nn.Linear(32, 40)
parts = nn.ModuleList([embed, model, head])
optimizer = torch.optim.AdamW(parts.parameters(), lr=1e-3)
scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 3, 1))
causal = torch.full((9, 9), float("-inf")).triu(1)

for step in range(4):
    source = torch.randint(0, 40, (10, 6))
    states = model(embed(source), embed(source[:-1]), tgt_mask=causal)
    loss = nn.CrossEntropyLoss(label_smoothing=0.1)(head(states).flatten(0, 1), source[1:].flatten())
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    scheduler.step()

parts.eval()
with torch.no_grad():
    print(head(model(embed(source), embed(source[:-1]), tgt_mask=causal)).argmax(-1)[:, 0])
