"""Gives a run the reference's order of samples and its augmentations, across releases.

Samplers and torchvision's random transforms have changed what they draw, and from which
generator. So their results are copied, but only if they were given the same as in the reference.
All else that makes a batch runs for real, and a difference in it reaches the gradients.
"""

from __future__ import annotations

import contextlib
import itertools
import random
import sys
import zlib
from types import ModuleType
from typing import Any, Iterator

import torch

from ...hooks import after_import
from ...intercept.wrapping import PAUSE, CallEvent, wrap
from ..record_files import number_of_this_process
from ..tensors import are_identical, is_readable, overwrite, plain, raw_bytes
from .shared_draws import SharedDraws, seed_other_generators
from .state import are_close, sketch_of

_SAMPLERS = ("RandomSampler", "SubsetRandomSampler", "WeightedRandomSampler", "DistributedSampler")
_CHOOSE_ALIKE = ("RandomApply", "RandomChoice", "RandomOrder", "RandomTransforms")
"""These hold other transforms, which may be the user's own and so must run."""
_MOST_SHUFFLED = 10**7
_ROUNDING = 1e-5


class SharedData:
    def __init__(self, draws: SharedDraws) -> None:
        self._draws = draws
        self._calls = itertools.count()
        for name in _SAMPLERS:
            wrap(getattr(torch.utils.data, name), "__iter__", self._on_shuffle)
        if hasattr(torch.nn.init, "trunc_normal_"):
            wrap(torch.nn.init, "trunc_normal_", self._on_initialiser)
        after_import("torchvision.transforms.transforms", self._watch_transforms)
        after_import("PIL.JpegImagePlugin", self._watch_the_decoder)

    def _watch_transforms(self, module: ModuleType) -> None:
        wrap(module.RandomApply, "__call__", _apply_by_chance)
        for name, kind in vars(module).items():
            is_random = name.startswith("Random") or name in ("ColorJitter", "GaussianBlur")
            if is_random and name not in _CHOOSE_ALIKE:
                wrap(kind, "__call__", self._on_transform)

    def _watch_the_decoder(self, module: ModuleType) -> None:
        wrap(module.JpegImageFile, "load", self._on_decoding)

    def _on_shuffle(self, event: CallEvent) -> Any:
        sampler = event.args[0]
        if len(sampler) > _MOST_SHUFFLED or not getattr(sampler, "shuffle", True):
            return event.run()
        with self._own_random_numbers():
            order = list(event.run())
            if not all(hasattr(each, "__index__") for each in order):
                return iter(order)
            ours = torch.tensor([int(each) for each in order], dtype=torch.int64, device="cpu")
            given = dict(_settings_of(vars(sampler)), length=[len(order)])
            return iter(self._shared("sampler", "the order of the samples", given, ours).tolist())

    def _on_initialiser(self, event: CallEvent) -> Any:
        with self._own_random_numbers():
            tensor = event.run()
            given = _settings_of(event.named_arguments())
            given["tensor"] = list(tensor.shape)
            if is_readable(tensor):
                overwrite(tensor, self._shared("weights", "trunc_normal_", given, plain(tensor)))
            return tensor

    def _on_transform(self, event: CallEvent) -> Any:
        transform, image = (*event.args, None)[:2]
        with self._own_random_numbers():
            given = dict(_settings_of(vars(transform)), image=_fingerprint(image))
            result = event.run()
            name = type(transform).__name__
            if torch.is_tensor(result) and not result.requires_grad:
                return self._shared("transform", name, given, plain(result)).to(result.device)
            if not _is_an_image(result):
                return result
            pixels = _as_tensor(result.tobytes())
            shown = {"mode": result.mode, "size": result.size}
            theirs = self._exchange("transform", name, given, pixels, shown)
            data = bytes(raw_bytes(theirs["tensor"]))
            shared = sys.modules["PIL.Image"].frombytes(theirs["mode"], tuple(theirs["size"]), data)
            if shared.mode == "P":
                shared.putpalette(result.getpalette())
            return shared

    def _on_decoding(self, event: CallEvent) -> Any:
        """Pillow's wheels have had two JPEG libraries, which round the colours differently."""
        image = event.args[0]
        if not image.tile:  # It has been decoded.
            return event.run()
        with PAUSE.held():
            image.fp.seek(0)
            given = {"file": _exactly(image.fp.read()), "size": list(image.size)}
            result = event.run()
            ours = _as_tensor(image.tobytes())
            theirs = self._shared("decoder", "the decoding of JPEG files", given, ours)
            if theirs is not ours and theirs.shape == ours.shape:
                image.frombytes(bytes(raw_bytes(theirs)))
            return result

    def _shared(self, kind: str, what: str, given: dict[str, Any], ours: Any) -> Any:
        return self._exchange(kind, what, given, ours, {})["tensor"]

    def _exchange(
        self, kind: str, what: str, given: dict[str, Any], tensor: Any, more: dict[str, Any]
    ) -> dict[str, Any]:
        """Return the reference's result if it was given the same, and else our own."""
        ours = dict(more, what=what, given=given)
        theirs = self._draws.exchange(kind, ours, tensor)
        # A setting that only one release has, or has in another form, says nothing.
        pairs = [(given[name], theirs["given"][name]) for name in given.keys() & theirs["given"]]
        is_alike = all(
            are_close(*pair, _ROUNDING) for pair in pairs if len(pair[0]) == len(pair[1])
        )
        if theirs["what"] != what or not is_alike:
            return dict(ours, tensor=tensor)
        if theirs["tensor"] is not tensor and not are_identical(theirs["tensor"], tensor):
            self._draws.note_copy(what)
        return theirs

    @contextlib.contextmanager
    def _own_random_numbers(self) -> Iterator[None]:
        """Whichever generator a release draws from here, the script's own draws stay in step."""
        numpy = sys.modules.get("numpy.random")
        with PAUSE.held():
            states = random.getstate(), torch.get_rng_state(), numpy and numpy.get_state()
            seed = number_of_this_process() + 1009 * next(self._calls)
            seed_other_generators(seed % 2**32)
            torch.default_generator.manual_seed(seed)
            try:
                yield
            finally:
                random.setstate(states[0])
                torch.set_rng_state(states[1])
                if numpy:
                    numpy.set_state(states[2])


def _apply_by_chance(event: CallEvent) -> Any:
    """Later releases draw this choice from torch, and earlier ones from Python."""
    transform, image = event.args
    if random.random() <= transform.p:
        for each in transform.transforms:
            image = each(image)
    return image


def _settings_of(attributes: dict[str, Any]) -> dict[str, list[float]]:
    """Return those that are made of numbers."""
    settings = {}
    for name, value in attributes.items():
        if not name.startswith("_") and not isinstance(value, (str, torch.utils.data.Dataset)):
            with contextlib.suppress(TypeError, ValueError, RuntimeError):
                numbers = torch.as_tensor(value, dtype=torch.float64, device="cpu")
                settings[name] = sketch_of(numbers)
    return settings


def _fingerprint(image: Any) -> list[float]:
    if torch.is_tensor(image):
        return sketch_of(image)
    return _exactly(image.tobytes()) if _is_an_image(image) else []


def _exactly(data: bytes) -> list[float]:
    """A checksum as small numbers, none of which can pass for another's rounding."""
    return list(zlib.crc32(data).to_bytes(4, "big"))


def _is_an_image(value: Any) -> bool:
    return type(value).__module__.startswith("PIL.")


def _as_tensor(data: bytes) -> Any:
    tensor = torch.empty(len(data), dtype=torch.uint8, device="cpu")
    raw_bytes(tensor)[:] = data
    return tensor
