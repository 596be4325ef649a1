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
from matrix.backends.nvidia import Cards, local_cards, query_cards
from matrix.errors import CannotRunHere, MachineFault
from matrix.files import write_atomically
from matrix.plan.environment import OFFICIAL_IMAGE_DOWNLOAD, Environment, short_hash
from matrix.settings import Settings
from matrix.sizes import GB

_OFFICIAL_SIZE, _PYTHON_SIZE = 8 * GB, GB // 2


class DockerBackend:
    def __init__(self, cache: Cache, settings: Settings) -> None:
        self._cache = cache
        self._settings = settings
        self._unusable = UnusableImages(cache.root)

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
                yield self._official(client, environment, held, say) or self._own(
                    client, environment, held, say
                )

    def _official(
        self,
        client: docker.APIClient,
        environment: Environment,
        held: contextlib.ExitStack,
        say: Say,
    ) -> ImagePlace | None:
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
        note = None
        official = self._official_name(environment)
        if official and (reason := self._unusable.reason(official)):
            note = f"An image was built in place of pytorch/pytorch:{environment.official_image}. {reason}."
            say(note)
        place = self._place(
            client, held.enter_context(self._built(client, environment, say)), environment
        )
        place.note = note
        return place

    def _place(
        self, client: docker.APIClient, image: tuple[str, str], environment: Environment
    ) -> ImagePlace:
        image_id, recorded_as = image
        return ImagePlace(
            client.inspect_image(image_id), recorded_as, environment.variables, self._settings
        )

    def clear_abandoned(self) -> None:
        with engine("clearing containers") as client:
            clear_abandoned(client, self._cache.root)

    def cards(self, say: Say) -> Cards:
        """The engine's GPUs. Where it is on another machine, or we are in a container, a container has to ask."""
        here = local_cards()
        try:
            with engine("looking for GPUs") as client:
                is_remote = is_elsewhere(client)
                if here.by_id and not is_remote:
                    return here
                if not has_gpu_support(client.info()):
                    toolkit = "the Docker engine has no NVIDIA Container Toolkit"
                    return Cards({}, toolkit if is_remote else f"{here.missing}; and {toolkit}")
                with self._pulled(client, self._settings.base, 0, say) as (image_id, _):
                    place = ImagePlace(client.inspect_image(image_id), None, {}, self._settings)
                    return query_cards(lambda command: place.capture(command, Access(gpu_id="all")))
        except (MachineFault, CannotRunHere) as problem:
            return here if here.by_id else Cards({}, str(problem))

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
        fingerprint = short_hash(
            contents, environment.pythons[0], self._settings.base, dockerfile(), length=12
        )
        return f"torchmatrix:{environment.torch}-{environment.build or 'default'}-{fingerprint}"

    @contextlib.contextmanager
    def _pulled(
        self, client: docker.APIClient, reference: str, size: int, say: Say
    ) -> Iterator[tuple[str, str]]:
        """The image's id, and what to record it by."""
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
            built, base = images.inspect(client, tag), images.inspect(client, self._settings.base)
            return built is not None and (
                base is None or built["Config"]["Labels"].get(BASE_LABEL) == base["Id"]
            )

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
            image_id = held.enter_context(
                self._leased(client, tag, size, build, check, say, is_current)
            )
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
        def build(_: Path) -> Facts:
            fetch()
            return images.facts_of(client, reference)

        def is_sound(facts: Facts) -> bool:
            return (images.inspect(client, reference) or {}).get("Id") == facts[
                "image"
            ] and is_current()

        with contextlib.ExitStack() as held:
            # For an image of unknown size, such as the base itself, there is no room to make.
            disk = (
                self._engine_disk(client, held, say)
                if size and not images.inspect(client, reference)
                else None
            )
            entry = held.enter_context(
                self._cache.lease(
                    self._key(client, reference), size, build, is_sound, say, disk, check
                )
            )
            yield (entry.facts() or {})["image"]

    def _engine_disk(
        self, client: docker.APIClient, held: contextlib.ExitStack, say: Say
    ) -> Disk | None:
        """None where it cannot be measured."""
        with contextlib.suppress(MachineFault):
            base, _ = held.enter_context(self._pulled(client, self._settings.base, 0, say))
            place = ImagePlace(client.inspect_image(base), None, {}, self._settings)
            place.free_space()
            return Disk("the engine's disk", place.free_space, holds_images=True)
        return None

    def _key(self, client: docker.APIClient, reference: str) -> str:
        name = re.sub(r"[^\w.]+", "-", reference.rpartition("/")[2])[:40]
        return f"image-{name}-{short_hash(reference, images.engine_identity(client))}"


_REMEMBERED_SECONDS = 7 * 24 * 3600
"""A tag may yet be published, or corrected."""


class UnusableImages:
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
