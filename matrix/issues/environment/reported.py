"""The environment that a bug report describes."""

import re
from dataclasses import dataclass, field

_COMES_WITH_TORCH_OR_PIP = re.compile(
    r"nvidia-.*|cmake|filelock|jinja2|lit|markupsafe|mpmath|networkx|pip|setuptools|sympy|triton"
    r"|typing-extensions|wheel"
)
_MOST_LISTED = 6


@dataclass(frozen=True)
class Reported:
    """What a text says of one machine. A field is None where the text does not say."""

    torch: str | None = None
    cuda: str | None = None
    python: str | None = None
    gpu: str | None = None
    is_cpu_build: bool = False
    is_said_to_work: bool = False
    """Whether the text names no torch that fails, so that `torch` is one that works."""
    other_torches: list[str] = field(default_factory=list)
    packages: dict[str, str] = field(default_factory=dict)
    """All the packages that it lists, except torch and Python."""
    image: str | None = None
    known_good: str | None = None
    """A torch that it says works."""
    taken: dict[str, str] = field(default_factory=dict)
    """Those of its packages that a plan installs."""
    doubts: list[str] = field(default_factory=list)

    @property
    def known_bad(self) -> str | None:
        """The torch that the report is about, unless that is said to work."""
        return None if self.is_said_to_work else self.torch

    @property
    def notable_packages(self) -> dict[str, str]:
        """Its packages, without those that come with torch or pip and so are in every list."""
        own = {
            name: version
            for name, version in self.packages.items()
            if not _COMES_WITH_TORCH_OR_PIP.fullmatch(name)
        }
        return dict(sorted((own | self.taken).items()))

    @property
    def understood(self) -> list[str]:
        """Sentences for the user."""
        said = {
            "torch": self.torch,
            "CUDA": self.cuda,
            "Python": self.python,
            "GPU": self.gpu,
            "image": self.image,
        }
        listed = ", ".join(
            f"{name} {value}" for name, value in (said | self.taken).items() if value
        )
        sentences = [f"The report says: {listed}."] if listed else []
        if self.other_torches:
            sentences.append(
                f"It also names torch {some_of(self.other_torches)}; {self.torch} was taken."
            )
        if self.is_said_to_work:
            sentences.append("It says that this version works, and names none that fails.")
        elif self.known_good:
            sentences.append(f"It says that {self.known_good} works.")
        return [*sentences, *self.doubts]


def some_of(items: list[str]) -> str:
    """Lists the first few items, and counts the rest."""
    distinct = list(dict.fromkeys(items))
    listed = ", ".join(distinct[:_MOST_LISTED])
    if len(distinct) > _MOST_LISTED:
        listed += f" and {len(distinct) - _MOST_LISTED} more"
    return listed
