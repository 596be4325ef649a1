import torch
from torch import nn

torch.manual_seed(0)
generator = nn.Sequential(
    nn.ConvTranspose2d(8, 16, 4), nn.BatchNorm2d(16), nn.ReLU(True),
    nn.Upsample(scale_factor=2, mode="bilinear", align_corners=False), nn.Conv2d(16, 3, 3, padding=1), nn.Tanh(),
)
critic = nn.Sequential(
    nn.utils.spectral_norm(nn.Conv2d(3, 16, 4, 2, 1)), nn.InstanceNorm2d(16), nn.LeakyReLU(0.2, True),
    nn.Conv2d(16, 1, 4), nn.Sigmoid(), nn.Flatten(0),
)
generator.apply(lambda layer: nn.init.normal_(layer.weight, 0, 0.02) if "Conv" in type(layer).__name__ else None)
for_generator = torch.optim.Adam(generator.parameters(), 2e-4, betas=(0.5, 0.999))
for_critic = torch.optim.Adam(critic.parameters(), 2e-4, betas=(0.5, 0.999))
criterion = nn.BCELoss()
noise, label = torch.FloatTensor(6, 8, 1, 1), torch.FloatTensor(6)

for step in range(4):
    critic.zero_grad()
    criterion(critic(torch.rand(6, 3, 8, 8)), label.fill_(1)).backward()
    fake = generator(noise.normal_())
    criterion(critic(fake.detach()), label.fill_(0)).backward()
    for_critic.step()
    generator.zero_grad()
    criterion(critic(fake), label.fill_(1)).backward()
    for_generator.step()
