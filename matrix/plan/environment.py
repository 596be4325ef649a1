"""An environment, as planned: a column of the matrix."""

import hashlib
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from matrix.catalog.recipes import Recipe, recipe_for
from matrix.catalog.releases import CPU, Build, known_release
from matrix.sizes import GB, show_size
from matrix.targets.requirements import applies, name_of, versions_of

BackendName = Literal["local", "docker"]
OFFICIAL_IMAGE_DOWNLOAD = 3 * GB
RELEASE = "release"
_TIME_TO_CATCH_UP = timedelta(days=30)
"""Libraries that depend on torch follow its release by some days."""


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
    as_of: str | None = None
    """The day on which its other packages are taken, or RELEASE."""
    loose: tuple[str, ...] = ()
    """The packages whose versions may give way to the nearest that has a wheel."""
    varied: tuple[str, ...] = ()
    """The packages, or `python`, in which it differs from other columns on purpose."""

    @property
    def download_size(self) -> int:
        """About, on a machine that has nothing yet."""
        if self.given:
            return 0
        return (
            OFFICIAL_IMAGE_DOWNLOAD
            if self.backend == "docker" and self.official_image
            else self.recipe.download_size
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
        torch = (
            f"torch==={self.torch}" if self.default_build else f"torch==={self.torch}+{self.build}"
        )
        return (torch, *(pin for pin in self.recipe.requirements if pin not in self.overruled))

    @property
    def overruled(self) -> list[str]:
        """Our own pins that cannot hold together with what was asked for."""
        ours = {name_of(pin): pin for pin in self.recipe.requirements}
        rivals = [
            item
            for item in self.requirements
            if name_of(item) in ours and applies(item, self.pythons[0])
        ]
        return [
            ours[name_of(item)]
            for item in rivals
            if versions_of(item).is_disjoint(versions_of(ours[name_of(item)]))
        ]

    @property
    def last_day(self) -> date | None:
        """Packages from after it are left out."""
        if self.as_of != RELEASE:
            return date.fromisoformat(self.as_of) if self.as_of else None
        release = known_release(self.torch or "0")
        return (
            date.fromisoformat(release.date) + _TIME_TO_CATCH_UP
            if release and release.date
            else None
        )


def download_notice(downloads: dict[Environment, int | None]) -> str:
    """A size is None for an image that the user named, and where the torch itself is cached."""
    lacking = {environment: size for environment, size in downloads.items() if size != 0}
    whole = [environment for environment, size in lacking.items() if size or environment.given]
    sentences = []
    if whole:
        total = sum(size or 0 for size in lacking.values())
        amount = f"about {show_size(total)}" if total else "of unknown size"
        sentences.append(f"To download: {len(whole)} of {len(downloads)} environments, {amount}.")
    if any(environment.build != CPU and not environment.given for environment in whole):
        sentences.append("With --cuda cpu, PyTorch's much smaller CPU wheels are taken instead.")
    if partial := len(lacking) - len(whole):
        sentences.append(
            f"For {partial} of {len(downloads)} environments, only added packages are fetched: torch is cached."
        )
    return " ".join(sentences) or "Nothing to download."
