from pathlib import Path

import helper
import torch

print(torch.ones(helper.SIZE), Path("../shared/count.txt").read_text().strip(), Path("extra.txt").read_text().strip())
