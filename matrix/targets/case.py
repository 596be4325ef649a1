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
Fragments = Annotated[
    tuple[str, ...], BeforeValidator(lambda text: [text] if isinstance(text, str) else text)
]


@cache
def _in_range(version: str, spec: str) -> bool:
    return any(item.versions.contains(version, prereleases=True) for item in parse_torch(spec))


class Expectation(Strict):
    torch: Spec = ALL
    device: Literal["cpu", "cuda"] | None = None
    status: Literal["pass", "wrong", "fail", "crash", "timeout"]
    error: str | None = None
    message: Fragments = ()
    # The rest is not in the repr, as Variant.observed_on.
    prints: str | None = Field(default=None, repr=False)
    warns: Fragments = Field(default=(), repr=False)
    never_warns: Fragments = Field(default=(), repr=False)
    predicted: bool | None = Field(default=None, repr=False)
    """Whether it was only reasoned, and never observed. None leaves that to the case's `observed_on`."""

    @field_validator("torch")
    @classmethod
    def _is_a_range(cls, spec: str) -> str:
        try:
            wanted = parse_torch(spec)
        except BadInput as problem:
            raise ValueError(str(problem)) from None
        if any(item.text == LATEST or item.build for item in wanted):
            raise ValueError(
                "an expectation takes versions and ranges, with no build and not 'latest'"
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
"""Holds wherever nothing else is expected."""


class VariantEntry(Strict):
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


PORTABLE = "portable"


@dataclass(frozen=True)
class Variant:
    name: str
    description: str = ""
    role: Role | None = None
    expectations: tuple[Expectation, ...] = ()
    observed_on: tuple[str, ...] = field(default=("cpu", "cuda"), repr=False)
    """On any other device, its expectations are predictions. It is not in the repr, of which shards make a plan's
    fingerprint, so that they still merge with those of releases that lack it."""
    source: str = field(default="", repr=False)
    """A script of its own, in the place of the case's."""
    since: str = field(default="0", repr=False)
    """It has no cell on an earlier release."""

    def is_for(self, torch: str | None) -> bool:
        return torch is None or Version(torch) >= Version(self.since)

    def acceptable(self, torch: str, device: str) -> list[Expectation]:
        """One for a release. A build from between two releases may behave as either."""
        found = []
        for release in releases_around(torch):
            expectation = next(
                (each for each in self.expectations if each.covers(release, device)), PASSES
            )
            if expectation.predicted is None:
                expectation = expectation.model_copy(
                    update={"predicted": device not in self.observed_on}
                )
            found.append(expectation)
        return found


class _Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def role(self) -> str | None: ...


AnyVariant = TypeVar("AnyVariant", bound=_Named)


def reported_variant(variants: Sequence[AnyVariant]) -> AnyVariant | None:
    """The code as its bug report has it, among a case's variants or their records."""
    by_role = (variant for variant in variants if variant.role == "reported")
    return next(by_role, None) or next(
        (variant for variant in variants if variant.name == ORIGINAL), None
    )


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
    """What names it on the command line, then the options that shaped it."""
    variants: tuple[Variant, ...] = (Variant(ORIGINAL),)
    story: Story = field(default_factory=Story)
    notes: tuple[str, ...] = ()
    obstacle: str | None = None
    """Why it cannot run anywhere, for a broken file among others that are sound."""
    issue: Issue | None = field(default=None, repr=False)
    """The text that its script was taken from, which makes that a stranger's code."""
    change: Change | None = field(default=None, repr=False)
    """The entry of the catalogue that it was made of."""

    @property
    def sha256(self) -> str:
        if self.change and self.change.portable:
            return hashlib.sha256(
                self.target.source + self.change.portable.code.encode()
            ).hexdigest()
        return self.target.code_digest

    def target_of(self, variant: str) -> Target:
        source = self.variant(variant).source
        return self.target.edited(source.encode()) if source else self.target

    def variant(self, name: str) -> Variant:
        return next((variant for variant in self.variants if variant.name == name), Variant(name))
