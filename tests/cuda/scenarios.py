"""What the tests of CUDA share: their marks, and stand-ins for CUDA in a script on the CPU."""

import pytest

ON_CUDA = pytest.param("cuda", marks=pytest.mark.gpu)
only_on_cuda = pytest.mark.parametrize("machine", [ON_CUDA], indirect=True)
rarely_on_the_cpu = pytest.mark.parametrize(
    "machine", [pytest.param("cpu", marks=pytest.mark.exhaustive), ON_CUDA], indirect=True
)
"""For a scenario whose run on the CPU only checks the test."""

GENERATOR = """
ON_GPU = {"device": "cuda"}
if DEVICE == "cpu":
    import random, struct

    class Philox:
        seed, offset = 0, 0
        padding = b"\\xff" * (800 if IS_SECOND else 0)  # as in older releases

        def get_state(self):
            return torch.ByteTensor(list(self.padding + struct.pack("Qq", self.seed, self.offset)))

        def set_state(self, state):
            state = bytes(state.tolist())
            assert state[:-16] == self.padding
            self.seed, self.offset = struct.unpack("Qq", state[-16:])

    class OnGpu:
        @classmethod
        def __torch_function__(cls, function, types, arguments, options):
            torch.cuda.init()
            if function.__name__ == "full":
                return torch.FloatTensor([arguments[1]] * arguments[0][0])
            numbers = random.Random(f"{philox.seed} {philox.offset}")
            philox.offset += 4
            return torch.FloatTensor([numbers.random() for _ in range(arguments[0])])

    philox, ON_GPU = Philox(), {"out": OnGpu()}
    torch.cuda.init = lambda: vars(torch.cuda).update(_initialized=True, default_generators=(philox,))
    torch.cuda.manual_seed = lambda seed: vars(philox).update(seed=seed, offset=0)
    torch.cuda.is_available = lambda: True
    torch.cuda.get_device_capability = lambda _: (7, 0)
    torch.cuda.is_current_stream_capturing = lambda: False
    torch.cuda.synchronize = lambda: None
    torch.optim.Optimizer._accelerator_graph_capture_health_check = lambda _: None
"""  # noqa: E501
"""`torch.rand(n, **ON_GPU)` and `torch.full` start CUDA, which has a generator of its own."""

GRAPH = """
import contextlib
if DEVICE == "cuda":
    def capture():
        return torch.cuda.graph(torch.cuda.CUDAGraph())
else:
    waits = []
    torch.cuda._initialized, torch.cuda.default_generators = True, ()
    torch.cuda.get_device_capability = lambda _: (7, 0)
    torch.cuda.synchronize = lambda: waits.append("synchronize")
    def noted(function):
        def call(*arguments, **options):
            waits.append(function.__name__)
            return function(*arguments, **options)
        return call
    torch.Tensor.cpu, torch.equal = noted(torch.Tensor.cpu), noted(torch.equal)
    torch._C._CUDAGraph.capture_begin = torch._C._CUDAGraph.capture_end = lambda *_, **__: None

    @contextlib.contextmanager
    def capture():
        graph = torch._C._CUDAGraph.__new__(torch.cuda.CUDAGraph)
        graph.capture_begin()
        waits.clear()
        yield
        assert not waits, "operation not permitted when stream is capturing"
        graph.capture_end()
"""
"""`with capture():` fails if anything waits for the GPU inside it."""

LATE_ERRORS = """
if DEVICE == "cpu":
    failed = []
    def synchronize():
        if failed:
            raise RuntimeError("CUDA error: device-side assert triggered")
    torch.cuda.synchronize = synchronize
    torch.cuda.is_initialized = lambda: True
    torch.cuda.memory_stats = lambda: {"allocation.all.allocated": 1}
"""
"""Once something is in `failed`, CUDA is spoilt, as after a kernel's failed assertion."""
