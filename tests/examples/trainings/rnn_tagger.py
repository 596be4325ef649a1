import torch
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

torch.manual_seed(0)
embed = nn.Embedding(50, 16, padding_idx=0)
lstm = nn.LSTM(16, 24, num_layers=2, batch_first=True, bidirectional=True, dropout=0.2)
head = nn.Linear(48, 7)
model = nn.ModuleList([embed, lstm, head])
optimizer = torch.optim.RMSprop(model.parameters(), lr=0.01, momentum=0.5)
scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 2, gamma=0.5)
lengths = torch.tensor([30, 22, 9, 4])

for step in range(6):
    mask = torch.arange(30)[None] < lengths[:, None]
    words = torch.randint(1, 50, (4, 30)) * mask
    tags = (words % 7).masked_fill(~mask, -100)
    packed, _ = lstm(pack_padded_sequence(embed(words), lengths, batch_first=True))
    states, _ = pad_packed_sequence(packed, batch_first=True)
    loss = nn.functional.cross_entropy(head(states).transpose(1, 2), tags)
    optimizer.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 0.1)
    optimizer.step()
    scheduler.step()
