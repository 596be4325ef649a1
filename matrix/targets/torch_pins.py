"""Parts what a list of requirements says about torch from the rest, since that is never installed."""

import re
from collections.abc import Iterable

from matrix.targets.requirements import COMPANIONS, can_apply, name_of, parsed, versions_of

_TORCH = ("torch", "pytorch")
# What a frozen list has because of its torch, its conda or its Ubuntu.
_NOT_THE_PROJECTS = re.compile(
    r"(pytorch-)?triton(-rocm|-xpu)?|nvidia-(cu|nccl|nvjitlink|nvtx|nvshmem)[\w-]*|cuda-?toolkit|python|pkg-resources"
)


def comes_with_torch(name: str) -> bool:
    """Whether the torch under test decides it, wherever a project would take it from."""
    return name in (*_TORCH, *COMPANIONS) or bool(_NOT_THE_PROJECTS.fullmatch(name))


def around_torch(requirements: Iterable[str]) -> list[str]:
    """Without torch and what comes with it. torchvision and torchaudio lose their versions, which would pin torch."""
    kept = []
    for requirement in requirements:
        name = name_of(requirement)
        if name in COMPANIONS:
            marker = parsed(requirement).marker
            kept.append(f"{name}; {marker}" if marker else name)
        elif not comes_with_torch(name):
            kept.append(requirement)
    return list(dict.fromkeys(kept))


def torch_ranges(requirements: Iterable[str]) -> tuple[str, ...]:
    """Without builds: `==1.8.1+cu111` is `==1.8.1`. One for another system counts only if all are."""
    on_torch = [item for item in requirements if name_of(item) in _TORCH]
    on_linux = list(filter(can_apply, on_torch))
    ranges = (str(versions_of(item)) for item in on_linux or on_torch)
    return tuple(dict.fromkeys(re.sub(r"\+[\w.]+", "", versions) for versions in ranges))
