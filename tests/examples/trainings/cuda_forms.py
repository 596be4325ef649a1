"""Each way to use CUDA that --cuda-as-cpu maps, with what a GPU is documented to do."""

import io
import os
import tempfile

import numpy
import pytest
import torch
import torch.distributed as dist
from torch import nn
from torch.utils.data import DataLoader

GPU = torch.device("cuda:0")
MOVES = {
    "cuda": lambda x: x.cuda(),
    "cuda(0)": lambda x: x.cuda(0, non_blocking=True),
    "to(name)": lambda x: x.to("cuda"),
    "to(device)": lambda x: x.to(GPU, non_blocking=True),
    "to(number)": lambda x: x.to(0),
    "to(device=)": lambda x: x.to(device=GPU),
    "to(x.device)": lambda x: x.to(torch.ones(1, device=GPU).device),
    "to(tensor)": lambda x: x.to(torch.ones(1, device=GPU)),
    "type_as": lambda x: x.type_as(torch.ones(1, device=GPU)),
    "type(class)": lambda x: x.type(torch.cuda.FloatTensor),
    "type(name)": lambda x: x.type("torch.cuda.FloatTensor"),
    "as_tensor": lambda x: torch.as_tensor(x, device=GPU),
}


def needs(owner, name):
    return pytest.mark.skipif(not hasattr(owner, name), reason=f"this release has no {name}")


@pytest.mark.parametrize("move", MOVES.values(), ids=list(MOVES))
def test_a_move_copies_and_a_second_one_does_not(move):
    here = torch.zeros(2)
    there = move(here)
    there += 1
    assert here.tolist() == [0, 0]
    assert there.is_cuda and not here.is_cuda
    assert move(there) is there


def test_a_move_back_copies_what_backward_needs():
    weight = torch.ones(2, device=GPU, requires_grad=True)
    saved = weight.exp()
    assert saved.cuda() is saved
    for copy in (saved.cpu(), saved.to("cpu")):
        assert copy.cpu() is copy
        copy += 1
    saved.sum().backward()


def test_an_array_is_copied():
    array = numpy.zeros(2, dtype="float32")
    for there in (torch.from_numpy(array).cuda(), torch.as_tensor(array, device="cuda")):
        there += 1
    assert array.tolist() == [0, 0]


@pytest.mark.parametrize("move", [nn.Module.cuda, lambda net: net.to(GPU)], ids=["cuda", "to"])
def test_a_module_keeps_its_parameters(move):
    net = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2))
    optimizer = torch.optim.Adam(net.parameters())
    weight = net[0].weight
    move(net)(torch.randn(3, 2, device="cuda")).pow(2).sum().backward()
    optimizer.step()
    assert net[0].weight is weight and weight.is_cuda and weight.to(GPU) is weight


def test_tensor_types():
    array = numpy.zeros(2, dtype="float32")
    made = torch.cuda.FloatTensor(array).fill_(1)
    assert array.tolist() == [0, 0]
    assert isinstance(made, torch.cuda.FloatTensor)
    assert not isinstance(torch.ones(1), torch.cuda.FloatTensor)
    assert torch.cuda.LongTensor([1]).dtype == torch.int64
    assert made.new_zeros(1).is_cuda and torch.zeros_like(made).is_cuda


def test_default_tensor_type():
    torch.set_default_tensor_type("torch.cuda.DoubleTensor")
    made = torch.ones(1)
    torch.set_default_tensor_type(torch.FloatTensor)
    assert made.is_cuda and made.dtype == torch.float64 and not torch.ones(1).is_cuda


@needs(torch, "set_default_device")
def test_default_device():
    with torch.device("cuda"):
        assert nn.Linear(1, 1).weight.is_cuda
    with torch.device("meta"):
        assert torch.ones(1).is_meta
    torch.set_default_device("cuda")
    made = torch.ones(1)
    torch.set_default_device(None)
    assert made.is_cuda and not torch.ones(1).is_cuda


def test_generators():
    torch.cuda.manual_seed_all(0)
    state = torch.cuda.get_rng_state()
    first = torch.rand(2, device=GPU)
    torch.cuda.set_rng_state(state)
    assert torch.equal(first, torch.rand(2, device=GPU))
    generator = torch.Generator(device="cuda")
    assert isinstance(generator, torch.Generator)
    assert torch.rand(2, generator=generator, device=GPU).shape == (2,)


@pytest.mark.parametrize(
    "location",
    ["cuda:0", GPU, {"cpu": "cuda:0"}, lambda storage, _: storage.cuda(0)],
    ids=["name", "device", "table", "function"],
)
def test_map_location(location):
    file = io.BytesIO()
    torch.save(torch.ones(2), file)
    file.seek(0)
    loaded = torch.load(file, map_location=location)
    assert loaded.tolist() == [1, 1] and loaded.cuda() is loaded


def test_pinned_memory():
    assert torch.ones(1).pin_memory().is_pinned() and torch.ones(1, pin_memory=True).is_pinned()
    assert len(list(DataLoader(range(4), pin_memory=True))) == 4


def test_streams_and_events():
    stream = torch.cuda.Stream()
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    with torch.cuda.device(0), torch.cuda.stream(stream):
        there = torch.ones(1).cuda(non_blocking=True)
    torch.cuda.current_stream().wait_stream(stream)
    there.record_stream(torch.cuda.current_stream())
    end.record()
    torch.cuda.synchronize()
    assert start.elapsed_time(end) >= 0


def test_queries():
    torch.cuda.set_device(0)
    torch.cuda.empty_cache()
    torch.cuda.reset_peak_memory_stats()
    assert torch.cuda.is_available() and torch.cuda.device_count() >= 1
    assert torch.cuda.current_device() == 0 and torch.cuda.get_device_name(0)
    assert torch.cuda.get_device_properties(0).total_memory > torch.cuda.max_memory_allocated()
    assert torch.cuda.get_device_capability()[0] >= 3
    assert torch.cuda.memory_reserved() >= torch.cuda.memory_allocated()
    assert isinstance(torch.cuda.memory_summary(), str)


@needs(torch.cuda, "amp")
@pytest.mark.filterwarnings("error:.*(Disabling|not available)")
def test_mixed_precision():
    net = nn.Linear(2, 1).cuda()
    optimizer = torch.optim.SGD(net.parameters(), 0.1)
    scaler = torch.cuda.amp.GradScaler(init_scale=2.0)
    before = net.bias.item()
    with torch.cuda.amp.autocast():
        loss = net(torch.ones(1, 2, device=GPU)).sum()
    scaler.scale(loss).backward()
    scaler.unscale_(optimizer)
    scaler.step(optimizer)
    scaler.update()
    assert net.bias.item() == pytest.approx(before - 0.1, abs=1e-3)


def test_data_parallel():
    net = nn.Linear(2, 1).cuda()
    batch = torch.ones(4, 2, device=GPU)
    assert nn.DataParallel(net, device_ids=[0])(batch).shape == (4, 1)
    assert nn.parallel.data_parallel(net, batch, [0]).shape == (4, 1)


def test_ddp_on_nccl():
    store = os.path.join(tempfile.mkdtemp(), "store")
    dist.init_process_group("nccl", init_method=f"file://{store}", rank=0, world_size=1)
    net = nn.SyncBatchNorm.convert_sync_batchnorm(nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2)))
    ddp = nn.parallel.DistributedDataParallel(net.cuda(), device_ids=[0], output_device=0)
    ddp(torch.randn(4, 2).cuda()).sum().backward()
    total = torch.ones(1, device=GPU)
    dist.all_reduce(total, group=dist.new_group([0], backend="nccl"))
    dist.barrier()
    dist.destroy_process_group()
    assert total.item() == 1 and net[0].weight.grad is not None


def doubled(x):
    return x + torch.ones(2) * x.to(torch.float32)


@needs(torch.jit, "script")
def test_torchscript_still_knows_the_factories():
    assert torch.jit.script(doubled)(torch.ones(2)).tolist() == [2, 2]


@needs(torch, "compile")
def test_the_compiler_takes_a_mapped_function_whole():
    def moved(x):
        return x.cuda() + torch.ones(2, device="cuda")

    assert torch.compile(moved, backend="eager", fullgraph=True)(torch.ones(2)).tolist() == [2, 2]
