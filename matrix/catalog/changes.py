"""The catalogue of breaking changes: the format of repro_cases/changes/*.toml, and its look-ups."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from packaging.version import Version
from pydantic import AfterValidator, field_validator, model_validator

from matrix.catalog.packages import release_page
from matrix.catalog.profiles import Spec
from matrix.catalog.rules import Rule
from matrix.errors import BadInput
from matrix.files import Strict, bundled, read_text, read_toml, validate

WARNING = "Warning"
"""The class given to every warning, since torch moves them from one category to another."""
FOLDER = "changes"
OTHER_PACKAGES = "package_changes"
"""Names the changes that are not torch's own, where `changes` names those that are."""
TORCH, PYTHON = "torch", "python"
_OLDEST = {TORCH: Version("1.4"), PYTHON: Version("3.7")}
"""Nothing older can be run, so a change in these versions or before has only one side."""
_IMPORTS = {
    "np": "import numpy as np",
    "torch": "import torch",
    "F": "import torch.nn.functional as F",
    "nn": "from torch import nn",
}
_GAP = " ... "


class Message(NamedTuple):
    """A known error or warning, written as "Class: a fragment ... another fragment"."""

    type: str
    parts: tuple[str, ...]
    """The fragments, all of which the real message contains."""

    def is_in(self, type: str, text: str) -> bool:
        return type == self.type and all(part in text for part in self.parts)


def read_message(text: str) -> Message:
    found = re.fullmatch(r"(\w+): (\S.*)", text)
    if not found:
        raise ValueError('write it as "Class: a fragment of the message"')
    return Message(found[1], tuple(found[2].split(_GAP)))


def _is_a_message(text: str) -> str:
    read_message(text)
    return text


MessageText = Annotated[str, AfterValidator(_is_a_message)]


def _is_a_version(text: str) -> str:
    Version(text)
    return text


ReleaseName = Annotated[Spec, AfterValidator(_is_a_version)]


class ChangeOutcome(Strict):
    """What a change's code does on a range of releases."""

    prints: str | None = None
    warns: str = ""
    """A fragment of the warning."""
    raises: MessageText | None = None
    crashes: bool = False
    torch: ReleaseName | None = None
    python: ReleaseName | None = None
    """For a change in another package, what that version of it is run with."""

    @model_validator(mode="after")
    def _is_one_ending(self) -> Self:
        if [self.prints is not None, bool(self.raises), self.crashes].count(True) != 1:
            raise ValueError("give one of prints, raises and crashes")
        if self.warns and self.prints is None:
            raise ValueError("warns goes with prints")
        return self

    @property
    def message(self) -> str:
        """Its error or warning, or an empty string if it has neither."""
        if self.warns:
            return f"{WARNING}: {self.warns}"
        return self.raises or ""

    def is_like(self, other: "ChangeOutcome") -> bool:
        """Whether both outcomes are the same, apart from the wording of their messages."""
        own_class = self.message.partition(":")[0]
        other_class = other.message.partition(":")[0]
        return self.prints == other.prints and own_class == other_class


class Portable(Strict):
    """Code that does the same job, and gives one result both before and after the change."""

    code: str
    prints: str
    since: ReleaseName = "0"


class Fault(Strict):
    """A finding of `explain` that a change causes, with the advice to show for it."""

    text: str
    torch: str = ""
    """The releases on which the finding counts."""
    error: Literal["overwritten", "freed", "leaf", "view"] = "overwritten"
    saved_by: str | None = None
    write: str | None = None
    zero_gradient: bool = False
    silent: bool | None = None
    is_hidden_by_it: bool = False
    """True if the change makes that error go away, and False if it introduces the error."""


class Symptom(Strict):
    """A difference that `compare` finds in code that a change affects."""

    operation: re.Pattern[str]
    phase: Literal["forward", "backward", "step"] = "forward"
    what: Literal["values", "type", "shape", "not finite", "time"] = "values"
    details: re.Pattern[str] | None = None
    """Searched for in both sides' values, in the causes, and in what a loader has drawn."""
    arguments: re.Pattern[str] | None = None
    """Searched for in the call's outline, such as `x, dim=1`.

    It tells apart changes to the same operation.
    """
    since: ReleaseName = "0"
    """The oldest release to compare with, since the operation had other changes before it."""


class Change(Strict):
    """One breaking change, as code that runs and what that code does on each release."""

    id: str
    """The name of its file."""
    package: str = TORCH
    release: ReleaseName
    """The package's first version with the change."""
    pull_requests: tuple[int, ...] = ()
    issues: tuple[int, ...] = ()
    announced: ReleaseName | Literal[False] | None = None
    """The release whose notes mention it, if that is not `release`. False if no notes do."""
    names: tuple[str, ...] = ()
    """The operators or public names that it lies in, written in full."""
    summary: str
    remedy: str
    code: str
    outcomes: dict[ReleaseName, ChangeOutcome]
    """Keyed by the first release on which each outcome holds."""
    portable: Portable | None = None
    other_messages: tuple[MessageText, ...] = ()
    """The errors and warnings that it causes in code other than `code`."""
    common_errors: tuple[MessageText, ...] = ()
    """Those of its errors that have many other causes too, and so do not point to it."""
    clue: re.Pattern[str] | None = None
    """One of the `common_errors` points to it only if the message or a frame has this."""
    symptoms: tuple[Symptom, ...] = ()
    faults: tuple[Fault, ...] = ()
    requires: tuple[str, ...] = ()
    """For a change in another package, the further requirements of its code."""
    rules: tuple[Rule, ...] = ()
    helpers: str = ""
    """Functions that its rules use. An edit copies those that it needs into the user's file."""
    setup: str = ""
    """Code that comes before each example of its rules."""

    @field_validator("announced", mode="before")
    @classmethod
    def _is_a_release_or_false(cls, value: object) -> object:
        if value is not False and not isinstance(value, str | None):
            raise ValueError("give a release in quotes, or false")
        return value

    @model_validator(mode="after")
    def _has_two_sides(self) -> Self:
        if list(self.outcomes) != sorted(self.outcomes, key=Version):
            raise ValueError("put the outcomes in the order of their releases")
        if self.is_older_than_all:
            if self.portable is None or not self.outcomes:
                raise ValueError("nothing before it can be run, so give `portable` and an outcome")
        elif self.release not in list(self.outcomes)[1:]:
            raise ValueError(
                f"outcomes needs an entry for {self.release}, and one for the releases before it"
            )
        if self.before.is_like(self.after[0]):
            raise ValueError(f"the outcome of {self.release} must differ from the one before it")
        return self

    @property
    def is_older_than_all(self) -> bool:
        return self.package in _OLDEST and Version(self.release) <= _OLDEST[self.package]

    @property
    def is_silent(self) -> bool:
        """Whether the code runs on, and gives another result."""
        return self.after[0].prints not in (None, self.before.prints)

    @property
    def has_worked(self) -> bool:
        """Whether its code ran on some version before it. If not, only its failure has changed."""
        earlier = [each for since, each in self.outcomes.items() if not self.is_in(since)]
        return any(each.prints is not None for each in (*earlier, self.before))

    @property
    def link(self) -> str:
        if self.pull_requests:
            return f"https://github.com/pytorch/pytorch/pull/{self.pull_requests[0]}"
        return release_page(self.package, self.release)

    @property
    def before(self) -> ChangeOutcome:
        """The outcome just before the change or, if that cannot be run, what the code means."""
        if self.is_older_than_all and self.portable:
            return ChangeOutcome(prints=self.portable.prints)
        return [outcome for since, outcome in self.outcomes.items() if not self.is_in(since)][-1]

    @property
    def after(self) -> list[ChangeOutcome]:
        """The outcome after the change, in each wording that later releases gave it."""
        first, *later = [outcome for since, outcome in self.outcomes.items() if self.is_in(since)]
        return [first, *takewhile(first.is_like, later)]

    @property
    def distinctive_messages(self) -> list[str]:
        """The errors and warnings that point to this change."""
        own = [outcome.message for outcome in self.after]
        messages = dict.fromkeys([*own, *self.other_messages])
        return [message for message in messages if message and message not in self.common_errors]

    def is_in(self, version: str) -> bool:
        return is_at_least(version, self.release)

    def tells_apart(self, first: str, second: str) -> bool:
        return self.outcome_on(first) != self.outcome_on(second)

    def outcome_on(self, torch: str) -> ChangeOutcome:
        begun = [outcome for since, outcome in self.outcomes.items() if is_at_least(torch, since)]
        return begun[-1] if begun else next(iter(self.outcomes.values()))


def is_at_least(torch: str, release: str) -> bool:
    """Compares two versions. A nightly counts as the release that it leads to."""
    return Version(Version(torch).base_version) >= Version(release)


def as_script(code: str) -> str:
    """Adds the usual imports, which a change's code leaves out."""
    lines = [line for name, line in _IMPORTS.items() if re.search(rf"(?<![\w.]){name}\.", code)]
    if not code.lstrip().startswith(("import ", "from ")):
        lines.append("")
    lines.append(code.strip())
    return "\n".join(lines).lstrip() + "\n"


def read_change(file: Path) -> Change:
    table = read_toml(file)
    if "id" in table:
        raise BadInput(f"{file}: leave out the key id. A change is named after its file.")
    return validate(Change, table | {"id": file.stem}, file)


def change_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.toml"))


def bundled_changes() -> Path:
    return bundled("repro_cases") / FOLDER


@cache
def all_changes() -> list[Change]:
    """Returns the bundled changes by package, and each package's oldest first."""
    changes = map(read_change, change_files(bundled_changes()))
    return sorted(changes, key=order_of)


def changes_naming(names: Iterable[str]) -> list[Change]:
    """Returns the bundled changes that lie in any of these names. Parsing all would be slow."""
    wanted = set(names)
    files = change_files(bundled_changes())
    mentioning = [file for file in files if any(map(read_text(file).count, wanted))]
    changes = map(read_change, mentioning)
    return sorted((change for change in changes if wanted & set(change.names)), key=order_of)


def order_of(change: Change) -> tuple[bool, str, Version]:
    return change.package != TORCH, change.package, Version(change.release)


@cache
def known_changes() -> list[Change]:
    """Returns the bundled changes in torch itself, oldest first."""
    return [change for change in all_changes() if change.package == TORCH]
