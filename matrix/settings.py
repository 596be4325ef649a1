"""Loads the settings.

TORCHMATRIX_* variables come first, then the files in the current folder, then the user's own file.
"""

import os
import re
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from matrix.catalog.profiles import Profile
from matrix.catalog.releases import PYTORCH_INDEX
from matrix.files import (
    decode,
    explain_invalid,
    read_bytes,
    read_text,
    read_toml,
    user_path,
    validate,
    write_atomically,
)
from matrix.plan.pools import Pools
from matrix.sizes import parse_size

Size = Annotated[int, BeforeValidator(parse_size)]
Folder = Annotated[Path, BeforeValidator(lambda path: user_path(str(path)).resolve())]
CONFIG_FILE = Path("torchmatrix.toml")
_PYPROJECT = Path("pyproject.toml")
_PREFIX = "TORCHMATRIX_"


def _is_a_public_address(address: str) -> str:
    """It goes into a command on a published page, so it has no password and needs no quotes."""
    if address and not re.fullmatch(r"https?://[\w.-]+(:\d+)?/[\w./~-]+", address):
        raise ValueError("give an address like https://example.org/owner/name, with no password")
    return address


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_ignore_empty=True,
        enable_decoding=False,
        validate_default=False,
        frozen=True,
    )

    cache: Folder = Field(
        default_factory=lambda: platformdirs.user_cache_path("torchmatrix").resolve()
    )
    cache_budget: Size | None = None
    memory: Size = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
    torch_index: str = PYTORCH_INDEX
    conda_channel: str = "conda-forge"
    registry: str = ""
    base_image: str = ""
    official_images: bool = True
    cpu_wheels: bool | None = None
    """Whether to install CPU wheels where no GPU is used. None until the user has chosen."""
    repository: Annotated[str, AfterValidator(_is_a_public_address)] = ""
    """Where the readers of a report can get torchmatrix."""
    pools: Pools = ()
    slurm: dict[str, Annotated[str, BeforeValidator(str)]] = Field(default_factory=dict)
    profiles: dict[str, Profile] = Field(default_factory=dict)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        files = [InitSettingsSource(settings_cls, _read(file)) for file in _files()]
        return init_settings, env_settings, *files

    @property
    def base(self) -> str:
        return self.base_image or self.mirrored("library/debian:12-slim")

    def mirrored(self, image: str) -> str:
        """The name of a Docker Hub image in the user's mirror."""
        if not self.registry:
            return image
        host = self.registry.rpartition("://")[2].rstrip("/")
        return f"{host}/{image}"


class _PyprojectToolTable(BaseModel):
    torchmatrix: dict[str, Any] = {}


class _PyprojectSettings(BaseModel):
    tool: _PyprojectToolTable = _PyprojectToolTable()


class _ProfileSettings(BaseModel):
    profiles: dict[str, Profile] = {}


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as problem:
        key = str(problem.errors()[0]["loc"][0])
        raise explain_invalid(Settings, problem, _source_of(key)) from problem


def profiles_in(folder: Path) -> dict[str, Profile]:
    """Returns the profiles of a project in another folder. Its other settings do not apply."""
    profiles: dict[str, Profile] = {}
    for file in (folder / _PYPROJECT, folder / CONFIG_FILE):
        profiles |= validate(_ProfileSettings, _read(file), file).profiles
    return {name: profile.written_in(folder) for name, profile in profiles.items()}


def user_file() -> Path:
    return platformdirs.user_config_path("torchmatrix") / CONFIG_FILE.name


def remember(key: str, *, value: bool) -> None:
    """Adds a key to the user's own file, which must not have it yet.

    The key goes on the first line, so that it belongs to no table.
    """
    file = user_file().resolve()  # a link to it stays a link
    rest = read_text(file) if file.exists() else ""
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, f"{key} = {str(value).lower()}\n{rest}")


def _files() -> list[Path]:
    """Returns the settings files, with the one that takes precedence first."""
    return [CONFIG_FILE, _PYPROJECT, user_file()]


def _read(file: Path) -> dict[str, Any]:
    if not os.access(file, os.F_OK):
        return {}
    if file.name != _PYPROJECT.name:
        return read_toml(file)
    # A pyproject.toml that does not mention torchmatrix may be invalid without harm.
    if not file.is_file() or "torchmatrix" not in decode(read_bytes(file)):
        return {}
    return validate(_PyprojectSettings, read_toml(file), file).tool.torchmatrix


def _source_of(key: str) -> object:
    """Returns the variable or the file that sets a key."""
    variable = f"{_PREFIX}{key}".upper()
    if os.environ.get(variable):
        return variable
    return next((file for file in _files() if key in _read(file)), user_file())
