"""Puts the dependencies of `[tool.poetry]` into the standard spelling. They are not checked."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matrix.targets.poetry_versions import alternatives, poetry_versions
from matrix.targets.requirements import can_apply, name_of, parsed
from matrix.targets.sources import for_extra, index_address, remote_address, rewritten
from matrix.targets.torch_pins import comes_with_torch

Details = Mapping[str, Any]


@dataclass(frozen=True)
class PoetryTable:
    """One table of dependencies."""

    entries: Mapping[str, Any]
    folder: Path
    indexes: Mapping[str, str]
    """The URL of each source, by its name in lower case."""

    def required(self) -> list[str]:
        choices = [(name, details) for name, details in self._choices() if not details.get("optional")]
        return [item for name, details in choices for item in self._requirements(name, details, "")]

    def of_extra(self, extra: str, packages: Collection[str]) -> list[str]:
        wanted = set(map(name_of, packages))
        choices = [(name, details) for name, details in self._choices() if name_of(name) in wanted]
        return [item for name, details in choices for item in self._requirements(name, details, extra)]

    def enriched(self, requirements: Iterable[str], extra: str = "") -> list[str]:
        """Beside a standard list, the table only adds to what that names: a source, a range or a marker."""
        return [new for item in requirements for new in self._enrich(item, extra)]

    def _enrich(self, requirement: str, extra: str) -> list[str]:
        standard = parsed(requirement)
        entries = [details for name, details in self._choices() if name_of(name) == name_of(requirement)]
        merged = []
        try:
            for details in entries:
                for own in map(parsed, self._requirements(standard.name, details, extra)):
                    narrowed = parsed(requirement)
                    if not standard.url:
                        narrowed.specifier &= own.specifier
                    merged.append(rewritten(str(narrowed), standard.url or own.url, [own.marker]))
        except ValueError:
            return [f"{standard.name} {entries}"]  # which its reader then refuses
        is_for_another_case = (standard.marker or extra) and not any(map(can_apply, merged))
        return [requirement] if not merged or is_for_another_case else merged

    def _choices(self) -> Iterator[tuple[str, Details]]:
        for name, value in self.entries.items():
            for choice in value if isinstance(value, list) else [value]:
                if name != "python":
                    yield name, choice if isinstance(choice, dict) else {"version": choice}

    def _requirements(self, name: str, details: Details, extra: str) -> list[str]:
        versions = str(details.get("version", ""))
        if name_of(name) == "torch":  # never installed, so each alternative can be a range of its own
            wanted = alternatives(versions)
        elif address := self._address(name, details):
            wanted = [f" @ {address} "]
        else:
            wanted = [poetry_versions(versions)]
        if extras := details.get("extras"):
            name += f"[{','.join(map(str, extras)) if isinstance(extras, list) else extras}]"
        marker = _marker(details, extra)
        return [f"{name}{item}; {marker}" if marker else f"{name}{item}".strip() for item in wanted]

    def _address(self, name: str, details: Details) -> str | None:
        def text(*keys: str) -> str:
            return next((str(details[key]) for key in keys if details.get(key)), "")

        if comes_with_torch(name_of(name)):
            return None
        if path := text("path", "file"):
            address = (self.folder / path).resolve().as_uri()
            return remote_address("", address, "", text("subdirectory"))
        if text("git", "url"):
            return remote_address(text("git"), text("url"), text("rev", "tag", "branch"), text("subdirectory"))
        source = text("source")
        if source and source.lower() != "pypi":
            return index_address(name, source, self.indexes.get(source.lower(), ""))
        return None


def _marker(details: Details, extra: str) -> str:
    pythons = [_python_marker(item) for item in alternatives(str(details.get("python", "")))]
    platforms = re.findall(r"(!=)?\s*(\w+)", str(details.get("platform", "")))
    conditions = [
        " or ".join(pythons) if all(pythons) else "",
        for_extra(str(details.get("markers", "")), extra),
        " or ".join(f'sys_platform {operator or "=="} "{name}"' for operator, name in platforms),
    ]
    return " and ".join(f"({item})" if " or " in item else item for item in conditions if item)


def _python_marker(versions: str) -> str:
    clauses = []
    for operator, version in re.findall(r"([<>=!~]+)([^,]+)", versions):
        names_a_patch = re.match(r"\d+\.\d+\.\d", version)
        variable = "python_full_version" if names_a_patch else "python_version"
        clauses.append(f'{variable} {operator} "{version}"')
    return " and ".join(clauses)
