"""Finds the machine's GPUs."""

import csv
import os
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from subprocess import CompletedProcess

from matrix.backends.commands import last_words, run_helper
from matrix.catalog.gpus import Gpu, recognise_gpu
from matrix.errors import MachineFault
from matrix.plan.cells import Hardware


@dataclass(frozen=True)
class GpuList:
    """The GPUs by UUID, which means the same to CUDA and to Docker. Their indexes can differ."""

    by_id: dict[str, Gpu]
    missing: str = ""
    """Why there is no GPU, if there is none."""

    def hardware(self) -> Hardware:
        return Hardware(tuple(dict.fromkeys(self.by_id.values())), self.missing)


def local_cards() -> GpuList:
    if not shutil.which("nvidia-smi"):
        return GpuList(
            {}, "this machine has no NVIDIA GPU, or no driver: nvidia-smi is not installed"
        )
    return query_cards(lambda command: run_helper(command, seconds=60))


def query_cards(run: Callable[[Sequence[str]], CompletedProcess[str]]) -> GpuList:
    """Asks nvidia-smi through `run`, which starts it on this machine or in a container."""
    try:
        # Drivers before 510 do not know compute_cap.
        for fields in ("uuid,name,driver_version,compute_cap", "uuid,name,driver_version"):
            result = run(["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader"])
            if result.returncode == 0:
                break
        else:
            raise MachineFault(last_words(result.stdout + result.stderr))
        slices = parse_slices(run(["nvidia-smi", "-L"]).stdout)
    except MachineFault as problem:
        return GpuList({}, f"no NVIDIA GPU answered: {problem}")
    cards = parse_cards(result.stdout)
    if not cards:
        return GpuList({}, "nvidia-smi lists no NVIDIA GPU")
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    chosen = usable_cards(cards, slices, visible)
    if not chosen:
        return GpuList({}, f"CUDA_VISIBLE_DEVICES={visible!r} leaves no GPU visible")
    return GpuList(chosen)


def parse_cards(listing: str) -> dict[str, Gpu]:
    cards = {}
    for row in csv.reader(listing.splitlines(), skipinitialspace=True):
        if len(row) < 3 or not row[0].startswith("GPU-"):
            continue
        uuid, name, driver, *rest = row
        capability = None
        if rest and re.fullmatch(r"\d+\.\d", rest[0]):
            capability = rest[0]
        elif known := recognise_gpu(name):
            capability = known.capability
        cards[uuid] = Gpu(name, capability, driver if re.fullmatch(r"[\d.]+", driver) else None)
    return cards


def parse_slices(listing: str) -> dict[str, str]:
    """Reads `nvidia-smi -L`, and maps the UUID of each MIG slice to that of its GPU."""
    slices = {}
    gpu = ""
    for uuid in re.findall(r"\(UUID: ([^)\s]+)\)", listing):
        if uuid.startswith("MIG-"):
            slices[uuid] = gpu
        else:
            gpu = uuid
    return slices


def usable_cards(
    cards: dict[str, Gpu], slices: dict[str, str], visible: str | None
) -> dict[str, Gpu]:
    """Returns the devices that a cell may use. A GPU that is split with MIG gives only its slices.

    `visible` is CUDA_VISIBLE_DEVICES. As CUDA reads that, it holds indexes or the starts of UUIDs,
    up to the first that names no device.
    """
    usable: dict[str, Gpu] = {}
    items = list(cards) if visible is None else [item.strip() for item in visible.split(",")]
    for item in items:
        named = _devices_named(item, cards, slices)
        if not named:
            break
        usable |= named
    return usable


def _devices_named(item: str, cards: dict[str, Gpu], slices: dict[str, str]) -> dict[str, Gpu]:
    # Older drivers name a slice by its GPU and its place there.
    older_name = re.fullmatch(r"MIG-(GPU-[\w-]+)/\d+/\d+", item)
    if older_name and older_name[1] in cards:
        return {item: cards[older_name[1]]}
    # A cluster's job may not be allowed to list the slices. With one model, that does not matter.
    if item.startswith("MIG-") and not slices and len(set(cards.values())) == 1:
        return {item: next(iter(cards.values()))}
    matches = [uuid for index, uuid in enumerate(cards) if item == str(index)]
    matches += [uuid for uuid in (*cards, *slices) if item[4:] and uuid.startswith(item)]
    if len(matches) != 1:
        return {}
    (uuid,) = matches
    own_slices = [each for each, gpu in slices.items() if gpu == uuid]
    return dict.fromkeys(own_slices or [uuid], cards[slices.get(uuid, uuid)])
