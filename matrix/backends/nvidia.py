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
class Cards:
    """The GPUs by UUID, which means the same to CUDA and to Docker; their indexes can differ."""

    by_id: dict[str, Gpu]
    missing: str = ""

    def hardware(self) -> Hardware:
        return Hardware(tuple(dict.fromkeys(self.by_id.values())), self.missing)


def local_cards() -> Cards:
    if not shutil.which("nvidia-smi"):
        return Cards(
            {}, "this machine has no NVIDIA GPU, or no driver: nvidia-smi is not installed"
        )
    return query_cards(lambda command: run_helper(command, seconds=60))


def query_cards(run: Callable[[Sequence[str]], CompletedProcess[str]]) -> Cards:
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
        return Cards({}, f"no NVIDIA GPU answered: {problem}")
    cards = parse_cards(result.stdout)
    if not cards:
        return Cards({}, "nvidia-smi lists no NVIDIA GPU")
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    chosen = usable_cards(cards, slices, visible)
    return Cards(
        chosen, "" if chosen else f"CUDA_VISIBLE_DEVICES={visible!r} leaves no GPU visible"
    )


def parse_cards(listing: str) -> dict[str, Gpu]:
    cards = {}
    for row in csv.reader(listing.splitlines(), skipinitialspace=True):
        if len(row) >= 3 and row[0].startswith("GPU-"):
            uuid, name, driver = row[:3]
            known = recognise_gpu(name)
            reported = row[3] if row[3:] and re.fullmatch(r"\d+\.\d", row[3]) else None
            capability = reported or (known.capability if known else None)
            cards[uuid] = Gpu(name, capability, driver if re.fullmatch(r"[\d.]+", driver) else None)
    return cards


def parse_slices(listing: str) -> dict[str, str]:
    """From `nvidia-smi -L`: the UUID of each MIG device, and that of the GPU that it is a slice of."""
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
    """A GPU that is split with MIG can be used only through its slices. `visible` is CUDA_VISIBLE_DEVICES.

    As CUDA reads that, it holds indexes or the starts of UUIDs, up to the first that names no device.
    """
    usable: dict[str, Gpu] = {}
    for item in cards if visible is None else map(str.strip, visible.split(",")):
        named = _devices_named(item, cards, slices)
        if not named:
            break
        usable |= named
    return usable


def _devices_named(item: str, cards: dict[str, Gpu], slices: dict[str, str]) -> dict[str, Gpu]:
    older_name = re.fullmatch(
        r"MIG-(GPU-[\w-]+)/\d+/\d+", item
    )  # a slice by its GPU and its place there
    if older_name and older_name[1] in cards:
        return {item: cards[older_name[1]]}
    if (
        item.startswith("MIG-") and not slices and len(set(cards.values())) == 1
    ):  # a job may be kept from the list
        return {item: next(iter(cards.values()))}
    matches = [uuid for index, uuid in enumerate(cards) if item == str(index)]
    matches += [uuid for uuid in (*cards, *slices) if item[4:] and uuid.startswith(item)]
    if len(matches) != 1:
        return {}
    (uuid,) = matches
    own_slices = [each for each, gpu in slices.items() if gpu == uuid]
    return dict.fromkeys(own_slices or [uuid], cards[slices.get(uuid, uuid)])
