"""Gives each environment an image: the user's, the official one, or one that is built."""

import contextlib
import functools
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import docker

from matrix.backends.cache import Cache, Disk, Facts
from matrix.backends.containers import images
from matrix.backends.containers.build import BASE_LABEL, build_image, dockerfile
from matrix.backends.containers.engine import clear_abandoned, engine, has_gpu_support, is_elsewhere
from matrix.backends.containers.place import ImagePlace
from matrix.backends.installer import requested_contents
from matrix.backends.interface import Access, Say
from matrix.backends.nvidia import GpuList, local_cards, query_cards
from matrix.errors import CannotRunHere, MachineFault
from matrix.files import write_atomically
from matrix.plan.environment import OFFICIAL_IMAGE_DOWNLOAD, Environment, short_hash
from matrix.settings import Settings
from matrix.sizes import GB

_OFFICIAL_SIZE = 8 * GB
_PYTHON_SIZE = GB // 2

_REMEMBERED_SECONDS = 7 * 24 * 3600
"""How long an image counts as unusable. Its tag may yet be published, or corrected."""


class DockerBackend:
    def __init__(self, cache: Cache, settings: Settings) -> None:
        self._cache = cache
        self._settings = settings
        self._unusable = _UnusableImages(cache.root)

    def download_size(self, environment: Environment) -> int | None:
        official = self._usable_official(environment)
        with contextlib.suppress(MachineFault), engine("looking for an image") as client:
            if images.inspect(client, environment.given or official or self._tag(environment)):
                return 0
        if environment.given:
            return None
        return OFFICIAL_IMAGE_DOWNLOAD if official else environment.recipe.download_size

    @contextlib.contextmanager
    def provide(self, environment: Environment, say: Say) -> Iterator[ImagePlace]:
        with engine("preparing an image", seconds=600) as client, contextlib.ExitStack() as held:
            clear_abandoned(client, self._cache.root)
            if environment.given:
                image = held.enter_context(self._pulled(client, environment.given, 0, say))
                yield self._place(client, image, environment)
            else:
                official = self._official(client, environment, held, say)
                yield official or self._own(client, environment, held, say)

    def _official(
        self,
        client: docker.APIClient,
        environment: Environment,
        held: contextlib.ExitStack,
        say: Say,
    ) -> ImagePlace | None:
        """Returns the official image as a place, or None if there is no usable one."""
        reference = self._usable_official(environment)
        if reference is None:
            return None
        try:
            image = held.enter_context(self._pulled(client, reference, _OFFICIAL_SIZE, say))
        except images.NoSuchImage:
            self._unusable.add(reference, "The registry has no such image for this engine")
            return None
        place = self._place(client, image, environment)
        place.on_rejection = functools.partial(self._unusable.add, reference)
        return place

    def _own(
        self,
        client: docker.APIClient,
        environment: Environment,
        held: contextlib.ExitStack,
        say: Say,
    ) -> ImagePlace:
        """Returns an image of our own as a place, built first if need be."""
        note = None
        official = self._official_name(environment)
        if official and (reason := self._unusable.reason(official)):
            note = (
                f"An image was built in place of pytorch/pytorch:{environment.official_image}. "
                f"{reason}."
            )
            say(note)
        image = held.enter_context(self._built(client, environment, say))
        place = self._place(client, image, environment)
        place.note = note
        return place

    def _place(
        self, client: docker.APIClient, image: tuple[str, str], environment: Environment
    ) -> ImagePlace:
        image_id, recorded_as = image
        details = client.inspect_image(image_id)
        return ImagePlace(details, recorded_as, environment.variables, self._settings)

    def clear_abandoned(self) -> None:
        with engine("clearing containers") as client:
            clear_abandoned(client, self._cache.root)

    def cards(self, say: Say) -> GpuList:
        """Finds the engine's GPUs.

        If it is on another machine, or we are in a container, a container has to ask.
        """
        here = local_cards()
        try:
            with engine("looking for GPUs") as client:
                is_remote = is_elsewhere(client)
                if here.by_id and not is_remote:
                    return here
                if not has_gpu_support(client.info()):
                    toolkit = "the Docker engine has no NVIDIA Container Toolkit"
                    return GpuList({}, toolkit if is_remote else f"{here.missing}; and {toolkit}")
                with self._pulled(client, self._settings.base, 0, say) as (image_id, _):
                    place = ImagePlace(client.inspect_image(image_id), None, {}, self._settings)
                    return query_cards(lambda command: place.capture(command, Access(gpu_id="all")))
        except (MachineFault, CannotRunHere) as problem:
            return here if here.by_id else GpuList({}, str(problem))

    def _official_name(self, environment: Environment) -> str | None:
        is_plain = not environment.requirements and not environment.as_of
        if environment.official_image and self._settings.official_images and is_plain:
            return self._settings.mirrored(f"pytorch/pytorch:{environment.official_image}")
        return None

    def _usable_official(self, environment: Environment) -> str | None:
        reference = self._official_name(environment)
        return None if reference is None or self._unusable.reason(reference) else reference

    def _tag(self, environment: Environment) -> str:
        contents = requested_contents(environment, self._settings.torch_index)
        python = environment.pythons[0]
        fingerprint = short_hash(contents, python, self._settings.base, dockerfile(), length=12)
        return f"torchmatrix:{environment.torch}-{environment.build or 'default'}-{fingerprint}"

    @contextlib.contextmanager
    def _pulled(
        self, client: docker.APIClient, reference: str, size: int, say: Say
    ) -> Iterator[tuple[str, str]]:
        """Yields the image's id, and the digest or id that the results record."""
        present = images.inspect(client, reference)
        cached = self._cache.entry(self._key(client, reference)).facts() or {}
        if present and present["Id"] != cached.get("image"):
            yield present["Id"], present["Id"]  # the user's own: never counted, never removed
            return
        pull = functools.partial(images.pull, client, reference, say)
        check = functools.partial(images.check_registry, client, reference)
        with self._leased(client, reference, size, pull, check, say) as image_id:
            digests = client.inspect_image(image_id).get("RepoDigests") or [image_id]
            yield image_id, digests[0].rpartition("@")[2]

    @contextlib.contextmanager
    def _built(
        self, client: docker.APIClient, environment: Environment, say: Say
    ) -> Iterator[tuple[str, str]]:
        tag = self._tag(environment)

        def is_current() -> bool:
            built = images.inspect(client, tag)
            base = images.inspect(client, self._settings.base)
            if built is None:
                return False
            return base is None or bool(built["Config"]["Labels"].get(BASE_LABEL) == base["Id"])

        def build(*, dry_run: bool = False) -> None:
            if not is_current():
                build_image(
                    client, environment, self._settings, self._cache, tag, say, dry_run=dry_run
                )

        check = functools.partial(build, dry_run=True)
        size = environment.recipe.installed_size + _PYTHON_SIZE
        with contextlib.ExitStack() as held:
            if not is_current():
                held.enter_context(self._pulled(client, self._settings.base, 0, say))
            lease = self._leased(client, tag, size, build, check, say, is_current)
            image_id = held.enter_context(lease)
            yield image_id, image_id

    @contextlib.contextmanager
    def _leased(
        self,
        client: docker.APIClient,
        reference: str,
        size: int,
        fetch: Callable[[], None],
        check: Callable[[], None],
        say: Say,
        is_current: Callable[[], bool] = lambda: True,
    ) -> Iterator[str]:
        """Yields the id of an image that the cache counts, and calls `fetch` if it lacks that."""

        def build(_: Path) -> Facts:
            fetch()
            return images.facts_of(client, reference)

        def is_sound(facts: Facts) -> bool:
            present = images.inspect(client, reference) or {}
            return present.get("Id") == facts["image"] and is_current()

        with contextlib.ExitStack() as held:
            disk = None
            # For an image of unknown size, such as the base itself, there is no room to make.
            if size and not images.inspect(client, reference):
                disk = self._engine_disk(client, held, say)
            key = self._key(client, reference)
            entry = held.enter_context(
                self._cache.lease(key, size, build, is_sound, say, disk, check)
            )
            yield (entry.facts() or {})["image"]

    def _engine_disk(
        self, client: docker.APIClient, held: contextlib.ExitStack, say: Say
    ) -> Disk | None:
        """Returns the disk that holds the engine's images, or None if it cannot be measured."""
        with contextlib.suppress(MachineFault):
            base, _ = held.enter_context(self._pulled(client, self._settings.base, 0, say))
            place = ImagePlace(client.inspect_image(base), None, {}, self._settings)
            place.free_space()
            return Disk("the engine's disk", place.free_space, holds_images=True)
        return None

    def _key(self, client: docker.APIClient, reference: str) -> str:
        name = re.sub(r"[^\w.]+", "-", reference.rpartition("/")[2])[:40]
        return f"image-{name}-{short_hash(reference, images.engine_identity(client))}"


class _UnusableImages:
    """Remembers the official images that turned out to be missing, or to hold another torch."""

    def __init__(self, cache: Path) -> None:
        self._folder = cache / "unusable-images"

    def add(self, reference: str, reason: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._file(reference), reason)

    def reason(self, reference: str) -> str | None:
        file = self._file(reference)
        with contextlib.suppress(OSError):
            if time.time() - file.stat().st_mtime < _REMEMBERED_SECONDS:
                return file.read_text("utf-8")
        return None

    def _file(self, reference: str) -> Path:
        return self._folder / short_hash(reference, length=16)
