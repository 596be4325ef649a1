import pytest

from matrix.backends.nvidia import parse_cards, parse_slices, usable_cards
from matrix.catalog.gpus import named_gpu, obstacle, recognise_gpu, runnable_builds
from matrix.catalog.releases import known_release, known_releases


def span(releases):
    return f"{releases[0].version}-{releases[-1].version}"


@pytest.mark.parametrize(
    ("name", "with_some_build", "with_the_default"),
    [
        ("P4", "1.4.0-2.14.1", "1.4.0-2.7.1"),
        ("V100", "1.4.0-2.14.1", "1.4.0-2.10.0"),
        ("T4", "1.4.0-2.16.0", "1.4.0-2.16.0"),
        ("A100", "1.7.0-2.16.0", "1.13.0-2.16.0"),
        ("A10", "1.7.0-2.16.0", "1.13.0-2.16.0"),
        ("RTX 3090", "1.7.0-2.16.0", "1.13.0-2.16.0"),
        ("L4", "1.7.0-2.16.0", "1.13.0-2.16.0"),
        ("RTX 4090", "1.7.0-2.16.0", "1.13.0-2.16.0"),
        ("H100", "2.0.0-2.16.0", "2.1.0-2.16.0"),
        ("B200", "2.7.0-2.16.0", "2.8.0-2.16.0"),
        ("RTX 5090", "2.7.0-2.16.0", "2.8.0-2.16.0"),
    ],
)
def test_which_releases_each_gpu_runs(name, with_some_build, with_the_default):
    gpu = named_gpu(name)
    releases = known_releases()
    with_any = [each for each in releases if runnable_builds(each, gpu)]
    with_default = [each for each in releases if not obstacle(each, each.default_build, gpu)]
    assert span(with_any) == with_some_build
    assert span(with_default) == with_the_default


@pytest.mark.parametrize(
    ("version", "build", "driver", "fragment"),
    [
        ("2.16.0", "cu132", "550.54.14", "needs driver 580"),
        ("2.8.0", "cu128", "550.54.14", None),  # Any CUDA 12.x runs on the oldest driver for 12.
        ("2.1.0", "cu121", "470.82.01", "needs driver 525.60.13"),
        ("1.8.0", "cu102", "550.54.14", "1.8.1 mends that"),
    ],
)
def test_drivers_and_broken_builds_on_a_t4(version, build, driver, fragment):
    release = known_release(version)
    found = obstacle(release, release.build(build), named_gpu("T4", driver))
    if fragment:
        assert fragment in found
    else:
        assert found is None


@pytest.mark.parametrize(
    ("text", "model"),
    [
        ("Tesla V100-SXM2-16GB", "V100"),
        ("NVIDIA A100 80GB PCIe", "A100"),
        ("NVIDIA A10G", "A10G"),
        ("rtx3080ti", "RTX 3080"),
        ("NVIDIA L40S", "L40S"),
        ("NVIDIA T400", None),
        ("RTX A4000", None),
    ],
)
def test_names(text, model):
    assert getattr(recognise_gpu(text), "name", None) == model


@pytest.mark.parametrize(
    ("visible", "ids"),
    [
        ("1", ["GPU-bb"]),
        ("1,0", ["GPU-bb", "GPU-aa"]),
        ("GPU-a", ["GPU-aa"]),
        ("0,-1,1", ["GPU-aa"]),
        ("", []),
    ],
)
def test_cuda_visible_devices(visible, ids):
    cards = parse_cards("GPU-aa, Tesla T4, 470.82.01\nGPU-bb, NVIDIA H100 PCIe, 470.82.01\n")
    assert [gpu.capability for gpu in cards.values()] == ["7.5", "9.0"]
    assert list(usable_cards(cards, {}, visible)) == ids


@pytest.mark.parametrize(
    ("visible", "ids"),
    [
        (None, ["GPU-aa", "MIG-cc", "MIG-dd"]),
        ("1", ["MIG-cc", "MIG-dd"]),
        ("MIG-dd", ["MIG-dd"]),
        ("MIG-ee", []),
        ("MIG-GPU-bb/1/0", ["MIG-GPU-bb/1/0"]),
    ],
)
def test_a_gpu_that_is_split_is_used_through_its_slices(visible, ids):
    cards = parse_cards("GPU-aa, Tesla T4, 580.65.06\nGPU-bb, NVIDIA H100 PCIe, 580.65.06\n")
    listing = """GPU 0: Tesla T4 (UUID: GPU-aa)
        GPU 1: NVIDIA H100 PCIe (UUID: GPU-bb)
          MIG 1g.10gb     Device  0: (UUID: MIG-cc)
          MIG 3g.40gb     Device  1: (UUID: MIG-dd)"""
    usable = usable_cards(cards, parse_slices(listing), visible)
    assert list(usable) == ids
    assert all(gpu.capability == "9.0" for uuid, gpu in usable.items() if uuid.startswith("MIG-"))
