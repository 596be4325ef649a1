"""A case: a target with its name and its rows, and the format of its case.toml."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from typing import Annotated, Literal, Protocol, Self, TypeVar

from packaging.version import Version
from pydantic import BeforeValidator, Field, field_validator, model_validator

from matrix.catalog.changes import Change
from matrix.catalog.profiles import Spec
from matrix.catalog.releases import ALL, LATEST, known_releases, parse_torch, releases_around
from matrix.errors import BadInput
from matrix.files import Strict
from matrix.issues.issue import Issue
from matrix.targets.entries import ORIGINAL
from matrix.targets.target import Target

Role = Literal["reported", "workaround", "fix"]
PORTABLE = "portable"
Fragments = Annotated[
    tuple[str, ...], BeforeValidator(lambda text: [text] if isinstance(text, str) else text)
]


class Expectation(Strict):
    """What a variant should do on some releases and devices."""

    torch: Spec = ALL
    device: Literal["cpu", "cuda"] | None = None
    status: Literal["pass", "wrong", "fail", "crash", "timeout"]
    error: str | None = None
    message: Fragments = ()
    # The rest is not in the repr, for the same reason as Variant.observed_on.
    prints: str | None = Field(default=None, repr=False)
    warns: Fragments = Field(default=(), repr=False)
    never_warns: Fragments = Field(default=(), repr=False)
    predicted: bool | None = Field(default=None, repr=False)
    """True if it was only reasoned and never observed. None leaves that to `observed_on`."""

    @field_validator("torch")
    @classmethod
    def _is_a_range(cls, spec: str) -> str:
        try:
            wanted = parse_torch(spec)
        except BadInput as problem:
            raise ValueError(str(problem)) from None
        if any(item.text == LATEST or item.is_nightly or item.build for item in wanted):
            raise ValueError(
                "an expectation takes releases and ranges, with no build and not 'latest'"
            )
        return spec

    @model_validator(mode="after")
    def _error_is_possible(self) -> Self:
        if (self.error or self.message) and self.status not in ("fail", "wrong"):
            raise ValueError(f"a {self.status} has no exception, so remove error and message")
        return self

    def covers(self, version: str, device: str) -> bool:
        return self.device in (None, device) and _in_range(version, self.torch)


PASSES = Expectation(status="pass")
"""The expectation wherever no other is given."""


class VariantEntry(Strict):
    """One variant's table in a case.toml."""

    role: Role | None = None
    description: str = ""
    expect: tuple[Expectation, ...] = ()

    @field_validator("expect")
    @classmethod
    def _do_not_overlap(cls, expectations: tuple[Expectation, ...]) -> tuple[Expectation, ...]:
        for first, second in combinations(expectations, 2):
            device = first.device or second.device or "cpu"
            for version in (str(release.version) for release in known_releases()):
                if first.covers(version, device) and second.covers(version, device):
                    raise ValueError(
                        f"{first.torch!r} and {second.torch!r} both cover {version}; narrow one"
                    )
        return expectations


class Manifest(Strict):
    """The contents of a case.toml."""

    format: int = 1
    title: str
    report: str | None = None
    cause: str = ""
    timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    network: bool = False
    observed_on: tuple[Literal["cpu", "cuda"], ...] = ("cpu", "cuda")
    unused: tuple[Literal["triton"], ...] = ()
    variants: dict[str, VariantEntry] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _format_is_known(cls, data: dict[str, object]) -> dict[str, object]:
        if str(data.get("format", 1)) != "1":
            raise ValueError(
                f"it is in format {data['format']!r}, and this torchmatrix reads 1; upgrade it"
            )
        return data

    @field_validator("report")
    @classmethod
    def _is_a_web_link(cls, link: str) -> str:
        if not re.match(r"https?://", link, re.IGNORECASE):
            raise ValueError("the link must start with https:// or http://")
        return link


@dataclass(frozen=True)
class OwnColumn:
    """Where a change in another package is run, whichever releases were selected."""

    torch: str
    python: str | None
    package: str
    version: str


@dataclass(frozen=True)
class Variant:
    """One row of a case."""

    name: str
    description: str = ""
    role: Role | None = None
    expectations: tuple[Expectation, ...] = ()
    observed_on: tuple[str, ...] = field(default=("cpu", "cuda"), repr=False)
    """The devices on which its expectations were observed. On any other they are predictions.

    It is not in the repr, from which shards make a plan's fingerprint, so that they still merge
    with the shards of a torchmatrix that lacks this field.
    """
    source: str = field(default="", repr=False)
    """A script of its own, which replaces the case's."""
    since: str = field(default="0", repr=False)
    """The first release on which it has a cell."""
    own_column: OwnColumn | None = field(default=None, repr=False)

    def is_for(self, torch: str | None) -> bool:
        return torch is None or Version(torch) >= Version(self.since)

    def acceptable(self, torch: str, device: str) -> list[Expectation]:
        """Returns a release's expectation, or those on both sides of a build between releases."""
        found = []
        for release in releases_around(torch):
            covering = (each for each in self.expectations if each.covers(release, device))
            expectation = next(covering, PASSES)
            if expectation.predicted is None:
                is_predicted = device not in self.observed_on
                expectation = expectation.model_copy(update={"predicted": is_predicted})
            found.append(expectation)
        return found


class _NamedVariant(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def role(self) -> str | None: ...


AnyVariant = TypeVar("AnyVariant", bound=_NamedVariant)


@dataclass(frozen=True)
class Story:
    """What the report tells about a case."""

    title: str = ""
    report: str | None = None
    cause: str = ""


@dataclass(frozen=True)
class Case:
    name: str
    target: Target
    words: tuple[str, ...] = ()
    """The argument that names it on the command line, then the options that shaped it."""
    variants: tuple[Variant, ...] = (Variant(ORIGINAL),)
    story: Story = field(default_factory=Story)
    notes: tuple[str, ...] = ()
    obstacle: str | None = None
    """Why it cannot run anywhere. It is set for a broken file among others that are sound."""
    issue: Issue | None = field(default=None, repr=False)
    """The issue that its script was taken from, which makes the script untrusted."""
    change: Change | None = field(default=None, repr=False)
    """The entry of the catalogue that it was made from."""

    @property
    def sha256(self) -> str:
        if self.change and self.change.portable:
            code = self.target.source + self.change.portable.code.encode()
            return hashlib.sha256(code).hexdigest()
        return self.target.code_digest

    def target_of(self, variant: str) -> Target:
        source = self.variant(variant).source
        return self.target.edited(source.encode()) if source else self.target

    def variant(self, name: str) -> Variant:
        return next((variant for variant in self.variants if variant.name == name), Variant(name))


def reported_variant(variants: Sequence[AnyVariant]) -> AnyVariant | None:
    """Finds the code as its bug report has it, among a case's variants or their records."""
    for variant in variants:
        if variant.role == "reported":
            return variant
    return next((variant for variant in variants if variant.name == ORIGINAL), None)


@cache
def _in_range(version: str, spec: str) -> bool:
    return any(item.versions.contains(version, prereleases=True) for item in parse_torch(spec))


def row_on(row: str, package: str, version: str) -> str:
    """Names a row of a change in another package."""
    return f"{row} on {package} {version}"
