"""A case: a target with its name in the results, and its rows."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from packaging.version import Version

from matrix.catalog.changes import Change
from matrix.catalog.releases import releases_around
from matrix.issues.issue import Issue
from matrix.targets.entries import ORIGINAL
from matrix.targets.manifest import PASSES, Expectation, Role
from matrix.targets.target import Target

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
            expectation = next((each for each in self.expectations if each.covers(release, device)), PASSES)
            if expectation.predicted is None:
                expectation = expectation.model_copy(update={"predicted": device not in self.observed_on})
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
    return next(by_role, None) or next((variant for variant in variants if variant.name == ORIGINAL), None)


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
            return hashlib.sha256(self.target.source + self.change.portable.code.encode()).hexdigest()
        return self.target.code_digest

    def target_of(self, variant: str) -> Target:
        source = self.variant(variant).source
        return self.target.edited(source.encode()) if source else self.target

    def variant(self, name: str) -> Variant:
        return next((variant for variant in self.variants if variant.name == name), Variant(name))
