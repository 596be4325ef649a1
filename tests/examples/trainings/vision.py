import sys

import torch
import torchvision
from torchvision import transforms

torch.manual_seed(0)
prepare = transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor(), transforms.Normalize(0.5, 0.2)])
images = torchvision.datasets.FakeData(8, (3, 64, 64), 10, transform=prepare)
model = getattr(torchvision.models, sys.argv[1])(num_classes=10)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9, weight_decay=1e-4)
scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [1])

for batch, labels in torch.utils.data.DataLoader(images, batch_size=4, shuffle=True):
    loss = torch.nn.functional.cross_entropy(model(batch), labels)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    scheduler.step()
