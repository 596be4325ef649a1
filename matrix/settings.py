"""The settings: from TORCHMATRIX_* variables, then the files in the current folder, then the user's own file."""

import os
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import BaseModel, BeforeValidator, Field, ValidationError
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
    """Whether to take them where no GPU is used. None until the user has said."""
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
        return (
            f"{self.registry.rpartition('://')[2].rstrip('/')}/{image}" if self.registry else image
        )


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as problem:
        raise explain_invalid(
            Settings, problem, _source_of(str(problem.errors()[0]["loc"][0]))
        ) from problem


class _Tools(BaseModel):
    torchmatrix: dict[str, Any] = {}


class _Pyproject(BaseModel):
    tool: _Tools = _Tools()


class _Profiles(BaseModel):
    profiles: dict[str, Profile] = {}


def profiles_in(folder: Path) -> dict[str, Profile]:
    """Those of a project that lies elsewhere. Its other settings are not ours to follow."""
    profiles: dict[str, Profile] = {}
    for file in (folder / _PYPROJECT, folder / CONFIG_FILE):
        profiles |= validate(_Profiles, _read(file), file).profiles
    return {name: profile.written_in(folder) for name, profile in profiles.items()}


def user_file() -> Path:
    return platformdirs.user_config_path("torchmatrix") / CONFIG_FILE.name


def remember(key: str, *, value: bool) -> None:
    """In the user's own file, which does not have that key yet. It goes first, where it is in no table."""
    file = user_file().resolve()  # a link to it stays a link
    rest = read_text(file) if file.exists() else ""
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, f"{key} = {str(value).lower()}\n{rest}")


def _files() -> list[Path]:
    """The strongest first."""
    return [CONFIG_FILE, _PYPROJECT, user_file()]


def _read(file: Path) -> dict[str, Any]:
    if not os.access(file, os.F_OK):
        return {}
    if file.name != _PYPROJECT.name:
        return read_toml(file)
    if not file.is_file() or "torchmatrix" not in decode(
        read_bytes(file)
    ):  # its other faults are not our business
        return {}
    return validate(_Pyproject, read_toml(file), file).tool.torchmatrix


def _source_of(key: str) -> object:
    variable = f"{_PREFIX}{key}".upper()
    if os.environ.get(variable):
        return variable
    return next((file for file in _files() if key in _read(file)), user_file())
