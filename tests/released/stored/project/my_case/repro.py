import sys

import torch

y = torch.ones(2, requires_grad=True).relu()
if sys.argv[2] == "fix":
    y = y + 1
else:
    y += 1
y.sum().backward()
