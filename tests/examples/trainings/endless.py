"""Trains for ever, in the kind of process that its first argument names."""

import os
import subprocess
import sys
import tempfile
import threading

import torch
import torch.distributed as dist
import torch.multiprocessing as mp
from torch import nn
from torch.utils.data import DataLoader

WARM_UP = 1000


def train(rank=0, store=None):
    torch.manual_seed(0)
    net = nn.Linear(2, 1)
    place = torch.Tensor.cpu
    if store:
        dist.init_process_group("nccl", init_method=store, rank=rank, world_size=2)
        net = nn.parallel.DistributedDataParallel(net.cuda(rank), device_ids=[rank])
        place = torch.Tensor.cuda
    optimizer = torch.optim.SGD(net.parameters(), 0.01)
    loader = DataLoader(torch.randn(10_000, 2), batch_size=2, num_workers=int(KIND == "loader"))
    step = 0
    while True:
        for batch in loader:
            try:
                loss = net(place(batch) + rank).pow(2).mean()
                if step > WARM_UP:
                    loss = loss + 0.1 * sum(each.abs().sum() for each in net.parameters())
                optimizer.zero_grad()
                loss.backward()
                step += 1
                sys.stdout.write(f"rank {rank} step {step}\n")
                optimizer.step()
            except BaseException:
                print("swallowed")
        print("validated")


KIND = sys.argv[-1]
if __name__ == "__main__":
    if KIND in ("fork", "spawn", "forkserver"):
        context = mp.get_context(KIND)
        children = [context.Process(target=train, args=(rank,)) for rank in range(2)]
        for child in children:
            child.start()
        for child in children:
            child.join()
    elif KIND == "ddp":
        mp.spawn(train, (f"file://{tempfile.mkdtemp()}/store",), nprocs=2)
    elif KIND == "launched":
        train(int(os.environ["RANK"]), "env://")
    elif KIND == "subprocess":
        subprocess.run([sys.executable, __file__, "plain"], check=True)
    elif KIND == "thread":
        thread = threading.Thread(target=train)
        thread.start()
        thread.join()
    else:
        train()
    torch.load("the checkpoint that only a whole training writes")
