"""The local backend: a venv for each environment, built with uv."""

import contextlib
import json
import os
import platform
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from matrix.backends.cache import Cache, CacheEntry, Facts, installed_files
from matrix.backends.host import HostPlace
from matrix.backends.installer import (
    InstallResult,
    install,
    install_in_venv,
    possible_companions,
    requested_contents,
)
from matrix.backends.interface import Place, Say
from matrix.backends.pythons import nearest_at_hand, provide_python
from matrix.catalog.recipes import companion_range
from matrix.errors import CannotRunHere
from matrix.plan.environment import Environment, short_hash
from matrix.settings import Settings
from matrix.sizes import show_size
from matrix.targets.requirements import versions_of

_FILE_LIST = "files.json"


class LocalBackend:
    def __init__(self, cache: Cache, settings: Settings) -> None:
        self._cache = cache
        self._settings = settings

    def download_size(self, environment: Environment) -> int | None:
        if environment.given or self._cache.entry(self._key(environment)).facts() is not None:
            return 0
        return None if self._has_its_torch(environment) else environment.recipe.download_size

    @contextlib.contextmanager
    def provide(self, environment: Environment, say: Say) -> Iterator[Place]:
        if sys.platform != "linux":
            raise CannotRunHere("The local backend needs Linux. Use --backend docker.")
        if environment.given:
            yield HostPlace(Path(environment.given), environment.variables)
            return
        key = self._key(environment)
        venv = self._cache.entry(key).folder / "venv"

        def check() -> None:
            with tempfile.TemporaryDirectory(prefix="tmx-") as folder:
                self._install(environment, Path(folder, "venv"), say, dry_run=True)

        def build(folder: Path) -> Facts:
            size = self.download_size(environment)
            if size:
                say(f"installing, about {show_size(size)} to download")
            else:
                say("adding packages to the cached torch")
            self._install(environment, venv, say)
            (folder / _FILE_LIST).write_text(json.dumps(installed_files(venv)))
            return {"environment": environment.id, "pythons": list(environment.pythons)}

        def is_sound(_: Facts) -> bool:
            # The link dangles once the Python that it was made from is uninstalled.
            starts = (venv / "bin" / "python").exists() and (venv / "pyvenv.cfg").exists()
            return starts and not _has_wrong_companion(venv, environment)

        size = environment.recipe.installed_size
        with self._cache.lease(key, size, build, is_sound, say, check=check) as entry:
            yield _VenvPlace(entry, environment.variables)

    def _install(
        self, environment: Environment, venv: Path, say: Say, *, dry_run: bool = False
    ) -> None:
        cache = self._cache

        def attempt(version: str, arguments: list[str]) -> InstallResult:
            python = provide_python(version, cache.pythons, self._settings.conda_channel, say)
            return install_in_venv(venv, python, arguments, environment.left_out, cache.installer)

        here = replace(environment, pythons=nearest_at_hand(environment.pythons, cache.pythons))
        install(here, self._settings.torch_index, cache.installer, attempt, dry_run=dry_run)

    def _has_its_torch(self, environment: Environment) -> bool:
        """Tells whether another environment has the same wheel, which uv then links to."""
        for entry in self._cache.entries():
            facts = entry.facts()
            if facts is None or not entry.key.startswith(f"{_build_of(environment)}-"):
                continue
            first_choice = entry.folder / "venv" / "lib" / f"python{environment.pythons[0]}"
            if first_choice.exists() or facts.get("pythons") == list(environment.pythons):
                return True
        return False

    def _key(self, environment: Environment) -> str:
        """Returns the cache key. A cached whole environment serves in the place of a leaner one."""
        whole = self._fingerprint(replace(environment, left_out=()))
        if self._cache.entry(whole).facts() is not None:
            return whole
        return self._fingerprint(environment)

    def _fingerprint(self, environment: Environment) -> str:
        contents = requested_contents(environment, self._settings.torch_index)
        fingerprint = short_hash(contents, environment.pythons, platform.machine(), length=12)
        return f"{_build_of(environment)}-{fingerprint}"


class _VenvPlace(HostPlace):
    def __init__(self, entry: CacheEntry, variables: dict[str, str]) -> None:
        super().__init__(entry.folder / "venv" / "bin" / "python", variables)
        self._entry = entry

    def is_damaged(self) -> bool:
        venv = self._entry.folder / "venv"
        try:
            sizes = json.loads((self._entry.folder / _FILE_LIST).read_text())
            # With a Path for each of these many files, it takes twice as long.
            found = {name: os.stat(f"{venv}/{name}").st_size for name in sizes}  # noqa: PTH116
            return bool(found != sizes)
        except (OSError, ValueError):
            return True

    def discard(self) -> None:
        self._entry.discard()


def _has_wrong_companion(venv: Path, environment: Environment) -> bool:
    """Tells whether a package brought in a torchvision or torchaudio made for another torch."""
    assert environment.torch
    for name in possible_companions(environment):
        fitting = versions_of(companion_range(name, environment.torch) or name)
        for metadata in venv.glob(f"lib/*/site-packages/{name}-*.dist-info"):
            version = metadata.stem.partition("-")[2]
            # One that was installed by its address is what a package asked for.
            if version not in fitting and not (metadata / "direct_url.json").exists():
                return True
    return False


def _build_of(environment: Environment) -> str:
    return f"{environment.torch}+{environment.build or 'default'}"
