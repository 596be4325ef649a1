"""An environment, as planned: a column of the matrix."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from matrix.catalog.recipes import Recipe, recipe_for
from matrix.catalog.releases import Build
from matrix.sizes import GB

BackendName = Literal["local", "docker"]
OFFICIAL_IMAGE_DOWNLOAD = 3 * GB


def short_hash(*parts: object, length: int = 6) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:length]


@dataclass(frozen=True)
class Environment:
    id: str
    backend: BackendName
    torch: str | None
    """None for a given interpreter or image whose torch has not been read."""
    build: str = ""
    default_build: bool = False
    pythons: tuple[str, ...] = ()
    """The Python versions that will do, best first."""
    requirements: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    """Dependencies of torch that need not be installed."""
    given: str | None = None
    """The path of an interpreter or the name of an image, to be used as it is."""
    official_image: str | None = None
    options: tuple[str, ...] = ()
    """What selects this environment, and no other, on the command line."""
    is_named_build: bool = False
    """Whether this very build was asked for, as the ones in the bug reports are."""

    @property
    def download_size(self) -> int:
        """About, on a machine that has nothing yet."""
        if self.given:
            return 0
        return (
            OFFICIAL_IMAGE_DOWNLOAD if self.backend == "docker" and self.official_image else self.recipe.download_size
        )

    @property
    def cuda(self) -> str | None:
        return Build(self.build).cuda

    @property
    def recipe(self) -> Recipe:
        assert self.torch is not None
        return recipe_for(self.torch, None if self.default_build else self.build)

    @property
    def variables(self) -> dict[str, str]:
        """What its torch needs in order to start."""
        return self.recipe.variables if self.torch else {}

    @property
    def pins(self) -> tuple[str, ...]:
        """torch and what it needs. `==` would also match any other build that an index happens to offer."""
        torch = f"torch==={self.torch}" if self.default_build else f"torch==={self.torch}+{self.build}"
        return (torch, *self.recipe.requirements)
