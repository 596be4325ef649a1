"""What a target needs installed."""

from dataclasses import dataclass, replace

from matrix.targets.requirements import name_of

_PACKAGES_OF = {
    "cv2": ("opencv-python", "opencv-python-headless", "opencv-contrib-python"),
    "PIL": ("pillow",),
    "skimage": ("scikit-image",),
    "sklearn": ("scikit-learn",),
    "yaml": ("pyyaml",),
    "hydra": ("hydra-core",),
}


@dataclass(frozen=True)
class Dependencies:
    requirements: tuple[str, ...] = ()
    requires_python: str = ""
    unused: tuple[str, ...] = ()
    """Dependencies of torch that the target is known to do without."""
    of_project: tuple[str, ...] = ()
    """Any other source overrules these."""
    torch: tuple[str, ...] = ()
    """The ranges that it declares, which never replace the torch under test."""

    def plus(self, requirement: str) -> "Dependencies":
        if requirement in map(name_of, self.requirements):
            return self
        return replace(self, requirements=(*self.requirements, requirement))


def packages_of(module: str) -> tuple[str, ...]:
    """The packages that may provide a top-level module, the likeliest first."""
    return _PACKAGES_OF.get(module, (module,))
