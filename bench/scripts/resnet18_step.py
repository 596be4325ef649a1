"""One training step of ResNet-18.

With --bug, the last block adds into its ReLU's output, which fails from 1.10.
"""

import resource
import sys
import time

import torch
from torch import Tensor, nn
from torch.nn import functional as F

BATCH, SIDE = 16, 224


def conv_norm(inputs: int, outputs: int, kernel: int, stride: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs)
    )


class Block(nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.first = conv_norm(inputs, outputs, 3, stride)
        self.second = conv_norm(outputs, outputs, 3, 1)
        self.shortcut = conv_norm(inputs, outputs, 1, stride) if stride > 1 else nn.Identity()
        self.has_bug = False

    def forward(self, x: Tensor) -> Tensor:
        out = self.second(F.relu(self.first(x), inplace=True))
        if self.has_bug:
            out = F.relu(out)
        out += self.shortcut(x)
        return F.relu(out, inplace=True)


def resnet18(*, has_bug: bool = False) -> nn.Module:
    widths = [64, 64, 64, 128, 128, 256, 256, 512, 512]
    blocks = [Block(widths[i], widths[i + 1]) for i in range(8)]
    stem = [conv_norm(3, 64, 7, 2), nn.ReLU(inplace=True), nn.MaxPool2d(3, 2, 1)]
    blocks[-1].has_bug = has_bug
    head = [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, 1000)]
    return nn.Sequential(*stem, *blocks, *head)


def main() -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)  # steadier on a busy machine
    net = resnet18(has_bug="--bug" in sys.argv)
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1, momentum=0.9)
    images, labels = torch.rand(BATCH, 3, SIDE, SIDE), torch.randint(1000, (BATCH,))
    started = time.perf_counter()
    try:
        F.cross_entropy(net(images), labels).backward()
        optimizer.step()
    finally:
        seconds = time.perf_counter() - started
        print(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)


if __name__ == "__main__":
    main()
