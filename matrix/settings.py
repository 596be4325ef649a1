"""The user's settings: torchmatrix.toml in the current folder, overridden by TORCHMATRIX_* variables."""

import os
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import BeforeValidator, Field

from matrix.catalog.profiles import Profile
from matrix.files import Strict, read_toml, user_path, validate
from matrix.plan.pools import Pools
from matrix.sizes import parse_size

Size = Annotated[int, BeforeValidator(parse_size)]
Folder = Annotated[Path, BeforeValidator(lambda path: user_path(str(path)).resolve())]
CONFIG_FILE = Path("torchmatrix.toml")


class Settings(Strict):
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

    @property
    def base(self) -> str:
        return self.base_image or self.mirrored("library/debian:12-slim")

    def mirrored(self, image: str) -> str:
        """The name of a Docker Hub image in the user's mirror."""
        return f"{self.registry.rpartition('://')[2].rstrip('/')}/{image}" if self.registry else image


def load_settings() -> Settings:
    data = read_toml(CONFIG_FILE) if CONFIG_FILE.exists() else {}
    settings = validate(Settings, data, CONFIG_FILE)
    for key in Settings.model_fields:
        variable = f"TORCHMATRIX_{key.upper()}"
        if value := os.environ.get(variable):
            data[key] = value
            settings = validate(Settings, data, variable)
    return settings
