"""The imports that people leave out of an issue, since everyone knows them."""

_LAYERS = ("Module", "Parameter", "Sequential", "Linear", "Conv2d", "ReLU")
_STANDARD_MODULES = (
    *("argparse", "collections", "copy", "functools", "gc", "io", "itertools", "json", "math", "os", "pickle"),
    *("random", "re", "sys", "tempfile", "time", "unittest", "warnings"),
)

USUAL_IMPORTS = {
    "torch": "import torch",
    "nn": "import torch.nn as nn",
    "F": "import torch.nn.functional as F",
    "optim": "import torch.optim as optim",
    "autograd": "import torch.autograd as autograd",
    "dist": "import torch.distributed as dist",
    "Tensor": "from torch import Tensor",
    "Variable": "from torch.autograd import Variable",
    "Function": "from torch.autograd import Function",
    **{name: f"from torch.nn import {name}" for name in _LAYERS},
    **{name: f"from torch.utils.data import {name}" for name in ("DataLoader", "Dataset", "TensorDataset")},
    "np": "import numpy as np",
    "numpy": "import numpy",
    "torchvision": "import torchvision",
    "OrderedDict": "from collections import OrderedDict",
    "deepcopy": "from copy import deepcopy",
    "partial": "from functools import partial",
    **{name: f"from typing import {name}" for name in ("Any", "Dict", "List", "Optional", "Tuple", "Union")},
    **{name: f"import {name}" for name in _STANDARD_MODULES},
}
"""By the name that each defines."""
