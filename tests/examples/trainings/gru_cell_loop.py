import torch
from torch import nn

torch.manual_seed(0)
cell, out = nn.GRUCell(3, 32), nn.Linear(32, 3)
optimizer = torch.optim.Adadelta([*cell.parameters(), *out.parameters()])
scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, patience=0)
signal = torch.sin(torch.arange(60.0)[:, None, None] * torch.rand(1, 5, 3))
hidden = torch.zeros(5, 32)

for start in range(0, 48, 12):
    hidden = hidden.detach()
    predictions = torch.zeros(12, 5, 3)
    for time, frame in enumerate(signal[start:start + 12]):
        hidden = cell(frame, hidden)
        predictions[time] = out(hidden)
    loss = nn.functional.smooth_l1_loss(predictions, signal[start + 1:start + 13])
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    scheduler.step(loss.item())
