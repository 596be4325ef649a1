"""What the survey has measured of each name in torch: the format of api.json, and look-ups."""

import difflib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from matrix.errors import BadInput

API_FORMAT = 1
API_FILE = "api.json"
What = Literal["error", "crash", "shape", "dtype", "value", "gradient", "warning"]
How = Literal["differs", "fails", "works", "fails otherwise", "warns"]
_INPUTS = {
    # What follows "gives another value". Any other kind of input reads well after "on".
    "ordinary": "",
    "all gradients": " when all its inputs have gradients",
    "bounds": " on round numbers",
    "empty": " on empty input",
    "tiny": " on tiny numbers",
    "transposed": " on a transposed input",
    "column": " on a column",
    "bytes": " on uint8",
    "integer zeros": " on equal or zero integers",
    "byte mask": " with a uint8 mask",
    "full mask": " with a mask over all or nothing",
    "special index": " when every index is the special one",
    "defaults": " with an argument left out",
    "zero options": " with an option of 0",
    "whole options": " with an option as a whole number",
    "size one": " with sizes of 1",
    "overwritten": " when its output is overwritten",
    "inference": " in inference",
    "buffers": " in its buffers",
    "state": " in its state",
    "no new gradient": " for a step with no new gradient",
}
_SHORT_FORMS = {
    "F": "torch.nn.functional",
    "tensor": "torch.Tensor",
    "lr_scheduler": "torch.optim.lr_scheduler",
}


class MeasuredChange(NamedTuple):
    """One name that behaves otherwise on two neighbours, with the script that has shown it."""

    name: str
    before: str
    after: str
    what: What
    how: How
    input: str
    """What is special about the script's input, such as `ties`."""
    script: str
    old: str
    """What the script has printed or raised on `before`."""
    new: str
    right: Literal["before", "after"] | None = None
    """The side whose gradient agrees with finite differences, where they can tell."""
    change: str | None = None
    """The id of the catalogue's entry."""
    cause: str = ""
    """The name that leads its finding. That is its own, unless it shares another's cause."""
    finding: int = 0
    """Alike for the changes with one cause, among those between two neighbours."""

    @property
    def is_silent(self) -> bool:
        return self.how == "differs"

    @property
    def who_is_right(self) -> str:
        """A sentence, or an empty string where that is not known."""
        if self.right is None:
            return ""
        return f"Finite differences say that {getattr(self, self.right)} is right."

    @property
    def in_words(self) -> str:
        """What happens from `after` on, such as "gives another gradient"."""
        inputs = _INPUTS.get(self.input, f" on {self.input}")
        if self.input == "layout":
            return "gives its result another memory layout"
        if self.how == "differs":
            return f"gives another {self.what}{inputs}"
        trouble = "crashes" if self.what == "crash" else "raises"
        words = {
            "fails": f"{trouble} where it did not",
            "works": f"no longer {trouble}",
            "fails otherwise": "raises another class of error",
            "warns": "warns",
        }
        return words[self.how] + inputs


@dataclass(frozen=True)
class Presence:
    """The releases that have a name or a parameter, out of all that were surveyed."""

    surveyed: Sequence[str]
    releases: Sequence[str]
    unknown: Sequence[str] = ()
    """Those where it could not be measured. They count neither as having it nor as lacking it."""

    @property
    def first(self) -> str:
        return self.releases[0]

    @property
    def last(self) -> str | None:
        """None if the newest release has it, or may have it."""
        last = self.possible[-1]
        return None if last == self.surveyed[-1] else last

    @property
    def possible(self) -> list[str]:
        return [each for each in self.surveyed if each in self.releases or each in self.unknown]

    @property
    def doubt(self) -> str:
        """A sentence about the releases outside its span that could not be measured, if any."""
        known = range(*(self.surveyed.index(self.releases[end]) for end in (0, -1)))
        outer = [each for each in self.unknown if self.surveyed.index(each) not in known]
        return f"That is not known for {Presence(self.surveyed, outer).in_words}." if outer else ""

    @property
    def is_everywhere(self) -> bool:
        return self.first == self.surveyed[0] and self.possible == list(self.surveyed)

    def is_lacking_in(self, version: str) -> bool:
        """False also for a release that was not surveyed."""
        minor = minor_of(version)
        return minor in self.surveyed and minor not in self.possible

    def came_after(self, version: str) -> bool:
        return self.is_lacking_in(version) and _order(version) < _order(self.possible[0])

    @property
    def in_words(self) -> str:
        """Such as "1.8 and later", or "1.4 to 1.7"."""
        parts = []
        # A release that could not be measured does not break a span.
        inner = [
            each
            for each in self.unknown
            if _order(self.first) < _order(each) < _order(self.releases[-1])
        ]
        for first, last in as_spans([*self.releases, *inner], self.surveyed):
            if last is None:
                parts.append(f"{first} and later")
            else:
                parts.append(first if first == last else f"{first} to {last}")
        return ", ".join(parts)


@dataclass(frozen=True)
class ApiParameter:
    name: str
    presence: Presence
    defaults: Mapping[str, str | None]
    """Each default, by the first release with it. None stands for a required parameter.

    It is empty unless the default has changed.
    """

    def default_on(self, version: str) -> str | None:
        begun = [each for since, each in self.defaults.items() if _order(since) <= _order(version)]
        return begun[-1] if begun else next(iter(self.defaults.values()), None)


@dataclass(frozen=True)
class ApiName:
    name: str
    kind: str
    presence: Presence
    callable: Presence
    deprecated: Sequence[str]
    """The releases on which every use of it warns."""
    parameters: Mapping[str, ApiParameter]
    same_as: str | None


class ApiData:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.releases: list[str] = [each["name"] for each in data["releases"]]

    @cached_property
    def changes(self) -> list[MeasuredChange]:
        return [MeasuredChange(**each) for each in self.data["changes"]]

    @property
    def names(self) -> Iterable[str]:
        return self.data["names"].keys()  # type: ignore[no-any-return]

    def get(self, name: str) -> ApiName | None:
        entry = self.data["names"].get(name)
        if entry is None:
            return None
        presence = self._presence(entry, None)
        same_as = entry.get("same_as")
        listed = entry.get("parameters", self.data["names"].get(same_as, {}).get("parameters", {}))
        parameters = {}
        for key, each in listed.items():
            parameters[key] = ApiParameter(key, self._presence(each, presence), each.get("was", {}))
        can_be_called = presence
        if "callable" in entry:
            can_be_called = Presence(self.releases, self._within(entry["callable"]))
        deprecated = self._within(entry.get("deprecated", []))
        return ApiName(
            name, entry["kind"], presence, can_be_called, deprecated, parameters, same_as
        )

    def find(self, typed: str) -> ApiName | None:
        """Also takes a name as code has it, such as `F.relu`, `nn.Linear` or `.mT`."""
        name = typed.strip().removesuffix("()")
        first, dot, rest = name.partition(".")
        spellings = [name, f"torch.{name}"]
        if dot:
            spellings.append(f"{_SHORT_FORMS.get(first or 'tensor', first)}.{rest}")
        for spelling in spellings:
            owner, _, attribute = spelling.rpartition(".")
            is_of_a_class = self.data["names"].get(owner, {}).get("kind") == "class"
            if found := self.member(owner, attribute) if is_of_a_class else self.get(spelling):
                return found
        return None

    def member(self, owner: str, attribute: str) -> ApiName | None:
        """What every layer inherits is listed only under Module."""
        names = [f"{owner}.{attribute}"]
        if self.get(f"{owner}.forward") and owner.startswith("torch.nn."):
            names.append(f"torch.nn.Module.{attribute}")
        return next(filter(None, map(self.get, names)), None)

    def ending_in(self, attribute: str) -> list[str]:
        return self._by_last_part.get(attribute, [])

    def near(self, typed: str, most: int = 5) -> list[str]:
        """The names that end as the typed one does, or nearly so. The likeliest come first."""
        last_part = typed.strip().removesuffix("()").rpartition(".")[2].lower()
        lowered: dict[str, list[str]] = {}
        for part, names in self._by_last_part.items():
            lowered.setdefault(part.lower(), []).extend(names)

        def unlikeness(name: str) -> float:
            return -difflib.SequenceMatcher(None, typed, name).ratio()

        found = []
        for part in difflib.get_close_matches(last_part, lowered, n=most, cutoff=0.75):
            found += sorted(lowered[part], key=unlikeness)
        return found[:most]

    def changes_of(self, name: str) -> list[MeasuredChange]:
        names = self._measured_as(name)
        return [MeasuredChange(**each) for each in self.data["changes"] if each["name"] in names]

    def was_called(self, name: str) -> bool:
        return any("called" in self.data["names"].get(each, {}) for each in self._measured_as(name))

    def _measured_as(self, name: str) -> set[str]:
        """A method of Tensor is measured through the function of the same name."""
        same_as = self.data["names"].get(name, {}).get("same_as", name)
        return {name, same_as, name.replace("torch.Tensor.", "torch.")}

    @cached_property
    def _by_last_part(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self.names:
            found.setdefault(name.rpartition(".")[2], []).append(name)
        return found

    def _presence(self, entry: Mapping[str, Any], default: Presence | None) -> Presence:
        if default and "in" not in entry:
            return default
        unknown = self._within(entry.get("unknown", []))
        return Presence(self.releases, self._within(entry["in"]), unknown)

    def _within(self, spans: Iterable[Sequence[str | None]]) -> list[str]:
        found = []
        for first, last in spans:
            end = self.releases.index(last) + 1 if last else None
            found += self.releases[self.releases.index(str(first)) : end]
        return found


def as_spans(releases: Sequence[str], surveyed: Sequence[str]) -> list[tuple[str, str | None]]:
    """Writes releases as pairs of a first and a last. None stands for the newest."""
    spans: list[tuple[str, str | None]] = []
    for previous, release in zip([None, *surveyed], surveyed, strict=False):
        if release in releases:
            first = spans.pop()[0] if previous in releases else release
            spans.append((first, None if release == surveyed[-1] else release))
    return spans


def minor_of(version: str) -> str:
    return ".".join(version.split(".")[:2])


def _order(version: str) -> list[int]:
    return [int(part) for part in minor_of(version).split(".")]


def parse_api(text: bytes, source: object) -> ApiData:
    try:
        data = json.loads(text)
        if data["format"] > API_FORMAT:
            raise BadInput(
                f"{source} is in format {data['format']}, newer than the {API_FORMAT} that this "
                "reads. Upgrade torchmatrix."
            )
        return ApiData(
            {key: data[key] for key in ("format", "releases", "coming", "names", "changes")}
        )
    except (ValueError, LookupError, TypeError) as problem:
        raise BadInput(f"{source} is damaged, or is not the {API_FILE} of a survey.") from problem


@cache
def shipped_api() -> ApiData:
    file = Path(__file__).with_name(API_FILE)
    return parse_api(file.read_bytes(), file)
