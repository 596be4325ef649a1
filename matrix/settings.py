"""The user's settings: torchmatrix.toml in the current folder, overridden by TORCHMATRIX_* variables."""

import os
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from matrix.catalog.profiles import Profile
from matrix.files import explain_invalid, read_toml, user_path
from matrix.plan.pools import Pools
from matrix.sizes import parse_size

Size = Annotated[int, BeforeValidator(parse_size)]
Folder = Annotated[Path, BeforeValidator(lambda path: user_path(str(path)).resolve())]
CONFIG_FILE = Path("torchmatrix.toml")
_PREFIX = "TORCHMATRIX_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, enable_decoding=False, validate_default=False, frozen=True
    )

    cache: Folder = Field(default_factory=lambda: platformdirs.user_cache_path("torchmatrix").resolve())
    cache_budget: Size | None = None
    memory: Size = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
    torch_index: str = "https://download.pytorch.org/whl"
    conda_channel: str = "conda-forge"
    registry: str = ""
    base_image: str = ""
    official_images: bool = True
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
        from_file = read_toml(CONFIG_FILE) if CONFIG_FILE.exists() else {}
        return init_settings, env_settings, InitSettingsSource(settings_cls, from_file)

    @property
    def base(self) -> str:
        return self.base_image or self.mirrored("library/debian:12-slim")

    def mirrored(self, image: str) -> str:
        """The name of a Docker Hub image in the user's mirror."""
        return f"{self.registry.rpartition('://')[2].rstrip('/')}/{image}" if self.registry else image


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as problem:
        variable = f"{_PREFIX}{problem.errors()[0]['loc'][0]}".upper()
        raise explain_invalid(Settings, problem, variable if os.environ.get(variable) else CONFIG_FILE) from problem
