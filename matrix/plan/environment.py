"""An environment, as planned: a column of the matrix."""

import hashlib
from dataclasses import dataclass, replace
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
    """The day as of which its other packages are resolved, or RELEASE."""
    loose: tuple[str, ...] = ()
    """The packages whose versions may give way, or that may be left out, if they must."""
    needed: tuple[str, ...] = ()
    """Those of them that a run has imported, and that may thus not be left out."""
    added: tuple[str, ...] = ()
    """The requirements that nothing declares, and that the code imports."""
    written: date | None = None
    """The day of an old project's code. Its packages are of that day."""
    ceilings: tuple[str, ...] = ()
    """Requirements such as `pyyaml<6`. They hold for a package if that is installed at all."""
    varied: tuple[str, ...] = ()
    """The packages, or `python`, in which it differs from other columns on purpose."""

    @property
    def unnamed(self) -> "Environment":
        """Its id and options are only its names, and differ from tool to tool."""
        return replace(self, id="", options=())

    @property
    def download_size(self) -> int:
        """The approximate download, in bytes, on a machine that has nothing cached."""
        if self.given:
            return 0
        if self.backend == "docker" and self.official_image:
            return OFFICIAL_IMAGE_DOWNLOAD
        return self.recipe.download_size

    @property
    def cuda(self) -> str | None:
        return Build(self.build).cuda

    @property
    def recipe(self) -> Recipe:
        assert self.torch is not None
        return recipe_for(self.torch, None if self.default_build else self.build)

    @property
    def variables(self) -> dict[str, str]:
        """The environment variables that its torch needs in order to start."""
        return self.recipe.variables if self.torch else {}

    @property
    def pins(self) -> tuple[str, ...]:
        """The requirements for torch and for what it needs."""
        # `==` would also match any other build that an index happens to offer.
        torch = f"torch==={self.torch}"
        if not self.default_build:
            torch += f"+{self.build}"
        return (torch, *(pin for pin in self.recipe.requirements if pin not in self.overruled))

    @property
    def overruled(self) -> list[str]:
        """The recipe's pins that conflict with the requested packages."""
        ours = {name_of(pin): pin for pin in self.recipe.requirements}
        overruled = []
        for requirement in self.requirements:
            pin = ours.get(name_of(requirement))
            if pin is None or not applies(requirement, self.pythons[0]):
                continue
            if versions_of(requirement).is_disjoint(versions_of(pin)):
                overruled.append(pin)
        return overruled

    @property
    def last_day(self) -> date | None:
        """The day after which newly published packages are ignored, if there is one."""
        if self.written:
            return self.written
        if not self.as_of:
            return None
        if self.as_of != RELEASE:
            return date.fromisoformat(self.as_of)
        return self.day_of_its_torch

    @property
    def day_of_its_torch(self) -> date | None:
        """The day by which other packages had caught up with its release."""
        release = known_release(self.torch or "0")
        if release and release.date:
            return date.fromisoformat(release.date) + _TIME_TO_CATCH_UP
        return None


def short_hash(*parts: object, length: int = 6) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:length]


def download_notice(downloads: dict[Environment, int | None]) -> str:
    """Tells the user what will be downloaded.

    A size is None for an image that the user named, and where torch itself is cached.
    """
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
            f"For {partial} of {len(downloads)} environments, only added packages are fetched: "
            "torch is cached."
        )
    return " ".join(sentences) or "Nothing to download."
