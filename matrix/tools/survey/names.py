"""The names of one release, and the history that those of many releases make. Pure."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from matrix.catalog.api import as_spans
from matrix.tools.survey.calls import SampleCall

Described = Mapping[str, Any]
_UNKNOWN_DEFAULT = "..."
_WITH_INHERITED = ("torch.nn", "torch.optim", "torch.optim.lr_scheduler")


class ReleaseNames:
    def __init__(self, walk: Mapping[str, Any], deprecated: Iterable[str] = ()) -> None:
        """`deprecated` are the names whose calls have said so."""
        self._walk = walk
        self._deprecated = set(deprecated)

    @cached_property
    def public(self) -> set[str]:
        """What the modules offer, with each class's methods under its shortest name."""
        found = set(self._walk["public"])
        for index, name in self._shortest.items():
            found.update(
                f"{name}.{each}" for each in self._methods(name, self._walk["objects"][index])
            )
        return found

    def _methods(self, name: str, described: Described) -> list[str]:
        """Layers, optimizers and schedulers also have those that they inherit, but not Module's.

        Their bases are often private, or have been renamed.
        """
        if name.rpartition(".")[0] not in _WITH_INHERITED or name == "torch.nn.Module":
            return list(described.get("own", []))
        common = {*(self.describe("torch.nn.Module") or {}).get("members", ())}
        if not common <= described.get("members", {}).keys():
            common = set()
        objects = self._walk["objects"]
        members = described.get("members", {}).items()
        is_a_tensor = "requires_grad" in described.get("members", {})
        inherited = [
            key for key, at in members if objects[at]["kind"] == "method" and key not in common
        ]
        return [*described.get("own", []), *(() if is_a_tensor else inherited)]

    def describe(self, name: str) -> Described | None:
        """Also finds a name that is only imported or inherited there, since code can use that."""
        index = self._index(name)
        return None if index is None else self._walk["objects"][index]

    def may_have(self, name: str) -> bool:
        """Nothing is known about the contents of a module that could not be imported."""
        is_hidden = any(name.startswith(f"{module}.") for module in self._walk["unreadable"])
        return is_hidden or self.describe(name) is not None

    def can_call(self, name: str) -> bool:
        described = self.describe(name)
        return described is not None and described["kind"] != "module"

    def is_deprecated(self, name: str) -> bool:
        return name in self._deprecated or "deprecated" in (self.describe(name) or {})

    def shortest_name(self, name: str) -> str:
        return self._shortest.get(self._walk["names"].get(name), name)

    def _index(self, name: str) -> int | None:
        names, objects = self._walk["names"], self._walk["objects"]
        parent, _, member = name.rpartition(".")
        if name not in names and parent in names:
            return objects[names[parent]].get("members", {}).get(member)  # type: ignore[no-any-return]
        return names.get(name)  # type: ignore[no-any-return]

    @cached_property
    def _shortest(self) -> dict[int, str]:
        shortest: dict[int, str] = {}
        for name in sorted(
            self._walk["public"], key=lambda name: (name.count("."), len(name), name)
        ):
            index = self._walk["names"][name]
            if self._walk["objects"][index]["kind"] in ("function", "class"):
                shortest.setdefault(index, name)
        return shortest


def deprecated_by_calls(seen: Iterable[tuple[SampleCall, Mapping[str, Any]]]) -> list[str]:
    """An operator in C has no source to read, so its own warning must say that it is deprecated."""
    found = set()
    for call, each in seen:
        last_part = re.escape(call.name.rpartition(".")[2])
        says_so = rf"(The function )?`?[\w.]*\b{last_part}(\(\))?`? (is|has been) deprecated"
        if any(re.match(says_so, warning) for warning in each.get("warnings", [])):
            found.add(call.name)
    return sorted(found)


def added_between(before: ReleaseNames, after: ReleaseNames) -> list[str]:
    """Swap the two for the names that were removed."""
    return sorted(name for name in after.public if not before.may_have(name))


def history_of(
    releases: Mapping[str, ReleaseNames], called: Collection[str] = ()
) -> dict[str, dict[str, Any]]:
    """Returns the `names` of api.json. `releases` has the oldest first."""
    names = sorted(set().union(*(each.public for each in releases.values())))
    history = {name: _entry(name, releases) for name in names}
    for name, entry in history.items():
        if name in called:
            entry["called"] = True
        original = history.get(entry.get("same_as", ""), {})
        if entry.get("parameters") == original.get("parameters", {}) and "same_as" not in original:
            del entry["parameters"]
    return history


def _entry(name: str, releases: Mapping[str, ReleaseNames]) -> dict[str, Any]:
    surveyed = list(releases)
    described = {key: found for key, each in releases.items() if (found := each.describe(name))}
    newest = list(described)[-1]
    unknown = [
        key for key, each in releases.items() if key not in described and each.may_have(name)
    ]
    can_call = [key for key, each in described.items() if each["kind"] != "module"]
    deprecated = [key for key in described if releases[key].is_deprecated(name)]
    entry = {"kind": described[newest]["kind"], "in": as_spans(list(described), surveyed)}
    if unknown:
        entry["unknown"] = as_spans(unknown, surveyed)
    if can_call and can_call != list(described):
        entry["callable"] = as_spans(can_call, surveyed)
    if deprecated:
        entry["deprecated"] = as_spans(deprecated, surveyed)
    if releases[newest].shortest_name(name) != name:
        entry["same_as"] = releases[newest].shortest_name(name)
    listed = [key for each in reversed(described.values()) for key in each.get("parameters", {})]
    entry["parameters"] = {
        key: _parameter(key, described, unknown, surveyed)
        for key in dict.fromkeys(listed)
        if key != "self"
    }
    return entry


def _parameter(
    key: str, described: Mapping[str, Described], unknown: Sequence[str], surveyed: Sequence[str]
) -> dict[str, Any]:
    defaults = {}
    unknown = list(unknown)
    for release, each in described.items():
        if key in each.get("parameters", {}):
            defaults[release] = each["parameters"][key]
        elif key in each.get("schemas", []):
            defaults[release] = _UNKNOWN_DEFAULT
        elif "parameters" not in each or "open" in each or key in each.get("perhaps", []):
            unknown.append(release)
    # An operator's text is incomplete in some builds, so a gap in it proves nothing.
    having = [surveyed.index(release) for release in defaults]
    for release in surveyed[having[0] : having[-1]]:
        if release not in defaults and "perhaps" in described.get(release, {}):
            unknown.append(release)
    entry: dict[str, Any] = {}
    if list(defaults) != list(described):
        entry["in"] = as_spans(list(defaults), surveyed)
        if unknown:
            entry["unknown"] = as_spans(unknown, surveyed)
    changes = _changes_of(defaults)
    if len(changes) > 1:
        entry["was"] = changes
    elif any(changes.values()):
        entry["default"] = next(iter(changes.values()))
    return entry


def _changes_of(defaults: Mapping[str, str | None]) -> dict[str, str | None]:
    changes: dict[str, str | None] = {}
    for release, default in defaults.items():
        is_same = changes and _as_number(default) == _as_number(list(changes.values())[-1])
        if default != _UNKNOWN_DEFAULT and not is_same:
            changes[release] = default
    return changes


def _as_number(default: str | None) -> object:
    """0, 0.0 and False are one default, which releases spell in different ways."""
    text = {"False": "0", "True": "1"}.get(default or "", default)
    if text and re.fullmatch(r"-?\d[\d.]*(e-?\d+)?", text):
        return float(text)
    return text and text.replace("[", "(").replace("]", ")")
